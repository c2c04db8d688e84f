//! What someone who hosts one of the problems needs: examples, tests, validators and solutions.
//!
//! This crate is internal to tiltcart. Its API may change in any release.

mod checker;
mod problem;
mod programs;
mod testset;
mod validator;

pub use self::checker::{OutputFault, check_output};
pub use self::problem::{Allowance, Sample, Starter, plain_input, samples, starters};
pub use self::programs::programs;
pub use self::testset::{Aim, Stage, Test, test_set};
pub use self::validator::{Expected, InputFault, validate};
