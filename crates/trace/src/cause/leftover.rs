//! Values that one move leaves behind for another: flags, positions and visited marks.
//!
//! A move should depend only on the play that led to it. So a write is *foreign* to a move if it
//! was made for a sibling or in another branch, and it is a leftover if it changed the value.

use foldhash::HashSet;
use itertools::Itertools;

use super::key::is_mark;
use super::{Investigation, Suspect};
use crate::flow::{EventId, ScopeId, between};
use crate::program::{Effect, SiteKind, VariableId};
use crate::search::{NodeId, copies};
use crate::step::Focus;

/// The rounds and iterations that led to an event.
pub(super) struct Lineage {
    nodes: Vec<NodeId>,
    scopes: HashSet<ScopeId>,
}

impl Investigation<'_> {
    pub(super) fn leftovers(&self) -> Vec<Suspect> {
        if matches!(self.found.focus, Focus::Output(_)) || self.is_over_cap() {
            return Vec::new();
        }
        let (trace, best) = (self.trace, self.answer_variables());
        let reads = self
            .nearest_first()
            .into_iter()
            .filter(|&read| self.inquiry.tree.owner(read).is_some());
        let changed = reads.filter(|&read| {
            !trace
                .outline
                .root_variable(trace[read].site)
                .is_some_and(|variable| best.contains(&variable))
        });
        let mut values = changed.filter_map(|read| self.leftover_value(read));
        values.next().into_iter().chain(self.refusing_mark()).concat()
    }

    /// The variables that keep the best answer so far, which every branch rightly shares.
    fn answer_variables(&self) -> HashSet<VariableId> {
        let runs = self
            .inquiry
            .search
            .trees
            .iter()
            .filter(|tree| tree.run.claims_win)
            .filter_map(|tree| Some((tree, tree.run.output?, tree.run.answer?)));
        let writes = runs.flat_map(|(tree, output, answer)| {
            let last = tree.answering(output, answer);
            let chain = copies(tree.trace, output, answer)
                .into_iter()
                .take_while_inclusive(move |&event| Some(event) != last);
            chain.filter_map(|event| tree.trace.outline.target(tree.trace[event].site))
        });
        writes.filter_map(|place| self.trace.outline.root_variable(place)).collect()
    }

    pub(super) fn lineage(&self, event: EventId) -> Lineage {
        let tree = self.inquiry.tree;
        let nodes = tree.owner(event).map(|node| tree.path(node)).unwrap_or_default();
        let givers = nodes.iter().filter_map(|&node| Some(tree[node].handover?.scope));
        Lineage {
            scopes: givers
                .chain([self.trace[event].scope])
                .flat_map(|scope| self.trace.scopes_from(scope))
                .collect(),
            nodes,
        }
    }

    pub(super) fn is_foreign(&self, write: EventId, lineage: &Lineage) -> bool {
        let tree = self.inquiry.tree;
        tree.owner(write).is_some_and(|owner| {
            let is_other_direction = self.inquiry.search.slides.is_by_round()
                && tree
                    .round_of(self.trace[write].scope)
                    .is_some_and(|round| !lineage.scopes.contains(&round));
            !lineage.nodes.contains(&owner)
                || is_other_direction
                || self.move_of(write).is_some_and(|attempt| !lineage.scopes.contains(&attempt))
        })
    }

    pub(super) fn move_of(&self, event: EventId) -> Option<ScopeId> {
        self.inquiry.search.move_around(self.inquiry.tree, event)
    }

    /// The suspects for a read that saw another value than its own play had left there.
    fn leftover_value(&self, read: EventId) -> Option<Vec<Suspect>> {
        let trace = self.trace;
        let write = trace
            .source(read)
            .filter(|_| trace.is_read(read) || trace.effect(read) == Effect::Lookup)?;
        let is_counter = matches!(trace.kind(write), SiteKind::Update(_))
            && trace
                .operands(write)
                .get(1)
                .is_none_or(|&step| matches!(trace.kind(step), SiteKind::Constant(_)));
        // Binding a parameter to an object, as a C++ reference does, changes nothing in it.
        let is_change = (trace.is_write(write) && !trace.is_parameter(write))
            || matches!(trace.effect(write), Effect::Overwrite | Effect::Remove);
        let lineage = (is_change && !is_counter && trace[read].value.is_some())
            .then(|| self.lineage(read))
            .filter(|lineage| self.is_foreign(write, lineage))?;
        let own = self.own_write(read, write, &lineage);
        let is_set = |event: EventId| {
            trace.effect(event) == Effect::Put
                || (trace.effect(event) != Effect::Remove && trace.number(event) != Some(0))
        };
        let differs = match own {
            _ if trace.effect(read) == Effect::Lookup => own.is_some_and(is_set) && !is_set(write),
            Some(own) if trace[own].location == trace[read].location => {
                trace.contents(own) != trace.contents(read)
            }
            // With no write of its own, a flag starts false, and a grid has no piece put on it.
            _ => trace[read].value.as_ref().is_some_and(|value| {
                (value.is_truth_value() && is_set(read))
                    || value.text().is_some_and(|text| {
                        self.inquiry.tree.problem().piece_starting_on(text).is_some()
                    })
            }),
        };
        // A mark that is there and should not be matters only if it turns the move away.
        let is_extra_mark =
            is_mark(self.trace, read) && trace.effect(read) != Effect::Lookup && is_set(read);
        let is_restored =
            trace.assigned_value(write).is_some_and(|value| own.is_none() && trace.is_read(value));
        (differs && !is_extra_mark && !is_restored).then(|| self.blame(read, write, own))
    }

    /// The latest write to the same place that the read's own play made.
    fn own_write(&self, read: EventId, write: EventId, lineage: &Lineage) -> Option<EventId> {
        let trace = self.trace;
        let is_same = |event: EventId| {
            (trace.is_write(event) || trace.effect(event) == Effect::Put)
                && trace[event]
                    .location
                    .zip(trace[read].location)
                    .is_some_and(|(one, other)| one.overlaps(other))
        };
        between(EventId::new(0), write)
            .rev()
            .find(|&event| is_same(event) && !self.is_foreign(event, lineage))
    }
}
