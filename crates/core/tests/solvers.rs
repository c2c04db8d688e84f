//! Holds `solve` against the plain references.

mod support;

use support::{Dice, Grid, STEPS, every_grid};
use tiltcart_core::carts::{self, Maze};
use tiltcart_core::tilt::Board;
use tiltcart_core::{Cell, Direction, Judge, Kind, Limits, Outcome, Puzzle, Size};

fn puzzle(kind: Kind, grid: &Grid) -> Puzzle {
    Puzzle::new(kind, Size::new(grid.rows, grid.columns), &grid.cells).unwrap()
}

/// Solves, and replays the plan.
fn fewest(puzzle: &Puzzle) -> Option<usize> {
    let outcome = match puzzle {
        Puzzle::Tilt(board) => {
            board.solve(&Limits::new()).map(|plan| (board.replay(&plan).wins(), plan.moves()))
        }
        Puzzle::Carts(maze) => {
            maze.solve(&Limits::new()).map(|plan| (maze.replay(&plan).wins(), plan.moves()))
        }
    };
    assert!(matches!(outcome, Outcome::Solved((true, _)) | Outcome::Unsolvable), "{puzzle}");
    let fewest = outcome.solved().map(|solved| solved.1);
    // These judges' answers come from a search that keeps no plan.
    for judge in [Judge::Boj13459, Judge::Boj13460, Judge::Boj15653]
        .into_iter()
        .filter(|judge| judge.allows(puzzle))
    {
        let expected = Outcome::Solved(judge.number(fewest).to_string());
        assert_eq!(judge.answer(puzzle, &Limits::new()), Some(expected), "{judge} {puzzle}");
    }
    fewest
}

fn random_puzzles(seed: u64) -> impl Iterator<Item = (Kind, Grid)> {
    let mut dice = Dice::new(seed);
    (0..).map(move |round: usize| {
        let (rows, columns) = (dice.between(2, 9), dice.between(3, 9));
        match round % 4 {
            0 => (Kind::Tilt, dice.tilt(rows, columns, 0.2, "RBO").with_rim()),
            1 => (
                Kind::Tilt,
                dice.tilt(
                    rows.min(5),
                    columns.min(6),
                    0.2,
                    ["RRBO", "RO", "RBOO", "RRBBOO"][round / 4 % 4],
                ),
            ),
            2 => (Kind::Carts, dice.maze(rows.min(4), columns.min(4), 0.2)),
            _ => (Kind::Carts, dice.maze(rows.min(4), columns.min(6), 0.3)),
        }
    })
}

#[test]
fn every_maze_of_at_most_eight_cells() {
    let sizes = (1..=8).flat_map(|rows| (1..=8 / rows).map(move |columns| (rows, columns)));
    let mut within_the_judges_limits = 0;
    for grid in sizes.flat_map(|(rows, columns)| every_grid(rows, columns, b"1234", *b"05")) {
        let expected = grid.fewest_turns(STEPS).map(|best| best.0);
        assert_eq!(fewest(&puzzle(Kind::Carts, &grid)), expected, "{}", grid.text());
        within_the_judges_limits += usize::from(grid.rows.max(grid.columns) <= 4);
    }
    assert_eq!(within_the_judges_limits, 56_712);
}

#[test]
fn every_tilt_board_up_to_5x5() {
    let mut boards = 0;
    for (rows, columns) in (1..=3).flat_map(|rows| (1..=3).map(move |columns| (rows, columns))) {
        for grid in every_grid(rows, columns, b"RBO", *b".#") {
            assert_eq!(
                fewest(&puzzle(Kind::Tilt, &grid.with_rim())),
                grid.fewest_tilts(STEPS),
                "{}",
                grid.text()
            );
            boards += 1;
        }
    }
    assert_eq!(boards, 32_256 + 2 * 960 + 48 + 2 * 6);
}

#[test]
fn random_boards_match_the_reference_in_any_direction_order() {
    let mut dice = Dice::new(1);
    for (kind, grid) in random_puzzles(2).take(3000) {
        let expected = match kind {
            Kind::Tilt => grid.fewest_tilts(dice.order()),
            Kind::Carts => grid.fewest_turns(dice.order()).map(|best| best.0),
        };
        assert_eq!(fewest(&puzzle(kind, &grid)), expected, "{}", grid.text());
    }
}

