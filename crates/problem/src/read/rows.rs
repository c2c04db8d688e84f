//! Finds the rows in a text, and what sets one board's rows apart from the next's.

use std::borrow::Cow;

use itertools::Itertools;
use tiltcart_core::Size;

use crate::Layout;

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const OPENINGS: [char; 3] = ['[', '{', '('];
const CLOSINGS: [char; 3] = [']', '}', ')'];
/// What may stand before a line of a board that is quoted or commented out.
const MARGIN: [char; 8] = [' ', '\t', '/', '#', '*', '>', '`', '\u{feff}'];

pub enum Item<'a> {
    Row(Row<'a>),
    /// A line such as `5 7`.
    Size(Size),
    Blank,
    /// The end of a list, or some prose. No board goes on past it.
    Edge,
}

/// A character's place in the input.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub line: usize,
    /// The whole of that line.
    pub text: &'a str,
    /// In bytes.
    pub offset: usize,
}

/// A part of a line that holds one row, with any separators between its cells.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    start: Place<'a>,
    text: &'a str,
    /// Whether it is within brackets.
    pub is_listed: bool,
}

/// Whether a byte is floor or wall. Rows of those alone are read quickly, as they may be many.
pub fn is_plain(layout: &Layout, byte: u8) -> bool {
    (byte == layout.floor) | (byte == layout.wall)
}

impl<'a> Row<'a> {
    pub fn bytes(self) -> &'a [u8] {
        self.text.as_bytes()
    }

    /// Where a part of this row lies.
    fn part(self, text: &'a str) -> Self {
        let offset = text.as_ptr().addr() - self.start.text.as_ptr().addr();
        Self { start: Place { offset, ..self.start }, text, ..self }
    }

    /// Each cell in upper case, with its place. A word processor turns three dots into one sign.
    pub fn cells(self) -> impl Iterator<Item = (Place<'a>, char)> {
        let is_separator =
            |own: char| own.is_whitespace() || ",;|".contains(own) || QUOTES.contains(&own);
        let letters = self.text.char_indices().filter(move |&(_, letter)| !is_separator(letter));
        letters.flat_map(move |(at, letter)| {
            let place = Place { offset: self.start.offset + at, ..self.start };
            let (symbol, count) = if letter == '…' { ('.', 3) } else { (letter, 1) };
            std::iter::repeat_n((place, symbol.to_ascii_uppercase()), count)
        })
    }

    pub fn symbols(self) -> impl Iterator<Item = char> {
        self.cells().map(|cell| cell.1)
    }

    pub fn start(self) -> Place<'a> {
        self.cells().next().map_or(self.start, |cell| cell.0)
    }

    /// Whether most of its characters, or of its items, are symbols. So a row with a typo is still
    /// a row, and is refused as one.
    fn is_likely(self, known: &[u8]) -> bool {
        let is_known = |&symbol: &char| known.iter().any(|&own| symbol == char::from(own));
        let is_cell =
            |item: &&str| item.trim().chars().exactly_one().is_ok_and(|own| is_known(&own));
        let items = || self.text.split(',');
        2 * self.symbols().filter(is_known).count() > self.symbols().count()
            || 2 * items().filter(is_cell).count() > items().count()
    }

    /// The rows in a stretch of a line that has no brackets.
    fn split(self) -> Vec<Self> {
        let strings = self.text.split(QUOTES).skip(1).step_by(2).collect_vec();
        // As in `['R', '.', 'G']`.
        let are_cells = strings.len() > 1 && strings.iter().all(|own| own.chars().count() == 1);
        let pieces = if strings.is_empty() || are_cells { vec![self.text] } else { strings };
        let rows =
            pieces.into_iter().flat_map(|piece| piece.split("\\n")).flat_map(|own| own.split('/'));
        rows.map(|text| self.part(text)).filter(|row| row.cells().next().is_some()).collect()
    }
}

