//! One run as people can follow it: the positions that it took up, and the lines that it ran.

mod fates;
mod lines;
mod positions;

use std::ops::Range;

use index_vec::{IndexVec, define_index_type};
use itertools::Itertools;
use tiltcart_problem::{Board, Breach, Move, Places};

pub use self::fates::{Branch, Fate, Outcome};
pub use self::lines::{Line, LineId};
use self::positions::Selection;
use crate::analysis::with_runs;
use crate::flow::{EventId, Trace};
use crate::program::SiteKind;
use crate::quote::Quote;
use crate::recording::Evidence;
use crate::search::{self, Shape};
use crate::step::{Found, Inquiry, Step, StepKind};

define_index_type! {
    /// A position's number. Those that were taken up are in that order, and before any others.
    pub struct PositionId = u32;
}

/// What a program did on one board.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The board.
    pub board: Board,
    /// Its search. A parent comes before its children. It is empty if no search was recognised.
    pub positions: IndexVec<PositionId, Position>,
    /// The lines that ran, in order.
    pub lines: IndexVec<LineId, Line>,
    /// Whether positions wait on the call stack, and not in a queue.
    pub is_recursive: bool,
    /// Whether the search goes on past these positions, or past these lines if there are none.
    pub is_cut: bool,
    /// What is in the queue, or on the call stack, and when.
    pub held: Vec<Holding>,
    /// The first wrong step.
    pub step: Option<Landmark>,
    /// The last position of a shortest play that the program reaches, if it then loses that play.
    pub lost: Option<Landmark>,
}

/// A wrong step, and where it is in a replay.
#[derive(Clone, Debug)]
pub struct Landmark {
    /// The step.
    pub step: Step,
    /// The position that the program was going on from.
    pub position: PositionId,
    /// The visit to the step's line at which it shows.
    pub line: Option<LineId>,
}

/// One stay in the queue, or on the call stack.
#[derive(Clone, Debug)]
pub struct Holding {
    /// What stays. `None` if the replay does not show it.
    pub position: Option<PositionId>,
    /// The lines during which it does.
    pub lines: Range<LineId>,
}

/// One position that a program handed on or took up.
#[derive(Clone, Debug)]
pub struct Position {
    /// The position that it came from.
    pub parent: Option<PositionId>,
    /// Where the program has the pieces.
    pub at: Places,
    /// The move that led here, if that is known.
    pub played: Option<Move>,
    /// The rule that the move breaks. It is set only where the program builds on the result.
    pub broken: Option<Breach>,
    /// The bytes of the code that handed it on, or that took the start up.
    pub span: Range<usize>,
    /// What became of it.
    pub progress: Progress,
    /// The first line that ran for it, if it was taken up.
    pub first_line: Option<LineId>,
    /// Each move that the rules allow from here, and what the program did with it.
    pub branches: Vec<Branch>,
}

/// What a program did with a position.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// It tried moves from there.
    GoesOn,
    /// It took the position up, left it at this code, and handed nothing on.
    Stops(Quote),
    /// It took the position up, and what it did then is not shown.
    TakenUp,
    /// It had not taken the position up by the end of the replay.
    Waits,
}

/// Follows the run on the first of the evidence's own boards. `None` if it has none.
pub fn replay(evidence: &Evidence) -> Option<Replay> {
    with_runs(evidence, |runs| {
        let own = evidence.calibration.len();
        let run = runs.get(own)?;
        let followed = match search::shape(runs, own) {
            Shape::Together(search) => {
                follow(Inquiry { judge: evidence.judge, search: &search, tree: &search.trees[own] })
            }
            Shape::Apart(_) | Shape::Alone(_) | Shape::Unknown => None,
        };
        followed.or_else(|| {
            let (lines, is_cut) = lines::of_whole_run(&run.trace);
            Some(Replay {
                board: run.board.clone(),
                positions: IndexVec::new(),
                lines,
                is_recursive: false,
                is_cut,
                held: Vec::new(),
                step: None,
                lost: None,
            })
        })
    })
}

/// `None` if the search was not seen to begin at the board's start, or seems to leave the board.
fn follow(inquiry: Inquiry) -> Option<Replay> {
    let tree = inquiry.tree;
    let is_wrong = tree.run.answer != Some(inquiry.right_answer());
    let found = is_wrong.then(|| inquiry.first_wrong_step()).flatten();
    let lost = is_wrong.then(|| inquiry.missed_move()).flatten();
    let lost = lost.filter(|lost| !matches!(lost.step.kind, StepKind::WrongEnding(_)));
    let landmarks = found.iter().chain(&lost).map(|found| found.node);
    let selection = Selection::new(inquiry, landmarks)?;
    let events = found.iter().chain(&lost).map(|found| moment_of(tree.trace, found));
    let lines = lines::of_search(tree, &selection, &events.collect_vec());
    let landmark = |found: Found| {
        let line = lines::line_with(&lines, moment_of(tree.trace, &found));
        Some(Landmark { position: selection.id(found.node)?, line, step: found.step })
    };
    Some(Replay {
        board: tree.board.clone(),
        positions: selection.positions(&lines),
        is_recursive: selection.is_recursive,
        is_cut: selection.is_cut,
        held: selection.held(&lines),
        step: found.and_then(landmark),
        lost: lost.and_then(landmark),
        lines,
    })
}

/// The event on a step's quoted line. A call's own comes after all that it calls, so its last
/// argument stands for it.
fn moment_of(trace: &Trace, found: &Found) -> EventId {
    let event = found.event;
    let is_quoted = |&part: &EventId| trace.span(part) == found.step.quote.span;
    if trace[event].callee.is_none() && trace.statement_span(event) != found.step.quote.span {
        return trace.expression(event).into_iter().find(is_quoted).unwrap_or(event);
    }
    let is_reported = |&part: &EventId| !matches!(trace.kind(part), SiteKind::Constant(_));
    let argument = trace.operands(event).iter().copied().rfind(is_reported);
    argument
        .filter(|&part| trace[event].callee.is_some() && trace.share_line(part, event))
        .unwrap_or(event)
}
