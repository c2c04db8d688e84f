//! When one cart can be where, and still arrive within a horizon under its constraints.
//!
//! It ignores the cart's own track, so it is sound: it rules out no real route.

use std::collections::{BinaryHeap, VecDeque};

use smallvec::SmallVec;

use super::constraints::Constraints;
use super::region::Region;
use crate::Limit;
use crate::limits::Meter;

/// Turns of one parity, as sorted inclusive runs.
#[derive(Clone, Default)]
pub struct Turns(SmallVec<[(u32, u32); 2]>);

impl Turns {
    /// The first one that is not before `turn`, which must have their parity.
    pub fn first_from(&self, turn: u32) -> Option<u32> {
        self.0.iter().find(|run| run.1 >= turn).map(|run| run.0.max(turn))
    }

    pub fn last(&self) -> Option<u32> {
        self.0.last().map(|run| run.1)
    }

    pub fn remove(&mut self, first: u32, last: u32) {
        for (low, high) in std::mem::take(&mut self.0) {
            if low < first {
                self.0.push((low, high.min(low + (first - 1 - low) / 2 * 2)));
            }
            if high > last {
                self.0.push((low.max(high - (high - last - 1) / 2 * 2), high));
            }
        }
    }

    /// The turns from `earliest` on that lie `shortest` to `longest` steps before one of these.
    fn before(&self, shortest: u32, longest: u32, earliest: u32) -> Self {
        let mut before = Self::default();
        for &(low, high) in &self.0 {
            let (low, high) = (low.max(earliest + longest) - longest, high - shortest);
            match before.0.last_mut() {
                Some(run) if low <= run.1 + 2 => run.1 = high,
                _ => before.0.push((low, high)),
            }
        }
        before
    }
}

pub struct Schedule {
    /// For each cell, one more than the last turn to be there, or 0 if no turn will do.
    deadlines: Vec<u32>,
    /// For each block, the turns on which the cart may reach its exit.
    pub exits: Vec<Turns>,
}

impl Schedule {
    /// `None` if the cart cannot arrive in time.
    pub fn new(
        region: &Region,
        constraints: &Constraints,
        horizon: u32,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Limit> {
        let Some(spare) = horizon.min(region.longest()).checked_sub(region.shortest()) else {
            return Ok(None);
        };
        let arrival = region.shortest() + spare / 2 * 2;
        let deadlines = deadlines(region, constraints, arrival, meter)?;
        let mut exits = meter.table(Turns::default(), region.blocks.len())?;
        let mut turns = Turns(smallvec::smallvec![(region.shortest(), arrival)]);
        for (index, block) in region.blocks.iter().enumerate().rev() {
            turns.remove(deadlines[block.exit as usize], u32::MAX);
            // A block of one step can be left only from its entry, so constraints on that step count too.
            let from = if block.longest == 1 { block.entry } else { block.exit };
            for constraint in constraints.on(from, block.exit) {
                turns.remove(constraint.first, constraint.last);
            }
            let shortest = region.to_goal(block.entry) - region.to_goal(block.exit);
            let before = turns.before(shortest, block.longest, region.earliest(block.entry));
            exits[index] = std::mem::replace(&mut turns, before);
            meter.spend(4)?;
        }
        let schedule = Self { deadlines, exits };
        Ok((turns.first_from(0) == Some(0) && schedule.is_in_time(region.start, 0))
            .then_some(schedule))
    }

    #[inline]
    pub fn is_in_time(&self, cell: u32, turn: u32) -> bool {
        turn < self.deadlines[cell as usize]
    }
}

/// Searches back from the goal, latest turn first, for a cart that may wait anywhere.
fn deadlines(
    region: &Region,
    constraints: &Constraints,
    arrival: u32,
    meter: &mut Meter,
) -> Result<Vec<u32>, Limit> {
    let mut deadlines = meter.table(0, region.grid.len)?;
    deadlines[region.goal as usize] = arrival + 1;
    // Plain steps come out in order by themselves. Only those that a constraint hastened need a heap.
    let (mut plain, mut hastened) = (VecDeque::from([(arrival, region.goal)]), BinaryHeap::new());
    while let Some((turn, cell)) = match (plain.front(), hastened.peek()) {
        (Some((next, _)), Some((other, _))) if other >= next => hastened.pop(),
        (Some(_), _) => plain.pop_front(),
        (None, _) => hastened.pop(),
    } {
        for from in region.grid.around(cell) {
            if turn <= deadlines[from as usize] || !region.is_open(from) {
                continue;
            }
            let Some(entry) = constraints.last_allowed(from, cell, turn) else { continue };
            if entry > region.earliest(from) && entry > deadlines[from as usize] {
                deadlines[from as usize] = entry;
                if entry == turn {
                    plain.push_back((entry - 1, from));
                } else {
                    hastened.push((entry - 1, from));
                }
            }
        }
        meter.spend(1)?;
    }
    Ok(deadlines)
}
