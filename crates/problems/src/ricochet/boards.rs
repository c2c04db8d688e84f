//! Boards that random ones seldom are: long, narrow or heavy.

use itertools::Itertools;
use tiltcart_core::Size;
use tiltcart_problem::generate::{heaviest, of_size, of_sizes};
use tiltcart_problem::{Case, Cases, Judge, Load, LongBoards, State, Supply};

use super::RICOCHET;

pub const SUPPLY: Supply = Supply {
    long_boards: long,
    urgent_boards: |_, seed| extremes(seed),
    heavy_boards: |_, seed| Box::new(most_stops(seed).take(3).map(|(_, case)| case)),
    heaviest_boards: |_, seed| heaviest(most_stops(seed), Load::Positions).collect(),
    growing_board: Some(|_, side| {
        most_stops_among(Size::new(side, side), 12, 0).next().expect("boards without end").1.board
    }),
    ..Supply::usual(["R.G/.../...", "R../.G./...", "R../.../..G"])
};

fn long(_: &Judge) -> Vec<LongBoards> {
    // Rows, columns, moves, and how many to make.
    [
        (3, 5, 4, 100),
        (5, 4, 5, 300),
        (5, 5, 7, 300),
        (6, 8, 9, 300),
        (9, 7, 12, 100),
        (10, 10, 16, 30),
    ]
    .map(LongBoards::new)
    .into()
}

/// The judge's largest and narrowest sizes, on which an array that is too small shows.
fn extremes(seed: u64) -> Cases {
    let sizes = [(3, 100), (100, 3), (100, 100)].map(|(rows, columns)| Size::new(rows, columns));
    Box::new(of_sizes(&RICOCHET, sizes.into_iter().cycle().take(12), seed))
}

fn most_stops(seed: u64) -> impl Iterator<Item = (usize, Case)> {
    most_stops_among(RICOCHET.layout.max_size(), 4, seed)
}

/// Of every few boards that cannot be won, the one with the most stops, and how many. A search that
/// never finds the goal visits every cell where the robot can stop.
fn most_stops_among(size: Size, few: usize, seed: u64) -> impl Iterator<Item = (usize, Case)> {
    let with_stops = |case: Case| (State::start(&case.board).reachable(usize::MAX).len(), case);
    let scored =
        of_size(&RICOCHET, size, seed).filter(|case| case.fewest.is_none()).map(with_stops);
    scored.batching(move |boards| boards.take(few).max_by_key(|&(stops, _)| stops))
}
