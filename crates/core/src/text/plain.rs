//! The quick path: a tilt board in the judges' own format, read straight from its bytes.
//!
//! The later stages would read the same board at several times the cost. A property test in
//! `tests/reading.rs` holds the two together.

use crate::Size;
use crate::tilt::Board;

/// A judge's row is copied as a block of this size, which is one instruction.
const BLOCK: usize = 16;

/// A board and the bytes after it. Those must begin a blank line or another size line, as anything
/// else might be one more row. The bytes start with a size line, unless the size is given.
#[inline]
pub fn plain_board(bytes: &[u8], size: Option<Size>) -> Option<(Board, &[u8])> {
    let (size, rest) = size.map(|size| (size, bytes)).or_else(|| size_line(bytes))?;
    match rest.get(size.columns)? {
        b'\n' => with_rows(size, *b"\n", rest),
        _ => with_rows(size, *b"\r\n", rest),
    }
}

#[inline]
fn size_line(bytes: &[u8]) -> Option<(Size, &[u8])> {
    let (rows, rest) = number(bytes)?;
    let (columns, rest) = number(rest.strip_prefix(b" ")?)?;
    Some((Size::new(rows, columns), rest.strip_prefix(b"\n").or(rest.strip_prefix(b"\r\n"))?))
}

#[inline]
fn number(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let (mut number, mut rest) = (0, bytes);
    while let [digit @ b'0'..=b'9', after @ ..] = rest
        && number < 1000
    {
        (number, rest) = (10 * number + usize::from(digit - b'0'), after);
    }
    (number > 0).then_some((number, rest))
}

#[inline]
fn with_rows<const N: usize>(size: Size, ending: [u8; N], bytes: &[u8]) -> Option<(Board, &[u8])> {
    let stride = size.columns + N;
    let (lines, after) = bytes.split_at_checked(stride.checked_mul(size.rows)?)?;
    if !matches!(after, [b'\n' | b'\r', ..]) && size_line(after).is_none() {
        return None;
    }
    let is_ended = |line: &[u8]| line[size.columns..][..N] == ending;
    let board = if size.area() <= 8 * BLOCK && stride <= BLOCK && after.len() >= BLOCK {
        let mut symbols = [0; 9 * BLOCK];
        for row in 0..size.rows {
            let line: &[u8; BLOCK] =
                bytes[row * stride..].first_chunk().filter(|line| is_ended(*line))?;
            symbols[row * size.columns % (8 * BLOCK)..][..BLOCK].copy_from_slice(line);
        }
        Board::new(size, &symbols[..size.area()])
    } else {
        let rows =
            lines.chunks_exact(stride).map(|line| is_ended(line).then(|| &line[..size.columns]));
        Board::new(size, &rows.collect::<Option<Vec<_>>>()?.concat())
    };
    Some((board.ok()?, after))
}
