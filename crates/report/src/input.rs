//! Where the user's input is wrong, and why.

use std::io;
use std::path::Path;

use itertools::Itertools;
use tiltcart_core::text::Cause;
use tiltcart_core::{BoardError, Piece, Size, tilt};
use tiltcart_problem::read::{self, Misreading, Slip};
use tiltcart_problem::{Board, Flaw, Problem};
use unicode_width::UnicodeWidthStr;

use crate::writer::{BAD, DIM, paint, path_name, printable};
use crate::{Message, terms};

/// Whether a path stands for standard input.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// That a file cannot be read, and why.
pub fn cannot_read(path: &Path, error: &io::Error) -> Message {
    say!("cannot-read", path = path_name(path), cause = io_cause(error))
}

/// The system's error in plain words.
pub fn io_cause(error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => say!("io-not-found"),
        io::ErrorKind::PermissionDenied => say!("io-denied"),
        io::ErrorKind::IsADirectory => say!("io-is-folder"),
        _ => say!("io-other", cause = printable(&error.to_string())),
    }
}

/// `FILE:LINE`, which editors and terminals turn into a link.
pub fn place(path: &Path, line: usize) -> String {
    if is_stdin(path) { format!("<stdin>:{line}") } else { format!("{}:{line}", path_name(path)) }
}

/// The place and cause of an error, and its line with the place marked.
pub fn diagnostic(path: &Path, error: &Misreading) -> Message {
    let heading =
        join!(format!("{}:{}: ", place(path, error.line), error.column), slip(&error.slip));
    let [before, after] = &error.excerpt;
    if before.is_empty() && after.is_empty() {
        return heading;
    }
    let (before, number) = (printable(before), error.line.to_string());
    let margin = |label: &str| join!("\n  ", paint(DIM, format!("{label} |")), " ");
    let pointer =
        join!(margin(&" ".repeat(number.len())), " ".repeat(before.width()), paint(BAD, "^"));
    join!(heading, margin(&number), before, printable(after), pointer)
}

/// Why some text is no board.
pub fn slip(slip: &Slip) -> Message {
    let named = |problem, marker: u8| {
        join!(format!("`{}` (", char::from(marker)), terms::symbol_name(problem, marker), ")")
    };
    match *slip {
        Slip::Text(ref own) => cause(own),
        Slip::NoBoard(problem) => {
            let example = Board::of_rows(problem, problem.hosted.samples[0].rows).to_string();
            say!("no-board-of", example = example.trim_end().replace('\n', " / "))
        }
        Slip::Symbol(problem, letter) => say!(
            "unknown-symbol",
            text = printable(&letter.to_string()),
            symbols = problem.layout.symbols().into_iter().map(char::from).join(" ")
        ),
        Slip::Missing(problem, marker) => say!("marker-missing", marker = named(problem, marker)),
        Slip::Repeated(problem, marker) => say!("marker-repeated", marker = named(problem, marker)),
        Slip::StartsInWall(problem) => {
            say!("starts-in-wall", symbol = char::from(problem.layout.wall).to_string())
        }
        Slip::Ambiguous(ref problems) => {
            let judges = problems.iter().map(|problem| problem.usual().id).join(", ");
            say!("ambiguous-board", judges = judges)
        }
        Slip::TooLarge => {
            say!("too-large-for-problem", side = read::MAX_SIDE, size = read::MAX_BYTES >> 20)
        }
    }
}

/// Why no judge would set a board.
pub fn flaw(board: &Board, flaw: Flaw) -> Message {
    let problem = board.problem();
    match flaw {
        Flaw::Size => wrong_size(problem, board.size()),
        Flaw::Count(marker, count) => {
            let name = terms::symbol_name(problem, marker);
            let piece = join!(format!("{} (", char::from(marker)), name, ")");
            say!("flaw-count", piece = piece, value = count)
        }
        Flaw::Gap(cell) => say!("flaw-rim", row = cell.row, column = cell.column),
        Flaw::Blocked(cell) => say!("flaw-corner", row = cell.row, column = cell.column),
        Flaw::NoWin => say!("flaw-no-win"),
    }
}

/// Why a problem has no board of some size.
pub fn wrong_size(problem: &Problem, size: Size) -> Message {
    let (layout, value) = (&problem.layout, format!("{}×{}", size.rows, size.columns));
    let (least, limit) = layout.sides.clone().into_inner();
    match () {
        () if !layout.sides.contains(&size.rows) || !layout.sides.contains(&size.columns) => {
            say!("flaw-size", least = least, limit = limit, value = value)
        }
        () if layout.is_square => say!("flaw-square", value = value),
        () => say!("flaw-cells", least = layout.min_cells),
    }
}

/// As [`slip`], for a cause that `tiltcart-core` gives.
pub fn cause(cause: &Cause) -> Message {
    match cause {
        Cause::Io(cause) => say!("io-other", cause = printable(cause)),
        Cause::NotText => say!("not-text"),
        Cause::LineTooLong => say!("line-too-long"),
        Cause::TooDeep => say!("too-deep"),
        Cause::NoBoard => say!("no-board"),
        Cause::UnknownCell(text) => say!("unknown-cell", text = printable(text)),
        Cause::UnknownCode(text) => say!("unknown-code", text = printable(text)),
        Cause::EmptyCell => say!("empty-cell"),
        Cause::RowWidth { expected, found } => {
            say!("row-width", expected = *expected, found = *found)
        }
        Cause::RowCount { expected, found } => {
            say!("row-count", expected = *expected, found = *found)
        }
        Cause::ColumnCount { expected, found } => {
            say!("column-count", expected = *expected, found = *found)
        }
        Cause::NearRow => say!("near-row"),
        Cause::CommentedRow => say!("commented-row"),
        Cause::RowsRunTogether => say!("rows-run-together"),
        Cause::MovingAiMap => say!("moving-ai-map"),
        Cause::NumberTable => say!("number-table"),
        Cause::Unclosed => say!("unclosed"),
        Cause::UnclearEnd => say!("unclear-end"),
        Cause::Board(BoardError::TooLarge) => {
            say!("too-large", side = Size::MAX_SIDE, cells = Size::MAX_CELLS)
        }
        Cause::Board(BoardError::Missing(piece)) => {
            say!("piece-missing", piece = piece_name(*piece))
        }
        Cause::Board(BoardError::Repeated(piece, _)) => {
            say!("piece-repeated", piece = piece_name(*piece))
        }
        Cause::Board(BoardError::TooManyMarbles(_)) => {
            say!("too-many-marbles", most = tilt::Board::MAX_MARBLES)
        }
        other => say!("io-other", cause = other.to_string()),
    }
}

fn piece_name(piece: Piece) -> Message {
    match piece {
        Piece::RedMarble => say!("piece-red-marble"),
        Piece::RedStart => say!("piece-red-start"),
        Piece::BlueStart => say!("piece-blue-start"),
        Piece::RedGoal => say!("piece-red-goal"),
        Piece::BlueGoal => say!("piece-blue-goal"),
        _ => say!("piece-hole"),
    }
}
