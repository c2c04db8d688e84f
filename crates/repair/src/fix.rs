//! What a search for a fix reports.

use std::time::Duration;

use tiltcart_hunt::{Explanation, Report, Slowest, Verdict};
use tiltcart_problem::Case;
use tiltcart_trace::{Cause, MAX_CAUSES, Slip, Weight};

/// What came of a search for a fix.
#[derive(Clone, Debug)]
pub enum Repair {
    /// The edited program gave no wrong answer in a fresh hunt.
    Whole {
        /// The edits.
        fix: Fix,
        /// How many boards it passed.
        boards: usize,
        /// What a board took on average before the edits and after, if they make it much slower.
        slowdown: Option<[Duration; 2]>,
        /// A board on which it is over the judge's limits, or was stopped.
        too_costly: Option<Slowest>,
    },
    /// No edits made it pass.
    Unfinished {
        /// Why the search ended.
        stop: Stop,
        /// How many edited programs were tried.
        tried: usize,
        /// Edits that mend some of its faults, if that could be shown.
        partial: Option<Partial>,
    },
}

impl Repair {
    /// The board on which a program whose answers are put right is still over the judge's limits.
    pub fn too_costly(&self) -> Option<&Slowest> {
        if let Self::Whole { too_costly, .. } = self { too_costly.as_ref() } else { None }
    }

    /// Makes sure that the causes have a line of each edit of a whole fix, and puts those first.
    pub fn add_to_causes(&self, report: &mut Report) {
        let (Self::Whole { fix, .. }, Verdict::Failed(finding)) = (self, &mut report.verdict)
        else {
            return;
        };
        let Some(Explanation { causes, analysis, .. }) = &mut finding.explanation else { return };
        let line =
            |cause: &Cause| report.code.text[..cause.quote.span.start].matches('\n').count() + 1;
        let (mut edited, mut others) = (Vec::new(), std::mem::take(causes));
        // What the trace has proved stays first: a mark that comes too late is mended on another line.
        let is_proved = |cause: &Cause| {
            analysis
                .suspects
                .iter()
                .any(|own| own.weight == Weight::Decisive && own.quote == cause.quote)
        };
        let adds = |own: &Placed| {
            own.cause.as_ref().is_some_and(|own| own.slip == Some(Slip::MissingStatement))
        };
        if fix.changes.iter().all(adds) && others.first().is_some_and(is_proved) {
            edited.push(others.remove(0));
        }
        for Placed { lines, cause, .. } in &fix.changes {
            let is_its = |own: &Cause| {
                lines.contains(&line(own)) || cause.as_ref().map(line) == Some(line(own))
            };
            let known = others.iter().position(is_its).map(|at| others.remove(at));
            edited.extend(known.or_else(|| cause.clone().filter(|_| !edited.iter().any(is_its))));
        }
        *causes = edited.into_iter().chain(others).take(MAX_CAUSES).collect();
    }

    /// The edits to show, whether they mend all of the program or a part.
    pub fn fix(&self) -> Option<&Fix> {
        match self {
            Self::Whole { fix, .. } => Some(fix),
            Self::Unfinished { partial, .. } => partial.as_ref().map(|partial| &partial.fix),
        }
    }
}

/// Why a search ended with no whole fix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It had tried all that it knows.
    OutOfEdits,
    /// It had edits left.
    OutOfBudget,
}

/// An edited program.
#[derive(Clone, Debug)]
pub struct Fix {
    /// Its source.
    pub text: String,
    /// Its edits, in the order in which they were found.
    pub changes: Vec<Placed>,
    /// The ids of the named faults that the program had, and this one has not.
    pub mended: Vec<&'static str>,
}

/// A fix of some faults, and what is still wrong after it.
#[derive(Clone, Debug)]
pub struct Partial {
    /// The edits.
    pub fix: Fix,
    /// The ids of the faults that are left, as far as they can be named.
    pub left: Vec<&'static str>,
    /// A board that it still fails.
    pub board: Case,
}

/// One edit, and where it is made.
#[derive(Clone, Debug)]
pub struct Placed {
    /// What it does.
    pub change: Change,
    /// The lines of the unedited program that it touches, from 1.
    pub lines: Vec<usize>,
    /// Where there are several edits, a board that comes right only with this one.
    pub board: Option<Case>,
    /// Its chief place, as a cause.
    pub cause: Option<Cause>,
}

/// What an edit does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Writes one thing for another.
    Replace {
        /// The user's text.
        old: String,
        /// What stands there now.
        new: String,
    },
    /// Adds this code.
    Add(String),
    /// Drops this code.
    Remove(String),
    /// Moves this statement.
    Move(String),
    /// Makes a copy of this container, where it was shared.
    Copy(String),
    /// Turns round comparisons that mirror each other.
    Flip,
    /// Runs a loop the other way round.
    Reverse,
    /// Makes an array larger.
    Enlarge,
    /// Makes the table of directions hold all four.
    Directions,
    /// Takes a mark back after a recursive call.
    Undo,
    /// Puts these variables back as they were before a move was tried.
    Restore(String),
    /// Skips a turn that leaves two pieces in one cell.
    SharedCellRule,
    /// Skips a turn in which two pieces swap.
    SwapRule,
    /// Keeps a piece on its goal.
    GoalRule,
    /// Stops at the cap on moves.
    LimitRule,
    /// Goes on with the next direction from within an inner loop.
    NextDirection,
    /// Records visits by the cells of both pieces together.
    PairKey,
    /// Gives a record of visits a layer for each value of some code.
    SplitMarks {
        /// The record's name.
        table: String,
        /// That code.
        by: String,
    },
    /// Makes a set of the list with this name.
    UseSet(String),
    /// Drops this record of visits, and the tests of it.
    DropVisited(String),
    /// Gives each position the tracks of its pieces, and tests them.
    Tracks,
    /// Turns comments back into code.
    Uncomment,
    /// Marks the start cells as visited.
    MarkStarts,
    /// Turns the pieces' start cells into floor.
    ClearStarts,
}
