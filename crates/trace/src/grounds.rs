//! The events that a claim about a program rests on.

use std::ops::Range;

use crate::flow::{EventId, Trace};

/// The events of one recorded run that bear a claim out.
#[derive(Clone, Debug, PartialEq)]
pub struct Grounds {
    /// The run's place among the evidence's recordings, those of the calibration boards first.
    pub recording: usize,
    /// The one that the claim is about.
    own: EventId,
    /// In the order in which they happened.
    events: Vec<(EventId, Range<usize>)>,
}

impl Grounds {
    pub(crate) fn new(trace: &Trace, event: EventId) -> Self {
        Self { recording: trace.recording, own: event, events: Vec::new() }.and(trace, event)
    }

    pub(crate) fn own(&self) -> EventId {
        self.own
    }

    pub(crate) fn and(mut self, trace: &Trace, event: EventId) -> Self {
        if let Err(place) = self.events.binary_search_by_key(&event, |own| own.0) {
            self.events.insert(place, (event, trace.span(event)));
        }
        self
    }

    /// The bytes of each event's code, in the order in which they ran.
    pub fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        self.events.iter().map(|event| event.1.clone())
    }
}
