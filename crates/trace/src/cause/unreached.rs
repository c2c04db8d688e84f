//! For a program that never reports a win: the code that would, and the test that keeps it from running.

use foldhash::HashSet;
use itertools::Itertools;
use tiltcart_problem::State;

use super::{Decision, Investigation, Reason, Suspect, Weight};
use crate::flow::{EventId, Trace};
use crate::outline::Outline;
use crate::program::{Effect, SiteId, SiteKind, VariableId};
use crate::search::{Run, copies, is_branch};

/// It takes this many boards that can be won to say that a program never wins.
const MIN_BOARDS: usize = 3;
/// How many flags deep a test is followed, as from `if found:` to what sets `found`.
const MAX_FLAGS: usize = 2;

/// A test that always went one way, and a statement that it has therefore never let run.
#[derive(Clone, Copy)]
pub struct Barrier {
    test: SiteId,
    skipped: SiteId,
}

/// A program that never reports a win.
#[derive(Clone, Copy)]
pub struct NeverWins {
    /// What keeps it from doing so, if that is seen.
    pub barrier: Option<Barrier>,
}

/// Whether the program gives one and the same answer on several boards that can be won in different ways.
pub fn never_wins(runs: &[Run]) -> bool {
    let winnable =
        runs.iter().filter_map(|run| Some((run.answer?, State::start(run.board).best_total()?)));
    let winnable = winnable.collect_vec();
    winnable.len() >= MIN_BOARDS
        && winnable.iter().map(|own| own.0).all_equal()
        && !winnable.iter().map(|own| own.1).all_equal()
}

impl Barrier {
    /// The barrier before the code that would give a run another answer.
    pub fn find(runs: &[Run], run: &Run) -> Option<Self> {
        let (trace, outline) = (&run.trace, run.trace.outline);
        let ran: HashSet<SiteId> =
            runs.iter().flat_map(|run| &run.trace.events).map(|own| own.site).collect();
        let chain = copies(trace, run.output?, run.answer?);
        let tests =
            chain.iter().filter_map(|&own| trace.guard(own)).flat_map(|own| trace.expression(own));
        let read = chain.iter().flat_map(|&own| trace.expression(own)).chain(tests);
        let variables = read.filter_map(|own| variable(outline, trace[own].site)).collect_vec();
        let returns = chain.iter().filter(|&&own| *trace.kind(own) == SiteKind::Return);
        let functions = returns.map(|&own| outline.function_of(trace[own].site)).collect_vec();
        let gives_answer = |site: SiteId| {
            let is_worked_out = outline.within(site).any(|part| outline.is_place(part));
            let returns = *outline.kind(site) == SiteKind::Return
                && functions.contains(&outline.function_of(site));
            writes(outline, site, &variables)
                || (is_worked_out && (returns || outline.effect(site) == Effect::Print))
        };
        let first = Self::before(outline, &ran, gives_answer)?;
        let behind_flag = |outer: &Self| {
            let flags =
                outline.within(outer.test).filter_map(|own| variable(outline, own)).collect_vec();
            Self::before(outline, &ran, |site| {
                writes(outline, site, &flags) && sets_flag(outline, site)
            })
        };
        std::iter::successors(Some(first), behind_flag).take(1 + MAX_FLAGS).last()
    }

    /// The innermost test that ran round the first wanted statement that did not.
    fn before(
        outline: &Outline,
        ran: &HashSet<SiteId>,
        is_wanted: impl Fn(SiteId) -> bool,
    ) -> Option<Self> {
        let has_run = |site| outline.within(site).any(|part| ran.contains(&part));
        let sites = outline.program.sites.indices();
        sites.filter(|&site| is_wanted(site) && !has_run(site)).find_map(|skipped| {
            let owner = outline.ancestors(skipped).find(|&outer| has_run(outer))?;
            let test = *outline.children(owner).first()?;
            (*outline.kind(owner) == SiteKind::If && ran.contains(&test))
                .then_some(Self { test, skipped })
        })
    }

    /// Its test as a suspect, at its last run among some events.
    pub fn suspect(
        self,
        trace: &Trace,
        events: impl DoubleEndedIterator<Item = EventId>,
        weight: Weight,
    ) -> Option<Suspect> {
        let event = events.rev().find(|&own| trace[own].site == self.test)?;
        let reason = Reason::NeverPasses {
            outcome: trace.truth(event)?,
            skipped: trace.outline.span(self.skipped),
        };
        Some(Suspect::at(trace, event, reason, weight))
    }
}

fn variable(outline: &Outline, site: SiteId) -> Option<VariableId> {
    if let SiteKind::Variable(variable) = outline.kind(site) { Some(*variable) } else { None }
}

fn writes(outline: &Outline, site: SiteId, variables: &[VariableId]) -> bool {
    let place = outline.target(site).or_else(|| {
        outline.children(site).first().copied().filter(|_| outline.effect(site) == Effect::Put)
    });
    place.and_then(|own| outline.root_variable(own)).is_some_and(|own| variables.contains(&own))
}

fn sets_flag(outline: &Outline, write: SiteId) -> bool {
    outline
        .children(write)
        .get(1)
        .is_some_and(|&value| matches!(outline.kind(value), SiteKind::Constant(_)))
}

impl Investigation<'_> {
    /// Where a search that gets to the win fails to see it: at the barrier, or else for want of a test.
    pub fn missed_win(&self, barrier: Option<Barrier>) -> Option<Suspect> {
        let (trace, tree, node) = (self.trace, self.inquiry.tree, self.found.node);
        if !self.is_unused_win() {
            return None;
        }
        if let Some(barrier) = barrier {
            let at_win =
                barrier.suspect(trace, self.wrong_move().into_iter().rev(), Weight::Strong)?;
            return Some(Suspect { reason: Decision::MissesWin.into(), ..at_win });
        }
        let is_next =
            |&own: &EventId| is_branch(trace, own) || self.inquiry.search.begins_moves(trace, own);
        let events = tree.events_of(node);
        // A test within a helper is not where the round begins its work.
        let frame = trace.frame(*events.first()?);
        let next = events.into_iter().filter(|&own| trace.frame(own) == frame).find(is_next);
        let event = next.or(tree[node].handover.map(|own| own.event))?;
        Some(Suspect::at(trace, event, Decision::NoWinTest, Weight::Likely).without_values())
    }
}
