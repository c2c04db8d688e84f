//! Searches for a small edit that makes a wrong program pass.
//!
//! Like hunt, it reaches programs only through a runner. This crate is internal to tiltcart, and
//! its API may change in any release.

mod edits;
mod search;
mod suite;

pub use search::repair;
