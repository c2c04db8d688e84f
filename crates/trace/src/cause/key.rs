//! A visited mark that turns a needed move away: who made it, and under what key.

use itertools::Itertools;
use tiltcart_problem::State;

use super::last_write::feeding;
use super::{Investigation, Lapse, Reason, Suspect, Weight};
use crate::flow::{EventId, Origin, Trace};
use crate::program::{Effect, SiteKind};
use crate::search::NodeId;
use crate::step::{Focus, StepKind};

/// A read that found a mark, and the write that made the mark.
#[derive(Clone, Copy)]
struct Mark {
    read: EventId,
    write: EventId,
}

/// Whether a read is of a table or a set of visited cells, as `seen[y][x]` and `key in seen` are.
pub fn is_mark(trace: &Trace, read: EventId) -> bool {
    let is_varying = |&place: &EventId| {
        *trace.kind(place) == SiteKind::Index
            && !matches!(trace.kind(trace.operands(place)[1]), SiteKind::Constant(_))
    };
    let value = trace[read].value.as_ref();
    let is_number = value.is_some_and(|value| value.is_scalar() && value.text().is_none());
    // `arrived[who]` is a flag for each piece, and `seen[cell]` has many entries.
    let has_many_entries = || {
        let runs = trace.events.iter().filter(|other| other.site == trace[read].site);
        runs.map(|other| other.location).unique().nth(2).is_some()
    };
    let is_entry = || match trace.bases(read).filter(is_varying).count() {
        0 => false,
        1 => has_many_entries(),
        _ => true,
    };
    matches!(trace.effect(read), Effect::Lookup | Effect::Put)
        || (*trace.kind(read) == SiteKind::Index && is_number && is_entry())
}

