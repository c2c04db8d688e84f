//! Forces each of the large-maze searches onto small mazes.

use super::*;
use crate::support::{Dice, Grid, STEPS};
use crate::{Limits, Size};

fn fewest(grid: &Grid, by_conflicts: bool) -> Option<usize> {
    let maze = Maze::new(Size::new(grid.rows, grid.columns), &grid.cells).unwrap();
    let [red, blue] = maze.carts;
    let outcome = Meter::run(&Limits::new(), |meter| {
        let Some(mut regions) = Region::both(&maze, [&[red.start], &[blue.start]], meter)? else {
            return Ok(Outcome::Unsolvable);
        };
        let attempt = if by_conflicts {
            let mut block_finder = BlockFinder::new(regions[0].grid, meter)?;
            regions.iter_mut().try_for_each(|region| region.narrow(&mut block_finder, meter))?;
            Conflicts::new(&regions, block_finder, meter)?.resolve(u64::MAX, meter)?
        } else {
            joint::deepen(&regions, FAR, u64::MAX, meter)?
        };
        Ok(match attempt {
            Attempt::Found(routes) => Outcome::Solved(regions[0].grid.plan(&routes)),
            Attempt::Refuted => Outcome::Unsolvable,
            Attempt::OutOfBudget => Outcome::OverMaxMoves,
        })
    });
    assert!(matches!(outcome, Outcome::Solved(_) | Outcome::Unsolvable), "{maze}");
    let plan = outcome.solved()?;
    assert!(maze.replay(&plan).wins(), "{maze}");
    Some(plan.moves())
}

#[test]
fn both_searches_match_the_reference() {
    let mut dice = Dice::new(1);
    for round in 0..12_000 {
        let (rows, columns) = (dice.between(2, 4), dice.between(2, 6));
        let grid =
            if round % 8 == 0 { dice.rooms(3, columns) } else { dice.maze(rows, columns, 0.28) };
        let expected = grid.fewest_turns(STEPS).map(|best| best.0);
        assert_eq!([fewest(&grid, false), fewest(&grid, true)], [expected; 2], "{}", grid.text());
    }
}

#[test]
fn the_searches_agree_past_the_reference() {
    let mut dice = Dice::new(2);
    for round in 0..6000 {
        let side = dice.between(5, 8);
        let grid = if round % 20 == 0 { dice.rooms(4, side) } else { dice.maze(side, side, 0.35) };
        assert_eq!(fewest(&grid, true), fewest(&grid, false), "{}", grid.text());
    }
}

#[test]
fn carts_that_start_on_one_diagonal_of_open_floor() {
    let mut dice = Dice::new(3);
    for _ in 0..3000 {
        let side = dice.between(4, 7);
        let mut grid = dice.maze(side, side, 0.08);
        grid.cells.iter_mut().filter(|code| **code != b'5').for_each(|code| *code = b'0');
        let (apart, last) = (dice.between(1, 2), side * side - 1);
        let goals = [last - dice.between(1, 2), last - side * dice.between(0, 2)];
        for (cell, code) in [apart, apart * side, goals[0], goals[1]].into_iter().zip(b'1'..) {
            grid.cells[cell] = code;
        }
        let mirrored = grid.cells.chunks(side).rev().flatten().copied().collect();
        for grid in [Grid { cells: mirrored, ..grid }, grid] {
            assert_eq!(fewest(&grid, true), fewest(&grid, false), "{}", grid.text());
        }
    }
}
