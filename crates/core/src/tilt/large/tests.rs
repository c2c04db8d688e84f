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
            for outcome in [
                search(slides, bounds, start, u64::MAX, meter),
                search::run::<u16, 16>(slides, bounds, start, u64::MAX, meter),
                search::run::<u32, 32>(slides, bounds, start, u64::MAX, meter),
            ] {
                let plan = outcome.unwrap().unwrap().solved();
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
