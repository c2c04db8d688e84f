//! Finds, shrinks and explains the board on which a program fails.
//!
//! It touches no process, file or thread, and reaches the program only through a [`Runner`].
//! This crate is internal to tiltcart. Its API may change in any release.

mod checks;
mod ending;
mod error;
mod explain;
mod find;
mod hunt;
mod prepare;
mod replay;
mod report;
mod run;
mod slowest;
mod subject;
mod supply;
mod verify;
mod warning;

pub use ending::{Ending, Shortcoming};
pub use error::{HuntError, Rejection, Unread};
pub use explain::contrast::{Example, Twin};
pub use explain::diagnose::{Diagnosis, Pattern, Strength};
pub use explain::finding::Finding;
pub use explain::order::OrderDependence;
pub use explain::trace::{Explanation, calibration_boards};
pub use hunt::hunt;
pub use replay::replay;
pub use report::{Report, Verdict};
pub use run::coverage::Coverage;
pub use run::grading::{Grade, Grader, Trial, is_cheapest_win};
pub use run::options::{News, Occasion, Options, Phase};
pub use run::runner::{Code, Isolation, Job, Pending, ProgramId, Purpose, Run, Runner};
pub use slowest::Slowest;
pub use subject::{Basis, JudgeLimits, Reordered, Subject};
pub use supply::{OPENING, fault_cover, faults_shown};
pub use verify::{Verified, verify};
pub use warning::{Adaptation, Undefined, Warning};
