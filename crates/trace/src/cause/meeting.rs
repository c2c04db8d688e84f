//! Two pieces in one move: which goes first, what parts them, and whether they are kept together.

use itertools::Itertools;
use tiltcart_core::Direction;
use tiltcart_problem::{Axis, Breach, Piece, Rule};

use super::{Decision, Investigation, Suspect, Weight};
use crate::flow::{EventId, Origin, ScopeId, Trace, between};
use crate::moves::{are_in_the_way, slid_alone};
use crate::program::{Effect, Operator, SiteKind};
use crate::search::{Role, is_branch};
use crate::step::{Focus, StepKind};

/// With fewer such moves, a program that parts pieces in some directions could pass for one that never does.
const MIN_MEETINGS: usize = 4;

impl Investigation<'_> {
    pub(super) fn meeting(&self) -> Option<Suspect> {
        let StepKind::IllegalMove { way: Some(way), got, breach } = self.found.step.kind else {
            return None;
        };
        let before = self.inquiry.tree[self.found.node].places?;
        match breach {
            Breach { rule: Rule::Passing, .. } => {
                self.ordering(way).or_else(|| self.never_parted())
            }
            Breach { rule: Rule::SharedCell, .. } => self.never_parted(),
            Breach { rule: Rule::StopsShort, piece: Some(piece), .. }
                if before.pair().is_some() && before[piece.other()] == got[piece].stepped(way) =>
            {
                self.ordering(way).or_else(|| self.fixed_order(way, piece))
            }
            _ => None,
        }
    }

    /// The comparison that says which goes first: `red_row < blue_row`, or `red_steps > blue_steps`.
    fn ordering(&self, way: Direction) -> Option<Suspect> {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let is_own_branch = |&test: &EventId| {
            is_branch(trace, test)
                && tree.owner(test) == Some(self.found.node)
                && !self.is_within_slide(test)
        };
        let tests = self.nearest_first().into_iter().filter(is_own_branch);
        let parts =
            tests.flat_map(|test| trace.reasons(test)).flat_map(|(part, _)| trace.expression(part));
        // A test of the board's edge or of the count says nothing of the order.
        let is_of_both = |&part: &EventId| {
            let pieces = self.inquiry.sides(part).into_iter().flatten().map(Role::piece);
            pieces.collect_vec().iter().flatten().unique().count() != 1
        };
        let comparison = parts.filter(|&part| compares_variables(trace, part)).find(is_of_both)?;
        let across =
            if matches!(way, Direction::Up | Direction::Down) { Axis::Column } else { Axis::Row };
        let is_across = self
            .inquiry
            .sides(comparison)
            .iter()
            .all(|own| own.is_some_and(|own| own.axis() == across));
        let mut numbers = trace.operands(comparison).iter().map(|&side| trace.number(side));
        let tie = numbers.all_equal_value().ok().flatten().filter(|_| is_across);
        let decision = Decision::Orders { way, tie: tie.map(|number| (across, number)) };
        let weight = if tie.is_some() { Weight::Decisive } else { Weight::Strong };
        Some(Suspect::at(trace, comparison, decision, weight))
    }

    /// The rear piece stopped at the other's old cell, as it was moved first, and no comparison chose that.
    fn fixed_order(&self, way: Direction, rear: Piece) -> Option<Suspect> {
        let own_stop =
            self.slide_end().filter(|own| own.reason == Decision::EndsSlide(rear).into());
        let stop = self.first_touch(rear).or(own_stop.and_then(|own| Some(own.grounds?.own())))?;
        let front = self.first_touch(rear.other());
        let decision = Decision::GoesFirst { way, piece: rear };
        front
            .is_none_or(|own| own > stop)
            .then(|| self.at_top(stop, front, decision, Weight::Strong))
    }

    /// The first write of the wrong move that steps a piece, or changes its cell in a grid.
    fn first_touch(&self, piece: Piece) -> Option<EventId> {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let cell = tree[self.found.node].held?[piece].numbers;
        let touches = |&write: &EventId| {
            let role = self.inquiry.search.roles.of(tree, write);
            let indexes = self
                .inquiry
                .pair(trace.operands(write)[0])
                .map(|own| own.map(|index| trace.number(index)));
            let is_symbol = trace[write].value.as_ref().is_some_and(|own| own.text().is_some());
            (self.is_within_slide(write) && role.is_some_and(|own| own.piece() == Some(piece)))
                || (indexes == Some(cell) && is_symbol)
        };
        let events = self.own_slide().map(|scope| tree.own_events(scope)).unwrap_or_default();
        events
            .into_iter()
            .filter(|&own| trace.is_write(own) && !trace.is_parameter(own))
            .find(touches)
    }

    /// The part of a round, or the round, that tries the wrong slide.
    fn own_slide(&self) -> Option<ScopeId> {
        let Focus::Position { moment, .. } = self.found.focus else { return None };
        Some(self.inquiry.search.slides.around(self.inquiry.tree, moment.scope)?.scope)
    }

    /// Pieces that meet go just where each would go alone, and never where they should.
    fn never_parted(&self) -> Option<Suspect> {
        let Focus::Position { wrong, .. } = &self.found.focus else { return None };
        let search = self.inquiry.search;
        let meetings = search.trees.iter().flat_map(|tree| {
            search.moves_made(tree).into_iter().filter_map(|made| {
                let way = made.way.filter(|&way| are_in_the_way(tree.board, made.from, way))?;
                Some((
                    made.is_right,
                    made.got == made.from.map(|at| slid_alone(tree.board, at, way)),
                ))
            })
        });
        let (are_right, are_alone): (Vec<_>, Vec<_>) = meetings.unzip();
        let alone = are_alone.into_iter().filter(|&own| own).count();
        let node = self.found.node;
        let last_slide = self
            .wrong_move()
            .into_iter()
            .find(|&event| self.trace.is_write(event) && self.is_within_slide(event));
        let last = last_slide
            .or(wrong.iter().filter_map(|own| self.inquiry.computing(node, own)).max())?;
        (alone >= MIN_MEETINGS && !are_right.contains(&true))
            .then(|| self.at_top(last, None, Decision::NeverParted(alone), Weight::Likely))
    }

    /// With a queue for each piece, the put that ran without its partner, after which the two
    /// queues pair cells of different moves.
    pub(super) fn unpaired(&self) -> Option<Suspect> {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let StepKind::IllegalMove { got, .. } = self.found.step.kind else { return None };
        let children = &tree[self.found.node].children;
        let child = children.iter().copied().find(|&own| tree[own].places == Some(got))?;
        let puts = tree.handovers_to(child)?.map(|own| own.event);
        let [&one, &other] = puts.pair()?;
        let (earlier, later) = (one.min(other), one.max(other));
        let is_put_again =
            between(earlier + 1, later).any(|own| trace[own].site == trace[earlier].site);
        let decision = Decision::Unpaired(Piece(usize::from(earlier == other)));
        (trace[one].site != trace[other].site
            && is_put_again
            && trace.effect(earlier) == Effect::Put)
            .then(|| {
                Suspect::at(trace, earlier, decision, Weight::Decisive)
                    .resting_on(trace, &[later])
                    .without_values()
            })
    }

    /// The outermost loop or call within its move that an event is in, and `other` is not.
    fn at_top(
        &self,
        event: EventId,
        other: Option<EventId>,
        decision: Decision,
        weight: Weight,
    ) -> Suspect {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let own_move = self.own_slide();
        let within = tree.context(trace[event].scope).take_while(|&scope| {
            Some(scope) != own_move && other.is_none_or(|own| !trace.is_in(own, scope))
        });
        let site = within.last().and_then(|scope| match trace.scopes[scope].origin {
            Origin::Call(site) | Origin::Callback(site) => Some(site),
            Origin::Iteration { of, .. } => Some(trace[of].site),
            Origin::Start => None,
        });
        let span = trace.outline.span(site.unwrap_or(trace[event].site));
        Suspect::at(trace, event, decision, weight).quoting(span)
    }
}

/// Whether an event is such as `a < b`, with no literal on either side.
fn compares_variables(trace: &Trace, event: EventId) -> bool {
    let is_literal = |&side: &EventId| matches!(trace.kind(side), SiteKind::Constant(_));
    *trace.kind(event) == SiteKind::Operation(Operator::Order)
        && !trace.operands(event).iter().any(is_literal)
}
