//! Forces the large-board search, with each bound and key width, onto small boards.

use super::*;
use crate::support::{Dice, Grid, STEPS};
use crate::{Direction, Limits, Size};

fn boards(seed: u64, count: usize) -> impl Iterator<Item = (Grid, Board)> {
    let mut dice = Dice::new(seed);
    (0..count).map(move |round| {
        let pieces = ["RBO", "RRO", "RRBO", "RRRBBO", "RRBOO", "RRRRRRBBBO", "RBOO"][round % 7];
        let (rows, columns) = (dice.between(3, 6), dice.between(4, 6));
        let grid = dice.tilt(rows, columns, 0.2, pieces);
        let board = Board::new(Size::new(rows, columns), &grid.cells).unwrap();
        (grid, board)
    })
}

fn with_every_bound(board: &Board, mut test: impl FnMut(&Slides, &Bounds, &Start, &mut Meter)) {
    let done = Meter::run(&Limits::new(), |meter| {
        let slides = Slides::new(board, meter)?;
        let start = Start::new(&slides, board.start());
        let mut bounds = Bounds::new(&slides, &start, meter)?;
        test(&slides, &bounds, &start, meter);
        if pairs::cost(&slides, &start).is_some() {
            bounds.add_pairs(&slides, &start, meter)?;
            test(&slides, &bounds, &start, meter);
        }
        Ok(Outcome::Solved(()))
    });
    assert_eq!(done, Outcome::Solved(()));
}

#[test]
fn every_bound_and_key_width_finds_the_fewest_tilts() {
    for (grid, board) in boards(1, 1400) {
        let expected = grid.fewest_tilts(STEPS);
        with_every_bound(&board, |slides, bounds, start, meter| {
            let searches: [Box<dyn Forward>; 3] = [
                forward(slides, bounds, start, meter).unwrap(),
                Box::new(Rounds::<u16, 16>::new(slides, bounds, start, meter).unwrap()),
                Box::new(Rounds::<u32, 32>::new(slides, bounds, start, meter).unwrap()),
            ];
            for mut search in searches {
                let plan = search.go_on(u64::MAX, meter).unwrap().unwrap().solved();
                assert_eq!(plan.as_ref().map(Plan::moves), expected, "{board}");
                assert!(plan.is_none_or(|plan| board.replay(&plan).wins()));
            }
        });
    }
}

#[test]
fn no_bound_falls_by_more_than_a_move_costs() {
    let mut dice = Dice::new(2);
    for (_, board) in boards(3, 1400) {
        with_every_bound(&board, |slides, bounds, start, _| {
            let bound = |position: &Position, axis| {
                let Start { mut reds, blues } = Start::new(slides, position);
                reds.resize(start.reds.len(), slides::SUNK);
                bounds.of(&reds, blues.first().copied().unwrap_or(0), axis)
            };
            let mut position = board.start().clone();
            for axis in (0..20).map(|round| round % 2) {
                let tilt = Direction::ALL[2 * axis + dice.between(0, 1)];
                let once = board.tilt(&position, tilt);
                for (next, cost) in [(board.tilt(&once, tilt.opposite()), 2), (once.clone(), 1)] {
                    if !next.is_lost() {
                        assert!(
                            bound(&position, axis) <= bound(&next, 1 - axis).saturating_add(cost),
                            "{board}"
                        );
                        assert_eq!(bound(&next, axis) == 0, next.is_won());
                    }
                }
                position = if once.is_lost() { position } else { once };
            }
        });
    }
}

#[test]
fn the_search_backward_refutes_only_what_cannot_be_won() {
    let (mut dice, mut refuted) = (Dice::new(4), 0);
    for round in 0..3000 {
        let grid = dice.tilt(6, 7, 0.25, ["RBO", "RBOO"][round % 2]);
        let board = Board::new(Size::new(6, 7), &grid.cells).unwrap();
        with_every_bound(&board, |slides, bounds, start, meter| {
            let Some(alone) = bounds.alone() else { return };
            if Backward::new(slides, alone, [start.reds[0], start.blues[0]])
                .refutes(10_000, meter)
                .unwrap()
            {
                assert_eq!(grid.fewest_tilts(STEPS), None, "{board}");
                refuted += 1;
            }
        });
    }
    assert!(refuted > 100);
}

#[test]
fn a_search_long_enough_to_share_gives_a_plan_that_wins() {
    let mut dice = Dice::new(5);
    for _ in 0..6 {
        let grid = dice.tilt(20, 20, 0.22, "RRRBBO");
        let board = Board::new(Size::new(20, 20), &grid.cells).unwrap();
        let plan = board.solve(&Limits::new());
        assert_eq!(plan, board.solve(&Limits::new()));
        let mut unguided = None;
        with_every_bound(&board, |slides, bounds, start, meter| {
            unguided.get_or_insert_with(|| {
                forward(slides, bounds, start, meter)
                    .unwrap()
                    .go_on(u64::MAX, meter)
                    .unwrap()
                    .unwrap()
            });
        });
        let moves = plan.map(|plan| board.replay(&plan).wins().then(|| plan.moves()));
        assert_eq!(moves, unguided.unwrap().map(|plan| Some(plan.moves())));
    }
}
