//! A lower bound from one red marble alone, which needs the board cell by cell.
//!
//! Other marbles can help red only by stopping it early, by at most one cell each. So the bound
//! lets a lone marble stop that many cells short whenever it likes, which no real play can beat.
//!
//! ```text
//! #R....#   With two other marbles on the board, a tilt right may leave R on any x:
//! #..xxx#   at the wall, behind one marble, or behind both.
//! ```

use std::ops::Range;

use super::UNREACHABLE;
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

    /// The cells from which a tilt along this axis drops a marble, with cell 0.
    pub fn dropping(&self, axis: usize) -> impl Iterator<Item = &Cell> {
        self.0[axis].iter().filter(|cell| cell.lane == DROPPED)
    }

    /// By the axis of the last tilt and the cell, the tilts to drop one marble among `others`.
    pub fn tilts_to_drop(&self, others: usize, meter: &mut Meter) -> Result<[Vec<u32>; 2], Limit> {
        let count = self.0[0].len();
        let mut tilts = [meter.table(UNREACHABLE, count)?, meter.table(UNREACHABLE, count)?];
        let mut queue: Vec<u32> = meter.buffer(2 * count)?;
        // By lane, axis and way, the cells reached from its far end, to keep this linear.
        let lanes = self.0.iter().flatten().fold(DROPPED, |most, cell| most.max(cell.lane));
        let mut swept = meter.table([[0_u16; 2]; 2], lanes as usize + 1)?;
        let mut reach = |axis: usize, cell: &Cell, count: u32, queue: &mut Vec<u32>| {
            let tilts = &mut tilts[1 - axis][cell.on_other_axis as usize];
            if *tilts == UNREACHABLE {
                *tilts = count;
                queue.push(cell.on_other_axis << 1 | (1 - axis as u32));
            }
        };
        for axis in 0..2 {
            reach(axis, &Cell::default(), 0, &mut Vec::new());
            self.dropping(axis).for_each(|cell| reach(axis, cell, 1, &mut queue));
        }
        let (mut head, mut level) = (0, 1);
        while head < queue.len() {
            level += 1;
            for index in std::mem::replace(&mut head, queue.len())..head {
                let (number, axis) = (queue[index] as usize >> 1, queue[index] as usize & 1);
                let cell = self.0[axis][number];
                let can_rest =
                    |&way: &usize| cell.lane != DROPPED && usize::from(cell.room[way]) <= others;
                for way in (0..2).filter(can_rest) {
                    let behind = &self.0[axis][cell.behind(number, way)];
                    let swept = &mut swept[cell.lane as usize][axis][way];
                    let new = behind.len().saturating_sub((*swept).into());
                    *swept += new as u16;
                    for cell in
                        if way == 0 { &behind[..new] } else { &behind[behind.len() - new..] }
                    {
                        reach(axis, cell, level, &mut queue);
                    }
                }
                meter.spend(1)?;
            }
        }
        meter.free(queue);
        meter.free(swept);
        Ok(tilts)
    }

    pub fn free(self, meter: &mut Meter) {
        self.0.into_iter().for_each(|cells| meter.free(cells));
    }
}
