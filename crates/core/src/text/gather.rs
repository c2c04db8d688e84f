//! Stage 4: gathers rows into boards. A size line decides where one ends, if it has one.

use std::io::Read;

use super::draft::{Found, from_rows};
use super::items::{Item, Items};
use super::row::Row;
use super::{Cause, ReadError, carts_rows, tilt_rows};
use crate::{BoardError, Kind, Puzzle, Size};

pub struct Gatherer<R> {
    items: Items<R>,
    /// Kept between boards, to save allocating.
    rows: Vec<Row>,
}

impl<R: Read> Gatherer<R> {
    pub fn new(input: R) -> Self {
        Self { items: Items::new(input), rows: Vec::new() }
    }

    pub fn next_board(&mut self) -> Option<Result<Found, ReadError>> {
        loop {
            let first = match self.items.next()? {
                Item::Blank | Item::Prose => continue,
                Item::Board(board) => return Some(*board),
                Item::Row(row) => row,
            };
            if let Some(board) = first.size.and_then(|size| self.items.take_plain_board(size)) {
                return Some(Ok(Found { puzzle: Puzzle::Tilt(board), line: first.line.number }));
            }
            self.rows.clear();
            if let Some(size) =
                first.size.filter(|&size| carts_rows::is_size_line(&first, size, &mut self.items))
            {
                return Some(self.sized(&first, size));
            }
            let kind = first.kind;
            self.rows.push(first);
            let is_board = match kind {
                Kind::Tilt => tilt_rows::gather(&mut self.rows, &mut self.items),
                Kind::Carts => carts_rows::gather(&mut self.rows, &mut self.items),
            };
            match is_board {
                Ok(true) => {
                    return Some(from_rows(&self.rows[0], &self.rows, self.rows[0].width()));
                }
                Ok(false) => {}
                Err(error) => return Some(Err(error)),
            }
        }
    }

    fn sized(&mut self, size_line: &Row, size: Size) -> Result<Found, ReadError> {
        self.items.skip_blanks();
        let kind = match self.items.peek(0) {
            Some(Item::Row(row)) => row.kind,
            Some(Item::Board(_)) => return self.sized_matrix(size_line, size),
            _ => Kind::Tilt,
        };
        let fits = size.validate().is_ok();
        // In a maze two cells wide, a row looks just like the next size line.
        let is_row = |row: &Row| row.kind == kind && (row.size.is_none() || size.columns == 2);
        let mut cells = 0;
        while fits && self.rows.len() < size.rows && cells <= Size::MAX_CELLS {
            self.items.skip_blanks();
            let Some(mut row) = self.items.take_row(is_row) else { break };
            if row.is_spaced() && size_line.is_hash_comment() && kind == Kind::Tilt {
                row.drop_comment_mark();
            }
            cells += row.width();
            self.rows.push(row);
        }
        let mut found = self.rows.len();
        if !fits || self.has_row_too_many(kind, size) {
            while self.items.take_row(|row| row.kind == kind && row.size.is_none()).is_some() {
                found += 1;
            }
        }
        if !fits {
            return Err(size_line.error(0, Cause::Board(BoardError::TooLarge)));
        }
        if found != size.rows || found == 0 {
            self.rows.iter().try_for_each(|row| row.check(size.columns))?;
            return Err(size_line.error(0, Cause::RowCount { expected: size.rows, found }));
        }
        from_rows(size_line, &self.rows, size.columns)
    }

    /// Whether the row after a full board is one more of its own, not the start of another.
    fn has_row_too_many(&mut self, kind: Kind, size: Size) -> bool {
        let Some(next) = self.items.row(0, kind).filter(|row| row.size.is_none()) else {
            return false;
        };
        let (is_as_wide, is_wall) = (next.width() == size.columns, next.is_wall());
        let ends_in_wall = self.rows.last().is_some_and(Row::is_wall);
        let is_cut_short = self.rows.first().is_none_or(|top| top.is_wall() && !ends_in_wall);
        let starts_another = is_wall && ends_in_wall && self.items.row(1, kind).is_some();
        size.rows == 0 || (is_as_wide && !starts_another) || (is_cut_short && is_wall)
    }

    fn sized_matrix(&mut self, size_line: &Row, size: Size) -> Result<Found, ReadError> {
        let miscount = |found| size_line.error(0, Cause::RowCount { expected: size.rows, found });
        let Some(Item::Board(board)) = self.items.next() else { return Err(miscount(0)) };
        let board = (*board)?;
        match board.puzzle.size() {
            found if found == size => Ok(board),
            found if found.rows != size.rows => Err(miscount(found.rows)),
            found => Err(size_line
                .error(1, Cause::RowWidth { expected: size.columns, found: found.columns })),
        }
    }
}
