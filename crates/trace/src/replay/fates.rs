//! What a program did with each move that the rules allow: "why was this move not made?"

use index_vec::IndexVec;
use itertools::Itertools;
use tiltcart_problem::{Move, State};

use super::PositionId;
use super::lines::{Line, LineId, line_with};
use super::positions::Selection;
use crate::flow::{EventId, ScopeId};
use crate::quote::Quote;
use crate::search::NodeId;
use crate::step::{Inquiry, aim};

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
    /// It loses.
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
    /// It tried the move, and this test turned it away. The line is `None` if it is left out.
    Refused(Quote, Option<LineId>),
    /// It left the position here, without trying the move.
    Abandoned(Quote, Option<LineId>),
    /// It tried the move from this line on, and what came of that was not worked out.
    Tried(Option<LineId>),
    /// The recording ends before the work on the position does.
    Unrecorded,
    /// Which of the position's lines are for this move was not worked out.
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
    let best = State::start(tree.board).best_total();
    let branch = |(played, after): (Move, State)| {
        let outcome = match () {
            () if after.is_won() => Outcome::Wins,
            () if after.is_lost() => Outcome::Loses,
            () if after == *state => Outcome::Idle,
            () if best.is_some() && after.best_total() == best => Outcome::Shortest,
            () => Outcome::Other,
        };
        Branch { played, outcome, fate: fate(inquiry, selection, node, lines, played, &after) }
    };
    state.moves().into_iter().map(branch).collect()
}

fn fate(
    inquiry: Inquiry,
    selection: &Selection,
    node: NodeId,
    lines: &IndexVec<LineId, Line>,
    played: Move,
    after: &State,
) -> Fate {
    let Inquiry { tree, search, .. } = inquiry;
    let (tried, knows_attempts) = inquiry.attempt(node, played, after);
    let children = tree[node].children.iter().copied();
    let children = children.filter(|&child| may_be_for(inquiry, child, played)).collect_vec();
    let is_its_result = |&child: &NodeId| selection.played(child) == Some(played);
    if let Some(child) =
        children.iter().copied().filter(is_its_result).find_map(|own| selection.id(own))
    {
        return Fate::Made(child);
    }
    let is_open = |&scope: &ScopeId| tree.trace.is_cut && !tree.trace.scopes[scope].is_closed;
    let is_in_doubt = |&child: &NodeId| {
        tree[child].places.is_none() || tree[child].state() == Some(after) || is_its_result(&child)
    };
    let is_clear = !children.iter().any(is_in_doubt);
    let quote = |event: EventId| Quote::at(tree.trace, event);
    let Some(scope) = tried else {
        if tree.trace.is_cut
            && (search.slides.is_by_round() || tree[node].rounds.iter().any(is_open))
        {
            return Fate::Unrecorded;
        }
        let exit = inquiry.early_exit(node, knows_attempts).filter(|_| is_clear);
        let test = exit.map(|exit| inquiry.guard_of(exit));
        return test
            .map_or(Fate::Unknown, |test| Fate::Abandoned(quote(test), line_with(lines, test)));
    };
    // Without a known way of winning, taking the win and turning the move away look alike.
    let is_sure = is_clear && !(after.is_won() && search.winning_sites.is_empty());
    let has_handed_on = matches!(played, Move::Slide(_)) && !children.is_empty();
    let has_won = search.has_won_in(tree, scope);
    match search.refusal(tree, scope, aim(after)).filter(|_| is_sure && !has_handed_on) {
        _ if is_open(&scope) => Fate::Unrecorded,
        _ if has_won && after.is_over() => Fate::Won,
        Some(test) if !has_won => Fate::Refused(quote(test), line_with(lines, test)),
        _ => Fate::Tried(line_with(lines, tree.trace.scopes[scope].events.start)),
    }
}

/// Whether a child was handed on while the program tried this move, for all that is known.
fn may_be_for(Inquiry { tree, search, .. }: Inquiry, child: NodeId, played: Move) -> bool {
    let attempt = tree[child].handover.and_then(|own| search.slides.around(tree, own.scope));
    attempt.is_none_or(|attempt| played == Move::Slide(attempt.way))
}
