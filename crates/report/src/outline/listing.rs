//! The program that an outline quotes.

use std::ops::Range;

use super::Mark;
use crate::view;

/// A longer line is cut where it is quoted.
pub const MAX_LINE: usize = 400;

/// A program's name and text.
#[derive(Clone, Copy, Default)]
pub struct Listing<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl Listing<'_> {
    /// The line on which some bytes start, from 1.
    pub fn line(self, span: &Range<usize>) -> usize {
        self.text[..span.start].matches('\n').count() + 1
    }

    /// The first line of a mark, in three pieces of which the middle one is marked.
    pub fn marked(self, (span, label): Mark) -> view::Mark {
        let start = self.text[..span.start].rfind('\n').map_or(0, |index| index + 1);
        let end = span.start + self.text[span.start..].lines().next().map_or(0, str::len);
        let pieces = [start..span.start, span.start..span.end.min(end), span.end.min(end)..end];
        let pieces = pieces.map(|piece| self.text[piece].chars().take(MAX_LINE).collect());
        view::Mark { line: self.line(&span), pieces, label: label.map(Into::into) }
    }
}
