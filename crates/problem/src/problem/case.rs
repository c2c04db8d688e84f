//! A board with its right answer.

use tiltcart_core::Size;

use crate::{Board, Problem, State};

/// A board that a judge could set, with its right answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// The board.
    pub board: Board,
    /// The least cost of a win with no cap, if it can be won.
    pub fewest: Option<usize>,
}

impl Case {
    /// Solves a board.
    pub fn new(board: Board) -> Self {
        Self { fewest: State::start(&board).best_total(), board }
    }

    /// Solves the board with these cells, if a judge could set it.
    pub fn legal(problem: &'static Problem, size: Size, symbols: Vec<u8>) -> Option<Self> {
        Board::legal(problem, size, symbols).map(Self::new)
    }

    /// Whether even a plain search of it is quick.
    pub fn is_quick(&self) -> bool {
        self.board.size().area() <= self.board.problem().supply.quick_cells
    }

    /// Less is simpler: fewer cells, and then fewer that are open. The rest only breaks ties.
    pub fn complexity(&self) -> (usize, usize, usize, Vec<u8>) {
        let (size, symbols) = (self.board.size(), self.board.symbols());
        let floor = self.board.problem().layout.floor;
        let open = symbols.iter().map(|&symbol| usize::from(symbol == floor)).sum();
        (size.area(), open, size.rows, symbols.into())
    }
}
