//! The lines to edit: those in the slice of the wrong step that some evidence points to.
//!
//! Each file here looks for one kind of evidence, and gives suspects. `rank` weighs them together
//! with the experiments.

mod cap;
mod contrast;
mod count;
mod crash;
mod decision;
mod endless;
mod guard;
mod key;
mod last_write;
mod leftover;
mod letter;
mod never;
mod rank;
mod reason;
mod start;
mod undo;
mod waste;

use std::ops::Range;

pub use self::cap::caps;
pub use self::crash::crash;
pub use self::endless::{Endless, endless};
pub use self::last_write::answer_source;
pub use self::letter::kept_letter;
pub use self::never::{idle_statement, never_true};
pub use self::rank::{Cause, Experiment, Support, rank};
pub use self::reason::{Decision, Halt, Held, Lapse, Leftover, Reason, Use, Waste};
pub use self::start::stray_start;
pub use self::waste::{list_scan, repeats};
use crate::flow::{EventId, Slice, Trace};
use crate::grounds::Grounds;
use crate::quote::Quote;
use crate::step::{Conclusion, Focus, Found, Inquiry, Step, StepKind};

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

/// One wrong step, with its slice.
pub struct Investigation<'a> {
    pub inquiry: Inquiry<'a>,
    pub found: &'a Found,
    pub trace: &'a Trace<'a>,
    pub slice: Slice,
}

impl<'a> Investigation<'a> {
    /// The slice stops at the edge of the round, since what led to its position was right.
    pub fn new(inquiry: Inquiry<'a>, found: &'a Found) -> Self {
        let (tree, trace) = (inquiry.tree, inquiry.tree.trace);
        let from: Vec<EventId> = match &found.focus {
            Focus::Position { moment, wrong } => {
                let control = trace.events.get(moment.before).and_then(|event| event.control);
                wrong.iter().map(|wrong| wrong.holder).chain(control).collect()
            }
            Focus::Test(event) | Focus::Exit(event) | Focus::Win(event) | Focus::Output(event) => {
                vec![*event]
            }
            Focus::Round => tree
                .events_of(found.node)
                .into_iter()
                .rev()
                .filter(|&event| trace.truth(event).is_some())
                .collect(),
        };
        let homes: Vec<_> =
            from.iter().map(|&event| tree.owner(event)).chain([Some(found.node)]).collect();
        let is_output = matches!(found.focus, Focus::Output(_));
        let slice = trace.slice(&from, |event| is_output || homes.contains(&tree.owner(event)));
        Self { inquiry, found, trace, slice }
    }

    pub fn suspects(&self) -> Vec<Suspect> {
        let mut suspects = self.leftovers();
        suspects.extend(self.stale_letter());
        suspects.extend(self.guarding());
        suspects.extend(self.contrast());
        suspects.extend(self.last_writes());
        suspects.extend(self.decisions());
        suspects
    }

    /// The step's own line as a suspect.
    pub fn at_step(&self, decision: Decision, weight: Weight) -> Suspect {
        let Step { quote, grounds, .. } = self.found.step.clone();
        Suspect { quote, reason: decision.into(), weight, grounds: Some(grounds) }
    }

    /// Whether the step is a matter of the cap on moves.
    pub fn is_about(&self, cap: &Suspect) -> bool {
        let covers = |event: EventId| self.trace.span(event).contains(&cap.quote.span.start);
        match self.found.focus {
            Focus::Test(event) | Focus::Exit(event) => {
                covers(event) || self.trace.guard(event).is_some_and(covers)
            }
            _ => self.is_over_cap(),
        }
    }

    pub fn is_over_cap(&self) -> bool {
        self.found.step.kind == StepKind::WrongEnding(Conclusion::OverCap)
    }

    /// The slice's events, the nearest to the step first.
    pub fn nearest_first(&self) -> Vec<EventId> {
        let mut events: Vec<_> = self.slice.keys().copied().collect();
        events.sort_unstable_by_key(|event| (self.slice[event], std::cmp::Reverse(*event)));
        events
    }
}
