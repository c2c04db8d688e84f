//! What a hunt needs to know of a program's source.

/// A program's source. Hunt knows no programming language, so it asks through this.
pub trait Subject {
    /// The text, with LF for every line ending.
    fn text(&self) -> &str;

    /// A file that it seems to read or write, if it names any.
    fn fixed_file(&self) -> Option<String>;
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
