//! A* with a stack for each cost.
//!
//! Moves alternate between the axes. That is sound because a second tilt along one axis ends where
//! it would have without the first, unless the first dropped a marble: then the two are one move.

use std::array;
use std::collections::VecDeque;
use std::ops::Range;

use arrayvec::ArrayVec;

use super::Start;
use super::bounds::{Bounds, NEVER};
use super::marbles::{Marbles, Slot};
use super::open::{Link, Open};
use super::seen::Seen;
use super::slides::Slides;
use crate::limits::Meter;
use crate::tilt::Plan;
use crate::{Direction, Limit, Outcome, parallel};

/// Positions expanded together, so that their waits for memory overlap.
const BATCH: usize = 64;
/// Positions taken from a stack at once, and the fewest that are worth a second thread.
const ROUND: usize = 4096;
const SHARED_ROUND: usize = 256;

struct Search<'a, T, const N: usize> {
    slides: &'a Slides,
    bounds: &'a Bounds,
    reds: Range<usize>,
    /// For each lane, the first lane of its colour. It is zero just for the reds.
    colours: [T; N],
    /// The positions to expand, by tilts so far plus bound. The first stack's is `cost`.
    stacks: VecDeque<Vec<Open<T, N>>>,
    cost: usize,
    /// How each expanded position was reached.
    links: Vec<Link>,
}

/// A search that can be paused.
pub trait Forward: Send {
    /// Searches until it has an outcome, or has done about this much more `work`.
    fn go_on(&mut self, work: u64, meter: &mut Meter) -> Result<Option<Outcome<Plan>>, Limit>;
}

/// While one round's new positions are expanded, the next round's are sifted from those seen
/// before. Neither reads what the other writes, so a second thread changes nothing but the time.
pub struct Rounds<'a, T, const N: usize> {
    search: Search<'a, T, N>,
    seen: Seen<T, N>,
    taken: Vec<Open<T, N>>,
    fresh: Vec<Open<T, N>>,
}

impl<'a, T: Slot, const N: usize> Rounds<'a, T, N> {
    pub fn new(
        slides: &'a Slides,
        bounds: &'a Bounds,
        start: &Start,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let reds = N - start.marbles()..N - start.blues.len();
        let colours = array::from_fn(|lane| {
            T::from_number(if lane < reds.end { 0 } else { reds.end as u32 })
        });
        let (stacks, links) = (VecDeque::new(), vec![Link::new(0, Direction::Up, false)]);
        let mut search = Search { slides, bounds, reds, colours, stacks, cost: 0, links };
        for before in [Direction::Up, Direction::Left] {
            search.offer(
                Open { marbles: Marbles::new(start), link: Link::new(0, before, false), tilts: 0 },
                meter,
            )?;
        }
        Ok(Self { search, seen: Seen::new(colours, meter)?, taken: Vec::new(), fresh: Vec::new() })
    }
}

impl<T: Slot, const N: usize> Forward for Rounds<'_, T, N> {
    fn go_on(&mut self, work: u64, meter: &mut Meter) -> Result<Option<Outcome<Plan>>, Limit> {
        let Self { search, seen, taken, fresh } = self;
        let end = meter.work().saturating_add(work);
        while let Some(stack) = search.stacks.front_mut() {
            if stack.is_empty() && fresh.is_empty() {
                meter.free(search.stacks.pop_front().unwrap_or_default());
                search.cost += 1;
                continue;
            }
            meter.prove(search.cost);
            if meter.is_over_max_moves() {
                return Ok(Some(Outcome::OverMaxMoves));
            }
            if meter.work() >= end {
                return Ok(None);
            }
            // Small rounds at first keep a search that dives straight to the goal narrow.
            let count = stack.len().min((search.links.len() / 64).clamp(8, ROUND));
            taken.clear();
            make_room(taken, count, meter)?;
            taken.extend(stack.drain(stack.len() - count..));
            meter.spend(count)?;
            if let Some(won) = taken.iter().find(|open| open.tilts as usize == search.cost) {
                return Ok(Some(Outcome::Solved(search.plan(won.link))));
            }
            let (allowance, is_shared) =
                (meter.spare_memory() / 2, count.min(fresh.len()) >= SHARED_ROUND);
            let expand = || fresh.chunks(BATCH).try_for_each(|batch| search.expand(batch, meter));
            let (grown, expanded) =
                parallel::both(is_shared, || seen.sift(taken, allowance), expand);
            expanded?;
            meter.reserve(grown?)?;
            std::mem::swap(taken, fresh);
        }
        Ok(Some(Outcome::Unsolvable))
    }
}

