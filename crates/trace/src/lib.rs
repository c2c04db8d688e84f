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
mod approach;
mod audit;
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
mod tally;
mod work;

pub use analysis::{Analysis, analyse};
pub use approach::{Approach, Misfit};
pub use audit::{Aspect, Audit};
pub use calibration::calibration_boards;
pub use cause::{
    Cause, Clause, Condition, Decision, Endless, Experiment, Fork, Halt, Held, Joint, Lapse,
    Leftover, MAX_CAUSES, Reason, Slip, Support, Suspect, Use, Waste, Weight, rank,
};
pub use flow::Shown;
pub use grounds::Grounds;
pub use quote::Quote;
pub use recording::{Evidence, Recording, Symptom};
pub use search::{Role, SpelledHandover, Spot, Tap};
pub use step::{Conclusion, Miss, NoStep, Step, StepKind};
pub use tally::{Shift, Tally, Yardstick};
pub use work::Work;
