//! The set of positions already expanded.
//!
//! It is written here because a search spends most of its time waiting for it: a general table
//! cannot fetch a batch of slots at once, and doubles all its memory in one step.

use prefetch_index::prefetch_index;

use super::marbles::{Marbles, Slot};
use super::open::Open;
use crate::Limit;
use crate::limits::Meter;

const SHARD_BITS: u32 = 5;
const FIRST_SLOTS: usize = 16;
/// How many positions ahead a slot is fetched.
const LEAD: usize = 24;

/// Open-addressed shards that grow one at a time. A position counts once for each axis that it
/// may be tilted along next, and each axis has half of the shards.
pub struct Seen<T, const N: usize> {
    colours: [T; N],
    shards: Vec<Shard<T, N>>,
    hashes: Vec<u64>,
}

struct Shard<T, const N: usize> {
    slots: Vec<Marbles<T, N>>,
    len: usize,
}

impl<T: Slot, const N: usize> Seen<T, N> {
    /// `colours` is as [`Marbles::sorted`] takes it.
    pub fn new(colours: [T; N], meter: &mut Meter) -> Result<Self, Limit> {
        let shard = |_| Ok(Shard { slots: meter.table(Marbles::none(), FIRST_SLOTS)?, len: 0 });
        Ok(Self {
            colours,
            shards: (0..1 << SHARD_BITS).map(shard).collect::<Result<_, _>>()?,
            hashes: Vec::new(),
        })
    }

    /// Keeps only the positions that are new, and adds them. It gives the bytes that it has grown
    /// by, and never needs more than `allowance`.
    pub fn sift(
        &mut self,
        positions: &mut Vec<Open<T, N>>,
        allowance: usize,
    ) -> Result<usize, Limit> {
        for open in &mut *positions {
            open.marbles = open.marbles.sorted(&self.colours);
        }
        self.hashes.clear();
        let hash = |open: &Open<T, N>| {
            open.marbles.hash() & (u64::MAX >> 1) | (open.link.next_axis() as u64) << 63
        };
        self.hashes.extend(positions.iter().map(hash));
        let shard_of = |hash: u64| (hash >> (u64::BITS - SHARD_BITS)) as usize;
        let (mut kept, mut grown) = (0, 0);
        for index in 0..positions.len() {
            if let Some(&hash) = self.hashes.get(index + LEAD) {
                let shard = &self.shards[shard_of(hash)];
                prefetch_index(&shard.slots, shard.home(hash));
                prefetch_index(&shard.slots, shard.home(hash) + 3);
            }
            let (open, hash) = (positions[index], self.hashes[index]);
            let shard = &mut self.shards[shard_of(hash)];
            if shard.len * 8 >= shard.slots.len() * 5 {
                grown += shard.grow(allowance - grown)?;
            }
            let is_new = usize::from(shard.place(open.marbles, hash));
            positions[kept] = open;
            shard.len += is_new;
            kept += is_new;
        }
        positions.truncate(kept);
        Ok(grown)
    }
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
            let is_empty = *slot == Marbles::none();
            // One branch for both ends of the probe, as which it will be cannot be predicted.
            if is_empty | (*slot == marbles) {
                *slot = marbles;
                return is_empty;
            }
            index = (index + 1) & mask;
        }
    }

    /// Doubles, and gives the bytes added.
    #[cold]
    fn grow(&mut self, allowance: usize) -> Result<usize, Limit> {
        let (bytes, mut larger) = (size_of_val(&self.slots[..]), Vec::new());
        if 2 * bytes > allowance || larger.try_reserve_exact(2 * self.slots.len()).is_err() {
            return Err(Limit::Memory);
        }
        larger.resize(2 * self.slots.len(), Marbles::none());
        let mut old = std::mem::replace(&mut self.slots, larger);
        // Gathered without a branch, as the empty slots fall at random.
        let mut count = 0;
        for index in 0..old.len() {
            old[count] = old[index];
            count += usize::from(old[index] != Marbles::none());
        }
        for marbles in &old[..count] {
            self.place(*marbles, marbles.hash());
        }
        Ok(bytes)
    }
}
