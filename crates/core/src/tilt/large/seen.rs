//! A hash table of the positions already expanded, each with a value.
//!
//! A search spends much of its time waiting for this table's memory. The standard table cannot
//! prefetch a batch of slots, and doubles all its memory in one step, so this one is our own.

use prefetch_index::prefetch_index;

use super::memory_share::MemoryShare;
use super::queue::Node;
use crate::Limit;

const SHARD_BITS: u32 = 4;
const FIRST_SLOTS: usize = 16;
/// How many positions ahead a slot is fetched.
const PREFETCH_DISTANCE: usize = 16;

/// Open-addressed shards that grow one at a time. No key may be all zeros.
pub struct Seen<const W: usize, Value: Copy> {
    shards: [Shard<W, Value>; 1 << SHARD_BITS],
}

struct Shard<const W: usize, Value: Copy> {
    slots: Vec<Slot<W, Value>>,
    len: usize,
}

#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
struct Slot<const W: usize, Value: Copy> {
    key: [u64; W],
    value: Value,
}

impl<const W: usize, Value: Copy + Default> Seen<W, Value> {
    pub fn new() -> Self {
        Self { shards: std::array::from_fn(|_| Shard { slots: Vec::new(), len: 0 }) }
    }

    /// Keeps only the positions that are new, and adds them.
    pub fn retain_new(
        &mut self,
        positions: &mut Vec<Node<W>>,
        value: impl Fn(&Node<W>) -> Value,
        room: &mut MemoryShare,
    ) -> Result<(), Limit> {
        let mut kept = 0;
        for index in 0..positions.len() {
            if let Some(later) = positions.get(index + PREFETCH_DISTANCE) {
                let hash = hash(later.key);
                let shard = &self.shards[shard_of(hash)];
                prefetch_index(&shard.slots, shard.home(hash));
                prefetch_index(&shard.slots, shard.home(hash) + 2);
            }
            let (open, hash) = (positions[index], hash(positions[index].key));
            let shard = &mut self.shards[shard_of(hash)];
            if shard.len * 8 >= shard.slots.len() * 5 {
                shard.grow(room)?;
            }
            let place = shard.find(open.key, hash);
            let old = shard.slots[place];
            let is_new = { old.key } == [0; W];
            let value = std::hint::select_unpredictable(is_new, value(&open), old.value);
            shard.slots[place] = Slot { key: open.key, value };
            positions[kept] = open;
            shard.len += usize::from(is_new);
            kept += usize::from(is_new);
        }
        positions.truncate(kept);
        Ok(())
    }

    pub fn get(&self, key: [u64; W]) -> Option<Value> {
        let shard = Some(&self.shards[shard_of(hash(key))]).filter(|shard| shard.len > 0)?;
        let slot = shard.slots[shard.find(key, hash(key))];
        ({ slot.key } != [0; W]).then_some(slot.value)
    }
}

impl<const W: usize, Value: Copy + Default> Shard<W, Value> {
    /// Slots are in the order of their hashes, so growing reads and writes memory in order.
    #[inline]
    fn home(&self, hash: u64) -> usize {
        ((u128::from(hash << SHARD_BITS) * self.slots.len() as u128) >> 64) as usize
    }

    /// The slot that holds the key, or else the empty one where it belongs.
    #[inline]
    fn find(&self, key: [u64; W], hash: u64) -> usize {
        let (mut index, mask) = (self.home(hash), self.slots.len() - 1);
        loop {
            let found = self.slots[index].key;
            let bits = |word: fn(u64, u64) -> u64| {
                found.into_iter().zip(key).fold(0, |bits, (found, key)| bits | word(found, key))
            };
            // One branch for both ends of the probe, as which it will be cannot be predicted.
            if bits(|found, _| found).min(bits(|found, key| found ^ key)) == 0 {
                return index;
            }
            index = (index + 1) & mask;
        }
    }

    #[cold]
    fn grow(&mut self, room: &mut MemoryShare) -> Result<(), Limit> {
        let (mut larger, slots) = (Vec::new(), FIRST_SLOTS.max(2 * self.slots.len()));
        room.grow(&mut larger, slots)?;
        larger.resize(slots, Slot { key: [0; W], value: Value::default() });
        let mut old = std::mem::replace(&mut self.slots, larger);
        // Gathered without a branch, as the empty slots fall at random.
        let mut count = 0;
        for index in 0..old.len() {
            let slot = old[index];
            old[count] = slot;
            count += usize::from({ slot.key } != [0; W]);
        }
        for &slot in &old[..count] {
            let place = self.find(slot.key, hash(slot.key));
            self.slots[place] = slot;
        }
        room.free(old);
        Ok(())
    }
}

#[inline]
fn shard_of(hash: u64) -> usize {
    (hash >> (u64::BITS - SHARD_BITS)) as usize
}

#[inline]
fn hash<const W: usize>(key: [u64; W]) -> u64 {
    key.into_iter().fold(0, |hash, word| {
        let product = u128::from(hash ^ word ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
        (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93)
    })
}
