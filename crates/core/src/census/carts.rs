//! Solves every maze on each set of floor cells, up to symmetry and exchanging the carts.

use std::ops::Range;

use super::{Symmetries, Tally};
use crate::carts::small::{Cells, GoalDistances, Search, Shape, each};
use crate::{Kind, Outcome, Puzzle, Size};

pub fn count(size: Size, floors: Range<u64>, symmetries: &Symmetries, tally: &mut Tally) {
    let shape = Shape::new(size);
    for (floor, images) in
        floors.filter_map(|floor| Some((floor as Cells, symmetries.images(floor)?)))
    {
        let goals: Vec<_> =
            each(floor).map(|goal| (goal, GoalDistances::new(shape, floor, goal))).collect();
        for (index, (red_goal, to_red)) in goals.iter().enumerate() {
            for (blue_goal, to_blue) in &goals[..index] {
                let mut search = Search::new(shape, [to_red, to_blue]);
                let free = floor & !red_goal & !blue_goal;
                for red in each(free & to_red.connected()) {
                    for blue in each(free & to_blue.connected() & !red) {
                        if let Outcome::Solved(turns) = search.fewest([red, blue], usize::MAX) {
                            tally.add(turns, 2 * images, || {
                                maze(size, floor, [red, blue, *red_goal, *blue_goal])
                            });
                        }
                    }
                }
            }
        }
    }
}

fn maze(size: Size, floor: Cells, pieces: [Cells; 4]) -> Option<Puzzle> {
    let mut symbols = vec![b'5'; size.area()];
    for (cell, code) in each(floor).map(|cell| (cell, b'0')).chain(pieces.into_iter().zip(b'1'..)) {
        symbols[cell.trailing_zeros() as usize] = code;
    }
    Puzzle::new(Kind::Carts, size, &symbols).ok()
}
