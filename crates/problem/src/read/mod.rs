//! Reads the boards of a problem that is known beforehand, as people paste them.
//!
//! A board may be a list of strings or of lists in any language, or bare rows with or without a
//! size line. Letter case, separators, comment marks and the prose around it do not count.

mod rows;

use itertools::Itertools;
use tiltcart_core::Size;
use tiltcart_core::text::{Cause, ReadError};

use self::rows::{Item, Place, Row, is_plain, items, with_lists_joined};
use crate::{Board, Problem};

/// A longer input is refused, so that it can be held whole.
pub const MAX_BYTES: usize = 16 << 20;
/// A board with more rows or columns is refused, so that the usual search of it is quick.
pub const MAX_SIDE: usize = 1000;
/// How many characters of the line an error shows on each side of its place.
const EXCERPT: usize = 36;

/// A place where a text fails to be a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misreading {
    /// The line, from 1.
    pub line: usize,
    /// The column, in characters from 1.
    pub column: usize,
    /// A little of the line before the place, and a little from it on. It is the user's text.
    pub excerpt: [String; 2],
    /// What is wrong there.
    pub slip: Slip,
}

/// Why a text is no board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    /// For a cause that core's reader knows too.
    Text(Cause),
    /// Nothing in it is meant as a board of this problem.
    NoBoard(&'static Problem),
    /// This character is none of the problem's symbols.
    Symbol(&'static Problem, char),
    /// The board lacks this marker of the problem's.
    Missing(&'static Problem, u8),
    /// This is a second of that marker.
    Repeated(&'static Problem, u8),
    /// This wall is where play has to start.
    StartsInWall(&'static Problem),
    /// It reads as a board of each of these problems, and nothing in it says which it is for.
    Ambiguous(Vec<&'static Problem>),
    /// The input is past [`MAX_BYTES`], or the board past [`MAX_SIDE`].
    TooLarge,
}

impl From<ReadError> for Misreading {
    fn from(error: ReadError) -> Self {
        let excerpt = <[&str; 2]>::from(error.excerpt()).map(str::to_owned);
        let slip = Slip::Text(error.cause().clone());
        Self { line: error.line(), column: error.column(), excerpt, slip }
    }
}

impl Misreading {
    /// A fault of the whole input.
    pub fn at_start(slip: Slip) -> Self {
        Self { line: 1, column: 1, excerpt: Default::default(), slip }
    }

    fn at(place: Place, slip: Slip) -> Self {
        let (before, after) = place.text.split_at(place.offset);
        let column = before.chars().count() + 1;
        let before = before.chars().skip(column.saturating_sub(EXCERPT + 1)).collect();
        let excerpt = [before, after.chars().take(EXCERPT).collect()];
        Self { line: place.line, column, excerpt, slip }
    }
}

/// A board and the line on which it begins, or why there is none.
pub type Reading = Result<(usize, Board), Misreading>;

/// Every board in a text, in order, up to the first error. A text with no board gives an error.
pub fn boards(problem: &'static Problem, text: &str) -> Vec<Reading> {
    if text.len() > MAX_BYTES || text.contains('\0') {
        let slip = if text.contains('\0') { Slip::Text(Cause::NotText) } else { Slip::TooLarge };
        return vec![Err(Misreading::at_start(slip))];
    }
    let text = text.replace("\r\n", "\n");
    let text = with_lists_joined(&text);
    let all = items(&problem.layout, &text);
    let sections =
        all.chunk_by(|one, next| !matches!((one, next), (Item::Edge, _) | (_, Item::Size(..))));
    let found = sections.flat_map(|section| parts(problem, section));
    let mut found = found.filter(|part| rows_of(part).next().is_some()).collect_vec();
    // Where digits are cells, the answer `11` beside an example looks like a board of one row.
    let has_others = found.len() > 1 && problem.layout.markers.is_empty();
    if has_others && !found.iter().all(|part| is_bare_row(part)) {
        found.retain(|part| !is_bare_row(part));
    }
    let readings = found.into_iter().filter_map(|part| board(problem, part));
    let mut readings = readings.take_while_inclusive(Result::is_ok).collect_vec();
    if readings.is_empty() {
        readings.push(Err(Misreading::at_start(Slip::NoBoard(problem))));
    }
    readings
}

fn rows_of<'a>(items: &'a [Item<'a>]) -> impl Iterator<Item = &'a Row<'a>> {
    items.iter().filter_map(|item| if let Item::Row(row) = item { Some(row) } else { None })
}

/// Whether a part is one row, with no size above it and no brackets around it.
fn is_bare_row(part: &[Item]) -> bool {
    let is_sized = matches!(part.first(), Some(Item::Size(_)));
    !is_sized && rows_of(part).exactly_one().is_ok_and(|row| !row.is_listed)
}

/// Splits a section at its blank lines, unless it is one board with a blank line after each row.
fn parts<'a>(problem: &Problem, section: &'a [Item<'a>]) -> Vec<&'a [Item<'a>]> {
    let parts = section.split(|item| matches!(item, Item::Blank)).collect_vec();
    let is_marker = |&own: &char| problem.layout.markers.iter().any(|&marker| own == marker.into());
    let is_one_board = match section.first() {
        _ if !problem.layout.markers.is_empty() => {
            rows_of(section).flat_map(|row| row.symbols()).filter(is_marker).all_unique()
        }
        Some(Item::Size(size)) if size.rows == rows_of(section).count() => true,
        _ if rows_of(section).all(|row| row.is_listed) => true,
        _ => parts.iter().all(|part| rows_of(part).count() <= 1),
    };
    if is_one_board { vec![section] } else { parts }
}

/// `None` if there is nothing here that is meant as a board.
fn board(problem: &'static Problem, items: &[Item]) -> Option<Reading> {
    let rows = rows_of(items).collect_vec();
    let first = *rows.first()?;
    // A lone `...` or `DR` in a post is prose.
    if rows.len() == 1
        && !problem.layout.markers.iter().all(|&own| first.symbols().contains(&char::from(own)))
    {
        return None;
    }
    let stated = if let Item::Size(size) = items[0] { Some(size) } else { None };
    Some(checked(problem, &rows, stated).map(|board| (first.start().line, board)))
}

fn checked(
    problem: &'static Problem,
    rows: &[&Row],
    stated: Option<Size>,
) -> Result<Board, Misreading> {
    let (layout, size) = (&problem.layout, Size::new(rows.len(), rows[0].symbols().count()));
    let at_start = |slip| Err(Misreading::at(rows[0].start(), slip));
    if size.rows.max(size.columns) > MAX_SIDE {
        return at_start(Slip::TooLarge);
    }
    let (known, mut symbols, mut seen) = (layout.symbols(), Vec::new(), Vec::new());
    for row in rows {
        let before = symbols.len();
        let plain = Some(row.bytes()).filter(|own| own.iter().all(|&own| is_plain(layout, own)));
        symbols.extend(plain.unwrap_or_default());
        for (place, letter) in row.cells().take_while(|_| plain.is_none()) {
            let symbol = u8::try_from(letter).ok().filter(|symbol| known.contains(symbol));
            let symbol =
                symbol.ok_or_else(|| Misreading::at(place, Slip::Symbol(problem, letter)))?;
            if seen.contains(&symbol) {
                return Err(Misreading::at(place, Slip::Repeated(problem, symbol)));
            }
            seen.extend(layout.markers.contains(&symbol).then_some(symbol));
            symbols.push(symbol);
        }
        let (expected, found) = (size.columns, symbols.len() - before);
        if found != expected {
            let slip = Slip::Text(Cause::RowWidth { expected, found });
            return Err(Misreading::at(row.start(), slip));
        }
    }
    match (stated.unwrap_or(size), layout.markers.iter().find(|marker| !seen.contains(marker))) {
        (Size { rows: expected, .. }, _) if expected != size.rows => {
            at_start(Slip::Text(Cause::RowCount { expected, found: size.rows }))
        }
        (Size { columns: expected, .. }, _) if expected != size.columns => {
            at_start(Slip::Text(Cause::ColumnCount { expected, found: size.columns }))
        }
        (_, Some(&marker)) => at_start(Slip::Missing(problem, marker)),
        _ if problem.starts_in_a_corner() && symbols[0] == layout.wall => {
            at_start(Slip::StartsInWall(problem))
        }
        (_, None) => Ok(Board::new(problem, size, symbols)),
    }
}
