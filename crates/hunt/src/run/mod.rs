//! Runs a built program on boards, and contains whatever it does.

mod process;
mod worker;
mod workspace;

use std::time::Duration;

pub use worker::Worker;
pub use workspace::{Place, Workspace};

/// The file in a worker's folder that holds the board.
pub const INPUT_FILE: &str = "tiltcart-input.txt";
/// The file that a program which writes to a fixed file is made to use.
pub const OUTPUT_FILE: &str = "tiltcart-output.txt";

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With this exit status.
    Exit(i32),
    /// By the Unix signal with this number.
    Signal(i32),
    /// Stopped at the time limit.
    Timeout,
    /// Stopped at the memory limit.
    OutOfMemory,
}

/// What a program did with one board.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output. Very long output loses its middle.
    pub printed: String,
    /// What its `solution` returned, if it is a function.
    pub returned: Option<String>,
    /// Its standard error, likewise, if it ran in a process of its own.
    pub errors: String,
    /// How long it took.
    pub time: Duration,
}

impl Run {
    pub(crate) fn ended(ending: Ending) -> Self {
        Self {
            ending,
            printed: String::new(),
            returned: None,
            errors: String::new(),
            time: Duration::ZERO,
        }
    }
}

#[cfg(test)]
mod conformance;
