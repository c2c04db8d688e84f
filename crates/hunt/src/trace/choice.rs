//! Chooses among the ways to read a program's search.

use itertools::Itertools;
use tiltcart_core::{Judge, Kind};

use super::Instrumented;
use super::anatomy::Anatomy;
use super::current::Current;
use super::events::Trace;
use super::replay::Replay;
use super::rules::distance;
use super::tree::Tree;

/// The reading under which the program goes on from the most positions by legal moves, on the
/// calibration boards. If most moves are illegal under all of them, a reading counts only if it
/// accounts for the whole search.
pub fn best_anatomy<'a>(
    judge: Judge,
    probes: &'a Instrumented,
    traces: &'a [Trace],
    calibrating: usize,
    currents: &[Current],
) -> Option<Anatomy<'a>> {
    let mut best: Option<(i64, Anatomy)> = None;
    for &current in currents {
        let anatomy = Anatomy::new(judge, &probes.sites, traces, calibrating, current);
        let trees = &anatomy.trees[..calibrating];
        let worths = trees
            .iter()
            .flat_map(|tree| worths(&Replay::new(probes, &anatomy, tree)))
            .collect_vec();
        let score: i64 = worths.iter().sum();
        if score > 0
            && worths.iter().all(|&worth| worth >= 0)
            && best.as_ref().is_none_or(|best| score > best.0)
        {
            return Some(anatomy);
        }
        if (score > 0 || is_whole_search(judge, trees))
            && best.as_ref().is_none_or(|best| score > best.0)
        {
            best = Some((score, anatomy));
        }
    }
    best.map(|best| best.1)
}

/// For each position but the start: 1 if the program goes on from it legally, and -1 if it goes on
/// from it illegally, or it comes from nowhere.
fn worths(replay: &Replay) -> Vec<i64> {
    let tree = replay.tree;
    let worth = |node: usize| match &replay.plays[node] {
        Some(_) => i64::from(replay.is_expanded[node]),
        None => -i64::from(
            tree.is_orphan(&tree.nodes[node])
                || (replay.is_illegal(node) && replay.is_expanded[node]),
        ),
    };
    let moved = (0..tree.nodes.len()).filter(|&node| tree.nodes[node].places != tree.start());
    moved.map(|node| (worth(node), tree.nodes[node].places)).unique().map(|found| found.0).collect()
}

/// Whether every position has a parent, and the steps between them are whole moves. A program that
/// rolls a cell at a time, or moves one cart at a time, is not wrong for that.
fn is_whole_search(judge: Judge, trees: &[Tree]) -> bool {
    let steps = trees.iter().flat_map(|tree| {
        tree.handed_on().map(|(parent, _, places)| {
            [0, 1].map(|piece| distance(tree.nodes[parent].places[piece], places[piece]))
        })
    });
    let steps = steps.filter(|&step| step != [0, 0]).collect_vec();
    let is_whole = |step: &&[i64; 2]| match judge.kind() {
        Kind::Tilt => step.iter().any(|&cells| cells > 1),
        Kind::Carts => **step == [1, 1],
    };
    let has_orphan = |tree: &Tree| tree.nodes.iter().any(|node| tree.is_orphan(node));
    !trees.iter().any(has_orphan) && 3 * steps.iter().filter(is_whole).count() > steps.len()
}
