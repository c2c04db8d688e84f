//! The line that should have undone a leftover value, or kept it from other moves.

use itertools::Itertools;

use super::{Held, Investigation, Lapse, Leftover, Reason, Suspect, Weight};
use crate::flow::{Event, EventId, Location, Origin};
use crate::outline::each;
use crate::program::{Effect, SiteKind};
use crate::quote::name;

impl Investigation<'_> {
    fn leftover(&self, read: EventId, write: EventId) -> Leftover {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let held = match trace.effect(write) {
            _ if trace.is_read(read) => {
                let value = trace[read].value.as_ref().and_then(|value| value.shown());
                value.map_or(Held::Other, Held::Value)
            }
            Effect::Remove | Effect::Overwrite => Held::NoKey,
            _ => Held::Key,
        };
        let way = self.inquiry.search.slides.around(tree, trace[write].scope).map(|own| own.way);
        Leftover { name: name(trace, read), held, written: trace.span(write), way }
    }

    /// An event as a suspect for its part in what a read found.
    pub(super) fn lapse(
        &self,
        event: EventId,
        lapse: Lapse,
        [read, write]: [EventId; 2],
        weight: Weight,
    ) -> Suspect {
        let reason = Reason::Leftover(lapse, self.leftover(read, write));
        Suspect::at(self.trace, event, reason, weight).resting_on(self.trace, &[write, read])
    }

    /// Where a foreign write should have been undone or kept private, and then the write itself.
    /// `own` is the latest write to the place that the read's own play made.
    pub(super) fn blame(
        &self,
        read: EventId,
        write: EventId,
        own: Option<EventId>,
    ) -> Vec<Suspect> {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let suspect = |event, lapse, weight| self.lapse(event, lapse, [read, write], weight);
        let scope = self.move_of(write).or_else(|| tree.round_of(trace[write].scope));
        let events = scope.map(|scope| tree.own_events(scope)).unwrap_or_default();
        // No recursive call can change a local variable, or has to put one back.
        let is_shared = !self.is_local(read);
        let calls = events.iter().copied().filter(|&event| is_shared && self.is_recursion(event));
        let calls = calls.collect_vec();
        if let Some(&call) = calls.first().filter(|&&call| call < write) {
            let undoing = suspect(write, Lapse::UndoesWrongly, Weight::Decisive);
            return vec![undoing.resting_on(trace, &[call])];
        }
        let first = if let Some(jump) = self.jump_past_undo(read, write, &events) {
            Some(suspect(jump, Lapse::SkipsUndo, Weight::Decisive))
        } else if let Some(first) = own.filter(|&own| self.sets_local_flag(own, read)) {
            Some(suspect(first, Lapse::SetsOnce, Weight::Decisive))
        } else if let Some(copy) = self.copy_behind(write) {
            Some(suspect(copy, Lapse::Shares, Weight::Decisive).without_values())
        } else {
            // A read within the call came before any undoing was due.
            let call = calls.last().filter(|&&call| call < read);
            call.map(|&call| suspect(call, Lapse::NotUndone, Weight::Strong).without_values())
        };
        // A piece's letter that another move left in the grid stops this one.
        let letter = trace[read].value.as_ref().and_then(|value| value.text());
        let is_letter = letter.is_some_and(|own| tree.problem().piece_starting_on(own).is_some());
        let weight = if is_letter { Weight::Strong } else { Weight::Likely };
        first.into_iter().chain([suspect(write, Lapse::Writes, weight)]).collect()
    }

    /// Whether a write is the `lost = False` that a read's own round began with.
    fn sets_local_flag(&self, write: EventId, read: EventId) -> bool {
        let tree = self.inquiry.tree;
        self.is_local(read)
            && self.trace.assigned_value(write).is_some()
            && tree.owner(write) == tree.owner(read)
            && self.is_flag(write)
    }

    /// Whether an event is a call in which the search goes on from another position.
    fn is_recursion(&self, event: EventId) -> bool {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let goes_deeper = |callee| {
            tree.scope_owner(callee) != tree.owner(event)
                || tree.own_events(callee).len() < trace.events_in(callee).count()
        };
        self.inquiry.search.handover_sites.contains(&trace[event].site)
            && trace[event].callee.is_some_and(goes_deeper)
    }

    /// Whether a read is of a variable of its own function.
    fn is_local(&self, read: EventId) -> bool {
        let (trace, outline) = (self.trace, self.trace.outline);
        match (trace[read].location, trace.kind(read)) {
            (Some(Location::Variable(Some(frame), _)), _) if frame == trace.frame(read) => true,
            (_, &SiteKind::Variable(variable)) => {
                outline.program.variables[variable].function
                    == outline.function_of(trace[read].site)
            }
            _ => false,
        }
    }

    fn is_flag(&self, write: EventId) -> bool {
        let trace = self.trace;
        let is_literal = |value| matches!(trace.kind(value), SiteKind::Constant(_));
        trace[write].value.as_ref().is_some_and(|value| value.is_truth_value())
            || trace.assigned_value(write).is_some_and(is_literal)
    }

    /// The jump that ended a write's move before the code that puts the same variable back.
    fn jump_past_undo(&self, read: EventId, write: EventId, events: &[EventId]) -> Option<EventId> {
        let (trace, outline, tree) = (self.trace, self.trace.outline, self.inquiry.tree);
        let is_in_helper = |event: EventId| {
            let mut scopes = tree.context(trace[event].scope);
            scopes.any(|scope| matches!(trace.scopes[scope].origin, Origin::Call(_)))
        };
        let is_jump = |&event: &EventId| outline.is_jump(trace[event].site) && !is_in_helper(event);
        let jump = events.iter().copied().rfind(is_jump).filter(|&jump| jump > write)?;
        let skipped =
            each(&(trace[jump].site..outline.governed(trace[trace.guard(jump)?].site).end));
        let after_call =
            skipped.skip_while(|site| !self.inquiry.search.handover_sites.contains(site));
        let is_change =
            |&site: &_| outline.target(site).is_some() || outline.effect(site) == Effect::Remove;
        let changes = after_call.filter(is_change).collect_vec();

        let variable = |site| outline.root_variable(*outline.children(site).first()?);
        let own = [variable(trace[write].site), outline.root_variable(trace[read].site)];
        let is_same_place = |event: &Event| {
            changes.contains(&event.site)
                && event.location.is_some()
                && event.location == trace[write].location
        };
        let undoes = changes.iter().any(|&site| own.contains(&variable(site)))
            || trace.events.iter().any(is_same_place);
        undoes.then_some(jump)
    }

    /// The statement in the search that named the object which a write changed, as `copy = seen[:]`
    /// does for `copy[y][x] = True`. An object that was taken from the queue was named elsewhere.
    fn copy_behind(&self, write: EventId) -> Option<EventId> {
        let trace = self.trace;
        let target = *trace.operands(write).first()?;
        let bases = trace.bases(target).skip(usize::from(trace.is_write(write)));
        let only_passes_on = |event: EventId| trace.is_read(event) || trace.is_parameter(event);
        let naming = |base: EventId| {
            let chain = std::iter::successors(trace.source(base), |&event| {
                trace.source(event).filter(|_| only_passes_on(event))
            });
            let made = chain.last().filter(|&made| self.inquiry.tree.owner(made).is_some())?;
            let is_take =
                |part| matches!(trace.effect(part), Effect::TakeOldest | Effect::TakeNewest);
            (!trace.expression(trace.assigned_value(made)?).into_iter().any(is_take))
                .then_some(made)
        };
        bases.into_iter().find_map(naming)
    }
}
