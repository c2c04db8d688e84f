//! What a move does, and why one may be illegal.

use std::any::Any;
use std::collections::BTreeSet;

use smallvec::SmallVec;
use tiltcart_core::{Limits, Outcome};

use crate::{Board, ByPiece, Move, Piece, Places, Plan, Point, State, Tile, cheapest_play};

/// A problem's rules. Only [`Self::advance`] has no default.
pub trait Rules: Any + Sync {
    /// The position before any move.
    fn start(&self, board: &Board) -> Position {
        Position::at(board.starts().map(|start| start.1))
    }

    /// Makes a move. A slide that moves no piece is no error.
    ///
    /// # Errors
    /// If the rules forbid it. The position is then unchanged.
    fn advance(&self, board: &Board, position: &mut Position, played: Move) -> Result<(), Breach>;

    /// Whether the game is over. Usually it is won when each piece is on its goal.
    fn status(&self, board: &Board, position: &Position) -> Status {
        let is_home = |piece: Piece| board.goal(piece) == Some(position.cells[piece.0]);
        if board.problem().each_piece().all(is_home) { Status::Won } else { Status::Open }
    }

    /// What the answer is before any move. It is 1 where cells are counted, and not moves.
    fn first_cost(&self) -> usize {
        0
    }

    /// A position without the facts that a search can ignore, such as which wall was broken.
    fn key(&self, position: &Position) -> Position {
        position.clone()
    }

    /// What a move from this position adds to the answer.
    fn cost(&self, _position: &Position, _played: Move) -> usize {
        1
    }

    /// For pieces that step, every rule that is broken by taking some of them to these cells. A
    /// program is often seen with one piece's next cell worked out, and not yet the other's.
    fn breaches(&self, board: &Board, _: &Position, to: ByPiece<Option<Point>>) -> Vec<Breach> {
        to.pieces().filter_map(|piece| Breach::of_entering(board, piece, to[piece]?)).collect()
    }

    /// A cheapest way to win from a state that is not over. The usual search takes no notice of
    /// the limits, so a problem whose boards can make it long needs one of its own.
    fn shortest(&self, state: &State, _: &Limits) -> Outcome<Plan> {
        cheapest_play(state).map_or(Outcome::Unsolvable, Outcome::Solved)
    }

    /// Why a board that a judge could set cannot be won.
    fn why_no_win(&self, _: &Board) -> NoWin {
        NoWin::plain("no-win")
    }
}

/// Where a game stands between two moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Each piece's cell, in the order of [`Board::starts`].
    pub cells: SmallVec<[Point; 2]>,
    /// What else the play so far has made true, such as a cell on a track, a lever that is pulled
    /// or the way that a piece is heading. Each problem numbers its own.
    pub facts: BTreeSet<usize>,
}

impl Position {
    /// With the pieces in these cells, and no facts.
    pub fn at(cells: impl IntoIterator<Item = Point>) -> Self {
        Self { cells: cells.into_iter().collect(), facts: BTreeSet::new() }
    }

    /// For a walk, all that its rules remember of the play so far, which is its first fact.
    pub fn phase(&self) -> usize {
        self.facts.first().copied().unwrap_or_default()
    }

    /// The cells, on a board that a judge could set.
    pub fn places(&self) -> Places {
        self.cells.iter().copied().collect()
    }
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It does.
    Open,
    /// It is won.
    Won,
    /// It is lost, for this [`Rule::Loses`].
    Lost(Breach),
}

/// One place where a move goes against a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    /// The rule.
    pub rule: Rule,
    /// The piece that breaks it, unless it takes two.
    pub piece: Option<Piece>,
    /// The cells to mark on a picture of it.
    pub cells: Places,
}

/// A way for a move on a grid to be wrong. A problem forbids those that its rules give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// It loses the game, by the problem's own rule with this id.
    Loses(&'static str),
    /// It comes after the win.
    AlreadyWon,
    /// A piece stays that has to move.
    Waits,
    /// A piece moves that has to stay.
    LeavesGoal,
    /// A piece steps more than one cell.
    Jumps,
    /// A piece goes off the board.
    LeavesBoard,
    /// A piece goes into a wall.
    HitsWall,
    /// A piece goes back to a cell of its track.
    Revisits,
    /// Two pieces end in one cell.
    SharedCell,
    /// Two pieces change places.
    Swap,
    /// One piece slides past another.
    Passing,
    /// A piece ends off the line that it slides along.
    LeavesLine,
    /// A piece stops while it could slide on.
    StopsShort,
    /// A piece slides past where it must stop.
    GoesTooFar,
}

impl Rule {
    /// Its name in JSON and in the catalogue of messages.
    pub fn id(self) -> &'static str {
        match self {
            Self::Loses(id) => id,
            Self::AlreadyWon => "already-won",
            Self::Waits => "waits",
            Self::LeavesGoal => "leaves-goal",
            Self::Jumps => "jumps",
            Self::LeavesBoard => "leaves-maze",
            Self::HitsWall => "hits-wall",
            Self::Revisits => "revisits",
            Self::SharedCell => "shared-cell",
            Self::Swap => "swap",
            Self::Passing => "passing",
            Self::LeavesLine => "leaves-line",
            Self::StopsShort => "stops-short",
            Self::GoesTooFar => "goes-too-far",
        }
    }

    /// Whether the move itself can be made, and loses.
    pub fn is_loss(self) -> bool {
        matches!(self, Self::Loses(_))
    }

    /// Whether a step has the wrong length, so that no test of the cell it leads to would help.
    pub fn is_wrong_length(self) -> bool {
        matches!(self, Self::Jumps | Self::Waits | Self::LeavesGoal)
    }
}

impl Breach {
    /// One piece breaks a rule at this cell.
    pub fn by(piece: Piece, rule: Rule, at: Point) -> Self {
        Self { rule, piece: Some(piece), cells: [at].into_iter().collect() }
    }

    /// Two pieces break a rule together, at these cells.
    pub fn between(rule: Rule, cells: impl IntoIterator<Item = Point>) -> Self {
        Self { rule, piece: None, cells: cells.into_iter().collect() }
    }

    /// What is wrong with stepping to a point, if it is a wall or off the board.
    pub fn of_entering(board: &Board, piece: Piece, to: Point) -> Option<Self> {
        let rule = if to.cell(board.size()).is_some() { Rule::HitsWall } else { Rule::LeavesBoard };
        (board.tile(to) == Tile::Wall).then(|| Self::by(piece, rule, to))
    }
}

/// Why a board cannot be won.
pub struct NoWin {
    /// The id of the message that says so.
    pub id: &'static str,
    /// The piece that it speaks of.
    pub piece: Option<Piece>,
    /// A play that shows it, by breaking a rule.
    pub plan: Option<Plan>,
}

impl NoWin {
    /// A reason that needs no piece and no play.
    pub fn plain(id: &'static str) -> Self {
        Self { id, piece: None, plan: None }
    }
}
