//! The faults that a program for any walk can have.

use tiltcart_core::Direction::{Down, Left, Right, Up};
use tiltcart_problem::{Modelled, Remedy};

use super::model::{Order, Program, Revisits};

pub type Fault = Modelled<Program>;

pub const MISSING_DIRECTION: Fault = Fault::rule(
    "missing-direction",
    &[
        |program| program.lost_ways = &[Up],
        |program| program.lost_ways = &[Left],
        |program| program.lost_ways = &[Up, Left],
    ],
)
.or(&[|program| program.lost_ways = &[Down], |program| program.lost_ways = &[Right]])
.whole()
.mended_by(&[Remedy::AllDirections]);

pub const NEWEST_FIRST: Fault =
    Fault::search("first-plan-found", &[|program| marks_once(program, Order::Newest)])
        .mended_by(&[Remedy::OtherEnd]);

pub const DEPTH_FIRST: Fault =
    Fault::search("depth-first-visited", &[|program| marks_once(program, Order::Recursion)]);

pub const STEPS_FOR_CELLS: Fault =
    Fault::rule("steps-for-cells", &[|program| program.walk.first_cost = 0])
        .whole()
        .mended_by(&[Remedy::Recount]);

pub const NO_ROUTE: Fault = Fault::rule(
    "no-route-unnoticed",
    &[|program| program.without_win = |_| Some(0), |program| program.without_win = |_| Some(1)],
)
.whole();

pub const SIDES_SWAPPED: Fault =
    Fault::rule("sides-swapped", &[|program| program.swaps_sides = true])
        .whole()
        .mended_by(&[Remedy::OtherSide]);

/// A search with plain marks, which answers when it first gets to the goal.
pub fn marks_once(program: &mut Program, order: Order) {
    (program.order, program.revisits, program.stops_at_first_win) = (order, Revisits::Never, true);
}
