//! When one cart can be where, and still arrive within a horizon under its bans.
//!
//! It ignores the cart's own track, so it is sound: it rules out no real route.

use std::collections::{BinaryHeap, VecDeque};

use smallvec::SmallVec;

use super::bans::Bans;
use super::course::Course;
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
        course: &Course,
        bans: &Bans,
        horizon: u32,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Limit> {
        let Some(spare) = horizon.min(course.longest()).checked_sub(course.shortest()) else {
            return Ok(None);
        };
        let arrival = course.shortest() + spare / 2 * 2;
        let deadlines = deadlines(course, bans, arrival, meter)?;
        let mut exits = meter.table(Turns::default(), course.blocks.len())?;
        let mut turns = Turns(smallvec::smallvec![(course.shortest(), arrival)]);
        for (index, block) in course.blocks.iter().enumerate().rev() {
            turns.remove(deadlines[block.exit as usize], u32::MAX);
            // A block of one step can be left only from its entry, so bans on that step count too.
            let from = if block.longest == 1 { block.entry } else { block.exit };
            for ban in bans.on(from, block.exit) {
                turns.remove(ban.first, ban.last);
            }
            let shortest = course.to_goal(block.entry) - course.to_goal(block.exit);
            let before = turns.before(shortest, block.longest, course.earliest(block.entry));
            exits[index] = std::mem::replace(&mut turns, before);
            meter.spend(4)?;
        }
        let schedule = Self { deadlines, exits };
        Ok((turns.first_from(0) == Some(0) && schedule.is_in_time(course.start, 0))
            .then_some(schedule))
    }

    #[inline]
    pub fn is_in_time(&self, cell: u32, turn: u32) -> bool {
        turn < self.deadlines[cell as usize]
    }
}

/// Searches back from the goal, latest turn first, for a cart that may wait anywhere.
fn deadlines(
    course: &Course,
    bans: &Bans,
    arrival: u32,
    meter: &mut Meter,
) -> Result<Vec<u32>, Limit> {
    let mut deadlines = meter.table(0, course.lattice.len)?;
    deadlines[course.goal as usize] = arrival + 1;
    // Plain steps come out in order by themselves. Only those that a ban hastened need a heap.
    let (mut plain, mut hastened) = (VecDeque::from([(arrival, course.goal)]), BinaryHeap::new());
    while let Some((turn, cell)) = match (plain.front(), hastened.peek()) {
        (Some((next, _)), Some((other, _))) if other >= next => hastened.pop(),
        (Some(_), _) => plain.pop_front(),
        (None, _) => hastened.pop(),
    } {
        for from in course.lattice.around(cell) {
            if turn <= deadlines[from as usize] || !course.is_open(from) {
                continue;
            }
            let Some(entry) = bans.last_allowed(from, cell, turn) else { continue };
            if entry > course.earliest(from) && entry > deadlines[from as usize] {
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
