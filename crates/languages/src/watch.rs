//! The few lines that let an edited copy be watched: they print its moves, and force one test.
//!
//! A trace would show more, but probes make a batch of a hundred copies too slow to build.

/// What begins each printed move. The rest of the line is a JSON list.
pub const MOVE_MARK: &str = "#tiltcart ";

/// How a language does it. Each helper prints a move only the first time, so a search that repeats
/// itself prints little, and looks at no more than 20,000.
pub struct Watch {
    /// Defines the two helpers.
    pub helpers: &'static str,
    /// Whether that goes before the program, and not after it.
    pub goes_first: bool,
    /// A statement that prints the values in `{}`, of which there are `{count}`.
    pub report: &'static str,
    /// What each of those values is written as.
    pub value: &'static str,
    /// Whether a value may be a list or an object too.
    pub takes_any_value: bool,
    /// A condition that is `{}`, apart from the opposite result on its `{nth}` run.
    pub switch: &'static str,
}
