//! How the number in a wrong answer was added up.

use std::cmp::Reverse;

use itertools::Itertools;
use tiltcart_problem::State;

use super::{Investigation, Suspect, Use, Weight};
use crate::flow::{EventId, Trace};
use crate::program::{Operator, SiteKind};
use crate::search::{Outset, copies};
use crate::step::{Conclusion, StepKind};

/// A sum on the way to the answer, as the total so far and the term that is added to it.
#[derive(Clone, Copy)]
struct Addition {
    sum: EventId,
    total: EventId,
    term: EventId,
    added: i64,
}

/// A counter in the answer's chain of copies that all positions share. It suits a search only if
/// it goes up once for each move of the play.
pub(super) fn counter(trace: &Trace, chain: &[EventId]) -> Option<Suspect> {
    let is_counter = |&write: &EventId| {
        matches!(trace.kind(write), SiteKind::Update(Operator::Sum))
            && trace.operands(write).iter().skip(1).all(|&step| trace.number(step) == Some(1))
            && matches!(trace.kind(trace.operands(write)[0]), SiteKind::Variable(_))
    };
    let last = chain.iter().copied().find(is_counter)?;
    let earlier = std::iter::successors(Some(last), |&write| trace[write].replaced);
    let times = earlier.filter(|&write| trace[write].site == trace[last].site).count();
    let suspect = Suspect::at(trace, last, Use::Count(times), Weight::Likely);
    Some(suspect.without_values())
}

impl Investigation<'_> {
    /// For a shortest win that gets the wrong number, the first move whose round adds something
    /// other than its cost. If none does, the number that the count starts from.
    pub(super) fn miscount(&self) -> Option<Suspect> {
        let (trace, tree, step) = (self.trace, self.inquiry.tree, &self.found.step);
        let is_miscounted = step.kind == StepKind::WrongEnding(Conclusion::Miscounted);
        let output = tree.run.output.filter(|_| is_miscounted && tree.outset == Outset::Start)?;
        let last = self.addition_behind(output, tree.run.answer?);
        let earlier = |own: &Addition| self.addition_behind(own.total, trace.number(own.total)?);
        let mut additions = std::iter::successors(last, earlier).collect_vec();
        additions.reverse();
        let rounds = additions
            .chunk_by(|one, next| tree.owner(one.sum) == tree.owner(next.sum))
            .collect_vec();
        if rounds.len() != step.plan.moves.len() {
            return None;
        }
        let mut state = State::start(tree.board);
        let first_cost = state.cost();
        for (round, &played) in rounds.into_iter().zip(&step.plan.moves) {
            let before = state.cost();
            state.advance(played).ok()?;
            let (added, cost): (i64, _) =
                (round.iter().map(|own| own.added).sum(), state.cost() - before);
            if added != cost as i64 {
                let Addition { sum, term, .. } = *round.last()?;
                let priced = trace.source(term).filter(|&own| tree.owner(own) == tree.owner(sum));
                let used_for = Use::Price { play: state.play().clone(), added, cost };
                let suspect = Suspect::at(trace, priced.unwrap_or(sum), used_for, Weight::Strong);
                return Some(suspect.resting_on(trace, &[sum]));
            }
        }
        let total = additions.first()?.total;
        let first = trace.number(total).filter(|&first| first != first_cost as i64)?;
        let origin = *copies(trace, total, first).last()?;
        let is_literal = matches!(trace.kind(origin), SiteKind::Constant(_))
            && trace.number(origin) == Some(first);
        let used_for = Use::FirstCount { first, right: first_cost };
        is_literal.then(|| Suspect::at(trace, origin, used_for, Weight::Likely).without_values())
    }

    /// The last sum in a round that a number was copied from.
    fn addition_behind(&self, event: EventId, number: i64) -> Option<Addition> {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let sum = copies(trace, event, number).into_iter().find(|&own| is_sum(trace, own))?;
        let &[left, right] = trace.operands(sum) else { return None };
        // The total was added up in an earlier round. Before the first move it is the smaller side.
        let likeness = |side: EventId| {
            let mut chain = copies(trace, side, trace.number(side).unwrap_or_default()).into_iter();
            let is_earlier =
                chain.any(|own| is_sum(trace, own) && tree.owner(own) != tree.owner(sum));
            let is_literal = matches!(trace.kind(side), SiteKind::Constant(_));
            (is_earlier, !is_literal, Reverse(trace.number(side)))
        };
        let (total, term) =
            if likeness(left) >= likeness(right) { (left, right) } else { (right, left) };
        let added = number.checked_sub(trace.number(total)?).filter(|&added| added > 0)?;
        let is_plain = trace.number(term).is_none_or(|own| own == added);
        (is_plain && tree.owner(sum).is_some()).then_some(Addition { sum, total, term, added })
    }
}

fn is_sum(trace: &Trace, event: EventId) -> bool {
    matches!(
        trace.kind(event),
        SiteKind::Operation(Operator::Sum) | SiteKind::Update(Operator::Sum)
    )
}
