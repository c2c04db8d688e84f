//! The search for boards of any size and any number of marbles: A* over lanes.
//!
//! Read [`lanes`] first, then [`successors`] for one tilt, and [`best_first`] for the search loop.
//! [`bounds`] has the heuristics. [`two_marbles`] adds a backward search for one red and one blue.
#![expect(clippy::inline_always, reason = "see `columns::vectorised`")]

mod backward;
mod best_first;
mod bits;
mod bounds;
mod cells;
mod columns;
mod forward;
mod lane_table;
mod lanes;
mod memory_share;
mod packing;
mod pairs;
mod queue;
mod seen;
mod single;
mod successors;
mod trapped;
mod two_marbles;

use self::bounds::Bound;
use self::cells::Cells;
use self::forward::{forward, run_for};
use self::lanes::{Lanes, floor_in};
use self::packing::Packing;
use self::pairs::Pairs;
use self::single::Single;
use self::successors::Context;
use super::{Board, Plan, Position, Tile};
use crate::limits::Meter;
use crate::{Colour, Limit, Outcome, parallel};

/// The bound of a position that cannot be won.
const UNREACHABLE: u32 = u32::MAX;

/// Solves a position that is neither won nor lost.
pub fn solve(
    board: &Board,
    position: &Position,
    meter: &mut Meter,
) -> Result<Outcome<Plan>, Limit> {
    if trapped::is_trapped(board, position) {
        return Ok(Outcome::Unsolvable);
    }
    let problem = Problem::new(board, position, meter)?;
    if (problem.start.reds, problem.start.marbles.len()) == (1, 2) {
        two_marbles::solve(&problem, meter)
    } else {
        problem.solve_forward(meter)
    }
}

/// Builds a function that gives a lower bound on the tilts that any position still needs.
pub fn lower_bound(
    board: &Board,
    meter: &mut Meter,
) -> Result<impl Fn(&Position) -> usize + use<>, Limit> {
    let (problem, size) = (Problem::new(board, board.start(), meter)?, board.size());
    let cells = Cells::new(&problem.lanes, meter)?;
    let single = Single::new(&cells, problem.start.marbles.len() - 1, meter)?;
    let single = [single.before(&cells, 0, meter)?, single.before(&cells, 1, meter)?];
    let mut bounds = meter.table(UNREACHABLE, size.area())?;
    let floor = bounds.iter_mut().zip(board.padded_tiles()).filter(|cell| *cell.1 == Tile::Floor);
    // The horizontal axis numbers the floor row by row.
    for ((bound, _), (number, cell)) in floor.zip(cells.0[1].iter().enumerate().skip(1)) {
        *bound = single[0][cell.on_other_axis as usize].min(single[1][number]);
    }
    Ok(move |position: &Position| {
        position.cells(Colour::Red).map(|cell| bounds[size.index(cell)]).max().unwrap_or(0) as usize
    })
}

/// Where the marbles are when a search starts.
struct Start {
    /// Each marble's lane on each axis, the reds first.
    marbles: Vec<[u32; 2]>,
    reds: usize,
}

impl Start {
    fn new(board: &Board, lanes: &Lanes, position: &Position) -> Self {
        let cells = position.cells(Colour::Red).chain(position.cells(Colour::Blue));
        let through =
            |cell| lanes.through(floor_in(&board.padded_tiles()[..board.size().index(cell)]));
        Self { marbles: cells.map(through).collect(), reds: position.cells(Colour::Red).count() }
    }
}

struct Problem {
    lanes: Lanes,
    start: Start,
    packing: Packing,
}

impl Problem {
    fn new(board: &Board, position: &Position, meter: &mut Meter) -> Result<Self, Limit> {
        let lanes = Lanes::new(board, meter)?;
        let start = Start::new(board, &lanes, position);
        Ok(Self { packing: Packing::new(&lanes, &start), lanes, start })
    }

    fn context<'a>(&'a self, bound: Bound<'a>) -> Context<'a> {
        Context { lanes: &self.lanes, start: &self.start, packing: &self.packing, bound }
    }

    fn single_bound(&self, meter: &mut Meter) -> Result<Single, Limit> {
        let cells = Cells::new(&self.lanes, meter)?;
        let single = Single::new(&cells, self.start.marbles.len() - 1, meter)?;
        cells.free(meter);
        Ok(single)
    }

    fn solve_forward(&self, meter: &mut Meter) -> Result<Outcome<Plan>, Limit> {
        let single = self.single_bound(meter)?;
        let mut pairs = None;
        // Building the pair table is slow. First search without it, for about as long as the build
        // would take, so that an easy board never pays for it.
        if let Some(cost) = Pairs::cost(&self.lanes, &self.start) {
            let trial = meter.scoped(|meter| {
                let mut search = forward(self.context(Bound::Single(&single)), meter)?;
                run_for(&mut *search, cost, usize::MAX, meter)
            });
            match trial {
                Ok(Some(outcome)) => return Ok(outcome),
                Ok(None) | Err(Limit::Memory) => {}
                Err(limit) => return Err(limit),
            }
            pairs = parallel::enter(|| {
                meter.if_it_fits(|meter| Pairs::new(&self.lanes, &self.start, meter))
            })?;
        }
        let bound = pairs.as_ref().map_or(Bound::Single(&single), Bound::Pairs);
        let mut search = forward(self.context(bound), meter)?;
        Ok(run_for(&mut *search, u64::MAX, usize::MAX, meter)?.expect("nothing pauses it"))
    }
}

#[cfg(test)]
mod tests;
