//! Generated boards.

use std::io::{self, Write};

use serde::Serialize;
use tiltcart_core::generate::{Order, OrderError};
use tiltcart_core::{Puzzle, tilt};

use crate::writer::{DIM, json_line, paint};
use crate::{Message, Plan, terms};

/// Why an order cannot be met.
pub fn refusal(error: OrderError) -> Message {
    match error {
        OrderError::TooLarge => say!("generate-too-large", cells = Order::MAX_CELLS),
        OrderError::NoRoom => say!("size-too-small"),
        OrderError::Marbles => say!("generate-marbles", most = tilt::Board::MAX_MARBLES),
        _ => say!("generate-impossible"),
    }
}

/// Writes a board and its shortest plan for scripts.
pub fn json(out: &mut dyn Write, puzzle: &Puzzle, plan: Option<&Plan>) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line<'a> {
        puzzle: &'static str,
        board: String,
        moves: Option<usize>,
        plan: Option<&'a Plan>,
    }
    let (board, moves) = (puzzle.to_string(), plan.map(Plan::moves));
    json_line(out, &Line { puzzle: terms::kind_id(puzzle.kind()), board, moves, plan })
}

/// A board's shortest plan, as a comment to go under it.
pub fn caption(plan: Option<&Plan>) -> Message {
    let solved = |plan: &Plan| {
        say!("generate-caption", moves = terms::moves(plan.kind(), plan.moves()), plan = plan)
    };
    paint(DIM, join!("// ", plan.map_or_else(|| say!("unsolvable"), solved)))
}
