//! The search from the start, which gives every plan.

use super::best_first::BestFirst;
use super::columns::Place;
use super::successors::{Context, Successors};
use crate::limits::Meter;
use crate::tilt::Plan;
use crate::{Limit, Outcome, parallel};

/// A search of this many positions is over before threads would have started.
pub const FIRST_SLICE: u64 = 10_000;

/// A search that can be paused.
pub trait Forward: Send {
    /// Searches until it has an outcome, the meter's work reaches `end`, or only plans of more
    /// than `most` tilts are left.
    fn resume(
        &mut self,
        end: u64,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Option<Outcome<Plan>>, Limit>;
}

/// Lets a search go on for about this much work, on the threads if it lasts.
pub fn run_for(
    search: &mut dyn Forward,
    work: u64,
    most: usize,
    meter: &mut Meter,
) -> Result<Option<Outcome<Plan>>, Limit> {
    let [soon, end] = [work.min(FIRST_SLICE), work].map(|work| meter.work().saturating_add(work));
    match search.resume(soon, most, meter)? {
        None if (soon..end).contains(&meter.work()) => {
            parallel::enter(|| search.resume(end, most, meter))
        }
        outcome => Ok(outcome),
    }
}

/// Sets up the search with the narrowest integers that fit.
pub fn forward<'a>(
    context: Context<'a>,
    meter: &mut Meter,
) -> Result<Box<dyn Forward + 'a>, Limit> {
    macro_rules! narrowest {
        ($($place:ty: $($words:literal)*;)*) => {$($(
            if context.packing.place_bits <= <$place>::BITS && context.packing.words() <= $words {
                return forward_with::<$place, $words>(context, meter);
            }
        )*)*};
    }
    narrowest! {
        u16: 1 2 3 4 8 32;
        u32: 1 2 4 16 64;
    }
    // Only tens of millions of lanes, with over 64 marbles, need more bits.
    Err(Limit::Memory)
}

pub fn forward_with<'a, T: Place + 'a, const W: usize>(
    context: Context<'a>,
    meter: &mut Meter,
) -> Result<Box<dyn Forward + 'a>, Limit> {
    let successors = |axis| Successors::<T>::new(context, axis);
    Ok(Box::new(BestFirst::<W, _>::new(successors, Successors::begin, meter)?))
}

impl<T: Place, const W: usize> Forward for BestFirst<W, Successors<'_, T>> {
    fn resume(
        &mut self,
        end: u64,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Option<Outcome<Plan>>, Limit> {
        while let Some(cost) = self.cost() {
            meter.prove(cost.min(most));
            if meter.is_over_max_moves() {
                return Ok(Some(Outcome::OverMaxMoves));
            }
            if meter.work() >= end || cost > most {
                return Ok(None);
            }
            self.round(cost, meter)?;
            if let Some(tilts) = Successors::plan(self.sides.each_ref().map(|side| &side.expander))
            {
                return Ok(Some(Outcome::Solved(Plan::new(tilts))));
            }
        }
        Ok(Some(Outcome::Unsolvable))
    }
}
