//! Walls and holes within 8×8 cells, as bitboards, for the generator and the census.

use crate::Size;

pub const SIDE: usize = 8;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

/// The cells of a size, set in the top left corner.
pub fn rectangle(size: Size) -> u64 {
    (0..size.rows).map(|row| ((1 << size.columns) - 1) << (row * SIDE)).sum()
}

/// The neighbours of these cells.
pub fn around(cells: u64) -> u64 {
    cells << SIDE | cells >> SIDE | (cells << 1) & !FIRST_COLUMN | (cells >> 1) & !LAST_COLUMN
}

/// Walls and holes without marbles. The cell in row `r` and column `c` is bit `8 * r + c`.
#[derive(Clone, Copy)]
pub struct Layout {
    pub holes: u64,
    /// For each direction, the cells where a lone marble stops rolling, holes included.
    pub stops: [u64; 4],
}

impl Layout {
    /// `open` has the cells that are no wall.
    pub fn new(open: u64, holes: u64) -> Self {
        let can_roll =
            [open << 8, open >> 8, (open << 1) & !FIRST_COLUMN, (open >> 1) & !LAST_COLUMN];
        Self { holes, stops: can_roll.map(|rolls| open & !rolls | holes) }
    }

    #[inline]
    pub fn is_hole(&self, cell: u32) -> bool {
        self.holes >> (cell % 64) & 1 != 0
    }

    /// Where a lone marble stops after up and after down (axis 0), or left and right (axis 1).
    #[inline]
    pub fn slide_both_ways(&self, cell: u32, axis: usize) -> [u32; 2] {
        let (line, cell) = ([FIRST_COLUMN, u64::MAX][axis % 2], cell % 64);
        // The spare bit changes nothing for a cell on the floor, and saves a test for zero.
        let behind = (self.stops[axis % 2 * 2] << (63 - cell)) & (line << 7) | 1;
        let ahead = (self.stops[axis % 2 * 2 + 1] >> cell) & line | 1 << 63;
        [cell.wrapping_sub(behind.leading_zeros()), cell + ahead.trailing_zeros()]
    }

    /// Where red and blue stop after each tilt along an axis. Both may be in one hole.
    #[inline]
    pub fn tilt_both_ways(&self, red: u32, blue: u32, axis: usize) -> [(u32, u32); 2] {
        let (reds, blues) = (self.slide_both_ways(red, axis), self.slide_both_ways(blue, axis));
        let step = [SIDE as u32, 1][axis % 2];
        let backs = [0, 1]
            .map(|way| step * u32::from((reds[way] == blues[way]) & !self.is_hole(reds[way])));
        // All ones if red is the nearer to the top left, and so in front when tilted that way.
        let red_first = u32::from(red < blue).wrapping_neg();
        [
            (reds[0] + (backs[0] & !red_first), blues[0] + (backs[0] & red_first)),
            (reds[1] - (backs[1] & red_first), blues[1] - (backs[1] & !red_first)),
        ]
    }
}
