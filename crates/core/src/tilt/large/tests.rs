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
            let blues = start.blues.len();
            for outcome in [
                search(slides, bounds, start, u64::MAX, meter),
                search::run(slides, bounds, Marbles::<u16, 16>::new(start), blues, u64::MAX, meter),
                search::run(slides, bounds, Marbles::<u32, 32>::new(start), blues, u64::MAX, meter),
            ] {
                let plan = outcome.unwrap().unwrap().solved();
                assert_eq!(plan.as_ref().map(Plan::moves), expected, "{board}");
                assert!(plan.is_none_or(|plan| board.replay(&plan).wins()));
            }
        });
    }
}

#[test]
fn no_bound_falls_by_more_than_one_in_a_tilt() {
    let mut dice = Dice::new(2);
    for (_, board) in boards(3, 1400) {
        with_every_bound(&board, |slides, bounds, _, _| {
            let bound = |position: &Position| {
                let Start { reds, blues } = Start::new(slides, position);
                bounds.of(&[vec![slides::SUNK], reds].concat(), &blues)
            };
            let mut position = board.start().clone();
            for _ in 0..20 {
                let next = board.tilt(&position, Direction::ALL[dice.between(0, 3)]);
                if !next.is_lost() {
                    assert!(bound(&position) <= bound(&next).saturating_add(1), "{board}");
                    assert_eq!(bound(&next) == 0, next.is_won());
                    position = next;
                }
            }
        });
    }
}
