//! Boards, and plays on them.

use tiltcart_core::{Cell, Puzzle};

use super::Text;
use crate::playback::{self, Playback};

views! {
    pub enum Kind {
        Tilt,
        Carts,
    }

    #[derive(Copy, PartialEq)]
    pub enum Colour {
        Red,
        Blue,
    }

    pub struct Board {
        pub kind: Kind,
        pub rows: usize,
        pub columns: usize,
        /// One for each cell, row by row.
        pub symbols: String,
        /// In the judge's format.
        pub text: String,
    }

    pub struct Token {
        pub colour: Colour,
        /// The row and the column of each cell behind it, ending with its own.
        pub trail: Vec<[usize; 2]>,
        pub dropped: bool,
    }

    pub struct Frame {
        pub label: Text,
        pub tokens: Vec<Token>,
        /// The cells where a rule is broken.
        pub marks: Vec<[usize; 2]>,
    }

    pub struct Play {
        pub board: Board,
        pub frames: Vec<Frame>,
    }

    pub struct JudgeOutput {
        pub id: &'static str,
        /// Absent if that judge could not set the board.
        pub output: Option<String>,
    }

    pub struct Solved {
        pub kind: Kind,
        pub summary: Text,
        pub notes: Vec<Text>,
        pub judges: Vec<JudgeOutput>,
        /// Absent if the board is too large to draw.
        pub play: Option<Play>,
    }

    pub struct GameState {
        pub frame: Frame,
        pub status: Vec<Text>,
    }

    /// A place in a text. Both count from 1, and the column counts characters.
    pub struct Place {
        pub line: usize,
        pub column: usize,
    }

    /// Why a text is no board.
    pub struct Typo {
        #[serde(flatten)]
        pub text: Text,
        pub place: Place,
    }
}

impl From<tiltcart_core::Kind> for Kind {
    fn from(kind: tiltcart_core::Kind) -> Self {
        if kind == tiltcart_core::Kind::Tilt { Self::Tilt } else { Self::Carts }
    }
}

impl From<&Puzzle> for Board {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            kind: puzzle.kind().into(),
            rows: puzzle.size().rows,
            columns: puzzle.size().columns,
            symbols: String::from_utf8_lossy(&puzzle.symbols()).into_owned(),
            text: puzzle.to_string(),
        }
    }
}

impl From<playback::Frame> for Frame {
    fn from(playback::Frame { label, scene, marks }: playback::Frame) -> Self {
        let cells = |cells: &[Cell]| cells.iter().map(|cell| [cell.row, cell.column]).collect();
        let token = |token: &playback::Token| Token {
            colour: if token.colour == tiltcart_core::Colour::Red {
                Colour::Red
            } else {
                Colour::Blue
            },
            trail: cells(&token.trail),
            dropped: token.dropped,
        };
        Self {
            label: label.into(),
            tokens: scene.iter().map(token).collect(),
            marks: cells(&marks),
        }
    }
}

impl From<&Playback<'_>> for Play {
    fn from(playback: &Playback) -> Self {
        Self { board: playback.puzzle.into(), frames: playback.frames().map(Frame::from).collect() }
    }
}
