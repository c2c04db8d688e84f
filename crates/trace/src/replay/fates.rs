//! What a program did with each move that the rules allow: "why was this move not made?"

use index_vec::IndexVec;
use itertools::Itertools;

use super::PositionId;
use super::lines::{Line, LineId, line_of};
use super::positions::Selection;
use crate::flow::{EventId, ScopeId};
use crate::quote::Quote;
use crate::rules::{Move, State};
use crate::search::NodeId;
use crate::step::Inquiry;

/// One move from a position.
#[derive(Clone, Debug)]
pub struct Branch {
    /// The move.
    pub played: Move,
    /// What the rules make of it.
    pub outcome: Outcome,
    /// What the program did with it.
    pub fate: Fate,
}

/// What the rules make of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It wins.
    Wins,
    /// It drops blue.
    Loses,
    /// It moves nothing.
    Idle,
    /// It goes on with a shortest play from the start.
    Shortest,
    /// Play goes on.
    Other,
}

/// What a program did with a move.
#[derive(Clone, Debug, PartialEq)]
pub enum Fate {
    /// It handed on this position.
    Made(PositionId),
    /// It took the move for a win.
    Won,
    /// It tried the move, and this test turned it away.
    Refused(Quote, LineId),
    /// It left the position here, without trying the move.
    Abandoned(Quote, LineId),
    /// The trace does not show which.
    Unknown,
}

pub fn branches(
    inquiry: Inquiry,
    selection: &Selection,
    node: NodeId,
    lines: &IndexVec<LineId, Line>,
) -> Vec<Branch> {
    let tree = inquiry.tree;
    let Some(state) = tree[node].state() else { return Vec::new() };
    let left =
        State::start(tree.puzzle).fewest().and_then(|all| all.checked_sub(tree[node].depth + 1));
    let quote = |event: EventId| (Quote::at(tree.trace, event), line_of(lines, event));
    let branch = |(played, after): (Move, State)| {
        let outcome = match () {
            () if after.is_won() => Outcome::Wins,
            () if after.is_lost() => Outcome::Loses,
            () if after == *state => Outcome::Idle,
            () if left.is_some() && after.fewest() == left => Outcome::Shortest,
            () => Outcome::Other,
        };
        let fate = match seen(inquiry, node, played, &after) {
            Some(Seen::Child(child)) => selection.id(child).map_or(Fate::Unknown, Fate::Made),
            Some(Seen::Win) => Fate::Won,
            Some(Seen::Refusal(test)) => {
                let (quote, line) = quote(test);
                Fate::Refused(quote, line)
            }
            Some(Seen::Exit(exit)) => {
                let (quote, line) = quote(inquiry.guard_of(exit));
                Fate::Abandoned(quote, line)
            }
            None => Fate::Unknown,
        };
        Branch { played, outcome, fate }
    };
    state.moves().into_iter().map(branch).collect()
}

enum Seen {
    Child(NodeId),
    Win,
    Refusal(EventId),
    Exit(EventId),
}

fn seen(inquiry: Inquiry, node: NodeId, played: Move, after: &State) -> Option<Seen> {
    let Inquiry { tree, search, .. } = inquiry;
    let (tried, knows_attempts) = inquiry.attempt(node, played, after);
    let is_within = |child: NodeId, scope: ScopeId| {
        tree[child].handover.is_some_and(|own| tree.trace.scopes_from(own.scope).contains(&scope))
    };
    // Several tilts may move nothing, so the attempt says which of them a child is for.
    let child = tree[node].children.iter().copied().find(|&child| match (played, tried) {
        (Move::Tilt(_), Some(scope)) if !tree[node].rounds.contains(&scope) => {
            is_within(child, scope)
        }
        _ => tree[child].state() == Some(after),
    });
    if let Some(child) = child {
        return Some(Seen::Child(child));
    }
    let is_whole = tree[node].rounds.iter().all(|&round| tree.trace.scopes[round].is_closed)
        || !tree.trace.is_cut;
    let is_readable = tree[node].children.iter().all(|&child| tree[child].places.is_some());
    match tried {
        _ if !is_whole || !is_readable => None,
        Some(scope) if search.has_won_in(tree, scope) => Some(Seen::Win),
        // Without a known way of winning, taking the win and turning the move away look alike.
        Some(_) if after.is_won() && search.winning_sites.is_empty() => None,
        Some(scope) => search.refusal(tree, scope).map(Seen::Refusal),
        None => inquiry.early_exit(node, knows_attempts).map(Seen::Exit),
    }
}
