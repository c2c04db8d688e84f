//! For one red and one blue marble: what is known of each lane before any pair is searched.
//!
//! ```text
//! #.#.#   The vertical lanes a and b are *sources* of the horizontal lane c: tilted down, a lone
//! #a#b#   marble in either ends in c. So c is the *exit* of both, going down.
//! #ccc#
//! ```
//!
//! The table also has the tilts that a lone marble needs to drop from each lane, and the earliest
//! tilt on which each marble can be there.

use prefetch_index::prefetch_index;

use super::lanes::{Axis, DROPPED, Lanes};
use super::{Start, UNREACHABLE};
use crate::limits::Meter;
use crate::{Limit, parallel};

/// The lanes of the two marbles along one axis.
#[derive(Clone, Copy)]
pub struct LanePair {
    pub red: u32,
    pub blue: u32,
    /// Whether red is above or left of blue. It matters only when they share a lane.
    pub red_is_first: bool,
}

impl LanePair {
    pub fn at(start: &Start, axis: usize) -> Self {
        let (red, blue) = (start.marbles[0], start.marbles[1]);
        Self { red: red[axis], blue: blue[axis], red_is_first: red[1 - axis] < blue[1 - axis] }
    }

    pub fn together(lane: u32, red_is_first: bool) -> Self {
        Self { red: lane, blue: lane, red_is_first }
    }

    /// The indexes into a lane's `earliest` that apply to red, and to blue.
    #[inline]
    fn roles(self) -> [usize; 2] {
        if self.red == self.blue { [TOGETHER + usize::from(self.red_is_first); 2] } else { [0, 1] }
    }
}

/// A lane's `earliest` is for red (0), for blue (1), and for both at once: blue first (2) or red
/// first (3).
const TOGETHER: usize = 2;
/// How many entries ahead in a queue a lane is fetched.
const PREFETCH_DISTANCE: usize = 12;

/// The fewest lanes on an axis that are worth a second thread.
const SHARED_LANES: usize = 50_000;

/// Everything about a lane is in one struct, so that a lookup costs one cache miss.
#[derive(Clone, Copy)]
pub struct Lane {
    /// For each way, the lane in which a marble ends, and the lane just short of that, if any.
    pub exits: [[u32; 2]; 2],
    /// For each way, the first lane that leads into this one, and the next that leads where this
    /// one does. [`DROPPED`] ends the list.
    first_source: [u32; 2],
    next_source: [u32; 2],
    /// The tilts to drop a marble that nothing stops short.
    pub alone: u32,
    earliest: [u32; 4],
}

impl Lane {
    #[inline]
    fn new(along: &Axis, lane: u32) -> Self {
        let has_room = u32::from(along.crossings(lane).len() > 1);
        let exits =
            |way| [along.exits(way).of(lane, 0), along.exits(way).of(lane, has_room) * has_room];
        Self {
            exits: [exits(0), exits(1)],
            first_source: [DROPPED; 2],
            next_source: [DROPPED; 2],
            alone: UNREACHABLE,
            earliest: [UNREACHABLE; 4],
        }
    }
}

pub struct LaneTable {
    pub lanes: [Vec<Lane>; 2],
    /// Any number of tilts that is this high or higher may be given as [`UNREACHABLE`].
    pub horizon: usize,
}

impl LaneTable {
    /// Looks no further than `margin` tilts past those that red takes alone.
    pub fn new(
        lanes: &Lanes,
        start: &Start,
        margin: usize,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let [mut vertical, mut across] =
            [meter.buffer(lanes.0[0].len())?, meter.buffer(lanes.0[1].len())?];
        let fill = |list: &mut Vec<Lane>, along: &Axis| {
            list.extend((0..along.len() as u32).map(|lane| Lane::new(along, lane)));
        };
        // Most of the time goes to the system clearing new pages, which two threads can share.
        parallel::both(
            lanes.0[0].len() >= SHARED_LANES,
            || fill(&mut vertical, &lanes.0[0]),
            || fill(&mut across, &lanes.0[1]),
        );
        meter.spend(vertical.len() + across.len())?;
        let mut lane_table = Self { lanes: [vertical, across], horizon: usize::MAX };
        lane_table.link_sources(meter)?;
        let mut queue = meter.buffer(4 * (lanes.0[0].len() + lanes.0[1].len()))?;
        lane_table.find_alone(start, margin, &mut queue, meter)?;
        queue.clear();
        lane_table.find_earliest(start, &mut queue, meter)?;
        meter.free(queue);
        Ok(lane_table)
    }

    #[inline]
    pub fn lane(&self, axis: usize, lane: u32) -> &Lane {
        &self.lanes[axis][lane as usize]
    }

    /// The lanes of the other axis from which a tilt this way brings a lone marble into this one.
    #[inline]
    pub fn sources(&self, axis: usize, lane: u32, way: usize) -> impl Iterator<Item = u32> {
        let real = |lane: u32| (lane != DROPPED).then_some(lane);
        std::iter::successors(real(self.lane(axis, lane).first_source[way]), move |&source| {
            real(self.lane(1 - axis, source).next_source[way])
        })
    }

    #[inline]
    pub fn prefetch(&self, axis: usize, lane: u32) {
        prefetch_index(&self.lanes[axis], lane as usize);
    }

