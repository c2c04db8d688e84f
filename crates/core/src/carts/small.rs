//! The search for mazes of at most 16 cells: iterative deepening on bitboards.

use super::{Maze, Plan};
use crate::{Cell, Direction, Outcome, Size};

pub const MAX_CELLS: usize = 16;

/// A set of cells. The cell with index `i`, counted row by row, is bit `i`.
pub type Cells = u32;

/// How the cells of one size adjoin.
#[derive(Clone, Copy)]
pub struct Shape {
    width: usize,
    not_first_column: Cells,
    not_last_column: Cells,
}

impl Shape {
    pub fn new(size: Size) -> Self {
        let first_column: Cells = (0..size.rows).map(|row| 1 << (row * size.columns)).sum();
        let last_column = first_column << (size.columns - 1);
        Self { width: size.columns, not_first_column: !first_column, not_last_column: !last_column }
    }

    /// The neighbours of these cells, and stray bits past the last row.
    #[inline]
    fn around(self, cells: Cells) -> Cells {
        (cells & self.not_last_column) << 1
            | (cells & self.not_first_column) >> 1
            | cells << self.width
            | cells >> self.width
    }

    fn direction(self, from: Cells, to: Cells) -> Direction {
        match (to > from, to == from << self.width || from == to << self.width) {
            (false, true) => Direction::Up,
            (true, true) => Direction::Down,
            (false, false) => Direction::Left,
            (true, false) => Direction::Right,
        }
    }
}

/// How far cells are from one cart's goal.
#[derive(Clone, Copy)]
pub struct GoalDistances {
    /// At `k`, the cells within `k` steps of the goal.
    within: [Cells; MAX_CELLS],
}

impl GoalDistances {
    #[inline]
    pub fn new(shape: Shape, open: Cells, goal: Cells) -> Self {
        let mut near = goal;
        let within = std::array::from_fn(|_| {
            let before = near;
            near |= shape.around(near) & open;
            before
        });
        Self { within }
    }

    fn goal(&self) -> Cells {
        self.within[0]
    }

    pub fn connected(&self) -> Cells {
        self.within[MAX_CELLS - 1]
    }

    /// The steps from a cell to the goal, or [`MAX_CELLS`] if there is no way.
    fn distance(&self, cell: Cells) -> usize {
        self.within.iter().filter(|&&near| near & cell == 0).count()
    }
}

pub struct Search<'a> {
    shape: Shape,
    distances: [&'a GoalDistances; 2],
    /// The carts' cells when `k` turns of the horizon are left, once a plan is found.
    trail: [[Cells; 2]; MAX_CELLS],
    /// The cells refused only because the horizon was too near.
    too_far: Cells,
}

impl<'a> Search<'a> {
    pub fn new(shape: Shape, distances: [&'a GoalDistances; 2]) -> Self {
        Self { shape, distances, trail: [[0; 2]; MAX_CELLS], too_far: 0 }
    }

    /// The fewest turns for carts on these cells.
    pub fn fewest(&mut self, at: [Cells; 2], max_moves: usize) -> Outcome<usize> {
        let unvisited = [0, 1].map(|cart| self.distances[cart].connected() & !at[cart]);
        let alone = self.distances[0].distance(at[0]).max(self.distances[1].distance(at[1]));
        for horizon in alone..MAX_CELLS {
            if horizon > max_moves {
                return Outcome::OverMaxMoves;
            }
            self.too_far = 0;
            if self.wins(at, unvisited, horizon) {
                return Outcome::Solved(horizon);
            }
            if self.too_far == 0 {
                break;
            }
        }
        Outcome::Unsolvable
    }

    #[inline]
    fn options(&mut self, cart: usize, at: Cells, unvisited: Cells, turns_after: usize) -> Cells {
        let distances = self.distances[cart];
        let legal = if at == distances.goal() { at } else { self.shape.around(at) & unvisited };
        let near = distances.within[turns_after % MAX_CELLS];
        self.too_far |= legal & !near;
        legal & near
    }

    fn wins(&mut self, at: [Cells; 2], unvisited: [Cells; 2], turns: usize) -> bool {
        self.trail[turns % MAX_CELLS] = at;
        let Some(after) = turns.checked_sub(1) else { return true };
        let blues = self.options(1, at[1], unvisited[1], after);
        for red in each(self.options(0, at[0], unvisited[0], after)) {
            let swap = if red == at[1] { at[0] } else { 0 };
            for blue in each(blues & !red & !swap) {
                if self.wins([red, blue], [unvisited[0] & !red, unvisited[1] & !blue], after) {
                    return true;
                }
            }
        }
        false
    }

    fn route(&self, cart: usize, turns: usize) -> impl Iterator<Item = Direction> {
        let steps =
            self.trail[..=turns].windows(2).rev().map(move |pair| (pair[1][cart], pair[0][cart]));
        steps.take_while(|(from, to)| from != to).map(|(from, to)| self.shape.direction(from, to))
    }
}

/// Each cell of a set, as a set of one.
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

pub fn solve(maze: &Maze, tracks: [&[Cell]; 2], max_moves: usize) -> Outcome<Plan> {
    let shape = Shape::new(maze.size());
    let bit = |&cell: &Cell| -> Cells { 1 << maze.size().index(cell) };
    let floor = maze.walls.iter().rev().fold(0, |floor, &wall| floor << 1 | Cells::from(!wall));
    let at = tracks.map(|track| bit(&track[track.len() - 1]));
    let distances = |cart: usize| {
        let behind = tracks[cart].iter().map(bit).sum::<Cells>() - at[cart];
        GoalDistances::new(shape, floor & !behind, bit(&maze.carts[cart].goal))
    };
    let (red, blue) = (distances(0), distances(1));
    let mut search = Search::new(shape, [&red, &blue]);
    let fewest = search.fewest(at, max_moves);
    fewest.map(|turns| Plan::new((0..2).map(|cart| search.route(cart, turns))))
}
