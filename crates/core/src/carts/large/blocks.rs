//! Finds the biconnected blocks between two cells, by Tarjan's method without recursion.
//!
//! ```text
//! S a # # #    The blocks are a room (S, a and x), two corridor steps, and a room (y, b and G).
//! a x . y b    A cart may not come back through x or y, so it passes the blocks in order, and
//! # # # b G    cannot use a block that lies off to the side.
//! ```

use super::region::PaddedGrid;
use crate::Limit;
use crate::limits::Meter;

/// Cells that a route enters by one cell and leaves by another.
#[derive(Clone, Copy)]
pub struct Block {
    pub entry: u32,
    pub exit: u32,
    /// No route from entry to exit takes more steps. Sound because steps alternate between the
    /// two colours of a chessboard, and use each cell once.
    pub longest: u32,
}

const NO_BLOCK: u32 = u32::MAX;

/// A cell, in the order that the depth-first search found it.
#[derive(Clone, Copy)]
struct Visit {
    cell: u32,
    parent: u32,
    /// The earliest visit that its subtree has an edge to.
    low: u32,
    block: u32,
    next_direction: u8,
    is_dark: bool,
}

/// Holds its tables between searches, so that one costs only the cells that it reaches.
pub struct BlockFinder {
    grid: PaddedGrid,
    /// Each cell's place in `visits`. It is stale unless that visit names the cell.
    places: Vec<u32>,
    visits: Vec<Visit>,
    blocks: Vec<Block>,
}

impl BlockFinder {
    pub fn new(grid: PaddedGrid, meter: &mut Meter) -> Result<Self, Limit> {
        let (places, visits) = (meter.table(0, grid.len)?, meter.buffer(grid.len)?);
        Ok(Self { grid, places, visits, blocks: meter.buffer(grid.len)? })
    }

    /// Finds the blocks on the routes over `open` cells. It finds no blocks if there is no route.
    pub fn decompose(
        &mut self,
        from: u32,
        to: u32,
        open: impl Fn(u32) -> bool,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        self.search(from, open, meter)?;
        self.blocks.clear();
        let Some(mut place) = self.place(to) else { return Ok(()) };
        // Along the tree's path, a block begins wherever a subtree reaches no higher than its parent.
        let mut exit = to;
        while place != 0 {
            let Visit { parent, low, .. } = self.visits[place];
            if low >= parent {
                self.visits[place].block = self.blocks.len() as u32;
                let entry = self.visits[parent as usize].cell;
                self.blocks.push(Block { entry, exit, longest: 0 });
                exit = entry;
            }
            place = parent as usize;
        }
        self.blocks.reverse();
        self.measure();
        Ok(())
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The block of a cell that some route can pass.
    #[inline]
    pub fn block_of(&self, cell: u32) -> Option<u32> {
        Some(self.visits[self.place(cell)?].block).filter(|&block| block != NO_BLOCK)
    }

    #[inline]
    fn place(&self, cell: u32) -> Option<usize> {
        let place = self.places[cell as usize] as usize;
        self.visits.get(place).is_some_and(|visit| visit.cell == cell).then_some(place)
    }

    fn search(
        &mut self,
        from: u32,
        open: impl Fn(u32) -> bool,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        self.visits.clear();
        self.visits.push(Visit {
            cell: from,
            parent: 0,
            low: 0,
            block: 0,
            next_direction: 0,
            is_dark: false,
        });
        self.places[from as usize] = 0;
        let mut place = 0;
        loop {
            let visit = self.visits[place];
            let Some(&next) = self.grid.around(visit.cell).get(usize::from(visit.next_direction))
            else {
                if place == 0 {
                    return Ok(());
                }
                place = visit.parent as usize;
                self.visits[place].low = self.visits[place].low.min(visit.low);
                continue;
            };
            self.visits[place].next_direction += 1;
            if let Some(earlier) = self.place(next) {
                self.visits[place].low = visit.low.min(earlier as u32);
            } else if open(next) {
                let (parent, low, is_dark) = (place as u32, place as u32, !visit.is_dark);
                place = self.visits.len();
                self.places[next as usize] = place as u32;
                self.visits.push(Visit {
                    cell: next,
                    parent,
                    low,
                    block: NO_BLOCK,
                    next_direction: 0,
                    is_dark,
                });
                meter.spend(2)?;
            }
        }
    }

    /// Gives every cell its block, and every block its longest route.
    fn measure(&mut self) {
        let mut colours = vec![[0_u32; 2]; self.blocks.len()];
        for place in 1..self.visits.len() {
            let visit = self.visits[place];
            let block = match visit.block {
                NO_BLOCK if visit.low < visit.parent => self.visits[visit.parent as usize].block,
                NO_BLOCK => NO_BLOCK,
                from_the_end => self.blocks.len() as u32 - 1 - from_the_end,
            };
            self.visits[place].block = block;
            if block != NO_BLOCK {
                colours[block as usize][usize::from(visit.is_dark)] += 1;
            }
        }
        let is_dark = |cell: u32| self.visits[self.places[cell as usize] as usize].is_dark;
        for (block, colours) in self.blocks.iter_mut().zip(colours) {
            let entry = is_dark(block.entry);
            let (same, other) = (colours[usize::from(entry)], colours[usize::from(!entry)]);
            block.longest = if is_dark(block.exit) == entry {
                2 * same.min(other)
            } else {
                2 * (same + 1).min(other) - 1
            };
        }
    }
}
