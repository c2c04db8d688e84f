//! A piece's letter that stays on its start, where a test such as `grid[y][x] == '.'` stops at it.

use tiltcart_problem::{Move, Piece, State};

use super::{Decision, Investigation, Suspect, Weight};
use crate::flow::{EventId, Trace};
use crate::program::{Effect, Operator, SiteKind};
use crate::search::Run;
use crate::step::StepKind;

impl Investigation<'_> {
    /// A test in the slice that stops at the letter of a piece which is no longer there.
    pub(super) fn stale_letter(&self) -> Option<Suspect> {
        let tree = self.inquiry.tree;
        let StepKind::IllegalMove { way: Some(way), .. } = self.found.step.kind else {
            return None;
        };
        let (here, start) = (tree[self.found.node].state()?, State::start(tree.board).places());
        let after = here.after(Move::Slide(way))?.places();
        let keeps_letters = keeps_letters(tree.run);
        stopping_letter(tree.run, self.nearest_first(), |piece, cell| {
            // A program that moves letters about may rightly wait behind one that is about to move.
            let is_from_input =
                self.trace.source(cell).is_none_or(|write| tree.owner(write).is_none());
            let has_left = here.places()[piece] != start[piece];
            after[piece] != start[piece] && (keeps_letters || (has_left && is_from_input))
        })
    }
}

/// The first of some events that stops at a piece's letter, in a run that never clears one.
pub fn kept_letter(run: &Run, events: impl IntoIterator<Item = EventId>) -> Option<Suspect> {
    keeps_letters(run).then(|| stopping_letter(run, events, |_, _| true))?
}

/// Whether a run never writes floor into a cell.
fn keeps_letters(run: &Run) -> bool {
    let (trace, floor) = (&run.trace, char::from(run.board.problem().layout.floor).to_string());
    let clears = |event: EventId| {
        let (SiteKind::Assign, &[place, value]) = (trace.kind(event), trace.operands(event)) else {
            return false;
        };
        *trace.kind(place) == SiteKind::Index
            && matches!(trace.kind(value), SiteKind::Constant(_))
            && text(trace, event) == Some(&floor)
    };
    !trace.events.indices().any(clears)
}

/// The first of some events that looks for floor, and finds a stale letter instead.
fn stopping_letter(
    run: &Run,
    events: impl IntoIterator<Item = EventId>,
    is_stale: impl Fn(Piece, EventId) -> bool,
) -> Option<Suspect> {
    let (trace, problem) = (&run.trace, run.board.problem());
    let [floor, wall] = [problem.layout.floor, problem.layout.wall].map(char::from);
    let is_barrier =
        |own: char| own == wall || problem.piece_starting_on(&own.to_string()).is_some();
    let is_floor = |&side: &EventId| {
        text(trace, side).is_some_and(|open| open.contains(floor) && !open.contains(is_barrier))
    };
    // In `cell == '.' or cell == 'R'`, the letter is let through after all.
    let names_a_letter = |comparison: EventId| {
        let outline = trace.outline;
        let mut outers = outline.ancestors(trace[comparison].site);
        let test = outers.find(|&outer| *outline.kind(outer) == SiteKind::Test);
        test.into_iter().flat_map(|test| outline.within(test)).any(|site| {
            let SiteKind::Constant(literal) = outline.kind(site) else { return false };
            literal.as_str().and_then(|own| problem.piece_starting_on(own)).is_some()
        })
    };
    events.into_iter().find_map(|event| {
        let is_comparison = *trace.kind(event) == SiteKind::Operation(Operator::Equality)
            || trace.effect(event) == Effect::Lookup;
        let sides = Some(trace.operands(event))
            .filter(|sides| is_comparison && sides.iter().any(is_floor))?;
        let letter = |&cell: &EventId| Some((problem.piece_starting_on(text(trace, cell)?)?, cell));
        let (piece, cell) =
            sides.iter().filter(|&&own| !is_literal(trace, own)).find_map(letter)?;
        (is_stale(piece, cell) && !names_a_letter(event))
            .then(|| Suspect::at(trace, event, Decision::StopsAtLetter(piece), Weight::Decisive))
    })
}

/// Whether a value is written in the program, like `from` in `row.includes(from)` after
/// `steps("S")`. A test of that is looking for the letter, and does not stop at it.
fn is_literal(trace: &Trace, event: EventId) -> bool {
    trace.passed_from(event).any(|own| matches!(trace.kind(own), SiteKind::Constant(_)))
}

fn text<'a>(trace: &'a Trace, event: EventId) -> Option<&'a str> {
    trace[event].value.as_ref()?.text()
}
