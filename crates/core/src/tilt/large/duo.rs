//! Boards with one red and one blue marble, on which two searches take turns.
//!
//! The search backward usually proves that blue is no help, or finds just how much, and a search
//! forward then dives along its table to a plan. A plain search forward covers the boards on which
//! the marbles can reach few positions, though many would win.

use std::cell::OnceCell;

use super::bounds::Bound;
use super::forward::{FIRST_TURN, Forward, forward, take_turn};
use super::helps::Helps;
use super::survey::Survey;
use super::{NEVER, Problem};
use crate::limits::Meter;
use crate::tilt::Plan;
use crate::{Limit, Outcome, parallel};

/// Blue seldom costs red more tilts than this by being in its way, so the first survey ends there.
const MARGIN: usize = 8;
/// Positions searched backward for each one in the plain search, if red can drop alone.
const BACKWARD_SHARE: u64 = 16;

pub fn solve(problem: &Problem, meter: &mut Meter) -> Result<Outcome<Plan>, Limit> {
    match meter.scoped(|meter| solve_within(MARGIN, problem, meter))? {
        Some(outcome) => Ok(outcome),
        None => Ok(solve_within(usize::MAX, problem, meter)?.expect("the survey is complete")),
    }
}

/// `None` if no plan comes within `margin` tilts of red's alone.
pub fn solve_within(
    margin: usize,
    problem: &Problem,
    meter: &mut Meter,
) -> Result<Option<Outcome<Plan>>, Limit> {
    let survey = Survey::new(&problem.lanes, &problem.start, margin, meter)?;
    let mut helps = Helps::new(&survey, &problem.start, meter)?;
    let (single, mut plain) = (OnceCell::new(), None::<Box<dyn Forward>>);
    let (mut slack, mut turn, mut owed) = (0, FIRST_TURN / 4, 0);
    loop {
        let end = meter.work() + turn;
        while meter.work() < end {
            let mut go_on = || helps.go_on(slack, end, meter);
            let is_ready = if turn > FIRST_TURN { parallel::enter(go_on) } else { go_on() }?;
            if !is_ready {
                break;
            }
            if let Some(outcome) = dive(problem, &helps, turn, meter)? {
                return Ok(Some(outcome));
            }
            if helps.horizon() == survey.horizon && survey.horizon < usize::MAX {
                return Ok(None);
            }
            slack = slack.saturating_mul(2).saturating_add(1);
        }
        let is_stuck_alone = helps.gains().at(&problem.start) == NEVER;
        owed += if is_stuck_alone { turn } else { turn / BACKWARD_SHARE };
        // Its bound costs about as much as a position for every few cells.
        if plain.is_none()
            && owed > problem.lanes.floor() as u64 / 4
            && let Some(table) = meter.if_it_fits(|meter| problem.single_bound(meter))?
        {
            let bound = Bound::Single(single.get_or_init(|| table));
            plain = Some(forward(problem.setting(bound), meter)?);
        }
        if let Some(plain) = &mut plain
            && let Some(outcome) =
                take_turn(&mut **plain, std::mem::take(&mut owed), usize::MAX, meter)?
        {
            return Ok(Some(outcome));
        }
        turn += turn / 4;
    }
}

/// Searches forward as far as the table can be trusted. It fails only where blue is in the way.
fn dive(
    problem: &Problem,
    helps: &Helps,
    work: u64,
    meter: &mut Meter,
) -> Result<Option<Outcome<Plan>>, Limit> {
    if meter.is_over_max_moves() {
        return Ok(Some(Outcome::OverMaxMoves));
    }
    let outcome = meter.scoped(|meter| {
        let mut search = forward(problem.setting(Bound::Gains(helps.gains())), meter)?;
        take_turn(&mut *search, work, helps.horizon(), meter)
    })?;
    Ok(outcome.filter(|outcome| *outcome != Outcome::Unsolvable || helps.horizon() == usize::MAX))
}
