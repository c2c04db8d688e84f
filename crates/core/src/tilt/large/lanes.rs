//! The board as lanes. A lane is a straight run of floor between walls or holes, so each floor
//! cell lies in one horizontal lane and one vertical lane.
//!
//! ```text
//! board     horizontal   vertical
//! #R...#     #1111#       #1234#     Tilted right, R ends in the last cell of horizontal lane 1,
//! #.##.#     #2##3#       #1##4#     which is in vertical lane 4. With one marble ahead of it, it
//!                                    would stop one cell short, in vertical lane 3.
//! ```
//!
//! Where a marble starts within its lane makes no difference to where it ends. So a position is
//! only each marble's lane along the next tilt's axis, and the order of marbles that share a lane.

use super::bits::ones;
use super::columns::{BATCH, Column, Place};
use crate::Limit;
use crate::limits::Meter;
use crate::tilt::{Board, Tile};

/// The lane of a marble that has dropped. Real lanes count from 1 on each axis.
pub const DROPPED: u32 = 0;

/// Axis 0 is up and down, and axis 1 is left and right. Way 0 is up or left.
pub struct Lanes(pub [Axis; 2]);

/// The lanes along one axis. They are numbered line by line, so those that cross any one lane do
/// so in the order of their numbers.
pub struct Axis {
    /// Where each lane's cells start among the crossings, and where the last one's end.
    firsts: Vec<u32>,
    /// For each lane and way, the place among the crossings of the cell at that end.
    ends: Vec<[u32; 2]>,
    /// [`HOLE_SLOTS`] entries for the hole, and then, lane after lane, the lane of the other axis that crosses each cell.
    crossings: Vec<u32>,
}

/// The first so many crossings are all [`DROPPED`]. A lane that ends in a hole points at them, so a
/// marble drops however many are ahead of it, and the lookup needs no `if`.
const HOLE_SLOTS: usize = Board::MAX_MARBLES;
const HOLE_ENDS: [u32; 2] = [0, HOLE_SLOTS as u32 - 1];

impl Lanes {
    pub fn new(board: &Board, meter: &mut Meter) -> Result<Self, Limit> {
        let size = board.size();
        let tiles = &board.padded_tiles()[..size.area()];
        let mut vertical = Axis::with_room(tiles, size.columns, size.columns, meter)?;
        let mut horizontal = Axis::with_room(tiles, 1, size.rows, meter)?;
        // For each row, the last lane that has begun, and the next cell's place in the crossings.
        let mut cursors = meter.buffer(size.rows)?;
        for row in tiles.chunks(size.columns) {
            cursors.push(horizontal.add_line(row));
            meter.spend(size.columns / 4)?;
        }
        let [mut line, mut line_before] = [(); 2].map(|()| vec![Tile::Wall; size.rows]);
        for column in 0..size.columns {
            std::mem::swap(&mut line, &mut line_before);
            let across = tiles[column..].iter().step_by(size.columns);
            line.iter_mut().zip(across).for_each(|(tile, &from)| *tile = from);
            let (mut lane, mut place) = vertical.add_line(&line);
            let mut was_floor = false;
            for ((&tile, &left), cursor) in line.iter().zip(&line_before).zip(&mut cursors) {
                let is_floor = tile == Tile::Floor;
                lane += u32::from(is_floor & !was_floor);
                cursor.0 += u32::from(is_floor & (left != Tile::Floor));
                // A wall writes to the spare last place, as the processor could not predict an `if` here.
                let spare = horizontal.crossings.len() - 1;
                let pick = |place| std::hint::select_unpredictable(is_floor, place, spare);
                vertical.crossings[pick(place)] = cursor.0;
                horizontal.crossings[pick(cursor.1)] = lane;
                place += usize::from(is_floor);
                cursor.1 += usize::from(is_floor);
                was_floor = is_floor;
            }
            meter.spend(size.rows / 4)?;
        }
        meter.free(cursors);
        Ok(Self([vertical, horizontal]))
    }

    /// The two lanes through a floor cell, which is given by the floor cells before it, row by row.
    pub fn through(&self, floor_before: usize) -> [u32; 2] {
        let (Axis { firsts, crossings, .. }, place) = (&self.0[1], HOLE_SLOTS + floor_before);
        [crossings[place], firsts.partition_point(|&first| first as usize <= place) as u32 - 1]
    }

    pub fn floor(&self) -> usize {
        self.0[0].crossings.len() - HOLE_SLOTS - 1
    }
}

