//! The board cell by cell, for the bounds that need to know where in its lane a marble stops.

use std::ops::Range;

use super::lanes::{DROPPED, Lanes};
use crate::Limit;
use crate::limits::Meter;

/// Each axis numbers the cells lane by lane, from 1. Cell 0 is for a marble that has dropped.
pub struct Cells(pub [Vec<Cell>; 2]);

#[derive(Clone, Copy, Default)]
pub struct Cell {
    /// Its number on the other axis.
    pub on_other_axis: u32,
    /// [`DROPPED`] if a hole ends the lane. The bounds let either way drop a marble there, which only
    /// makes plans shorter.
    pub lane: u32,
    /// The cells between it and the end of its lane, each way.
    pub room: [u16; 2],
}

impl Cell {
    /// The cells from which this way rolls a marble to this one, which has this number, or past it.
    #[inline]
    pub fn behind(&self, number: usize, way: usize) -> Range<usize> {
        let [before, after] = self.room.map(usize::from);
        if way == 0 { number..number + after + 1 } else { number - before..number + 1 }
    }

    /// The cells of its lane, if it has this number.
    #[inline]
    pub fn whole_lane(&self, number: usize) -> Range<usize> {
        self.behind(number, 1).start..self.behind(number, 0).end
    }
}

impl Cells {
    pub fn new(lanes: &Lanes, meter: &mut Meter) -> Result<Self, Limit> {
        let mut on = |axis: usize| {
            let (along, across) = (&lanes.0[axis], &lanes.0[1 - axis]);
            let mut next_numbers = meter.buffer(across.len())?;
            next_numbers.extend((0..across.len() as u32).map(|lane| across.first_cell(lane)));
            let mut cells = meter.buffer(lanes.floor() + 1)?;
            cells.push(Cell::default());
            for lane in 1..along.len() as u32 {
                let crossings = along.crossings(lane);
                let lane = if along.has_hole(lane) { DROPPED } else { lane };
                for (before, &crossing) in crossings.iter().enumerate() {
                    let room = [before, crossings.len() - 1 - before].map(|room| room as u16);
                    cells.push(Cell { on_other_axis: next_numbers[crossing as usize], lane, room });
                    next_numbers[crossing as usize] += 1;
                }
                meter.spend(1)?;
            }
            meter.free(next_numbers);
            Ok(cells)
        };
        Ok(Self([on(0)?, on(1)?]))
    }

    /// Each lane's cells along one axis, with the number of the first.
    pub fn lanes(&self, axis: usize) -> impl Iterator<Item = (usize, &[Cell])> {
        let mut next = 1;
        std::iter::from_fn(move || {
            let lane = self.0[axis].get(next)?.whole_lane(next);
            next = lane.end;
            Some((lane.start, &self.0[axis][lane]))
        })
    }

    pub fn free(self, meter: &mut Meter) {
        self.0.into_iter().for_each(|cells| meter.free(cells));
    }
}
