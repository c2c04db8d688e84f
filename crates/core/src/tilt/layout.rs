//! Walls and holes within 8×8 cells, as bitboards, for the generator and the census.

use super::bitboard::{Bitboard, SIDE};

/// Walls and holes without marbles.
#[derive(Clone, Copy)]
pub struct Layout {
    pub holes: Bitboard,
    /// For each direction, the cells where a lone marble stops rolling, holes included.
    pub stops: [Bitboard; 4],
}

impl Layout {
    /// `open` has the cells that are no wall.
    pub fn new(open: Bitboard, holes: Bitboard) -> Self {
        Self { holes, stops: open.approaches().map(|can_roll| open & !can_roll | holes) }
    }

    #[inline]
    pub fn is_hole(&self, cell: u32) -> bool {
        self.holes.has(cell)
    }

    /// Where a lone marble stops after up and after down (axis 0), or left and right (axis 1).
    #[inline]
    pub fn slide_both_ways(&self, cell: u32, axis: usize) -> [u32; 2] {
        let (line, cell) = ([Bitboard::FIRST_COLUMN.0, u64::MAX][axis % 2], cell % 64);
        // The spare bit changes nothing for a cell on the floor, and saves a test for zero.
        let behind = (self.stops[axis % 2 * 2].0 << (63 - cell)) & (line << 7) | 1;
        let ahead = (self.stops[axis % 2 * 2 + 1].0 >> cell) & line | 1 << 63;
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
