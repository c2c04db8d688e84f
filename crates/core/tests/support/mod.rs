//! Plain reference solvers that share no code with the library, and seeded boards to try.
#![allow(dead_code, reason = "each test and benchmark uses its own part")]

use std::collections::HashSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub type Step = (isize, isize);
pub const STEPS: [Step; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A board's symbols, row by row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub rows: usize,
    pub columns: usize,
    pub cells: Vec<u8>,
}

impl Grid {
    pub fn step(&self, cell: usize, (down, right): Step) -> Option<usize> {
        let row = (cell / self.columns).checked_add_signed(down).filter(|&row| row < self.rows)?;
        let column =
            (cell % self.columns).checked_add_signed(right).filter(|&c| c < self.columns)?;
        Some(row * self.columns + column)
    }

    pub fn find(&self, symbol: u8) -> usize {
        self.cells.iter().position(|&cell| cell == symbol).unwrap()
    }

    /// Rows joined by slashes, which the library reads.
    pub fn text(&self) -> String {
        self.cells.chunks(self.columns).map(String::from_utf8_lossy).collect::<Vec<_>>().join("/")
    }

    pub fn with_rim(&self) -> Self {
        let wall = vec![b'#'; self.columns + 2];
        let inside = self.cells.chunks(self.columns).flat_map(|row| [b"#", row, b"#"].concat());
        let cells = wall.iter().copied().chain(inside).chain(wall.iter().copied()).collect();
        Self { rows: self.rows + 2, columns: self.columns + 2, cells }
    }

    /// Moves the letters themselves, a cell at a time. `None` if blue drops.
    fn tilted(&self, step: Step) -> Option<Self> {
        let mut grid = self.clone();
        loop {
            let can_move = |cell: usize| {
                let next = grid.step(cell, step)?;
                (b"RB".contains(&grid.cells[cell]) && b".O".contains(&grid.cells[next]))
                    .then_some((cell, next))
            };
            let Some((cell, next)) = (0..grid.cells.len()).find_map(can_move) else {
                return Some(grid);
            };
            match (std::mem::replace(&mut grid.cells[cell], b'.'), grid.cells[next]) {
                (b'B', b'O') => return None,
                (_, b'O') => {}
                (marble, _) => grid.cells[next] = marble,
            }
        }
    }

    /// The fewest tilts, trying directions in this order.
    pub fn fewest_tilts(&self, order: [Step; 4]) -> Option<usize> {
        let mut seen = HashSet::from([self.clone()]);
        let mut level = vec![self.clone()];
        let mut tilts = 0;
        while level.iter().all(|grid| grid.cells.contains(&b'R')) {
            let next = level
                .iter()
                .flat_map(|grid| order.into_iter().filter_map(|step| grid.tilted(step)));
            level = next.filter(|grid| seen.insert(grid.clone())).collect();
            level.first()?;
            tilts += 1;
        }
        Some(tilts)
    }

    /// How many sequences of just this many tilts win.
    pub fn tilt_plans(&self, tilts: usize) -> u128 {
        if tilts == 0 {
            return u128::from(!self.cells.contains(&b'R'));
        }
        STEPS
            .iter()
            .filter_map(|&step| self.tilted(step))
            .map(|grid| grid.tilt_plans(tilts - 1))
            .sum()
    }