impl<T: Slot, const N: usize> Search<'_, T, N> {
    #[inline]
    fn bound(&self, open: &Open<T, N>) -> u32 {
        self.bounds.of(
            &open.marbles.0[self.reds.clone()],
            open.marbles.0[N - 1],
            open.link.next_axis(),
        )
    }

    fn offer(&mut self, open: Open<T, N>, meter: &mut Meter) -> Result<(), Limit> {
        self.push(open, self.bound(&open), meter)
    }

    /// Queues the successors of some positions.
    #[inline]
    fn expand(&mut self, batch: &[Open<T, N>], meter: &mut Meter) -> Result<(), Limit> {
        if self.links.len() + batch.len() > Link::MAX_POSITIONS {
            return Err(Limit::Memory);
        }
        make_room(&mut self.links, batch.len(), meter)?;
        let every_lane = [T::from_number(1); N];
        let mut successors = ArrayVec::<_, { 2 * BATCH }>::new();
        for from in batch {
            let (position, axis, sunk) =
                (self.links.len(), from.link.next_axis(), from.marbles.sunk(&every_lane));
            self.links.push(from.link);
            for (way, marbles) in
                from.marbles.tilted_both_ways(self.slides, axis).into_iter().enumerate()
            {
                let tilt = Direction::ALL[(2 * axis + way) % 4];
                if marbles.sunk(&every_lane) != sunk {
                    if marbles.sunk(&self.colours) > 0 {
                        continue;
                    }
                    let back = marbles.tilted_both_ways(self.slides, axis)[1 - way];
                    if back.sunk(&self.colours) == 0 {
                        self.offer(
                            Open {
                                marbles: back,
                                link: Link::new(position, tilt, true),
                                tilts: from.tilts + 2,
                            },
                            meter,
                        )?;
                    }
                }
                successors.push(Open {
                    marbles,
                    link: Link::new(position, tilt, false),
                    tilts: from.tilts + 1,
                });
            }
        }
        let mut bounds = [0; 2 * BATCH];
        bounds.iter_mut().zip(&successors).for_each(|(bound, open)| *bound = self.bound(open));
        successors.iter().zip(bounds).try_for_each(|(&open, bound)| self.push(open, bound, meter))
    }

    #[expect(clippy::inline_always, reason = "a call costs more than the push")]
    #[inline(always)]
    fn push(&mut self, open: Open<T, N>, bound: u32, meter: &mut Meter) -> Result<(), Limit> {
        if bound == NEVER {
            return Ok(());
        }
        let index = open.tilts as usize + bound as usize - self.cost;
        if index >= self.stacks.len() {
            self.stacks.resize_with(index + 1, Vec::new);
        }
        let stack = &mut self.stacks[index];
        make_room(stack, 1, meter)?;
        stack.push(open);
        Ok(())
    }

    fn plan(&self, last: Link) -> Plan {
        let links = std::iter::successors(Some(last), |link| Some(self.links[link.position()]));
        let mut tilts: Vec<_> =
            links.take_while(|link| link.position() > 0).flat_map(Link::tilts_backward).collect();
        tilts.reverse();
        Plan::new(tilts)
    }
}

/// Makes room for more items, in small steps so that little of the memory limit lies idle.
#[inline]
fn make_room<E>(items: &mut Vec<E>, count: usize, meter: &mut Meter) -> Result<(), Limit> {
    #[cold]
    fn grow<E>(items: &mut Vec<E>, more: usize, meter: &mut Meter) -> Result<(), Limit> {
        meter.reserve((items.len() + more - items.capacity()) * size_of::<E>())?;
        items.try_reserve_exact(more).map_err(|_| Limit::Memory)
    }
    if items.capacity() - items.len() < count {
        grow(items, items.len() / 4 + count + 16, meter)
    } else {
        Ok(())
    }
}
