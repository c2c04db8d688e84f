//! Large boards, and the limits that end a search early.

mod support;

use std::ops::ControlFlow;
use std::time::Duration;

use support::{Dice, Grid};
use tiltcart_core::carts::Maze;
use tiltcart_core::tilt::Board;
use tiltcart_core::{BoardError, Kind, Limit, Limits, Outcome, Puzzle, Size};

fn puzzle(kind: Kind, grid: &Grid) -> Puzzle {
    Puzzle::new(kind, Size::new(grid.rows, grid.columns), &grid.cells).unwrap()
}

#[test]
fn a_memory_limit_gives_the_answer_or_a_true_bound() {
    let mut dice = Dice::new(1);
    let mut cut_short = 0;
    for round in 0..30 {
        let puzzle = match round % 3 {
            0 => puzzle(Kind::Tilt, &dice.tilt(12, 12, 0.2, "RRRBO")),
            1 => puzzle(Kind::Tilt, &dice.tilt(40, 40, 0.2, "RBO")),
            _ => puzzle(Kind::Carts, &dice.rooms(7, 9)),
        };
        let truth = puzzle.fewest_moves(&Limits::new());
        for bytes in (8..21).map(|power| 1 << power) {
            match puzzle.fewest_moves(&Limits::new().memory(bytes)) {
                Outcome::Unknown { at_least, limit, .. } => {
                    assert!(limit == Limit::Memory && at_least > 0);
                    assert!(truth.clone().solved().is_none_or(|moves| at_least <= moves));
                    cut_short += usize::from(at_least > 1);
                }
                outcome => assert_eq!(outcome, truth),
            }
        }
    }
    assert!(cut_short > 30);
}

#[test]
fn time_and_cancelling_end_a_search() {
    // A board with a walled-in red or hole would be settled before any search.
    let mut dice = Dice::new(2);
    for puzzle in [
        puzzle(Kind::Tilt, &dice.tilt(300, 300, 0.1, "RBO")),
        puzzle(Kind::Carts, &dice.rooms(100, 200)),
    ] {
        let late = puzzle.fewest_moves(&Limits::new().time(Duration::ZERO));
        assert!(matches!(late, Outcome::Unknown { limit: Limit::Time, .. }));
        let cancelled = puzzle.fewest_moves(&Limits::new().watch(|_| ControlFlow::Break(())));
        assert!(matches!(cancelled, Outcome::Unknown { limit: Limit::Cancelled, .. }));
    }
}

#[test]
fn a_very_long_route_needs_no_recursion() {
    let (rows, columns) = (399, 400);
    let is_wall = |row: usize, column: usize| {
        row % 2 == 1 && column != if row % 4 == 1 { columns - 1 } else { 0 }
    };
    let mut cells: Vec<u8> = (0..rows * columns)
        .map(|cell| if is_wall(cell / columns, cell % columns) { b'5' } else { b'0' })
        .collect();
    let last_row = (rows - 1) * columns;
    cells[..2].copy_from_slice(b"12");
    cells[last_row..][..2].copy_from_slice(b"43");
    let maze = Maze::new(Size::new(rows, columns), &cells).unwrap();
    let plan = maze.solve(&Limits::new()).solved().unwrap();
    assert_eq!((plan.moves(), maze.replay(&plan).wins()), (200 * 400 + 199 - 2, true));

    cells[last_row..][..2].copy_from_slice(b"34");
    let blocked = Maze::new(Size::new(rows, columns), &cells).unwrap();
    assert_eq!(blocked.solve(&Limits::new()), Outcome::Unsolvable);
}

#[test]
fn the_most_marbles_are_solved_and_one_more_is_refused() {
    let row = |reds: usize| format!("{}OB", "R".repeat(reds)).into_bytes();
    let board =
        Board::new(Size::new(1, Board::MAX_MARBLES + 1), &row(Board::MAX_MARBLES - 1)).unwrap();
    assert_eq!(board.solve(&Limits::new()).solved().unwrap().to_string(), "R");
    let refused = Board::new(Size::new(1, Board::MAX_MARBLES + 2), &row(Board::MAX_MARBLES));
    assert!(matches!(refused, Err(BoardError::TooManyMarbles(_))));
}

#[test]
fn carts_whose_goals_are_each_others_doors_are_refuted_at_once() {
    let door = format!("{0}4{1}3{0}", "0".repeat(11), "0".repeat(9));
    let room =
        |left: char, right: char| format!("{left}{0}{1}{0}{right}/", "0".repeat(11), "5".repeat(9));
    let maze: Maze =
        format!("{}{}{door}", room('1', '2'), room('0', '0').repeat(9)).parse().unwrap();
    assert_eq!(maze.solve(&Limits::new().memory(1 << 20)), Outcome::Unsolvable);
}

#[test]
fn carts_that_must_cross_on_open_floor_lose_two_turns() {
    let side = 150;
    let mut cells = vec![b'0'; side * side];
    for (cell, code) in [1, side, side * side - 2, side * side - 1 - side].into_iter().zip(b'1'..) {
        cells[cell] = code;
    }
    let maze = Maze::new(Size::new(side, side), &cells).unwrap();
    let plan = maze.solve(&Limits::new().memory(8 << 20)).solved().unwrap();
    assert_eq!((plan.moves(), maze.replay(&plan).wins()), (2 * side - 4 + 2, true));
}
