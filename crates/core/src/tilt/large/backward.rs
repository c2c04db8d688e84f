//! For one red and one blue marble: a backward search for the positions in which blue helps red.
//!
//! ```text
//! #R..B.#   Alone, R would roll past the hole's column to the wall. Tilted right with B ahead,
//! ####O##   it stops above the hole instead.
//! ```
//!
//! Pretend that blue may be taken off the board at any time. That can only shorten a plan, so it
//! gives a lower bound. A position then needs just the tilts that red needs alone, unless red gains
//! from a stop like the one above. Few positions do, and searching backward from every such stop
//! finds them all.

use super::best_first::{BestFirst, Expander, Frontier};
use super::lane_table::{LanePair, LaneTable};
use super::lanes::DROPPED;
use super::queue::Node;
use super::seen::Seen;
use super::{Start, UNREACHABLE};
use crate::Limit;
use crate::limits::Meter;

/// How many positions ahead a lane is fetched.
const PREFETCH_DISTANCE: usize = 4;

/// The search backward. A position costs its tilts to win, plus the earliest that it is reached.
pub struct BackwardSearch<'a> {
    lane_table: &'a LaneTable,
    start: &'a Start,
    search: BestFirst<1, Predecessors<'a>>,
}

impl<'a> BackwardSearch<'a> {
    pub fn new(
        lane_table: &'a LaneTable,
        start: &'a Start,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let search =
            BestFirst::new(|axis| Predecessors { lane_table, axis }, Predecessors::begin, meter)?;
        Ok(Self { lane_table, start, search })
    }

    /// The search is complete for plans shorter than this, so [`Self::bound`] holds along those.
    pub fn horizon(&self) -> usize {
        self.search.cost().unwrap_or(usize::MAX).min(self.lane_table.horizon)
    }

    pub fn bound(&self) -> BackwardBound<'_> {
        BackwardBound {
            found: self.search.sides.each_ref().map(|side| &side.seen),
            lane_table: self.lane_table,
        }
    }

    /// Searches until the horizon is `slack` past the start's tilts, and says whether it got there
    /// before the meter's work reached `end`.
    pub fn resume(&mut self, slack: usize, end: u64, meter: &mut Meter) -> Result<bool, Limit> {
        while let Some(cost) = self.search.cost().filter(|&cost| cost < self.lane_table.horizon) {
            let fewest = self.bound().at(self.start) as usize;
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
pub struct BackwardBound<'a> {
    found: [&'a Seen<1, u32>; 2],
    lane_table: &'a LaneTable,
}

impl BackwardBound<'_> {
    #[inline]
    pub fn tilts(self, axis: usize, pair: LanePair) -> u32 {
        self.found[axis].get(key(pair)).unwrap_or(self.lane_table.lane(axis, pair.red).alone)
    }

    pub fn at(self, start: &Start) -> u32 {
        self.tilts(0, LanePair::at(start, 0)).min(self.tilts(1, LanePair::at(start, 1)))
    }
}

#[inline]
fn key(LanePair { red, blue, red_is_first }: LanePair) -> [u64; 1] {
    [u64::from(red) << 32 | u64::from(blue) << 1 | u64::from(red_is_first & (red == blue))]
}

#[inline]
fn lane_pair([key]: [u64; 1]) -> LanePair {
    LanePair { red: (key >> 32) as u32, blue: key as u32 >> 1, red_is_first: key & 1 != 0 }
}

/// Finds the positions that one tilt turns into those of one axis.
struct Predecessors<'a> {
    lane_table: &'a LaneTable,
    axis: usize,
}

impl Predecessors<'_> {
    /// Queues each position in which the next tilt stops red against blue, and red goes on alone.
    fn begin(&mut self, frontier: &mut Frontier<1>) -> Result<(), Limit> {
        for (number, lane) in self.lane_table.lanes[1 - self.axis].iter().enumerate() {
            for (way, [_, short]) in lane.exits.into_iter().enumerate() {
                let pair = LanePair::together(number as u32, way == 1);
                if (short != DROPPED)
                    & (self.lane_table.earliest(1 - self.axis, pair) != UNREACHABLE)
                {
                    let tilts = self.lane_table.lane(self.axis, short).alone.saturating_add(1);
                    self.offer(pair, tilts, frontier)?;
                }
            }
        }
        Ok(())
    }

    /// Queues a position of the other axis, if it can be reached and is better than red alone.
    #[inline]
    fn offer(&self, pair: LanePair, tilts: u32, frontier: &mut Frontier<1>) -> Result<(), Limit> {
        let axis = 1 - self.axis;
        let earliest = self.lane_table.earliest(axis, pair);
        if (tilts < self.lane_table.lane(axis, pair.red).alone) & (earliest != UNREACHABLE) {
            frontier.push(axis, earliest, Node { key: key(pair), tilts, link: 0 })?;
        }
        Ok(())
    }

    #[inline]
    fn undo(
        &self,
        after: LanePair,
        way: usize,
        tilts: u32,
        frontier: &mut Frontier<1>,
    ) -> Result<(), Limit> {
        let sources = |lane| self.lane_table.sources(self.axis, lane, way);
        // A marble that was stopped by the other is in the lane just short of it.
        let stops = |front, rear| self.lane_table.lane(1 - self.axis, front).exits[way][1] == rear;
        for red in sources(after.red) {
            if stops(red, after.blue) {
                self.offer(LanePair::together(red, way == 0), tilts, frontier)?;
            }
            if tilts >= self.lane_table.lane(1 - self.axis, red).alone {
                continue;
            }
            for blue in sources(after.blue) {
                if after.red != after.blue || (red != blue && (red < blue) == after.red_is_first) {
                    self.offer(LanePair { red, blue, red_is_first: false }, tilts, frontier)?;
                }
            }
        }
        for blue in sources(after.blue).filter(|&blue| stops(blue, after.red)) {
            self.offer(LanePair::together(blue, way == 1), tilts, frontier)?;
        }
        Ok(())
    }
}

impl Expander<1> for Predecessors<'_> {
    type Value = u32;

    fn value(open: &Node<1>) -> u32 {
        open.tilts
    }

    fn expand(&mut self, positions: &[Node<1>], frontier: &mut Frontier<1>) -> Result<(), Limit> {
        for (index, open) in positions.iter().enumerate() {
            let later = |lead: usize| positions.get(index + lead).map(|open| lane_pair(open.key));
            if let (Some(near), Some(far)) =
                (later(PREFETCH_DISTANCE), later(2 * PREFETCH_DISTANCE))
            {
                for (near, far) in [(near.red, far.red), (near.blue, far.blue)] {
                    self.lane_table.prefetch(self.axis, far);
                    self.lane_table.prefetch_sources(self.axis, near);
                }
            }
            for way in 0..2 {
                self.undo(lane_pair(open.key), way, open.tilts + 1, frontier)?;
            }
        }
        Ok(())
    }
}
