//! The strict check of a judge's input, to the byte.

use std::ops::RangeInclusive;

use tiltcart_core::Size;
use tiltcart_problem::{Board, Flaw, Judge, Layout, Rows};

/// What should have stood where an input goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    /// A number in this range, with no sign or leading zero.
    Number(RangeInclusive<usize>),
    /// One of these bytes.
    OneOf(Vec<u8>),
    /// Anything but a second of this piece.
    NoSecond(u8),
    /// This piece, somewhere before.
    Piece(u8),
    /// The end of the file.
    End,
    /// A board without this flaw, which only the whole of it shows.
    Board(Board, Flaw),
}

/// The first place at which an input is not the judge's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputFault {
    /// Its offset in bytes.
    pub offset: usize,
    /// What should be there.
    pub expected: Expected,
}

/// Checks that some bytes are exactly one input of a judge's.
///
/// # Errors
/// At the first fault.
pub fn validate(judge: &'static Judge, bytes: &[u8]) -> Result<(), InputFault> {
    let layout = &judge.problem.layout;
    let mut input = Input { bytes, offset: 0, layout, symbols: Vec::new(), seen: Vec::new() };
    let height = match judge.problem.entry.rows() {
        Some(rows) => input.list(rows)?,
        None => input.lines()?,
    };
    match layout.markers.iter().find(|piece| !input.seen.contains(piece)) {
        Some(&piece) => Err(input.fault_in_last(Expected::Piece(piece))),
        None if input.offset < bytes.len() => Err(input.fault(Expected::End)),
        None => {
            let size = Size::new(height, input.symbols.len() / height);
            let board = Board::new(judge.problem, size, input.symbols);
            let fault =
                |flaw| InputFault { offset: 0, expected: Expected::Board(board.clone(), flaw) };
            board.flaws().into_iter().next().map(fault).map_or(Ok(()), Err)
        }
    }
}

struct Input<'a> {
    bytes: &'a [u8],
    offset: usize,
    layout: &'a Layout,
    symbols: Vec<u8>,
    /// The markers so far.
    seen: Vec<u8>,
}

