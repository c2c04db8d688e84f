//! Finds the move of a shortest play that a program never makes, and the line that stops it.

use foldhash::HashMap;
use itertools::Itertools;
use tiltcart_core::Kind;

use super::events::Event;
use super::replay::{Play, Replay};
use super::rules::{Places, Point, State, distance, rolled_alone};
use super::{Conclusion, Miss, SiteKind, Step, StepKind};

impl<'a> Replay<'a> {
    /// Follows the shortest plays as far as the program does. The trace must be complete.
    pub fn missed_move(&self) -> Option<Step> {
        let fewest = self.tree.trace.case.fewest?;
        let mut known: HashMap<State, Option<usize>> = HashMap::default();
        let mut is_shortest = |play: &Play<'a>| {
            let rest = *known.entry(play.state.clone()).or_insert_with(|| play.state.fewest());
            rest.is_some_and(|rest| play.moves.len() + rest == fewest)
        };
        let on_course =
            self.plays.iter().enumerate().filter_map(|(node, play)| Some((node, play.as_ref()?)));
        let furthest = on_course
            .filter(|(_, play)| is_shortest(play))
            .max_set_by_key(|(_, play)| play.moves.len());
        let mut steps = Vec::new();
        for (_, play) in furthest.iter().unique_by(|(_, play)| &play.state) {
            let nodes = furthest
                .iter()
                .filter(|other| other.1.state == play.state)
                .map(|other| other.0)
                .collect_vec();
            if nodes
                .iter()
                .any(|&node| self.win_at(node).is_some() && play.moves.len() + 1 >= fewest)
            {
                return None;
            }
            let has_doubt = nodes
                .iter()
                .flat_map(|&node| self.lineage(node))
                .any(|node| self.tree.nodes[node].has_twin);
            if has_doubt && self.tree.puzzle().kind() == Kind::Carts {
                continue;
            }
            if play.state.is_won()
                || (!play.moves.is_empty() && nodes.iter().all(|&node| !self.is_expanded[node]))
            {
                steps.extend(self.dropped_when_taken(play, nodes[0]));
                continue;
            }
            let next = play.state.moves().into_iter().map(|(step, state)| play.then(step, state));
            for next in next.filter(|next| is_shortest(next)) {
                let blame = self.blame(&nodes, &next);
                steps.extend(
                    blame.map(|(miss, event)| self.step(&next, StepKind::MissedMove(miss), event)),
                );
            }
        }
        // A line that says no is better evidence than a loop that never asks.
        steps.into_iter().min_by_key(|step| step.kind == StepKind::MissedMove(Miss::NeverTried))
    }

    /// The step for a node that the program took up and did nothing with.
    fn dropped_when_taken(&self, play: &Play, node: usize) -> Option<Step> {
        let mut tests = self.tree.own_events(node).filter(|(_, event)| {
            event.kind() == SiteKind::Test && event.depth == self.tree.depth(node)
        });
        let win_tests = self
            .anatomy
            .winning
            .iter()
            .filter_map(|&site| self.anatomy.sites[site].guard)
            .collect_vec();
        let tests: Vec<_> = tests.by_ref().collect();
        let failed_win = tests
            .iter()
            .find(|(_, event)| play.state.is_won() && win_tests.contains(&event.site_id));
        match failed_win {
            Some(&(test, _)) => {
                Some(self.step(play, StepKind::WrongEnding(Conclusion::Unnoticed), test))
            }
            None if self.is_expanded[node] => Some(self.step(
                play,
                StepKind::WrongEnding(Conclusion::Unnoticed),
                tests.first()?.0,
            )),
            None => Some(self.step(play, StepKind::MissedMove(Miss::Refused), tests.last()?.0)),
        }
    }

    /// The event that keeps the program from going on from these nodes to the end of a play.
    fn blame(&self, nodes: &[usize], next: &Play) -> Option<(Miss, usize)> {
        let (tree, wanted) = (self.tree, next.state.places());
        if tree.queued.iter().any(|entry| {
            nodes.contains(&entry.parent) && entry.places == wanted && !entry.was_taken
        }) {
            let exit = self.last_exit().map(|(_, event)| self.guarding_test(event));
            return Some((Miss::Abandoned, exit.or_else(|| self.end_of_search_loop())?));
        }
        let events = nodes.iter().flat_map(|&node| tree.own_events(node)).collect_vec();
        let refusals =
            events.iter().copied().filter(|&(index, _)| self.is_refusal(index)).collect_vec();
        let exit = events.iter().rfind(|(index, event)| {
            let in_directions =
                event.site.loops.last().is_some_and(|round| self.anatomy.expanding.contains(round));
            let leaves = matches!(event.kind(), SiteKind::Break | SiteKind::Return);
            in_directions
                && leaves
                && tree.owners[*index].is_some_and(|node| tree.depth(node) == event.depth)
        });
        let is_loop = |event: &Event| {
            event.kind() == SiteKind::Loop && self.anatomy.expanding.contains(&event.site_id)
        };
        let directions = events.iter().find(|(_, event)| is_loop(event));
        let before_directions = events
            .iter()
            .rfind(|(_, event)| event.kind() == SiteKind::Test)
            .filter(|_| nodes.iter().all(|&node| !self.is_expanded[node]));
        None.or_else(|| {
            Some((
                Miss::Refused,
                self.refusal_of_both(&refusals, tree.nodes[nodes[0]].places, next)?,
            ))
        })
        .or_else(|| Some((Miss::Refused, self.refusal_of_one(&refusals, nodes, wanted)?)))
        .or_else(|| Some((Miss::Abandoned, self.guarding_test(exit?.0))))
        .or_else(|| Some((Miss::Abandoned, before_directions?.0)))
        .or_else(|| Some((Miss::NeverTried, directions.or(events.first())?.0)))
    }

    /// A test that turned the whole position away.
    fn refusal_of_both(
        &self,
        refusals: &[(usize, &Event)],
        before: Places,
        next: &Play,
    ) -> Option<usize> {
        let (puzzle, wanted) = (self.tree.puzzle(), next.state.places());
        // Many programs test marbles that have rolled into one cell before they part them.
        let tilt = next.moves.last()?[0].filter(|_| puzzle.kind() == Kind::Tilt);
        let unparted = tilt.map(|tilt| before.map(|at| rolled_alone(puzzle, at, tilt)));
        let holds_it = |event: &Event| {
            let [red, blue] = self.anatomy.candidates[event.site_id]
                .both()?
                .map(|reader| reader.read(event, puzzle.size()));
            Some([red?, blue?]).filter(|&places| places == wanted || Some(places) == unparted)
        };
        refusals
            .iter()
            .filter(|(_, event)| holds_it(event).is_some())
            .min_by_key(|(_, event)| event.depth)
            .map(|refusal| refusal.0)
    }

    /// A test that turned away one cart's cell, whatever the other cart does.
    fn refusal_of_one(
        &self,
        refusals: &[(usize, &Event)],
        nodes: &[usize],
        wanted: Places,
    ) -> Option<usize> {
        let (tree, before) = (self.tree, self.tree.nodes[nodes[0]].places);
        let children = tree
            .nodes
            .iter()
            .filter(|node| node.parent.is_some_and(|parent| nodes.contains(&parent)))
            .map(|node| node.places);
        let queued = tree
            .queued
            .iter()
            .filter(|entry| nodes.contains(&entry.parent))
            .map(|entry| entry.places);
        let handed_on = children.chain(queued).collect_vec();
        let is_missing = |cart: usize| handed_on.iter().all(|places| places[cart] != wanted[cart]);
        let carts = (0..2)
            .filter(|_| tree.puzzle().kind() == Kind::Carts)
            .sorted_by_key(|&cart| !is_missing(cart));
        carts.into_iter().find_map(|cart| {
            // A helper's early return may as well mean yes, unless the cell is then never used.
            let is_sure = |event: &Event| is_missing(cart) || event.kind() == SiteKind::Filter || !event.site.loops.is_empty();
            let about = |event: &Event| -> Option<(Point, bool)> {
                let candidates = &self.anatomy.candidates[event.site_id];
                let named = |cart: usize| candidates.pieces[cart].filter(|found| found.moves && found.reader.is_among(&event.site.mentions));
                let own = named(cart).filter(|_| named(1 - cart).is_none()).map(|found| found.reader);
                Some((own.or(candidates.either)?.read(event, tree.puzzle().size())?, own.is_some()))
            };
            let matching = refusals.iter().filter(|refusal| is_sure(refusal.1)).filter_map(|&(index, event)| Some((index, event, about(event).filter(|about| about.0 == wanted[cart])?.1)));
            let matching = matching.collect_vec();
            if let Some(own) = matching.iter().find(|refusal| refusal.2) {
                return Some(own.0);
            }
            // A helper that both carts use may have refused the cell to the other one.
            let is_barred_to_other = self.plays[nodes[0]].as_ref().is_some_and(|play| {
                matches!(&play.state, State::Carts(_, position) if position.tracks().nth(1 - cart).is_some_and(|track| track.iter().any(|&cell| super::rules::point(cell) == wanted[cart])))
            });
            let needed = 1 + usize::from(is_barred_to_other && distance(before[1 - cart], wanted[cart]) == 1);
            let chosen = if cart == 0 { matching.first() } else { matching.last() };
            chosen.filter(|_| matching.len() >= needed && (needed == 1 || is_missing(cart))).map(|refusal| refusal.0)
        })
    }

    /// Whether nothing more came of a round of a loop, or of a call, after this test.
    fn is_refusal(&self, index: usize) -> bool {
        let (trace, test) = (self.tree.trace, &self.tree.trace.events[index]);
        if test.kind() == SiteKind::Filter {
            let whole = trace.events[index..].iter().find(|event| {
                event.kind() == SiteKind::Operand
                    && event.site.span == test.site.span
                    && event.depth == test.depth
            });
            return whole.is_some_and(|whole| !whole.is_true);
        }
        if test.kind() != SiteKind::Test {
            return false;
        }
        let mut took_branch = false;
        for (_, event) in trace.rest_of_call(index) {
            let is_outside =
                test.site.loops.last().is_some_and(|round| !event.site.loops.contains(round));
            let is_guarded = event.site.guard == Some(test.site_id);
            match event.kind() {
                _ if is_outside => break,
                SiteKind::Iteration | SiteKind::LoopTest => break,
                _ if self.anatomy.expanding.contains(&event.site_id)
                    || self.anatomy.winning.contains(&event.site_id) =>
                {
                    return false;
                }
                SiteKind::Statement => took_branch |= is_guarded,
                kind => return kind.is_jump() && (is_guarded || !took_branch),
            }
        }
        !took_branch
    }

    /// The test that led to an event, or else the event itself.
    fn guarding_test(&self, index: usize) -> usize {
        let events = &self.tree.trace.events;
        let is_guard = |event: &Event| {
            Some(event.site_id) == events[index].site.guard && event.depth == events[index].depth
        };
        events[..index].iter().rposition(is_guard).unwrap_or(index)
    }

    /// The last test of a loop that takes positions up, or else the start of that loop.
    fn end_of_search_loop(&self) -> Option<usize> {
        let rounds = &self.anatomy.sites[self.anatomy.current.site].loops;
        self.tree.trace.events.iter().rposition(|event| match event.kind() {
            SiteKind::LoopTest => {
                event.site.loops.last().is_some_and(|round| rounds.contains(round))
            }
            _ => rounds.first() == Some(&event.site_id),
        })
    }
}
