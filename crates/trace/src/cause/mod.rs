//! The lines to edit: those in the slice of the wrong step that some evidence points to.
//!
//! Each file here looks for one kind of evidence, and gives suspects. `rank` weighs them together
//! with the experiments.

mod axes;
mod cap;
mod condition;
mod contrast;
mod count;
mod crash;
mod decision;
mod endless;
mod fork;
mod guard;
mod investigation;
mod key;
mod last_write;
mod leftover;
mod letter;
mod meeting;
mod mirror;
mod never;
mod order;
mod outside;
mod rank;
mod reason;
mod start;
mod undo;
mod unreached;
mod waste;

use std::ops::Range;

pub use self::cap::caps;
pub use self::condition::{Clause, Condition, Joint};
pub use self::crash::crash;
pub use self::endless::{Endless, endless};
pub use self::fork::Fork;
pub use self::investigation::Investigation;
pub use self::last_write::answer_source;
pub use self::letter::kept_letter;
pub use self::never::{idle_statement, never_true};
pub use self::outside::{letter_found, short_scan, shortcut};
pub use self::rank::{Cause, Experiment, MAX_CAUSES, Slip, Support, rank};
pub use self::reason::{Decision, Halt, Held, Lapse, Leftover, Reason, Use, Waste};
pub use self::start::stray_start;
pub use self::unreached::{Barrier, NeverWins, never_wins};
pub use self::waste::{list_scan, repeats};
use crate::flow::{EventId, Trace};
use crate::grounds::Grounds;
use crate::quote::Quote;

/// A line that may be the cause, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Suspect {
    /// The code, with the values that matter.
    pub quote: Quote,
    /// What was seen of it.
    pub reason: Reason,
    /// How strongly that points to it.
    pub weight: Weight,
    /// The events that show it. One that a crash's or a sanitizer's own message names needs none.
    pub grounds: Option<Grounds>,
}

/// How often a kind of evidence points to the line to edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// The wrong step or the wrong answer passes through it.
    Involved,
    /// It decides or computes what is wrong.
    Likely,
    /// It did something that a right search does not do.
    Strong,
    /// As that, and the fault has this shape.
    Decisive,
}

impl Suspect {
    /// A line that the program's runtime or a sanitizer has named.
    pub fn reported(span: Range<usize>, halt: Halt, weight: Weight) -> Self {
        Self { quote: Quote::of(span), reason: halt.into(), weight, grounds: None }
    }

    pub(crate) fn at(
        trace: &Trace,
        event: EventId,
        reason: impl Into<Reason>,
        weight: Weight,
    ) -> Self {
        let grounds = Some(Grounds::new(trace, event));
        Self { quote: Quote::at(trace, event), reason: reason.into(), weight, grounds }
    }

    /// With more events that its reason speaks of.
    pub(crate) fn resting_on(self, trace: &Trace, events: &[EventId]) -> Self {
        let all = |own| events.iter().fold(own, |all: Grounds, &event| all.and(trace, event));
        Self { grounds: self.grounds.map(all), ..self }
    }

    /// With some bytes for its quote, and no values.
    pub(crate) fn quoting(self, span: Range<usize>) -> Self {
        Self { quote: Quote::of(span), ..self }
    }

    pub(crate) fn without_values(self) -> Self {
        let span = self.quote.span.clone();
        self.quoting(span)
    }
}
