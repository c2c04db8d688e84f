//! For a move that the rules forbid: the test that guards that rule, or the place that lacks one.
//!
//! A test guards a rule if most of the moves that it turns away, on all the boards, break that rule.

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use tiltcart_problem::{Breach, Move, Rule, State};

use super::{Decision, Investigation, Suspect, Weight};
use crate::flow::{EventId, ScopeId};
use crate::moves::breaches;
use crate::program::SiteId;
use crate::search::{Aim, Moment, NodeId, SAMPLED_NODES, Standing, Tree};
use crate::step::{Focus, StepKind};

/// How many of the last tests before the handover are named where none guards the rule.
const MAX_GATES: usize = 2;

/// A move that a test turned away.
pub(super) struct Refusal {
    pub test: EventId,
    /// The rules that it breaks, unless too little is known of it.
    pub breaches: Option<Vec<Breach>>,
}

impl Investigation<'_> {
    pub(super) fn guarding(&self) -> Vec<Suspect> {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let (&StepKind::IllegalMove { way, breach, got }, &Focus::Position { moment, .. }) =
            (&self.found.step.kind, &self.found.focus)
        else {
            return Vec::new();
        };
        // A slide or a jump to the wrong cell is a wrong sum, and no test could put it right.
        if breach.rule == Rule::Jumps || (way.is_some() && !breach.rule.is_loss()) {
            return Vec::new();
        }
        let (guards, before) = (self.guards(breach), self.wrong_move());
        if guards.is_empty() {
            let is_step_to_a_forbidden_cell = way.is_none() && !breach.rule.is_wrong_length();
            let weight =
                if is_step_to_a_forbidden_cell { Weight::Likely } else { Weight::Involved };
            return self.last_gates(&before, moment, weight);
        }
        if breach.rule.is_wrong_length() {
            return Vec::new();
        }
        // A position may also be tested as it is taken up.
        let children = tree[self.found.node].children.iter().copied();
        let child = children.into_iter().find(|&child| tree[child].places == Some(got));
        let entry = child.map(|child| self.opening_of(child)).unwrap_or_default();
        let runs = before.into_iter().chain(entry).filter(|&run| guards.contains(&trace[run].site));
        let runs = runs.collect_vec();
        // A helper's test runs for each piece and direction. Only the run that saw this cell counts.
        let saw_the_cell = |&run: &EventId| {
            let is_only_run = runs.iter().filter(|&&own| trace[own].site == trace[run].site);
            let moment = Moment { before: run, scope: trace[run].scope };
            let tried = || self.inquiry.search.steps.at(tree, moment).0;
            is_only_run.count() == 1
                || way.is_some()
                || tree.owner(run) != Some(self.found.node)
                || breach.piece.is_none_or(|piece| tried()[piece] == Some(got[piece]))
        };
        let passed = runs.iter().copied().filter(saw_the_cell).unique_by(|&run| trace[run].site);
        let weight = if way.is_some() { Weight::Likely } else { Weight::Strong };
        passed.flat_map(|test| self.behind_test(test, Decision::LetsThrough, weight)).collect()
    }

    /// The last tests that could have turned the move away, and the handover itself.
    fn last_gates(&self, before: &[EventId], moment: Moment, weight: Weight) -> Vec<Suspect> {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        // A test before the loop over moves cannot see the move.
        let is_in_loop = before.first().is_some_and(|&last| self.move_of(last).is_some());
        let is_gate = |&&test: &&EventId| {
            self.inquiry.search.could_refuse(tree, test, trace.scopes[moment.scope].frame)
                && self.move_of(test).is_some() == is_in_loop
        };
        let gate = |&test| Suspect::at(trace, test, Decision::NoGuard, weight).without_values();
        let mut gates = before.iter().filter(is_gate).take(MAX_GATES).map(gate).collect_vec();
        gates.insert(gates.len().min(1), self.at_step(Decision::NoGuard, weight));
        gates
    }

    /// The tests that turn away more moves that break just this rule than legal ones. A visited set
    /// turns such moves away too, but more often others.
    fn guards(&self, breach: Breach) -> HashSet<SiteId> {
        let is_same = |other: &Breach| (other.rule, other.piece) == (breach.rule, breach.piece);
        let mut balance = HashMap::<SiteId, isize>::default();
        for tree in &self.inquiry.search.trees {
            for Refusal { test, breaches } in self.refusals(tree) {
                *balance.entry(tree.trace[test].site).or_default() += match breaches.as_deref() {
                    Some([only]) if is_same(only) => 1,
                    Some([]) => -1,
                    _ => 0,
                };
            }
        }
        balance.into_iter().filter(|&(_, balance)| balance > 0).map(|(site, _)| site).collect()
    }

    /// The moves that were turned away from a board's first few different positions.
    pub(super) fn refusals(&self, tree: &Tree) -> Vec<Refusal> {
        let legal = tree.nodes.indices().filter_map(|node| Some((node, tree[node].state()?)));
        let different = legal.unique_by(|own| own.1.key()).take(SAMPLED_NODES);
        let refused = different.flat_map(|(node, state)| {
            if tree.problem().slides() {
                self.refused_slides(tree, node, state).collect_vec()
            } else {
                self.refused_steps(tree, node, state).collect_vec()
            }
        });
        refused.collect()
    }

    fn refused_slides(
        &self,
        tree: &Tree,
        node: NodeId,
        state: &State,
    ) -> impl Iterator<Item = Refusal> {
        let search = self.inquiry.search;
        let attempts = search.slides.attempts(tree, node).into_iter();
        attempts.filter(|attempt| !search.goes_on(tree, attempt.scope)).filter_map(|attempt| {
            let loss = state.after(Move::Slide(attempt.way))?.loss();
            let test = search.refusal(tree, attempt.scope, Aim::Win)?;
            Some(Refusal { test, breaches: Some(Vec::from_iter(loss)) })
        })
    }

    /// The steps that were turned away in the loop over moves, or as they were taken up.
    fn refused_steps(
        &self,
        tree: &Tree,
        node: NodeId,
        state: &State,
    ) -> impl Iterator<Item = Refusal> {
        let search = self.inquiry.search;
        let in_loop = search.steps.attempts(tree, node).into_iter().filter_map(move |attempt| {
            let is_stopped = !attempt.has_inner && !search.goes_on(tree, attempt.scope);
            is_stopped.then_some((attempt.scope, attempt.cells))
        });
        let at_entry = tree[node].children.iter().filter_map(move |&child| {
            let (child, round) = (&tree[child], *tree[child].rounds.first()?);
            let is_stopped = matches!(child.standing, Standing::Illegal)
                && child.children.is_empty()
                && self.is_left_at_once(tree, round);
            is_stopped.then_some((round, child.places?.map(Some)))
        });
        in_loop.chain(at_entry).filter_map(move |(scope, cells)| {
            let broken = breaches(state, cells);
            let is_known = !broken.is_empty() || cells.all().is_some();
            let test = search.refusal(tree, scope, Aim::HandOn)?;
            Some(Refusal { test, breaches: is_known.then_some(broken) })
        })
    }

    /// Whether a round ended with no win, before any loop over moves began.
    fn is_left_at_once(&self, tree: &Tree, round: ScopeId) -> bool {
        let search = self.inquiry.search;
        let begins_moves = |event| search.begins_moves(tree.trace, event);
        !search.has_won_in(tree, round) && !tree.own_events(round).into_iter().any(begins_moves)
    }
}
