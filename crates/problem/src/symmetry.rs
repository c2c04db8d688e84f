//! The ways to turn or mirror a board, none of which changes its answer.

use tiltcart_core::Size;

use crate::{Point, Problem};

/// A rotation or a reflection. The flips are made first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Symmetry {
    /// Up becomes down, and left becomes right.
    pub const HALF_TURN: Self = Self { flips_rows: true, flips_columns: true, transposes: false };
    /// Rows become columns.
    pub const TRANSPOSE: Self = Self { flips_rows: false, flips_columns: false, transposes: true };

    /// All eight, the identity first, or the two that leave the corners in place if play starts in one.
    pub fn all(problem: &Problem) -> impl Iterator<Item = Self> + use<> {
        (0..8).step_by(if problem.starts_in_a_corner() { 4 } else { 1 }).map(|bits| {
            let [flips_rows, flips_columns, transposes] = [1, 2, 4].map(|bit| bits & bit != 0);
            Self { flips_rows, flips_columns, transposes }
        })
    }

    /// Where it takes a point of a board of this size.
    pub fn point(self, Point { row, column }: Point, size: Size) -> Point {
        let row = if self.flips_rows { size.rows as i64 - 1 - row } else { row };
        let column = if self.flips_columns { size.columns as i64 - 1 - column } else { column };
        if self.transposes { Point { row: column, column: row } } else { Point { row, column } }
    }

    /// What it makes of a size.
    pub fn size(self, size: Size) -> Size {
        if self.transposes { Size::new(size.columns, size.rows) } else { size }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_goes_round_with_its_board() {
        let (size, at) = (Size::new(3, 5), Point { row: 1, column: 3 });
        assert_eq!(Symmetry::HALF_TURN.point(at, size), Point { row: 1, column: 1 });
        assert_eq!(Symmetry::TRANSPOSE.point(at, size), Point { row: 3, column: 1 });
    }
}
