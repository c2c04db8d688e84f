//! Why a search is slow: what lets a position in again, or makes a look-up long.

use foldhash::HashMap;
use itertools::Itertools;

use super::key::is_mark;
use super::{Suspect, Waste, Weight};
use crate::flow::{EventId, Origin, ScopeId, Trace};
use crate::program::{Effect, Operator, SiteKind};
use crate::quote::name;
use crate::search::{NodeId, Run, Search, Tree, moment_of};

/// A search from each end, or one for each leg of a route, is no waste.
const USUAL_SEARCHES: usize = 4;
/// The calls that add to a list, and the types that are one.
const LIST_PUTS: [&str; 5] = ["append", "push", "push_back", "offer", "addLast"];
const LIST_TYPES: [&str; 3] = ["List", "Queue", "Deque"];

/// The lines by which a search goes on from one position a second time.
pub fn repeats(search: &Search, tree: &Tree) -> Vec<Suspect> {
    let roots = tree.nodes.iter().filter(|node| node.parent.is_none() && !node.children.is_empty());
    let roots = roots.filter_map(|node| node.rounds.first().copied()).collect_vec();
    if roots.len() > USUAL_SEARCHES {
        return restart(tree.trace, roots[roots.len() - 1], roots.len());
    }
    let mut first = HashMap::default();
    let went_on = tree.nodes.indices().filter(|&node| !tree[node].children.is_empty());
    let mut pairs = went_on.filter_map(|node| {
        let earlier = *first.entry((tree.path(node)[0], tree[node].state()?.key())).or_insert(node);
        // Many searches leave the start without a mark, which costs little.
        (earlier != node && tree[earlier].parent.is_some()).then_some([earlier, node])
    });
    pairs.find_map(|pair| second_visit(search, tree, pair)).unwrap_or_default()
}

/// The call that begins one of many searches, or else the loop that it is in.
fn restart(trace: &Trace, round: ScopeId, times: usize) -> Vec<Suspect> {
    let around = trace.scopes_from(round).skip(1).map(|scope| &trace.scopes[scope]).collect_vec();
    let is_loop = |origin| matches!(origin, Origin::Iteration { .. });
    let Some(looped) = around.iter().position(|scope| is_loop(scope.origin)) else {
        return Vec::new();
    };
    let call = around[..looped].iter().rev().find_map(|scope| match scope.origin {
        Origin::Call(site) => Some(site),
        _ => None,
    });
    let start = trace.scopes[round].events.start;
    let suspect = Suspect::at(trace, start, Waste::Restarts(times), Weight::Decisive);
    Vec::from_iter(
        call.or(around[looped].site).map(|site| suspect.quoting(trace.outline.span(site))),
    )
}