    #[inline]
    pub fn prefetch_sources(&self, axis: usize, lane: u32) {
        self.lane(axis, lane)
            .first_source
            .iter()
            .for_each(|&source| self.prefetch(1 - axis, source));
    }

    /// No fewer tilts lead from the start to this position.
    #[inline]
    pub fn earliest(&self, axis: usize, pair: LanePair) -> u32 {
        let [red, blue] = pair.roles();
        self.lane(axis, pair.red).earliest[red].max(self.lane(axis, pair.blue).earliest[blue])
    }

    fn link_sources(&mut self, meter: &mut Meter) -> Result<(), Limit> {
        for axis in 0..2 {
            let [from, to] = self.lanes.get_disjoint_mut([axis, 1 - axis]).expect("they differ");
            for (number, lane) in from.iter_mut().enumerate().skip(1) {
                for way in 0..2 {
                    let first = &mut to[lane.exits[way][0] as usize].first_source[way];
                    lane.next_source[way] = std::mem::replace(first, number as u32);
                }
                meter.spend(1)?;
            }
        }
        Ok(())
    }

    fn find_alone(
        &mut self,
        start: &Start,
        margin: usize,
        queue: &mut Vec<Visit>,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        for axis in 0..2 {
            self.lanes[axis][DROPPED as usize].alone = 0;
            queue.push(Visit::new(axis, DROPPED, 0));
        }
        let mut head = 0;
        while let Some((axis, lane, _)) = queue.get(head).copied().map(Visit::parts) {
            if let Some((axis, lane, _)) =
                queue.get(head + PREFETCH_DISTANCE).copied().map(Visit::parts)
            {
                self.prefetch_sources(axis, lane);
            }
            let Lane { alone, first_source, .. } = *self.lane(axis, lane);
            if lane == start.marbles[0][axis] {
                self.horizon = self.horizon.min(margin.saturating_add(alone as usize));
            }
            if alone as usize >= self.horizon {
                break;
            }
            for (way, mut number) in first_source.into_iter().enumerate() {
                while number != DROPPED {
                    let source = &mut self.lanes[1 - axis][number as usize];
                    if source.alone == UNREACHABLE {
                        source.alone = alone + 1;
                        queue.push(Visit::new(1 - axis, number, 0));
                    }
                    number = source.next_source[way];
                }
            }
            head += 1;
            meter.spend(1)?;
        }
        Ok(())
    }

    /// Moves each marble as if it chose its own tilts, until they meet. Sound because one stops
    /// against the other only after a single tilt has brought both into a lane, from two others.
    fn find_earliest(
        &mut self,
        start: &Start,
        queue: &mut Vec<Visit>,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        for axis in 0..2 {
            let pair = LanePair::at(start, axis);
            for (lane, role) in [pair.red, pair.blue].into_iter().zip(pair.roles()) {
                self.reach(Visit::new(axis, lane, role), 0, queue);
            }
        }
        let mut head = 0;
        while let Some((axis, number, role)) = queue.get(head).copied().map(Visit::parts) {
            if let Some((axis, lane, _)) =
                queue.get(head + PREFETCH_DISTANCE).copied().map(Visit::parts)
            {
                for [exit, _] in self.lane(axis, lane).exits {
                    self.prefetch(1 - axis, exit);
                }
            }
            let Lane { exits, earliest, .. } = *self.lane(axis, number);
            let (now, next) = (earliest[role], earliest[role] + 1);
            if now as usize >= self.horizon {
                break;
            }
            for (way, [exit, short]) in
                exits.into_iter().enumerate().filter(|exit| exit.1[0] != DROPPED)
            {
                if role >= TOGETHER {
                    let front = usize::from((role > TOGETHER) != (way == 0));
                    self.reach(Visit::new(1 - axis, exit, front), next, queue);
                    self.reach(Visit::new(1 - axis, short, 1 - front), next, queue);
                    continue;
                }
                self.reach(Visit::new(1 - axis, exit, role), next, queue);
                let Lane { first_source, earliest, .. } = self.lane(1 - axis, exit);
                let mut other =
                    if earliest[1 - role] <= next { first_source[way] } else { DROPPED };
                while other != DROPPED {
                    let Lane { earliest, next_source, .. } = *self.lane(axis, other);
                    if other != number && earliest[1 - role] <= now {
                        let red_is_first = (number < other) == (role == 0);
                        let role = TOGETHER + usize::from(red_is_first);
                        self.reach(Visit::new(1 - axis, exit, role), next, queue);
                    }
                    other = next_source[way];
                }
            }
            head += 1;
            meter.spend(1)?;
        }
        Ok(())
    }

    #[inline]
    fn reach(&mut self, visit: Visit, tilts: u32, queue: &mut Vec<Visit>) {
        let (axis, lane, role) = visit.parts();
        let earliest = &mut self.lanes[axis][lane as usize].earliest[role];
        if *earliest == UNREACHABLE {
            *earliest = tilts;
            queue.push(visit);
        }
    }
}

/// An axis, a lane, and which of its earliest times is meant.
#[derive(Clone, Copy)]
struct Visit(u32);

impl Visit {
    #[inline]
    fn new(axis: usize, lane: u32, role: usize) -> Self {
        Self(lane << 3 | (axis << 2 | role) as u32)
    }

    #[inline]
    fn parts(self) -> (usize, u32, usize) {
        (self.0 as usize >> 2 & 1, self.0 >> 3, self.0 as usize & 3)
    }
}