impl Investigation<'_> {
    /// The suspects for a mark that turned the move away.
    pub(super) fn refusing_mark(&self) -> Option<Vec<Suspect>> {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let test = self.refusing_test()?;
        let (marks, lineage) = (self.marks_found_by(test), self.lineage(test));
        let is_foreign = |mark: &Mark| self.is_foreign(mark.write, &lineage);
        // A table of one piece's cells is its track, which no other branch should have written in.
        let is_track = |mark: &Mark| {
            let problem = tree.problem();
            problem.has_tracks && self.key_length(mark.read) < 2 * problem.pieces.len()
        };
        if let Some(&Mark { read, write }) =
            marks.iter().find(|own| is_track(own) && is_foreign(own))
        {
            let mut suspects = self.blame(read, write, None);
            // The write itself comes last, as the test is more often the line to edit.
            let finds = self.lapse(read, Lapse::Finds, [read, write], Weight::Likely);
            suspects.insert(suspects.len() - 1, finds);
            return Some(suspects);
        }
        marks.iter().find_map(|&mark| self.shared_key(mark)).or_else(|| {
            // The search has had the position, but by a longer play, as a depth-first one may.
            let is_earlier = |mark: &&Mark| {
                tree.owner(mark.write).is_some_and(|owner| Some(owner) != tree.owner(test))
            };
            let mark =
                marks.iter().find(|own| is_foreign(own)).or(marks.iter().find(is_earlier))?;
            let weight = if is_foreign(mark) { Weight::Strong } else { Weight::Likely };
            let finds = self.lapse(mark.read, Lapse::Finds, [mark.read, mark.write], weight);
            Some(vec![finds, feeding(trace, mark.write, mark.read, Weight::Likely)])
        })
    }

    /// The positions whose marks turned the move away.
    pub(super) fn marked_before(&self) -> impl Iterator<Item = NodeId> {
        let marks = self.refusing_test().map(|test| self.marks_found_by(test)).unwrap_or_default();
        let nodes = self.inquiry.tree.nodes.indices();
        nodes.filter(move |&node| marks.iter().any(|mark| self.is_mark_for(mark.write, node)))
    }

    /// The position that is turned away: the one in hand, if its round is left before any move.
    pub(super) fn refused(&self) -> Option<State> {
        let (tree, found) = (self.inquiry.tree, self.found);
        if let Focus::Exit(exit) = found.focus
            && tree.owner(exit) == Some(found.node)
            && self.move_of(exit).is_none()
        {
            return tree[found.node].state().cloned();
        }
        let mut moves = found.step.plan.moves.iter();
        moves.try_fold(State::start(tree.board), |state, &own| state.after(own))
    }

    fn refusing_test(&self) -> Option<EventId> {
        let trace = self.trace;
        match self.found.focus {
            Focus::Exit(exit) if trace.outline.is_jump(trace[exit].site) => trace[exit].control,
            Focus::Test(test) | Focus::Exit(test) => Some(test),
            _ => None,
        }
    }

    /// A position is marked as it is handed on, or as it is taken up.
    fn is_mark_for(&self, write: EventId, node: NodeId) -> bool {
        let tree = self.inquiry.tree;
        match self.move_of(write) {
            Some(own) => tree[node].handover.is_some_and(|it| self.move_of(it.event) == Some(own)),
            None => tree.owner(write) == Some(node),
        }
    }

    /// The marks that were set, among the reads that decided a test.
    fn marks_found_by(&self, test: EventId) -> Vec<Mark> {
        let trace = self.trace;
        let parts = trace.reasons(test).into_iter().flat_map(|(part, _)| trace.expression(part));
        let found = |read: EventId| {
            let write = self.first_written(trace.source(read)?);
            // A search may also mark a cell by making it a wall, as in `maze[y][x] = 0`.
            let is_literal = |value| matches!(trace.kind(value), SiteKind::Constant(_));
            let is_cleared = self.inquiry.tree.owner(write).is_some()
                && trace.assigned_value(write).is_some_and(is_literal);
            let is_set = trace.effect(write) == Effect::Put
                || (trace.is_write(write) && (trace.number(read) != Some(0) || is_cleared));
            is_set.then_some(Mark { read, write })
        };
        parts.filter(|&read| is_mark(trace, read)).filter_map(found).collect()
    }

    /// A mark that turns a position away before the search has ever had it was made for another
    /// position. So the key does not tell the two apart, and the line that makes the key is to blame.
    fn shared_key(&self, Mark { read, write }: Mark) -> Option<Vec<Suspect>> {
        let (tree, trace, step) = (self.inquiry.tree, self.trace, &self.found.step);
        let is_start_mark = tree.owner(write).is_none();
        // A line that fills a whole table before the search marks no position.
        let is_for_a_position = if is_start_mark {
            trace.events.iter().filter(|event| event.site == trace[write].site).count() == 1
        } else {
            !self.is_made_while_sliding(write)
        };
        if !is_for_a_position || !matches!(step.kind, StepKind::MissedMove(_)) {
            return None;
        }
        let refused = self.refused()?;
        // A program may hand a position on first, and test its mark as it takes it up.
        let is_earlier = |&node: &NodeId| {
            let was_handed = tree[node].handover.is_none_or(|handover| handover.event < read);
            was_handed && Some(node) != tree.owner(read)
        };
        let may_be_there = |&node: &NodeId| tree[node].places.is_none_or(|own| refused.is_at(own));
        let there = tree.nodes.indices().filter(is_earlier).filter(may_be_there).collect_vec();
        if there.iter().any(|&node| tree[node].state().is_none_or(|own| *own == refused)) {
            return None;
        }
        let is_marked = |&node: &NodeId| self.is_mark_for(write, node);
        let (marked, found) = (trace.span(write), trace.span(read));
        let other = there.iter().copied().find(is_marked).and_then(|node| tree[node].state());
        let phases = other.map(|other| [other, &refused].map(|own| own.position().phase()));
        let phases = phases.filter(|[one, other]| tree.problem().is_walk() && one != other);
        let reason = Reason::SharedKey { marked, found, has_same_cells: other.is_some(), phases };
        let key = self.key_maker(if is_start_mark { write } else { read });
        let weight = if phases.is_some() { Weight::Decisive } else { Weight::Strong };
        let key = Suspect::at(trace, key, reason, weight).resting_on(trace, &[write, read]);
        let marker = (!is_start_mark).then(|| feeding(trace, write, read, Weight::Likely));
        Some([key].into_iter().chain(marker).collect())
    }

    /// Whether a write is in a loop within its move, and so marks cells that a piece only passes.
    fn is_made_while_sliding(&self, write: EventId) -> bool {
        let (trace, own_move) = (self.trace, self.move_of(write));
        let mut within =
            trace.scopes_from(trace[write].scope).take_while(|&scope| Some(scope) != own_move);
        own_move.is_some()
            && within.any(|scope| matches!(trace.scopes[scope].origin, Origin::Iteration { .. }))
    }

    /// The `key = ...` behind `seen[key]`, if that variable is used for nothing but this table.
    /// Otherwise the key is spelt out where it is used.
    fn key_maker(&self, access: EventId) -> EventId {
        let (trace, outline) = (self.trace, self.trace.outline);
        let place = if trace.is_write(access) { trace.operands(access)[0] } else { access };
        let &[table, key] = trace.operands(place) else { return access };
        let table = outline.root_variable(trace[table].site);
        let mut uses =
            outline.program.sites.indices().filter(|&site| outline.kind(site) == trace.kind(key));
        let is_only_a_key = uses.all(|site| {
            outline.parent(site).is_some_and(|outer| {
                outline.target(outer) == Some(site)
                    || outline.root_variable(outline.children(outer)[0]) == table
            })
        });
        let is_named = matches!(trace.kind(key), SiteKind::Variable(_)) && is_only_a_key;
        trace
            .source(key)
            .filter(|&write| is_named && *trace.kind(write) == SiteKind::Assign)
            .unwrap_or(access)
    }

    /// The write that made a mark, through any `copy[y][x] = seen[y][x]` since.
    fn first_written(&self, write: EventId) -> EventId {
        let trace = self.trace;
        let copied = |&write: &EventId| {
            trace.source(*trace.operands(write).get(1).filter(|&&value| {
                *trace.kind(write) == SiteKind::Assign
                    && *trace.kind(value) == SiteKind::Index
                    && is_mark(trace, value)
            })?)
        };
        std::iter::successors(Some(write), copied).last().unwrap_or(write)
    }

    /// How many numbers the key or the indexes of a mark hold.
    fn key_length(&self, read: EventId) -> usize {
        let trace = self.trace;
        let length = |key: EventId| match &trace[key].value {
            Some(value) if !value.is_scalar() || value.text().is_some() => value.numbers.len(),
            None if *trace.kind(key) == SiteKind::List => trace
                .expression(key)
                .into_iter()
                .filter(|&part| trace.number(part).is_some() && trace.is_read(part))
                .count(),
            _ => 1,
        };
        let places =
            std::iter::successors(Some(read), |&place| trace.operands(place).first().copied())
                .take_while(|&place| place == read || *trace.kind(place) == SiteKind::Index);
        places.flat_map(|place| trace.operands(place).iter().skip(1)).map(|&key| length(key)).sum()
    }
}
