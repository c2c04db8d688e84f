//! What kind of board is wanted.

use thiserror::Error;

use crate::tilt::{Board, bitboard};
use crate::{Kind, Size};

/// The answer that a board must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// Any number of moves.
    Solvable,
    /// Exactly this many moves at the fewest.
    Moves(usize),
    /// No plan.
    Unsolvable,
}

/// Why an order cannot be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum OrderError {
    /// The size is past [`Order::MAX_CELLS`], or past what any board may be.
    #[error("the size is too large")]
    TooLarge,
    /// The pieces do not fit in the size.
    #[error("the pieces do not fit")]
    NoRoom,
    /// There is no red marble, or there are more than [`Board::MAX_MARBLES`] in all.
    #[error("no board has these marbles")]
    Marbles,
    /// No such board can have that answer.
    #[error("no such board has that answer")]
    Impossible,
}

/// A description of boards to make. A seed gives the same boards on every platform and with any
/// number of threads.
///
/// ```
/// use std::time::Duration;
/// use tiltcart_core::generate::{Order, Target};
/// use tiltcart_core::{Kind, Limits, Outcome, Size};
///
/// let mut boards = Order::new(Kind::Tilt, Size::new(8, 8)).seed(7).boards(Target::Moves(11))?;
/// let board = boards.next_within(Duration::from_secs(60))?;
/// assert_eq!(board.fewest_moves(&Limits::new()), Outcome::Solved(11));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Order {
    pub(super) kind: Kind,
    pub(super) size: Size,
    pub(super) seed: u64,
    pub(super) is_unique: bool,
    pub(super) has_rim: bool,
    reds: usize,
    blues: usize,
}

impl Order {
    /// The most cells that an ordered board may have, which is 1024×1024.
    pub const MAX_CELLS: usize = 1 << 20;

    /// Boards with one of each piece, and for tilt a rim, which the size includes. The seed is 0.
    pub fn new(kind: Kind, size: Size) -> Self {
        Self {
            kind,
            size,
            seed: 0,
            is_unique: false,
            has_rim: kind == Kind::Tilt,
            reds: 1,
            blues: 1,
        }
    }

    /// Chooses other boards.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Asks for boards with exactly one shortest plan.
    pub fn unique(self) -> Self {
        Self { is_unique: true, ..self }
    }

    /// Sets the marbles of a tilt board. A maze ignores it.
    pub fn marbles(self, reds: usize, blues: usize) -> Self {
        Self { reds, blues, ..self }
    }

    /// Lets a tilt board use its outermost cells.
    pub fn no_rim(self) -> Self {
        Self { has_rim: false, ..self }
    }

    /// The cells that are free to vary.
    pub(super) fn interior(&self) -> Size {
        let rim = 2 * usize::from(self.has_rim);
        Size::new(self.size.rows.saturating_sub(rim), self.size.columns.saturating_sub(rim))
    }

    pub(super) fn pieces(&self) -> Vec<u8> {
        match self.kind {
            Kind::Tilt => [vec![b'O'], vec![b'R'; self.reds], vec![b'B'; self.blues]].concat(),
            Kind::Carts => b"1234".to_vec(),
        }
    }

    /// Whether the pieces are those that the judges use.
    pub(super) fn has_judges_pieces(&self) -> bool {
        self.kind == Kind::Carts || (self.reds, self.blues) == (1, 1)
    }

    pub(super) fn fits_bitboards(&self) -> bool {
        let Size { rows, columns } = self.interior();
        self.kind == Kind::Tilt && self.has_judges_pieces() && rows.max(columns) <= bitboard::SIDE
    }

    pub(super) fn validate(&self, target: Target) -> Result<(), OrderError> {
        if self.size.validate().is_err() || self.size.area() > Self::MAX_CELLS {
            return Err(OrderError::TooLarge);
        }
        if self.kind == Kind::Tilt
            && (self.reds == 0 || self.reds.saturating_add(self.blues) > Board::MAX_MARBLES)
        {
            return Err(OrderError::Marbles);
        }
        let (cells, pieces) = (self.interior().area(), self.pieces().len());
        if cells < pieces {
            return Err(OrderError::NoRoom);
        }
        // A shortest plan repeats no position, and a cart repeats no cell.
        let most = if self.kind == Kind::Tilt {
            cells.saturating_pow(pieces as u32 - 1)
        } else {
            cells - 1
        };
        match target {
            Target::Moves(moves) if moves == 0 || moves > most => Err(OrderError::Impossible),
            Target::Unsolvable if self.is_unique => Err(OrderError::Impossible),
            _ => Ok(()),
        }
    }
}
