//! Where a program crashed, and where the values that it used there came from.

use std::ops::Range;

use itertools::Itertools;

use super::last_write::feeding;
use super::{Halt, Suspect, Weight};
use crate::flow::{EventId, Identity, Shown, Trace, between};
use crate::grounds::Grounds;
use crate::program::{Effect, SiteId, SiteKind};
use crate::quote::{Quote, name, values};

/// More events than any one line has.
const MAX_LINE_EVENTS: usize = 400;

/// `line` is the one that the crash's message names, and `status` the exit status if it gave one.
pub fn crash(
    trace: &Trace,
    line: Option<Range<usize>>,
    status: Option<i64>,
) -> Option<(Quote, Vec<Suspect>)> {
    let span = line
        .or_else(|| Some(trace.span(returned_status(trace, status?)?)))
        .or_else(|| Some(trace.outline.span(unfinished_statement(trace)?)))?;
    let is_on_line = |event: &EventId| span.contains(&trace.span(*event).start);
    let recent = trace.events.indices().rev().take(MAX_LINE_EVENTS);
    let last_run = recent.skip_while(|event| !is_on_line(event)).take_while(is_on_line);
    let events = last_run.unique_by(|&event| trace[event].site).sorted().collect_vec();
    let variables =
        events.iter().copied().filter(|&read| matches!(trace.kind(read), SiteKind::Variable(_)));

    let sizes = variables.clone().filter_map(|read| Some((name(trace, read), size(trace, read)?)));
    let sizes = sizes.unique_by(|(name, _)| name.clone());
    let values = sizes.chain(values(trace, events.iter().copied())).collect();
    let quote = Quote { values, ..Quote::of(span.clone()) };

    let grounds = events.last().map(|&event| Grounds::new(trace, event));
    let own = Suspect::reported(span.clone(), Halt::Crashes, Weight::Likely);
    let writers = variables.rev().filter_map(|read| {
        let write = last_change(trace, read).or(trace.source(read))?;
        let is_elsewhere = !is_on_line(&write)
            && *trace.kind(write) != SiteKind::Bind
            && matches!(trace.effect(write), Effect::Put | Effect::None);
        is_elsewhere.then(|| feeding(trace, write, read, Weight::Involved))
    });
    let suspects = [Suspect { quote: quote.clone(), grounds, ..own }].into_iter().chain(writers);
    Some((quote, suspects.collect()))
}

/// The last call that put something into a variable's container or took something out, before it was read.
fn last_change(trace: &Trace, read: EventId) -> Option<EventId> {
    let changes = |&call: &EventId| {
        !matches!(
            trace.effect(call),
            Effect::Lookup | Effect::Copy | Effect::Print | Effect::Exit | Effect::None
        ) && trace
            .operands(call)
            .first()
            .is_some_and(|&own| trace[own].identity == trace[read].identity)
    };
    between(trace.source(read).filter(|_| trace[read].identity.is_some())?, read).rfind(changes)
}

/// An array that is only indexed reports no value as it is read, but it did as it was made.
fn size(trace: &Trace, read: EventId) -> Option<Shown> {
    let made = trace
        .source(read)
        .filter(|_| trace[read].value.is_none() && last_change(trace, read).is_none())?;
    trace[made].value.as_ref()?.shown().filter(|shown| matches!(shown, Shown::Size(_)))
}

/// The `return` of a C or C++ `main` that gave an exit status.
fn returned_status(trace: &Trace, status: i64) -> Option<EventId> {
    let last = trace.events.indices().rfind(|&event| *trace.kind(event) == SiteKind::Return)?;
    let function = trace.outline.kind(trace.scopes[trace.frame(last)].site?);
    let is_native =
        trace.events.iter().any(|event| matches!(event.identity, Some(Identity::Bytes { .. })));
    // Only the low byte of a status is kept on Unix.
    let is_status = (trace.number(last)? - status) % 256 == 0;
    (*function == SiteKind::Function("main".into()) && is_native && is_status).then_some(last)
}

/// The statement that a run ended in, if its last event is an operand that was never used. After a
/// whole statement, the crash could be in any that follows.
fn unfinished_statement(trace: &Trace) -> Option<SiteId> {
    let (outline, last) = (trace.outline, trace.events.indices().next_back()?);
    let is_holder = |site| {
        matches!(
            outline.kind(site),
            SiteKind::Function(_)
                | SiteKind::Iteration
                | SiteKind::Arm(_)
                | SiteKind::If
                | SiteKind::Loop
                | SiteKind::Parameter(_)
        )
    };
    let is_open = !trace.scopes[trace[last].scope].is_closed;
    outline
        .ancestors(trace[last].site)
        .take_while(|&outer| !is_holder(outer))
        .last()
        .filter(|_| is_open && !trace.is_cut)
}
