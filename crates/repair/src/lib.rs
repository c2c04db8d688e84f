//! Tries small edits of a wrong program: to tell which line is the cause, and to make it pass.
//!
//! Like hunt, it reaches programs only through a runner. This crate is internal to tiltcart, and
//! its API may change in any release.

#[cfg(feature = "search")]
mod edits;
mod fix;
#[cfg(feature = "search")]
mod search;

pub use fix::{Change, Fix, Partial, Placed, Repair, Stop};
#[cfg(feature = "search")]
pub use search::{Experiments, examine, experiment_on, repair};
