//! A validated tilt board.

use std::fmt;

use super::{Marble, Position};
use crate::{BoardError, Cell, Colour, Piece, Size};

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
    /// Row by row, then [`Self::PADDING`] walls.
    tiles: Vec<Tile>,
    start: Position,
    holes: usize,
    has_rim: bool,
}

impl Board {
    /// The most marbles that a board may have.
    pub const MAX_MARBLES: usize = 128;
    /// Lets eight tiles be read at once from any cell.
    const PADDING: usize = 8;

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
        let is_known =
            |symbol: &u8| b"#.ORB".iter().fold(false, |known, other| known | (symbol == other));
        // Passes without branches compile to vector instructions.
        if !symbols.iter().fold(true, |all, symbol| all & is_known(symbol)) {
            let index = symbols.iter().take_while(|symbol| is_known(symbol)).count();
            return Err(BoardError::UnknownCell(size.cell(index)));
        }
        let mut tiles = Vec::with_capacity(symbols.len() + Self::PADDING);
        tiles.extend(
            symbols.iter().map(|&symbol| if symbol == b'#' { Tile::Wall } else { Tile::Floor }),
        );
        tiles.extend([Tile::Wall; Self::PADDING]);

        let (mut marbles, mut holes) = (Vec::new(), 0);
        for index in memchr::memchr3_iter(b'O', b'R', b'B', symbols) {
            if symbols[index] == b'O' {
                tiles[index] = Tile::Hole;
                holes += 1;
            } else if marbles.len() == Self::MAX_MARBLES {
                return Err(BoardError::TooManyMarbles(size.cell(index)));
            } else {
                let colour = if symbols[index] == b'R' { Colour::Red } else { Colour::Blue };
                marbles.push(Marble { colour, cell: size.cell(index), dropped: false });
            }
        }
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
    pub(crate) fn is_classic(&self) -> bool {
        self.has_rim && self.holes == 1 && self.start.lone_pair().is_some()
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

/// Whether rows of this width are walled all round.
fn is_rimmed(symbols: &[u8], width: usize) -> bool {
    let is_wall = |&symbol: &u8| symbol == b'#';
    symbols[..width].iter().all(is_wall)
        && symbols[symbols.len() - width..].iter().all(is_wall)
        && symbols.chunks_exact(width).all(|row| is_wall(&row[0]) && is_wall(&row[width - 1]))
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.size.rows, self.size.columns)?;
        self.symbols()
            .chunks(self.size.columns)
            .try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}
