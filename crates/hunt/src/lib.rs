//! Finds, shrinks and explains the board on which a program fails.
//!
//! It touches no process, file or thread, and reaches the program only through a [`Runner`].
//! This crate is internal to tiltcart. Its API may change in any release.

mod case;
mod diagnose;
mod error;
mod explain;
mod grading;
mod hunt;
mod model;
mod record;
mod report;
mod runner;
mod search;
mod session;
mod shrink;
mod subject;
mod supply;
mod testset;

pub use case::Case;
pub use diagnose::{Diagnosis, Pattern, Strength};
pub use error::HuntError;
pub use grading::{Grade, Trial};
pub use hunt::{Options, hunt};
pub use model::fault_ids;
pub use report::{Coverage, Finding, Phase, Report, Verdict, Warning};
pub use runner::{Code, Ending, Isolation, Job, Pending, ProgramId, Run, Runner};
pub use subject::{Basis, Subject};
pub use testset::test_set;
