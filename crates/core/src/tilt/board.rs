//! A validated tilt board.

use std::fmt;

use smallvec::SmallVec;

use super::{Marble, Position};
use crate::{BoardError, Cell, Colour, Piece, Size};

/// Cells are read this many at a time, as the bytes of a word.
const WORD: usize = 8;

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Marbles roll over it.
    Floor = 0,
    /// Marbles stop before it.
    Wall = 1,
    /// Marbles drop into it.
    Hole = 2,
}

/// A tilt board with at least one red marble and one hole. The grid's edge acts as a wall.
///
/// It parses from any text that [`text::Reader`](crate::text::Reader) reads, and prints as the
/// judges give it: a size line, then the rows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// Row by row, then enough walls that eight tiles can be read at once from any cell.
    tiles: Vec<Tile>,
    start: Position,
    holes: usize,
    has_rim: bool,
}

impl Board {
    /// The most marbles that a board may have.
    pub const MAX_MARBLES: usize = 128;

    /// Validates cells given row by row: `#` wall, `.` floor, `O` hole, `R` red and `B` blue.
    ///
    /// ```
    /// use tiltcart_core::{BoardError, Piece, Size, tilt::Board};
    ///
    /// assert!(Board::new(Size::new(2, 2), b"R.BO").is_ok());
    /// assert_eq!(Board::new(Size::new(1, 2), b"R."), Err(BoardError::Missing(Piece::Hole)));
    /// ```
    ///
    /// # Errors
    /// If a symbol is unknown, a red marble or a hole is lacking, or the board is too large.
    pub fn new(size: Size, symbols: &[u8]) -> Result<Self, BoardError> {
        size.validate_filled(symbols.len())?;
        let mut tiles = Vec::with_capacity(symbols.len() + WORD);
        tiles.extend(
            symbols.iter().map(|&symbol| if symbol == b'#' { Tile::Wall } else { Tile::Floor }),
        );
        tiles.extend([Tile::Wall; WORD]);
        let (mut marbles, mut holes) = (SmallVec::<[Marble; 2]>::new(), 0);
        for_each_piece(symbols, |index| {
            let colour = match symbols[index] {
                b'O' => {
                    (tiles[index], holes) = (Tile::Hole, holes + 1);
                    return Ok(());
                }
                b'R' => Colour::Red,
                b'B' => Colour::Blue,
                _ => return Err(BoardError::UnknownCell(size.cell(index))),
            };
            if marbles.len() == Self::MAX_MARBLES {
                return Err(BoardError::TooManyMarbles(size.cell(index)));
            }
            marbles.push(Marble { colour, cell: size.cell(index), dropped: false });
            Ok(())
        })?;
        if marbles.iter().all(|marble| marble.colour != Colour::Red) {
            return Err(BoardError::Missing(Piece::RedMarble));
        }
        if holes == 0 {
            return Err(BoardError::Missing(Piece::Hole));
        }
        let has_rim = is_rimmed(symbols, size.columns);
        Ok(Self { size, tiles, start: Position { marbles }, holes, has_rim })
    }

    /// Its size, with any rim.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile in a cell. Off the board, that is a wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.size.contains(cell) { self.tiles[self.size.index(cell)] } else { Tile::Wall }
    }

    /// The marbles before the first tilt.
    pub fn start(&self) -> &Position {
        &self.start
    }

    pub(super) fn padded_tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The top left cell and the size of the part inside the rim, or of the whole if it has none.
    pub(super) fn interior(&self) -> (Cell, Size) {
        let rim = usize::from(self.has_rim);
        (Cell::new(rim, rim), Size::new(self.size.rows - 2 * rim, self.size.columns - 2 * rim))
    }

    /// Whether it is walled all round, with one hole and one marble of each colour.
    #[inline]
    pub(crate) fn is_classic(&self) -> bool {
        self.has_rim
            && self.holes == 1
            && matches!(self.start.marbles(), [one, other] if one.colour != other.colour)
    }

    pub(crate) fn symbols(&self) -> Vec<u8> {
        let tiles = &self.tiles[..self.size.area()];
        let mut symbols: Vec<u8> = tiles.iter().map(|&tile| b".#O"[tile as usize]).collect();
        for marble in self.start.marbles() {
            symbols[self.size.index(marble.cell)] = b"RB"[marble.colour as usize];
        }
        symbols
    }
}

/// Visits the place of each symbol that is neither wall nor floor, in order.
#[inline]
fn for_each_piece<E>(
    symbols: &[u8],
    mut visit: impl FnMut(usize) -> Result<(), E>,
) -> Result<(), E> {
    const ONES: u64 = u64::from_le_bytes([1; WORD]);
    let pieces_in = |word: u64| {
        // A wall's byte becomes 0, and a floor's an odd number, which is then taken away too.
        let unlike_wall = word ^ (ONES * u64::from(b'#'));
        unlike_wall ^ ((unlike_wall & ONES) * u64::from(b'#' ^ b'.'))
    };
    let (words, rest) = symbols.as_chunks::<WORD>();
    let last =
        rest.iter().rfold(ONES * u64::from(b'#'), |word, &symbol| word << 8 | u64::from(symbol));
    let mut number = 0;
    loop {
        // Most words have no piece, and this passes them in a few instructions each.
        number += words[number..]
            .iter()
            .take_while(|&&word| pieces_in(u64::from_le_bytes(word)) == 0)
            .count();
        let mut pieces =
            pieces_in(words.get(number).map_or(last, |&word| u64::from_le_bytes(word)));
        while pieces != 0 {
            let place = pieces.trailing_zeros() / 8;
            visit(number * WORD + place as usize)?;
            pieces &= !(0xFF << (8 * place));
        }
        if number == words.len() {
            return Ok(());
        }
        number += 1;
    }
}

/// Whether rows of this width are walled all round.
fn is_rimmed(symbols: &[u8], width: usize) -> bool {
    let is_wall = |row: &[u8]| match row.last_chunk() {
        Some(last) => row.as_chunks().0.iter().chain([last]).all(|word| *word == [b'#'; WORD]),
        None => row.iter().all(|&symbol| symbol == b'#'),
    };
    // One row's last cell is next to the next row's first.
    is_wall(&symbols[..width])
        && is_wall(&symbols[symbols.len() - width..])
        && symbols.windows(2).skip(width - 1).step_by(width).all(|pair| pair == b"##")
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.size.rows, self.size.columns)?;
        self.symbols()
            .chunks(self.size.columns)
            .try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}
