//! Sets of cells within 8×8.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::Size;

pub const SIDE: usize = 8;

/// A set of cells. The cell in row `r` and column `c` has the number, and the bit, `8 * r + c`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Bitboard(pub u64);

impl Bitboard {
    pub const EMPTY: Self = Self(0);
    pub const FIRST_COLUMN: Self = Self(0x0101_0101_0101_0101);
    const LAST_COLUMN: Self = Self(Self::FIRST_COLUMN.0 << 7);

    /// The set of one cell.
    #[inline]
    pub fn of(cell: u32) -> Self {
        Self(1 << cell)
    }

    /// The cells of a size, set in the top left corner.
    pub fn rectangle(size: Size) -> Self {
        Self((0..size.rows).map(|row| ((1 << size.columns) - 1) << (row * SIDE)).sum())
    }

    /// The cells with a lower number than this one.
    #[inline]
    pub fn before(cell: u32) -> Self {
        Self(!(u64::MAX << cell))
    }

    #[inline]
    pub fn has(self, cell: u32) -> bool {
        self.0 >> (cell % 64) & 1 != 0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Each cell, lowest first.
    #[inline]
    pub fn cells(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let cell = (self.0 != 0).then(|| self.0.trailing_zeros());
            self.0 &= self.0.wrapping_sub(1);
            cell
        })
    }

    /// The cells from which a step up, down, left or right leads into this set.
    #[inline]
    pub fn approaches(self) -> [Self; 4] {
        let (left, right) = (Self(self.0 << 1), Self(self.0 >> 1));
        [
            Self(self.0 << SIDE),
            Self(self.0 >> SIDE),
            left & !Self::FIRST_COLUMN,
            right & !Self::LAST_COLUMN,
        ]
    }

    #[inline]
    pub fn neighbours(self) -> Self {
        self.approaches().into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

impl FromIterator<u32> for Bitboard {
    fn from_iter<I: IntoIterator<Item = u32>>(cells: I) -> Self {
        cells.into_iter().map(Self::of).fold(Self::EMPTY, BitOr::bitor)
    }
}

impl Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

macro_rules! set_operators {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Bitboard {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}
set_operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);
