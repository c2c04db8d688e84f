//! Where a lone marble stops, from every cell and in every direction.

use crate::limits::Meter;
use crate::tilt::{Board, Tile};
use crate::{Cell, Direction, Limit, Size};

/// The cell number of a marble that has dropped. Real cells count from 1, row by row.
pub const SUNK: u32 = 0;
/// The stop of a cell that holds no marble: a wall or a hole.
const NOWHERE: u32 = u32::MAX;

pub struct Slides {
    size: Size,
    stops: Vec<[u32; 4]>,
}

impl Slides {
    pub fn new(board: &Board, meter: &mut Meter) -> Result<Self, Limit> {
        let size = board.size();
        let (tiles, width) = (board.padded_tiles(), size.columns);
        let mut stops = meter.table([NOWHERE; 4], size.area() + 1)?;
        stops[SUNK as usize] = [SUNK; 4];
        // A cell takes the stop of the next cell along, so each pass starts from the far side.
        let mut link = |index: usize, direction: Direction, at_edge: bool| {
            let ahead = index.wrapping_add_signed(direction.offset(width));
            let tile_ahead = if at_edge { Tile::Wall } else { tiles[ahead] };
            let passed_on = stops[if at_edge { 0 } else { ahead + 1 }][direction as usize];
            let stop = [passed_on, index as u32 + 1, SUNK][tile_ahead as usize];
            stops[index + 1][direction as usize] = [stop, NOWHERE, NOWHERE][tiles[index] as usize];
        };
        for row in 0..size.rows {
            for column in 0..width {
                link(row * width + column, Direction::Up, row == 0);
                link(row * width + column, Direction::Left, column == 0);
            }
            meter.spend(width)?;
        }
        for row in (0..size.rows).rev() {
            for column in (0..width).rev() {
                link(row * width + column, Direction::Down, row + 1 == size.rows);
                link(row * width + column, Direction::Right, column + 1 == width);
            }
            meter.spend(width)?;
        }
        Ok(Self { size, stops })
    }

    /// One more than the highest cell number.
    pub fn len(&self) -> usize {
        self.stops.len()
    }

    pub fn number(&self, cell: Cell) -> u32 {
        self.size.index(cell) as u32 + 1
    }

    /// The cells where a marble can be.
    pub fn floor(&self) -> impl Iterator<Item = u32> {
        (1..self.len() as u32).filter(|&cell| self.stops[cell as usize][0] != NOWHERE)
    }

    #[inline]
    pub fn stop(&self, cell: u32, direction: Direction) -> u32 {
        self.stops[cell as usize][direction as usize]
    }

    /// The stops of both tilts along an axis.
    #[inline]
    pub fn stops(&self, cell: u32, axis: usize) -> [u32; 2] {
        self.stops[cell as usize].as_chunks().0[axis % 2]
    }

    /// What one step adds to a cell number.
    #[inline]
    pub fn step(&self, direction: Direction) -> i32 {
        direction.offset(self.size.columns) as i32
    }

    /// Whether a marble can rest here after this tilt, with at most `others` marbles ahead of it.
    #[inline]
    pub fn can_rest(&self, cell: u32, direction: Direction, others: usize) -> bool {
        let stop = self.stop(cell, direction);
        let reach = others as u64 * u64::from(self.step(direction).unsigned_abs());
        stop != SUNK && u64::from(stop.abs_diff(cell)) <= reach
    }

    /// The cells from which a lone marble would roll through this one, nearest first.
    #[inline]
    pub fn behind(&self, cell: u32, direction: Direction) -> impl Iterator<Item = u32> {
        let (stop, step) = (self.stop(cell, direction), self.step(direction));
        (1..).map(move |back| cell.wrapping_add_signed(-step * back)).take_while(move |&behind| {
            self.stops.get(behind as usize).is_some_and(|stops| stops[direction as usize] == stop)
        })
    }
}
