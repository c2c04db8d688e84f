//! The cheapest walk, on a flat table, so that a million cells take only milliseconds.

use std::collections::VecDeque;

use itertools::{Itertools, iproduct};
use tiltcart_core::{Cell, Direction};
use tiltcart_problem::State;

use super::{Ground, Phase, WALKER, Walk};

/// The kind of a cell in the border that is put round the board. The others follow it.
const OUTSIDE: u8 = 0;
const KINDS: usize = 8;
const UNREACHED: u32 = 0;

/// For each direction and each kind of cell, the next phase and the cost of a step that is allowed.
type Steps = [[Option<(Phase, u32)>; KINDS]; 4];

struct Table {
    /// The kind of each cell, with the border.
    kinds: Vec<u8>,
    width: usize,
    /// The steps from each phase.
    steps: Vec<Steps>,
    /// One more than the least known cost of each cell in each phase.
    costs: Vec<u32>,
}

/// The directions of a cheapest way to win from a state that is not over.
pub fn cheapest(walk: &Walk, state: &State) -> Option<Vec<Direction>> {
    let (board, mut table) = (state.board(), Table::new(walk, state));
    let [start, goal] = [state.position().cells[0], board.goal(WALKER)?]
        .map(|at| at.cell(board.size()).map(|cell| table.index(cell)));
    let start = (start?, state.position().phase());
    let end = table.fill(start, goal?, walk.may_finish)?;
    Some(table.route_to(end))
}

impl Table {
    fn new(walk: &Walk, state: &State) -> Self {
        let (board, problem) = (state.board(), state.board().problem());
        let (mut kind_of, mut steps) = ([OUTSIDE; 256], vec![Steps::default(); walk.phases]);
        for (kind, symbol) in (OUTSIDE + 1..).zip(problem.layout.symbols()) {
            kind_of[usize::from(symbol)] = kind;
            for (phase, (index, way)) in iproduct!(0..walk.phases, (0..).zip(Direction::ALL)) {
                let next = (walk.enter)(phase, way, Ground::of(problem, symbol));
                steps[phase][index][usize::from(kind)] =
                    next.map(|next| (next, (walk.cost)(phase, way) as u32));
            }
        }
        let (columns, width) = (board.size().columns, board.size().columns + 1);
        let mut kinds = vec![OUTSIDE; width + 1];
        for row in board.rows() {
            kinds.extend(row.iter().map(|&symbol| kind_of[usize::from(symbol)]).chain([OUTSIDE]));
        }
        kinds.resize(kinds.len() + width, OUTSIDE);
        let costs = vec![UNREACHED; kinds.len() * walk.phases];
        let mut table = Self { kinds, width, steps, costs };
        for wall in walk.broken(state.position()) {
            let index = table.index(Cell::new(wall / columns, wall % columns));
            table.kinds[index] = kind_of[usize::from(problem.layout.floor)];
        }
        table
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.width + cell.column + 1
    }

    fn slot(&self, cell: usize, phase: Phase) -> usize {
        cell * self.steps.len() + phase
    }

    /// What a step adds to a cell's index, in the order of [`Direction::ALL`].
    fn offsets(&self) -> [isize; 4] {
        let width = self.width as isize;
        [-width, width, -1, 1]
    }

    /// Dijkstra's search, up to the first win. With one queue for the cheap steps and one for the
    /// dear ones, each queue stays in order, and no heap is needed.
    fn fill(
        &mut self,
        start: (usize, Phase),
        goal: usize,
        may_finish: fn(Phase) -> bool,
    ) -> Option<(usize, Phase)> {
        let cheap = self.steps.iter().flatten().flatten().flatten().map(|step| step.1).min()?;
        let (offsets, first) = (self.offsets(), self.slot(start.0, start.1));
        self.costs[first] = 1;
        let mut queues = [VecDeque::from([(1, start)]), VecDeque::new()];
        loop {
            let is_dear_next = queues[1]
                .front()
                .is_some_and(|dear| queues[0].front().is_none_or(|own: &(u32, _)| dear.0 < own.0));
            let (cost, (cell, phase)) = queues[usize::from(is_dear_next)].pop_front()?;
            if cell == goal && may_finish(phase) {
                return Some((cell, phase));
            }
            for (steps, offset) in self.steps[phase].iter().zip(offsets) {
                let next = cell.wrapping_add_signed(offset);
                let Some((phase, more)) = steps[usize::from(self.kinds[next])] else { continue };
                let known = &mut self.costs[next * self.steps.len() + phase];
                if *known == UNREACHED || cost + more < *known {
                    *known = cost + more;
                    queues[usize::from(more > cheap)].push_back((*known, (next, phase)));
                }
            }
        }
    }

    /// Goes back from a position, each time by a step that accounts for its cost.
    fn route_to(&self, mut here: (usize, Phase)) -> Vec<Direction> {
        let step_into = |(cell, phase): (usize, Phase)| {
            (0..4).cartesian_product(0..self.steps.len()).find_map(|(way, before)| {
                let from = cell.wrapping_add_signed(-self.offsets()[way]);
                let (next, more) = self.steps[before][way][usize::from(self.kinds[cell])]?;
                let cost = self.costs[self.slot(from, before)];
                let fits = next == phase && cost + more == self.costs[self.slot(cell, phase)];
                (fits && cost != UNREACHED).then_some((Direction::ALL[way], (from, before)))
            })
        };
        let mut ways = Vec::new();
        while let Some((way, before)) = step_into(here) {
            ways.push(way);
            here = before;
        }
        ways.reverse();
        ways
    }
}
