//! A pattern database: the tilts needed to drop any two red marbles with the same tilts.
//!
//! Sound because each of the two may stop short wherever other marbles could make it.

use super::Start;
use super::bounds::NEVER;
use super::marbles::Slot;
use super::slides::{SUNK, Slides};
use crate::limits::Meter;
use crate::{Direction, Limit};

const MAX_CELLS: usize = 4200;
const UNREACHED: u8 = u8::MAX;

/// The search work that costs about as much as the table, if this board can have one.
pub fn cost(slides: &Slides, start: &Start) -> Option<u64> {
    (start.reds.len() > 1 && slides.len() <= MAX_CELLS).then(|| slides.len().pow(2) as u64 / 4)
}

pub struct Pairs {
    cells: usize,
    /// Longer distances are stored as the largest that fits, which is still a lower bound.
    tilts: Vec<u8>,
}

impl Pairs {
    pub fn new(slides: &Slides, others: usize, meter: &mut Meter) -> Result<Self, Limit> {
        let cells = slides.len();
        let pairs = cells * cells;
        let scratch = pairs * (1 + size_of::<[u16; 2]>() / 2);
        meter.reserve(pairs + scratch)?;
        let sources = Direction::ALL.map(|direction| sources(slides, direction, others));
        let mut tilts = vec![UNREACHED; pairs];
        // A tilt is undone for one marble, then the other. This marks the half-way pairs seen.
        let mut half_undone = vec![0_u8; pairs];
        // The table is symmetric, so only one order of each pair is queued.
        let mut queue = Vec::with_capacity((pairs + cells) / 2);
        queue.push([SUNK as u16; 2]);
        tilts[0] = 0;
        let mut head = 0;
        while let Some(pair) = queue.get(head) {
            let [first, second] = pair.map(usize::from);
            let next = (tilts[first * cells + second] + 1).min(UNREACHED - 1);
            for (direction, sources) in sources.iter().enumerate() {
                for &before in &sources[first] {
                    let row = usize::from(before) * cells;
                    if half_undone[row + second] & 1 << direction != 0 {
                        continue;
                    }
                    half_undone[row + second] |= 1 << direction;
                    for &other in &sources[second] {
                        if tilts[row + usize::from(other)] == UNREACHED {
                            tilts[row + usize::from(other)] = next;
                            tilts[usize::from(other) * cells + usize::from(before)] = next;
                            queue.push([before, other]);
                        }
                    }
                }
            }
            head += 1;
            meter.spend(4)?;
        }
        meter.release(scratch);
        Ok(Self { cells, tilts })
    }

    /// The highest bound of any two of at least two marbles.
    #[inline]
    pub fn worst<T: Slot>(&self, reds: &[T]) -> u32 {
        let mut worst = 0;
        for (index, first) in reds.iter().enumerate().skip(1) {
            let row = &self.tilts[first.number() as usize * self.cells..];
            for second in &reds[..index] {
                worst = worst.max(row[second.number() as usize]);
            }
        }
        if worst == UNREACHED { NEVER } else { worst.into() }
    }
}

/// For each cell, the cells from which this tilt can leave a marble there.
fn sources(slides: &Slides, direction: Direction, others: usize) -> Vec<Vec<u16>> {
    let mut sources = vec![Vec::new(); slides.len()];
    sources[SUNK as usize].push(SUNK as u16);
    for cell in slides.floor() {
        if slides.stop(cell, direction) == SUNK {
            sources[SUNK as usize].push(cell as u16);
        } else if slides.can_rest(cell, direction, others) {
            let line = std::iter::once(cell).chain(slides.behind(cell, direction));
            sources[cell as usize].extend(line.map(|source| source as u16));
        }
    }
    sources
}
