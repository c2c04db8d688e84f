//! Where a lone marble stops on a board within 8×8 cells.
//!
//! A search takes well under a microsecond, so its tables are built a row at a time, with a cell in
//! each byte of a word.

use super::Board;
use super::bitboard::SIDE;

/// The stop of a marble that drops. Any number with this bit means the same.
pub const SUNK: u8 = 128;
/// Added to the number of a cell from which the next tilt is left or right.
pub const ACROSS: u8 = 64;
const ONES: u64 = u64::from_le_bytes([1; SIDE]);
const COLUMNS: u64 = u64::from_le_bytes([0, 1, 2, 3, 4, 5, 6, 7]);

/// Where a marble stops after a tilt up or left, and after one down or right.
///
/// Row `r` and column `c` are cell `8 * r + c`. A second tilt along one axis ends where it would
/// have without the first, so the axes take turns, and each stop has the other one's [`ACROSS`].
pub type Stops = [[[u8; SIDE]; 2 * SIDE]; 2];

/// Each byte is all ones for a cell of that kind.
#[derive(Clone, Copy)]
struct Row {
    floors: u64,
    holes: u64,
}

impl Row {
    const fn open(self) -> u64 {
        self.floors | self.holes
    }

    /// A floor cell with wall ahead is its own stop. Any other takes the stop of the cell ahead.
    const fn stops(self, cells: u64, open_ahead: u64, stops_ahead: u64) -> u64 {
        self.floors & (open_ahead & stops_ahead | !open_ahead & cells)
            | self.holes & (ONES * SUNK as u64)
    }

    /// The columns in which marbles stop, rolling left and rolling right.
    const fn stops_along(self) -> [u64; 2] {
        let (mut left, mut right) =
            (self.stops(COLUMNS, self.open() << 8, 0), self.stops(COLUMNS, self.open() >> 8, 0));
        let (mut rolls_left, mut rolls_right) =
            (self.floors & self.open() << 8, self.floors & self.open() >> 8);
        // Each round passes the stops twice as far back.
        let mut bits = 8;
        while bits < 64 {
            (left, rolls_left) =
                (left | rolls_left & left << bits, rolls_left & rolls_left << bits);
            (right, rolls_right) =
                (right | rolls_right & right >> bits, rolls_right & rolls_right >> bits);
            bits *= 2;
        }
        [left, right]
    }
}

/// Moves the lowest bit of each byte into one byte, or back again, in reverse order.
const GATHER: u64 = 0x8040_2010_0804_0201;

/// [`Row::stops_along`] for every row with no hole, by its floors' bits.
static STOPS_ALONG: [[u64; 2]; 256] = {
    let (mut table, mut bits) = ([[0; 2]; 256], 0);
    while bits < 256 {
        let floors = ((bits as u64).wrapping_mul(GATHER) >> 7 & ONES) * 0xFF;
        table[bits] = Row { floors, holes: 0 }.stops_along();
        bits += 1;
    }
    table
};

/// Fills in a board's stops, or gives `None` if it does not fit.
#[inline]
pub fn fill(stops: &mut Stops, board: &Board) -> Option<()> {
    let (origin, size) = board.interior();
    if size.rows > SIDE || size.columns > SIDE {
        return None;
    }
    let first_cells = |row: usize| ONES * (row * SIDE) as u64;
    let inside = ONES >> (8 * (SIDE - size.columns));
    let mut rows = [Row { floors: 0, holes: 0 }; SIDE];
    let mut tiles = &board.padded_tiles()[board.size().index(origin)..];
    for row in 0..size.rows {
        let word = u64::from_le_bytes(tiles.first_chunk()?.map(|tile| tile as u8));
        tiles = tiles.get(board.size().columns..)?;
        let (floors, holes) = (!(word | word >> 1) & inside, word >> 1 & inside);
        rows[row] = Row { floors: floors * 0xFF, holes: holes * 0xFF };
        let columns = if holes == 0 {
            STOPS_ALONG[(floors.wrapping_mul(GATHER) >> 56) as usize]
        } else {
            rows[row].stops_along()
        };
        for way in [0, 1] {
            stops[way][SIDE + row] = (columns[way] + first_cells(row)).to_le_bytes();
        }
    }
    let mut ahead = [(0, 0); 2];
    for row in 0..SIDE {
        for (way, row) in [row, SIDE - 1 - row].into_iter().enumerate() {
            let cells = first_cells(row) + COLUMNS + ONES * u64::from(ACROSS);
            ahead[way] = (rows[row].open(), rows[row].stops(cells, ahead[way].0, ahead[way].1));
            stops[way][row] = ahead[way].1.to_le_bytes();
        }
    }
    Some(())
}
