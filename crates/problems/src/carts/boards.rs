//! Mazes that random ones seldom are: long or heavy.

use itertools::Itertools;
use tiltcart_core::{Kind, Limits, Size};
use tiltcart_problem::generate::{self, climb, of_size};
use tiltcart_problem::{Board, Case, Cases, Judge, Load, LongBoards, State, Supply};

use super::CARTS;
use super::effort::Habits;
use crate::pairs;

pub const SUPPLY: Supply = Supply {
    small_size: Size::new(4, 4),
    small_cells: 8,
    model_size: Size::new(3, 3),
    // Backtracking over a larger maze can take seconds.
    quick_cells: 12,
    long_every: None,
    small_share: 6,
    long_share: 1,
    cost,
    varied_size: Size::new(3, 3),
    calibration_sizes: [
        Size::new(3, 4),
        Size::new(4, 3),
        Size::new(3, 3),
        Size::new(4, 4),
        Size::new(4, 3),
        Size::new(3, 4),
    ],
    every: |own, size| pairs::every(own, Kind::Carts, size),
    with_answer: |own, size, answer, seed| pairs::with_answer(own, Kind::Carts, size, answer, seed),
    long_boards: long,
    heavy_boards: |_, seed| heavy(seed),
    heaviest_boards: |_, seed| heaviest(seed),
    // Sixteen joint moves can be ordered in many more ways than the styles have.
    model_tolerance: 2.0 / 3.0,
    conditions: &[
        &[
            ("one-arrives-first", |case| arrive_together(case) == Some(false)),
            ("arrive-together", |case| arrive_together(case) == Some(true)),
        ],
        &[("has-walls", |case| case.board.symbols().contains(&CARTS.layout.wall))],
    ],
    ..Supply::usual(["13/24", "153/254", "103/204"])
};

/// Whether the carts arrive on the same turn of a shortest plan, if there is one.
fn arrive_together(case: &Case) -> Option<bool> {
    let plan = State::start(&case.board).shortest(&Limits::new()).solved()?;
    Some(plan.routes().iter().map(Vec::len).all_equal())
}

fn long(_: &Judge) -> Vec<LongBoards> {
    // Rows, columns, turns, and how many to make.
    let orders = [
        (3, 3, 5, 60),
        (3, 3, 6, 10),
        (3, 4, 7, 300),
        (3, 4, 8, 100),
        (3, 4, 9, 10),
        (4, 4, 8, 2000),
        (4, 4, 9, 1000),
        (4, 4, 10, 200),
        (4, 4, 11, 30),
        (4, 4, 12, 4),
    ];
    orders.map(LongBoards::new).into()
}

/// Each open cell past nine makes plain backtracking about three times slower, and matters little
/// to a search that stops early. Doubling lies between the two.
fn cost(case: &Case) -> u64 {
    let open = case.board.symbols().iter().filter(|&&symbol| symbol != CARTS.layout.wall).count();
    1 << open.saturating_sub(9)
}

/// A heavy maze for each way of searching.
fn heavy(seed: u64) -> Cases {
    const OPEN_STARTS: usize = 2;
    const STEPS: usize = 150;
    // With no win, nothing is pruned. A climb seldom gets there, as each wall first saves work.
    const NO_WIN: &str = "1000/0200/0035/0054";
    Box::new(Habits::all().filter_map(move |habits| {
        let starts =
            open_mazes(seed).take(OPEN_STARTS).chain([Case::new(Board::of_rows(&CARTS, NO_WIN))]);
        let ends = starts
            .zip(0..)
            .map(|(start, nth)| climb(start, STEPS, seed ^ nth, |case| habits.plays(case)));
        ends.max_by_key(|case| habits.plays(case))
    }))
}

/// Mazes with very many plays to try.
fn heaviest(seed: u64) -> Vec<(Case, Load)> {
    let plays =
        |case: &Case| Habits { repeats_for_parked: false, stops_at_best: false }.plays(case);
    let ends = open_mazes(seed).map(|start| climb(start, 12, seed, plays));
    generate::heaviest(ends.map(|end| (plays(&end), end)), Load::Plays).collect()
}

/// Open floor gives carts the most routes, and a climb would spend its few steps on reaching it.
fn open_mazes(seed: u64) -> impl Iterator<Item = Case> {
    let (layout, size) = (&CARTS.layout, CARTS.layout.max_size());
    of_size(&CARTS, size, seed).filter_map(move |case| {
        let open = |&symbol: &u8| if symbol == layout.wall { layout.floor } else { symbol };
        Case::legal(&CARTS, size, case.board.symbols().iter().map(open).collect())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_of_searching_gets_a_maze_that_is_heavy_for_it() {
        for seed in 0..4 {
            let plays: Vec<_> =
                Habits::all().zip(heavy(seed)).map(|(habits, case)| habits.plays(&case)).collect();
            let floors = [5_000_000, 5_000_000, 3_000, 100_000];
            assert!(plays.iter().zip(floors).all(|(&plays, floor)| plays > floor), "{plays:?}");
        }
    }
}
