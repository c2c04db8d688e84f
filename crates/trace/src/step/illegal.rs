//! A position that the move before it does not lead to.

use itertools::{Itertools, izip};
use tiltcart_core::Direction;
use tiltcart_problem::{Axis, Breach, ByPiece, Move, Places, Rule, State};

use super::{Focus, Found, Inquiry, Step, StepKind, WrongCoordinate};
use crate::flow::EventId;
use crate::grounds::Grounds;
use crate::moves::{broken_slide, broken_steps, evident_slide};
use crate::quote::Quote;
use crate::search::{Apart, Held, Moment, NodeId, Run, Standing, Tree, moment_of, places};

/// Only for speed: the moves at which a test's view of the position is checked.
const MAX_CHECKS: usize = 120;

impl Inquiry<'_> {
    /// Right programs hand on impossible positions too, and reject them as they take them up. So only
    /// one that the program goes on from counts.
    pub(super) fn illegal_move(self) -> Option<Found> {
        let nodes = self.tree.nodes.iter_enumerated();
        let committed = nodes.filter(|(_, node)| {
            matches!(node.standing, Standing::Illegal) && !node.children.is_empty()
        });
        committed
            // Slides that move nothing make a depth-first search deep, and a play no longer.
            .sorted_by_cached_key(|(_, node)| {
                node.parent.map(|own| self.tree.play(own).moves.len())
            })
            .find_map(|(node, _)| self.illegal_node(node, None))
    }

    /// A slide that is handed on with the wrong result, whether or not the search got to it. No check
    /// as it is taken up could put that right, unless it ends the game.
    pub(super) fn wrong_slide(self) -> Option<Found> {
        let tree = self.tree;
        let wrong = |node: NodeId| {
            let way = self.search.slides.around(tree, tree[node].handover?.scope)?.way;
            let (right, got) =
                (tree[tree[node].parent?].state()?.after(Move::Slide(way))?, tree[node].places?);
            (!right.is_over() && !right.is_at(got) && !got.share_a_cell())
                .then(|| self.illegal_node(node, Some(way)))?
        };
        tree.nodes.indices().sorted_by_key(|&node| tree[node].depth).find_map(wrong)
    }

    pub fn illegal_node(self, node: NodeId, way: Option<Direction>) -> Option<Found> {
        let (tree, handover) = (self.tree, self.tree[node].handover?);
        let mut carried = self.search.carriers.at_handover(tree, handover);
        for (piece, held) in carried.pieces().zip(tree[node].held.into_iter().flatten()) {
            carried[piece] = carried[piece].filter(|carried| carried.at == held.at).or(Some(held));
        }
        let moment = moment_of(handover);
        // A call's own event comes after all that it calls.
        let after = crate::flow::between(handover.event, tree.trace.events.next_idx());
        let call = after.into_iter().find(|&event| {
            tree.trace[event].site == handover.site && tree.trace[event].scope == handover.scope
        });
        let mut found = self.illegal_position(
            tree[node].parent?,
            moment,
            tree[node].places?,
            carried,
            way,
            call.unwrap_or(handover.event),
        )?;
        if call.is_none() && found.step.quote.span == tree.trace.span(handover.event) {
            found.step.quote = Quote::of(tree.trace.outline.span(handover.site));
        }
        let is_flagged = matches!(found.step.kind, StepKind::IllegalMove { way: Some(way), got, .. } if self.may_be_flagged(found.node, way, got));
        (!is_flagged || !tree[node].children.is_empty()).then_some(found)
    }

    /// Whether a slide ends the game, and a position that differs from its result may only mean that
    /// the program keeps drops in flags, or stops once the winning piece is in.
    pub(super) fn may_be_flagged(self, from: NodeId, way: Direction, got: Places) -> bool {
        let (board, from) = (self.tree.board, self.tree[from].state());
        let right = from.and_then(|state| state.after(Move::Slide(way)));
        let Some(right) = right.filter(|_| board.problem().layout.hole.is_some()) else {
            return false;
        };
        let in_play = |places: Places| places.map(|at| board.is_in_play(at));
        (right.is_over() && !in_play(got).iter().contains(&false))
            || (right.is_won() && in_play(got) == in_play(right.places()))
    }

    pub(super) fn illegal_position(
        self,
        from: NodeId,
        moment: Moment,
        got: Places,
        carried: ByPiece<Option<Held>>,
        way: Option<Direction>,
        shows_at: EventId,
    ) -> Option<Found> {
        let state = self.tree[from].state()?;
        let (way, breach) = if self.tree.problem().slides() {
            let slides = &self.search.slides;
            let tried = || slides.around(self.tree, moment.scope).map(|attempt| attempt.way);
            // If a loop's iterations lead now one way and now another, a result does not tell which.
            let evident = || evident_slide(state, got).filter(|_| !slides.is_erratic);
            let way = way.or_else(tried).or_else(evident)?;
            (Some(way), broken_slide(state, way, got)?)
        } else {
            (None, broken_steps(state, got)?)
        };
        let right = way.and_then(|way| state.after(Move::Slide(way))).map(|after| after.places());
        let (rule, wrong) =
            (breach.rule, wrong_coordinates(state.places(), right, got, breach, carried));
        // Where a check is missing, the line that lets the position through is the one to show.
        let is_computed = (way.is_some() && !rule.is_loss()) || rule == Rule::Jumps;
        let written = wrong
            .iter()
            .filter(|_| is_computed)
            .filter_map(|wrong| self.computing(from, wrong))
            .max();
        Some(self.found(
            from,
            None,
            StepKind::IllegalMove { way, got, breach },
            written.unwrap_or(shows_at),
            Focus::Position { moment, wrong },
        ))
    }

    /// Where the program has the pieces when a test runs, if on every move that it does hand on
    /// they are by then where they end up.
    pub(super) fn settled_at(self, test: EventId) -> Option<(Places, ByPiece<Option<Held>>)> {
        let (search, site) = (self.search, self.tree.trace[test].site);
        let at = |tree: &Tree, test: EventId| {
            search.carriers.at(tree, Moment { before: test, scope: tree.trace[test].scope })
        };
        let handed = search.trees.iter().flat_map(|tree| {
            tree.nodes
                .iter()
                .filter_map(move |node| Some((tree, node.handover?, node.places?)))
                .take(MAX_CHECKS / search.trees.len())
        });
        let views = handed.filter_map(|(tree, handover, handed)| {
            let same = tree
                .leading_to(moment_of(handover))
                .into_iter()
                .find(|&event| tree.trace[event].site == site)?;
            Some((places(at(tree, same))?, handed))
        });
        // Pieces that meet in one cell may be parted after the test.
        let mut views = views.filter(|(seen, _)| !seen.share_a_cell()).peekable();
        let is_settled = views.peek().is_some() && views.all(|(seen, handed)| seen == handed);
        let carried = at(self.tree, test);
        places(carried).filter(|got| is_settled && !got.share_a_cell()).map(|got| (got, carried))
    }
}

