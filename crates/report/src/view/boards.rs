//! Boards, and plays on them.

use tiltcart_core::Cell;
use tiltcart_problem::{Entry, Landmark, Rows};

use super::Text;
use crate::playback::{self, Playback};
use crate::terms;

views! {
    /// How a board is written: as a size and lines, or as a list of lists of numbers, or of strings.
    pub enum Format { Lines, Numbers, Strings }

    pub enum Role { Wall, Floor, Hole, Piece, Goal, Waypoint }

    pub struct CellKind {
        pub symbol: String,
        pub role: Role,
        /// That of the piece that starts or ends here.
        pub colour: Option<Colour>,
        pub name: Text,
    }

    pub struct Problem {
        pub id: &'static str,
        pub name: Text,
        pub format: Format,
        /// The wall, the floor, and then the markers.
        pub symbols: Vec<CellKind>,
        pub has_rim: bool,
        /// Whether play goes from the top left cell to the bottom right one, which have no markers.
        pub has_corners: bool,
        pub max_side: usize,
        pub example: String,
    }

    #[derive(Copy, PartialEq)]
    pub enum Colour {
        Red,
        Blue,
    }

    pub struct Board {
        /// Its problem's id.
        pub kind: &'static str,
        pub rows: usize,
        pub columns: usize,
        /// One for each cell, row by row.
        pub symbols: String,
        /// In the judge's format.
        pub text: String,
    }

    pub struct Token {
        pub colour: Colour,
        pub letter: char,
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
        /// Its problem's id.
        pub kind: &'static str,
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

impl From<tiltcart_core::Colour> for Colour {
    fn from(colour: tiltcart_core::Colour) -> Self {
        if colour == tiltcart_core::Colour::Red { Self::Red } else { Self::Blue }
    }
}

impl From<&'static tiltcart_problem::Problem> for Problem {
    fn from(problem: &'static tiltcart_problem::Problem) -> Self {
        let layout = &problem.layout;
        let describe = |symbol: u8| {
            let marker = Landmark::Symbol(symbol);
            let piece =
                problem.pieces.iter().find(|own| own.start == marker || own.goal == Some(marker));
            let role = match piece {
                Some(piece) if piece.start == marker => Role::Piece,
                Some(_) => Role::Goal,
                None if symbol == layout.wall => Role::Wall,
                None if Some(symbol) == layout.hole => Role::Hole,
                None if problem.is_waypoint(symbol) => Role::Waypoint,
                None => Role::Floor,
            };
            let (colour, name) =
                (piece.map(|own| own.colour.into()), terms::symbol_name(problem, symbol).into());
            CellKind { symbol: char::from(symbol).into(), role, colour, name }
        };
        Self {
            id: problem.id,
            name: say!("problem-name").about(problem).into(),
            format: match problem.entry {
                Entry::Main => Format::Lines,
                Entry::Solution { rows: Rows::Numbers, .. } => Format::Numbers,
                Entry::Solution { rows: Rows::Strings, .. } => Format::Strings,
            },
            symbols: layout.symbols().into_iter().map(describe).collect(),
            has_rim: layout.rim > 0,
            has_corners: problem.starts_in_a_corner(),
            max_side: layout.max_size().rows,
            example: tiltcart_problem::Board::of_rows(problem, problem.hosted.samples[0].rows)
                .to_string(),
        }
    }
}

impl From<&tiltcart_problem::Board> for Board {
    fn from(board: &tiltcart_problem::Board) -> Self {
        Self {
            kind: board.problem().id,
            rows: board.size().rows,
            columns: board.size().columns,
            symbols: String::from_utf8_lossy(board.symbols()).into_owned(),
            text: board.to_string(),
        }
    }
}

impl From<playback::Frame> for Frame {
    fn from(playback::Frame { label, scene, marks }: playback::Frame) -> Self {
        let cells = |cells: &[Cell]| cells.iter().map(|cell| [cell.row, cell.column]).collect();
        let token = |token: &playback::Token| Token {
            colour: token.colour.into(),
            letter: token.letter,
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
        Self { board: playback.board.into(), frames: playback.frames().map(Frame::from).collect() }
    }
}
