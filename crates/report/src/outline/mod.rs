//! A document as a list of parts, and a module for each way of drawing them.

pub mod html;
mod listing;
pub mod markdown;
pub mod page;
pub mod picture;
pub mod terminal;
mod voice;

use std::ops::Range;

use tiltcart_problem::{Board, Plan};

pub use self::listing::{Listing, MAX_LINE};
pub use self::voice::Voice;
use crate::Message;
use crate::playback::Frame;
pub use crate::view::{Stage, Tone};

/// Some bytes of the user's source, and what to say of them.
pub type Mark = (Range<usize>, Option<Message>);

pub enum Part {
    Heading(Tone, Message),
    Paragraph(Message),
    /// Prose that belongs to the part before it.
    Detail(Message),
    Item(Message),
    Warning(Message),
    /// Why it was not run, with a compiler's own lines.
    Error(Message),
    /// A board in the judge's format, ready to paste.
    Input(Board),
    /// An input, and the output that it calls for.
    Example {
        input: String,
        output: String,
    },
    Answers {
        right: Message,
        got: Message,
    },
    /// Lines that the program wrote, and whether earlier ones are left out.
    Output {
        heading: Message,
        lines: Vec<String>,
        is_cut: bool,
    },
    Source(Vec<Mark>),
    /// A line to edit, and why.
    Cause(Vec<Mark>, Message),
    Play(Board, Plan),
    /// Moments to compare.
    Moments(Board, Vec<Frame>),
    /// How often each cell is taken up, row by row.
    Heat(Board, Vec<usize>),
    Diff(String),
}

/// A board with more cells is neither printed nor drawn.
pub const MAX_SHOWN_CELLS: usize = 2500;

impl Part {
    /// A board to paste, unless it would fill many screens.
    pub fn input(board: &Board) -> Self {
        if board.size().area() > MAX_SHOWN_CELLS {
            return Self::Paragraph(say!("board-left-out", size = board.size().to_string()));
        }
        Self::Input(board.clone())
    }
}

pub type Outline = Vec<Part>;

/// The parts that one hint gives.
pub struct Section {
    pub stage: Stage,
    pub parts: Outline,
}
