//! A search that does not take the nearest position first, and yet trusts what it finds first.

use tiltcart_problem::{Move, Plan, State};

use super::{Decision, Investigation, Suspect, Weight};
use crate::approach::Approach;
use crate::flow::ScopeId;
use crate::program::Effect;
use crate::search::{NodeId, Tree};
use crate::step::{Conclusion, Focus, Inquiry, Miss, StepKind};

impl Investigation<'_> {
    /// How the search trusts a longer play, if that is why the step is missed.
    pub fn longer_play_trusted(&self) -> Option<Approach> {
        match (&self.found.step.kind, &self.found.focus) {
            (StepKind::MissedMove(Miss::Refused), _) => {
                self.first_arrival().map(Approach::FirstArrival)
            }
            (
                StepKind::MissedMove(_) | StepKind::WrongEnding(Conclusion::WinNotUsed),
                Focus::Exit(_),
            ) => self
                .first_win()
                .map(Approach::FirstWin)
                .or_else(|| self.first_arrival().map(Approach::FirstArrival)),
            _ => None,
        }
    }

    /// The legal win that the answer is the cost of, if the search took nothing up after it.
    fn first_win(&self) -> Option<Plan> {
        let Inquiry { tree, .. } = self.inquiry;
        let answer = tree.run.answer.filter(|&own| own > self.inquiry.right_answer())?;
        let event = tree.answering(tree.run.output?, answer)?;
        let is_later = |round: &ScopeId| self.trace.scopes[*round].events.start > event;
        if tree.nodes.iter().flat_map(|node| &node.rounds).any(is_later) {
            return None;
        }
        let node = tree.owner(event)?;
        let state = tree[node].state()?;
        let is_it = |end: &State| end.is_won() && end.cost() as i64 == answer;
        let mut lasts = state.moves().into_iter().filter(|own| is_it(&own.1));
        let last: Option<Move> = if is_it(state) { None } else { Some(lasts.next()?.0) };
        let mut plan = tree.play(node);
        plan.moves.extend(last);
        Some(plan)
    }

    /// The dearer play that left a mark on the very position which that mark keeps from going on.
    fn first_arrival(&self) -> Option<Plan> {
        let (tree, refused) = (self.inquiry.tree, self.refused()?);
        let is_dearer = |own: &State| *own == refused && own.cost() > refused.cost();
        let is_earlier =
            |&node: &NodeId| tree[node].handover.is_some_and(|own| own.event < self.found.event);
        let mut nodes = self.marked_before().filter(is_earlier);
        nodes.find(|&node| tree[node].state().is_some_and(is_dearer)).map(|node| tree.play(node))
    }

    /// The statement that takes a position while a nearer one waits, by taking the newest.
    pub(super) fn takes_newest(&self) -> Option<Suspect> {
        self.longer_play_trusted()?;
        let (tree, trace) = (self.inquiry.tree, self.trace);
        let (taken, waiting) = overtaking(tree)?;
        let mut events = tree.events_of(taken).into_iter();
        let take = events
            .find(|&own| matches!(trace.effect(own), Effect::TakeNewest | Effect::TakeOldest))?;
        let [taken, waiting] = [taken, waiting].map(|node| tree.moves_from_start(node));
        let decision = Decision::TakesNewest { taken, waiting };
        (trace.effect(take) == Effect::TakeNewest)
            .then(|| Suspect::at(trace, take, decision, Weight::Decisive).without_values())
    }
}

/// The first position that is taken up while one that is fewer moves from the start waits, and that one.
fn overtaking(tree: &Tree) -> Option<(NodeId, NodeId)> {
    let start = |node: NodeId| Some(tree.trace.scopes[*tree[node].rounds.first()?].events.start);
    tree.nodes.indices().find_map(|taken| {
        let now = start(taken)?;
        let waits = |&other: &NodeId| {
            tree[other].depth < tree[taken].depth
                && tree[other].handover.is_some_and(|put| put.event < now)
                && start(other).is_none_or(|own| own > now)
        };
        Some((taken, tree.nodes.indices().find(waits)?))
    })
}
