//! The tests, jumps and loops that decide the wrong step.

use std::cmp::Reverse;

use itertools::Itertools;
use tiltcart_problem::Rule;

use super::{Decision, Investigation, Suspect, Weight};
use crate::audit::Aspect;
use crate::flow::EventId;
use crate::program::{SiteId, SiteKind};
use crate::quote::name;
use crate::step::{Focus, StepKind};

impl Investigation<'_> {
    pub(super) fn decisions(&self) -> Vec<Suspect> {
        let trace = self.trace;
        match self.found.focus {
            Focus::Test(test) => self.behind_test(test, Decision::Refuses, Weight::Likely),
            Focus::Exit(jump) if trace.outline.is_jump(trace[jump].site) => self.leaving(jump),
            Focus::Exit(test) => self.behind_test(test, Decision::Leaves, Weight::Likely),
            Focus::Round if *trace.kind(self.found.event) == SiteKind::Loop => {
                vec![self.at_step(Decision::ListsMoves, Weight::Involved)]
            }
            Focus::Win(win) if !self.is_over_cap() => self.accepting(win),
            Focus::Position { .. } => Vec::from_iter(self.slide_end()),
            Focus::Round | Focus::Win(_) | Focus::Output(_) => Vec::new(),
        }
    }

    /// A test, and the lines in helpers or flags that decided it. The innermost comes first, as
    /// that is where `if is_blocked(cell)` has its rule.
    pub(super) fn behind_test(
        &self,
        test: EventId,
        decision: Decision,
        weight: Weight,
    ) -> Vec<Suspect> {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let is_elsewhere = |&(part, depth): &(EventId, usize)| {
            depth > 0 && tree.owner(part) == tree.owner(test) && !trace.share_line(part, test)
        };
        let parts = trace.reasons(test).into_iter().filter(is_elsewhere);
        let within = |(part, _)| {
            Suspect::at(trace, part, Decision::Within(trace.span(test)), weight)
                .resting_on(trace, &[test])
        };
        let mut suspects =
            parts.sorted_by_key(|&(_, depth)| Reverse(depth)).map(within).collect_vec();
        let own = Suspect::at(trace, test, decision, weight);
        // Where several parts had to agree, the `and` or the `or` is the likelier slip.
        let is_joined = own.quote.operands.len() > 1;
        suspects.insert(if is_joined { 0 } else { suspects.len() }, own);
        suspects
    }

    /// A jump and its test. Among the moves, the likely slip is `return` or `break` for `continue`.
    /// Before them a jump is usual, so its test comes first.
    fn leaving(&self, jump: EventId) -> Vec<Suspect> {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let behind = |test| self.behind_test(test, Decision::Leaves, Weight::Likely);
        let mut suspects = trace.guard(jump).map(behind).unwrap_or_default();
        let mut earlier = tree.events_of(self.found.node).into_iter().filter(|&own| own < jump);
        let has_begun =
            self.move_of(jump).is_some() || earlier.any(|own| *trace.kind(own) == SiteKind::Loop);
        let ends_search = tree.owner(jump) != Some(self.found.node);
        let place = if has_begun || ends_search { 0 } else { suspects.len() };
        suspects.insert(place, Suspect::at(trace, jump, Decision::Leaves, Weight::Likely));
        suspects
    }

    /// The test of a win. `if count < best: best = count` only keeps the best one, and is passed over.
    fn accepting(&self, win: EventId) -> Vec<Suspect> {
        let trace = self.trace;
        let keeps_best = |&test: &EventId| {
            trace.expression(test).into_iter().any(|part| name(trace, part) == name(trace, win))
        };
        std::iter::successors(trace.guard(win), |&test| trace.guard(test))
            .find(|test| !keeps_best(test))
            .map(|test| self.behind_test(test, Decision::AcceptsWin, Weight::Likely))
            .unwrap_or_default()
    }

    /// For a piece that stops in the wrong cell, the test that ended its slide.
    pub(super) fn slide_end(&self) -> Option<Suspect> {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let (StepKind::IllegalMove { way: Some(_), breach, .. }, Focus::Position { wrong, .. }) =
            (&self.found.step.kind, &self.found.focus)
        else {
            return None;
        };
        let is_about_its_end =
            [Rule::StopsShort, Rule::GoesTooFar, Rule::SharedCell].contains(&breach.rule);
        let wrong = wrong.first().filter(|_| is_about_its_end)?;
        let slice = trace.slice(&[wrong.holder], |event| self.slice.contains_key(&event));
        let ends = slice.into_iter().filter(|&(event, _)| {
            tree.owner(event) == Some(self.found.node) && self.ends_slide(event)
        });
        let nearest = ends.min_by_key(|&(event, distance)| (distance, Reverse(event)));
        // A piece that has not moved at all depends on no loop.
        let last = || self.wrong_move().into_iter().find(|&own| self.ends_slide(own));
        let (test, piece) = match nearest {
            Some((test, _)) => (test, Some(wrong.piece)),
            None => (last().filter(|_| breach.rule == Rule::StopsShort)?, None),
        };
        // Where two pieces meet, a slide that ends wrongly has more often been made in the wrong order.
        let is_alone = Aspect::of(&self.found.step) == Aspect::Moving && piece.is_some();
        let weight = if is_alone { Weight::Likely } else { Weight::Involved };
        Some(Suspect::at(
            trace,
            test,
            piece.map_or(Decision::EndsLastSlide(wrong.piece), Decision::EndsSlide),
            weight,
        ))
    }

    /// Whether an event is a slide's loop test that was false, or a test that jumped out of one.
    fn ends_slide(&self, test: EventId) -> bool {
        let trace = self.trace;
        if *trace.kind(test) != SiteKind::Test {
            return false;
        }
        if trace.outline.parent(trace[test].site).is_some_and(|owner| self.is_slide(owner)) {
            return trace.truth(test) == Some(false);
        }
        let later = crate::flow::between(test + 1, trace.events.next_idx());
        let mut arm = later.take_while(|&event| trace.is_within_arm(event, test));
        self.is_within_slide(test)
            && arm.any(|event| matches!(trace.kind(event), SiteKind::Break(_) | SiteKind::Return))
    }

    pub(super) fn is_within_slide(&self, event: EventId) -> bool {
        self.trace.outline.ancestors(self.trace[event].site).any(|outer| self.is_slide(outer))
    }

    /// Whether a site is a loop that hands no position on.
    fn is_slide(&self, site: SiteId) -> bool {
        let (outline, handovers) = (self.trace.outline, &self.inquiry.search.handover_sites);
        *outline.kind(site) == SiteKind::Loop
            && !outline.within(site).any(|inner| handovers.contains(&inner))
    }
}
