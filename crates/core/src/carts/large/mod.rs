//! The search for mazes of any size.
//!
//! Two exact searches take turns and share the bound that they prove. [`joint`] moves both carts
//! at once, which settles easy and cramped mazes. [`conflicts`] routes each cart alone and settles
//! their meetings one by one, which copes with long waits and wide rooms.

mod blocks;
mod branching;
mod conflicts;
mod constraints;
mod crossing;
mod joint;
mod region;
mod route;
mod schedule;

use self::blocks::BlockFinder;
use self::conflicts::Conflicts;
use self::joint::Joint;
use self::region::{FAR, PaddedGrid, Region};
use super::{Maze, Plan};
use crate::limits::Meter;
use crate::{Cell, Limit, Outcome};

/// The cell numbers that a cart stands on, turn by turn, up to its arrival.
type Route = Vec<u32>;

/// What a search with a budget came to.
enum Attempt<T> {
    Found(T),
    /// There is provably nothing to find.
    Refuted,
    OutOfBudget,
}

/// The joint search gets one part in this many of the work.
const JOINT_SHARE: u64 = 6;

/// Solves a position that is not yet won.
pub fn solve(maze: &Maze, tracks: [&[Cell]; 2], meter: &mut Meter) -> Result<Outcome<Plan>, Limit> {
    let grid = PaddedGrid::new(maze.size());
    let Some(mut regions) = Region::both(maze, tracks, meter)? else {
        return Ok(Outcome::Unsolvable);
    };
    // Most mazes need no more than each cart heading for its goal, so that is tried first.
    let mut budget = 16 * meter.at_least() as u64 + 256;
    let mut attempt = joint::deepen(&regions, FAR, budget, meter)?;
    if matches!(attempt, Attempt::OutOfBudget) && !meter.is_over_max_moves() {
        let mut block_finder = BlockFinder::new(grid, meter)?;
        for region in &mut regions {
            region.narrow(&mut block_finder, meter)?;
        }
        let longest = regions[0].longest().max(regions[1].longest());
        let mut conflicts = Conflicts::new(&regions, block_finder, meter)?;
        while matches!(attempt, Attempt::OutOfBudget) && !meter.is_over_max_moves() {
            budget = budget.saturating_mul(2);
            attempt = conflicts.resolve(budget.saturating_mul(JOINT_SHARE - 1), meter)?;
            if matches!(attempt, Attempt::OutOfBudget) {
                attempt = joint::deepen(&regions, longest, budget, meter)?;
            }
        }
    }
    Ok(match attempt {
        Attempt::Found(routes) => Outcome::Solved(grid.plan(&routes)),
        Attempt::Refuted => Outcome::Unsolvable,
        Attempt::OutOfBudget => Outcome::OverMaxMoves,
    })
}

pub fn count_plans(maze: &Maze, meter: &mut Meter) -> Result<Outcome<u128>, Limit> {
    let [red, blue] = maze.carts;
    let tracks: [&[Cell]; 2] = [&[red.start], &[blue.start]];
    let turns = match meter.scoped(|meter| solve(maze, tracks, meter))? {
        Outcome::Solved(plan) => plan.moves() as u32,
        other => return Ok(other.map(|_| 0)),
    };
    let Some(regions) = Region::both(maze, tracks, meter)? else { return Ok(Outcome::Unsolvable) };
    Ok(Outcome::Solved(Joint::new(&regions, meter)?.count(turns, meter)?))
}

#[cfg(test)]
mod tests;
