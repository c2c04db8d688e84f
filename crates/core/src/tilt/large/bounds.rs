//! Lower bounds on the tilts that a position still needs.
//!
//! No bound falls by more than one in a tilt, so A* never needs to reopen a position.

use super::Start;
use super::marbles::Slot;
use super::pairs::Pairs;
use super::slides::{SUNK, Slides};
use crate::limits::Meter;
use crate::{Direction, Limit};

/// The bound of a position that cannot be won.
pub const NEVER: u32 = u32::MAX;

pub struct Bounds {
    /// The tilts to drop a marble that may stop short by as many cells as there are other marbles.
    /// Sound because each cell that it stops short by holds another marble.
    single: Vec<u32>,
    extra: Extra,
}

enum Extra {
    None,
    Pairs(Pairs),
    /// For one red and one blue marble. Sound because a plan either never stops red against blue,
    /// or blue must travel to the last place where it does, and red goes on alone from there.
    Helper {
        /// The tilts to drop a marble that nothing stops short.
        alone: Vec<u32>,
        /// By blue's cell, the tilts to stop red against blue and then drop it alone.
        helped: Vec<u32>,
    },
}

impl Bounds {
    pub fn new(slides: &Slides, start: &Start, meter: &mut Meter) -> Result<Self, Limit> {
        let drops = |&cell: &u32| Direction::ALL.iter().any(|&way| slides.stop(cell, way) == SUNK);
        let mut sources = vec![(0, SUNK)];
        for cell in slides.floor().filter(drops) {
            meter.reserve(2 * size_of::<(u32, u32)>())?;
            sources.push((1, cell));
        }
        let single = spread(slides, &sources, start.marbles() - 1, meter)?;
        let worst = start.reds.iter().map(|&red| single[red as usize]).max().unwrap_or(0);
        let mut extra = Extra::None;
        if worst != NEVER {
            meter.prove(worst as usize);
            if (start.reds.len(), start.blues.len()) == (1, 1) {
                let alone = spread(slides, &sources, 0, meter)?;
                let helps = helps(slides, &alone, meter)?;
                let helped = spread(slides, &helps, 1, meter)?;
                meter.free(helps);
                extra = Extra::Helper { alone, helped };
            }
        }
        Ok(Self { single, extra })
    }

    /// Adds the table of pairs, if there is memory for it.
    pub fn add_pairs(
        &mut self,
        slides: &Slides,
        start: &Start,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        match Pairs::new(slides, start.marbles() - 1, meter) {
            Ok(pairs) => self.extra = Extra::Pairs(pairs),
            Err(Limit::Memory) => {}
            Err(limit) => return Err(limit),
        }
        Ok(())
    }

    /// By cell, the tilts to drop a lone marble, if the board has one marble of each colour.
    pub fn alone(&self) -> Option<&[u32]> {
        if let Extra::Helper { alone, .. } = &self.extra { Some(alone) } else { None }
    }

    pub fn single(&self, cell: u32) -> u32 {
        self.single[cell as usize]
    }

    /// The bound for these reds, and a blue if there is just one, when the next tilt is along this
    /// axis. It is 0 just when every red has dropped.
    #[inline]
    pub fn of<T: Slot>(&self, reds: &[T], blue: T, axis: usize) -> u32 {
        match &self.extra {
            Extra::None => reds.iter().fold(0, |worst, red| worst.max(self.single(red.number()))),
            Extra::Pairs(pairs) => pairs.worst(reds, axis),
            Extra::Helper { alone, helped } => {
                let (red, blue) = (reds[0].number(), blue.number());
                alone[red as usize].min(self.single(red).max(helped[blue as usize]))
            }
        }
    }
}

/// Each cell from which one tilt can bring blue to rest with red behind it, and the tilts that
/// this and red's way on alone then take, fewest first.
fn helps(slides: &Slides, alone: &[u32], meter: &mut Meter) -> Result<Vec<(u32, u32)>, Limit> {
    let cost = |blue: u32| {
        let reds = Direction::ALL.into_iter().filter_map(|direction| {
            let stop = slides.stop(blue, direction);
            (stop != SUNK).then(|| slides.behind(stop, direction).next())?
        });
        let fewest = reds.map(|red| alone[red as usize]).min()?;
        Some((fewest.checked_add(1)?, blue))
    };
    let mut helps = meter.buffer(slides.len())?;
    for blue in slides.floor() {
        helps.extend(cost(blue));
        meter.spend(1)?;
    }
    helps.sort_unstable_by_key(|&(tilts, _)| tilts);
    Ok(helps)
}

/// Searches backward from `(tilts, cell)` sources, sorted by tilts, for a marble that may stop
/// short by up to `others` cells.
fn spread(
    slides: &Slides,
    sources: &[(u32, u32)],
    others: usize,
    meter: &mut Meter,
) -> Result<Vec<u32>, Limit> {
    let mut tilts = meter.table(NEVER, slides.len())?;
    // A bit for each direction in which the cells behind have been swept, to keep this linear.
    let mut swept = meter.table(0_u8, slides.len())?;
    let mut queue: Vec<u32> = meter.buffer(slides.len())?;
    let (mut sources, mut head) = (sources.iter().peekable(), 0);
    let mut level = 0;
    while head < queue.len() || sources.peek().is_some() {
        while let Some(&(_, cell)) = sources.next_if(|source| source.0 == level) {
            if tilts[cell as usize] == NEVER {
                tilts[cell as usize] = level;
                queue.push(cell);
            }
        }
        level += 1;
        for index in std::mem::replace(&mut head, queue.len())..head {
            let cell = queue[index];
            for direction in Direction::ALL {
                if !slides.can_rest(cell, direction, others) {
                    continue;
                }
                for behind in slides.behind(cell, direction) {
                    let (behind, bit) = (behind as usize, 1 << direction as u8);
                    if swept[behind] & bit != 0 {
                        break;
                    }
                    swept[behind] |= bit;
                    if tilts[behind] == NEVER {
                        tilts[behind] = level;
                        queue.push(behind as u32);
                    }
                }
            }
            meter.spend(2)?;
        }
    }
    meter.free(swept);
    meter.free(queue);
    Ok(tilts)
}
