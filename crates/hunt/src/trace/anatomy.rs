//! The parts of a program's search, as its traces on several boards show them.

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use tiltcart_core::{Direction, Judge};

use super::candidates::{self, Candidates};
use super::current::Current;
use super::events::Trace;
use super::handover;
use super::rules::{is_near_win, rolled_alone};
use super::tree::{Round, Tree, is_half_turn};
use super::{Site, SiteKind};

pub struct Anatomy<'a> {
    pub judge: Judge,
    pub sites: &'a [Site],
    pub current: Current,
    /// By site.
    pub candidates: Vec<Candidates>,
    /// The sites that a position reaches only if the program goes on from it.
    pub expanding: HashSet<usize>,
    /// The sites that run when the program takes something for a win.
    pub winning: HashSet<usize>,
    /// For marbles, the direction that the program tries in each round of its loop over them.
    pub tilts: HashMap<Round, Direction>,
    /// One for each trace.
    pub trees: Vec<Tree<'a>>,
}

impl<'a> Anatomy<'a> {
    /// The first `calibrating` traces are of the calibration boards.
    pub fn new(
        judge: Judge,
        sites: &'a [Site],
        traces: &'a [Trace<'a>],
        calibrating: usize,
        current: Current,
    ) -> Self {
        let grow = |first_mover| {
            traces.iter().map(|trace| Tree::new(trace, current, first_mover)).collect_vec()
        };
        let mut trees = grow(None);
        if let Some(first) = (0..2).find(|&first| moves_first(&trees[..calibrating], first)) {
            trees = grow(Some(first));
        }
        let mut candidates = candidates::find(&trees, sites, current.readers[0].numbering);
        if trees.iter().any(|tree| tree.nodes.iter().any(|node| tree.is_orphan(node))) {
            let queueing = handover::queueing_sites(&trees, sites, &candidates);
            for tree in &mut trees {
                tree.link(handover::queued(tree, &queueing));
            }
        }
        handover::sharpen(&mut candidates, &trees, sites, current.readers[0].numbering);
        let (expanding, winning) =
            (handover::expanding_sites(&trees), winning_sites(judge, &trees[..calibrating]));
        Self {
            judge,
            sites,
            current,
            candidates,
            expanding,
            winning,
            tilts: tilts_by_round(&trees),
            trees,
        }
    }
}

/// Whether every call from the start moves just this cart, which leaves the other's move to a
/// further call.
fn moves_first(trees: &[Tree], first: usize) -> bool {
    let children = |tree: &Tree| {
        let from_start =
            tree.nodes.iter().filter(|node| node.parent == Some(0) && node.places != tree.start());
        from_start
            .map(|node| is_half_turn(tree.puzzle(), tree.start(), node.places, first))
            .collect_vec()
    };
    trees.iter().flat_map(children).all_equal_value() == Ok(true)
}

/// The guarded statements that run only near a winning position, and never on a board that the
/// program calls impossible.
fn winning_sites(judge: Judge, trees: &[Tree]) -> HashSet<usize> {
    /// A wrong program may also take some far position for a win.
    const NEAR_PERCENT: usize = 70;
    /// The calibration boards take four moves at most, and no tilt judge but one allows over ten.
    const MAX_COUNT: i64 = 10;
    let visits = |tree: &Tree| {
        let events = tree.trace.events.iter().zip(&tree.owners);
        let guarded = events.filter(|(event, _)| {
            event.site.guard.is_some()
                && (event.kind() == SiteKind::Statement || event.kind().is_jump())
        });
        guarded
            .filter_map(|(event, owner)| Some((event.site_id, tree.nodes[(*owner)?].places)))
            .collect_vec()
    };
    let none = judge.number(None);
    // A program that misspells "impossible" gives some number that can be no count of moves.
    let finds_no_win =
        |tree: &Tree| tree.trace.answer.is_some_and(|answer| !(1..=MAX_COUNT).contains(&answer));
    let (lost, won): (Vec<&Tree>, Vec<&Tree>) =
        trees.iter().partition(|tree| tree.trace.case.fewest.is_none() && finds_no_win(tree));
    let barred: HashSet<usize> = lost.into_iter().flat_map(visits).map(|visit| visit.0).collect();
    let nearness = won.iter().flat_map(|tree| {
        visits(tree).into_iter().map(|(site, places)| (site, is_near_win(tree.puzzle(), places)))
    });
    let is_near = |near: &[bool]| {
        100 * near.iter().filter(|&&near| near).count() >= NEAR_PERCENT * near.len()
    };
    let possible = nearness
        .into_group_map()
        .into_iter()
        .filter(|(site, near)| !barred.contains(site) && is_near(near));
    let possible: HashSet<usize> = possible.map(|(site, _)| site).collect();
    // One statement usually sees every win. A program with a branch for each direction has several.
    let finished = won.iter().filter(|tree| {
        tree.trace.is_complete && tree.trace.answer.is_some_and(|answer| answer != none)
    });
    let in_all = finished.fold(possible.clone(), |sites, tree| {
        &sites & &visits(tree).into_iter().map(|visit| visit.0).collect()
    });
    if in_all.is_empty() { possible } else { in_all }
}

/// The way that the marbles most often roll in each round. Only a marble that ends just where a
/// roll would take it has a vote, so that a wrong move does not count for some other direction.
fn tilts_by_round(trees: &[Tree]) -> HashMap<Round, Direction> {
    let mut votes = Vec::new();
    for tree in trees {
        for (parent, event, places) in tree.handed_on() {
            let Some(round) = tree.round_of(parent, event) else { continue };
            let moved =
                tree.nodes[parent].places.into_iter().zip(places).filter(|(from, to)| from != to);
            for ((from, to), way) in moved.cartesian_product(Direction::ALL) {
                votes
                    .extend((rolled_alone(tree.puzzle(), from, way) == to).then_some((round, way)));
            }
        }
    }
    let usual = |(round, ways): (Round, Vec<Direction>)| {
        let (way, count) = ways.iter().copied().counts().into_iter().max_by_key(|way| way.1)?;
        (2 * count > ways.len() && count > 1).then_some((round, way))
    };
    votes.into_iter().into_group_map().into_iter().filter_map(usual).collect()
}
