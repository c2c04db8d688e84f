//! The board on which a program is slowest, beside its judge's limits.

use std::time::Duration;

use tiltcart_problem::Case;

use crate::{JudgeLimits, Warning};

/// Machines differ, so a run that finishes needs this many times the judge's limit for a warning.
const CLEARLY_TOO_SLOW: f64 = 1.4;
/// On a board with more cells, a search mostly waits for memory, in which machines differ more.
const HUGE_CELLS: usize = 100_000;
const CLEARLY_TOO_SLOW_IF_HUGE: f64 = 2.0;
const CLEARLY_TOO_LARGE: f64 = 1.2;

/// What a program costs on the slowest board found.
#[derive(Clone, Debug)]
pub struct Slowest {
    /// The board.
    pub case: Case,
    /// Its processor time in a process of its own.
    pub time: Duration,
    /// Its peak memory there in MB, if it ran long enough to measure.
    pub memory: Option<u64>,
    /// Whether it finished. If not, it needs at least this much.
    pub is_finished: bool,
    /// What the judge allows.
    pub limits: JudgeLimits,
}

impl Slowest {
    /// What a judge would reject it for.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> + use<> {
        let margin = match self.is_finished {
            _ if self.is_huge() => CLEARLY_TOO_SLOW_IF_HUGE,
            true => CLEARLY_TOO_SLOW,
            false => 1.0,
        };
        let is_slow = self.time > self.limits.time.mul_f64(margin);
        let sizes = self.memory.zip(self.limits.memory);
        let is_large =
            sizes.is_some_and(|(used, limit)| used as f64 > limit as f64 * CLEARLY_TOO_LARGE);
        let slow = is_slow.then_some(Warning::TooSlow);
        slow.into_iter().chain(is_large.then_some(Warning::TooMuchMemory))
    }

    pub(crate) fn is_huge(&self) -> bool {
        self.case.board.size().area() > HUGE_CELLS
    }

    /// Whether it is over either limit, or had to be stopped.
    pub fn is_unfit(&self) -> bool {
        self.is_too_costly() || !self.is_finished
    }

    /// Whether it is over either limit.
    pub fn is_too_costly(&self) -> bool {
        self.warnings().next().is_some()
    }
}
