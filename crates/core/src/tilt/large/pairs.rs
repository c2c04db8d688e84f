//! A pattern database: for any two red marbles, the fewest tilts that drop both.
//!
//! As in [`super::single`], the two may stop short wherever the other marbles could make them. Each
//! other marble is in only one lane, so the two have to share them:
//!
//! ```text
//! #R....#   With one other marble, a tilt right may stop the upper R one cell short,
//! #R....#   or the lower one, but not both.
//! ```
//!
//! In a lane that ends in a hole, the table lets either tilt drop a marble. That marble may really
//! have rolled away from the hole, so it then counts as one of the other marbles.

use std::array;

use super::bits::{BitRows, ones, set_range};
use super::cells::{Cell, Cells};
use super::columns::{BATCH, Column};
use super::lanes::{DROPPED, Lanes};
use super::{Start, UNREACHABLE};
use crate::limits::Meter;
use crate::{Limit, parallel};

const MAX_CELLS: usize = 8191;
const UNREACHED: u8 = u8::MAX;

pub struct Pairs {
    row_bits: u32,
    /// By the axis of the last tilt, and the two cells. Longer distances are stored as the largest
    /// that fits, which is still a lower bound.
    tilts: [Vec<u8>; 2],
}

impl Pairs {
    /// The search work to try before building the table, if this board can have one.
    ///
    /// With two reds the search often ends without it, so it gets as long as the build would take.
    /// With more it seldom does, and gets a sixteenth of that.
    pub fn cost(lanes: &Lanes, start: &Start) -> Option<u64> {
        let share = if start.reds == 2 { 2 } else { 32 };
        (start.reds > 1 && lanes.floor() <= MAX_CELLS).then(|| lanes.floor().pow(2) as u64 / share)
    }

    /// Searches backward from the hole, a tilt at a time, with a row of bits for each cell.
    pub fn new(lanes: &Lanes, start: &Start, meter: &mut Meter) -> Result<Self, Limit> {
        let count = lanes.floor() + 1;
        let row_bits = count.next_power_of_two().ilog2();
        let mut table = || meter.table(UNREACHED, count << row_bits);
        let mut tilts = [table()?, table()?];
        let is_large = count > 256;
        meter.scoped(|meter| {
            let (cells, helpers) = (Cells::new(lanes, meter)?, start.marbles.len() - 2);
            let mut axes = [
                PairLevels::new(&cells.0[0], helpers, meter)?,
                PairLevels::new(&cells.0[1], helpers, meter)?,
            ];
            for level in 1..UNREACHED {
                let ([vertical, across], [after_vertical, after_across]) = (&mut axes, &mut tilts);
                parallel::both(is_large, || vertical.undo(), || across.undo());
                // What one axis finds comes after a tilt along the other.
                std::mem::swap(&mut vertical.after, &mut across.after);
                let (one, other) = parallel::both(
                    is_large,
                    || vertical.settle(|one, other| after_across[one << row_bits | other] = level),
                    || across.settle(|one, other| after_vertical[one << row_bits | other] = level),
                );
                std::mem::swap(&mut vertical.after, &mut across.after);
                let found = one | other;
                meter.spend(count * count / 256)?;
                if !found {
                    return Ok(());
                }
            }
            tilts.iter_mut().flatten().for_each(|tilts| *tilts = (*tilts).min(UNREACHED - 1));
            Ok(())
        })?;
        (tilts[0][0], tilts[1][0]) = (0, 0);
        Ok(Self { row_bits, tilts })
    }

    /// The highest bound of any two reds, which a tilt along this axis has left in these cells.
    #[inline(always)]
    pub fn worst(&self, axis: usize, reds: &[Column<u32>]) -> Column<u32> {
        let (tilts, mut worst) = (&self.tilts[axis][..], [0; BATCH]);
        for (marble, ones) in reds.iter().enumerate().skip(1) {
            let rows = ones.map(|one| one << self.row_bits);
            for others in &reds[..marble] {
                let found: Column<u8> =
                    array::from_fn(|row| tilts[(rows[row] | others[row]) as usize]);
                worst = array::from_fn(|row| worst[row].max(found[row]));
            }
        }
        worst.map(|worst| if worst == UNREACHED { UNREACHABLE } else { worst.into() })
    }
}

