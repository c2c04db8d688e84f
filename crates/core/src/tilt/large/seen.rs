//! The set of positions already expanded.
//!
//! It is written here because a search spends most of its time waiting for it: a general table
//! cannot fetch a batch of slots at once, and doubles all its memory in one step.

use super::marbles::{Marbles, Slot};
use crate::Limit;
use crate::limits::Meter;

const SHARD_BITS: u32 = 6;
const FIRST_SLOTS: usize = 16;

/// Open-addressed shards that grow one at a time.
pub struct Seen<T, const N: usize> {
    shards: Vec<Shard<T, N>>,
}

struct Shard<T, const N: usize> {
    slots: Vec<Marbles<T, N>>,
    len: usize,
}

impl<T: Slot, const N: usize> Seen<T, N> {
    pub fn new(meter: &mut Meter) -> Result<Self, Limit> {
        let shard = |_| Ok(Shard { slots: meter.table(Marbles::none(), FIRST_SLOTS)?, len: 0 });
        Ok(Self { shards: (0..1 << SHARD_BITS).map(shard).collect::<Result<_, _>>()? })
    }

    /// Loads a position's slot. Loads in a row wait for memory together, not in turn.
    #[inline]
    pub fn fetch(&self, hash: u64) {
        let shard = &self.shards[shard_of(hash)];
        std::hint::black_box(shard.slots[shard.home(hash)].0[0]);
    }

    /// Adds a position, and says whether it is new.
    #[inline]
    pub fn insert(
        &mut self,
        marbles: Marbles<T, N>,
        hash: u64,
        meter: &mut Meter,
    ) -> Result<bool, Limit> {
        let shard = &mut self.shards[shard_of(hash)];
        if shard.len * 4 >= shard.slots.len() * 3 {
            shard.grow(meter)?;
        }
        let is_new = shard.place(marbles, hash);
        shard.len += usize::from(is_new);
        Ok(is_new)
    }
}

fn shard_of(hash: u64) -> usize {
    (hash >> (u64::BITS - SHARD_BITS)) as usize
}

impl<T: Slot, const N: usize> Shard<T, N> {
    /// Slots are in the order of their hashes, so growing reads and writes memory in order.
    #[inline]
    fn home(&self, hash: u64) -> usize {
        ((u128::from(hash << SHARD_BITS) * self.slots.len() as u128) >> 64) as usize
    }

    #[inline]
    fn place(&mut self, marbles: Marbles<T, N>, hash: u64) -> bool {
        let (mut index, mask) = (self.home(hash), self.slots.len() - 1);
        loop {
            let slot = &mut self.slots[index];
            if *slot == Marbles::none() {
                *slot = marbles;
                return true;
            }
            if *slot == marbles {
                return false;
            }
            index = (index + 1) & mask;
        }
    }

    #[cold]
    fn grow(&mut self, meter: &mut Meter) -> Result<(), Limit> {
        let larger = meter.table(Marbles::none(), self.slots.len() * 2)?;
        let old = std::mem::replace(&mut self.slots, larger);
        for &marbles in old.iter().filter(|&&slot| slot != Marbles::none()) {
            self.place(marbles, marbles.hash());
        }
        meter.free(old);
        Ok(())
    }
}
