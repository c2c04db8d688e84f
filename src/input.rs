//! Opens the user's input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use tiltcart_core::Puzzle;
use tiltcart_core::text::{ReadError, Reader};
use tiltcart_report::input::{cannot_read, diagnostic, is_stdin, place};
use tiltcart_report::{Message, join, say};

use crate::terminal::Terminal;

pub fn open(path: &Path, terminal: Terminal) -> Result<Box<dyn Read>, Message> {
    if is_stdin(path) {
        if io::stdin().is_terminal() {
            terminal.note(say!(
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

pub fn first_bytes(path: &Path, most: u64, terminal: Terminal) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    open(path, terminal)?
        .take(most)
        .read_to_end(&mut bytes)
        .map_err(|error| cannot_read(path, &error))?;
    Ok(bytes)
}

/// Reads a file that must hold just one board.
pub fn one_board(path: &Path, terminal: Terminal) -> Result<Puzzle, Message> {
    let mut reader = Reader::new(open(path, terminal)?);
    let failure = |error: ReadError| diagnostic(path, &error);
    let puzzle = reader.next().ok_or_else(|| say!("no-board"))?.map_err(failure)?;
    // At a terminal, the user should not have to end the input as well.
    if !(is_stdin(path) && io::stdin().is_terminal())
        && reader.next().transpose().map_err(failure)?.is_some()
    {
        return Err(join!(place(path, reader.line()), ": ", say!("second-board")));
    }
    Ok(puzzle)
}