/// Undoes the tilts along one axis. All its sets are of pairs of cells, in both orders.
struct PairLevels<'a> {
    cells: &'a [Cell],
    helpers: usize,
    /// By way and a number of marbles, the cells in which no more than so many are ahead.
    can_stop: [BitRows; 2],
    /// The cells from which a marble drops.
    dropping: Vec<u64>,
    /// The pairs that the last level found, after a tilt along this axis.
    after: BitRows,
    /// The pairs that lead to those, and all that have been settled.
    before: BitRows,
    settled: BitRows,
}

impl<'a> PairLevels<'a> {
    fn new(cells: &'a [Cell], helpers: usize, meter: &mut Meter) -> Result<Self, Limit> {
        let mut rows = |count| BitRows::new(count, cells.len(), meter);
        let mut can_stop = [rows(helpers + 2)?, rows(helpers + 2)?];
        let [mut after, before, mut settled] =
            [rows(cells.len())?, rows(cells.len())?, rows(cells.len())?];
        let mut dropping = before.row(0).to_vec();
        for (number, cell) in cells.iter().enumerate() {
            // Two marbles never share a cell.
            settled.set(number, number);
            if cell.lane == DROPPED {
                set_range(&mut dropping, number..number + 1);
                continue;
            }
            for (can_stop, room) in can_stop.iter_mut().zip(cell.room) {
                (room.into()..=helpers + 1).for_each(|ahead| can_stop.set(ahead, number));
            }
        }
        after.set(0, 0);
        Ok(Self { cells, helpers, can_stop, dropping, after, before, settled })
    }

    fn undo(&mut self) {
        let (cells, mut partners) = (self.cells, vec![0; self.dropping.len()]);
        for way in 0..2 {
            // From the end that they roll to, as a marble can start anywhere behind its stop.
            for number in
                (1..cells.len()).map(|step| if way == 0 { step } else { cells.len() - step })
            {
                let (cell, ahead) = (cells[number], usize::from(cells[number].room[way]));
                if ahead == 0 {
                    partners.fill(0);
                    if cell.lane == DROPPED {
                        self.add_partners(0, way, &mut partners);
                    }
                }
                if cell.lane != DROPPED {
                    self.add_partners(number, way, &mut partners);
                }
                self.before.unite(number, &partners);
            }
            partners.fill(0);
            self.add_partners(0, way, &mut partners);
            self.before.unite(0, &partners);
        }
    }

    /// Adds the cells from which the other marble can start, if this one stops in this cell.
    #[inline]
    fn add_partners(&self, number: usize, way: usize, partners: &mut [u64]) {
        let (cell, after) = (self.cells[number], self.after.row(number));
        let ahead = usize::from(cell.room[way]);
        if ahead > self.helpers + 1 {
            return;
        }
        if after[0] & 1 != 0 {
            partners.iter_mut().zip(&self.dropping).for_each(|(word, dropping)| *word |= dropping);
        }
        let mut add = |other: usize| set_range(partners, self.cells[other].behind(other, way));
        if let Some(spare) = (self.helpers + usize::from(number == 0)).checked_sub(ahead) {
            let can_stop = self.can_stop[way].row(spare);
            ones(after.iter().zip(can_stop).map(|(after, can_stop)| after & can_stop), &mut add);
        }
        // In one lane, the rear marble has the front one ahead of it, and all that are ahead of that.
        if number != 0 {
            let lane = cell.whole_lane(number);
            let reach = lane.len().min(self.helpers + 2);
            let near_end =
                if way == 0 { lane.start..lane.start + reach } else { lane.end - reach..lane.end };
            near_end.filter(|&other| self.after.get(number, other)).for_each(add);
        }
    }

    /// Puts the new pairs into `after`, in the other axis's numbers, and passes them to `record`.
    /// Says whether there were any.
    fn settle(&mut self, mut record: impl FnMut(usize, usize)) -> bool {
        let mut found = false;
        for (number, cell) in self.cells.iter().enumerate() {
            let (one, before) = (cell.on_other_axis as usize, self.before.row_mut(number));
            let after = self.after.row_mut(one);
            after.fill(0);
            let new =
                before.iter_mut().zip(self.settled.row_mut(number)).map(|(before, settled)| {
                    let new = std::mem::take(before) & !*settled;
                    *settled |= new;
                    new
                });
            ones(new, |other| {
                let other = self.cells[other].on_other_axis as usize;
                after[other / 64] |= 1 << (other % 64);
                record(one, other);
                found = true;
            });
        }
        found
    }
}
