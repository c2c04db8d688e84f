//! Lower bounds on the tilts that a position still needs.
//!
//! No bound falls by more than one in a tilt, so A* never needs to reopen a position.

use super::columns::{BATCH, Column, Place};
use super::helps::Gains;
use super::lanes::Axis;
use super::pairs::Pairs;
use super::survey::Duo;

#[derive(Clone, Copy)]
pub enum Bound<'a> {
    /// The most tilts that any one red needs, from [`super::cells::Cells::tilts_to_drop`].
    Single(&'a [Vec<u32>; 2]),
    Pairs(&'a Pairs),
    Gains(Gains<'a>),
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
    #[inline]
    pub fn of<T: Place>(self, of: &Positions<T>, cells: &mut [Vec<Column<u32>>; 2]) -> Column<u32> {
        match self {
            Self::Single(tilts) => after_either_tilt(of, cells, |reds| {
                let mut worst = [0; BATCH];
                for red in reds {
                    for (worst, &cell) in worst[..of.len].iter_mut().zip(red) {
                        *worst = tilts[of.axis][cell as usize].max(*worst);
                    }
                }
                worst
            }),
            Self::Pairs(pairs) => after_either_tilt(of, cells, |reds| pairs.worst(of.axis, reds)),
            Self::Gains(gains) => {
                let mut bounds = [0; BATCH];
                for (row, bound) in bounds[..of.len].iter_mut().enumerate() {
                    let (red, blue) = (of.lanes[0][row].into(), of.lanes[1][row].into());
                    let red_is_first = of.ahead[0][0][row] < of.ahead[0][1][row];
                    *bound = gains.tilts(of.axis, Duo { red, blue, red_is_first });
                }
                bounds
            }
        }
    }
}

/// A table by cells tells more than one by lanes could, but a position has only lanes. So this
/// looks one tilt ahead, to where the cells are known.
#[inline]
fn after_either_tilt<T: Place>(
    of: &Positions<T>,
    cells: &mut [Vec<Column<u32>>; 2],
    bound: impl Fn(&[Column<u32>]) -> Column<u32>,
) -> Column<u32> {
    let [lows, highs] = cells;
    for (red, (lows, highs)) in lows.iter_mut().zip(highs.iter_mut()).enumerate() {
        let ahead = of.ahead.each_ref().map(|ahead| &ahead[red]);
        [*lows, *highs] = of.along.stops(&of.lanes[red][..of.len], ahead);
    }
    let (low, high) = (bound(lows), bound(highs));
    std::array::from_fn(|row| low[row].min(high[row]).saturating_add(1))
}
