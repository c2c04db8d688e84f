//! Opens the user's input, and says where it is wrong.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use tiltcart_core::text::{Cause, ReadError, Reader};
use tiltcart_core::{BoardError, Piece, Puzzle, Size, tilt};
use unicode_width::UnicodeWidthStr;

use crate::exit::{Exit, Failure};
use crate::messages::Message;
use crate::terminal::{self, BAD, DIM, paint, path_name, printable};

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn open(path: &Path) -> Result<Box<dyn Read>, Message> {
    if is_stdin(path) {
        if io::stdin().is_terminal() {
            terminal::note(say!(
                "paste-prompt",
                key = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" }
            ));
        }
        return Ok(Box::new(io::stdin()));
    }
    if path.is_dir() {
        return Err(cannot_read(path, &io::ErrorKind::IsADirectory.into()));
    }
    File::open(path).map(|file| Box::new(file) as _).map_err(|error| cannot_read(path, &error))
}

pub fn cannot_read(path: &Path, error: &io::Error) -> Message {
    say!("cannot-read", path = path_name(path), cause = io_cause(error))
}

pub fn io_cause(error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => say!("io-not-found"),
        io::ErrorKind::PermissionDenied => say!("io-denied"),
        io::ErrorKind::IsADirectory => say!("io-is-folder"),
        _ => say!("io-other", cause = printable(&error.to_string())),
    }
}

/// Reads a file that must hold just one board.
pub fn one_board(path: &Path) -> Result<Puzzle, Failure> {
    let mut reader = Reader::new(open(path)?);
    let failure = |error: ReadError| Failure::Error(Exit::BadInput, diagnostic(path, &error));
    let puzzle = reader.next().ok_or_else(|| say!("no-board"))?.map_err(failure)?;
    // At a terminal, the user should not have to end the input as well.
    if !(is_stdin(path) && io::stdin().is_terminal())
        && reader.next().transpose().map_err(failure)?.is_some()
    {
        return Err(Failure::Error(
            Exit::BadInput,
            format!("{}: {}", place(path, reader.line()), say!("second-board")),
        ));
    }
    Ok(puzzle)
}

/// `FILE:LINE`, which editors and terminals turn into a link.
pub fn place(path: &Path, line: usize) -> String {
    if is_stdin(path) { format!("<stdin>:{line}") } else { format!("{}:{line}", path_name(path)) }
}

/// The place and cause of an error, and its line with the place marked.
pub fn diagnostic(path: &Path, error: &ReadError) -> String {
    let heading =
        format!("{}:{}: {}", place(path, error.line()), error.column(), cause(error.cause()));
    let (before, after) = error.excerpt();
    if before.is_empty() && after.is_empty() {
        return heading;
    }
    let (before, number) = (printable(before), error.line().to_string());
    format!(
        "{heading}\n  {} {before}{}\n  {} {}{}",
        paint(DIM, format!("{number} |")),
        printable(after),
        paint(DIM, format!("{} |", " ".repeat(number.len()))),
        " ".repeat(before.width()),
        paint(BAD, '^'),
    )
}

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