#[test]
fn mirroring_and_exchanging_the_carts_keep_the_answer() {
    for (kind, mut grid) in random_puzzles(3).take(1000) {
        let original = puzzle(kind, &grid);
        let answer = fewest(&original);
        assert_eq!(original.images().map(|image| fewest(&image)).collect::<Vec<_>>(), [answer; 8]);
        if kind == Kind::Carts {
            grid.cells.iter_mut().for_each(|code| *code = b"021435"[usize::from(*code - b'0')]);
            assert_eq!(fewest(&puzzle(kind, &grid)), answer, "{original}");
        }
    }
}

#[test]
fn a_move_cap_is_exact() {
    for puzzle in random_puzzles(4).take(1000).map(|(kind, grid)| puzzle(kind, &grid)) {
        let Some(moves) = fewest(&puzzle) else { continue };
        assert_eq!(puzzle.fewest_moves(&Limits::new().max_moves(moves)), Outcome::Solved(moves));
        assert_eq!(
            puzzle.fewest_moves(&Limits::new().max_moves(moves - 1)),
            Outcome::OverMaxMoves,
            "{puzzle}"
        );
    }
}

#[test]
fn plans_are_counted() {
    for (kind, grid) in random_puzzles(5).take(1000) {
        let puzzle = puzzle(kind, &grid);
        let expected = match (kind, fewest(&puzzle)) {
            (_, None) => None,
            (Kind::Tilt, Some(7..)) => continue,
            (Kind::Tilt, Some(tilts)) => Some(grid.tilt_plans(tilts)),
            (Kind::Carts, _) => grid.fewest_turns(STEPS).map(|best| best.1),
        };
        assert_eq!(puzzle.count_plans(&Limits::new()).solved(), expected, "{puzzle}");
    }
}

#[test]
fn solving_from_a_position_agrees_with_the_best_next_move() {
    let (limits, mut dice) = (Limits::new(), Dice::new(6));
    let ways = || Direction::ALL.map(Some).into_iter().chain([None]);
    for (kind, grid) in random_puzzles(7).take(600) {
        match puzzle(kind, &grid) {
            Puzzle::Tilt(board) => {
                let left = |at: &_| board.solve_from(at, &limits).solved().map(|plan| plan.moves());
                let best = Direction::ALL
                    .iter()
                    .filter_map(|&way| left(&board.tilt(board.start(), way)))
                    .min();
                assert_eq!(left(board.start()), best.map(|moves| moves + 1), "{board}");
            }
            Puzzle::Carts(maze) => {
                let left = |at: &_| maze.solve_from(at, &limits).solved().map(|plan| plan.moves());
                let mut at = maze.start();
                while !maze.is_won(&at) {
                    let turns = ways().flat_map(|red| ways().map(move |blue| [red, blue]));
                    let mut next: Vec<_> =
                        turns.filter_map(|moves| maze.turn(&at, &moves).ok()).collect();
                    assert_eq!(
                        left(&at),
                        next.iter().filter_map(left).min().map(|moves| moves + 1),
                        "{maze} {at:?}"
                    );
                    if next.is_empty() {
                        break;
                    }
                    at = next.swap_remove(dice.between(0, next.len() - 1));
                }
            }
        }
    }
}

#[test]
fn a_replay_names_the_first_broken_rule() {
    use carts::Violation::{
        HitsWall, LeavesGoal, LeavesMaze, NoSuchCart, Revisits, SharedCell, Swap, Waits,
    };
    let maze: Maze = "1020/3504".parse().unwrap();
    let cases: [(&[&str], _, _); 7] = [
        (&["", "R"], 0, Waits(0)),
        (&["DU", "RD"], 1, LeavesGoal(0)),
        (&["D", "U"], 0, LeavesMaze(1)),
        (&["RD", "RD"], 1, HitsWall(0, Cell::new(1, 1))),
        (&["RL", "RD"], 1, Revisits(0, Cell::new(0, 0))),
        (&["R", "L"], 0, SharedCell(Cell::new(0, 1))),
        (&["D", "R", "R"], 0, NoSuchCart(2)),
    ];
    for (routes, legal, violation) in cases {
        let replay = maze.replay(&carts::Plan::parse(routes).unwrap());
        assert_eq!(
            (replay.moves(), replay.violation(), replay.wins()),
            (legal, Some(violation), false)
        );
        assert_eq!(replay.positions().count(), legal + 1);
    }
    let swap = "1243".parse::<Maze>().unwrap().replay(&carts::Plan::parse(["R", "L"]).unwrap());
    assert_eq!(swap.violation(), Some(Swap(Cell::new(0, 0), Cell::new(0, 1))));

    let board: Board = "#####/#BOR#/#####".parse().unwrap();
    assert_eq!(
        board.replay(&"LL".parse().unwrap()).violation(),
        Some(tiltcart_core::tilt::Violation::AlreadyWon)
    );
}
