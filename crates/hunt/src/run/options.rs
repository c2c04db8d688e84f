//! What a hunt is asked to do, and what it tells of its progress.

use std::ops::ControlFlow;
use std::time::Duration;

use tiltcart_problem::{Board, Judge, Problems};

use crate::{Basis, Trial};

/// How to hunt.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// The judge to hold the program to.
    pub judge: &'static Judge,
    /// Why that one.
    pub basis: Basis,
    /// The problems that a program may turn out to be for.
    pub problems: Problems,
    /// Chooses the boards.
    pub seed: u64,
    /// How long to look for a failure.
    pub search_time: Duration,
    /// On how many boards to look for one, if that comes first.
    pub max_boards: usize,
    /// How long one board may take.
    pub board_time: Duration,
    /// Boards to run instead of a search.
    pub boards: &'a [Board],
    /// Boards to try before any others, such as those that an earlier version failed.
    pub suspects: &'a [Board],
    /// Told of some boards' results, well before any is explained.
    pub found: &'a dyn Fn(News, &Trial),
    /// Told the phase and the boards run so far, very often. It ends the hunt by breaking.
    pub watch: &'a dyn Fn(Phase, usize) -> ControlFlow<()>,
}

impl Options<'_> {
    pub(crate) fn has_given_boards(&self) -> bool {
        !self.boards.is_empty()
    }

    pub(crate) fn tell(&self, occasion: Occasion, trial: &Trial) {
        (self.found)(News { judge: self.judge, basis: self.basis, occasion }, trial);
    }

    /// How far behind its budget the gathering of evidence may fall, and likewise shrinking.
    pub(crate) fn slack(&self) -> Duration {
        self.search_time.min(Duration::from_secs(8))
    }
}

/// What goes with a result that is told early.
#[derive(Clone, Copy)]
pub struct News {
    /// The judge that the program is held to. It no longer changes.
    pub judge: &'static Judge,
    /// Why that one.
    pub basis: Basis,
    /// Why the result is told.
    pub occasion: Occasion,
}

/// Which board a hunt tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// One of the given boards. They come in order, whether they fail or not.
    Given,
    /// The first of the suspects, whether it fails or not.
    Suspect,
    /// A failure that is confirmed and shrunk. A smaller one may follow.
    FirstFailure,
    /// The failure that the report is about.
    FinalFailure,
}

/// What a hunt is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Compiling the program.
    Building,
    /// Looking for a failure.
    Searching,
    /// Still looking, after the boards that are aimed at the known faults have all passed.
    SearchingFurther,
    /// Running a slow board alone, with the full time limit.
    Waiting,
    /// Running boards that tell faults apart.
    Diagnosing,
    /// Making the failing board smaller.
    Shrinking,
    /// Watching a copy run on the failing board.
    Tracing,
    /// Trying a few edits to tell which line is the cause. Its progress counts edits, not boards.
    Experimenting,
    /// Looking for the board on which it is slowest.
    Timing,
    /// Running a copy that was built with sanitizers.
    Sanitizing,
    /// Searching for a fix. Its progress counts edits, not boards.
    Fixing,
    /// Hunting an edited program afresh.
    Verifying,
}