    /// The fewest turns and how many plans take them, by keeping every pair of tracks.
    pub fn fewest_turns(&self, order: [Step; 4]) -> Option<(usize, u128)> {
        let goals = [self.find(b'3'), self.find(b'4')];
        let mut level = vec![[b'1', b'2'].map(|code| (self.find(code), 1_u128 << self.find(code)))];
        let mut turns = 0;
        while !level.is_empty() {
            let plans = level.iter().filter(|carts| carts.map(|cart| cart.0) == goals).count();
            if plans > 0 {
                return Some((turns, plans as u128));
            }
            let moves = |(at, track): (usize, u128), goal: usize| -> Vec<(usize, u128)> {
                if at == goal {
                    return vec![(at, track)];
                }
                let near = order.iter().filter_map(|&step| self.step(at, step));
                near.filter(|&to| self.cells[to] != b'5' && track >> to & 1 == 0)
                    .map(|to| (to, track | 1 << to))
                    .collect()
            };
            for [red, blue] in std::mem::take(&mut level) {
                for next_red in moves(red, goals[0]) {
                    for next_blue in moves(blue, goals[1]) {
                        if next_red.0 != next_blue.0 && (next_red.0, next_blue.0) != (blue.0, red.0)
                        {
                            level.push([next_red, next_blue]);
                        }
                    }
                }
            }
            turns += 1;
        }
        None
    }
}

/// Every way to place the pieces, and fill the other cells with the two `fillers`.
pub fn every_grid(rows: usize, columns: usize, pieces: &[u8], fillers: [u8; 2]) -> Vec<Grid> {
    let mut partial = vec![(Vec::new(), pieces.to_vec())];
    for left in (0..rows * columns).rev() {
        let extend = |(cells, pieces): (Vec<u8>, Vec<u8>)| {
            let symbols = [&fillers[..], &pieces].concat().into_iter();
            symbols.map(move |symbol| {
                let rest =
                    pieces.iter().copied().filter(|&piece| piece != symbol).collect::<Vec<_>>();
                ([&cells[..], &[symbol]].concat(), rest)
            })
        };
        partial = partial
            .into_iter()
            .flat_map(extend)
            .filter(|(_, pieces)| pieces.len() <= left)
            .collect();
    }
    partial.into_iter().map(|(cells, _)| Grid { rows, columns, cells }).collect()
}

pub struct Dice(pub ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn between(&mut self, low: usize, high: usize) -> usize {
        self.0.random_range(low..=high)
    }

    pub fn order(&mut self) -> [Step; 4] {
        let mut order = STEPS;
        order.shuffle(&mut self.0);
        order
    }

    fn scatter(
        &mut self,
        rows: usize,
        columns: usize,
        walls: f64,
        [floor, wall]: [u8; 2],
        pieces: &[u8],
    ) -> Grid {
        let mut cells = pieces.to_vec();
        cells.resize_with(rows * columns, || if self.0.random_bool(walls) { wall } else { floor });
        cells.shuffle(&mut self.0);
        Grid { rows, columns, cells }
    }

    /// A tilt board with no rim.
    pub fn tilt(&mut self, rows: usize, columns: usize, walls: f64, pieces: &str) -> Grid {
        self.scatter(rows, columns, walls, *b".#", pieces.as_bytes())
    }

    pub fn maze(&mut self, rows: usize, columns: usize, walls: f64) -> Grid {
        self.scatter(rows, columns, walls, *b"05", b"1234")
    }

    /// Two square rooms and a lane between them, which the carts cross in opposite directions.
    pub fn rooms(&mut self, side: usize, lane: usize) -> Grid {
        let (columns, door) = (2 * side + lane, self.between(0, side - 1));
        let mut is_wall = |row: usize, column: usize| match column.min(columns - 1 - column) {
            inward if inward >= side => row != door,
            inward => inward + 1 < side && self.0.random_bool(0.15),
        };
        let mut cells: Vec<u8> = (0..side * columns)
            .map(|cell| if is_wall(cell / columns, cell % columns) { b'5' } else { b'0' })
            .collect();
        for (code, first) in [(b'1', 0), (b'4', 0), (b'2', side + lane), (b'3', side + lane)] {
            let is_free = |cell: &usize| {
                (first..first + side).contains(&(cell % columns)) && cells[*cell] == b'0'
            };
            let free: Vec<usize> = (0..cells.len()).filter(is_free).collect();
            cells[*free.choose(&mut self.0).unwrap()] = code;
        }
        Grid { rows: side, columns, cells }
    }
}
