//! A* with a stack for each cost.

use std::array;
use std::collections::VecDeque;

use arrayvec::ArrayVec;

use super::bounds::{Bounds, NEVER};
use super::marbles::{Marbles, Slot};
use super::seen::Seen;
use super::slides::Slides;
use crate::limits::Meter;
use crate::tilt::Plan;
use crate::{Direction, Limit, Outcome};

const BATCH: usize = 32;

/// An expanded position's number, and a tilt from it.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    const START: Self = Self(u32::MAX);
    const MAX_POSITIONS: usize = (1 << 30) - 1;

    fn new(position: usize, tilt: Direction) -> Self {
        Self((position as u32) << 2 | tilt as u32)
    }

    fn position(self) -> usize {
        self.0 as usize >> 2
    }

    fn tilt(self) -> Direction {
        Direction::ALL[self.0 as usize % 4]
    }
}

#[derive(Clone, Copy)]
struct Open<T, const N: usize> {
    marbles: Marbles<T, N>,
    link: Link,
    /// Twice the tilts so far, plus one if every direction must be tried next.
    tilts_and_any: u32,
}

struct Search<'a, T, const N: usize> {
    slides: &'a Slides,
    bounds: &'a Bounds,
    first_blue: usize,
    /// For each lane, the first lane of its colour. It is zero just for the reds.
    colours: [T; N],
    /// The positions to expand, by tilts so far plus bound. The first stack's is `cost`.
    stacks: VecDeque<Vec<Open<T, N>>>,
    cost: usize,
    /// How each expanded position was reached.
    links: Vec<Link>,
}

/// Searches until it has an outcome, or until the meter's work reaches `budget`.
pub fn run<T: Slot, const N: usize>(
    slides: &Slides,
    bounds: &Bounds,
    start: Marbles<T, N>,
    blues: usize,
    budget: u64,
    meter: &mut Meter,
) -> Result<Option<Outcome<Plan>>, Limit> {
    let first_blue = N - blues;
    let colours = array::from_fn(|lane| {
        T::from_number(if lane < first_blue { 0 } else { first_blue as u32 })
    });
    let (stacks, links) = (VecDeque::new(), Vec::new());
    let mut search = Search { slides, bounds, first_blue, colours, stacks, cost: 0, links };
    let mut seen = Seen::new(meter)?;
    let bound = search.bound(&start);
    if bound != NEVER {
        search.cost = bound as usize;
        search.push(Open { marbles: start, link: Link::START, tilts_and_any: 1 }, bound, meter)?;
    }
    while let Some(stack) = search.stacks.front_mut() {
        if stack.is_empty() {
            meter.free(search.stacks.pop_front().unwrap_or_default());
            search.cost += 1;
            continue;
        }
        meter.prove(search.cost);
        if meter.is_over_max_moves() {
            return Ok(Some(Outcome::OverMaxMoves));
        }
        if meter.work() >= budget {
            return Ok(None);
        }
        let mut batch = ArrayVec::<_, BATCH>::new();
        for mut open in stack.drain(stack.len().saturating_sub(BATCH)..).rev() {
            open.marbles = open.marbles.sorted(&colours);
            batch.push((open, open.marbles.hash()));
        }
        batch.iter().for_each(|&(_, hash)| seen.fetch(hash));
        meter.spend(batch.len())?;
        for &(open, hash) in &batch {
            if seen.insert(open.marbles, hash, meter)?
                && let Some(last) = search.expand(open, meter)?
            {
                return Ok(Some(Outcome::Solved(search.plan(last))));
            }
        }
    }
    Ok(Some(Outcome::Unsolvable))
}

impl<T: Slot, const N: usize> Search<'_, T, N> {
    #[inline]
    fn bound(&self, marbles: &Marbles<T, N>) -> u32 {
        let (reds, blues) = marbles.0.split_at(self.first_blue);
        self.bounds.of(reds, blues)
    }

    /// Queues a position's successors, or gives the tilt that wins from it.
    #[inline]
    fn expand(&mut self, from: Open<T, N>, meter: &mut Meter) -> Result<Option<Link>, Limit> {
        let position = self.links.len();
        if position == Link::MAX_POSITIONS {
            return Err(Limit::Memory);
        }
        make_room(&mut self.links, meter)?;
        self.links.push(from.link);
        // Sound because, unless a marble dropped, a second tilt along one axis ends where it
        // would have without the first.
        let turns = from.link.tilt().turns();
        let tilts: &[_] = if from.tilts_and_any % 2 == 1 { &Direction::ALL } else { &turns };
        let every_lane = [T::from_number(1); N];
        let sunk = from.marbles.sunk(&every_lane);
        for &tilt in tilts {
            let marbles = from.marbles.tilted(self.slides, tilt);
            let dropped = marbles.sunk(&every_lane) != sunk;
            if dropped && marbles.sunk(&self.colours) > 0 {
                continue;
            }
            let link = Link::new(position, tilt);
            let tilts_and_any = (from.tilts_and_any / 2 + 1) * 2 + u32::from(dropped);
            match self.bound(&marbles) {
                // The position just expanded had a bound of at least 1, so nothing is shorter.
                0 => return Ok(Some(link)),
                NEVER => {}
                bound => self.push(Open { marbles, link, tilts_and_any }, bound, meter)?,
            }
        }
        Ok(None)
    }

    #[inline]
    fn push(&mut self, open: Open<T, N>, bound: u32, meter: &mut Meter) -> Result<(), Limit> {
        let index = open.tilts_and_any as usize / 2 + bound as usize - self.cost;
        if index >= self.stacks.len() {
            self.stacks.resize_with(index + 1, Vec::new);
        }
        let stack = &mut self.stacks[index];
        make_room(stack, meter)?;
        stack.push(open);
        Ok(())
    }

    fn plan(&self, last: Link) -> Plan {
        let before = |link: &Link| (link.position() > 0).then(|| self.links[link.position()]);
        let mut tilts: Vec<_> = std::iter::successors(Some(last), before).map(Link::tilt).collect();
        tilts.reverse();
        Plan::new(tilts)
    }
}

/// Makes room for one more item, in small steps so that little of the memory limit lies idle.
#[inline]
fn make_room<E>(items: &mut Vec<E>, meter: &mut Meter) -> Result<(), Limit> {
    if items.len() == items.capacity() {
        let more = items.len() / 4 + 16;
        meter.reserve(more * size_of::<E>())?;
        items.try_reserve_exact(more).map_err(|_| Limit::Memory)?;
    }
    Ok(())
}
