//! Tilt boards that random ones seldom are: long or heavy.

use itertools::Itertools;
use tiltcart_core::{Kind, Size};
use tiltcart_problem::generate::{self, climb, of_size};
use tiltcart_problem::{Case, Cases, Judge, Load, LongBoards, Supply};

use super::effort::tilt_effort;
use super::{CAP, MARBLES};
use crate::pairs;

const LARGEST: Size = Size::new(10, 10);

pub const SUPPLY: Supply = Supply {
    small_size: Size::new(5, 5),
    every: |own, size| pairs::every(own, Kind::Tilt, size),
    with_answer: |own, size, answer, seed| pairs::with_answer(own, Kind::Tilt, size, answer, seed),
    long_boards: long,
    urgent_boards: |_, seed| urgent(seed),
    heavy_boards: |_, seed| heavy(seed),
    heaviest_boards: |_, seed| heaviest(seed),
    // Far enough past the cap that a cap that is off by one does not look like no cap.
    past_cap: || cheap_and_long(CAP + 4, 0),
    ..Supply::usual([
        "#####/#RO.#/###B#/#####",
        "#####/#R#O#/###B#/#####",
        "#####/#R..#/###O#/#B###/#####",
    ])
};

/// Mostly boards whose answers are near the cap of ten.
fn long(judge: &Judge) -> Vec<LongBoards> {
    const ANY: usize = usize::MAX;
    let sizes = [
        (5, 7, 20),
        (6, 6, 20),
        (6, 7, 200),
        (7, 7, ANY),
        (6, 9, ANY),
        (8, 8, ANY),
        (7, 10, ANY),
        (10, 10, ANY),
    ];
    // Rows, columns, moves, and how many to make.
    let mut orders = sizes
        .into_iter()
        .cartesian_product([11, 10, 9, 12])
        .map(|((rows, columns, count), moves)| (rows, columns, moves, count))
        .collect_vec();
    orders.extend([
        (5, 9, 11, 200),
        (7, 8, 11, ANY),
        (9, 9, 11, ANY),
        (7, 7, 13, ANY),
        (8, 8, 16, ANY),
    ]);
    if judge.cap.is_none() {
        orders.extend([(9, 9, 21, ANY), (10, 10, 33, ANY)]);
    }
    orders.into_iter().map(LongBoards::new).collect()
}

/// One board on each side of the cap, and one with very many positions.
fn urgent(seed: u64) -> Cases {
    let near_cap = [CAP + 1, CAP].into_iter().filter_map(move |moves| cheap_and_long(moves, seed));
    Box::new(near_cap.chain(most_positions(seed, 1500)).take(3))
}

fn heavy(seed: u64) -> Cases {
    Box::new(most_plays(seed).take(2).chain(most_positions(seed, 3000).take(2)))
}

fn heaviest(seed: u64) -> Vec<(Case, Load)> {
    let positions = |case: Case| (tilt_effort(&case.board).positions, case);
    let plays = |case: Case| (tilt_effort(&case.board).plays, case);
    generate::heaviest(most_positions(seed, 30_000).map(positions), Load::Positions)
        .chain(generate::heaviest(most_plays(seed).map(plays), Load::Plays))
        .chain(generate::heaviest(most_before_a_win(seed).map(positions), Load::Positions))
        .collect()
}

/// Boards with very many positions before a win on the tenth tilt. A program that gives up fails.
fn most_before_a_win(seed: u64) -> impl Iterator<Item = Case> {
    let starts = MARBLES.boards_with(LARGEST, Some(CAP), seed);
    let positions = |case: &Case| {
        if case.fewest == Some(CAP) { tilt_effort(&case.board).positions } else { 0 }
    };
    starts.map(move |start| climb(Case::new(start), 5000, seed, positions))
}

/// Boards with very many positions within ten tilts. More steps find more.
fn most_positions(seed: u64, steps: usize) -> impl Iterator<Item = Case> {
    of_size(&MARBLES, LARGEST, seed)
        .map(move |start| climb(start, steps, seed, |case| tilt_effort(&case.board).positions))
}

/// Boards with very many plays to try, for a search that remembers no positions.
fn most_plays(seed: u64) -> impl Iterator<Item = Case> {
    of_size(&MARBLES, LARGEST, seed)
        .map(move |start| climb(start, 400, seed, |case| tilt_effort(&case.board).cells_rolled))
}

/// A board that takes this many tilts, and that even a search of every play finishes soon.
fn cheap_and_long(moves: usize, seed: u64) -> Option<Case> {
    let start = Case::new(MARBLES.boards_with(Size::new(7, 7), Some(moves), seed).next()?);
    let cheapness = |case: &Case| match case.fewest {
        Some(fewest) if fewest == moves => (1 << 28) / tilt_effort(&case.board).plays,
        _ => 0,
    };
    Some(climb(start, 3000, seed, cheapness))
}