/// The text with each inner list on one line, where a formatter has given its items several. The
/// line breaks are put after the list, so that later lines keep their numbers.
pub fn with_lists_joined(text: &str) -> Cow<'_, str> {
    let (mut joined, mut done) = (String::new(), 0);
    let brackets = text.match_indices(|own| OPENINGS.contains(&own) || CLOSINGS.contains(&own));
    for ((start, opening), (end, closing)) in brackets.tuple_windows() {
        let items = &text[start + 1..end];
        let is_inner = opening.starts_with(OPENINGS)
            && closing.starts_with(CLOSINGS)
            && text[..start].trim_end().ends_with(|own| own == ',' || OPENINGS.contains(&own));
        let is_broken_at_commas = || {
            let mut earlier = items.trim().lines().rev().skip(1);
            earlier.all(|line| line.trim_end().ends_with(',')) && !items.contains(['/', '#'])
        };
        if is_inner && items.contains('\n') && is_broken_at_commas() {
            joined.extend([&text[done..=start], &items.lines().map(str::trim).join(" "), closing]);
            joined.extend(items.matches('\n'));
            done = end + 1;
        }
    }
    if done == 0 { text.into() } else { (joined + &text[done..]).into() }
}

pub fn items<'a>(layout: &Layout, text: &'a str) -> Vec<Item<'a>> {
    let mut finder = Finder { known: layout.symbols(), items: Vec::new(), depth: 0 };
    let mut lines = text.lines().flat_map(|line| line.split('\r')).zip(1..).peekable();
    while let Some((text, line)) = lines.next() {
        let row = Row { start: Place { line, text, offset: 0 }, text, is_listed: false };
        if finder.depth == 0 && !text.is_empty() && text.bytes().all(|own| is_plain(layout, own)) {
            finder.items.push(Item::Row(row));
        } else {
            finder.add_line(row, lines.peek().map_or("", |next| next.0));
        }
    }
    finder.items
}

struct Finder<'a> {
    known: Vec<u8>,
    items: Vec<Item<'a>>,
    /// How many brackets are open.
    depth: usize,
}

impl<'a> Finder<'a> {
    fn add_line(&mut self, line: Row<'a>, next: &str) {
        let text = line.text.trim_start_matches(MARGIN);
        let before_note = |text: &'a str, mark| text.split(mark).next().unwrap_or(text);
        let text = ["//", " #", "<-", "=>", "←"].into_iter().fold(text, before_note);
        let is_gap = |letter: char| letter.is_whitespace() || ",;".contains(letter);
        let numbers = text.split(is_gap).filter(|word| !word.is_empty()).map(str::parse);
        if text.chars().all(is_gap) {
            self.items.push(Item::Blank);
        } else if let (0, Some((Ok(rows), Ok(columns)))) = (self.depth, numbers.collect_tuple())
            && !self.is_pair_of_cells(line.part(text), next)
        {
            self.items.push(Item::Size(Size::new(rows, columns)));
        } else {
            text.split_inclusive(|own| OPENINGS.contains(&own) || CLOSINGS.contains(&own))
                .for_each(|stretch| self.add_stretch(line.part(stretch)));
        }
    }

    /// Whether two numbers are a row, as `1 0` is. `1 1` is a size if one cell alone follows it.
    fn is_pair_of_cells(&self, row: Row, next: &str) -> bool {
        let is_cell = |own: char| self.known.iter().any(|&symbol| own == symbol.into());
        row.symbols().count() == 2 && row.symbols().all(is_cell) && next.trim().len() != 1
    }

    /// Adds a part of a line that ends at a bracket, or at the line's end.
    fn add_stretch(&mut self, stretch: Row<'a>) {
        let inner = stretch.text.trim_end_matches(OPENINGS).trim_end_matches(CLOSINGS);
        let rows = stretch.part(inner).split();
        let is_one_board = self.depth == 0 && inner.contains('/') && rows.len() > 1;
        // Code before a bracket or after a string, such as `list(` or `.split`, holds no row.
        let is_code = stretch.text.ends_with(OPENINGS) && !inner.contains(QUOTES);
        let has_rows = rows.iter().any(|row| row.is_likely(&self.known));
        for row in rows {
            let is_listed = self.depth > 0 && inner.contains(QUOTES);
            let is_like_last = matches!(self.items.last(), Some(Item::Row(last))
                if is_listed || last.symbols().count() == row.symbols().count());
            if !is_code && (row.is_likely(&self.known) || is_like_last || (is_listed && has_rows)) {
                self.items.push(Item::Row(Row { is_listed: self.depth > 0, ..row }));
            } else if self.depth == 0 {
                self.items.push(Item::Edge);
            }
        }
        let closes_last = stretch.text.ends_with(CLOSINGS) && self.depth == 1;
        self.depth += usize::from(stretch.text.ends_with(OPENINGS));
        self.depth = self.depth.saturating_sub(usize::from(stretch.text.ends_with(CLOSINGS)));
        self.items.extend((closes_last || is_one_board).then_some(Item::Edge));
    }
}
