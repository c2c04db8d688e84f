//! Quotes the source at an event, with what it saw.

use super::events::Trace;
use super::{Instrumented, Quote, SiteKind};

impl Quote {
    pub(super) fn at(trace: &Trace, probes: &Instrumented, index: usize) -> Self {
        let event = &trace.events[index];
        let shown = |&variable: &usize| {
            Some((probes.variables[variable].clone(), event.value(variable)?.shown()?))
        };
        let values = event.site.mentions.iter().filter_map(shown).collect();
        let mut quote = Self { span: event.site.span.clone(), values, operands: Vec::new() };
        if matches!(event.kind(), SiteKind::Test | SiteKind::Filter) {
            let later = &trace.events[index + 1..];
            let end = later
                .iter()
                .position(|other| other.depth <= event.depth && other.kind() != SiteKind::Operand);
            let operands = later[..end.unwrap_or(later.len())]
                .iter()
                .filter(|other| other.kind() == SiteKind::Operand);
            // A filter's last operand is the whole condition, which says nothing new.
            let mut parts = operands
                .filter(|part| event.kind() == SiteKind::Test || part.site.span != quote.span)
                .rev();
            // The last one decided it. If that was a call, the helper's last decided the call.
            let last = parts.next();
            let in_helper =
                parts.next().filter(|part| last.is_some_and(|last| part.depth > last.depth));
            let decisive = last
                .into_iter()
                .chain(in_helper)
                .map(|part| (part.site.span.clone(), part.is_true));
            quote.operands = decisive.collect();
        }
        quote
    }
}
