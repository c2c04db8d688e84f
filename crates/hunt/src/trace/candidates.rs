//! Finds where a program keeps the next position while it checks it.

use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;
use tiltcart_core::{Kind, Size};

use super::Site;
use super::events::{Event, Slot};
use super::reader::{Numbering, Reader};
use super::rules::{Point, prospects};
use super::tree::Tree;
use crate::Case;

const MAX_SAMPLES: usize = 100;
/// How often one position on one board is sampled.
const MAX_REPEATS: usize = 2;
const RUNNERS_UP: usize = 4;
/// Even a runner-up has to fit this often.
const MIN_PERCENT: usize = 40;
/// With fewer visits than this, a loop counter can look like a coordinate.
const MIN_SAMPLES: usize = 5;

/// The readers of the next position at one site.
pub struct Candidates {
    /// Red's and blue's.
    pub pieces: [Option<Candidate>; 2],
    /// One that holds now red's and now blue's, as in a helper that both use.
    pub either: Option<Reader>,
    /// For each piece, the few that fit best, however poorly.
    pub runners_up: [Vec<Candidate>; 2],
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub reader: Reader,
    /// Whether it is ever anything but the piece's present cell.
    pub moves: bool,
}

impl Candidates {
    pub fn both(&self) -> Option<[Reader; 2]> {
        Some([self.pieces[0]?.reader, self.pieces[1]?.reader])
    }
}

/// One visit to a site, with where the pieces were and where they could go.
struct Sample<'a> {
    event: &'a Event<'a>,
    board: &'a Case,
    size: Size,
    places: [Point; 2],
    prospects: [Vec<Point>; 2],
}

/// The candidates at each site.
pub fn find<'a>(trees: &'a [Tree], sites: &[Site], numbering: Numbering) -> Vec<Candidates> {
    let mut visits = vec![Vec::new(); sites.len()];
    for tree in trees {
        // A search that goes round in circles would otherwise fill the samples with a few positions.
        let by_places = (0..tree.nodes.len()).into_group_map_by(|&node| tree.nodes[node].places);
        let is_early = |node: &usize| {
            by_places[&tree.nodes[*node].places].iter().take(MAX_REPEATS).contains(node)
        };
        for (index, event) in
            tree.trace.events.iter().enumerate().filter(|(_, event)| !event.site.visible.is_empty())
        {
            let node = tree.owners[index].or_else(|| tree.latest(index)).filter(is_early);
            visits[event.site_id].extend(node.map(|node| (tree, node, event)));
        }
    }
    // A wrong tilt often lands where no right one does, but a cart's step is seldom wrong.
    let percent =
        if trees.first().is_some_and(|tree| tree.puzzle().kind() == Kind::Tilt) { 70 } else { 90 };
    let at_site = |visits: Vec<(&'a Tree, usize, &'a Event)>| {
        let sample = |&(tree, node, event): &(&'a Tree, usize, _)| {
            let places = tree.nodes[node].places;
            let prospects = [0, 1].map(|piece| prospects(tree.puzzle(), places, piece));
            Sample { event, board: &tree.trace.case, size: tree.puzzle().size(), places, prospects }
        };
        // An odd step, so that it does not fall in time with a loop over four directions.
        let samples =
            visits.iter().step_by((visits.len() / MAX_SAMPLES) | 1).map(sample).collect_vec();
        let ranked = |pieces: &[usize]| ranked_readers(&samples, pieces, numbering);
        let best = |ranked: &[(usize, Candidate)]| {
            ranked.iter().find(|(fit, _)| *fit >= percent).map(|found| found.1)
        };
        let each = [ranked(&[0]), ranked(&[1])];
        let pieces = [best(&each[0]), best(&each[1])];
        let is_shared = pieces.iter().flatten().all(|candidate| !candidate.moves);
        let either =
            is_shared.then(|| best(&ranked(&[0, 1]))).flatten().filter(|candidate| candidate.moves);
        let runners_up =
            each.map(|ranked| ranked.into_iter().take(RUNNERS_UP).map(|found| found.1).collect());
        Candidates { pieces, either: either.map(|candidate| candidate.reader), runners_up }
    };
    visits.into_iter().map(at_site).collect()
}

/// The readers that most often give a cell which one of these pieces could move to, the best first.
/// Each has the percentage of visits on which it gives such a cell, or the present one.
fn ranked_readers(
    samples: &[Sample],
    pieces: &[usize],
    numbering: Numbering,
) -> Vec<(usize, Candidate)> {
    let Some(site) = samples.get(MIN_SAMPLES - 1).map(|sample| sample.event.site) else {
        return Vec::new();
    };
    let is_usual = |count: usize| 100 * count >= MIN_PERCENT * samples.len();
    let slots = samples.iter().flat_map(|sample| sample.event.slots()).unique().collect_vec();
    let varies = |slot: Slot| {
        samples.windows(2).any(|pair| {
            pair[0].board == pair[1].board
                && pair[0].event.number(slot) != pair[1].event.number(slot)
        })
    };
    // For each slot and axis, and each sample, a bit for each prospect that has that coordinate. A
    // reader gives a prospect if its two slots share that bit, which is far quicker than reading.
    let prospects = samples
        .iter()
        .map(|sample| {
            pieces.iter().flat_map(|&piece| sample.prospects[piece].clone()).collect_vec()
        })
        .collect_vec();
    let bits = |prospects: &[Point], test: &dyn Fn(Point) -> bool| {
        prospects.iter().fold(0_u64, |bits, &at| bits << 1 | u64::from(test(at)))
    };
    let matches = |(slot, axis): (Slot, usize)| {
        let at_sample = |(sample, prospects): (&Sample, &Vec<Point>)| {
            let coordinate = sample
                .event
                .number(slot)
                .map(|number| numbering.coordinate(number, axis, sample.size));
            bits(prospects, &|at| Some(at[axis]) == coordinate)
        };
        ((slot, axis), samples.iter().zip(&prospects).map(at_sample).collect_vec())
    };
    let matches: HashMap<_, _> = slots
        .iter()
        .copied()
        .filter(|&slot| varies(slot))
        .cartesian_product(0..2)
        .map(matches)
        .collect();
    let elsewhere = samples
        .iter()
        .zip(&prospects)
        .map(|(sample, prospects)| {
            bits(prospects, &|at| pieces.iter().all(|&piece| sample.places[piece] != at))
        })
        .collect_vec();
    let readers = numbering.readers(&slots, |slot, axis| {
        matches
            .get(&(slot, axis))
            .is_some_and(|bits| is_usual(bits.iter().filter(|&&bits| bits != 0).count()))
    });
    let ranked = readers.into_iter().filter_map(|reader| {
        let [rows, columns] = [0, 1].map(|axis| &matches[&(reader.slots[axis], axis)]);
        let both = || rows.iter().zip(columns).map(|(row, column)| row & column);
        let fitting =
            Some(both().filter(|&bits| bits != 0).count()).filter(|&count| is_usual(count))?;
        let moved =
            both().zip(&elsewhere).filter(|&(bits, elsewhere)| bits & elsewhere != 0).count();
        let rank = (fitting + moved, reader.is_among(&site.mentions));
        Some((rank, (100 * fitting / samples.len(), Candidate { reader, moves: moved > 0 })))
    });
    ranked.sorted_by_key(|(rank, _)| Reverse(*rank)).map(|(_, found)| found).collect()
}
