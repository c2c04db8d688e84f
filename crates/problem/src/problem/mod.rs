//! One problem, as a table of data and functions, and the types that the table speaks in.
//!
//! They define one another: a problem has judges and rules, a judge names its problem, and the
//! rules take a board, which knows its problem.

pub mod board;
pub mod case;
pub mod fault;
pub mod hosted;
pub mod judge;
pub mod layout;
pub mod plan;
pub mod rules;
pub mod search;
pub mod state;
pub mod supply;

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use tiltcart_core::Direction;

use self::hosted::Hosted;
use crate::{
    ByPiece, Entry, Fault, Faults, Judge, Landmark, Layout, Likeness, Move, Piece, PieceKind,
    Position, Remedy, Rules, Signs, Supply,
};

/// Every problem that is known. Where a program could be for several, the earlier one is taken.
pub type Problems = &'static [&'static Problem];

/// A search for the cheapest play on a grid, which one judge or more sets with the same boards.
pub struct Problem {
    /// Its name in JSON and in what the page stores.
    pub id: &'static str,
    /// What its boards look like.
    pub layout: Layout,
    /// The one or two things that move.
    pub pieces: &'static [PieceKind],
    /// How they move.
    pub motion: Motion,
    /// Whether a position holds the cells that each piece has been on, as well as where it is.
    pub has_tracks: bool,
    /// What a move does, and when the game is over.
    pub rules: &'static dyn Rules,
    /// Its judges.
    pub judges: &'static [Judge],
    /// The index of the judge that most programs are for.
    pub usual_judge: usize,
    /// How those judges call a program.
    pub entry: Entry,
    /// Titles that people use for any of its judges, spelt as [`Judge::titles`] are.
    pub series_titles: &'static [&'static str],
    /// How much some code looks like a program for it.
    pub likeness: fn(&Signs) -> Likeness,
    /// The boards to test programs on.
    pub supply: Supply,
    /// Its known faults, with a search that can be given them.
    pub faults: &'static dyn Faults,
    /// What its statement and its package need.
    pub hosted: Hosted,
    /// Its messages in English and in Korean, in Fluent syntax. They override the shared ones.
    pub words: [&'static str; 2],
}

/// How pieces move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// A move is one direction, in which every piece goes as far as it can.
    Slide,
    /// A move is a step of one cell for each piece.
    Step,
}

impl Problem {
    /// The judge that most programs are for.
    pub fn usual(&self) -> &'static Judge {
        &self.judges[self.usual_judge]
    }

    /// The most moves that its usual judge allows. Programs for its other judges may have it too.
    pub fn usual_cap(&self) -> Option<usize> {
        self.usual().cap
    }

    /// Whether its pieces slide.
    pub fn slides(&self) -> bool {
        self.motion == Motion::Slide
    }

    /// Whether it has one piece, which steps.
    pub fn is_walk(&self) -> bool {
        !self.slides() && self.pieces.len() == 1
    }

    /// Whether its answer is just the number of moves.
    pub fn counts_moves(&self) -> bool {
        let first_move = self.rules.cost(&Position::at([]), Move::Slide(Direction::Up));
        self.rules.first_cost() == 0 && first_move == 1
    }

    /// Each of its pieces.
    pub fn each_piece(&self) -> impl Iterator<Item = Piece> + Clone + use<> {
        (0..self.pieces.len()).map(Piece)
    }

    /// Works something out for each piece.
    pub fn by_piece<T>(&self, each: impl FnMut(Piece) -> T) -> ByPiece<T> {
        self.each_piece().map(each).collect()
    }

    /// The piece that starts on a cell with this symbol.
    pub fn piece_starting_on(&self, symbol: &str) -> Option<Piece> {
        let &[symbol] = symbol.as_bytes() else { return None };
        self.pieces.iter().position(|kind| kind.start == Landmark::Symbol(symbol)).map(Piece)
    }

    /// Whether play starts in the same corner of every board.
    pub fn starts_in_a_corner(&self) -> bool {
        self.pieces.iter().any(|kind| kind.start.symbol().is_none())
    }

    /// Whether a marker's cell has to be visited on the way to the goal, as a lever's has.
    pub fn is_waypoint(&self, symbol: u8) -> bool {
        let own = Landmark::Symbol(symbol);
        self.layout.markers.contains(&symbol)
            && self.layout.hole != Some(symbol)
            && self.pieces.iter().all(|kind| kind.start != own && kind.goal != Some(own))
    }

    /// Its faults that an edit of this kind may mend.
    pub fn faults_mended_by(&self, remedy: Remedy) -> impl Iterator<Item = &'static Fault> + use<> {
        self.faults.all().into_iter().filter(move |fault| fault.remedies.contains(&remedy))
    }
}

/// The judges of all these problems.
pub fn judges_of(problems: Problems) -> impl Iterator<Item = &'static Judge> {
    problems.iter().flat_map(|problem| problem.judges)
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Problem {}

impl Hash for Problem {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl PartialOrd for Problem {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Problem {
    fn cmp(&self, other: &Self) -> Ordering {
        self.id.cmp(other.id)
    }
}
