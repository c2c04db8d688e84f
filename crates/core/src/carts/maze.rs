//! A validated cart maze.

use std::fmt;

use crate::{BoardError, Cell, Piece, Size};

/// Where one cart starts and must arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cart {
    /// Its cell before the first turn.
    pub start: Cell,
    /// The cell where it stays for good.
    pub goal: Cell,
}

/// A maze with a red and a blue cart.
///
/// It parses from any text that [`text::Reader`](crate::text::Reader) reads, and prints as the
/// judge gives it: a JSON matrix on one line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    size: Size,
    pub(super) walls: Vec<bool>,
    pub(super) carts: [Cart; 2],
}

impl Maze {
    /// Validates cells given row by row as ASCII digits: `0` floor, `1` red start, `2` blue
    /// start, `3` red goal, `4` blue goal and `5` wall.
    ///
    /// ```
    /// use tiltcart_core::{Cell, Size, carts::Maze};
    ///
    /// let maze = Maze::new(Size::new(2, 3), b"103425")?;
    /// assert_eq!(maze.carts()[1].goal, Cell::new(1, 0));
    /// # Ok::<(), tiltcart_core::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// If a code is unknown, one of 1 to 4 does not appear just once, or the maze is too large.
    pub fn new(size: Size, symbols: &[u8]) -> Result<Self, BoardError> {
        const PIECES: [Piece; 4] =
            [Piece::RedStart, Piece::BlueStart, Piece::RedGoal, Piece::BlueGoal];
        // A digit of several bytes would otherwise show as a wrong count of cells.
        if !symbols.is_ascii() && size.area() > 0 {
            let text = String::from_utf8_lossy(symbols);
            if let Some(index) =
                text.chars().position(|letter| letter.is_numeric() && !letter.is_ascii())
            {
                return Err(BoardError::NotAsciiDigit(size.cell(index)));
            }
        }
        size.validate_filled(symbols.len())?;
        let mut places = [None; 4];
        for (index, &symbol) in symbols.iter().enumerate() {
            match symbol {
                b'0' | b'5' => {}
                b'1'..=b'4' => {
                    let (code, cell) = (usize::from(symbol - b'1'), size.cell(index));
                    if places[code].replace(cell).is_some() {
                        return Err(BoardError::Repeated(PIECES[code], cell));
                    }
                }
                0..=5 => return Err(BoardError::NotAsciiDigit(size.cell(index))),
                _ => return Err(BoardError::UnknownCell(size.cell(index))),
            }
        }
        let place = |code: usize| places[code].ok_or(BoardError::Missing(PIECES[code]));
        let carts = [
            Cart { start: place(0)?, goal: place(2)? },
            Cart { start: place(1)?, goal: place(3)? },
        ];
        Ok(Self { size, walls: symbols.iter().map(|&symbol| symbol == b'5').collect(), carts })
    }

    /// Its size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The carts, red first. A cart's place in this list names it in plans and violations.
    pub fn carts(&self) -> &[Cart] {
        &self.carts
    }

    /// Whether a cell is a wall, or off the maze.
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.size.contains(cell) || self.walls[self.size.index(cell)]
    }

    pub(crate) fn symbols(&self) -> Vec<u8> {
        let mut symbols: Vec<u8> =
            self.walls.iter().map(|&wall| if wall { b'5' } else { b'0' }).collect();
        for (cart, code) in self.carts.iter().zip(b'1'..) {
            symbols[self.size.index(cart.start)] = code;
            symbols[self.size.index(cart.goal)] = code + 2;
        }
        symbols
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, symbol) in self.symbols().into_iter().enumerate() {
            let before = match index {
                0 => "[[",
                _ if index % self.size.columns == 0 => "],[",
                _ => ",",
            };
            write!(f, "{before}{}", char::from(symbol))?;
        }
        writeln!(f, "]]")
    }
}
