//! Faults before the search begins: a start that is never found, and an answer that is given at once.

use itertools::Itertools;
use tiltcart_problem::{Axis, Piece, Point};

use super::{Decision, Suspect, Weight};
use crate::flow::{EventId, Origin, Trace};
use crate::outline::each;
use crate::program::{Operator, SiteKind};
use crate::search::{Run, copies};

/// A scan that finds a piece's start on other boards, and ends before it gets there on this one.
pub fn short_scan(runs: &[Run], run: &Run) -> Option<Suspect> {
    let trace = &run.trace;
    run.board.starts().find_map(|(piece, at)| {
        let is_true = |trace: &Trace, event: &EventId| trace.number(*event) == Some(1);
        let finds =
            |own: &Run| tests_for(own, piece).filter(|test| is_true(&own.trace, test)).count();
        let test = tests_for(run, piece).last().filter(|_| !trace.is_cut && finds(run) == 0)?;
        runs.iter().find(|own| finds(own) == 1)?;
        let (head, rounds) = ending_before(trace, test, at)?;
        let suspect =
            Suspect::at(trace, head, Decision::MissesStart { piece, at, rounds }, Weight::Decisive);
        Some(suspect.without_values())
    })
}

/// The test that finds a piece's letter on the board, for a program that goes on to stop at it.
pub fn letter_found(run: &Run, piece: Piece) -> Option<Suspect> {
    let trace = &run.trace;
    let found =
        tests_for(run, piece).filter(|&own| trace.number(own) == Some(1)).exactly_one().ok()?;
    Some(Suspect::at(trace, found, Decision::LeavesLetter(piece), Weight::Likely).without_values())
}

/// The runs of `cell == 'R'` and the like.
fn tests_for<'a>(run: &'a Run, piece: Piece) -> impl Iterator<Item = EventId> + 'a {
    let (trace, symbol) = (&run.trace, run.board.problem().pieces[piece.0].start.symbol());
    let is_symbol = move |&side: &EventId| {
        let SiteKind::Constant(literal) = trace.kind(side) else { return false };
        literal.as_str().is_some_and(|text| symbol.is_some_and(|own| text.as_bytes() == [own]))
    };
    trace.events.indices().filter(move |&event| {
        *trace.kind(event) == SiteKind::Operation(Operator::Equality)
            && trace.operands(event).iter().any(is_symbol)
    })
}

/// Of the two loops round a scan's last test, the one whose rounds are too few to get to a cell.
fn ending_before(trace: &Trace, test: EventId, at: Point) -> Option<(EventId, usize)> {
    let loops =
        trace.scopes_from(trace[test].scope).filter_map(|scope| match trace.scopes[scope].origin {
            Origin::Iteration { ordinal, of } => Some((of, ordinal + 1)),
            _ => None,
        });
    let (inner, outer) = loops.collect_tuple()?;
    let is_short = |((_, rounds), axis): &((EventId, usize), Axis)| *rounds as i64 <= at.on(*axis);
    [(inner, Axis::Column), (outer, Axis::Row)]
        .into_iter()
        .filter(is_short)
        .exactly_one()
        .ok()
        .map(|own| own.0)
}

/// A test outside any loop that gives the wrong answer at once, and so skips a search that gives
/// right ones.
pub fn shortcut(runs: &[Run], run: &Run, is_right: impl Fn(&Run) -> bool) -> Option<Suspect> {
    let (trace, outline) = (&run.trace, run.trace.outline);
    let chain = copies(trace, run.output?, run.answer?);
    let test = chain.iter().rev().find_map(|&event| trace.guard(event))?;
    let is_repeated = trace.events.iter().filter(|own| own.site == trace[test].site).count() > 1
        || outline.ancestors(trace[test].site).any(|own| *outline.kind(own) == SiteKind::Loop);
    let has_run = |run: &Run, site| run.trace.events.iter().any(|own| own.site == site);
    let searches = |site| {
        let goes_into = |own: &Run| {
            let mut runs = own.trace.events.iter().filter(|event| event.site == site);
            runs.any(|event| event.callee.is_some() || *outline.kind(site) == SiteKind::Loop)
        };
        matches!(outline.kind(site), SiteKind::Loop | SiteKind::Call(_))
            && !has_run(run, site)
            && runs.iter().any(|own| own.claims_win && is_right(own) && goes_into(own))
    };
    (!is_repeated && each(outline.governed(trace[test].site)).any(searches))
        .then(|| Suspect::at(trace, test, Decision::Shortcut, Weight::Strong))
}
