//! A* in rounds, with a thread for each axis.
//!
//! A position belongs to the axis of its next tilt. In a round, each axis works only on its own
//! positions and writes only to its own queues, so a second thread changes nothing but the time.

use super::memory_share::MemoryShare;
use super::queue::{Chunk, Node, Queue};
use super::seen::Seen;
use crate::limits::Meter;
use crate::{Limit, parallel};

/// The most key words that an axis takes in a round.
const ROUND_WORDS: usize = 1 << 15;
/// The fewest positions on each axis that are worth a second thread.
const SHARED_ROUND: usize = 128;

/// Finds the neighbours of the positions on one axis. Their costs must never be lower.
pub trait Expander<const W: usize>: Send {
    /// What is kept with each position expanded.
    type Value: Copy + Default + Send;

    fn value(open: &Node<W>) -> Self::Value;

    fn expand(&mut self, positions: &[Node<W>], frontier: &mut Frontier<W>) -> Result<(), Limit>;
}

/// Where one axis puts the positions that it finds.
pub struct Frontier<const W: usize> {
    queues: [Queue<W>; 2],
    pub room: MemoryShare,
}

impl<const W: usize> Frontier<W> {
    #[inline]
    pub fn push(&mut self, axis: usize, bound: u32, open: Node<W>) -> Result<(), Limit> {
        self.queues[axis].push(open.tilts as usize + bound as usize, open, &mut self.room)
    }
}

/// Aligned so that the two threads never write to one cache line.
#[repr(align(128))]
pub struct Side<const W: usize, E: Expander<W>> {
    pub expander: E,
    pub seen: Seen<W, E::Value>,
    frontier: Frontier<W>,
}

pub struct BestFirst<const W: usize, E: Expander<W>> {
    pub sides: [Side<W, E>; 2],
    taken: usize,
}

impl<const W: usize, E: Expander<W>> BestFirst<W, E> {
    /// `expander` makes each axis its own, and `begin` has that queue the first positions.
    pub fn new(
        expander: impl Fn(usize) -> E,
        begin: impl Fn(&mut E, &mut Frontier<W>) -> Result<(), Limit>,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let side = |axis| Side {
            expander: expander(axis),
            seen: Seen::new(),
            frontier: Frontier { queues: Default::default(), room: MemoryShare { spare: 0 } },
        };
        let mut search = Self { sides: [side(0), side(1)], taken: 0 };
        search.with_memory(meter, |sides| {
            sides.iter_mut().try_for_each(|side| begin(&mut side.expander, &mut side.frontier))
        })?;
        Ok(search)
    }

    /// The lowest cost that still has positions to expand.
    pub fn cost(&self) -> Option<usize> {
        self.sides.iter().flat_map(|side| &side.frontier.queues).filter_map(Queue::lowest).min()
    }

    /// Expands some of the positions at the lowest cost, which is `cost`.
    pub fn round(&mut self, cost: usize, meter: &mut Meter) -> Result<(), Limit> {
        // Small rounds at first keep a search that dives straight to the goal narrow.
        let most = (self.taken / 16).clamp(4, ROUND_WORDS / W);
        let counts = self.with_memory(meter, |sides| {
            let (mut chunks, mut counts) = ([Vec::new(), Vec::new()], [0; 2]);
            for (from, axis) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let Frontier { queues, room } = &mut sides[from].frontier;
                counts[axis] += queues[axis].take(cost, most, &mut chunks[axis], room)?;
            }
            let ([vertical, horizontal], [vertical_chunks, horizontal_chunks]) = (sides, chunks);
            let (first, second) = parallel::both(
                counts[0].min(counts[1]) >= SHARED_ROUND,
                || vertical.expand(vertical_chunks),
                || horizontal.expand(horizontal_chunks),
            );
            first.and(second).map(|()| counts)
        })?;
        self.taken += counts[0] + counts[1];
        meter.spend(W * (counts[0] + counts[1]))
    }

    /// Lends each side half of the spare memory for a step, and then tells the meter what it kept.
    fn with_memory<T>(
        &mut self,
        meter: &mut Meter,
        step: impl FnOnce(&mut [Side<W, E>; 2]) -> Result<T, Limit>,
    ) -> Result<T, Limit> {
        let half = meter.spare_memory() / 2;
        meter.reserve(2 * half)?;
        self.sides.iter_mut().for_each(|side| side.frontier.room.spare = half);
        let result = step(&mut self.sides);
        self.sides.iter().for_each(|side| meter.release(side.frontier.room.spare));
        result
    }
}

impl<const W: usize, E: Expander<W>> Side<W, E> {
    fn expand(&mut self, chunks: Vec<Chunk<W>>) -> Result<(), Limit> {
        for mut chunk in chunks {
            self.seen.retain_new(&mut chunk, E::value, &mut self.frontier.room)?;
            self.expander.expand(&chunk, &mut self.frontier)?;
            self.frontier.room.free(chunk);
        }
        Ok(())
    }
}
