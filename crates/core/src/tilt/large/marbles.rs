//! A position as a fixed array of cell numbers.
//!
//! The loops compare every marble with every other, without branches, so that they compile to
//! vector instructions.

use std::hint::select_unpredictable;

use super::Start;
use super::slides::{SUNK, Slides};
use crate::Direction;

/// An integer that holds a cell number.
pub trait Slot: Copy + Ord + Default + Send + Sync {
    /// Keeps the low bits.
    fn from_number(number: u32) -> Self;
    fn number(self) -> u32;
    /// `self + count * step`, wrapping.
    fn plus(self, count: Self, step: Self) -> Self;

    #[inline]
    fn plus_one_if(self, condition: bool) -> Self {
        self.plus(Self::from_number(condition.into()), Self::from_number(1))
    }
}

macro_rules! slots {
    ($($slot:ty)*) => {$(
        impl Slot for $slot {
            #[inline]
            fn from_number(number: u32) -> Self {
                number as Self
            }
            #[inline]
            fn number(self) -> u32 {
                self.into()
            }
            #[inline]
            fn plus(self, count: Self, step: Self) -> Self {
                self.wrapping_add(count.wrapping_mul(step))
            }
        }
    )*};
}
slots!(u8 u16 u32);

/// The reds, then the blues. Spare lanes come first, as reds that have dropped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Marbles<T, const N: usize>(pub [T; N]);

impl<T: Slot, const N: usize> Marbles<T, N> {
    pub fn new(start: &Start) -> Self {
        let mut marbles = Self::none();
        let cells = start.reds.iter().chain(&start.blues);
        for (lane, &cell) in marbles.0[N - start.marbles()..].iter_mut().zip(cells) {
            *lane = T::from_number(cell);
        }
        marbles
    }

    /// Every marble dropped, which no search stores.
    pub fn none() -> Self {
        Self([T::from_number(SUNK); N])
    }

    /// How many of the lanes that `mask` sets to 1 hold a dropped marble.
    #[inline]
    pub fn sunk(&self, mask: &[T; N]) -> u32 {
        let sunk = T::from_number(SUNK);
        let count = (0..N).fold(sunk, |count, lane| {
            count.plus_one_if((self.0[lane] == sunk) & (mask[lane] != sunk))
        });
        count.number()
    }

    /// The marbles after up and after down (axis 0), or left and right (axis 1). Each rolls to its
    /// stop, less a cell for each marble ahead of it with the same stop.
    #[inline]
    pub fn tilted_both_ways(&self, slides: &Slides, axis: usize) -> [Self; 2] {
        let mut stops = [self.0; 2];
        for (lane, cell) in self.0.iter().enumerate() {
            [stops[0][lane], stops[1][lane]] =
                slides.stops(cell.number(), axis).map(T::from_number);
        }
        let mut ahead = [[T::default(); N]; 2];
        for (other, &cell) in self.0.iter().enumerate() {
            for lane in 0..N {
                let blocks = [cell < self.0[lane], cell > self.0[lane]];
                for way in 0..2 {
                    ahead[way][lane] = ahead[way][lane]
                        .plus_one_if(blocks[way] & (stops[way][other] == stops[way][lane]));
                }
            }
        }
        let (sunk, step) = (T::from_number(SUNK), slides.step(Direction::ALL[axis % 2 * 2]));
        for (way, back) in [-step, step].into_iter().enumerate() {
            for (stop, ahead) in stops[way].iter_mut().zip(ahead[way]) {
                *stop = select_unpredictable(
                    *stop == sunk,
                    sunk,
                    stop.plus(ahead, T::from_number(back as u32)),
                );
            }
        }
        [Self(stops[0]), Self(stops[1])]
    }

    /// Sorts each colour's cells, as marbles of a colour are interchangeable. `colours` has the
    /// first lane of each lane's colour.
    #[inline]
    pub fn sorted(&self, colours: &[T; N]) -> Self {
        let mut ranks = *colours;
        for other in 0..N {
            for lane in 0..N {
                let before = (colours[other] == colours[lane]) & (self.0[other] < self.0[lane]);
                ranks[lane] = ranks[lane].plus_one_if(before);
            }
        }
        // Dropped marbles share a rank, and the lanes that they leave out are dropped already.
        let mut sorted = Self::none();
        for (rank, cell) in ranks.into_iter().zip(self.0) {
            sorted.0[rank.number() as usize % N] = cell;
        }
        sorted
    }

    #[inline]
    pub fn hash(&self) -> u64 {
        let bits = 8 * size_of::<T>();
        self.0.chunks(64 / bits).fold(0, |hash: u64, lanes| {
            let word =
                lanes.iter().rev().fold(0, |word, cell| word << bits | u64::from(cell.number()));
            let product = u128::from(hash ^ word ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
            (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93)
        })
    }
}
