//! Reads the recorded runs of a program, and finds its first wrong step and the lines that cause it.
//!
//! ```text
//! program, outline  ->  flow  ->  search  ->  step  ->  cause
//! the sites that        events,   rounds and  the first the slice, its
//! probes report         linked    positions   wrong one suspects, ranked
//! ```
//!
//! [`replay`] lays the same search out for people to step through.
//!
//! It runs nothing. This crate is internal to tiltcart. Its API may change in any release.

mod analysis;
mod calibration;
mod cause;
mod flow;
mod grounds;
mod moves;
mod outline;
pub mod program;
mod quote;
mod recording;
pub mod replay;
mod search;
mod step;
mod work;

pub use analysis::{Analysis, analyse};
pub use calibration::calibration_boards;
pub use cause::{
    Cause, Decision, Endless, Experiment, Halt, Held, Lapse, Leftover, Reason, Support, Suspect,
    Use, Waste, Weight, rank,
};
pub use flow::Shown;
pub use grounds::Grounds;
pub use quote::Quote;
pub use recording::{Evidence, Recording, Symptom};
pub use search::SpelledHandover;
pub use step::{Conclusion, Miss, NoStep, Step, StepKind};
pub use work::Work;