fn second_visit(search: &Search, tree: &Tree, [first, again]: [NodeId; 2]) -> Option<Vec<Suspect>> {
    let (trace, handover) = (tree.trace, tree[again].handover?);
    let own_move = search.move_around(tree, handover.event);
    let before = tree.leading_to(moment_of(handover)).into_iter();
    let before = before.filter(|&event| own_move.is_none_or(|scope| trace.is_in(event, scope)));
    let goes_on = tree[tree[again].children[0]].handover?.event;
    let opening = tree
        .events_of(again)
        .into_iter()
        .take_while(|&event| event < goes_on && !search.begins_moves(trace, event));
    let tests = before.chain(opening).filter(|&event| *trace.kind(event) == SiteKind::Test);
    let parts = tests.flat_map(|test| trace.reasons(test)).map(|(part, _)| part).collect_vec();
    let reads = parts.iter().flat_map(|&part| {
        let all = trace.expression(part).into_iter();
        all.filter(|&read| is_mark(trace, read) || is_letter(trace, read))
            .map(move |read| (part, read))
    });
    let handing = |waste: Waste, weight| {
        Suspect::at(trace, handover.event, waste, weight).quoting(trace.outline.span(handover.site))
    };
    let at =
        |event, waste: Waste, weight| Suspect::at(trace, event, waste, weight).without_values();
    let is_in_round = |&write: &EventId| tree.owner(write).is_some();
    let is_as_dear = tree[first].state()?.cost() <= tree[again].state()?.cost();
    let explain = |(part, read): (EventId, EventId)| {
        let source = trace.source(read).filter(is_in_round);
        let is_undoing = |&write: &EventId| {
            let made = trace[write].replaced.filter(|&made| trace[made].site != trace[write].site);
            // A call may mark its own cell, and leave the undoing to its caller.
            let is_own = |made: EventId| {
                let maker = tree.owner(made);
                [maker, maker.and_then(|node| tree[node].parent)].contains(&tree.owner(write))
            };
            trace.effect(write) == Effect::Remove
                || (made.is_some_and(is_own) && !is_order(trace, part))
        };
        if let Some(undoing) = source.filter(is_undoing) {
            let undoing = at(undoing, Waste::Unmarks, Weight::Decisive);
            return Some(vec![undoing, handing(Waste::HandsOnAgain, Weight::Involved)]);
        }
        if source.is_some() && is_order(trace, part) {
            return Some(if is_as_dear {
                vec![at(part, Waste::KeepsTies, Weight::Decisive)]
            } else {
                vec![handing(Waste::Relaxes, Weight::Strong)]
            });
        }
        let mut own = tree.events_of(first).into_iter();
        let write = own.find(|&write| write > read && marks(trace, write, read))?;
        let late = Waste::MarksLate(trace.span(read));
        Some(vec![at(write, late, Weight::Decisive), handing(Waste::HandsOnAgain, Weight::Likely)])
    };
    let has_marks = |(_, read): (_, EventId)| {
        trace.events.indices().any(|write| is_in_round(&write) && marks(trace, write, read))
    };
    let unmarked = || {
        let is_unmarked = !reads.clone().any(has_marks);
        let weight = if is_unmarked { Weight::Strong } else { Weight::Likely };
        vec![handing(if is_unmarked { Waste::NoMark } else { Waste::HandsOnAgain }, weight)]
    };
    Some(reads.clone().find_map(explain).unwrap_or_else(unmarked))
}

/// Whether a read is of a cell's letter, which a program may overwrite as its mark.
fn is_letter(trace: &Trace, read: EventId) -> bool {
    let letters = trace[read].value.as_ref().and_then(|value| value.text());
    *trace.kind(read) == SiteKind::Index && letters.is_some_and(|own| own.len() == 1)
}

fn is_order(trace: &Trace, event: EventId) -> bool {
    *trace.kind(event) == SiteKind::Operation(Operator::Order)
}

/// Whether an event writes the entry, or adds to the set, that a test reads.
fn marks(trace: &Trace, write: EventId, read: EventId) -> bool {
    if *trace.kind(read) == SiteKind::Index {
        let place = trace[read].location;
        return trace.is_write(write) && place.is_some() && trace[write].location == place;
    }
    let container = |event| Some(name(trace, *trace.operands(event).first()?));
    trace.effect(write) == Effect::Put && container(write) == container(read)
}

/// A look-up in a list that grows as the search goes on.
pub fn list_scan(runs: &[Run]) -> Option<Suspect> {
    let Run { trace, board, .. } = runs.last()?;
    let (outline, events) = (trace.outline, || trace.events.indices());
    let container = |event| outline.root_variable(trace[*trace.operands(event).first()?].site);
    let is_list = |put: EventId| {
        let declared = container(put).map(|own| &outline.program.variables[own].declaration);
        let declared = declared.map_or("", |span| &outline.source[span.clone()]);
        matches!(trace.kind(put), SiteKind::Call(call) if LIST_PUTS.contains(&&*call.name))
            || LIST_TYPES.iter().any(|name| declared.contains(name))
    };
    let puts = events().filter(|&put| trace.effect(put) == Effect::Put && is_list(put));
    // A board is read row by row, and a search adds a cell at a time.
    let counts = puts.filter_map(container).counts();
    let is_long = |own| counts.get(&own).is_some_and(|&count| count > 2 * board.size().rows);
    let lookup = events().find(|&event| {
        trace.effect(event) == Effect::Lookup
            && !matches!(trace.kind(event), SiteKind::Call(call) if call.name == "get")
            && container(event).is_some_and(is_long)
    })?;
    let waste = Waste::Scans(name(trace, trace.operands(lookup)[0]));
    Some(Suspect::at(trace, lookup, waste, Weight::Strong).without_values())
}
