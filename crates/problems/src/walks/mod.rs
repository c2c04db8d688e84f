//! What the problems share in which one walker goes from cell to cell.

pub mod boards;
pub mod faults;
pub mod model;
mod search;

use std::any::Any;

use tiltcart_core::{Colour, Direction, Limits, Outcome};
use tiltcart_problem::{
    Board, Breach, ByPiece, Landmark, Move, Piece, PieceKind, Plan, Point, Position, Problem, Rule,
    Rules, State, Status, Tile,
};

pub const WALKER: Piece = Piece(0);

pub const CORNER_TO_CORNER: PieceKind = PieceKind {
    start: Landmark::TopLeft,
    goal: Some(Landmark::BottomRight),
    parks: false,
    colour: Colour::Red,
    names: &[],
};

/// The words of every walk, and then those in the files beside the caller.
macro_rules! words {
    () => {
        [
            concat!(include_str!("../walks/en.ftl"), include_str!("en.ftl")),
            concat!(include_str!("../walks/ko.ftl"), include_str!("ko.ftl")),
        ]
    };
}
pub(crate) use words;

/// All that the rules remember of the play so far, such as whether a lever is pulled. It starts at 0.
pub type Phase = usize;

/// The rules of a walk.
#[derive(Clone, Copy, Hash)]
pub struct Walk {
    pub phases: usize,
    /// The answer before any step.
    pub first_cost: usize,
    /// The phase after a step into a cell of the board, if that step is allowed.
    pub enter: fn(Phase, Direction, Ground) -> Option<Phase>,
    /// What a step costs. It has at most two values.
    pub cost: fn(Phase, Direction) -> usize,
    /// Whether being on the goal wins.
    pub may_finish: fn(Phase) -> bool,
}

/// What a step leads onto.
#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Floor,
    Wall,
    Marker(u8),
}

impl Ground {
    fn of(problem: &Problem, symbol: u8) -> Self {
        match symbol {
            _ if symbol == problem.layout.floor => Self::Floor,
            _ if symbol == problem.layout.wall => Self::Wall,
            _ => Self::Marker(symbol),
        }
    }
}

impl Walk {
    /// Any step is allowed but one into a wall, and the steps are counted.
    pub const STEPS: Self = Self {
        phases: 1,
        first_cost: 0,
        enter: |phase, _, ground| (ground != Ground::Wall).then_some(phase),
        cost: |_, _| 1,
        may_finish: |_| true,
    };
    /// The same, counting the cells of the route with both its ends.
    pub const CELLS: Self = Self { first_cost: 1, ..Self::STEPS };

    fn of(problem: &Problem) -> Self {
        *(problem.rules as &dyn Any).downcast_ref().expect("a problem whose rules are a walk")
    }

    /// A position's facts after its phase are the walls that have been broken, numbered on from the phases.
    fn broken(&self, position: &Position) -> impl Iterator<Item = usize> {
        position.facts.iter().skip(1).map(|fact| fact - self.phases)
    }

    fn phase_at(&self, board: &Board, position: &Position, to: Point) -> Result<Phase, Breach> {
        let (from, breach) = (position.cells[0], |rule| Breach::by(WALKER, rule, to));
        let index = board.index(to.cell(board.size()).ok_or(breach(Rule::LeavesBoard))?);
        let is_broken = self.broken(position).any(|wall| wall == index);
        let ground = Ground::of(board.problem(), board.symbols()[index]);
        let wrong_length = if to == from { Rule::Waits } else { Rule::Jumps };
        let way = from.direction_to(to).ok_or(breach(wrong_length))?;
        (self.enter)(position.phase(), way, if is_broken { Ground::Floor } else { ground })
            .ok_or(breach(Rule::HitsWall))
    }
}

impl Rules for Walk {
    fn start(&self, board: &Board) -> Position {
        Position { facts: [0].into(), ..Position::at(board.starts().map(|start| start.1)) }
    }

    fn advance(&self, board: &Board, position: &mut Position, played: Move) -> Result<(), Breach> {
        let from = position.cells[0];
        let to = played.way_of(WALKER).map_or(from, |way| from.stepped(way));
        let phase = self.phase_at(board, position, to)?;
        position.cells[0] = to;
        position.facts.pop_first();
        position.facts.insert(phase);
        let wall = to.cell(board.size()).filter(|_| board.tile(to) == Tile::Wall);
        position.facts.extend(wall.map(|cell| self.phases + board.index(cell)));
        Ok(())
    }

    fn status(&self, board: &Board, position: &Position) -> Status {
        let is_home = board.goal(WALKER) == Some(position.cells[0]);
        if is_home && (self.may_finish)(position.phase()) { Status::Won } else { Status::Open }
    }

    fn first_cost(&self) -> usize {
        self.first_cost
    }

    /// No cheapest play goes back through the wall that it broke, so which wall does not matter.
    fn key(&self, position: &Position) -> Position {
        Position { cells: position.cells.clone(), facts: [position.phase()].into() }
    }

    fn cost(&self, position: &Position, played: Move) -> usize {
        played.way_of(WALKER).map_or(0, |way| (self.cost)(position.phase(), way))
    }

    fn breaches(&self, board: &Board, from: &Position, to: ByPiece<Option<Point>>) -> Vec<Breach> {
        to[WALKER].and_then(|to| self.phase_at(board, from, to).err()).into_iter().collect()
    }

    fn shortest(&self, state: &State, _: &Limits) -> Outcome<Plan> {
        let plan = |ways: Vec<_>| Plan::of_routes(state.board().problem(), &[&ways]);
        search::cheapest(self, state).map(plan).map_or(Outcome::Unsolvable, Outcome::Solved)
    }
}
