//! A pattern database: the tilts needed to drop any two red marbles with the same tilts.
//!
//! Sound because each of the two may stop short wherever other marbles could make it, and because
//! a tilt and its opposite that drop neither of them leave them where the second alone would.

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
    /// By the axis of the next tilt. Longer distances are stored as the largest that fits, which
    /// is still a lower bound.
    tilts: [Vec<u8>; 2],
}

impl Pairs {
    pub fn new(slides: &Slides, others: usize, meter: &mut Meter) -> Result<Self, Limit> {
        let cells = slides.len();
        let (pairs, queued) = (cells * cells, cells * (cells + 1));
        let scratch = pairs + queued * size_of::<[u16; 3]>();
        meter.reserve(2 * pairs + scratch)?;
        let sources = Direction::ALL.map(|direction| sources(slides, direction, others));
        let mut table = Self { cells, tilts: [vec![UNREACHED; pairs], vec![UNREACHED; pairs]] };
        // A tilt is undone for one marble, then the other. This marks the half-way pairs seen.
        let mut half_undone = vec![0_u8; pairs];
        let mut queue = Vec::with_capacity(queued);
        table.reach([SUNK as u16; 2], 0, 0, &mut queue);
        let mut head = 0;
        while let Some(entry) = queue.get(head) {
            let [first, second, axis] = entry.map(usize::from);
            let next = (table.tilts[axis][first * cells + second] + 1).min(UNREACHED - 1);
            for (direction, sources) in sources.iter().enumerate().skip(2 - 2 * axis).take(2) {
                for &before in &sources[first] {
                    let row = usize::from(before) * cells;
                    if half_undone[row + second] & 1 << direction != 0 {
                        continue;
                    }
                    half_undone[row + second] |= 1 << direction;
                    for &other in &sources[second] {
                        if table.tilts[1 - axis][row + usize::from(other)] == UNREACHED {
                            table.reach([before, other], 1 - axis, next, &mut queue);
                        }
                    }
                }
            }
            head += 1;
            meter.spend(1)?;
        }
        meter.release(scratch);
        Ok(table)
    }

    /// Settles a pair in both orders, and queues it in one.
    fn reach(
        &mut self,
        [first, second]: [u16; 2],
        axis: usize,
        tilts: u8,
        queue: &mut Vec<[u16; 3]>,
    ) {
        // The tilt that drops one of them may be followed by its opposite, so any axis will do.
        let axes = if first.min(second) == SUNK as u16 { 0..2 } else { axis..axis + 1 };
        for axis in axes {
            self.tilts[axis][usize::from(first) * self.cells + usize::from(second)] = tilts;
            self.tilts[axis][usize::from(second) * self.cells + usize::from(first)] = tilts;
            queue.push([first, second, axis as u16]);
        }
    }

    /// The highest bound of any two of at least two marbles.
    #[inline]
    pub fn worst<T: Slot>(&self, reds: &[T], axis: usize) -> u32 {
        let (tilts, mut worst) = (&self.tilts[axis % 2], 0);
        for (index, first) in reds.iter().enumerate().skip(1) {
            let row = first.number() as usize * self.cells;
            worst = reds[..index]
                .iter()
                .fold(worst, |worst, second| worst.max(tilts[row + second.number() as usize]));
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
