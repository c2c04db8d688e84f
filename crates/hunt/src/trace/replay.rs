//! Plays a program's tree of positions by the rules.

use itertools::Itertools;
use tiltcart_core::tilt::Tile;
use tiltcart_core::{Direction, Kind};

use super::anatomy::Anatomy;
use super::rules::{Move, Places, State, tile};
use super::tree::Tree;
use super::{Instrumented, Quote, SiteKind, Step, StepKind};

/// A legal play from the start.
#[derive(Clone)]
pub struct Play<'a> {
    pub moves: Vec<Move>,
    pub state: State<'a>,
}

impl<'a> Play<'a> {
    pub fn then(&self, step: Move, state: State<'a>) -> Self {
        Self { moves: [&self.moves[..], &[step]].concat(), state }
    }
}

pub struct Replay<'a> {
    pub probes: &'a Instrumented,
    pub anatomy: &'a Anatomy<'a>,
    pub tree: &'a Tree<'a>,
    /// For each node, the play that leads to it, if every move on the way is legal.
    pub plays: Vec<Option<Play<'a>>>,
    /// For each node, whether the program went on from it.
    pub is_expanded: Vec<bool>,
    /// Each node at which the program saw a win, with the event.
    pub wins: Vec<(usize, usize)>,
}

impl<'a> Replay<'a> {
    pub fn new(probes: &'a Instrumented, anatomy: &'a Anatomy<'a>, tree: &'a Tree<'a>) -> Self {
        let mut replay = Self {
            probes,
            anatomy,
            tree,
            plays: Vec::new(),
            is_expanded: vec![false; tree.nodes.len()],
            wins: Vec::new(),
        };
        for node in &tree.nodes {
            let play = match node.parent {
                Some(parent) => {
                    replay.is_expanded[parent] = true;
                    replay.plays[parent]
                        .as_ref()
                        .and_then(|play| replay.continued(play, node.places))
                }
                None => Some(Play { moves: Vec::new(), state: State::start(tree.puzzle()) })
                    .filter(|_| !tree.is_orphan(node)),
            };
            replay.plays.push(play);
        }
        for (index, event) in tree.trace.events.iter().enumerate() {
            let Some(node) = tree.owners[index] else { continue };
            replay.is_expanded[node] |= anatomy.expanding.contains(&event.site_id);
            if anatomy.winning.contains(&event.site_id)
                && replay.wins.last().is_none_or(|win| win.0 != node)
            {
                replay.wins.push((node, index));
            }
        }
        if replay.wins.is_empty() && anatomy.winning.is_empty() {
            replay.wins.extend(replay.last_exit().filter(|_| !replay.says_impossible()));
        }
        replay
    }

    /// The play with the move that leads to these places, if one does.
    pub fn continued(&self, play: &Play<'a>, places: Places) -> Option<Play<'a>> {
        // Once red has dropped, programs keep it anywhere off the floor, and blue no longer matters.
        let [red, blue] = places.map(|at| tile(self.tree.puzzle(), at));
        let has_won =
            self.tree.puzzle().kind() == Kind::Tilt && red != Tile::Floor && blue == Tile::Floor;
        let moves = play.state.moves().into_iter().filter(|(_, state)| !state.is_lost());
        let fitting =
            moves.filter(|(_, state)| state.places() == places || (has_won && state.is_won()));
        match fitting.min_by_key(|(_, state)| state.places() != places) {
            Some((step, state)) => Some(play.then(step, state)),
            // A call that only passes the position along is no move.
            None => (places == play.state.places()).then(|| play.clone()),
        }
    }

    pub fn says_impossible(&self) -> bool {
        self.tree.trace.answer == Some(self.anatomy.judge.number(None))
    }

    /// The node and the guarded statement at which a search with a queue was cut short.
    pub fn last_exit(&self) -> Option<(usize, usize)> {
        let node = self
            .tree
            .nodes
            .len()
            .checked_sub(1)
            .filter(|_| self.tree.trace.is_complete && !self.tree.queued.is_empty())?;
        let (index, event) = self.tree.own_events(node).rfind(|(_, event)| {
            event.depth == self.tree.depth(node) && event.kind() != SiteKind::Operand
        })?;
        let ends_run =
            event.kind() == SiteKind::Statement && index + 1 == self.tree.trace.events.len();
        (event.site.guard.is_some()
            && (ends_run || matches!(event.kind(), SiteKind::Break | SiteKind::Return)))
        .then_some((node, index))
    }

    pub fn win_at(&self, node: usize) -> Option<usize> {
        self.wins.iter().find(|win| win.0 == node).map(|win| win.1)
    }

    /// A node, its parent, and so on.
    pub fn lineage(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.tree.nodes[node].parent)
    }

    /// The step at an event.
    pub fn step(&self, play: &Play, kind: StepKind, event: usize) -> Step {
        let route = |piece: usize| {
            play.moves.iter().filter_map(|step| step[piece]).collect::<Vec<Direction>>()
        };
        let routes = (0..if self.tree.puzzle().kind() == Kind::Tilt { 1 } else { 2 })
            .map(route)
            .collect_vec();
        let quote = Quote::at(self.tree.trace, self.probes, event);
        Step { case: self.tree.trace.case.clone(), routes, kind, quote, routes_apart: false }
    }
}
