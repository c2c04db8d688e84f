//! The rules of a turn, written plainly. The searches are tested against them.

use thiserror::Error;

use super::Maze;
use crate::{Cell, Direction};

/// Where the carts are between turns, and where they have been.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) tracks: Vec<Vec<Cell>>,
}

impl Position {
    /// For each cart, the cells that it has visited, from its start to where it stands.
    pub fn tracks(&self) -> impl ExactSizeIterator<Item = &[Cell]> {
        self.tracks.iter().map(Vec::as_slice)
    }

    /// The cell where each cart stands.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.tracks.iter().map(|track| track[track.len() - 1])
    }

    /// Moves each cart to its cell. A cart that stays adds nothing to its track.
    pub(super) fn advance(&mut self, cells: &[Cell]) {
        for (track, cell) in self.tracks.iter_mut().zip(cells) {
            if track.last() != Some(cell) {
                track.push(*cell);
            }
        }
    }
}

/// A rule that a turn breaks. A number names a cart by its place in [`Maze::carts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Violation {
    /// This cart has not arrived, and does not move.
    #[error("cart {0} may not wait")]
    Waits(usize),
    /// This cart has arrived, and moves again.
    #[error("cart {0} may not leave its goal")]
    LeavesGoal(usize),
    /// This cart moves off the maze.
    #[error("cart {0} leaves the maze")]
    LeavesMaze(usize),
    /// This cart moves into the wall in this cell.
    #[error("cart {0} hits the wall at {1:?}")]
    HitsWall(usize, Cell),
    /// This cart moves into this cell of its own track.
    #[error("cart {0} has already visited {1:?}")]
    Revisits(usize, Cell),
    /// Two carts end the turn in this cell.
    #[error("two carts share {0:?}")]
    SharedCell(Cell),
    /// The carts in these cells exchange places.
    #[error("the carts at {0:?} and {1:?} swap places")]
    Swap(Cell, Cell),
    /// There is a move for this cart, which the maze does not have.
    #[error("there is no cart {0}")]
    NoSuchCart(usize),
}

impl Maze {
    /// The carts before the first turn.
    pub fn start(&self) -> Position {
        Position { tracks: self.carts().iter().map(|cart| vec![cart.start]).collect() }
    }

    /// Whether every cart is on its goal.
    pub fn is_won(&self, position: &Position) -> bool {
        position.cells().eq(self.carts().iter().map(|cart| cart.goal))
    }

    /// Plays one turn. `moves` has a direction for each cart, or `None` for one that has arrived.
    ///
    /// ```
    /// use tiltcart_core::Direction::{Left, Right};
    /// use tiltcart_core::carts::{Maze, Violation};
    ///
    /// let maze: Maze = "[[1,2,3,4]]".parse()?;
    /// // Red may follow blue, but they may not pass through each other.
    /// assert!(maze.turn(&maze.start(), &[Some(Right), Some(Right)]).is_ok());
    /// let swap = maze.turn(&maze.start(), &[Some(Right), Some(Left)]);
    /// assert!(matches!(swap, Err(Violation::Swap(..))));
    /// # Ok::<(), tiltcart_core::text::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// The first rule that the turn breaks.
    pub fn turn(
        &self,
        position: &Position,
        moves: &[Option<Direction>],
    ) -> Result<Position, Violation> {
        let cells =
            self.destinations(position, moves, |cart, cell| position.tracks[cart].contains(&cell))?;
        let mut next = position.clone();
        next.advance(&cells);
        Ok(next)
    }

    /// Where a turn takes each cart. `visited` says whether a cell is on a cart's track.
    pub(super) fn destinations(
        &self,
        position: &Position,
        moves: &[Option<Direction>],
        visited: impl Fn(usize, Cell) -> bool,
    ) -> Result<Vec<Cell>, Violation> {
        let from: Vec<Cell> = position.cells().collect();
        if let Some(extra) = (from.len()..moves.len()).find(|&cart| moves[cart].is_some()) {
            return Err(Violation::NoSuchCart(extra));
        }
        let mut to = Vec::new();
        for (cart, &here) in from.iter().enumerate() {
            let arrived = here == self.carts[cart].goal;
            to.push(match moves.get(cart).copied().flatten() {
                None if arrived => here,
                None => return Err(Violation::Waits(cart)),
                Some(_) if arrived => return Err(Violation::LeavesGoal(cart)),
                Some(direction) => match self.size().neighbour(here, direction) {
                    None => return Err(Violation::LeavesMaze(cart)),
                    Some(cell) if self.is_wall(cell) => {
                        return Err(Violation::HitsWall(cart, cell));
                    }
                    Some(cell) if visited(cart, cell) => {
                        return Err(Violation::Revisits(cart, cell));
                    }
                    Some(cell) => cell,
                },
            });
        }
        for second in 0..to.len() {
            for first in 0..second {
                if to[first] == to[second] {
                    return Err(Violation::SharedCell(to[first]));
                }
                if to[first] == from[second] && to[second] == from[first] {
                    return Err(Violation::Swap(from[first], from[second]));
                }
            }
        }
        Ok(to)
    }
}
