//! The search for boards of any size and any number of marbles: A* over slide tables.

mod bounds;
mod marbles;
mod open;
mod pairs;
mod search;
mod seen;
mod slides;

use self::bounds::Bounds;
use self::slides::Slides;
use super::{Board, Plan, Position};
use crate::limits::Meter;
use crate::{Colour, Limit, Outcome};

/// Solves a position that is neither won nor lost.
pub fn solve(
    board: &Board,
    position: &Position,
    meter: &mut Meter,
) -> Result<Outcome<Plan>, Limit> {
    let slides = Slides::new(board, meter)?;
    let start = Start::new(&slides, position);
    let mut bounds = Bounds::new(&slides, &start, meter)?;
    // The table of pairs is dear, so it waits until the search has cost about as much.
    if let Some(cost) = pairs::cost(&slides, &start) {
        let budget = meter.work() + cost;
        if let Some(outcome) =
            meter.scoped(|meter| search(&slides, &bounds, &start, budget, meter))?
        {
            return Ok(outcome);
        }
        bounds.add_pairs(&slides, &start, meter)?;
    }
    search(&slides, &bounds, &start, u64::MAX, meter)?.ok_or(Limit::Time)
}

/// Builds a function that gives a lower bound on the tilts that any position still needs.
pub fn lower_bound(
    board: &Board,
    meter: &mut Meter,
) -> Result<impl Fn(&Position) -> usize + use<>, Limit> {
    let slides = Slides::new(board, meter)?;
    let bounds = Bounds::new(&slides, &Start::new(&slides, board.start()), meter)?;
    Ok(move |position: &Position| {
        let reds = position.cells(Colour::Red).map(|cell| bounds.single(slides.number(cell)));
        reds.max().unwrap_or(0) as usize
    })
}

/// The marbles' cell numbers at the start of a search.
struct Start {
    reds: Vec<u32>,
    blues: Vec<u32>,
}

impl Start {
    fn new(slides: &Slides, position: &Position) -> Self {
        let numbers = |colour| position.cells(colour).map(|cell| slides.number(cell)).collect();
        Self { reds: numbers(Colour::Red), blues: numbers(Colour::Blue) }
    }

    fn marbles(&self) -> usize {
        self.reds.len() + self.blues.len()
    }
}

/// Runs A* with keys no wider than the board needs. `None` means that `budget` was reached.
fn search(
    slides: &Slides,
    bounds: &Bounds,
    start: &Start,
    budget: u64,
    meter: &mut Meter,
) -> Result<Option<Outcome<Plan>>, Limit> {
    macro_rules! narrowest {
        ($($slot:ty: $($lanes:literal)*;)*) => {$($(
            if slides.len() - 1 <= <$slot>::MAX as usize && start.marbles() <= $lanes {
                return search::run::<$slot, $lanes>(slides, bounds, start, budget, meter);
            }
        )*)*};
    }
    narrowest! {
        u8: 8 16 32;
        u16: 2 4 6 8 16 32 128;
        u32: 2 4 8 32 128;
    }
    unreachable!("a board has at most {} marbles", Board::MAX_MARBLES)
}

#[cfg(test)]
mod tests;
