//! The kinds of evidence against a line. docs/steps.md says what each needs.

use std::ops::Range;

use tiltcart_core::Direction;
use tiltcart_problem::{Axis, Piece, Plan, Point};

use crate::flow::Shown;
use crate::search::Role;

/// What was seen of a line.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// It is a test, a jump or a loop that decides the wrong step.
    Decision(Decision),
    /// It last wrote a value that something wrong was made from.
    LastWrite(Use),
    /// It has a part in a value that one move left behind for another.
    Leftover(Lapse, Leftover),
    /// It makes a key that two positions share, so that the mark of one turns the other away.
    SharedKey {
        /// The bytes of the code that made the mark.
        marked: Range<usize>,
        /// Those of the code that found it.
        found: Range<usize>,
        /// Whether the two have the same cells, and differ in the play so far.
        has_same_cells: bool,
        /// For a walk, the phases of the marked position and of the other, if those differ.
        phases: Option<[usize; 2]>,
    },
    /// It compares cells with this symbol, which no board has.
    NeverTrue(char),
    /// It is a test that had this result every time on every board, so the code on these bytes,
    /// which the answer hangs on, never ran.
    NeverPasses {
        /// That result.
        outcome: bool,
        /// That code.
        skipped: Range<usize>,
    },
    /// It compares a row with a column, or picks a cell by one coordinate twice.
    MixedAxes {
        /// What the two numbers stand for.
        roles: [Role; 2],
        /// Whether they are the two indexes of a table.
        is_index: bool,
    },
    /// It is the first place where the wrong move differs from the same move on the turned board,
    /// which goes right.
    Unlike {
        /// The test's result here. With none, it is a loop that has no round here.
        outcome: Option<bool>,
        /// The bytes of the code that ran in its place there.
        there: Range<usize>,
    },
    /// It is a test with this result in the wrong move, which comes right if it is forced to the other.
    Switched {
        /// That result.
        outcome: bool,
        /// Whether it is the answer that was seen to come right, and not the move.
        is_by_answer: bool,
    },
    /// It is a statement that assigns nothing.
    NoEffect,
    /// It makes the search do needless work.
    Waste(Waste),
    /// It ran so in more of the wrong moves than of the right ones.
    Contrast {
        /// In how many wrong moves, and out of how many.
        wrong: [usize; 2],
        /// In how many right ones, likewise.
        right: [usize; 2],
    },
    /// The run goes no further than this line.
    Halt(Halt),
    /// Nothing but an experiment points to it.
    Experiment,
    /// Nothing but the fix points to it.
    Fix,
}

/// What a test, a jump or a loop decides.
#[derive(Clone, Debug, PartialEq)]
pub enum Decision {
    /// It turns the missed move away.
    Refuses,
    /// It ends the search, or the round, before that move is tried.
    Leaves,
    /// It lists the moves, of which none is that one.
    ListsMoves,
    /// It takes the position for a win.
    AcceptsWin,
    /// It would end the search, and does not when the search is at the win.
    MissesWin,
    /// The search goes on from the win here, and no statement was seen that would take it.
    NoWinTest,
    /// It takes the newest position, which is this many moves from the start, while a nearer one waits.
    TakesNewest {
        /// The moves to the one that it takes.
        taken: usize,
        /// The moves to the one that waits.
        waiting: usize,
    },
    /// It is a loop of the scan for a piece's start, and ends before it gets there.
    MissesStart {
        /// The piece.
        piece: Piece,
        /// Its start.
        at: Point,
        /// How many rounds the loop has.
        rounds: usize,
    },
    /// It gives the wrong answer at once, and skips a search that gives right ones on other boards.
    Shortcut,
    /// It holds the count of moves against this number. With none, no test limits the count.
    Cap(Option<i64>),
    /// It turns other moves that break the same rule away, and lets this one through.
    LetsThrough,
    /// No test was seen to guard the broken rule, and this comes last before the handover.
    NoGuard,
    /// It is a comparison that a piece's wrong cell depends on, when another is in its way.
    Orders {
        /// The slide.
        way: Direction,
        /// The axis and the number, if it compares the coordinate that both pieces have in common.
        tie: Option<(Axis, i64)>,
    },
    /// It slides the rear piece before the one in front has moved, and no comparison chose that.
    GoesFirst {
        /// The slide.
        way: Direction,
        /// The rear piece.
        piece: Piece,
    },
    /// It is the last slide of the move. In all of this many moves in which pieces met, each went
    /// where it would have gone alone.
    NeverParted(usize),
    /// It ends the slide of this piece, which stops in the wrong cell.
    EndsSlide(Piece),
    /// It ends the last loop of the move, while this piece could still slide.
    EndsLastSlide(Piece),
    /// It takes this piece's letter, which is still on its start, for an obstacle.
    StopsAtLetter(Piece),
    /// It finds that letter as the board is read, and is where it could be cleared.
    LeavesLetter(Piece),
    /// It hands on one piece alone.
    OnePiece,
    /// It hands on this piece's cell in a move in which the other's is not handed on.
    Unpaired(Piece),
    /// It hands on the next cell of a piece that should slide.
    SingleStep,
    /// It is in a helper or sets a flag, and so decides the test on these bytes.
    Within(Range<usize>),
}

