//! The single moves that a search made, each held against the rules.

use itertools::Itertools;
use tiltcart_core::Direction;
use tiltcart_problem::{Move, Piece, Places};

use super::rounds::Handover;
use super::tree::Node;
use super::{Moment, NodeId, SAMPLED_NODES, Search, Standing, Tree, moment_of};
use crate::flow::EventId;
use crate::program::SiteKind;

/// Only for speed: the different moves of each board that are looked at.
const MAX_MOVES: usize = 150;

/// A move from a legal position that was handed on.
#[derive(Clone, Copy)]
pub struct Made {
    pub parent: NodeId,
    pub handover: Handover,
    pub from: Places,
    pub got: Places,
    /// For pieces that slide, the way that was being tried.
    pub way: Option<Direction>,
    pub is_right: bool,
}

impl Search<'_> {
    /// Each different move once. One that rightly changes nothing shows nothing, and is left out. So
    /// is an impossible position that the search may yet turn away, as right programs hand such on.
    pub fn moves_made(&self, tree: &Tree) -> Vec<Made> {
        let made = tree.nodes.iter().filter_map(|node| {
            let (parent, handover, got) = (node.parent?, node.handover?, node.places?);
            let (state, from) = (tree[parent].state()?, tree[parent].places?);
            let way = self.slides.around(tree, handover.scope).map(|tried| tried.way);
            let right = way.and_then(|way| state.after(Move::Slide(way)));
            let is_right = match (&right, &node.standing) {
                (_, Standing::Unknown) => return None,
                (Some(right), _) => right.is_at(got),
                (None, _) => node.state().is_some(),
            };
            let is_kept = right.is_some_and(|right| !right.is_over() && !got.share_a_cell());
            let counts = if is_right { from != got } else { is_kept || !node.children.is_empty() };
            counts.then_some(Made { parent, handover, from, got, way, is_right })
        });
        made.unique_by(|own| (own.from, own.got, own.way, own.is_right)).take(MAX_MOVES).collect()
    }
}

impl Search<'_> {
    /// Whether the cells that were read for the one piece are those by which its moves look tables
    /// up. A search that begins beside the corner can pass for one from the corner, a cell off.
    pub(super) fn indexes_agree(&self) -> bool {
        let agrees = |tree: &Tree, node: &Node| {
            let (trace, handover) = (tree.trace, node.handover?);
            let (numbers, own_move) =
                (node.held?[Piece(0)].numbers, self.move_around(tree, handover.event)?);
            let events = tree.leading_to(moment_of(handover)).into_iter();
            let cells = events.take_while(|&own| trace.is_in(own, own_move)).filter_map(|event| {
                let index = |own: EventId| {
                    trace.operands(own).get(1).filter(|_| *trace.kind(own) == SiteKind::Index)
                };
                let (&second, &first) = (index(event)?, index(trace.operands(event)[0])?);
                // `ways[i][0]` is a table of directions.
                let is_cell = !matches!(trace.kind(second), SiteKind::Constant(_));
                is_cell.then(|| [first, second].map(|own| trace.number(own)))
            });
            let is_at = |[row, column]: [Option<i64>; 2], cell: &[Option<i64>; 2]| {
                [[row, column], [column, row]].contains(cell)
            };
            // A search that tests a cell only as it takes it up looks up none but the one that it leaves.
            let left = tree[node.parent?].held?[Piece(0)].numbers;
            let cells = cells.collect_vec();
            (!cells.iter().all(|cell| is_at(left, cell)))
                .then(|| cells.iter().any(|cell| is_at(numbers, cell)))
        };
        let moves = self
            .trees
            .iter()
            .flat_map(|tree| tree.nodes.iter().take(SAMPLED_NODES).map(move |node| (tree, node)));
        let (agreeing, others): (Vec<_>, Vec<_>) =
            moves.filter_map(|(tree, node)| agrees(tree, node)).partition(|&own| own);
        agreeing.len() >= 3 * others.len()
    }
}

impl Tree<'_> {
    /// The events of one move, the latest first. Where four blocks stand for a loop, it begins after
    /// the last handover.
    pub fn events_of_move(&self, parent: NodeId, moment: Moment) -> Vec<EventId> {
        let earlier =
            self[parent].children.iter().filter_map(|&child| Some(self[child].handover?.event));
        let start = earlier.filter(|&event| event < moment.before).max();
        self.leading_to(moment).into_iter().take_while(|&event| Some(event) > start).collect()
    }
}

impl Made {
    pub fn events(&self, tree: &Tree) -> Vec<EventId> {
        tree.events_of_move(self.parent, moment_of(self.handover))
    }
}
