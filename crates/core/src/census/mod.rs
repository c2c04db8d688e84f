//! Counts every judge board of a size by its answer.

mod carts;
mod tilt;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use thiserror::Error;

use crate::puzzle::Symmetry;
use crate::{Kind, Puzzle, Size, parallel};

/// Every board of one size with one of each piece, by its answer. Tilt boards have a rim, no move
/// cap applies, and mirror images count separately.
///
/// ```
/// use std::ops::ControlFlow;
/// use tiltcart_core::{Census, Kind, Size};
///
/// let census = Census::take(Kind::Carts, Size::new(1, 4), |_| ControlFlow::Continue(()))?;
/// assert_eq!((census.boards(), census.unsolvable()), (24, 12));
/// assert_eq!(census.by_moves().collect::<Vec<_>>(), [(1, 8), (2, 4)]);
/// # Ok::<(), tiltcart_core::CensusError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Census {
    boards: u64,
    tally: Tally,
}

/// Why there is no census.
#[derive(Clone, Copy, Debug, PartialEq, Error)]
#[non_exhaustive]
pub enum CensusError {
    /// The size has no room for the pieces.
    #[error("no board has this size")]
    TooSmall,
    /// It would not finish.
    #[error("there are about 10^{magnitude:.0} boards of this size")]
    #[non_exhaustive]
    TooLarge {
        /// The base-10 logarithm of the number of boards.
        magnitude: f64,
    },
    /// The watcher stopped it.
    #[error("the census was cancelled")]
    Cancelled,
}

#[derive(Clone, Debug, Default)]
struct Tally {
    /// At `n`, the boards that take `n + 1` moves.
    solved: Vec<u64>,
    hardest: Option<Puzzle>,
}

impl Tally {
    /// `example` is asked for only if these boards are the hardest yet.
    #[inline]
    fn add(&mut self, moves: usize, boards: u64, example: impl FnOnce() -> Option<Puzzle>) {
        if moves > self.solved.len() {
            self.solved.resize(moves, 0);
            self.hardest = example();
        }
        self.solved[moves - 1] += boards;
    }
}

impl Census {
    /// Takes a census of mazes of up to 16 cells, or of tilt boards with up to 28 cells inside
    /// the rim and at most 10 rows and columns. `watch` is often told the fraction done.
    ///
    /// # Errors
    /// If the size is out of range, or `watch` breaks.
    pub fn take(
        kind: Kind,
        size: Size,
        watch: impl Fn(f64) -> ControlFlow<()> + Sync,
    ) -> Result<Self, CensusError> {
        let (area, pieces) = playing_area(kind, size);
        let spare = area.area().checked_sub(pieces).ok_or(CensusError::TooSmall)?;
        let places = (1..=pieces).map(|piece| spare.saturating_add(piece));
        if !Self::can_take(kind, size) {
            let magnitude = places.map(|places| (places as f64).log10()).sum::<f64>()
                + spare as f64 * 2_f64.log10();
            return Err(CensusError::TooLarge { magnitude });
        }
        let boards = places.map(|places| places as u64).product::<u64>() << spare;
        let symmetries = Symmetries::new(area);
        let sets = 1_u64 << area.area();
        let run = (sets / 2048).max(1);
        let (done, cancelled) = (AtomicU64::new(0), AtomicBool::new(false));
        let mut firsts: Vec<u64> = (0..sets).step_by(run as usize).collect();
        let parts = parallel::map(&mut firsts, |&mut first| {
            let mut tally = Tally::default();
            if !cancelled.load(Ordering::Relaxed) {
                let count = if kind == Kind::Tilt { tilt::count } else { carts::count };
                count(area, first..first + run, &symmetries, &mut tally);
                let fraction = (done.fetch_add(run, Ordering::Relaxed) + run) as f64 / sets as f64;
                cancelled.fetch_or(watch(fraction).is_break(), Ordering::Relaxed);
            }
            tally
        });
        if cancelled.into_inner() {
            return Err(CensusError::Cancelled);
        }
        let mut tally = Tally::default();
        for part in parts {
            for (index, &boards) in part.solved.iter().enumerate().rev() {
                tally.add(index + 1, boards, || part.hardest.clone());
            }
        }
        Ok(Self { boards, tally })
    }

    pub(crate) fn can_take(kind: Kind, size: Size) -> bool {
        let (area, _) = playing_area(kind, size);
        match kind {
            Kind::Tilt => {
                area.area() <= 28 && area.rows.max(area.columns) <= crate::tilt::bitboard::SIDE
            }
            Kind::Carts => area.area() <= crate::carts::small::MAX_CELLS,
        }
    }

    /// How many boards there are.
    pub fn boards(&self) -> u64 {
        self.boards
    }

    /// How many have no plan.
    pub fn unsolvable(&self) -> u64 {
        self.boards - self.tally.solved.iter().sum::<u64>()
    }

    /// Each answer that occurs, from the fewest moves up, with how many boards have it.
    pub fn by_moves(&self) -> impl Iterator<Item = (usize, u64)> {
        (1..).zip(self.tally.solved.iter().copied()).filter(|&(_, boards)| boards > 0)
    }

    /// One of the boards that take the most moves.
    pub fn hardest(&self) -> Option<&Puzzle> {
        self.tally.hardest.as_ref()
    }
}

/// The part of a judge's board that is free to vary, and how many pieces stand in it.
pub(crate) fn playing_area(kind: Kind, size: Size) -> (Size, usize) {
    match kind {
        Kind::Tilt => (Size::new(size.rows.saturating_sub(2), size.columns.saturating_sub(2)), 3),
        Kind::Carts => (size, 4),
    }
}

/// Where each symmetry that keeps a size takes each cell.
struct Symmetries(Vec<Vec<usize>>);

impl Symmetries {
    fn new(size: Size) -> Self {
        let keeping =
            (0..Symmetry::COUNT).map(Symmetry).filter(|symmetry| symmetry.size(size) == size);
        Self(
            keeping
                .map(|symmetry| {
                    size.cells().map(|cell| size.index(symmetry.cell(size, cell))).collect()
                })
                .collect(),
        )
    }

    /// How many different images a set of cells has, if it is the one that stands for them all.
    fn images(&self, set: u64) -> Option<u64> {
        let mut fixed = 0;
        for moves in &self.0 {
            let image = moves
                .iter()
                .enumerate()
                .fold(0, |image, (from, to)| image | (set >> from & 1) << to);
            // Scrambling spreads the chosen sets evenly, so that progress is steady.
            let rank = |set: u64| set.wrapping_mul(0x9E37_79B9_7F4A_7C15);
            if rank(image) < rank(set) {
                return None;
            }
            fixed += u64::from(image == set);
        }
        Some(self.0.len() as u64 / fixed)
    }
}
