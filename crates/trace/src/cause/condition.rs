//! Works out a condition that tells the wrong moves from the right ones, from the values in scope.
//!
//! Each run of a test in a right move has to keep its result. Its run in the wrong move has to turn.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;
use std::ops::Range;

use foldhash::{HashMap, HashSet};
use itertools::{Itertools, iproduct};
use tiltcart_problem::Axis;

use super::Investigation;
use crate::flow::{EventId, ScopeId};
use crate::outline::Outline;
use crate::program::{Operator, SiteId, SiteKind};
use crate::search::{Moment, Tree};
use crate::step::StepKind;

/// With fewer runs to keep, nearly any comparison would do.
const MIN_KEPT: usize = 8;
/// Only for speed: the moves of each board, and the runs of each test, that are looked at.
const MAX_MOVES: usize = 24;
const MAX_SAMPLES: usize = 240;
const MAX_NAMES: usize = 30;
const MAX_CONDITIONS: usize = 2;

/// A change to a test's condition.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    /// Where the new clause goes.
    pub joint: Joint,
    /// That clause.
    pub clause: Clause,
}

/// Where a new clause goes.
#[derive(Clone, Debug, PartialEq)]
pub enum Joint {
    /// In the place of the clause on these bytes.
    Instead(Range<usize>),
    /// After an "and".
    And,
    /// After an "or".
    Or,
}

/// A test of values that are in scope, each as the program spells it.
#[derive(Clone, Debug, PartialEq)]
pub enum Clause {
    /// A flag has this value.
    Flag(String, bool),
    /// The first number is so ordered against the second, or with `false`, is not.
    Compare([String; 2], Ordering, bool),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Held {
    Flag(bool),
    Number(i64),
}

/// What a number is, as far as it can be compared with another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Along(Axis),
    Cell,
    Constant,
    Other,
}

/// What a run of a test has to do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Duty {
    Keep,
    /// It is the wrong step's own.
    Turn,
    /// It is in another wrong move, which may have another cause.
    MayTurn,
}

/// One run of a test.
struct Sample<'a> {
    duty: Duty,
    outcome: bool,
    /// The results of the clauses that ran.
    clauses: HashMap<SiteId, bool>,
    values: BTreeMap<&'a str, Held>,
}

impl Clause {
    fn holds(&self, sample: &Sample) -> Option<bool> {
        match self {
            Self::Flag(name, wanted) => Some(*sample.values.get(&**name)? == Held::Flag(*wanted)),
            Self::Compare(names, order, wanted) => {
                match names.each_ref().map(|name| sample.values.get(&**name)) {
                    [Some(Held::Number(one)), Some(Held::Number(other))] => {
                        Some((one.cmp(other) == *order) == *wanted)
                    }
                    _ => None,
                }
            }
        }
    }

    fn names(&self) -> &[String] {
        match self {
            Self::Flag(name, _) => std::slice::from_ref(name),
            Self::Compare(names, ..) => names,
        }
    }
}

