//! Explains a program that searches for each cart by itself, side by side.

use foldhash::HashMap;
use itertools::Itertools;
use tiltcart_core::Puzzle;

use super::replay::{Play, Replay};
use super::rules::{Point, State, distance, point};
use super::{SiteKind, Step};

/// One cart's search: the container that it queues in, and its cells from its start to its goal,
/// each with the event that reached it.
type Route = (usize, Vec<(Point, usize)>);

impl Replay<'_> {
    /// Plays the two routes that the program's answer is the length of, and finds where they clash.
    pub fn clash_of_routes(&self) -> Option<Step> {
        let ((red_queue, red), (blue_queue, blue)) = (self.route(0)?, self.route(1)?);
        let turns = red.len().max(blue.len()) - 1;
        if red_queue == blue_queue || self.tree.trace.answer != Some(turns as i64) {
            return None;
        }
        let mut play = Play { moves: Vec::new(), state: State::start(self.tree.puzzle()) };
        for turn in 1..=turns {
            let [red, blue] = [&red, &blue].map(|route| route[turn.min(route.len() - 1)]);
            match self.continued(&play, [red.0, blue.0]) {
                Some(next) => play = next,
                None => {
                    return Some(Step {
                        routes_apart: true,
                        ..self.illegal_step(&play, 0, [red.0, blue.0], red.1.max(blue.1))?
                    });
                }
            }
        }
        None
    }

    fn route(&self, cart: usize) -> Option<Route> {
        let (tree, Puzzle::Carts(maze)) = (self.tree, self.tree.puzzle()) else { return None };
        let (start, goal) = (tree.start()[cart], point(maze.carts()[cart].goal));
        let puts =
            tree.trace.events.iter().enumerate().filter(|(_, event)| event.kind() == SiteKind::Put);
        let own_put = |site: usize| {
            self.anatomy.candidates[site].pieces[cart].filter(|found| {
                found.moves && self.anatomy.candidates[site].pieces[1 - cart].is_none()
            })
        };
        let mut came_from = HashMap::default();
        for (index, event) in puts {
            if let (Some(found), Some(node)) = (own_put(event.site_id), tree.latest(index)) {
                came_from
                    .entry(found.reader.read(event, tree.puzzle().size())?)
                    .or_insert((tree.nodes[node].places[cart], index));
            }
        }
        let container = self
            .anatomy
            .sites
            .iter()
            .enumerate()
            .find(|(index, site)| site.kind == SiteKind::Put && own_put(*index).is_some())?
            .1
            .visible[0];
        // Many programs see the goal a step ahead, and never queue it.
        let beside = tree
            .nodes
            .iter()
            .find(|node| distance(node.places[cart], goal) == 1 && !came_from.contains_key(&goal))
            .map(|node| (goal, (node.places[cart], node.events.start)));
        came_from.extend(beside);
        let backward = std::iter::successors(Some(goal), |cell| {
            Some(came_from.get(cell).filter(|_| *cell != start)?.0)
        });
        let cells = backward.take(tree.puzzle().size().area()).collect_vec();
        let route = cells
            .iter()
            .rev()
            .map(|cell| (*cell, came_from.get(cell).map_or(0, |step| step.1)))
            .collect_vec();
        (route[0].0 == start).then_some((container, route))
    }
}
