//! Both puzzles' rules, in terms of where a traced program has red and blue.

use foldhash::HashSet;
use itertools::Itertools;
use tiltcart_core::tilt::Tile;
use tiltcart_core::{Cell, Colour, Direction, Limits, Puzzle, carts, tilt};

/// A row and a column. A wrong program's may be off the board.
pub type Point = [i64; 2];
/// Where red is, and where blue is.
pub type Places = [Point; 2];
/// Red's step and blue's. A tilt is in the first.
pub type Move = [Option<Direction>; 2];

pub fn point(cell: Cell) -> Point {
    [cell.row as i64, cell.column as i64]
}

pub fn cell(puzzle: &Puzzle, [row, column]: Point) -> Option<Cell> {
    let cell = Cell::new(row.try_into().ok()?, column.try_into().ok()?);
    (cell.row < puzzle.size().rows && cell.column < puzzle.size().columns).then_some(cell)
}

pub fn offset(direction: Direction) -> Point {
    [[-1, 0], [1, 0], [0, -1], [0, 1]][direction as usize]
}

pub fn stepped([row, column]: Point, direction: Direction) -> Point {
    let [down, across] = offset(direction);
    [row + down, column + across]
}

pub fn distance(one: Point, other: Point) -> i64 {
    (one[0] - other[0]).abs() + (one[1] - other[1]).abs()
}

/// Off the board is wall.
pub fn tile(puzzle: &Puzzle, at: Point) -> Tile {
    match (puzzle, cell(puzzle, at)) {
        (Puzzle::Tilt(board), Some(cell)) => board.tile(cell),
        (Puzzle::Carts(maze), Some(cell)) if !maze.is_wall(cell) => Tile::Floor,
        _ => Tile::Wall,
    }
}

/// Where a marble would stop if the other were not there.
pub fn rolled_alone(puzzle: &Puzzle, mut at: Point, direction: Direction) -> Point {
    while tile(puzzle, at) == Tile::Floor && tile(puzzle, stepped(at, direction)) != Tile::Wall {
        at = stepped(at, direction);
    }
    at
}

/// The cells that a program may sensibly consider for a piece that is here.
pub fn prospects(puzzle: &Puzzle, places: Places, piece: usize) -> Vec<Point> {
    let (here, other) = (places[piece], places[1 - piece]);
    let ahead = Direction::ALL.into_iter().flat_map(|direction| match puzzle {
        Puzzle::Carts(_) => [stepped(here, direction); 2],
        Puzzle::Tilt(_) => {
            let (end, [down, across]) = (rolled_alone(puzzle, here, direction), offset(direction));
            let meets = end == rolled_alone(puzzle, other, direction);
            [end, if meets { [end[0] - down, end[1] - across] } else { end }]
        }
    });
    ahead.chain([here]).collect()
}

/// Whether the pieces are where a win needs them, or one move from there, whatever else is wrong.
pub fn is_near_win(puzzle: &Puzzle, places: Places) -> bool {
    let mut reds = prospects(puzzle, places, 0).into_iter();
    match puzzle {
        Puzzle::Tilt(_) => {
            tile(puzzle, places[0]) == Tile::Wall || reds.any(|at| tile(puzzle, at) == Tile::Hole)
        }
        Puzzle::Carts(maze) => {
            maze.carts().iter().zip(places).all(|(cart, at)| distance(point(cart.goal), at) <= 1)
        }
    }
}

/// A position that legal play can reach.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum State<'a> {
    Tilt(&'a tilt::Board, tilt::Position),
    Carts(&'a carts::Maze, carts::Position),
}

impl<'a> State<'a> {
    pub fn start(puzzle: &'a Puzzle) -> Self {
        match puzzle {
            Puzzle::Tilt(board) => Self::Tilt(board, board.start().clone()),
            Puzzle::Carts(maze) => Self::Carts(maze, maze.start()),
        }
    }

    pub fn places(&self) -> Places {
        let mut places = Places::default();
        match self {
            Self::Tilt(_, position) => {
                for marble in position.marbles() {
                    places[usize::from(marble.colour == Colour::Blue)] = point(marble.cell);
                }
            }
            Self::Carts(_, position) => {
                places
                    .iter_mut()
                    .zip(position.cells())
                    .for_each(|(place, cell)| *place = point(cell));
            }
        }
        places
    }

    pub fn is_won(&self) -> bool {
        match self {
            Self::Tilt(_, position) => position.is_won(),
            Self::Carts(maze, position) => maze.is_won(position),
        }
    }

    pub fn is_lost(&self) -> bool {
        matches!(self, Self::Tilt(_, position) if position.is_lost())
    }

    /// Every move that can be made and what it leads to, tilts that drop blue included.
    pub fn moves(&self) -> Vec<(Move, Self)> {
        match self {
            _ if self.is_won() || self.is_lost() => Vec::new(),
            Self::Tilt(board, position) => Direction::ALL
                .map(|way| ([Some(way), None], Self::Tilt(board, board.tilt(position, way))))
                .into(),
            Self::Carts(maze, position) => {
                let steps = || Direction::ALL.into_iter().map(Some).chain([None]);
                let turn = |(red, blue)| {
                    Some(([red, blue], Self::Carts(maze, maze.turn(position, &[red, blue]).ok()?)))
                };
                steps().cartesian_product(steps()).filter_map(turn).collect()
            }
        }
    }

    /// The fewest moves that win from here.
    pub fn fewest(&self) -> Option<usize> {
        match self {
            Self::Tilt(board, position) => {
                board.solve_from(position, &Limits::new()).solved().map(|plan| plan.moves())
            }
            Self::Carts(maze, position) => {
                maze.solve_from(position, &Limits::new()).solved().map(|plan| plan.moves())
            }
        }
    }

    /// This and the states that follow from it, nearest first, up to about `most`.
    pub fn reachable(self, most: usize) -> Vec<Self> {
        let (mut seen, mut found, mut next) = (HashSet::from_iter([self.clone()]), vec![self], 0);
        while next < found.len() && found.len() < most {
            let after = found[next].moves().into_iter().map(|(_, state)| state);
            found.extend(after.filter(|state| seen.insert(state.clone())));
            next += 1;
        }
        found
    }
}
