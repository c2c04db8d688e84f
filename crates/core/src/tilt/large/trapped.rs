//! Two quick proofs that a red marble can never drop, which need no table of the whole board.
//!
//! Both let a lone marble stop short by as many cells as there are other marbles. One goes on from
//! a red, and the other back from the holes. Each gives up unless it runs out of cells early.

use foldhash::HashSet;

use crate::tilt::{Board, Position, Tile};
use crate::{Cell, Colour, Direction};

/// The proofs may roll over this share of the board's cells, which costs far less than its tables.
const SHARE: usize = 200;

pub fn is_trapped(board: &Board, position: &Position) -> bool {
    let reds = || position.cells(Colour::Red);
    let others = reds().chain(position.cells(Colour::Blue)).count() - 1;
    let mut proof = Proof { board, others, steps: 0 };
    let budget = board.size().area() / SHARE;
    let is_shut_in = |red| {
        proof.steps = budget / reds().count();
        proof.stops_from(red).is_some()
    };
    reds().any(is_shut_in) || {
        proof.steps = budget;
        proof.leading_to_holes().is_some_and(|cells| !reds().all(|red| cells.contains(&red)))
    }
}

pub(super) struct Proof<'a> {
    pub board: &'a Board,
    pub others: usize,
    /// How many more cells it may look at.
    pub steps: usize,
}

impl Proof<'_> {
    /// Every cell in which a marble can stop. `None` if it may drop, or there are too many.
    pub fn stops_from(&mut self, start: Cell) -> Option<HashSet<Cell>> {
        let (mut seen, mut open) = (HashSet::from_iter([start]), vec![start]);
        while let Some(cell) = open.pop() {
            for direction in Direction::ALL {
                let (path, drops) = self.roll(cell, direction)?;
                if drops {
                    return None;
                }
                let stops = path.into_iter().rev().take(self.others + 1);
                open.extend(stops.filter(|&stop| seen.insert(stop)));
            }
        }
        Some(seen)
    }

    /// The holes, and every cell from which a marble can reach one. `None` if there are too many.
    pub fn leading_to_holes(&mut self) -> Option<HashSet<Cell>> {
        let size = self.board.size();
        let tiles = self.board.padded_tiles()[..size.area()].chunks(size.columns).enumerate();
        // A whole row is tested without a branch, as nearly none has a hole.
        let has_hole =
            |row: &[Tile]| row.iter().fold(false, |any, &tile| any | (tile == Tile::Hole));
        let cells = tiles
            .filter(|(_, tiles)| has_hole(tiles))
            .flat_map(|(row, _)| (0..size.columns).map(move |column| Cell::new(row, column)));
        let holes = cells.filter(|&cell| self.board.tile(cell) == Tile::Hole);
        let mut open: Vec<Cell> = holes.take(self.steps + 1).collect();
        let mut seen: HashSet<Cell> = open.iter().copied().collect();
        while let Some(cell) = open.pop() {
            for [one, other] in
                [[Direction::Up, Direction::Down], [Direction::Left, Direction::Right]]
            {
                let sides = [self.roll(cell, one)?.0, self.roll(cell, other)?.0];
                for (ahead, behind) in [(&sides[0], &sides[1]), (&sides[1], &sides[0])] {
                    if ahead.len() <= self.others || self.board.tile(cell) == Tile::Hole {
                        open.extend(behind.iter().copied().filter(|&from| seen.insert(from)));
                    }
                }
            }
        }
        Some(seen)
    }

    /// The floor past a cell, and whether a hole ends it.
    fn roll(&mut self, mut cell: Cell, direction: Direction) -> Option<(Vec<Cell>, bool)> {
        let mut path = Vec::new();
        loop {
            self.steps = self.steps.checked_sub(1)?;
            let next = self.board.size().neighbour(cell, direction);
            match next.map(|next| (next, self.board.tile(next))) {
                Some((next, Tile::Floor)) => cell = next,
                end => return Some((path, matches!(end, Some((_, Tile::Hole))))),
            }
            path.push(cell);
        }
    }
}
