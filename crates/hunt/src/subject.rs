//! What a hunt needs to know of a program's source.

use std::ops::Range;
use std::time::Duration;

use tiltcart_problem::{Judge, Problems};
use tiltcart_trace::NoStep;
use tiltcart_trace::program::Program;

use crate::Rejection;

/// A program's source. Hunt knows no programming language, so it asks through this.
pub trait Subject {
    /// The text, with LF for every line ending.
    fn text(&self) -> &str;

    /// The usual judge of the problem that its code is plainly for, whatever it is named.
    fn plain_judge(&self, problems: Problems) -> Option<&'static Judge>;

    /// Whether it has code that reads input.
    fn reads_input(&self) -> bool;

    /// A file that it seems to read or write, if it names any.
    fn fixed_file(&self) -> Option<String>;

    /// The text of a copy with probes in it, and the sites that its trace names.
    ///
    /// # Errors
    /// If none can be made.
    fn probed(&self) -> Result<(String, Program), NoStep>;

    /// A copy that tries the four directions in another order, if that can safely be made.
    fn reordered(&self) -> Option<Reordered>;

    /// The bytes of the line that a crash's message blames.
    fn crash_line(&self, errors: &str) -> Option<Range<usize>>;

    /// What the output of a failed build says of it.
    fn rejection(&self, output: &str) -> Rejection;

    /// What a judge allows its language.
    fn limits(&self, judge: &'static Judge) -> JudgeLimits;

    /// Whether its language's compilers have sanitizers.
    fn has_sanitizers(&self) -> bool;

    /// Whether its build takes seconds, and leaves the other cores idle.
    fn builds_slowly_on_one_core(&self) -> bool {
        false
    }
}

/// What a judge allows for one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JudgeLimits {
    /// The time.
    pub time: Duration,
    /// The memory in MB, if that is known.
    pub memory: Option<u64>,
    /// Whether the judge is not known to have published them.
    pub are_assumed: bool,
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
    /// The code is plainly for a problem that has just one judge.
    Shape,
    /// Its `solution` has the problem's signature. Other problems may share that, so it is enough
    /// only if the user also gives one of this problem's boards.
    Signature,
    /// The path has a title that people use for any of a problem's judges.
    SeriesTitle,
    /// The code is plainly for a problem that has several. A hunt finds out which of them.
    Symbols,
    /// A hunt has chosen it, from what the program prints on a few boards.
    Behaviour,
    /// Nothing points to it. A hunt gives no verdict, unless the program's answers show its problem.
    Unfounded,
}

impl Basis {
    /// Settles [`Self::Signature`], which counts only if the user has given boards of the problem.
    pub(crate) fn given_boards(self, has_boards: bool) -> Self {
        match self {
            Self::Signature if has_boards => Self::Shape,
            Self::Signature => Self::Unfounded,
            _ => self,
        }
    }

    /// Whether neither the user nor the file has named the problem.
    pub fn is_assumed(self) -> bool {
        !matches!(self, Self::Given | Self::Path | Self::Text)
    }

    /// Whether a hunt may find that the program is for another judge.
    pub fn is_provisional(self) -> bool {
        self.is_assumed() && self != Self::Shape
    }
}
