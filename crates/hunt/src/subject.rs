//! What a hunt needs to know of a program's source.

use std::ops::Range;

use crate::Instrumented;

/// A program's source. Hunt knows no programming language, so it asks through this.
pub trait Subject {
    /// The text, with LF for every line ending.
    fn text(&self) -> &str;

    /// A file that it seems to read or write, if it names any.
    fn fixed_file(&self) -> Option<String>;

    /// A copy with probes in it, if one can be made.
    fn instrumented(&self) -> Option<Instrumented>;

    /// A copy that tries the four directions in another order, if that can safely be made.
    fn reordered(&self) -> Option<Reordered>;

    /// The bytes of the line that a crash's message blames.
    fn crash_line(&self, errors: &str) -> Option<Range<usize>>;
}

/// A copy of a program with its tables of directions in another order.
pub struct Reordered {
    /// The copy's source.
    pub text: String,
    /// The bytes of each table in the user's text, and what the copy has there.
    pub tables: Vec<(Range<usize>, String)>,
}

/// Why a judge was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The user named it.
    Given,
    /// Its number or title is in the file's path.
    Path,
    /// Its number or title is in the file.
    Text,
    /// The file has a `solution` function and no sign of marbles.
    Shape,
    /// The path has the title of 13459, which is also how people name its three sequels.
    SeriesTitle,
}
