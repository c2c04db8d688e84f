//! Small tilt layouts, each scored by its hardest start.

use super::walk::{Dice, Terrain};
use super::{Order, Target};
use crate::tilt::atlas::{Atlas, board, cells};
use crate::tilt::layout::{around, rectangle};
use crate::{Puzzle, Size};

#[derive(Clone, Copy, Default)]
struct State {
    open: u64,
    hole: u32,
}

pub struct Layouts {
    interior: Size,
    has_rim: bool,
    state: State,
    before: State,
    atlas: Atlas,
}

impl Layouts {
    pub fn new(order: &Order) -> Self {
        let state = State::default();
        Self {
            interior: order.interior(),
            has_rim: order.has_rim,
            state,
            before: state,
            atlas: Atlas::new(),
        }
    }
}

fn any_of(set: u64, dice: &mut Dice) -> u32 {
    cells(set).nth(dice.below(set.count_ones() as usize)).unwrap_or(0)
}

impl Terrain for Layouts {
    fn scatter(&mut self, dice: &mut Dice) {
        let (all, walls) = (rectangle(self.interior), 5 + dice.below(35));
        let open =
            cells(all).filter(|_| !dice.percent(walls)).fold(0, |open, cell| open | 1 << cell);
        let hole = any_of(all, dice);
        self.state = State { open: open | 1 << hole, hole };
    }

    fn nudge(&mut self, dice: &mut Dice) {
        self.before = self.state;
        let (all, State { open, hole }) = (rectangle(self.interior), &mut self.state);
        let cell = 1 << any_of(all, dice);
        match dice.below(16) {
            0 => *hole = any_of(*open, dice),
            1..8 => *open ^= cell,
            8..14 => *open ^= cell | 1 << any_of(around(around(cell) | cell) & all & !cell, dice),
            _ => *open ^= cell | 1 << any_of(all, dice),
        }
        *open |= 1 << *hole;
    }

    fn undo(&mut self) {
        self.state = self.before;
    }

    fn measure(&mut self) -> usize {
        self.atlas.chart(self.state.open, self.state.hole);
        // The hardest start takes this many tilts, or one fewer.
        self.atlas.depth() + 1
    }

    fn pick(&mut self, target: Target, dice: &mut Dice) -> Option<Puzzle> {
        let State { open, hole } = self.state;
        let starts = || self.atlas.starts(open & !(1 << hole));
        let tilts = match target {
            Target::Moves(tilts) => Some(tilts),
            Target::Solvable => Some(starts().filter_map(|start| start.2).max()?),
            Target::Unsolvable => None,
        };
        let fitting: Vec<_> = starts().filter(|start| start.2 == tilts).collect();
        let &(red, blue, _) = fitting.get(dice.below(fitting.len()))?;
        board(self.interior, self.has_rim, open, [hole, red, blue])
    }
}
