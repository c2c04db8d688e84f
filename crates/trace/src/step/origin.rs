//! The statement that a wrong coordinate comes from.

use foldhash::HashSet;
use itertools::Itertools;

use super::{Inquiry, WrongCoordinate};
use crate::flow::{EventId, Link, Trace, inputs};
use crate::program::{Effect, Operator, SiteKind};
use crate::quote::name;
use crate::search::NodeId;

impl Inquiry<'_> {
    /// The last statement of a round that worked a coordinate out, and did not just copy it. `None`
    /// if it could as well be another variable's, as in the cell (2, 2).
    pub(crate) fn computing(self, node: NodeId, wrong: &WrongCoordinate) -> Option<EventId> {
        let (tree, trace, number) = (self.tree, self.tree.trace, wrong.number?);
        let is_inside = |event| {
            tree.owner(event).is_some_and(|owner| owner == node || tree[owner].parent == Some(node))
        };
        let (mut stack, mut seen) =
            (vec![Link { event: wrong.holder, item: None }], HashSet::default());
        let (mut sums, mut copies) = (Vec::new(), Vec::new());
        while let Some(link @ Link { event, .. }) = stack.pop() {
            if !is_inside(event) || !seen.insert(link) {
                continue;
            }
            let is_own = tree.owner(event) == Some(node);
            if is_own && works_out(trace, event) {
                sums.extend(holds(trace, event, number).then_some(event));
                continue;
            }
            copies.extend((is_own && chooses(trace, event)).then_some(event));
            stack.extend(inputs(trace, link).filter(|input| may_carry(trace, input.event, number)));
        }
        // A piece that has not slid is a plain copy too, and that is no fault of the copying.
        if sums.is_empty() && !tree.problem().slides() {
            return copies.into_iter().max();
        }
        let of_one_place = |writes: &[EventId]| {
            let is_one = writes.iter().map(|&write| name(trace, write)).all_equal();
            writes.iter().copied().max().filter(|_| is_one)
        };
        let changes = sums.iter().copied().filter(|&write| changes(trace, write, number));
        of_one_place(&sums).or_else(|| of_one_place(&changes.collect_vec()))
    }
}

fn holds(trace: &Trace, event: EventId, number: i64) -> bool {
    trace[event].value.iter().flat_map(|value| &value.numbers).any(|own| own.1 == number)
}

fn may_carry(trace: &Trace, event: EventId, number: i64) -> bool {
    trace[event].value.as_ref().is_none_or(|value| !value.is_scalar())
        || holds(trace, event, number)
        || trace.effect(event) == Effect::Put
}

/// Whether it is a write such as `y += dy` or `ny = y + dy`.
fn works_out(trace: &Trace, event: EventId) -> bool {
    let is_sum = |part| *trace.kind(part) == SiteKind::Operation(Operator::Sum);
    let value = trace.assigned_value(event);
    matches!(trace.kind(event), SiteKind::Update(_))
        || value.is_some_and(|value| trace.expression(value).into_iter().any(is_sum))
}

/// Whether a sum gave a number that none of its terms had already, as `x += 0` does not.
fn changes(trace: &Trace, write: EventId, number: i64) -> bool {
    let sum = trace.assigned_value(write).unwrap_or(write);
    trace.operands(sum).first().is_none_or(|&term| trace.number(term) != Some(number))
}

/// Whether it picks a value. `next = list.get(i)` only passes on what was put there.
fn chooses(trace: &Trace, event: EventId) -> bool {
    let is_picked = |value| !matches!(trace.kind(value), SiteKind::Index | SiteKind::Call(_));
    trace.assigned_value(event).is_some_and(is_picked) || trace.effect(event) == Effect::Put
}
