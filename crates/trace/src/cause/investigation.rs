//! One wrong step, with its slice and its move, which each kind of evidence reads.

use itertools::Itertools;
use tiltcart_problem::{Move, Places};

use super::{Decision, NeverWins, Suspect, Weight};
use crate::audit::Aspect;
use crate::flow::{EventId, Slice, Trace};
use crate::program::SiteKind;
use crate::quote::Quote;
use crate::search::{Moment, NodeId, moment_of};
use crate::step::{Conclusion, Focus, Found, Inquiry, Step, StepKind};

/// One wrong step, with its slice.
pub struct Investigation<'a> {
    pub inquiry: Inquiry<'a>,
    pub found: &'a Found,
    pub trace: &'a Trace<'a>,
    pub slice: Slice,
}

impl<'a> Investigation<'a> {
    /// The slice stops at the edge of the round, since what led to its position was right.
    pub fn new(inquiry: Inquiry<'a>, found: &'a Found) -> Self {
        let (tree, trace) = (inquiry.tree, inquiry.tree.trace);
        let from: Vec<EventId> = match &found.focus {
            Focus::Position { moment, wrong } => {
                let control = trace.events.get(moment.before).and_then(|event| event.control);
                wrong.iter().map(|wrong| wrong.holder).chain(control).collect()
            }
            Focus::Test(event) | Focus::Exit(event) | Focus::Win(event) | Focus::Output(event) => {
                vec![*event]
            }
            Focus::Round => tree
                .events_of(found.node)
                .into_iter()
                .rev()
                .filter(|&event| trace.truth(event).is_some())
                .collect(),
        };
        let homes: Vec<_> =
            from.iter().map(|&event| tree.owner(event)).chain([Some(found.node)]).collect();
        let is_output = matches!(found.focus, Focus::Output(_));
        let slice = trace.slice(&from, |event| is_output || homes.contains(&tree.owner(event)));
        Self { inquiry, found, trace, slice }
    }

    /// `caps` are the tests of the cap on moves.
    pub fn all_suspects(&self, caps: Vec<Suspect>, never_wins: Option<NeverWins>) -> Vec<Suspect> {
        let mut suspects = Vec::new();
        if self.is_over_cap() && caps.is_empty() {
            suspects.push(self.at_step(Decision::Cap(None), Weight::Strong).without_values());
        }
        suspects.extend(caps.into_iter().filter(|cap| self.is_about(cap)));
        suspects.extend(never_wins.and_then(|own| self.missed_win(own.barrier)));
        suspects.extend(self.takes_newest());
        suspects.extend(self.unpaired());
        suspects.extend(self.inquiry.mixed_axes(self.wrong_move(), Weight::Decisive));
        suspects.extend(self.leftovers());
        suspects.extend(self.stale_letter());
        suspects.extend(self.guarding());
        suspects.extend(self.contrast());
        suspects.extend(self.last_writes());
        suspects.extend(self.meeting());
        suspects.extend(self.decisions());
        suspects.extend(self.mirror());
        suspects.into_iter().map(|own| self.with_roles(own)).collect()
    }

    /// The part of the search's work that the step shows to be wrong.
    pub fn aspect(&self, caps: &[Suspect]) -> Aspect {
        match Aspect::of(&self.found.step) {
            Aspect::Winning | Aspect::Choosing if self.longer_play_trusted().is_some() => {
                Aspect::Order
            }
            Aspect::Winning | Aspect::Choosing if caps.iter().any(|cap| self.is_about(cap)) => {
                Aspect::Limit
            }
            // A search that takes wins elsewhere has seen this one, or left before it.
            Aspect::Winning
                if self.is_unused_win() && !self.inquiry.search.winning_sites.is_empty() =>
            {
                if matches!(self.found.focus, Focus::Exit(_)) {
                    Aspect::Choosing
                } else {
                    Aspect::Answer
                }
            }
            Aspect::Moving if self.unpaired().is_some() => Aspect::Meeting,
            own => own,
        }
    }

    pub(super) fn is_unused_win(&self) -> bool {
        self.found.step.kind == StepKind::WrongEnding(Conclusion::WinNotUsed)
    }

