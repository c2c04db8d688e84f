//! Why a program could not be tested.

use std::io;
use std::ops::Range;
use std::time::Duration;

use tiltcart_problem::Judge;

use crate::Ending;

/// Why a program could not be tested.
#[derive(Debug)]
pub enum HuntError {
    /// The program's file cannot be read.
    Unreadable(io::Error),
    /// The file holds no program in a language that has a driver.
    UnknownLanguage,
    /// The file holds no program in the part of it that was read.
    Unread(Unread),
    /// A command was given, and no judge.
    UnclearJudge,
    /// A compiler, interpreter or command is not there.
    MissingTool {
        /// What was looked for.
        name: String,
        /// The environment variable that overrides it, if one does.
        variable: Option<&'static str>,
    },
    /// The build failed with this output.
    Build(String),
    /// The user's own program does not build. A hunt ends in this in place of [`Self::Build`].
    Rejected(Box<Rejection>),
    /// The compiler ended like this, under this time limit.
    BuildStopped(Ending, Duration),
    /// The program has no `main`, or no `solution`, to call.
    NoEntry,
    /// It has nothing to call, as it is plainly for this judge of another problem.
    OtherJudge(&'static Judge),
    /// The judge could not set the given board with this index.
    IllegalBoard(usize),
    /// A temporary file or a process could not be made. That is no fault of the program's.
    System(io::Error),
    /// The user stopped it.
    Interrupted,
}

/// A failed build, in the user's terms.
#[derive(Debug)]
pub struct Rejection {
    /// The program.
    pub text: String,
    /// The bytes of it that the first error is at, if it is at any.
    pub span: Option<Range<usize>>,
    /// That error, in the compiler's words.
    pub message: String,
    /// The unmatched bracket there, if that is the error.
    pub bracket: Option<char>,
    /// All that the compiler says of the user's file.
    pub output: String,
    /// Whether the error is one that the judge's compiler or libraries may not give.
    pub may_build_elsewhere: bool,
    /// What the page's own compiler lacks, if that is all that stopped it.
    pub lacking: Option<String>,
}

/// Why a file, or a part of it, was not searched for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    /// It is a web page.
    Html,
    /// It has more code blocks than this.
    Blocks(usize),
    /// It has text in no stated language that is longer than this many KiB.
    Length(usize),
    /// It is larger than this many MiB.
    Size(usize),
}

impl From<io::Error> for HuntError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl HuntError {
    /// Whether a text did not build. If it is a changed copy, the hunt can go on without it.
    pub fn is_failed_build(&self) -> bool {
        matches!(self, Self::Build(_) | Self::BuildStopped(..) | Self::NoEntry)
    }
}
