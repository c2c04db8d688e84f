//! Boards with one red and one blue marble. Two methods get slices of time in turn.
//!
//! 1. [`super::backward`] builds a nearly exact bound, and A* then follows it straight to a plan.
//! 2. Plain A* needs no such table. It wins where the marbles can reach only a few positions.

use std::cell::OnceCell;

use super::backward::BackwardSearch;
use super::bounds::Bound;
use super::forward::{FIRST_SLICE, Forward, forward, run_for};
use super::lane_table::LaneTable;
use super::{Problem, UNREACHABLE};
use crate::limits::Meter;
use crate::tilt::Plan;
use crate::{Limit, Outcome, parallel};

/// Blue seldom costs red more tilts than this by being in its way, so the first lane table
/// looks no further.
const MARGIN: usize = 8;

/// The plain search's work for a slice of the backward one's, whose positions cost several times as
/// much. It gets the most early on, as a board that it wins on is seldom large.
fn plain_share(slice: u64, is_stuck_alone: bool) -> u64 {
    match slice {
        ..100_000 if is_stuck_alone => 2 * slice,
        ..1_000_000 if is_stuck_alone => slice,
        ..100_000 => slice / 3,
        _ => slice / 8,
    }
}

pub fn solve(problem: &Problem, meter: &mut Meter) -> Result<Outcome<Plan>, Limit> {
    match meter.scoped(|meter| solve_within(MARGIN, problem, meter))? {
        Some(outcome) => Ok(outcome),
        None => Ok(solve_within(usize::MAX, problem, meter)?.expect("the lane table is complete")),
    }
}

/// `None` if no plan comes within `margin` tilts of red's alone.
pub fn solve_within(
    margin: usize,
    problem: &Problem,
    meter: &mut Meter,
) -> Result<Option<Outcome<Plan>>, Limit> {
    let lane_table = LaneTable::new(&problem.lanes, &problem.start, margin, meter)?;
    let mut backward = BackwardSearch::new(&lane_table, &problem.start, meter)?;
    let (single, mut plain) = (OnceCell::new(), None::<Box<dyn Forward>>);
    let (mut slack, mut slice, mut forward_work) = (0, FIRST_SLICE / 4, 0);
    loop {
        let end = meter.work() + slice;
        while meter.work() < end {
            let mut resume = || backward.resume(slack, end, meter);
            let is_ready = if slice > FIRST_SLICE { parallel::enter(resume) } else { resume() }?;
            if !is_ready {
                break;
            }
            if let Some(outcome) = search_forward(problem, &backward, slice, meter)? {
                return Ok(Some(outcome));
            }
            if backward.horizon() == lane_table.horizon && lane_table.horizon < usize::MAX {
                return Ok(None);
            }
            slack = slack.saturating_mul(2).saturating_add(1);
        }
        let is_stuck_alone = backward.bound().at(&problem.start) == UNREACHABLE;
        forward_work += plain_share(slice, is_stuck_alone);
        // Plain A* starts once it is due as much work as building its bound takes.
        if plain.is_none()
            && forward_work > problem.lanes.floor() as u64 / 4
            && let Some(table) = meter.if_it_fits(|meter| problem.single_bound(meter))?
        {
            let bound = Bound::Single(single.get_or_init(|| table));
            plain = Some(forward(problem.context(bound), meter)?);
        }
        if let Some(plain) = &mut plain
            && let Some(outcome) =
                run_for(&mut **plain, std::mem::take(&mut forward_work), usize::MAX, meter)?
        {
            return Ok(Some(outcome));
        }
        slice += slice / 4;
    }
}

/// Searches forward as far as the table can be trusted. It fails only where blue is in the way.
fn search_forward(
    problem: &Problem,
    backward: &BackwardSearch,
    work: u64,
    meter: &mut Meter,
) -> Result<Option<Outcome<Plan>>, Limit> {
    if meter.is_over_max_moves() {
        return Ok(Some(Outcome::OverMaxMoves));
    }
    let outcome = meter.scoped(|meter| {
        let mut search = forward(problem.context(Bound::Backward(backward.bound())), meter)?;
        run_for(&mut *search, work, backward.horizon(), meter)
    })?;
    Ok(outcome
        .filter(|outcome| *outcome != Outcome::Unsolvable || backward.horizon() == usize::MAX))
}
