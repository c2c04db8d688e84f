//! Finds one cart's route under its constraints, wasting turns where it must.

use arrayvec::ArrayVec;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::blocks::BlockFinder;
use super::constraints::Constraints;
use super::region::{FAR, PaddedGrid, Region};
use super::schedule::Schedule;
use super::{Attempt, Route};
use crate::Limit;
use crate::limits::Meter;

/// What to find a route for.
pub struct Request<'a> {
    pub region: &'a Region,
    pub constraints: &'a Constraints,
    /// The other cart's route, which is kept clear of where there is a choice.
    pub avoid: &'a [u32],
    /// How many tries have run out of budget. Each new one gets more, and orders moves anew.
    pub effort: u32,
}

pub struct Router {
    block_finder: BlockFinder,
    on_track: Vec<bool>,
    /// Steps to the block's exit round the track, for the cells in `reached`, and otherwise [`FAR`].
    to_exit: Vec<u32>,
    reached: Vec<u32>,
    random: ChaCha8Rng,
}

impl Router {
    pub fn new(
        grid: PaddedGrid,
        block_finder: BlockFinder,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        Ok(Self {
            block_finder,
            on_track: meter.table(false, grid.len)?,
            to_exit: meter.table(FAR, grid.len)?,
            reached: meter.buffer(grid.len)?,
            random: ChaCha8Rng::seed_from_u64(0),
        })
    }

    /// Searches depth first for a route that keeps to the schedule.
    pub fn find(
        &mut self,
        request: &Request,
        schedule: &mut Schedule,
        meter: &mut Meter,
    ) -> Result<Attempt<Route>, Limit> {
        let region = request.region;
        let arrival =
            schedule.exits.last().and_then(super::schedule::Turns::last).unwrap_or(0) as usize;
        let mut route: Route = meter.buffer(arrival + 1)?;
        let mut untried: Vec<ArrayVec<u32, 4>> = meter.buffer(arrival + 1)?;
        let mut backtracks_left = 64_u64 << request.effort.min(50);
        let mut next = Some(region.start);
        let attempt = loop {
            meter.spend(4)?;
            if let Some(cell) = next {
                route.push(cell);
                if cell == region.goal {
                    break Attempt::Found(route.clone());
                }
                self.on_track[cell as usize] = true;
                untried.push(self.options(
                    request,
                    schedule,
                    cell,
                    route.len() as u32 - 1,
                    meter,
                )?);
            } else if let Some(cell) = route.pop() {
                untried.pop();
                self.on_track[cell as usize] = false;
                let (block, turn) = (region.block_of(cell), route.len() as u32);
                // The track behind a block's exit bars nothing ahead, so this turn always fails.
                if region.blocks[block].exit == cell {
                    schedule.exits[block].remove(turn, turn);
                } else if backtracks_left == 0 {
                    break Attempt::OutOfBudget;
                } else {
                    backtracks_left -= 1;
                }
            }
            match untried.last_mut() {
                Some(options) => next = options.pop(),
                None => break Attempt::Refuted,
            }
        };
        for cell in route {
            self.on_track[cell as usize] = false;
        }
        Ok(attempt)
    }

    /// The cells worth trying next, the most promising last.
    fn options(
        &mut self,
        request: &Request,
        schedule: &Schedule,
        cell: u32,
        turn: u32,
        meter: &mut Meter,
    ) -> Result<ArrayVec<u32, 4>, Limit> {
        let Request { region, constraints, avoid, effort } = *request;
        let block =
            region.block_of(cell) + usize::from(region.blocks[region.block_of(cell)].exit == cell);
        let (exit, exit_turns) = (region.blocks[block].exit, &schedule.exits[block]);
        let straight = |cell: u32| region.to_goal(cell) - region.to_goal(exit);
        let (Some(first), Some(last)) =
            (exit_turns.first_from(turn + straight(cell)), exit_turns.last())
        else {
            return Ok(ArrayVec::new());
        };
        let on_track = &self.on_track;
        let is_free = |next: u32| region.block_of(next) == block && !on_track[next as usize];
        let allowed = |&next: &u32| {
            is_free(next)
                && schedule.is_in_time(next, turn + 1)
                && constraints.allows(cell, next, turn + 1)
        };
        let mut options: ArrayVec<u32, 4> =
            region.grid.around(cell).into_iter().filter(allowed).collect();
        options.retain(|next| *next != exit || exit_turns.first_from(turn + 1) == Some(turn + 1));

        // A cart with no turn to spare cannot meet its track, and a forced move needs no check.
        let must_waste = first > turn + straight(cell);
        let looks_ahead =
            options.len() > 1 && last > turn + straight(cell) && (must_waste || effort > 0);
        if looks_ahead {
            self.block_finder.decompose(cell, exit, is_free, meter)?;
            let longest: u32 = self.block_finder.blocks().iter().map(|block| block.longest).sum();
            if turn + longest < first {
                return Ok(ArrayVec::new());
            }
            self.reached.iter().for_each(|&cell| self.to_exit[cell as usize] = FAR);
            let is_useful = |next: u32| next != cell && self.block_finder.block_of(next).is_some();
            region.grid.flood(exit, is_useful, &mut self.to_exit, &mut self.reached, meter)?;
            options.retain(|next| turn + 1 + self.to_exit[*next as usize] <= last);
        }
        // A wait inside a block is not in the schedule, so some tries waste every spare turn early.
        let target = if effort % 3 == 2 { last } else { first };
        let other = |turn: u32| avoid.get(turn as usize).or(avoid.last()).copied();
        let mut ranked: ArrayVec<_, 4> = options
            .into_iter()
            .map(|next| {
                let meets = other(turn + 1) == Some(next)
                    || (other(turn), other(turn + 1)) == (Some(next), Some(cell));
                let steps = if looks_ahead { self.to_exit[next as usize] } else { straight(next) };
                let miss = target.abs_diff(turn + 1 + steps);
                (meets, miss, self.random.random::<u16>(), next)
            })
            .collect();
        ranked.sort_unstable();
        Ok(ranked.into_iter().rev().map(|(.., next)| next).collect())
    }
}