impl Investigation<'_> {
    /// For each of some tests of the wrong move, the likeliest changes that turn it.
    pub(super) fn conditions(&self, tests: &[EventId]) -> Vec<Vec<Condition>> {
        let (search, trace) = (self.inquiry.search, self.trace);
        let sites = tests.iter().map(|&test| trace[test].site).collect_vec();
        let mut others: HashMap<SiteId, Vec<Sample>> = HashMap::default();
        for tree in &search.trees {
            for (events, duty) in self.labelled_moves(tree) {
                let runs = samples(tree, &events, &sites, duty).into_iter();
                // Of a wrong move, only each test's last run is suspected.
                let runs = runs.rev().unique_by(|own| {
                    (tree.trace[own.0].site, Some(own.0).filter(|_| duty == Duty::Keep))
                });
                for (event, sample) in runs {
                    others.entry(tree.trace[event].site).or_default().push(sample);
                }
            }
        }
        let own = samples(self.inquiry.tree, &self.wrong_move(), &sites, Duty::Turn);
        let for_test = |test: &EventId| {
            let (_, turned) = own.iter().find(|own| own.0 == *test)?;
            let others = others.get(&trace[*test].site)?;
            let spread = others.iter().step_by(others.len().div_ceil(MAX_SAMPLES));
            let clauses = self.candidates(*test, turned);
            Some(separating(
                trace.outline,
                trace[*test].site,
                clauses,
                turned,
                &spread.collect_vec(),
            ))
        };
        tests.iter().map(|test| for_test(test).unwrap_or_default()).collect()
    }

    /// The clauses over one run's values that compare like with like: two rows, two columns, two
    /// numbers that the program compares elsewhere too, or a cell of a table with a constant.
    fn candidates(&self, test: EventId, sample: &Sample) -> Vec<Clause> {
        let (trace, outline, tree) = (self.trace, self.trace.outline, self.inquiry.tree);
        let is_compared = |site| {
            let owner = outline.parent(site).map(|own| outline.kind(own));
            matches!(owner, Some(SiteKind::Operation(Operator::Equality | Operator::Order)))
        };
        let compared: HashSet<_> = outline
            .program
            .sites
            .indices()
            .filter(|&own| is_compared(own))
            .map(|own| outline.text(own))
            .collect();
        let earlier = self.wrong_move().into_iter().filter(|&own| own < test).collect_vec();
        let sort_of = |name: &str| {
            let place = |&own: &EventId| outline.target(trace[own].site).unwrap_or(trace[own].site);
            let event = earlier.iter().find(|own| outline.text(place(own)) == name)?;
            match (self.inquiry.search.roles.of(tree, *event), outline.kind(place(event))) {
                (Some(role), _) => Some(Sort::Along(role.axis())),
                _ if !compared.contains(name) => None,
                (_, SiteKind::Constant(_)) => Some(Sort::Constant),
                _ if !name.contains(char::is_lowercase) => Some(Sort::Constant),
                (_, SiteKind::Index) => Some(Sort::Cell),
                _ => Some(Sort::Other),
            }
        };
        let (flags, numbers): (Vec<_>, Vec<_>) =
            sample.values.iter().partition(|own| matches!(own.1, Held::Flag(_)));
        let flags = flags
            .into_iter()
            .filter(|own| !matches!(own.0.to_lowercase().as_str(), "true" | "false"));
        let flags = iproduct!(flags, [true, false])
            .map(|(own, wanted)| Clause::Flag((*own.0).into(), wanted));
        let sorted = numbers.into_iter().filter_map(|own| Some((sort_of(own.0)?, *own.0)));
        let pairs =
            sorted.sorted().take(MAX_NAMES).tuple_combinations().flat_map(|(one, other)| {
                let orders: &[_] = match (one.0, other.0) {
                    (Sort::Cell, Sort::Constant) => &[Ordering::Equal],
                    (Sort::Constant, _) => &[],
                    (own, theirs) if own == theirs => {
                        &[Ordering::Equal, Ordering::Less, Ordering::Greater]
                    }
                    _ => &[],
                };
                iproduct!(orders, [true, false]).map(move |(&order, wanted)| {
                    Clause::Compare([one.1, other.1].map(String::from), order, wanted)
                })
            });
        flags.chain(pairs).collect()
    }

    /// The events of a board's moves, the latest first, each with what its tests have to do.
    fn labelled_moves(&self, tree: &Tree) -> Vec<(Vec<EventId>, Duty)> {
        let up_to = |event: EventId| {
            tree.leading_to(Moment { before: event + 1, scope: tree.trace[event].scope })
        };
        let made = self.inquiry.search.moves_made(tree).into_iter().take(MAX_MOVES);
        let made = made
            .map(|own| (own.events(tree), if own.is_right { Duty::Keep } else { Duty::MayTurn }));
        let is_missed = matches!(self.found.step.kind, StepKind::MissedMove(_));
        let refused = self.refusals(tree).into_iter().filter_map(|refusal| {
            let duty = if refusal.breaches?.is_empty() {
                is_missed.then_some(Duty::MayTurn)?
            } else {
                Duty::Keep
            };
            // Only the refusing test is known to be right or wrong, but the others give its values.
            let is_other_test =
                |own: &EventId| *own != refusal.test && *tree.trace.kind(*own) == SiteKind::Test;
            Some((
                up_to(refusal.test).into_iter().filter(|own| !is_other_test(own)).collect(),
                duty,
            ))
        });
        let inquiry = crate::step::Inquiry { tree, ..self.inquiry };
        let is_right = tree.run.claims_win && tree.run.answer == Some(inquiry.right_answer());
        let win = tree.run.output.zip(tree.run.answer).filter(|_| is_right);
        let win = win.and_then(|(output, answer)| tree.answering(output, answer));
        made.chain(refused.take(MAX_MOVES)).chain(win.map(|own| (up_to(own), Duty::Keep))).collect()
    }
}

