//! Both puzzles' rules, in terms of where a traced program has red and blue.

mod carts;
mod tilt;

use foldhash::HashSet;
use itertools::Itertools;
use tiltcart_core::{Cell, Colour, Direction, Limits, Puzzle, Size};

pub use self::carts::{broken_turn, broken_turns, is_parked};
pub use self::tilt::{broken_tilt, evident_tilt, is_floor, resembles_tilt};

/// One of the two marbles or carts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Piece {
    /// The red one.
    Red,
    /// The blue one.
    Blue,
}

impl Piece {
    /// Red, then blue.
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub(crate) fn other(self) -> Self {
        if self == Self::Red { Self::Blue } else { Self::Red }
    }
}

/// One thing for each piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByPiece<T> {
    /// Red's.
    pub red: T,
    /// Blue's.
    pub blue: T,
}

impl<T> ByPiece<T> {
    /// Works one out for each piece.
    pub fn new(mut each: impl FnMut(Piece) -> T) -> Self {
        Self { red: each(Piece::Red), blue: each(Piece::Blue) }
    }
}

impl<T> ByPiece<Option<T>> {
    /// Both values, if there are both.
    pub fn both(self) -> Option<ByPiece<T>> {
        Some(ByPiece { red: self.red?, blue: self.blue? })
    }
}

impl<T> std::ops::Index<Piece> for ByPiece<T> {
    type Output = T;

    fn index(&self, piece: Piece) -> &T {
        if piece == Piece::Red { &self.red } else { &self.blue }
    }
}

impl<T> std::ops::IndexMut<Piece> for ByPiece<T> {
    fn index_mut(&mut self, piece: Piece) -> &mut T {
        if piece == Piece::Red { &mut self.red } else { &mut self.blue }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Row, Self::Column];
}

/// A cell as a program has it. A wrong program's may be off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Its row, from 0.
    pub row: i64,
    /// Its column, from 0.
    pub column: i64,
}

/// Where red and blue are.
pub type Places = ByPiece<Point>;

impl Point {
    /// Stands for a marble that a program has taken off its grid.
    pub(crate) const NOWHERE: Self = Self { row: -1, column: -1 };

    pub(crate) fn of(cell: Cell) -> Self {
        Self { row: cell.row as i64, column: cell.column as i64 }
    }

    /// Its cell, if a board of this size has it.
    pub fn cell(self, size: Size) -> Option<Cell> {
        let cell = Cell::new(self.row.try_into().ok()?, self.column.try_into().ok()?);
        (cell.row < size.rows && cell.column < size.columns).then_some(cell)
    }

    pub(crate) fn on(self, axis: Axis) -> i64 {
        if axis == Axis::Row { self.row } else { self.column }
    }

    pub(crate) fn stepped(self, direction: Direction) -> Self {
        let Self { row, column } = self;
        match direction {
            Direction::Up => Self { row: row - 1, column },
            Direction::Down => Self { row: row + 1, column },
            Direction::Left => Self { row, column: column - 1 },
            Direction::Right => Self { row, column: column + 1 },
        }
    }

    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.stepped(direction) == other)
    }

    pub(crate) fn distance(self, other: Self) -> i64 {
        (self.row - other.row).abs() + (self.column - other.column).abs()
    }
}

/// A tilt, or a turn in which a cart that has arrived has no direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A tilt this way.
    Tilt(Direction),
    /// Each cart's step.
    Turn(ByPiece<Option<Direction>>),
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BrokenRule {
    /// A turn of the carts breaks this rule.
    Turn(tiltcart_core::carts::Violation),
    /// This cart moves more than one cell.
    Jumps(Piece),
    /// The marbles share a cell.
    Overlap,
    /// One marble has passed the other.
    Passing,
    /// Blue has dropped, and play goes on.
    BlueDropped,
    /// This marble is not on the line that it rolls along.
    LeavesLine(Piece),
    /// This marble stops while it could roll on.
    StopsShort(Piece),
    /// This marble rolls past where it must stop.
    RollsTooFar(Piece),
}

impl BrokenRule {
    /// The one piece that breaks it, unless it takes both.
    pub fn piece(self) -> Option<Piece> {
        use tiltcart_core::carts::Violation::{HitsWall, LeavesGoal, LeavesMaze, Revisits, Waits};
        match self {
            Self::Turn(
                Waits(cart)
                | LeavesGoal(cart)
                | LeavesMaze(cart)
                | HitsWall(cart, _)
                | Revisits(cart, _),
            ) => Piece::BOTH.get(cart).copied(),
            Self::Jumps(piece)
            | Self::LeavesLine(piece)
            | Self::StopsShort(piece)
            | Self::RollsTooFar(piece) => Some(piece),
            _ => None,
        }
    }

    /// Whether a cart should not have made a step of this length at all, so no test of its cell would help.
    pub(crate) fn is_wrong_step(self) -> bool {
        use tiltcart_core::carts::Violation::{LeavesGoal, Waits};
        matches!(self, Self::Jumps(_) | Self::Turn(Waits(_) | LeavesGoal(_)))
    }
}

