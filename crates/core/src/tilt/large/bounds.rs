//! Lower bounds on the tilts that a position still needs.
//!
//! No bound falls by more than one in a tilt, so A* never needs to reopen a position.

use super::backward::BackwardBound;
use super::columns::{BATCH, Column, Place};
use super::lane_table::LanePair;
use super::lanes::Axis;
use super::pairs::Pairs;
use super::single::Single;

#[derive(Clone, Copy)]
pub enum Bound<'a> {
    /// The most tilts that any one red needs.
    Single(&'a Single),
    Pairs(&'a Pairs),
    Backward(BackwardBound<'a>),
}

/// Some positions, before a tilt along one axis.
pub struct Positions<'a, T> {
    pub axis: usize,
    pub along: &'a Axis,
    pub lanes: &'a [Column<T>],
    /// For each way, the marbles ahead of each.
    pub ahead: &'a [Vec<Column<T>>; 2],
    pub len: usize,
}

impl Bound<'_> {
    /// The bounds of positions that are not won. `cells` is room for a column for each red.
    #[inline(always)]
    pub fn of<T: Place>(self, of: &Positions<T>, cells: &mut [Vec<Column<u32>>; 2]) -> Column<u32> {
        match self {
            Self::Single(single) => after_either_tilt(
                of,
                cells,
                #[inline(always)]
                |way, reds| single.worst(of.axis, way, reds),
            ),
            Self::Pairs(pairs) => after_either_tilt(
                of,
                cells,
                #[inline(always)]
                |_, reds| pairs.worst(of.axis, reds),
            ),
            Self::Backward(backward) => {
                let mut bounds = [0; BATCH];
                for (row, bound) in bounds[..of.len].iter_mut().enumerate() {
                    let (red, blue) = (of.lanes[0][row].into(), of.lanes[1][row].into());
                    let red_is_first = of.ahead[0][0][row] < of.ahead[0][1][row];
                    *bound = backward.tilts(of.axis, LanePair { red, blue, red_is_first });
                }
                bounds
            }
        }
    }
}

/// The tables are indexed by cell, but a position records only lanes. After a tilt the cells are
/// known, so this takes the better of the two tilts' bounds, plus one.
#[inline(always)]
fn after_either_tilt<T: Place>(
    of: &Positions<T>,
    cells: &mut [Vec<Column<u32>>; 2],
    bound: impl Fn(usize, &[Column<u32>]) -> Column<u32>,
) -> Column<u32> {
    let [lows, highs] = cells;
    for (red, (lows, highs)) in lows.iter_mut().zip(highs.iter_mut()).enumerate() {
        let ahead = of.ahead.each_ref().map(|ahead| &ahead[red]);
        [*lows, *highs] = of.along.stops(&of.lanes[red][..of.len], ahead);
    }
    let (low, high) = (bound(0, lows), bound(1, highs));
    std::array::from_fn(|row| low[row].min(high[row]).saturating_add(1))
}
