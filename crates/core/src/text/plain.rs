//! The quick path: a tilt board in the judges' own format, read straight from its bytes.
//!
//! The later stages would read the same board at several times the cost. A property test in
//! `tests/reading.rs` holds the two together.

use crate::Size;
use crate::tilt::Board;

/// A judge's row is copied as a block of this size, which is one instruction.
const BLOCK: usize = 16;

/// A size line and its rows, with the bytes after them. Those must begin a blank line or another
/// size line, as anything else might be one more row.
#[inline]
pub fn plain_board(bytes: &[u8]) -> Option<(Board, &[u8])> {
    let (rows, rest) = number(bytes)?;
    let (columns, rest) = number(rest.strip_prefix(b" ")?)?;
    let size = Size::new(rows, columns);
    match rest {
        [b'\n', rest @ ..] => with_rows(size, *b"\n", rest),
        [b'\r', b'\n', rest @ ..] => with_rows(size, *b"\r\n", rest),
        _ => None,
    }
}

#[inline]
fn number(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let (digits, rest) =
        bytes.split_at(bytes.iter().take(4).take_while(|byte| byte.is_ascii_digit()).count());
    let number = digits.iter().fold(0, |number, digit| 10 * number + usize::from(digit - b'0'));
    (number > 0).then_some((number, rest))
}

#[inline]
fn with_rows<const N: usize>(size: Size, ending: [u8; N], bytes: &[u8]) -> Option<(Board, &[u8])> {
    let stride = size.columns + N;
    let (lines, after) = bytes.split_at_checked(stride * size.rows)?;
    let is_followed = match after {
        [b'\n' | b'\r', ..] => true,
        _ => number(after).is_some_and(|(_, rest)| matches!(rest, [b' ', b'1'..=b'9', ..])),
    };
    if !is_followed || !lines.chunks_exact(stride).all(|line| line.last_chunk() == Some(&ending)) {
        return None;
    }
    let board = if size.area() <= 8 * BLOCK && size.columns <= BLOCK && after.len() >= BLOCK {
        let mut symbols = [0; 9 * BLOCK];
        for row in 0..size.rows {
            symbols[row * size.columns..][..BLOCK].copy_from_slice(&bytes[row * stride..][..BLOCK]);
        }
        Board::new(size, &symbols[..size.area()])
    } else {
        Board::new(
            size,
            &lines
                .chunks_exact(stride)
                .map(|line| &line[..size.columns])
                .collect::<Vec<_>>()
                .concat(),
        )
    };
    Some((board.ok()?, after))
}
