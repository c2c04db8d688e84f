//! The rules of a tilt, written plainly. The searches are tested against them.

use smallvec::SmallVec;

use super::{Board, Tile};
use crate::{Cell, Colour, Direction};

/// One marble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Marble {
    /// Red must drop, and blue must not.
    pub colour: Colour,
    /// Where it rests, or the hole that it dropped into.
    pub cell: Cell,
    /// Whether it has left the board.
    pub dropped: bool,
}

/// Where the marbles are between tilts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) marbles: SmallVec<[Marble; 2]>,
}

impl Position {
    /// Every marble, dropped or not. A marble keeps its place in this list throughout a game.
    pub fn marbles(&self) -> &[Marble] {
        &self.marbles
    }

    /// Whether every red marble has dropped, and no blue one.
    pub fn is_won(&self) -> bool {
        self.marbles.iter().all(|marble| marble.dropped == (marble.colour == Colour::Red))
    }

    /// Whether a blue marble has dropped.
    pub fn is_lost(&self) -> bool {
        self.marbles.iter().any(|marble| marble.dropped && marble.colour == Colour::Blue)
    }

    /// The cells of the marbles of one colour that are still on the board.
    pub(super) fn cells(&self, colour: Colour) -> impl Iterator<Item = Cell> {
        let rolling = move |marble: &&Marble| marble.colour == colour && !marble.dropped;
        self.marbles.iter().filter(rolling).map(|marble| marble.cell)
    }

    /// The red and the blue marble's cells, if the board holds just one of each.
    pub(super) fn lone_pair(&self) -> Option<(Cell, Cell)> {
        if let [one, other] = self.marbles[..] {
            // Only for speed: nearly every board has just two marbles.
            let (red, blue) = if one.colour == Colour::Red { (one, other) } else { (other, one) };
            let is_pair = one.colour != other.colour && !one.dropped && !other.dropped;
            return is_pair.then_some((red.cell, blue.cell));
        }
        let (mut reds, mut blues) = (self.cells(Colour::Red), self.cells(Colour::Blue));
        let pair = (reds.next()?, blues.next()?);
        (reds.next().is_none() && blues.next().is_none()).then_some(pair)
    }
}

impl Board {
    /// Tilts the board once: all marbles roll until none can.
    ///
    /// ```
    /// use tiltcart_core::{Direction, tilt::Board};
    ///
    /// let board: Board = "#####/#BRO#/#####".parse()?;
    /// // Red drops first, but the hole stays open and blue follows it.
    /// assert!(board.tilt(board.start(), Direction::Right).is_lost());
    /// # Ok::<(), tiltcart_core::text::ReadError>(())
    /// ```
    #[must_use]
    pub fn tilt(&self, position: &Position, direction: Direction) -> Position {
        let mut marbles = position.marbles.clone();
        let mut rolling = true;
        while rolling {
            rolling = false;
            for index in 0..marbles.len() {
                if let Some(ahead) = self.room_ahead(marbles[index], &marbles, direction) {
                    marbles[index].cell = ahead;
                    marbles[index].dropped = self.tile(ahead) == Tile::Hole;
                    rolling = true;
                }
            }
        }
        Position { marbles }
    }

    /// The next cell, if this marble can roll into it.
    fn room_ahead(&self, marble: Marble, all: &[Marble], direction: Direction) -> Option<Cell> {
        let ahead = self.size().neighbour(marble.cell, direction)?;
        let blocked = marble.dropped
            || self.tile(ahead) == Tile::Wall
            || all.iter().any(|other| other.cell == ahead && !other.dropped);
        (!blocked).then_some(ahead)
    }
}
