//! The ways of going about a problem that no small edit makes right.

use tiltcart_problem::{Board, Plan, Point};

/// A way of searching that cannot work.
#[derive(Clone, Debug, PartialEq)]
pub enum Approach {
    /// Each piece has a search of its own.
    Apart,
    /// The search follows the first piece alone. If one was seen, this is a play whose last slide goes
    /// otherwise with the other piece on the board, and where the search has the piece after it.
    OnePiece(Option<(Plan, Point)>),
    /// A piece that slides is walked cell by cell. If one was seen, it turns in this cell, where it cannot stop.
    CellByCell(Option<Point>),
    /// It answers with the first win that it finds, which is this play, although a shorter one exists.
    FirstWin(Plan),
    /// It gets to a position by this longer play first, and then turns the shorter one away.
    FirstArrival(Plan),
}

/// An approach, and the board that shows why it fails.
#[derive(Clone, Debug, PartialEq)]
pub struct Misfit {
    /// The approach.
    pub approach: Approach,
    /// The board.
    pub board: Board,
}
