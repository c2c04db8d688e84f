//! Finds a position that a program commits to, and that no legal move leads to.

use tiltcart_core::tilt::Tile;
use tiltcart_core::{Direction, carts};

use super::replay::{Play, Replay};
use super::rules::{Places, Point, State, distance, offset, stepped, tile};
use super::{BrokenRule, SiteKind, Step, StepKind};

impl Replay<'_> {
    /// The first illegal move on the way to a win that the program counts, or else the first of all.
    pub fn illegal_move(&self) -> Option<Step> {
        let to_wins =
            self.wins.iter().rev().flat_map(|win| self.lineage(win.0).map(|node| (node, true)));
        let mut nodes = to_wins.chain((0..self.tree.nodes.len()).map(|node| (node, false)));
        nodes.find_map(|(node, leads_to_win)| self.illegal_at(node, leads_to_win))
    }

    pub fn is_illegal(&self, node: usize) -> bool {
        self.plays[node].is_none()
            && self.tree.nodes[node].parent.is_some_and(|parent| self.plays[parent].is_some())
    }

    fn illegal_at(&self, index: usize, leads_to_win: bool) -> Option<Step> {
        let node = &self.tree.nodes[index];
        // A position that is dropped as soon as it is taken up was only a candidate.
        if !self.is_illegal(index) || !(self.is_expanded[index] || leads_to_win) {
            return None;
        }
        let play = self.plays[node.parent?].as_ref().filter(|play| !play.state.is_won())?;
        let step = self.illegal_step(play, node.parent?, node.places, node.handed_on_at?)?;
        let StepKind::IllegalMove { rule, .. } = step.kind else { return None };
        let is_proven = match rule {
            // Some right programs carry a dropped blue along, and never let it win. One that wins
            // at once has a wrong ending.
            BrokenRule::BlueDropped => {
                leads_to_win
                    && self.is_expanded[index]
                    && tile(self.tree.puzzle(), node.places[0]) == Tile::Floor
            }
            BrokenRule::Turn(carts::Violation::Revisits(..)) => {
                !self.lineage(index).any(|node| self.tree.nodes[node].has_twin)
            }
            _ => true,
        };
        is_proven.then_some(step)
    }

    /// The step for places that the program got to from a node, and committed to at an event.
    pub fn illegal_step(
        &self,
        play: &Play,
        parent: usize,
        got: Places,
        event: usize,
    ) -> Option<Step> {
        let (tilt, rule, astray) = match &play.state {
            State::Tilt(..) => {
                let tried = self
                    .tree
                    .round_of(parent, event)
                    .and_then(|round| self.anatomy.tilts.get(&round));
                let (tilt, right) = nearest_tilt(&play.state, got, tried.copied())?;
                let astray =
                    (0..2).filter(|&marble| right.places()[marble] != got[marble]).collect();
                (Some(tilt), self.tilt_rule(play.state.places(), tilt, &right, got), astray)
            }
            State::Carts(maze, position) => {
                match turn_rule(maze, position, play.state.places(), got)? {
                    rule @ BrokenRule::Jumps(cart) => (None, rule, vec![cart]),
                    rule => (None, rule, Vec::new()),
                }
            }
        };
        // Where a check is missing, the line that lets the position through is the one to show.
        let is_unchecked = matches!(rule, BrokenRule::BlueDropped);
        let written = (!is_unchecked).then(|| self.last_write(parent, event, &astray)).flatten();
        Some(self.step(play, StepKind::IllegalMove { tilt, got, rule }, written.unwrap_or(event)))
    }

    fn tilt_rule(&self, before: Places, tilt: Direction, right: &State, got: Places) -> BrokenRule {
        let ([down, across], after) = (offset(tilt), right.places());
        let progress = |at: Point| at[0] * down + at[1] * across;
        let line = |at: Point| at[0] * across + at[1] * down;
        let marble = usize::from(after[0] == got[0]);
        let order = |places: Places| progress(places[0]).cmp(&progress(places[1]));
        if right.is_lost() && (tile(self.tree.puzzle(), got[1]) != Tile::Floor || after == got) {
            BrokenRule::BlueDropped
        } else if let Some(marble) =
            (0..2).find(|&marble| line(got[marble]) != line(before[marble]))
        {
            BrokenRule::LeavesLine(marble)
        } else if got[0] == got[1] {
            BrokenRule::Overlap
        } else if line(got[0]) == line(got[1]) && order(got) != order(before) {
            BrokenRule::Passing
        } else if progress(got[marble]) < progress(after[marble]) {
            BrokenRule::StopsShort(marble)
        } else {
            BrokenRule::RollsTooFar(marble)
        }
    }

    /// The last statement before an event that set the next cell of one of these pieces.
    fn last_write(&self, parent: usize, event: usize, pieces: &[usize]) -> Option<usize> {
        let events = &self.tree.trace.events;
        let end = self.tree.trace.statement_of(event);
        let readers = pieces
            .iter()
            .filter_map(|&piece| self.anatomy.candidates[events[end].site_id].pieces[piece]);
        let slots: Vec<_> = readers
            .filter(|candidate| candidate.moves)
            .flat_map(|candidate| candidate.reader.slots)
            .collect();
        let earlier = self.tree.own_events(parent).rev().filter(|(index, other)| {
            *index < end
                && other.depth == events[end].depth
                && !matches!(other.kind(), SiteKind::Operand | SiteKind::Put)
        });
        let mut after = &events[end];
        for (index, event) in earlier {
            // A helper that takes a reference changes the variable with no assignment in sight.
            let sets = |slot: &super::events::Slot| {
                let is_whole = self.anatomy.sites[event.site_id].writes.contains(&slot.variable);
                is_whole || event.number(*slot) != after.number(*slot)
            };
            if slots.iter().any(sets) {
                return Some(index);
            }
            after = event;
        }
        None
    }
}

/// The tilt that the program was trying, or else the one most like what it did, and its true result.
fn nearest_tilt<'a>(
    state: &State<'a>,
    got: Places,
    tried: Option<Direction>,
) -> Option<(Direction, State<'a>)> {
    let before = state.places();
    let moves = state.moves().into_iter().filter_map(|(step, after)| Some((step[0]?, after)));
    moves.min_by_key(|(tilt, after)| {
        let [down, across] = offset(*tilt);
        let progress = |marble: usize| {
            (got[marble][0] - before[marble][0]) * down
                + (got[marble][1] - before[marble][1]) * across
        };
        let error = distance(after.places()[0], got[0]) + distance(after.places()[1], got[1]);
        (tried != Some(*tilt), progress(0) + progress(1) <= 0, error)
    })
}

fn turn_rule(
    maze: &carts::Maze,
    position: &carts::Position,
    before: Places,
    got: Places,
) -> Option<BrokenRule> {
    if let Some(cart) = (0..2).find(|&cart| distance(before[cart], got[cart]) > 1) {
        return Some(BrokenRule::Jumps(cart));
    }
    let step = |cart: usize| {
        Direction::ALL.into_iter().find(|&way| stepped(before[cart], way) == got[cart])
    };
    maze.turn(position, &[step(0), step(1)]).err().map(BrokenRule::Turn)
}
