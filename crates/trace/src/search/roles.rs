//! What a number in a program stands for: a piece's row or column, or a side of the board.

use foldhash::HashMap;
use itertools::Itertools;
use tiltcart_core::Size;
use tiltcart_problem::{Axis, Piece};

use super::layout::Layout;
use super::tree::{NodeId, Tree};
use crate::flow::{EventId, Link, Path, inputs};
use crate::program::{Operator, SiteId, SiteKind};

/// A small number equals a side by chance, but not on this many sizes of board.
const MIN_SIZES: usize = 3;
/// More copies and steps than a coordinate goes through in one move.
const MAX_LINKS: usize = 120;

/// What a number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is this piece's row or column, or was stepped from that.
    Coordinate(Piece, Axis),
    /// It is the board's number of rows or of columns.
    Side(Axis),
}

impl Role {
    /// The piece whose coordinate it is.
    pub fn piece(self) -> Option<Piece> {
        if let Self::Coordinate(piece, _) = self { Some(piece) } else { None }
    }

    /// Whether it is about rows or about columns.
    pub fn axis(self) -> Axis {
        let (Self::Coordinate(_, axis) | Self::Side(axis)) = self;
        axis
    }
}

pub struct Roles {
    /// Where a round reads the position in hand.
    coordinates: HashMap<(SiteId, Path), (Piece, Axis)>,
    sides: HashMap<SiteId, Axis>,
}

fn side(size: Size, axis: Axis) -> i64 {
    (if axis == Axis::Row { size.rows } else { size.columns }) as i64
}

impl Roles {
    pub fn learn(trees: &[Tree], layout: &Layout) -> Self {
        let mut coordinates = HashMap::default();
        for piece in layout.readers.pieces() {
            let reader = &layout.readers[piece];
            for axis in Axis::BOTH.into_iter().filter(|_| !reader.numbering.is_packed()) {
                coordinates.extend(reader.slots(axis).map(|slot| (slot, (piece, axis))));
            }
        }
        let sides = Axis::BOTH.map(|axis| holding_side(trees, axis));
        let only = |axis: Axis, own: &[SiteId], other: &[SiteId]| {
            own.iter().filter(|site| !other.contains(site)).map(|&site| (site, axis)).collect_vec()
        };
        let [rows, columns] = &sides;
        let sides = [only(Axis::Row, rows, columns), only(Axis::Column, columns, rows)].concat();
        Self { coordinates, sides: sides.into_iter().collect() }
    }

    /// The role of the number that an event gives.
    pub fn of(&self, tree: &Tree, event: EventId) -> Option<Role> {
        tree.trace[event].value.as_ref().filter(|value| !value.is_truth_value())?.number()?;
        if let Some(&axis) = self.sides.get(&tree.trace[event].site) {
            return Some(Role::Side(axis));
        }
        let mut links_left = MAX_LINKS;
        let link = Link { event, item: None };
        let (piece, axis) = self.behind(tree, tree.owner(event)?, link, &mut links_left)?;
        Some(Role::Coordinate(piece, axis))
    }

    /// A helper is called for each piece, so what a link came from overrules its own site.
    fn behind(
        &self,
        tree: &Tree,
        node: NodeId,
        link: Link,
        links_left: &mut usize,
    ) -> Option<(Piece, Axis)> {
        let (trace, event) = (tree.trace, link.event);
        *links_left = links_left.checked_sub(1).filter(|_| tree.owner(event) == Some(node))?;
        let mut follow = |link| self.behind(tree, node, link, links_left);
        let earlier = match trace.kind(event) {
            SiteKind::Operation(Operator::Sum) | SiteKind::Update(Operator::Sum) => {
                let terms = trace.operands(event);
                let is_step = |&term: &EventId| {
                    trace.number(term).is_some_and(|number| number.abs() <= 1)
                        && !matches!(trace.kind(term), SiteKind::Operation(_))
                };
                let mut roles = terms.iter().map(|&event| follow(Link { event, item: None }));
                let first = roles.next()?;
                first.filter(|_| terms[1..].iter().all(is_step) && roles.all(|own| own.is_none()))
            }
            SiteKind::Operation(_) | SiteKind::Update(_) | SiteKind::Choice => None,
            SiteKind::Call(_) if trace[event].callee.is_none() => None,
            _ => inputs(trace, link).exactly_one().ok().and_then(follow),
        };
        earlier.or_else(|| {
            let path = link.item.map_or(Path::WHOLE, |item| Path::index(item as i64));
            let &(piece, axis) = self.coordinates.get(&(trace[event].site, path))?;
            let held = tree[node].held?[piece].numbers[axis as usize]?;
            (trace[event].value.as_ref()?.number_at(path)? == held).then_some((piece, axis))
        })
    }
}

/// The sites that give nothing but the board's extent along an axis, on boards of several sizes.
fn holding_side(trees: &[Tree], axis: Axis) -> Vec<SiteId> {
    let sites = &trees[0].trace.outline.program.sites;
    let mut lengths = vec![Some(Vec::new()); sites.len()];
    for tree in trees {
        let length = side(tree.board.size(), axis);
        // The `n` of `0 <= x < n` has no value where `x` is negative.
        for event in tree.trace.events.iter().filter(|event| event.value.is_some()) {
            let own = &mut lengths[event.site.index()];
            let Some(seen) = own else { continue };
            if event.value.as_ref().and_then(|value| value.number()) != Some(length) {
                *own = None;
            } else if !seen.contains(&length) {
                seen.push(length);
            }
        }
    }
    let is_side = |own: &Option<Vec<i64>>| own.as_ref().is_some_and(|own| own.len() >= MIN_SIZES);
    lengths.iter().positions(is_side).map(SiteId::new).collect()
}
