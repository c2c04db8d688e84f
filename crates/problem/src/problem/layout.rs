//! The boards that a problem's judges set.

use std::ops::RangeInclusive;

use tiltcart_core::Size;

/// The symbols and the sizes of a problem's boards.
pub struct Layout {
    /// The symbol of an empty cell.
    pub floor: u8,
    /// The symbol of a wall. Off the board is wall too.
    pub wall: u8,
    /// The symbol of a cell where a piece drops out of play, if there is one.
    pub hole: Option<u8>,
    /// The symbols that a board has exactly one of each.
    pub markers: &'static [u8],
    /// How many rows and columns of wall there are on each side.
    pub rim: usize,
    /// How many rows, and how many columns, a board may have.
    pub sides: RangeInclusive<usize>,
    /// The fewest cells that it may have.
    pub min_cells: usize,
    /// Whether it has as many rows as columns.
    pub is_square: bool,
    /// Whether the judges promise that it can be won.
    pub is_always_won: bool,
}

impl Layout {
    /// Boards of floor and walls, in any shape.
    pub const fn plain(floor: u8, wall: u8, sides: RangeInclusive<usize>) -> Self {
        Self {
            floor,
            wall,
            hole: None,
            markers: b"",
            rim: 0,
            sides,
            min_cells: 1,
            is_square: false,
            is_always_won: false,
        }
    }

    /// The largest board.
    pub const fn max_size(&self) -> Size {
        Size::new(*self.sides.end(), *self.sides.end())
    }

    /// Whether a board may have this size.
    pub fn allows(&self, size: Size) -> bool {
        self.sides.contains(&size.rows)
            && self.sides.contains(&size.columns)
            && size.area() >= self.min_cells
            && (!self.is_square || size.rows == size.columns)
    }

    /// Every symbol: the wall, the floor, and then the markers.
    pub fn symbols(&self) -> Vec<u8> {
        [&[self.wall, self.floor], self.markers].concat()
    }

    /// Whether a row and a column lie inside the rim.
    pub fn is_inside(&self, size: Size, row: usize, column: usize) -> bool {
        let is_within = |at: usize, length: usize| at >= self.rim && at + self.rim < length;
        is_within(row, size.rows) && is_within(column, size.columns)
    }
}