/// The runs of some tests among a move's events, in order, each with the values that it could have read.
fn samples<'a>(
    tree: &Tree<'a>,
    latest_first: &[EventId],
    sites: &[SiteId],
    duty: Duty,
) -> Vec<(EventId, Sample<'a>)> {
    let (trace, outline) = (tree.trace, tree.trace.outline);
    let (mut seen, mut found) = (BTreeMap::<(ScopeId, &str), (SiteId, Held)>::new(), Vec::new());
    for &event in latest_first.iter().rev() {
        let (site, frame) = (trace[event].site, trace.frame(event));
        if let Some(outcome) = trace.truth(event).filter(|_| sites.contains(&site)) {
            let is_usable = |place: SiteId| outline.is_usable_at(place, outline.span(site).start);
            let own = seen.iter().filter(|(key, own)| key.0 == frame && is_usable(own.0));
            let truth = |part: EventId| Some((trace[part].site, trace.number(part)? != 0));
            let clauses = trace.expression(event).into_iter().filter_map(truth).collect();
            let values = own.map(|(key, own)| (key.1, own.1)).collect();
            found.push((event, Sample { duty, outcome, clauses, values }));
        } else if let Some(number) = trace.number(event).filter(|_| {
            trace.is_read(event)
                || trace.is_write(event)
                || matches!(trace.kind(event), SiteKind::Constant(_))
        }) {
            let place = outline.target(site).unwrap_or(site);
            let is_flag = trace[event].value.as_ref().is_some_and(|value| value.is_truth_value());
            let held = if is_flag { Held::Flag(number != 0) } else { Held::Number(number) };
            seen.insert((frame, outline.text(place)), (place, held));
        }
    }
    found
}

/// The parts of a condition between its "and"s, "or"s and "not"s.
fn clauses(outline: &Outline, site: SiteId) -> Vec<SiteId> {
    match outline.kind(site) {
        SiteKind::Test | SiteKind::Operation(Operator::And | Operator::Or | Operator::Not) => {
            outline.children(site).iter().flat_map(|&part| clauses(outline, part)).collect()
        }
        _ => vec![site],
    }
}

/// A condition's result with one clause's given, unless it then hangs on a clause that did not run.
fn result(outline: &Outline, site: SiteId, sample: &Sample, given: (SiteId, bool)) -> Option<bool> {
    let mut parts = outline.children(site).iter().map(|&part| result(outline, part, sample, given));
    match outline.kind(site) {
        _ if site == given.0 => Some(given.1),
        SiteKind::Test => parts.next()?,
        SiteKind::Operation(Operator::Not) => parts.next()?.map(|own| !own),
        SiteKind::Operation(operator @ (Operator::And | Operator::Or)) => {
            let (decisive, parts) = (*operator == Operator::Or, parts.collect_vec());
            if parts.contains(&Some(decisive)) {
                Some(decisive)
            } else {
                parts.into_iter().all(|own| own.is_some()).then_some(!decisive)
            }
        }
        _ => sample.clauses.get(&site).copied(),
    }
}

/// The changes that turn one run and keep all that have to be kept. Those that turn the most other
/// wrong moves come first, and then those that are most like the test as it is.
fn separating(
    outline: &Outline,
    test: SiteId,
    candidates: Vec<Clause>,
    turned: &Sample,
    others: &[&Sample],
) -> Vec<Condition> {
    if others.iter().filter(|own| own.duty == Duty::Keep).count() < MIN_KEPT {
        return Vec::new();
    }
    let places = clauses(outline, test).into_iter().map(Some).chain([None]).collect_vec();
    let scored = iproduct!(candidates, places).filter_map(|(clause, place)| {
        let new = |sample: &Sample| {
            let own = clause.holds(sample)?;
            match place {
                Some(place) => result(outline, test, sample, (place, own)),
                None if turned.outcome => Some(sample.outcome && own),
                None => Some(sample.outcome || own),
            }
        };
        let is_spoilt = |own: &&Sample| own.duty == Duty::Keep && new(own) == Some(!own.outcome);
        if new(turned)? == turned.outcome || others.iter().any(is_spoilt) {
            return None;
        }
        let known = others.iter().filter_map(|own| clause.holds(own)).collect_vec();
        if 2 * known.len() < others.len()
            || known.iter().all(|&own| Some(own) == clause.holds(turned))
        {
            return None;
        }
        let turns = others.iter().filter(|own| new(own) == Some(!own.outcome)).count();
        let old =
            outline.within(place.unwrap_or(test)).map(|part| outline.text(part)).collect_vec();
        let shared = clause.names().iter().filter(|name| old.contains(&name.as_str())).count();
        let added = if turned.outcome { Joint::And } else { Joint::Or };
        let joint = place.map_or(added, |own| Joint::Instead(outline.span(own)));
        Some((Reverse((turns, shared)), Condition { joint, clause }))
    });
    scored.sorted_by_key(|own| own.0).map(|own| own.1).take(MAX_CONDITIONS).collect()
}