/// What a written value was used for.
#[derive(Clone, Debug, PartialEq)]
pub enum Use {
    /// This piece's wrong cell.
    Cell(Piece),
    /// The wrong answer.
    Answer,
    /// The wrong answer, which is still this first value, although the code on these bytes wrote to it.
    FirstValue(Range<usize>),
    /// The count in the wrong answer, which it raised this many times.
    Count(usize),
    /// The count in the wrong answer, to which it adds the wrong amount for one move.
    Price {
        /// The play, up to and with that move.
        play: Plan,
        /// What the program adds.
        added: i64,
        /// What the move costs.
        cost: usize,
    },
    /// The count in the wrong answer, which starts at it.
    FirstCount {
        /// The program's number.
        first: i64,
        /// That of the rules.
        right: usize,
    },
    /// The beginning of a later search, in this cell, where no search has cause to begin.
    Start(Point),
    /// The code on these bytes, which crashed or turned a move away, read it by this name.
    Line(Range<usize>, String),
    /// A test of the win, which never saw what the same move had put in this place before.
    Overwrite(String),
}

/// A line's part in a value that was left behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    /// It wrote the value.
    Writes,
    /// It finds the value, and turns the move away.
    Finds,
    /// It gives the place its first value, and does not run again for each move.
    SetsOnce,
    /// It makes an object that several moves then share.
    Shares,
    /// It is the recursive call, after which nothing puts the value back.
    NotUndone,
    /// It jumps past the code that would put the value back.
    SkipsUndo,
    /// It runs after the recursive call, and puts back another value.
    UndoesWrongly,
}

/// A line's part in a search that is slow.
#[derive(Clone, Debug, PartialEq)]
pub enum Waste {
    /// It marks a position only on taking it up, after the test on these bytes has let it in again.
    MarksLate(Range<usize>),
    /// It takes a mark back, after which the position is let in again.
    Unmarks,
    /// It lets a position in again at no less cost than before.
    KeepsTies,
    /// It hands a position on again at less cost, as the search found a dearer way first.
    Relaxes,
    /// It hands a position on again, and no test on the way reads anything that the search marks.
    NoMark,
    /// It hands a position on again.
    HandsOnAgain,
    /// It begins the whole search this many times.
    Restarts(usize),
    /// It looks through the list with this name, which grows with the search.
    Scans(String),
}

/// Why a run goes no further.
#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    /// A loop does not end.
    Loops,
    /// The program crashes.
    Crashes,
    /// A sanitizer stops it, with these words.
    Undefined(String),
}

/// A value that one move left behind for another.
#[derive(Clone, Debug, PartialEq)]
pub struct Leftover {
    /// The place, as the code that read it spells it.
    pub name: String,
    /// What it held there.
    pub held: Held,
    /// The bytes of the write.
    pub written: Range<usize>,
    /// The slide that was being tried at the write.
    pub way: Option<Direction>,
}

/// What a read found.
#[derive(Clone, Debug, PartialEq)]
pub enum Held {
    /// This value.
    Value(Shown),
    /// The key that it looked up in a set or a map.
    Key,
    /// Not that key, as it had been taken out.
    NoKey,
    /// Something too large to show.
    Other,
}

impl From<Decision> for Reason {
    fn from(decision: Decision) -> Self {
        Self::Decision(decision)
    }
}

impl From<Use> for Reason {
    fn from(used_for: Use) -> Self {
        Self::LastWrite(used_for)
    }
}

impl From<Halt> for Reason {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

impl From<Waste> for Reason {
    fn from(waste: Waste) -> Self {
        Self::Waste(waste)
    }
}
