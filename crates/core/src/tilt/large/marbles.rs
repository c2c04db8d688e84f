//! A position as a fixed array of cell numbers.
//!
//! The loops compare every marble with every other, without branches, so that they compile to
//! vector instructions.

use std::array;

use super::Start;
use super::slides::{SUNK, Slides};
use crate::Direction;

/// An integer that holds a cell number.
pub trait Slot: Copy + Ord + Default {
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

    /// Each marble rolls to its stop, less a cell for each marble ahead of it with the same stop.
    #[inline]
    pub fn tilted(&self, slides: &Slides, direction: Direction) -> Self {
        let step = slides.step(direction);
        let stops = self.0.map(|cell| T::from_number(slides.stop(cell.number(), direction)));
        // Negating the numbers turns the order round, so that a smaller place is always ahead.
        let sign = T::from_number(-step.signum() as u32);
        let places = self.0.map(|cell| T::default().plus(cell, sign));
        let mut ahead = [T::default(); N];
        for other in 0..N {
            for lane in 0..N {
                let blocks = (stops[other] == stops[lane]) & (places[other] < places[lane]);
                ahead[lane] = ahead[lane].plus_one_if(blocks);
            }
        }
        let (sunk, back) = (T::from_number(SUNK), T::from_number(-step as u32));
        Self(array::from_fn(|lane| {
            if stops[lane] == sunk { sunk } else { stops[lane].plus(ahead[lane], back) }
        }))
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