/// The rows and columns to blame in a move from `before` to `got`. A slide has one `right` result.
fn wrong_coordinates(
    before: Places,
    right: Option<Places>,
    got: Places,
    breach: Breach,
    carried: ByPiece<Option<Held>>,
) -> Vec<WrongCoordinate> {
    let mut wrong = Vec::new();
    for piece in got.pieces() {
        let Some(held) = carried[piece] else { continue };
        let differs = |places: Places, axis| places[piece].on(axis) != got[piece].on(axis);
        for (axis, holder, number) in izip!(Axis::BOTH, held.events, held.numbers) {
            let is_wrong = match right {
                Some(right) => differs(right, axis),
                // A piece that should not have made this step is wrong only where it has moved.
                None if breach.rule.is_wrong_length() && before[piece] != got[piece] => {
                    breach.piece == Some(piece) && differs(before, axis)
                }
                None => breach.piece.is_none_or(|own| own == piece),
            };
            wrong.extend(is_wrong.then_some(WrongCoordinate { piece, holder, number }));
        }
    }
    wrong
}

/// Plays the routes that a program's answer is the length of, and finds where they clash.
pub fn clash_of_routes(apart: &Apart, run: &Run) -> Option<Step> {
    let routes = apart.routes(run).all()?;
    let turns = routes.iter().map(Vec::len).max()? - 1;
    let mut state = State::start(run.board);
    for turn in (1..=turns).filter(|_| run.answer == Some(turns as i64)) {
        let visits = routes.each_ref().map(|route| route[turn.min(route.len() - 1)]);
        let got = visits.map(|visit| visit.at);
        if let Some((_, after)) = state.moves_to(got).pop() {
            state = after;
            continue;
        }
        let handover =
            visits.iter().find_map(|visit| visit.handover).or_else(|| apart.handover(run))?;
        return Some(Step {
            board: run.board.clone(),
            plan: state.play().clone(),
            kind: StepKind::IllegalMove { way: None, got, breach: broken_steps(&state, got)? },
            quote: Quote::of(run.trace.outline.span(handover.site)),
            grounds: Grounds::new(&run.trace, handover.event),
            routes_apart: true,
        });
    }
    None
}
