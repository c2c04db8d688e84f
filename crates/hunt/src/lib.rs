//! Finds, shrinks and explains the board on which a program fails.
//!
//! It touches no process, file or thread, and reaches the program only through a [`Runner`].
//! This crate is internal to tiltcart. Its API may change in any release.

mod case;
mod contrast;
pub mod data;
mod diagnose;
mod error;
mod explain;
mod fix;
mod grading;
mod hunt;
mod identify;
mod model;
mod order;
mod prepare;
mod record;
mod report;
mod runner;
mod sanitize;
mod search;
mod session;
mod shrink;
mod slowest;
mod subject;
mod supply;
mod trace;
mod warning;

pub use case::Case;
pub use contrast::{Example, Twin};
pub use diagnose::{Diagnosis, Pattern, Strength};
pub use error::HuntError;
pub use fix::{Change, Fix, Reason};
pub use grading::{Grade, Grader, Trial};
pub use hunt::{Options, hunt, verify};
pub use model::fault_ids;
pub use order::OrderDependence;
pub use report::{Coverage, Finding, Phase, Report, Verdict};
pub use runner::{
    Code, Ending, Isolation, Job, Pending, ProgramId, Purpose, Run, Runner, Shortcoming,
};
pub use slowest::Slowest;
pub use subject::{Basis, JudgeLimits, Reordered, Subject};
pub use trace::{
    Access, BrokenRule, Conclusion, Coordinate, Explanation, Handover, Instrumented, Miss, NoStep,
    Quote, Repeats, Shown, Site, SiteKind, Step, StepKind,
};
pub use warning::{Adaptation, Undefined, Warning};
