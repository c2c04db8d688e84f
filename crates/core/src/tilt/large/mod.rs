//! The search for boards of any size and any number of marbles: A* over slide tables.

mod backward;
mod bounds;
mod marbles;
mod open;
mod pairs;
mod search;
mod seen;
mod slides;

use self::backward::Backward;
use self::bounds::Bounds;
use self::search::{Forward, Rounds};
use self::slides::Slides;
use super::{Board, Plan, Position};
use crate::limits::Meter;
use crate::{Colour, Limit, Outcome, parallel};

/// The searches forward and backward take ever longer turns. The first is this many positions.
const FIRST_TURN: u64 = 20_000;
/// Positions searched forward for each one backward, which costs several times as much.
const FORWARD_SHARE: u64 = 32;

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
        if let Some(outcome) =
            meter.scoped(|meter| forward(&slides, &bounds, &start, meter)?.go_on(cost, meter))?
        {
            return Ok(outcome);
        }
        bounds.add_pairs(&slides, &start, meter)?;
    }
    let mut forward = forward(&slides, &bounds, &start, meter)?;
    let mut backward =
        bounds.alone().map(|alone| Backward::new(&slides, alone, [start.reds[0], start.blues[0]]));
    // A short search is over before threads would have started.
    let mut outcome = forward.go_on(FIRST_TURN, meter)?;
    let mut turn = FIRST_TURN;
    loop {
        if let Some(outcome) = outcome {
            return Ok(outcome);
        }
        turn = turn.saturating_add(turn / 2);
        if let Some(backward) = &mut backward
            && backward.refutes((turn / FORWARD_SHARE) as usize, meter)?
        {
            return Ok(Outcome::Unsolvable);
        }
        outcome = parallel::enter(|| forward.go_on(turn, meter))?;
    }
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

/// Sets up A* with keys no wider than the board needs.
fn forward<'a>(
    slides: &'a Slides,
    bounds: &'a Bounds,
    start: &Start,
    meter: &mut Meter,
) -> Result<Box<dyn Forward + 'a>, Limit> {
    macro_rules! narrowest {
        ($($slot:ty: $($lanes:literal)*;)*) => {$($(
            if <$slot>::try_from(slides.len() - 1).is_ok() && start.marbles() <= $lanes {
                return Ok(Box::new(Rounds::<$slot, $lanes>::new(slides, bounds, start, meter)?));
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
