//! Backward slices: the events that a value, or the result of a test, depends on.

use std::collections::VecDeque;

use foldhash::HashMap;

use super::{EventId, Trace, between};
use crate::outline::each;
use crate::program::{Operator, SiteId, SiteKind, VariableId};

/// Each event of a slice, with the number of statements between it and where the slice began.
pub type Slice = HashMap<EventId, usize>;

/// How far back a test is looked for that could have changed a variable, and did not.
const MAX_LOOK_BACK: usize = 2000;

impl Trace<'_> {
    /// Follows data and control dependence from some events. One that `goes_on` rejects is in the
    /// slice, and what it depends on is not.
    pub fn slice(&self, from: &[EventId], goes_on: impl Fn(EventId) -> bool) -> Slice {
        let mut slice = Slice::default();
        let mut queue: VecDeque<_> = from.iter().map(|&event| (event, 0)).collect();
        while let Some((event, distance)) = queue.pop_front() {
            if slice.contains_key(&event) {
                continue;
            }
            slice.insert(event, distance);
            if goes_on(event) {
                for &operand in self.operands(event) {
                    queue.push_front((operand, distance));
                }
                let earlier = self.sources(event).iter().copied().chain(self[event].control);
                queue.extend(
                    earlier.chain(self.tests_that_kept(event)).map(|other| (other, distance + 1)),
                );
            }
        }
        slice
    }

    /// The tests since a variable was written whose other result would have written it again. A flag
    /// that is never set, or a slide that stops too soon, depends on these and on no write.
    fn tests_that_kept(&self, read: EventId) -> Vec<EventId> {
        let (Some(variable), Some(write)) =
            (self.outline.root_variable(self[read].site), self.source(read))
        else {
            return Vec::new();
        };
        if self[read].value.is_none() {
            return Vec::new();
        }
        let since = between(write, read).rev().take(MAX_LOOK_BACK);
        since
            .filter(|&event| {
                *self.kind(event) == SiteKind::Test
                    && self.decides_write(self[event].site, variable)
            })
            .collect()
    }

    fn decides_write(&self, test: SiteId, variable: VariableId) -> bool {
        let outline = self.outline;
        let Some(owner) = outline.parent(test) else { return false };
        let broken = outline.within(owner).filter_map(|site| {
            if let SiteKind::Break(left) = outline.kind(site) { Some(*left) } else { None }
        });
        let mut sites = each(&outline.extent(broken.fold(owner, SiteId::min)));
        sites.any(|site| {
            outline.target(site).is_some_and(|place| outline.root_variable(place) == Some(variable))
        })
    }

    /// The parts of a condition that decided it, each with its truth: `b` alone in a true `a || b`.
    pub fn deciding_operands(&self, condition: EventId, truth: bool) -> Vec<(EventId, bool)> {
        let operands = self.operands(condition);
        let each = |operands: &[EventId], truth| {
            operands.iter().flat_map(|&operand| self.deciding_operands(operand, truth)).collect()
        };
        match (self.kind(condition), truth) {
            _ if operands.is_empty() => vec![(condition, truth)],
            (SiteKind::Test | SiteKind::Return, _)
            | (SiteKind::Operation(Operator::And), true)
            | (SiteKind::Operation(Operator::Or), false) => each(operands, truth),
            (SiteKind::Operation(Operator::And | Operator::Or), _) => {
                each(&operands[operands.len() - 1..], truth)
            }
            (SiteKind::Operation(Operator::Not), _) => each(operands, !truth),
            _ => vec![(condition, truth)],
        }
    }

    /// The truth of a test, or of a `return` that gave a truth value.
    pub fn truth(&self, event: EventId) -> Option<bool> {
        let value = self[event].value.as_ref()?;
        let is_switch = self.outline.parent(self[event].site).is_some_and(|owner| {
            self.outline
                .children(owner)
                .iter()
                .any(|&arm| *self.outline.kind(arm) == SiteKind::Arm(None))
        });
        (value.is_truth_value() || (*self.kind(event) == SiteKind::Test && !is_switch))
            .then(|| value.number() != Some(0))
    }

    /// The parts that decided a test, then those that decided any helper or flag among them, and so
    /// on. Each comes with the number of helpers and flags on the way to it.
    pub fn reasons(&self, test: EventId) -> Vec<(EventId, usize)> {
        const MAX_DEPTH: usize = 4;
        let (mut found, mut queue) = (Vec::new(), VecDeque::from([(test, 0)]));
        while let Some((decision, depth)) = queue.pop_front() {
            let parts = self
                .truth(decision)
                .map_or(vec![(decision, true)], |truth| self.deciding_operands(decision, truth));
            for (part, _) in parts
                .into_iter()
                .filter(|part| found.iter().all(|other: &(_, _)| other.0 != part.0))
                .collect::<Vec<_>>()
            {
                found.push((part, depth));
                let inner = self
                    .expression(part)
                    .into_iter()
                    .filter_map(|event| self.decision_behind(event));
                queue.extend(inner.filter(|_| depth < MAX_DEPTH).map(|inner| (inner, depth + 1)));
            }
        }
        found
    }

    /// What decided a helper's result or a flag: the condition that it holds, or where it is a
    /// constant, the test that did not change it or else the one that led to it.
    fn decision_behind(&self, event: EventId) -> Option<EventId> {
        let is_variable = matches!(self.kind(event), SiteKind::Variable(_));
        let mut giver =
            self.source(event).filter(|_| is_variable || self[event].callee.is_some())?;
        if *self.kind(giver) == SiteKind::Bind && self.assigned_value(giver).is_none() {
            giver = self.source(giver)?;
        }
        let is_returned = *self.kind(giver) == SiteKind::Return;
        let value = if is_returned {
            *self.operands(giver).last()?
        } else {
            self.assigned_value(giver).unwrap_or(giver)
        };
        match self.kind(value) {
            SiteKind::Constant(_) => {
                let is_branch = |&test: &EventId| {
                    self.outline
                        .parent(self[test].site)
                        .is_some_and(|owner| *self.outline.kind(owner) == SiteKind::If)
                };
                // `if is_free: return True` leads to the `return False` after it too.
                let passed = self[giver].control.filter(is_branch).filter(|_| is_returned);
                let led_here = self.guard(giver).or(passed);
                let led_here = led_here.filter(|&test| self.frame(test) == self.frame(giver));
                let is_flag =
                    self[value].value.as_ref().is_some_and(|value| value.is_truth_value());
                self.tests_that_kept(event)
                    .into_iter()
                    .filter(|_| is_flag)
                    .find(is_branch)
                    .or(led_here)
            }
            _ if self[value].callee.is_some() => self.decision_behind(value),
            _ => self.truth(value).map(|_| value),
        }
    }

    /// The test of the innermost `if` that an event ran in an arm of.
    pub fn guard(&self, event: EventId) -> Option<EventId> {
        self[event].control.filter(|&test| self.is_within_arm(event, test))
    }

    pub fn is_within_arm(&self, event: EventId, test: EventId) -> bool {
        let owner = self
            .outline
            .parent(self[test].site)
            .filter(|&owner| *self.outline.kind(owner) != SiteKind::Loop);
        owner.is_some_and(|owner| self.outline.extent(owner).contains(&self[event].site))
    }
}
