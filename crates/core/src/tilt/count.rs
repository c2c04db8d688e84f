//! Counts shortest plans, one level of tilts at a time.

use foldhash::{HashMap, HashSet};

use super::{Board, Position, large};
use crate::limits::Meter;
use crate::{Direction, Limit, Outcome};

pub fn shortest_plans(board: &Board, meter: &mut Meter) -> Result<Outcome<u128>, Limit> {
    let fewest = match meter.scoped(|meter| large::solve(board, board.start(), meter))? {
        Outcome::Solved(plan) => plan.moves(),
        other => return Ok(other.map(|_| 0)),
    };
    let bound = large::lower_bound(board, meter)?;
    let marbles = board.start().marbles().len();
    let bytes = 2
        * (Meter::entry_bytes::<(Position, u128)>()
            + std::mem::size_of_val(board.start().marbles()));
    let mut earlier = HashSet::default();
    let mut level = HashMap::from_iter([(unlabelled(board.start().clone()), 1_u128)]);
    for left in (0..fewest).rev() {
        earlier.extend(level.keys().cloned());
        for (position, plans) in std::mem::take(&mut level) {
            for direction in Direction::ALL {
                let next = unlabelled(board.tilt(&position, direction));
                if next.is_lost() || bound(&next) > left || earlier.contains(&next) {
                    continue;
                }
                let count = level.entry(next).or_insert(0);
                if *count == 0 {
                    meter.reserve(bytes)?;
                }
                *count = count.saturating_add(plans);
            }
            meter.spend(16 * marbles)?;
        }
    }
    // Only a won position has a bound of 0, so the last level holds nothing else.
    Ok(Outcome::Solved(level.into_values().fold(0, u128::saturating_add)))
}

/// Forgets which marble is which, and the reds that have dropped.
fn unlabelled(mut position: Position) -> Position {
    if !position.is_lost() {
        position.marbles.retain(|marble| !marble.dropped);
        position.marbles.sort_unstable();
    }
    position
}
