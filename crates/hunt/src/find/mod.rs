//! The stages that find a failure and shrink it.

pub mod given;
pub mod outgrown;
pub mod search;
pub mod shrink;
pub mod smallest;
pub mod survey;

use crate::Trial;

/// A board that failed in a process of its own.
pub struct Failure {
    pub trial: Trial,
    /// Whether the program also gave another result on this board.
    pub is_unsteady: bool,
    /// Whether it was stopped early, as the board already shows that the program is too slow.
    pub is_outgrown: bool,
}

impl Failure {
    pub fn steady(trial: Trial) -> Self {
        Self { trial, is_unsteady: false, is_outgrown: false }
    }

    pub fn unsteady(trial: Trial) -> Self {
        Self { trial, is_unsteady: true, is_outgrown: false }
    }
}
