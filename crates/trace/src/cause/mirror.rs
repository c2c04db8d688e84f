//! Compares the wrong move with the same move on the turned board, where it goes right.

use itertools::Itertools;
use tiltcart_problem::{Move, Places, Symmetry};

use super::{Investigation, Reason, Suspect, Weight};
use crate::flow::EventId;
use crate::program::{Operator, SiteKind};
use crate::recording::Evidence;
use crate::search::{Moment, Search, Tree, moment_of};

impl Investigation<'_> {
    pub(super) fn mirror(&self) -> Option<Suspect> {
        let wanted = self.right_move()?;
        Evidence::SYMMETRIES.into_iter().find_map(|symmetry| self.against_image(symmetry, wanted))
    }

    fn against_image(&self, symmetry: Symmetry, wanted: [Places; 2]) -> Option<Suspect> {
        let (search, tree, trace) = (self.inquiry.search, self.inquiry.tree, self.trace);
        let board = tree.board.image(symmetry);
        let image = search.trees.iter().find(|other| *other.board == board)?;
        let [from, to] = wanted.map(|own| own.map(|at| symmetry.point(at, tree.board.size())));
        let mut made = search.moves_made(image).into_iter();
        let handed = made.find(|own| own.is_right && own.from == from && own.got == to);
        let moment = handed.map(|own| moment_of(own.handover));
        let there = image.leading_to(moment.or_else(|| self.winning_move(image, [from, to]))?);
        let [here, there] = [(tree, self.wrong_move()), (image, there)]
            .map(|(tree, events)| decisions(search, tree, events));
        let outcome =
            |tree: &Tree, event| (tree.trace.kind(event).clone(), tree.trace.truth(event));
        let first = here
            .iter()
            .zip(&there)
            .position(|(&own, &other)| outcome(tree, own) != outcome(image, other));
        let place = first.unwrap_or(here.len().min(there.len()));
        let (own, other) = match (here.get(place), there.get(place)?) {
            (Some(&own), &other) if trace.truth(own).and(image.trace.truth(other)).is_some() => {
                (own, other)
            }
            // A loop that has no round here, and has one there.
            (_, &other) if *image.trace.kind(other) == SiteKind::Iteration => {
                (here[place.checked_sub(1)?], there[place - 1])
            }
            _ => return None,
        };
        // One `a < b` for all directions rightly turns round with the board.
        let has_order = trace
            .expression(own)
            .into_iter()
            .any(|part| *trace.kind(part) == SiteKind::Operation(Operator::Order));
        let is_empty_loop = *trace.kind(own) == SiteKind::Loop;
        let is_telling = is_empty_loop
            || (*trace.kind(own) == SiteKind::Test
                && trace.truth(own) != image.trace.truth(other)
                && !(has_order && trace[own].site == image.trace[other].site));
        let reason = Reason::Unlike {
            outcome: trace.truth(own).filter(|_| !is_empty_loop),
            there: image.trace.span(other),
        };
        let weight = if is_empty_loop { Weight::Strong } else { Weight::Involved };
        is_telling.then(|| Suspect::at(trace, own, reason, weight))
    }

    /// The end of a slide between these places that rightly gave a run its answer.
    fn winning_move(&self, image: &Tree, [from, to]: [Places; 2]) -> Option<Moment> {
        let right = self.inquiry.right_answer();
        let event =
            image.answering(image.run.output?, image.run.answer.filter(|&own| own == right)?)?;
        let moment = Moment { before: event, scope: image.trace[event].scope };
        let way = self.inquiry.search.slides.around(image, moment.scope)?.way;
        let state = image[image.owner(event)?].state().filter(|own| own.is_at(from))?;
        state.after(Move::Slide(way))?.is_at(to).then_some(moment)
    }
}

/// The loops of a move, and the tests that look at a piece's cell, in order. The others only pick
/// the code for a direction.
fn decisions(search: &Search, tree: &Tree, latest_first: Vec<EventId>) -> Vec<EventId> {
    let trace = tree.trace;
    let is_kept = |&event: &EventId| match trace.kind(event) {
        SiteKind::Loop | SiteKind::Iteration => true,
        SiteKind::Test => trace
            .expression(event)
            .into_iter()
            .any(|part| search.roles.of(tree, part).is_some_and(|role| role.piece().is_some())),
        _ => false,
    };
    latest_first.into_iter().rev().filter(is_kept).collect_vec()
}
