//! A lower bound from one red marble alone.
//!
//! Other marbles can help red only by stopping it early, by one cell each. So the bound lets a lone
//! marble stop short wherever helpers could be waiting. They have been tilted too, so each rests
//! against a wall, or against marbles that are then of no use to red:
//!
//! ```text
//! #R.a.b#   After a tilt down, one marble can wait at a, but it takes two to have one at b.
//! ##.#..#   With one other marble on the board, a tilt right stops R at most one cell short.
//! #######   With three, it can be two.
//! ```

use std::array;

use super::UNREACHABLE;
use super::cells::{Cell, Cells};
use super::columns::{BATCH, Column};
use super::lanes::DROPPED;
use crate::Limit;
use crate::limits::Meter;

const UNREACHED: u16 = u16::MAX;

/// The tilts to drop a marble, by the axis of the last tilt, the cell, and that tilt's way. Longer
/// distances are stored as the largest that fits, which is still a lower bound.
pub struct Single([Vec<[u16; 2]>; 2]);

impl Single {
    /// Searches backward from the holes, for a marble among so many `others`.
    pub fn new(cells: &Cells, others: usize, meter: &mut Meter) -> Result<Self, Limit> {
        let count = cells.0[0].len();
        let mut table = || meter.table([UNREACHED; 2], count);
        let tilts = Self([table()?, table()?]);
        let mut search = Search { cells, others, tilts, queue: meter.buffer(4 * count)? };
        // By lane, axis and way, the fewest helpers with which a tilt has been undone. One that
        // needs more can come from no new cell.
        let lanes = cells.0.iter().flatten().fold(DROPPED, |most, cell| most.max(cell.lane));
        let mut fewest = meter.table([[u8::MAX; 2]; 2], lanes as usize + 1)?;
        for axis in 0..2 {
            search.tilts.0[axis][0] = [0; 2];
            for (_, lane) in cells.lanes(axis).filter(|(_, lane)| lane[0].lane == DROPPED) {
                search.undo(axis, lane.iter(), 0, 1);
            }
        }
        let mut head = 0;
        while let Some((axis, number, way)) = search.queue.get(head).copied().map(Rest::parts) {
            let cell = cells.0[axis][number];
            let (helpers, fewest) =
                (cell.room[way] as u8, &mut fewest[cell.lane as usize][axis][way]);
            if cell.lane != DROPPED && helpers < *fewest {
                *fewest = helpers;
                let lane = &cells.0[axis][cell.whole_lane(number)];
                let tilts = (search.tilts.0[axis][number][way] + 1).min(UNREACHED - 1);
                if way == 0 {
                    search.undo(axis, lane.iter(), helpers.into(), tilts);
                } else {
                    search.undo(axis, lane.iter().rev(), helpers.into(), tilts);
                }
                meter.spend(lane.len() / 4)?;
            }
            head += 1;
            meter.spend(1)?;
        }
        meter.free(search.queue);
        meter.free(fewest);
        Ok(search.tilts)
    }

    /// The highest bound of any red, which a tilt along this axis, this way, has left in these cells.
    #[inline(always)]
    pub fn worst(&self, axis: usize, way: usize, reds: &[Column<u32>]) -> Column<u32> {
        let (tilts, mut worst) = (&self.0[axis][..], [0; BATCH]);
        for cells in reds {
            let found: Column<u16> = array::from_fn(|row| tilts[cells[row] as usize][way]);
            worst = array::from_fn(|row| worst[row].max(found[row]));
        }
        worst.map(widened)
    }

    /// The bound in each cell if the next tilt is along this axis, wherever the other marbles are.
    pub fn before(&self, cells: &Cells, axis: usize, meter: &mut Meter) -> Result<Vec<u32>, Limit> {
        let mut bounds = meter.table(UNREACHABLE, cells.0[axis].len())?;
        for (first, lane) in cells.lanes(axis) {
            for way in 0..2 {
                let mut best = if lane[0].lane == DROPPED { 0 } else { UNREACHABLE };
                for room in 0..lane.len() {
                    let number = first + if way == 0 { room } else { lane.len() - 1 - room };
                    best = best.min(widened(self.0[axis][number][way]));
                    bounds[number] = bounds[number].min(best.saturating_add(1));
                }
            }
        }
        Ok(bounds)
    }
}

#[inline(always)]
fn widened(tilts: u16) -> u32 {
    if tilts == UNREACHED { UNREACHABLE } else { tilts.into() }
}

struct Search<'a> {
    cells: &'a Cells,
    others: usize,
    tilts: Single,
    queue: Vec<Rest>,
}

impl<'a> Search<'a> {
    /// Reaches each cell of a lane in which a marble can rest with so many `helpers` ahead of it. The
    /// lane begins at the end that they roll to.
    #[inline]
    fn undo(
        &mut self,
        axis: usize,
        lane: impl Iterator<Item = &'a Cell>,
        helpers: usize,
        tilts: u16,
    ) {
        let mut ahead = [Perches::default(); 2];
        for number in lane.map(|cell| cell.on_other_axis as usize) {
            for (way, ahead) in ahead.iter_mut().enumerate() {
                let supports = usize::from(self.cells.0[1 - axis][number].room[way]);
                let Some(spare) = self.others.checked_sub(supports) else { continue };
                let known = &mut self.tilts.0[1 - axis][number][way];
                if *known == UNREACHED && ahead.marbles_for(helpers) <= spare {
                    *known = tilts;
                    self.queue.push(Rest::new(1 - axis, number, way));
                }
                ahead.add(supports);
            }
        }
    }
}

/// The cells in which a helper could rest, counted by the marbles that must be under it: none, one,
/// and two or more.
#[derive(Clone, Copy, Default)]
struct Perches([usize; 3]);

impl Perches {
    #[inline]
    fn add(&mut self, supports: usize) {
        self.0[supports.min(2)] += 1;
    }

    /// At least how many marbles it takes to fill so many of the cells.
    #[inline]
    fn marbles_for(&self, helpers: usize) -> usize {
        let [none, one, more] = self.0;
        if helpers > none + one + more {
            return usize::MAX;
        }
        helpers + helpers.saturating_sub(none) + helpers.saturating_sub(none + one)
    }
}

/// A cell, with the axis and the way of the tilt that left a marble there.
#[derive(Clone, Copy)]
struct Rest(u32);

impl Rest {
    #[inline]
    fn new(axis: usize, cell: usize, way: usize) -> Self {
        Self((cell << 2 | axis << 1 | way) as u32)
    }

    #[inline]
    fn parts(self) -> (usize, usize, usize) {
        (self.0 as usize >> 1 & 1, self.0 as usize >> 2, self.0 as usize & 1)
    }
}