impl Input<'_> {
    fn fault(&self, expected: Expected) -> InputFault {
        InputFault { offset: self.offset, expected }
    }

    /// A fault in the byte that has just been taken.
    fn fault_in_last(&self, expected: Expected) -> InputFault {
        InputFault { offset: self.offset - 1, expected }
    }

    fn take(&mut self, allowed: &[u8]) -> Result<u8, InputFault> {
        let byte = self.bytes.get(self.offset).filter(|byte| allowed.contains(byte));
        let byte = *byte.ok_or_else(|| self.fault(Expected::OneOf(allowed.into())))?;
        self.offset += 1;
        Ok(byte)
    }

    fn cell(&mut self, allowed: &[u8]) -> Result<(), InputFault> {
        let symbol = self.take(allowed)?;
        if self.seen.contains(&symbol) {
            return Err(self.fault_in_last(Expected::NoSecond(symbol)));
        }
        self.symbols.push(symbol);
        self.seen.extend(self.layout.markers.contains(&symbol).then_some(symbol));
        Ok(())
    }

    fn number(&mut self, range: RangeInclusive<usize>) -> Result<usize, InputFault> {
        let rest = &self.bytes[self.offset..];
        let digits = rest.split(|byte| !byte.is_ascii_digit()).next().unwrap_or_default();
        let number = range.clone().find(|number| number.to_string().as_bytes() == digits);
        let number = number.ok_or_else(|| self.fault(Expected::Number(range)))?;
        self.offset += digits.len();
        Ok(number)
    }

    /// Reads a size and rows, and gives the number of rows.
    fn lines(&mut self) -> Result<usize, InputFault> {
        let (layout, symbols) = (self.layout, self.layout.symbols());
        let rows = self.number(layout.sides.clone())?;
        self.take(b" ")?;
        let size = Size::new(rows, self.number(layout.sides.clone())?);
        self.take(b"\n")?;
        for row in 0..rows {
            for column in 0..size.columns {
                let is_inside = layout.is_inside(size, row, column);
                self.cell(if is_inside { &symbols } else { std::slice::from_ref(&layout.wall) })?;
            }
            self.take(b"\n")?;
        }
        Ok(rows)
    }

    /// Reads a JSON list of rows. Either every comma has a space after it, or none has.
    fn list(&mut self, rows: Rows) -> Result<usize, InputFault> {
        let after_comma = self.bytes.split(|&byte| byte == b',').nth(1);
        let is_spaced = after_comma.is_some_and(|after| after.starts_with(b" "));
        // Takes what follows an item of a list, and says whether another comes.
        let goes_on = |input: &mut Self, count: usize, lengths: &RangeInclusive<usize>| {
            let allowed: &[u8] = match count {
                _ if count < *lengths.start() => b",",
                _ if count < *lengths.end() => b",]",
                _ => b"]",
            };
            let is_comma = input.take(allowed)? == b',';
            if is_comma && is_spaced {
                input.take(b" ")?;
            }
            Ok(is_comma)
        };
        let (sides, symbols) = (self.layout.sides.clone(), self.layout.symbols());
        let mut widths = sides.clone();
        self.take(b"[")?;
        for count in 1.. {
            self.take(if rows == Rows::Numbers { b"[" } else { b"\"" })?;
            for cells in 1.. {
                self.cell(&symbols)?;
                let has_more = match rows {
                    Rows::Numbers => goes_on(self, cells, &widths)?,
                    Rows::Strings if cells == *widths.end() => self.take(b"\"").map(|_| false)?,
                    Rows::Strings => cells < *widths.start() || self.take(b"\"").is_err(),
                };
                if !has_more {
                    widths = cells..=cells;
                    break;
                }
            }
            if !goes_on(self, count, &sides)? {
                break;
            }
        }
        self.take(b"\n").map(|_| self.symbols.len() / widths.end())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_fault_has_its_offset() {
        use Expected::{End, NoSecond, Number, OneOf, Piece};
        for (text, fault) in [
            ("3 5\n#####\n#ROB#\n#####\n", None),
            ("03 5\n", Some((0, Number(3..=10)))),
            ("3 11\n", Some((2, Number(3..=10)))),
            ("3 5\r\n", Some((3, OneOf(b"\n".into())))),
            ("3 5\n#####\n.ROB#\n", Some((10, OneOf(b"#".into())))),
            ("3 5\n#####\n#ROR#\n", Some((13, NoSecond(b'R')))),
            ("3 5\n#####\n#RO.#\n#####\n", Some((21, Piece(b'B')))),
            ("3 5\n#####\n#ROB#\n#####", Some((21, OneOf(b"\n".into())))),
            ("3 5\n#####\n#ROB#\n#####\n\n", Some((22, End))),
            ("[\"R.G\", \"...\", \".D.\"]\n", None),
            ("[\"R.G\",\"....\"", Some((11, OneOf(b"\"".into())))),
            ("[\"RG\"", Some((4, OneOf(b"D.RG".into())))),
            ("[\"R.G\",\"...\"]", Some((12, OneOf(b",".into())))),
            ("[[1,2],[3,4]]\n", None),
            ("[[1, 2], [3, 4]]\n", None),
            ("[[1, 2],[3, 4]]\n", Some((8, OneOf(b" ".into())))),
            ("[[1,2],[3,4,0]]\n", Some((11, OneOf(b"]".into())))),
            ("[[1,2,3,4,0]]\n", Some((9, OneOf(b"]".into())))),
        ] {
            let judge = match &text[..2] {
                "[[" => "250134",
                "[\"" => "169199",
                _ => "13460",
            };
            let judge = tiltcart_problems::judge(judge).unwrap();
            let found = validate(judge, text.as_bytes()).err();
            assert_eq!(found.map(|found| (found.offset, found.expected)), fault, "{text}");
        }
    }
}
