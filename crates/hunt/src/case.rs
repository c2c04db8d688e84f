//! A board with its right answer.

use std::sync::Arc;

use tiltcart_core::{Kind, Limits, Puzzle, Size};

/// A board that a judge could set, with its right answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// The board.
    pub puzzle: Arc<Puzzle>,
    /// Its fewest moves with no cap, if it can be won.
    pub fewest: Option<usize>,
}

impl Case {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self { fewest: puzzle.fewest_moves(&Limits::new()).solved(), puzzle: Arc::new(puzzle) }
    }

    pub(crate) fn from_symbols(kind: Kind, size: Size, symbols: &[u8]) -> Option<Self> {
        Puzzle::new(kind, size, symbols).ok().map(Self::new)
    }

    /// Less is simpler: fewer cells, and then fewer that are open. The rest only breaks ties.
    pub(crate) fn complexity(&self) -> (usize, usize, usize, Vec<u8>) {
        let (size, symbols) = (self.puzzle.size(), self.puzzle.symbols());
        let [floor, _] = floor_and_wall(self.puzzle.kind());
        (
            size.area(),
            symbols.iter().map(|&symbol| usize::from(symbol == floor)).sum(),
            size.rows,
            symbols,
        )
    }
}

pub fn floor_and_wall(kind: Kind) -> [u8; 2] {
    if kind == Kind::Tilt { *b".#" } else { *b"05" }
}

/// How many rows and columns of wall a judge puts on each side.
pub fn rim(kind: Kind) -> usize {
    usize::from(kind == Kind::Tilt)
}