/// A position that legal play can reach.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum State<'a> {
    Tilt(&'a tiltcart_core::tilt::Board, tiltcart_core::tilt::Position),
    Carts(&'a tiltcart_core::carts::Maze, tiltcart_core::carts::Position),
}

impl<'a> State<'a> {
    pub fn start(puzzle: &'a Puzzle) -> Self {
        match puzzle {
            Puzzle::Tilt(board) => Self::Tilt(board, board.start().clone()),
            Puzzle::Carts(maze) => Self::Carts(maze, maze.start()),
        }
    }

    pub fn places(&self) -> Places {
        let mut places = Places::default();
        match self {
            Self::Tilt(_, position) => {
                for marble in position.marbles() {
                    let piece =
                        if marble.colour == Colour::Blue { Piece::Blue } else { Piece::Red };
                    places[piece] = Point::of(marble.cell);
                }
            }
            Self::Carts(_, position) => {
                for (piece, cell) in Piece::BOTH.into_iter().zip(position.cells()) {
                    places[piece] = Point::of(cell);
                }
            }
        }
        places
    }

    /// Whether a program has the pieces as they are here. It may keep a marble that has dropped
    /// anywhere but on the floor.
    pub fn is_at(&self, places: Places) -> bool {
        let own = self.places();
        Piece::BOTH.into_iter().all(|piece| match self {
            _ if own[piece] == places[piece] => true,
            Self::Tilt(board, _) => !is_floor(board, own[piece]) && !is_floor(board, places[piece]),
            Self::Carts(..) => false,
        })
    }

    pub fn is_won(&self) -> bool {
        match self {
            Self::Tilt(_, position) => position.is_won(),
            Self::Carts(maze, position) => maze.is_won(position),
        }
    }

    pub fn is_lost(&self) -> bool {
        matches!(self, Self::Tilt(_, position) if position.is_lost())
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.is_lost()
    }

    pub fn after(&self, played: Move) -> Option<Self> {
        match (self, played) {
            _ if self.is_over() => None,
            (Self::Tilt(board, position), Move::Tilt(way)) => {
                Some(Self::Tilt(board, board.tilt(position, way)))
            }
            (Self::Carts(maze, position), Move::Turn(ways)) => {
                Some(Self::Carts(maze, maze.turn(position, &[ways.red, ways.blue]).ok()?))
            }
            _ => None,
        }
    }

    /// Every move that can be made and what it leads to, tilts that drop blue included.
    pub fn moves(&self) -> Vec<(Move, Self)> {
        let steps = || Direction::ALL.into_iter().map(Some).chain([None]);
        let all = match self {
            Self::Tilt(..) => Direction::ALL.map(Move::Tilt).to_vec(),
            Self::Carts(..) => steps()
                .cartesian_product(steps())
                .map(|(red, blue)| Move::Turn(ByPiece { red, blue }))
                .collect(),
        };
        all.into_iter().filter_map(|played| Some((played, self.after(played)?))).collect()
    }

    /// The legal moves that lead to where a program has the pieces.
    pub fn moves_to(&self, places: Places) -> Vec<(Move, Self)> {
        let own = self.places();
        let tried = match self {
            Self::Tilt(..) => Direction::ALL.map(Move::Tilt).to_vec(),
            Self::Carts(..) => {
                vec![Move::Turn(ByPiece::new(|piece| own[piece].direction_to(places[piece])))]
            }
        };
        let results = tried.into_iter().filter_map(|played| Some((played, self.after(played)?)));
        results.filter(|(_, state)| state.is_at(places)).collect()
    }

    /// The fewest moves that win from here.
    pub fn fewest(&self) -> Option<usize> {
        match self {
            Self::Tilt(board, position) => {
                board.solve_from(position, &Limits::new()).solved().map(|plan| plan.moves())
            }
            Self::Carts(maze, position) => {
                maze.solve_from(position, &Limits::new()).solved().map(|plan| plan.moves())
            }
        }
    }

    /// This and the states that follow from it, nearest first, up to about `most`.
    pub fn reachable(self, most: usize) -> Vec<Self> {
        let (mut seen, mut found, mut next) = (HashSet::from_iter([self.clone()]), vec![self], 0);
        while next < found.len() && found.len() < most {
            let after = found[next].moves().into_iter().map(|(_, state)| state);
            found.extend(after.filter(|state| seen.insert(state.clone())));
            next += 1;
        }
        found
    }
}

/// Whether one move could lead from some places to others, whatever was played before.
pub fn could_follow(puzzle: &Puzzle, from: Places, to: Places) -> bool {
    match puzzle {
        Puzzle::Tilt(board) => tilt::could_follow(board, from, to),
        Puzzle::Carts(maze) => carts::could_follow(maze, from, to),
    }
}
