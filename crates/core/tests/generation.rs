//! Boards to order, and the census.

use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::time::Duration;

use tiltcart_core::generate::{Order, OrderError, Shortfall, Target, every_board};
use tiltcart_core::{Census, Kind, Limits, Outcome, Puzzle, Size};

fn census(kind: Kind, rows: usize, columns: usize) -> Census {
    Census::take(kind, Size::new(rows, columns), |_| ControlFlow::Continue(())).unwrap()
}

fn fewest(puzzle: &Puzzle) -> Option<usize> {
    puzzle.fewest_moves(&Limits::new()).solved()
}

fn least_image(puzzle: &Puzzle) -> String {
    puzzle.images().map(|image| image.to_string()).min().unwrap()
}

/// Unsolvable boards, then those of 1, 2, … moves, as separate exhaustive programs count them.
#[test]
fn small_tables_are_pinned() {
    let tables: [(Kind, usize, usize, &[u64]); 5] = [
        (Kind::Carts, 2, 2, &[0, 16, 8]),
        (Kind::Carts, 3, 3, &[33_984, 11_264, 24_192, 18_944, 7200, 1072, 112]),
        (
            Kind::Carts,
            3,
            4,
            &[1_395_604, 208_896, 499_200, 481_088, 301_800, 117_400, 28_376, 7596, 1216, 104],
        ),
        (Kind::Tilt, 4, 5, &[376, 464, 108, 12]),
        (
            Kind::Tilt,
            5,
            6,
            &[283_968, 212_992, 107_256, 37_912, 20_796, 6816, 4022, 1298, 604, 128, 48],
        ),
    ];
    for (kind, rows, columns, expected) in tables {
        let census = census(kind, rows, columns);
        let counts: Vec<u64> =
            [census.unsolvable()].into_iter().chain(census.by_moves().map(|row| row.1)).collect();
        assert_eq!(
            (&counts[..], fewest(census.hardest().unwrap())),
            (expected, Some(expected.len() - 1))
        );
    }
}

#[test]
fn a_census_agrees_with_solving_every_board() {
    for (kind, rows, columns) in [
        (Kind::Tilt, 3, 10),
        (Kind::Tilt, 10, 3),
        (Kind::Tilt, 7, 4),
        (Kind::Tilt, 5, 5),
        (Kind::Carts, 4, 2),
        (Kind::Carts, 7, 1),
    ] {
        let boards: HashSet<Puzzle> = every_board(kind, Size::new(rows, columns)).collect();
        let mut counts = BTreeMap::new();
        boards.iter().filter_map(fewest).for_each(|moves| *counts.entry(moves).or_insert(0) += 1);
        let census = census(kind, rows, columns);
        assert_eq!((census.boards(), census.by_moves().collect()), (boards.len() as u64, counts));
    }
}

#[test]
fn boards_are_as_ordered_and_all_different() {
    let (tilt, carts) = (
        |side| Order::new(Kind::Tilt, Size::new(side, side)),
        |side| Order::new(Kind::Carts, Size::new(side, side)),
    );
    for (order, moves) in [
        (tilt(10), Some(25)),
        (tilt(8).no_rim(), Some(12)),
        (tilt(14), Some(20)),
        (tilt(6).marbles(2, 2), Some(7)),
        (tilt(6).marbles(1, 0), None),
        (tilt(7), None),
        (carts(4), Some(10)),
        (carts(7), Some(16)),
        (carts(4), None),
    ] {
        let mut boards = order.boards(moves.map_or(Target::Unsolvable, Target::Moves)).unwrap();
        let boards: Vec<Puzzle> =
            (0..6).map(|_| boards.next_within(Duration::MAX).unwrap()).collect();
        assert!(boards.iter().all(|board| fewest(board) == moves), "{order:?}");
        assert_eq!(boards.iter().map(least_image).collect::<HashSet<_>>().len(), 6);
    }
}

#[test]
fn a_small_order_yields_every_board_and_then_says_so() {
    for (kind, size, moves) in [(Kind::Carts, Size::new(2, 3), 3), (Kind::Tilt, Size::new(5, 5), 6)]
    {
        let is_wanted = |board: &Puzzle| {
            fewest(board) == Some(moves) && board.count_plans(&Limits::new()) == Outcome::Solved(1)
        };
        let expected: HashSet<String> =
            every_board(kind, size).filter(is_wanted).map(|board| least_image(&board)).collect();
        let mut boards = Order::new(kind, size).unique().boards(Target::Moves(moves)).unwrap();
        let made: Vec<String> = std::iter::from_fn(|| boards.next_within(Duration::MAX).ok())
            .map(|board| least_image(&board))
            .collect();
        assert_eq!(
            (made.len(), made.into_iter().collect::<HashSet<_>>()),
            (expected.len(), expected)
        );
        assert_eq!(boards.next_within(Duration::MAX), Err(Shortfall::NoMore));
    }
    assert_eq!(
        Order::new(Kind::Carts, Size::new(4, 4)).boards(Target::Moves(16)).unwrap_err(),
        OrderError::Impossible
    );
}

#[test]
fn running_out_of_time_does_not_change_the_boards() {
    let start = || Order::new(Kind::Tilt, Size::new(9, 9)).boards(Target::Moves(20)).unwrap();
    let (mut steady, mut hurried) = (start(), start());
    for _ in 0..5 {
        let board = std::iter::repeat_with(|| hurried.next_within(Duration::from_micros(300)))
            .find_map(Result::ok);
        assert_eq!(board, steady.next_within(Duration::MAX).ok());
    }
}

#[test]
fn the_hardest_of_a_tiny_size_is_found() {
    for (kind, rows, columns) in [(Kind::Tilt, 4, 5), (Kind::Carts, 2, 3)] {
        let found = Order::new(kind, Size::new(rows, columns))
            .hardest(Duration::from_millis(500), |_| {})
            .unwrap();
        assert_eq!(fewest(&found.unwrap()), fewest(census(kind, rows, columns).hardest().unwrap()));
    }
}