impl Axis {
    /// Room for the lanes of `lines` lines, in which cells are `stride` apart.
    fn with_room(
        tiles: &[Tile],
        stride: usize,
        lines: usize,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let begins = |(&before, &tile)| u32::from((before != Tile::Floor) & (tile == Tile::Floor));
        let begun: u32 = tiles.iter().zip(&tiles[stride..]).map(begins).sum();
        let most = 2 + lines + begun as usize;
        let (mut firsts, mut ends) = (meter.buffer(most)?, meter.buffer(most)?);
        firsts.extend([HOLE_SLOTS as u32; 2]);
        ends.push(HOLE_ENDS);
        Ok(Self {
            firsts,
            ends,
            crossings: meter.table(DROPPED, HOLE_SLOTS + floor_in(tiles) + 1)?,
        })
    }

    /// Adds the lanes of one row or column. Gives the last lane before them, and their first place.
    fn add_line(&mut self, line: &[Tile]) -> (u32, usize) {
        let (last, place) = (self.len() - 1, self.firsts[self.len()]);
        let (mut first, mut begin) = (place, 0);
        let mut close = |end: usize| {
            if end > begin {
                let (next, beyond) = (first + (end - begin) as u32, [begin.wrapping_sub(1), end]);
                let is_hole = |way: usize| line.get(beyond[way]) == Some(&Tile::Hole);
                let end =
                    |way: usize| if is_hole(way) { HOLE_ENDS[way] } else { [first, next - 1][way] };
                self.ends.push([end(0), end(1)]);
                self.firsts.push(next);
                first = next;
            }
            begin = end + 1;
        };
        let bit = |bits: u64, &tile: &Tile| bits << 1 | u64::from(tile != Tile::Floor);
        ones(line.chunks(64).map(|tiles| tiles.iter().rev().fold(0, bit)), &mut close);
        close(line.len());
        (last as u32, place as usize)
    }

    /// One more than the highest lane number.
    #[inline]
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// The lanes that cross this one, in order.
    #[inline]
    pub fn crossings(&self, lane: u32) -> &[u32] {
        &self.crossings
            [self.firsts[lane as usize] as usize..self.firsts[lane as usize + 1] as usize]
    }

    /// Cells are numbered lane by lane, from 1.
    pub fn first_cell(&self, lane: u32) -> u32 {
        self.firsts[lane as usize] - (HOLE_SLOTS as u32 - 1)
    }

    pub fn has_hole(&self, lane: u32) -> bool {
        self.ends[lane as usize].iter().any(|&end| end < HOLE_SLOTS as u32)
    }

    /// For each way, the cells in which marbles stop. Both are 0 in a lane that has a hole.
    #[inline(always)]
    pub fn stops<T: Place>(&self, lanes: &[T], ahead: [&Column<T>; 2]) -> [Column<u32>; 2] {
        let (mut lows, mut highs) = ([0; BATCH], [0; BATCH]);
        for ((low, high), &lane) in lows.iter_mut().zip(&mut highs).zip(lanes) {
            [*low, *high] = self.ends[lane.into() as usize];
        }
        for (row, (low, high)) in lows.iter_mut().zip(&mut highs).enumerate() {
            let keep =
                u32::from((*low < HOLE_SLOTS as u32) | (*high < HOLE_SLOTS as u32)).wrapping_sub(1);
            let number = |place: u32| place.wrapping_sub(HOLE_SLOTS as u32 - 1) & keep;
            *low = number(low.wrapping_add(ahead[0][row].into()));
            *high = number(high.wrapping_sub(ahead[1][row].into()));
        }
        [lows, highs]
    }

    #[inline]
    pub fn exits(&self, way: usize) -> Exits<'_> {
        Exits { ends: &self.ends, crossings: &self.crossings, way }
    }
}

/// Where the marbles of one axis go when it is tilted one way.
#[derive(Clone, Copy)]
pub struct Exits<'a> {
    ends: &'a [[u32; 2]],
    crossings: &'a [u32],
    way: usize,
}

impl Exits<'_> {
    /// The lane of the other axis in which a marble ends, with this many marbles ahead of it.
    #[inline]
    pub fn of(self, lane: u32, ahead: u32) -> u32 {
        let end = self.ends[lane as usize][self.way];
        self.crossings[if self.way == 0 { end + ahead } else { end - ahead } as usize]
    }
}

pub fn floor_in(tiles: &[Tile]) -> usize {
    tiles.iter().map(|&tile| u32::from(tile == Tile::Floor)).sum::<u32>() as usize
}
