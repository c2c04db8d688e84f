//! The usual search for a walk, with a field for each thing that programs get wrong.

use std::collections::VecDeque;

use foldhash::HashSet;
use itertools::Itertools;
use tiltcart_core::{Cell, Direction};
use tiltcart_problem::{Board, Judge, Mistakes, Point, Style};

use super::{Ground, Phase, WALKER, Walk};

#[derive(Clone, Copy, Hash)]
#[expect(clippy::struct_excessive_bools, reason = "each is a mistake of its own")]
pub struct Program {
    /// The rules as the program has them.
    pub walk: Walk,
    /// The directions that it never tries.
    pub lost_ways: &'static [Direction],
    pub order: Order,
    pub revisits: Revisits,
    /// Whether a cell has one mark for all its phases.
    pub shares_marks: bool,
    pub stops_at_first_win: bool,
    /// It takes the number of rows for the number of columns, and the other way round.
    pub swaps_sides: bool,
    /// What is left of the first search, if it begins another when the phase changes.
    pub leftover: Option<Leftover>,
    /// What it answers when its search finds no win.
    pub without_win: fn(&Board) -> Option<usize>,
    /// It looks for the goal only after a step.
    pub misses_start: bool,
}

/// Which waiting position is taken next.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Order {
    Oldest,
    Newest,
    /// The newest, which gets its mark only then.
    Recursion,
}

/// When a position that has a mark is searched again.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Revisits {
    Never,
    IfCheaper,
    IfNoDearer,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Leftover {
    Marks,
    Queue,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Visit {
    cell: Cell,
    phase: Phase,
    cost: usize,
}

impl Mistakes for Program {
    fn none(judge: &Judge) -> Self {
        Self::right(Walk::of(judge.problem))
    }

    fn fewest(&self, board: &Board, style: Style) -> Option<usize> {
        let (start, goal) = (board.starts().next()?.1, board.goal(WALKER)?);
        let found = self.cost_between(board, start, goal, style);
        found
            .filter(|_| !(self.misses_start && start == goal))
            .or_else(|| (self.without_win)(board))
    }
}

impl Program {
    pub const fn right(walk: Walk) -> Self {
        Self {
            walk,
            lost_ways: &[],
            order: Order::Oldest,
            revisits: Revisits::IfCheaper,
            shares_marks: false,
            stops_at_first_win: false,
            swaps_sides: false,
            leftover: None,
            without_win: |_| None,
            misses_start: false,
        }
    }

    /// With the style's first switch, a search that keeps costs takes the cheapest position first.
    /// With its second, it goes on after the first win.
    pub fn cost_between(
        &self,
        board: &Board,
        from: Point,
        to: Point,
        style: Style,
    ) -> Option<usize> {
        let [start, goal] = [from.cell(board.size())?, to.cell(board.size())?];
        let mut marks = Marks::new(self, board);
        let first = Visit { cell: start, phase: 0, cost: self.walk.first_cost };
        let (mut waiting, mut best) = (VecDeque::from([first]), None);
        let (marks_late, mut leftover) = (self.order == Order::Recursion, self.leftover);
        let has_heap = style.switches[0] && !self.stops_at_first_win;
        if !marks_late {
            marks.admit(first);
        }
        while let Some(here) = self.take(&mut waiting, has_heap) {
            if here.cell == goal && (self.walk.may_finish)(here.phase) {
                best = best.into_iter().chain([here.cost]).min();
                if self.stops_at_first_win && !(marks_late && style.switches[1]) {
                    break;
                }
                continue;
            }
            if marks_late && !marks.admit(here) {
                continue;
            }
            match leftover.take_if(|_| here.phase > 0) {
                Some(Leftover::Queue) => waiting.iter_mut().for_each(|own| own.phase = here.phase),
                Some(Leftover::Marks) => {
                    waiting.clear();
                    marks.are_shared = true;
                }
                None => {}
            }
            let next = style.order.iter().filter_map(|&way| self.step(board, here, way));
            waiting.extend(next.filter(|&next| marks_late || marks.admit(next)));
        }
        best
    }

    fn take(&self, waiting: &mut VecDeque<Visit>, has_heap: bool) -> Option<Visit> {
        match self.order {
            Order::Oldest if has_heap => {
                waiting.remove(waiting.iter().position_min_by_key(|own| own.cost)?)
            }
            Order::Oldest => waiting.pop_front(),
            Order::Newest | Order::Recursion => waiting.pop_back(),
        }
    }

    fn step(&self, board: &Board, from: Visit, way: usize) -> Option<Visit> {
        let (size, way) = (board.size(), Direction::ALL[way]);
        let cell = size.neighbour(from.cell, way).filter(|_| !self.lost_ways.contains(&way))?;
        if self.swaps_sides && (cell.row >= size.columns || cell.column >= size.rows) {
            return None;
        }
        let ground = Ground::of(board.problem(), board.symbols()[board.index(cell)]);
        let phase = (self.walk.enter)(from.phase, way, ground)?;
        Some(Visit { cell, phase, cost: from.cost + (self.walk.cost)(from.phase, way) })
    }
}

struct Marks<'a> {
    board: &'a Board,
    revisits: Revisits,
    are_shared: bool,
    /// The cost at which each cell was reached in each phase.
    costs: Vec<Option<usize>>,
    /// A program that keeps ties repeats these, which takes long and changes no answer.
    ties: HashSet<Visit>,
}

impl<'a> Marks<'a> {
    fn new(program: &Program, board: &'a Board) -> Self {
        let costs = vec![None; board.size().area() * program.walk.phases];
        let (revisits, are_shared) = (program.revisits, program.shares_marks);
        Self { board, revisits, are_shared, costs, ties: HashSet::default() }
    }

    /// Marks a position, unless its mark turns it away.
    fn admit(&mut self, visit: Visit) -> bool {
        let layer = if self.are_shared { 0 } else { visit.phase * self.board.size().area() };
        let known = &mut self.costs[layer + self.board.index(visit.cell)];
        let is_new = match self.revisits {
            Revisits::Never => known.is_none(),
            Revisits::IfCheaper => known.is_none_or(|cost| visit.cost < cost),
            Revisits::IfNoDearer => {
                known.is_none_or(|cost| visit.cost <= cost) && self.ties.insert(visit)
            }
        };
        if is_new {
            *known = Some(visit.cost);
        }
        is_new
    }
}
