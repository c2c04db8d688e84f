//! Sets of small numbers, as rows of bits.

use std::ops::Range;

use crate::Limit;
use crate::limits::Meter;

pub struct BitRows {
    words: Vec<u64>,
    width: usize,
}

impl BitRows {
    pub fn new(rows: usize, columns: usize, meter: &mut Meter) -> Result<Self, Limit> {
        let width = columns.div_ceil(64);
        Ok(Self { words: meter.table(0, rows * width)?, width })
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.width..][..self.width]
    }

    #[inline]
    pub fn get(&self, row: usize, column: usize) -> bool {
        self.row(row)[column / 64] >> (column % 64) & 1 != 0
    }

    pub fn set(&mut self, row: usize, column: usize) {
        set_range(self.row_mut(row), column..column + 1);
    }

    #[inline]
    pub fn unite(&mut self, row: usize, other: &[u64]) {
        self.row_mut(row).iter_mut().zip(other).for_each(|(word, other)| *word |= other);
    }
}

/// Sets a range of bits that is not empty.
#[inline]
pub fn set_range(words: &mut [u64], Range { start, end }: Range<usize>) {
    let (first, last) = (start / 64, (end - 1) / 64);
    let (from_start, to_end) = (u64::MAX << (start % 64), u64::MAX >> (63 - (end - 1) % 64));
    if first == last {
        words[first] |= from_start & to_end;
    } else {
        words[first] |= from_start;
        words[first + 1..last].fill(u64::MAX);
        words[last] |= to_end;
    }
}

/// Calls `visit` with the index of each bit that is set.
#[inline]
pub fn ones(words: impl Iterator<Item = u64>, mut visit: impl FnMut(usize)) {
    for (index, mut word) in words.enumerate() {
        while word != 0 {
            visit(64 * index + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}
