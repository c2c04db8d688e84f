//! Many positions at once, with a column for each marble.
//!
//! Each loop runs down whole columns without a branch, so that it compiles to vector instructions.

use std::array;
use std::ops::{Add, BitAnd, BitOr, Range, Shl, Shr};

use super::lanes::DROPPED;

/// The positions in a batch. Those past the last real one hold stale values, which do no harm.
pub const BATCH: usize = 64;

pub type Column<T> = [T; BATCH];

/// Runs `work` with AVX2 if the processor has it. Only integers are involved, so no result changes.
///
/// It holds for just the code that is inlined here, which is why the batch's steps insist on that.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn vectorised<R, Work: FnOnce() -> R>(work: Work) -> R {
    work()
}

/// An integer that holds a marble's place: its lane, and below that its rank within the lane.
pub trait Place:
    Copy
    + Ord
    + Default
    + Send
    + From<bool>
    + Into<u32>
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// Keeps the low bits.
    fn from_bits(bits: u64) -> Self;

    #[inline]
    fn has_dropped(self) -> bool {
        self == Self::from_bits(DROPPED.into())
    }
}

impl Place for u16 {
    #[inline]
    fn from_bits(bits: u64) -> Self {
        bits as Self
    }
}

impl Place for u32 {
    #[inline]
    fn from_bits(bits: u64) -> Self {
        bits as Self
    }
}

/// Counts the marbles that are ahead of each in its lane, both ways. Way 0 is toward a low `order`.
#[inline(always)]
pub fn count_ahead<T: Place>(
    lanes: &[Column<T>],
    order: &[Column<T>],
    [lower, higher]: &mut [Vec<Column<T>>; 2],
) {
    for (marble, (lane, position)) in lanes.iter().zip(order).enumerate() {
        let (mut below, mut above) = ([T::default(); BATCH], [T::default(); BATCH]);
        for other in 0..marble {
            let (other_lane, other_position) = (&lanes[other], &order[other]);
            let shares = |row: usize| lane[row] == other_lane[row];
            let is_later = |row: usize| position[row] > other_position[row];
            let later: Column<T> = array::from_fn(|row| T::from(shares(row) & is_later(row)));
            let earlier: Column<T> = array::from_fn(|row| T::from(shares(row) & !is_later(row)));
            (below, higher[other]) = (sum(&below, &later), sum(&higher[other], &later));
            (above, lower[other]) = (sum(&above, &earlier), sum(&lower[other], &earlier));
        }
        (lower[marble], higher[marble]) = (below, above);
    }
}

#[inline(always)]
fn sum<T: Place>(one: &Column<T>, other: &Column<T>) -> Column<T> {
    array::from_fn(|row| one[row] + other[row])
}

/// For each row, whether any of these marbles passes a test.
#[inline(always)]
pub fn any(marbles: Range<usize>, test: impl Fn(usize, usize) -> bool) -> Column<bool> {
    marbles.fold([false; BATCH], |any, marble| array::from_fn(|row| any[row] | test(marble, row)))
}

/// Sorts across columns, by a fixed list of exchanges.
pub struct Network(Vec<[usize; 2]>);

impl Network {
    /// Batcher's merge exchange (Knuth, algorithm 5.2.2M) on each range of columns.
    pub fn new(ranges: [Range<usize>; 2]) -> Self {
        let mut exchanges = Vec::new();
        for range in ranges {
            let halves = |from: usize| (0..=from.ilog2()).rev().map(|power| 1_usize << power);
            let top = (range.len().next_power_of_two() / 2).max(1);
            for bit in halves(top) {
                let merges =
                    halves(top).take_while(|&span| span > bit).map(|span| (span - bit, bit));
                for (gap, wanted) in [(bit, 0)].into_iter().chain(merges) {
                    let lows =
                        (0..range.len().saturating_sub(gap)).filter(|low| low & bit == wanted);
                    exchanges.extend(lows.map(|low| [range.start + low, range.start + low + gap]));
                }
            }
        }
        Self(exchanges)
    }

    #[inline(always)]
    pub fn sort<T: Place>(&self, columns: &mut [Column<T>]) {
        for &exchange in &self.0 {
            let [low, high] = columns.get_disjoint_mut(exchange).expect("they are two columns");
            for (low, high) in low.iter_mut().zip(high) {
                (*low, *high) = ((*low).min(*high), (*low).max(*high));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn a_network_sorts_each_range_and_keeps_them_apart() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for (reds, blues) in (1..=128).map(|reds| (reds, reds * 7 % 13)) {
            let mut columns: Vec<Column<u16>> =
                (0..reds + blues).map(|_| array::from_fn(|_| random.random())).collect();
            let row = |columns: &[Column<u16>], row: usize| -> Vec<u16> {
                columns.iter().map(|column| column[row]).collect()
            };
            let before = columns.clone();
            Network::new([0..reds, reds..reds + blues]).sort(&mut columns);
            for index in 0..BATCH {
                let mut expected = row(&before, index);
                expected[..reds].sort_unstable();
                expected[reds..].sort_unstable();
                assert_eq!(row(&columns, index), expected);
            }
        }
    }
}