    /// The events of the move that goes wrong, and of its round before it, the latest first.
    pub fn wrong_move(&self) -> Vec<EventId> {
        let (tree, node) = (self.inquiry.tree, self.found.node);
        match self.found.focus {
            Focus::Position { moment, .. } => {
                // Where each piece's step has a round, the first half of the turn is in the one before.
                let half = tree
                    .handover_to(moment.scope)
                    .filter(|own| tree.scope_owner(own.scope) == Some(node));
                let first_half = half.into_iter().flat_map(|own| tree.leading_to(moment_of(own)));
                tree.leading_to(moment).into_iter().chain(first_half).collect()
            }
            Focus::Test(event) | Focus::Exit(event) | Focus::Win(event) => {
                tree.leading_to(Moment { before: event + 1, scope: self.trace[event].scope })
            }
            Focus::Output(_) if self.is_unused_win() => {
                let opening = self.opening_of(node);
                let handover = tree[node].handover.map(|own| tree.leading_to(moment_of(own)));
                opening.into_iter().rev().chain(handover.into_iter().flatten()).collect()
            }
            Focus::Output(_) | Focus::Round => Vec::new(),
        }
    }

    /// The events with which a position is taken up, before any move from it is tried.
    pub(super) fn opening_of(&self, node: NodeId) -> Vec<EventId> {
        let is_before_moves = |own: &EventId| !self.inquiry.search.begins_moves(self.trace, *own);
        self.inquiry.tree.events_of(node).into_iter().take_while(is_before_moves).collect()
    }

    /// The places before and after the move that the program should have made, if there is one.
    pub fn right_move(&self) -> Option<[Places; 2]> {
        let (state, step) = (self.inquiry.tree[self.found.node].state()?, &self.found.step);
        let played = match step.kind {
            StepKind::IllegalMove { way, .. } => Move::Slide(way?),
            StepKind::MissedMove(_) => *step.plan.moves.last()?,
            StepKind::WrongEnding(_) => return None,
        };
        Some([state.places(), state.after(played).filter(|own| !own.is_lost())?.places()])
    }

    /// A suspect whose quote says what its numbers stand for.
    pub fn with_roles(&self, mut suspect: Suspect) -> Suspect {
        let grounds = suspect.grounds.as_ref().filter(|own| own.recording == self.trace.recording);
        if let Some(grounds) = grounds {
            self.inquiry.add_roles(&mut suspect.quote, grounds.own());
        }
        suspect
    }

    /// Each statement and test of the wrong move, as it last ran there.
    pub fn sightings(&self) -> Vec<Quote> {
        let (trace, outline) = (self.trace, self.trace.outline);
        let is_whole = |&event: &EventId| {
            let owner = outline.parent(trace[event].site).map(|own| outline.kind(own));
            trace.assigned_value(event).is_some()
                || matches!(
                    trace.kind(event),
                    SiteKind::Test | SiteKind::Return | SiteKind::Update(_)
                )
                || (matches!(trace.kind(event), SiteKind::Call(_))
                    && matches!(
                        owner,
                        Some(
                            SiteKind::Items
                                | SiteKind::Arm(_)
                                | SiteKind::Iteration
                                | SiteKind::Function(_)
                        )
                    ))
        };
        let quote = |event| {
            let mut quote = Quote::at(trace, event);
            self.inquiry.add_roles(&mut quote, event);
            quote
        };
        self.wrong_move()
            .into_iter()
            .filter(is_whole)
            .unique_by(|&own| trace[own].site)
            .map(quote)
            .collect()
    }

    /// The step's own line as a suspect.
    pub fn at_step(&self, decision: Decision, weight: Weight) -> Suspect {
        let Step { quote, grounds, .. } = self.found.step.clone();
        Suspect { quote, reason: decision.into(), weight, grounds: Some(grounds) }
    }

    /// Whether the step is a matter of the cap on moves.
    pub fn is_about(&self, cap: &Suspect) -> bool {
        let covers = |event: EventId| self.trace.span(event).contains(&cap.quote.span.start);
        match self.found.focus {
            Focus::Test(event) | Focus::Exit(event) => {
                covers(event) || self.trace.guard(event).is_some_and(covers)
            }
            _ => self.is_over_cap(),
        }
    }

    pub fn is_over_cap(&self) -> bool {
        self.found.step.kind == StepKind::WrongEnding(Conclusion::OverCap)
    }

    /// The slice's events, the nearest to the step first.
    pub fn nearest_first(&self) -> Vec<EventId> {
        let mut events: Vec<_> = self.slice.keys().copied().collect();
        events.sort_unstable_by_key(|event| (self.slice[event], std::cmp::Reverse(*event)));
        events
    }
}
