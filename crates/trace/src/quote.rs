//! A piece of the user's source, with the values that mattered when it ran.

use std::ops::Range;

use itertools::Itertools;

use crate::flow::{EventId, Shown, Trace};
use crate::program::{Operator, SiteKind};
use crate::search::Role;

const MAX_VALUES: usize = 6;

/// A piece of the user's source, and what it saw when it ran.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quote {
    /// Its bytes.
    pub span: Range<usize>,
    /// The places that it read or wrote, as it spells them, with their values.
    pub values: Vec<(String, Shown)>,
    /// What some of those stand for.
    pub roles: Vec<(String, Role)>,
    /// The parts of a condition that decided it, and whether each was true.
    pub operands: Vec<(Range<usize>, bool)>,
}

impl Quote {
    /// A quote with no values.
    pub fn of(span: Range<usize>) -> Self {
        Self { span, ..Self::default() }
    }

    /// For a condition, only the parts that decided it count.
    pub(crate) fn at(trace: &Trace, event: EventId) -> Self {
        let is_condition =
            matches!(trace.kind(event), SiteKind::Test | SiteKind::Return | SiteKind::Operation(_));
        let deciding = trace
            .truth(event)
            .filter(|_| is_condition)
            .map(|truth| trace.deciding_operands(event, truth))
            .unwrap_or_default();
        let deciding = deciding
            .into_iter()
            .filter(|part| !matches!(trace.kind(part.0), SiteKind::Constant(_)))
            // Where a later operand is silent, the last one that was seen may not be the one that decided.
            .filter(|&(part, truth)| trace.truth(part).is_none_or(|own| own == truth))
            .collect_vec();
        let parts = if deciding.is_empty() {
            vec![event]
        } else {
            deciding.iter().map(|part| part.0).collect()
        };
        // Of a condition on several lines, the line that is quoted is the one that decided it.
        let decider =
            deciding.first().map(|part| part.0).filter(|&part| !trace.share_line(part, event));
        Self {
            span: decider.map_or_else(|| trace.statement_span(event), |part| trace.span(part)),
            values: values(trace, parts.into_iter().flat_map(|part| trace.expression(part))),
            roles: Vec::new(),
            operands: deciding
                .into_iter()
                .map(|(part, truth)| as_written(trace, part, truth))
                .collect(),
        }
    }
}

/// A part of a condition, and the truth of its text. `a not in b` is a look-up within a `not`, and
/// the two have the same text.
fn as_written(trace: &Trace, part: EventId, truth: bool) -> (Range<usize>, bool) {
    let (outline, span) = (trace.outline, trace.span(part));
    let is_negated = outline.parent(trace[part].site).is_some_and(|outer| {
        *outline.kind(outer) == SiteKind::Operation(Operator::Not) && outline.span(outer) == span
    });
    (span, truth != is_negated)
}

/// The user's name for the place that an event reads or writes, or for the container that it uses.
pub fn name(trace: &Trace, event: EventId) -> String {
    let (outline, site) = (trace.outline, trace[event].site);
    let container = outline.call(site).and_then(|_| outline.children(site).first().copied());
    outline.text(outline.target(site).or(container).unwrap_or(site)).split_whitespace().join(" ")
}

/// The values of the places among some events. An array that is only indexed is left out.
pub fn values(trace: &Trace, events: impl IntoIterator<Item = EventId>) -> Vec<(String, Shown)> {
    let named = events
        .into_iter()
        .filter(|&event| trace.is_read(event) || trace.is_write(event))
        .filter_map(|event| {
            let shown = trace[event].value.as_ref()?.shown()?;
            matches!(shown, Shown::Text(_)).then(|| (name(trace, event), shown))
        });
    named.unique_by(|value| value.0.clone()).take(MAX_VALUES).collect()
}
