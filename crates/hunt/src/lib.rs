//! Finds, shrinks and explains the board on which a program fails.
//!
//! This crate is internal to the `tiltcart` command. Its API may change in any release.

mod case;
mod diagnose;
mod error;
mod explain;
mod hunt;
mod marking;
mod model;
mod program;
mod report;
mod run;
mod search;
mod session;
mod shrink;
mod supply;
mod testset;

pub use case::Case;
pub use diagnose::{Diagnosis, Pattern, Strength};
pub use error::HuntError;
pub use hunt::{Options, Subject, hunt};
pub use marking::{Mark, Trial};
pub use model::fault_ids;
pub use program::{Basis, is_program};
pub use report::{Coverage, Finding, Report, Stage, Verdict, Warning};
pub use run::{Ending, Run};
pub use testset::test_set;
