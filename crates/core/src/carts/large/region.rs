//! The part of a maze that one cart can use.

use super::Route;
use super::blocks::{Block, BlockFinder};
use crate::carts::{Maze, Plan};
use crate::limits::Meter;
use crate::{Cell, Direction, Limit, Size};

/// The distance of a cell that cannot be used.
pub const FAR: u32 = u32::MAX / 2;

/// Numbers a maze's cells with a border of walls, so that every cell has four neighbours.
#[derive(Clone, Copy)]
pub struct PaddedGrid {
    stride: u32,
    pub len: usize,
}

impl PaddedGrid {
    pub fn new(size: Size) -> Self {
        Self { stride: size.columns as u32 + 1, len: (size.rows + 2) * (size.columns + 1) }
    }

    fn number(self, cell: Cell) -> u32 {
        (cell.row as u32 + 1) * self.stride + cell.column as u32
    }

    /// A cell's row and column, give or take the border.
    pub fn coordinates(self, cell: u32) -> [i32; 2] {
        [cell / self.stride, cell % self.stride].map(|length| length as i32)
    }

    pub fn at(self, [row, column]: [i32; 2]) -> u32 {
        row as u32 * self.stride + column as u32
    }

    /// In the order of [`Direction::ALL`].
    #[inline]
    pub fn around(self, cell: u32) -> [u32; 4] {
        [cell - self.stride, cell + self.stride, cell - 1, cell + 1]
    }

    pub fn plan(self, routes: &[Route; 2]) -> Plan {
        let direction = |step: &[u32]| {
            let mut ways = Direction::ALL.into_iter().zip(self.around(step[0]));
            ways.find_map(|(direction, next)| (next == step[1]).then_some(direction))
        };
        Plan::new(routes.iter().map(|route| route.windows(2).filter_map(direction)))
    }

    /// Writes the steps from `source` to the `open` cells that it connects to, which must hold
    /// [`FAR`], and lists those cells in `reached`.
    pub fn flood(
        self,
        source: u32,
        open: impl Fn(u32) -> bool,
        distances: &mut [u32],
        reached: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        reached.clear();
        reached.push(source);
        distances[source as usize] = 0;
        let mut head = 0;
        while let Some(&cell) = reached.get(head) {
            for next in self.around(cell) {
                if distances[next as usize] == FAR && open(next) {
                    distances[next as usize] = distances[cell as usize] + 1;
                    reached.push(next);
                }
            }
            head += 1;
            meter.spend(1)?;
        }
        Ok(())
    }

    fn distances(
        self,
        source: u32,
        open: impl Fn(u32) -> bool,
        meter: &mut Meter,
    ) -> Result<Vec<u32>, Limit> {
        let (mut distances, mut reached) = (meter.table(FAR, self.len)?, meter.buffer(self.len)?);
        self.flood(source, open, &mut distances, &mut reached, meter)?;
        meter.free(reached);
        Ok(distances)
    }
}

pub struct Region {
    pub grid: PaddedGrid,
    pub start: u32,
    pub goal: u32,
    to_goal: Vec<u32>,
    /// The rest is empty until [`Self::narrow`].
    from_start: Vec<u32>,
    /// The blocks that every route passes through, in order.
    pub blocks: Vec<Block>,
    block_of: Vec<u32>,
}

impl Region {
    /// Both carts' regions from the ends of their tracks, unless a cart is cut off from its goal.
    pub fn both(
        maze: &Maze,
        tracks: [&[Cell]; 2],
        meter: &mut Meter,
    ) -> Result<Option<[Self; 2]>, Limit> {
        let regions = [Self::new(maze, tracks, 0, meter)?, Self::new(maze, tracks, 1, meter)?];
        let alone = regions[0].shortest().max(regions[1].shortest());
        if alone == FAR {
            return Ok(None);
        }
        meter.prove(alone as usize);
        Ok(Some(regions))
    }

    fn new(
        maze: &Maze,
        tracks: [&[Cell]; 2],
        cart: usize,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let (size, grid) = (maze.size(), PaddedGrid::new(maze.size()));
        let mut closed = meter.table(true, grid.len)?;
        for (row, walls) in maze.walls.chunks(size.columns).enumerate() {
            closed[grid.number(Cell::new(row, 0)) as usize..][..size.columns]
                .copy_from_slice(walls);
        }
        let (behind, here) = tracks[cart].split_at(tracks[cart].len() - 1);
        let parked = tracks[1 - cart].last().filter(|&&cell| cell == maze.carts[1 - cart].goal);
        for &cell in behind.iter().chain(parked) {
            closed[grid.number(cell) as usize] = true;
        }
        let (start, goal) = (grid.number(here[0]), grid.number(maze.carts[cart].goal));
        let to_goal = grid.distances(goal, |cell| !closed[cell as usize], meter)?;
        meter.free(closed);
        Ok(Self {
            grid,
            start,
            goal,
            to_goal,
            from_start: Vec::new(),
            blocks: Vec::new(),
            block_of: Vec::new(),
        })
    }

    /// Finds the blocks between start and goal, and closes every other cell. Sound because a cart
    /// could leave any other block only by the cell that it came in by.
    pub fn narrow(
        &mut self,
        block_finder: &mut BlockFinder,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        block_finder.decompose(self.start, self.goal, |cell| self.is_open(cell), meter)?;
        self.block_of = meter.table(FAR, self.grid.len)?;
        for cell in 0..self.grid.len {
            match block_finder.block_of(cell as u32) {
                Some(block) => self.block_of[cell] = block,
                None => self.to_goal[cell] = FAR,
            }
        }
        meter.reserve(size_of_val(block_finder.blocks()))?;
        self.blocks = block_finder.blocks().to_vec();
        self.from_start = self.grid.distances(self.start, |cell| self.is_open(cell), meter)?;
        Ok(())
    }

    #[inline]
    pub fn is_open(&self, cell: u32) -> bool {
        self.to_goal(cell) != FAR
    }

    #[inline]
    pub fn to_goal(&self, cell: u32) -> u32 {
        self.to_goal[cell as usize]
    }

    /// The first turn on which the cart can be here. Every later one has the same parity.
    #[inline]
    pub fn earliest(&self, cell: u32) -> u32 {
        self.from_start[cell as usize]
    }

    /// The block that a cell is in. A block's exit counts as its own, not the next one's.
    #[inline]
    pub fn block_of(&self, cell: u32) -> usize {
        self.block_of[cell as usize] as usize
    }

    pub fn shortest(&self) -> u32 {
        self.to_goal(self.start)
    }

    /// No route is longer than this.
    pub fn longest(&self) -> u32 {
        self.blocks.iter().map(|block| block.longest).sum()
    }

    /// Whether a route that passes this cell has a choice of neighbours.
    pub fn is_junction(&self, cell: u32) -> bool {
        self.grid.around(cell).into_iter().filter(|&next| self.is_open(next)).count() > 2
    }
}
