//! Runs a built program on boards, and contains whatever it does.

mod process;
mod worker;
mod workspace;

use std::sync::LazyLock;
use std::time::Duration;

pub use worker::Worker;
pub use workspace::{Place, Workspace};

/// The file in a worker's folder that holds the board.
pub const INPUT_FILE: &str = "tiltcart-input.txt";
/// The file that a program which writes to a fixed file is made to use.
pub const OUTPUT_FILE: &str = "tiltcart-output.txt";

/// What one run may use.
#[derive(Clone, Copy)]
pub struct Quota {
    time: Duration,
    /// In GiB.
    memory: u64,
}

impl Quota {
    /// For a run beside others: twice the larger of the judges' limits on memory.
    pub fn shared(time: Duration) -> Self {
        Self { time, memory: 1 }
    }

    /// For a run that decides a verdict: up to 4 GiB, but no more than half of the machine's.
    pub fn alone(time: Duration) -> Self {
        static MEMORY: LazyLock<u64> = LazyLock::new(|| {
            let mut system = sysinfo::System::new();
            system.refresh_memory();
            let total =
                system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory);
            ((total / 2) >> 30).clamp(1, 4)
        });
        Self { time, memory: *MEMORY }
    }
}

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
    OutOfMemory {
        /// That limit, in GiB.
        limit: u64,
    },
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
