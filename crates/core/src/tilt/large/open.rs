//! A position that waits to be expanded, and how it was reached.

use super::marbles::Marbles;
use crate::Direction;

/// An expanded position's number, and the move from it: a tilt, or a tilt and its opposite.
#[derive(Clone, Copy)]
pub struct Link(u32);

impl Link {
    pub const MAX_POSITIONS: usize = 1 << 29;

    pub fn new(position: usize, tilt: Direction, and_back: bool) -> Self {
        Self((position as u32) << 3 | u32::from(and_back) << 2 | tilt as u32)
    }

    /// Number 0 stands for "before the start".
    pub fn position(self) -> usize {
        self.0 as usize >> 3
    }

    pub fn tilts_backward(self) -> impl Iterator<Item = Direction> {
        let first = Direction::ALL[self.0 as usize % 4];
        (self.0 & 4 != 0).then(|| first.opposite()).into_iter().chain([first])
    }

    /// The axis of the tilts that are worth trying next.
    pub fn next_axis(self) -> usize {
        usize::from(self.0 & 2 == 0)
    }
}

#[derive(Clone, Copy)]
pub struct Open<T, const N: usize> {
    pub marbles: Marbles<T, N>,
    pub link: Link,
    pub tilts: u32,
}
