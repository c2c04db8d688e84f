//! For one red and one blue marble: the positions in which blue is any help.
//!
//! Suppose that blue could be taken off the board at any time. That only makes plans shorter, and
//! then a position takes just the tilts that red needs alone, unless red gains by stopping against
//! blue. Such positions are few. Each is one tilt before such a stop, or before another of them, so
//! a search backward finds them all, with the tilts that they take.

use super::best_first::{BestFirst, Expander, Outbox};
use super::lanes::SUNK;
use super::queue::Open;
use super::seen::Seen;
use super::survey::{Duo, Survey};
use super::{NEVER, Start};
use crate::Limit;
use crate::limits::Meter;

/// How many positions ahead a lane is fetched.
const LEAD: usize = 4;

/// The search backward. A position costs its tilts to win, plus the earliest that it is reached.
pub struct Helps<'a> {
    survey: &'a Survey,
    start: &'a Start,
    search: BestFirst<1, Undoer<'a>>,
}

impl<'a> Helps<'a> {
    pub fn new(survey: &'a Survey, start: &'a Start, meter: &mut Meter) -> Result<Self, Limit> {
        let search = BestFirst::new(|axis| Undoer { survey, axis }, Undoer::begin, meter)?;
        Ok(Self { survey, start, search })
    }

    /// [`Self::gains`] give a lower bound all along any plan that is shorter than this.
    pub fn horizon(&self) -> usize {
        self.search.cost().unwrap_or(usize::MAX).min(self.survey.horizon)
    }

    pub fn gains(&self) -> Gains<'_> {
        Gains { found: self.search.sides.each_ref().map(|side| &side.seen), survey: self.survey }
    }

    /// Searches until the horizon is `slack` past the start's tilts, and says whether it got there
    /// before the meter's work reached `end`.
    pub fn go_on(&mut self, slack: usize, end: u64, meter: &mut Meter) -> Result<bool, Limit> {
        while let Some(cost) = self.search.cost().filter(|&cost| cost < self.survey.horizon) {
            let fewest = self.gains().at(self.start) as usize;
            meter.prove(cost.min(fewest));
            if cost >= fewest.saturating_add(slack) || meter.is_over_max_moves() {
                break;
            }
            if meter.work() >= end {
                return Ok(false);
            }
            self.search.round(cost, meter)?;
        }
        Ok(true)
    }
}

/// The tilts that positions take, as far as the search backward has come.
#[derive(Clone, Copy)]
pub struct Gains<'a> {
    found: [&'a Seen<1, u32>; 2],
    survey: &'a Survey,
}

impl Gains<'_> {
    #[inline]
    pub fn tilts(self, axis: usize, duo: Duo) -> u32 {
        self.found[axis].get(key(duo)).unwrap_or(self.survey.lane(axis, duo.red).alone)
    }

    pub fn at(self, start: &Start) -> u32 {
        self.tilts(0, Duo::at(start, 0)).min(self.tilts(1, Duo::at(start, 1)))
    }
}

#[inline]
fn key(Duo { red, blue, red_is_first }: Duo) -> [u64; 1] {
    [u64::from(red) << 32 | u64::from(blue) << 1 | u64::from(red_is_first & (red == blue))]
}

#[inline]
fn duo([key]: [u64; 1]) -> Duo {
    Duo { red: (key >> 32) as u32, blue: key as u32 >> 1, red_is_first: key & 1 != 0 }
}

/// Finds the positions that one tilt turns into those of one axis.
struct Undoer<'a> {
    survey: &'a Survey,
    axis: usize,
}

impl Undoer<'_> {
    /// Queues each position in which the next tilt stops red against blue, and red goes on alone.
    fn begin(&mut self, outbox: &mut Outbox<1>) -> Result<(), Limit> {
        for (number, lane) in self.survey.lanes[1 - self.axis].iter().enumerate() {
            for (way, [_, short]) in lane.exits.into_iter().enumerate() {
                let duo = Duo::together(number as u32, way == 1);
                if (short != SUNK) & (self.survey.earliest(1 - self.axis, duo) != NEVER) {
                    let tilts = self.survey.lane(self.axis, short).alone.saturating_add(1);
                    self.offer(duo, tilts, outbox)?;
                }
            }
        }
        Ok(())
    }

    /// Queues a position of the other axis, if it can be reached and is better than red alone.
    #[inline]
    fn offer(&self, duo: Duo, tilts: u32, outbox: &mut Outbox<1>) -> Result<(), Limit> {
        let axis = 1 - self.axis;
        let earliest = self.survey.earliest(axis, duo);
        if (tilts < self.survey.lane(axis, duo.red).alone) & (earliest != NEVER) {
            outbox.push(axis, earliest, Open { key: key(duo), tilts, link: 0 })?;
        }
        Ok(())
    }

    #[inline]
    fn undo(
        &self,
        after: Duo,
        way: usize,
        tilts: u32,
        outbox: &mut Outbox<1>,
    ) -> Result<(), Limit> {
        let feeders = |lane| self.survey.feeders(self.axis, lane, way);
        // A marble that was stopped by the other is in the lane just short of it.
        let stops = |front, rear| self.survey.lane(1 - self.axis, front).exits[way][1] == rear;
        for red in feeders(after.red) {
            if stops(red, after.blue) {
                self.offer(Duo::together(red, way == 0), tilts, outbox)?;
            }
            if tilts >= self.survey.lane(1 - self.axis, red).alone {
                continue;
            }
            for blue in feeders(after.blue) {
                if after.red != after.blue || (red != blue && (red < blue) == after.red_is_first) {
                    self.offer(Duo { red, blue, red_is_first: false }, tilts, outbox)?;
                }
            }
        }
        for blue in feeders(after.blue).filter(|&blue| stops(blue, after.red)) {
            self.offer(Duo::together(blue, way == 1), tilts, outbox)?;
        }
        Ok(())
    }
}

impl Expander<1> for Undoer<'_> {
    type Note = u32;

    fn note(open: &Open<1>) -> u32 {
        open.tilts
    }

    fn expand(&mut self, positions: &[Open<1>], outbox: &mut Outbox<1>) -> Result<(), Limit> {
        for (index, open) in positions.iter().enumerate() {
            let later = |lead: usize| positions.get(index + lead).map(|open| duo(open.key));
            if let (Some(near), Some(far)) = (later(LEAD), later(2 * LEAD)) {
                for (near, far) in [(near.red, far.red), (near.blue, far.blue)] {
                    self.survey.fetch(self.axis, far);
                    self.survey.fetch_feeders(self.axis, near);
                }
            }
            for way in 0..2 {
                self.undo(duo(open.key), way, open.tilts + 1, outbox)?;
            }
        }
        Ok(())
    }
}
