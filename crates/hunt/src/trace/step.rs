//! What a trace proves.

use std::ops::Range;

use tiltcart_core::{Direction, carts};

use super::rules::Places;
use super::values::{Access, Shown};
use crate::Case;

/// The first thing that a program does wrong on a board.
#[derive(Clone, Debug)]
pub struct Step {
    /// The board.
    pub case: Case,
    /// A legal play from the start: the tilts, or each cart's route. It ends with a missed move,
    /// and otherwise at the last right position.
    pub routes: Vec<Vec<Direction>>,
    /// What goes wrong.
    pub kind: StepKind,
    /// Where it does.
    pub quote: Quote,
    /// Whether the program found each cart's route by a search of its own.
    pub routes_apart: bool,
}

/// A piece of the user's source, and what it saw when it ran.
#[derive(Clone, Debug, Default)]
pub struct Quote {
    /// Its bytes.
    pub span: Range<usize>,
    /// The variables that it names.
    pub values: Vec<(String, Shown)>,
    /// The parts of a condition that decided it, and whether each was true.
    pub operands: Vec<(Range<usize>, bool)>,
}

/// What goes wrong at a step.
#[derive(Clone, Debug, PartialEq)]
pub enum StepKind {
    /// The program commits to a position that no move leads to.
    IllegalMove {
        /// For marbles, the tilt that it was trying.
        tilt: Option<Direction>,
        /// The row and column of red, and of blue.
        got: Places,
        /// The rule that it breaks.
        rule: BrokenRule,
    },
    /// The program never makes a move of a shortest play.
    MissedMove(Miss),
    /// The program plays rightly, and draws the wrong conclusion.
    WrongEnding(Conclusion),
}

/// Why a move is illegal. A number is a piece: 0 for red, and 1 for blue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BrokenRule {
    /// A turn of the carts breaks this rule.
    Turn(carts::Violation),
    /// This cart moves more than one cell.
    Jumps(usize),
    /// The marbles share a cell.
    Overlap,
    /// One marble has passed the other.
    Passing,
    /// Blue has dropped, and play goes on.
    BlueDropped,
    /// This marble is not on the line that it rolls along.
    LeavesLine(usize),
    /// This marble stops while it could roll on.
    StopsShort(usize),
    /// This marble rolls past where it must stop.
    RollsTooFar(usize),
}

/// How a move is missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// A condition turns the position away.
    Refused,
    /// The program stops before it gets to it.
    Abandoned,
    /// The program never works that position out.
    NeverTried,
}

/// How a program concludes wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// It accepts a win that takes more tilts than the judge allows.
    OverCap,
    /// It takes this tilt for a win, though blue drops too.
    BlueDrops(Direction),
    /// It takes a position for a win that is none.
    NotWon,
    /// It reaches the win, and does not see it.
    Unnoticed,
    /// It finds a win, and gives another number than its length.
    Miscounted,
    /// It answers with a win that is not the shortest.
    NotShortest,
    /// It finds no win, rightly, and does not give the judge's number for that.
    NoWin,
}

/// Why there is no step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoStep {
    /// There are no probes for its language.
    Unsupported,
    /// A copy with probes cannot be made, or does not build.
    NoProbes,
    /// The copy does not behave as the original does.
    Differs,
    /// The search is too long to follow to its end.
    TooLong,
    /// No variables behave like the two pieces' positions.
    NoPositions,
    /// The trace proves nothing wrong.
    Unproven,
}

/// How a program spells one coordinate, or a packed cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Coordinate {
    /// A variable's name.
    pub variable: String,
    /// The way from it to the number.
    pub path: Vec<Access>,
}

/// A statement that hands the next position on, with the variables that hold positions there.
#[derive(Clone, Debug)]
pub struct Handover {
    /// The statement's bytes.
    pub span: Range<usize>,
    /// The present position of red and of blue, if it can still be read there.
    pub current: Option<[Vec<Coordinate>; 2]>,
    /// Their next position.
    pub next: [Vec<Coordinate>; 2],
}
