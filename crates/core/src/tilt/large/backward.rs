//! Proves boards of one red and one blue marble unsolvable, by searching back from the hole.
//!
//! Where red cannot drop alone, some tilt must stop it against blue on a cell from which it can.
//! Often few positions lead to such a tilt, and the start is not among them.

use std::collections::VecDeque;

use foldhash::HashSet;

use super::bounds::NEVER;
use super::slides::{SUNK, Slides};
use crate::limits::Meter;
use crate::{Direction, Limit};

/// Past this many positions, the search is unlikely to run dry.
const MAX_POSITIONS: usize = 1 << 22;
const POSITION_BYTES: usize = Meter::entry_bytes::<[u32; 2]>() + 2 * size_of::<[u32; 2]>();

pub struct Backward<'a> {
    slides: &'a Slides,
    /// By cell, the tilts to drop a lone marble.
    alone: &'a [u32],
    start: [u32; 2],
    /// The next cell to try as the end of red's last stop against blue.
    next_cell: u32,
    seen: HashSet<[u32; 2]>,
    queue: VecDeque<[u32; 2]>,
    is_useless: bool,
}

impl<'a> Backward<'a> {
    pub fn new(slides: &'a Slides, alone: &'a [u32], start: [u32; 2]) -> Self {
        let is_useless = alone[start[0] as usize] != NEVER;
        Self {
            slides,
            alone,
            start,
            next_cell: 1,
            seen: HashSet::default(),
            queue: VecDeque::new(),
            is_useless,
        }
    }

    /// Searches about `positions` further, and says whether it has proved that nothing wins.
    pub fn refutes(&mut self, positions: usize, meter: &mut Meter) -> Result<bool, Limit> {
        let end = self.seen.len() + positions;
        while !self.is_useless && self.seen.len() < end {
            if let Some(position) = self.queue.pop_front() {
                self.undo(position, meter);
            } else if let Some(&tilts) = self.alone.get(self.next_cell as usize) {
                let red = self.next_cell;
                self.next_cell += 1;
                for direction in Direction::ALL.into_iter().filter(|_| tilts != NEVER) {
                    let blue = self.slides.stop(red, direction);
                    if blue != SUNK && blue == red.wrapping_add_signed(self.slides.step(direction))
                    {
                        self.add([red, blue], meter);
                    }
                }
            } else {
                return Ok(true);
            }
            meter.spend(1)?;
        }
        if self.is_useless {
            meter.release(std::mem::take(&mut self.seen).len() * POSITION_BYTES);
            self.queue = VecDeque::new();
        }
        Ok(false)
    }

    fn add(&mut self, position: [u32; 2], meter: &mut Meter) {
        // The search forward has the better claim to memory.
        self.is_useless |= self.seen.len() >= MAX_POSITIONS
            || meter.spare_memory() < (self.seen.len() + 1) * POSITION_BYTES;
        if !self.is_useless
            && !self.seen.contains(&position)
            && meter.reserve(POSITION_BYTES).is_ok()
        {
            self.seen.insert(position);
            self.queue.push_back(position);
        }
    }

    /// Whether this tilt leaves the marbles where they are, so that it could have put them there.
    fn rests(&self, position: [u32; 2], direction: Direction) -> bool {
        let stops = position.map(|cell| self.slides.stop(cell, direction));
        let is_held = |marble: usize| {
            let is_behind = stops[0] == stops[1]
                && position[marble].wrapping_add_signed(self.slides.step(direction))
                    == position[1 - marble];
            stops[marble] == position[marble]
                || (is_behind && stops[marble] == position[1 - marble])
        };
        is_held(0) && is_held(1)
    }

    /// Adds the positions that one tilt turns into this one.
    fn undo(&mut self, position: [u32; 2], meter: &mut Meter) {
        let (slides, alone) = (self.slides, self.alone);
        for direction in Direction::ALL {
            if self.is_useless || !self.rests(position, direction) {
                continue;
            }
            let line = |marble: usize| {
                std::iter::once(position[marble]).chain(slides.behind(position[marble], direction))
            };
            let shares_line =
                slides.stop(position[0], direction) == slides.stop(position[1], direction);
            for red in line(0).filter(|&red| alone[red as usize] == NEVER) {
                for blue in line(1)
                    .filter(|&blue| !shares_line || red.cmp(&blue) == position[0].cmp(&position[1]))
                {
                    self.is_useless |= [red, blue] == self.start;
                    // Any position but the start was left by a tilt.
                    if Direction::ALL.into_iter().any(|before| self.rests([red, blue], before)) {
                        self.add([red, blue], meter);
                    }
                }
            }
        }
    }
}
