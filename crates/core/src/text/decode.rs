//! Stage 1: bytes become numbered lines of text.

use std::io::{ErrorKind, Read};
use std::sync::Arc;

use encoding_rs::{Decoder, EUC_KR, UTF_16BE, UTF_16LE};

use super::{Cause, ReadError};
use crate::Size;
use crate::tilt::Board;

const CHUNK: usize = 1 << 16;
/// Room for the largest maze on one line, with a comma and a space after each cell.
const MAX_LINE: usize = 4 * Size::MAX_CELLS;

#[derive(Clone)]
pub struct Line {
    pub number: usize,
    pub text: Arc<str>,
}

impl Line {
    pub fn error(&self, offset: usize, cause: Cause) -> ReadError {
        let (before, after) = self.text.split_at(offset);
        ReadError::new(self.number, before, after, cause)
    }
}

pub struct Lines<R> {
    input: R,
    chunk: Vec<u8>,
    /// UTF-16 is converted as it comes. Other text is decoded line by line.
    utf16: Option<Decoder>,
    buffer: Vec<u8>,
    start: usize,
    number: usize,
    after_return: bool,
    state: State,
}

#[derive(PartialEq)]
enum State {
    Fresh,
    Reading,
    Ended,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        let (chunk, buffer) = (Vec::new(), Vec::new());
        Self {
            input,
            chunk,
            utf16: None,
            buffer,
            start: 0,
            number: 0,
            after_return: false,
            state: State::Fresh,
        }
    }

    /// The next line. Nothing follows an error.
    pub fn next(&mut self) -> Result<Option<Line>, ReadError> {
        self.number += 1;
        self.find().map_err(|cause| {
            (self.state, self.start) = (State::Ended, self.buffer.len());
            ReadError::at_line(self.number, cause)
        })
    }

    /// Takes the next lines as a tilt board of this size, if they are in hand and are just that:
    /// the judges' own format, followed by a blank line or a size line. The later stages would
    /// read the same board, at several times the cost.
    pub fn take_plain_board(&mut self, size: Size) -> Option<Board> {
        let ending: &[u8] = if self.after_return { b"\r\n" } else { b"\n" };
        let rest = self.buffer[self.start..].strip_prefix(&ending[1..])?;
        let stride = size.columns.checked_add(ending.len())?;
        let (rows, after) = rest.split_at_checked(stride.checked_mul(size.rows)?)?;
        if !matches!(after.first(), Some(b'1'..=b'9' | b'\n' | b'\r')) {
            return None;
        }
        let mut symbols = Vec::with_capacity(size.area());
        for line in rows.chunks_exact(stride) {
            let (row, end) = line.split_at(size.columns);
            if !end.iter().eq(ending) {
                return None;
            }
            symbols.extend_from_slice(row);
        }
        let board = Board::new(size, &symbols).ok()?;
        (self.start, self.after_return) = (self.buffer.len() - after.len(), false);
        self.number += size.rows;
        Some(board)
    }

    fn find(&mut self) -> Result<Option<Line>, Cause> {
        let mut searched = 0;
        loop {
            if self.after_return && self.start < self.buffer.len() {
                self.after_return = false;
                self.start += usize::from(self.buffer[self.start] == b'\n');
            }
            let rest = &self.buffer[self.start..];
            let length = match memchr::memchr3(b'\n', b'\r', 0, &rest[searched..]) {
                Some(more) if rest[searched + more] == 0 => return Err(Cause::NotText),
                Some(more) => searched + more,
                None if self.state == State::Ended && rest.is_empty() => return Ok(None),
                None if self.state == State::Ended => rest.len(),
                None if rest.len() > MAX_LINE => return Err(Cause::LineTooLong),
                None => {
                    searched = rest.len();
                    self.fill().map_err(|error| Cause::Io(error.to_string()))?;
                    continue;
                }
            };
            let line = Line { number: self.number, text: decode(&rest[..length]) };
            self.after_return = rest.get(length) == Some(&b'\r');
            self.start += rest.len().min(length + 1);
            return Ok(Some(line));
        }
    }

    fn fill(&mut self) -> std::io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        // Small at first, since most inputs are one small board.
        self.chunk.resize((self.chunk.len() * 4).clamp(256, CHUNK), 0);
        let wanted = if self.state == State::Fresh { 2 } else { 1 };
        let mut length = 0;
        while length < wanted && self.state != State::Ended {
            match self.input.read(&mut self.chunk[length..]) {
                Ok(0) => self.state = State::Ended,
                Ok(more) => length += more,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        let bytes = &self.chunk[..length];
        if self.state == State::Fresh {
            self.state = State::Reading;
            self.utf16 = match bytes {
                [0xFF, 0xFE, ..] | [b'\t'..=b'~', 0, ..] => Some(UTF_16LE.new_decoder()),
                [0xFE, 0xFF, ..] | [0, b'\t'..=b'~', ..] => Some(UTF_16BE.new_decoder()),
                _ => None,
            };
        }
        if let Some(decoder) = &mut self.utf16 {
            let mut text = String::with_capacity(2 * length + 16);
            let _ = decoder.decode_to_string(bytes, &mut text, self.state == State::Ended);
            self.buffer.extend(text.as_bytes());
        } else {
            self.buffer.extend(bytes);
        }
        Ok(())
    }
}

fn decode(bytes: &[u8]) -> Arc<str> {
    match std::str::from_utf8(bytes) {
        Ok(text) if text.is_ascii() => text.into(),
        Ok(text) => plain(text).into(),
        // A stray 0xA0 that starts no Korean letter is Windows-1252's no-break space.
        Err(_) => match EUC_KR.decode_without_bom_handling(bytes) {
            (_, true) if bytes.iter().all(|&byte| byte < 0x80 || byte == 0xA0) => bytes
                .iter()
                .map(|&byte| if byte == 0xA0 { ' ' } else { char::from(byte) })
                .collect::<String>()
                .into(),
            (text, _) => plain(&text).into(),
        },
    }
}

/// Undoes what input methods and word processors do to ASCII.
fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => {}
            '！'..='～' => plain.push(char::from((u32::from(letter) - 0xFEE0) as u8)),
            '…' => plain.push_str("..."),
            '‘' | '’' => plain.push('\''),
            '“' | '”' => plain.push('"'),
            '\t' => plain.push('\t'),
            _ if letter.is_whitespace() => plain.push(' '),
            _ => plain.push(letter),
        }
    }
    plain
}
