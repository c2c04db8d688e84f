//! Which cells each part of a round tries for the pieces.
//!
//! A variable holds a piece's next row if, whenever it is written, it is within one of that piece's
//! present row. Unlike a carrier, it may be in a helper that lists one piece's moves.

use foldhash::{HashMap, HashSet};
use itertools::{Itertools, iproduct};
use tiltcart_problem::{Axis, ByPiece, Piece, Point};

use super::layout::Layout;
use super::numbering::Numbering;
use super::tree::{NodeId, Tree};
use super::window::{Key, Moment};
use crate::flow::{Origin, ScopeId};
use crate::program::SiteId;

/// With fewer writes, or from fewer rows, any small number can pass for a neighbour.
const MIN_WRITES: usize = 12;
const MIN_SPREAD: i64 = 2;
/// Only for speed: how many nodes of each board are looked at to learn what a program's code means.
pub const SAMPLED_NODES: usize = 40;

/// A loop's iteration, or a callback, that tries a cell for one piece or for both.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub scope: ScopeId,
    pub cells: ByPiece<Option<Point>>,
    /// Whether other attempts are within it, as the second piece's are within the first's.
    pub has_inner: bool,
}

#[derive(Default)]
pub struct Steps {
    roles: HashMap<Key, Vec<(Piece, Axis, Numbering)>>,
    /// Only for speed: the sites that write to those variables.
    sites: HashSet<SiteId>,
}

impl Steps {
    pub fn learn(trees: &[Tree], layout: &Layout) -> Self {
        let (mut writes, mut sites) = (HashMap::<Key, Vec<_>>::default(), HashSet::default());
        for tree in trees {
            for (node, places) in tree
                .nodes
                .indices()
                .filter_map(|node| Some((node, tree[node].places?)))
                .take(SAMPLED_NODES)
            {
                for event in tree.events_of(node) {
                    for (key, number) in tree.written(event) {
                        writes.entry(key).or_default().push((number, places, tree.board.size()));
                        sites.insert((key, tree.trace[event].site));
                    }
                }
            }
        }
        let roles = |(key, writes): (Key, Vec<_>)| {
            let all = iproduct!(layout.readers.pieces(), Axis::BOTH).flat_map(|(piece, axis)| {
                layout.readers[piece]
                    .numbering
                    .with_unpacked()
                    .map(move |numbering| (piece, axis, numbering))
            });
            let fits = |&(piece, axis, numbering): &(Piece, Axis, Numbering)| {
                let offset = |&(number, places, size): &(i64, ByPiece<Point>, _), axis| {
                    numbering.coordinate(number, axis, size) - places[piece].on(axis)
                };
                let is_near = |write| if numbering.is_packed() { offset(write, Axis::Row).abs() + offset(write, Axis::Column).abs() } else { offset(write, axis).abs() } <= 1;
                let spread = writes
                    .iter()
                    .map(|write: &(i64, ByPiece<Point>, _)| write.1[piece].on(axis))
                    .minmax()
                    .into_option()
                    .map_or(0, |(low, high)| high - low);
                writes.iter().all(is_near)
                    && spread >= MIN_SPREAD
                    && [-1, 1]
                        .iter()
                        .all(|step| writes.iter().any(|write| offset(write, axis) == *step))
            };
            let roles = all.filter(fits).collect_vec();
            let is_one_piece = roles.iter().map(|role| role.0).all_equal_value().is_ok();
            (writes.len() >= MIN_WRITES && is_one_piece).then_some((key, roles))
        };
        let roles: HashMap<_, _> = writes.into_iter().filter_map(roles).collect();
        Self {
            sites: sites
                .into_iter()
                .filter(|found| roles.contains_key(&found.0))
                .map(|found| found.1)
                .collect(),
            roles,
        }
    }

    /// The cells that are being tried at a moment, and whether its own scope worked one of them out.
    pub fn at(&self, tree: &Tree, moment: Moment) -> (ByPiece<Option<Point>>, bool) {
        let (trace, open) = (tree.trace, tree.context(moment.scope).collect_vec());
        let (mut found, mut is_fresh) = (HashMap::default(), false);
        for event in tree
            .leading_to(moment)
            .into_iter()
            .filter(|&event| self.sites.contains(&trace[event].site))
        {
            let mut closed =
                tree.context(trace[event].scope).take_while(|scope| !open.contains(scope));
            if closed.any(|scope| is_attempt_shaped(tree, scope)) {
                continue;
            }
            for (key, number) in tree.written(event) {
                for &(piece, axis, numbering) in self.roles.get(&key).into_iter().flatten() {
                    found.entry((piece, axis)).or_insert(numbering.coordinate(
                        number,
                        axis,
                        tree.board.size(),
                    ));
                    is_fresh |= trace.is_in(event, moment.scope);
                }
            }
        }
        let cell = |piece| {
            Some(Point {
                row: *found.get(&(piece, Axis::Row))?,
                column: *found.get(&(piece, Axis::Column))?,
            })
        };
        (tree.problem().by_piece(cell), is_fresh)
    }

    pub fn attempts(&self, tree: &Tree, node: NodeId) -> Vec<Attempt> {
        let mut attempts: Vec<Attempt> = Vec::new();
        for scope in tree.scopes_of(node).filter(|&scope| is_attempt_shaped(tree, scope)) {
            let (cells, is_fresh) =
                self.at(tree, Moment { before: tree.trace.scopes[scope].events.end, scope });
            if is_fresh && !cells.is_blank() {
                let start = tree.trace.scopes[scope].events.start;
                for outer in &mut attempts {
                    outer.has_inner |= tree.trace.is_in(start, outer.scope);
                }
                attempts.push(Attempt { scope, cells, has_inner: false });
            }
        }
        attempts
    }
}

fn is_attempt_shaped(tree: &Tree, scope: ScopeId) -> bool {
    matches!(tree.trace.scopes[scope].origin, Origin::Iteration { .. } | Origin::Callback(_))
}
