//! An answer that does not follow from the play behind it.

use tiltcart_core::Direction;
use tiltcart_problem::{Move, State};

use super::{Conclusion, Focus, Found, Inquiry, StepKind};
use crate::flow::EventId;
use crate::search::{Moment, NodeId, Standing, copies};

impl Inquiry<'_> {
    /// Follows the answer back to the round that gave it, and holds the play up to there to the rules.
    pub(super) fn false_win(self) -> Option<Found> {
        let (tree, run) = (self.tree, self.tree.run);
        let (answer, output) = (run.answer.filter(|_| run.claims_win)?, run.output?);
        let event = tree.answering(output, answer)?;
        let node = tree.owner(event)?;
        let last_legal =
            tree.path(node).into_iter().take_while(|&node| tree[node].state().is_some()).last()?;
        let state = tree[last_legal].state()?;
        if state.is_lost() {
            let (parent, &Move::Slide(way)) =
                (tree[last_legal].parent?, state.play().moves.last()?)
            else {
                return None;
            };
            let is_the_win = last_legal == node
                && self.search.slides.around(tree, tree.trace[event].scope).is_none();
            return if is_the_win {
                self.loss_taken_for_win(parent, way, event)
            } else {
                self.illegal_node(last_legal, Some(way))
            };
        }
        if last_legal != node {
            let next = tree.path(node)[tree[last_legal].depth + 1];
            let illegal = matches!(tree[next].standing, Standing::Illegal)
                .then(|| self.illegal_node(next, None))?;
            let tried = || {
                self.search.slides.around(tree, tree[next].handover?.scope).filter(|_| next == node)
            };
            return illegal.or_else(|| self.slide_taken_for_win(last_legal, tried()?.way, event));
        }
        match state {
            _ if state.is_won() => self.true_win(node, None, event),
            _ if tree.problem().slides() => self.slide_taken_for_win(
                node,
                self.search.slides.around(tree, tree.trace[event].scope)?.way,
                event,
            ),
            _ => self.steps_taken_for_win(node, event),
        }
    }

    /// Whether a statement means "won" to the program: it gives the count of moves, or right
    /// answers come from it too. `return 0` on giving up does neither.
    fn means_win(self, event: EventId, moves: usize) -> bool {
        let site = self.tree.trace[event].site;
        let gives_right_answer = |tree: &crate::search::Tree| {
            let is_right = tree.run.claims_win
                && tree.run.answer == Some(Inquiry { tree, ..self }.right_answer());
            is_right
                && tree
                    .run
                    .output
                    .zip(tree.run.answer)
                    .and_then(|(output, answer)| tree.answering(output, answer))
                    .is_some_and(|other| tree.trace[other].site == site)
        };
        self.tree.run.answer == Some(moves as i64)
            || self.search.trees.iter().any(gives_right_answer)
    }

    fn slide_taken_for_win(self, node: NodeId, way: Direction, event: EventId) -> Option<Found> {
        let (tree, played) = (self.tree, Move::Slide(way));
        let after = tree[node].state()?.after(played)?;
        if after.is_won() {
            return self.true_win(node, Some(played), event);
        }
        if !self.means_win(event, tree[node].depth + 1) {
            return None;
        }
        let test = tree.trace[event].control.filter(|&test| tree.owner(test) == Some(node));
        let slid_wrongly = test.and_then(|test| {
            let (got, carried) = self.settled_at(test).filter(|found| {
                !after.is_at(found.0) && !self.may_be_flagged(node, way, found.0)
            })?;
            self.illegal_position(
                node,
                Moment { before: test, scope: tree.trace[test].scope },
                got,
                carried,
                Some(way),
                test,
            )
        });
        let is_idle = tree[node].state() == Some(&after);
        if slid_wrongly.is_some() || after.is_lost() {
            return slid_wrongly.or_else(|| self.loss_taken_for_win(node, way, event));
        }
        Some(self.ending(node, Some(played).filter(|_| !is_idle), Conclusion::NotWon, event))
    }

    fn loss_taken_for_win(self, node: NodeId, way: Direction, event: EventId) -> Option<Found> {
        self.means_win(event, self.tree[node].depth + 1)
            .then(|| self.ending(node, None, Conclusion::Loses(way), event))
    }

    fn steps_taken_for_win(self, node: NodeId, event: EventId) -> Option<Found> {
        let (tree, moment) =
            (self.tree, Moment { before: event, scope: self.tree.trace[event].scope });
        let state = tree[node].state()?;
        let (tried, here) = (self.search.steps.at(tree, moment).0, state.places());
        if self.search.move_around(tree, event).is_none() {
            let is_at_entry = tried.is_blank() && tree[node].children.is_empty();
            return (is_at_entry && !state.is_at_waypoint() && self.means_win(event, state.cost()))
                .then(|| self.ending(node, None, Conclusion::NotWon, event));
        }
        let next = |piece| {
            if tree.board.is_parked(piece, here[piece]) { Some(here[piece]) } else { tried[piece] }
        };
        let got = tree.problem().by_piece(next).all()?;
        let is_home = |piece| tree.board.goal(piece) == Some(got[piece]);
        let last = state.moves_to(got).pop();
        let cost = last.as_ref().map_or(state.cost() + 1, |(_, after)| after.cost());
        // A table of costs is written for every cell, and its entry for the goal is the answer.
        let is_table = tree.problem().is_walk() && tree.trace.is_write(event);
        if !got.pieces().all(is_home) || !(is_table || self.means_win(event, cost)) {
            return None;
        }
        match last {
            Some((played, after)) if after.is_won() => self.true_win(node, Some(played), event),
            Some((played, _)) => (tree.run.answer == Some(cost as i64))
                .then(|| self.ending(node, Some(played), Conclusion::NotWon, event)),
            None => self.illegal_position(node, moment, got, got.map(|_| None), None, event),
        }
    }

    /// The play wins. It may still be too long, or its length may be given wrongly.
    fn true_win(self, node: NodeId, last: Option<Move>, event: EventId) -> Option<Found> {
        let (tree, extra) = (self.tree, usize::from(last.is_some()));
        let (moves, fewest) =
            (tree.play(node).moves.len() + extra, State::start(tree.board).best_total());
        if self.judge.cap.is_some_and(|cap| moves > cap)
            && self.right_answer() == self.judge.number(None)
        {
            return Some(self.ending(node, last, Conclusion::OverCap, event));
        }
        let state = tree[node].state()?;
        let end = last.and_then(|played| state.after(played));
        let is_shortest = Some(end.as_ref().unwrap_or(state).cost()) == fewest;
        (is_shortest && tree.run.answer != Some(self.right_answer())).then(|| Found {
            focus: Focus::Output(tree.run.output.unwrap_or(event)),
            ..self.ending(node, last, Conclusion::Miscounted, event)
        })
    }

    fn ending(
        self,
        node: NodeId,
        last: Option<Move>,
        conclusion: Conclusion,
        event: EventId,
    ) -> Found {
        self.found(node, last, StepKind::WrongEnding(conclusion), event, Focus::Win(event))
    }

    /// No play wins, and the number that is given is no count that a round worked out.
    pub(super) fn no_win(self) -> Option<Found> {
        let (tree, right) = (self.tree, self.right_answer());
        let (answer, output) =
            (tree.run.answer.filter(|&answer| answer != right)?, tree.run.output?);
        let origin = *copies(tree.trace, output, answer).last()?;
        let is_worked_out =
            |part: EventId| tree.trace.is_read(part) && !tree.trace.sources(part).is_empty();
        let is_fixed = tree.trace.number(origin) == Some(answer)
            && !tree.trace.expression(origin).into_iter().any(is_worked_out)
            && (!tree.run.claims_win || tree.answering(output, answer).is_none());
        let root = tree.nodes.indices().next()?;
        let kind = StepKind::WrongEnding(Conclusion::NoWin);
        (right == self.judge.number(None) && is_fixed)
            .then(|| self.found(root, None, kind, output, Focus::Output(output)))
    }
}
