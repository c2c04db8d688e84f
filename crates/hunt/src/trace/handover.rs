//! Finds where a program hands a position on, to a queue or to a recursive call.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use itertools::{Itertools, iproduct};

use super::candidates::{Candidate, Candidates};
use super::events::Event;
use super::reader::{Numbering, Reader, read_both};
use super::tree::{Queued, Tree};
use super::{Site, SiteKind};

/// The sites at which positions enter a queue, with their readers. A site is taken for one if what
/// it holds is later taken up, and no better site accounts for that already.
pub fn queueing_sites(
    trees: &[Tree],
    sites: &[Site],
    candidates: &[Candidates],
) -> HashMap<usize, [Reader; 2]> {
    let best_pair = |site: usize| {
        let [reds, blues] = &candidates[site].runners_up;
        let pairs = iproduct!(reds, blues)
            .filter(|(red, blue)| red.moves || blue.moves)
            .map(|(red, blue)| (site, [red.reader, blue.reader]));
        pairs.min_by_key(|&offer| Reverse(explained_by(trees, &HashMap::from_iter([offer])).0))
    };
    let may_queue = |site: &usize| matches!(sites[*site].kind, SiteKind::Put | SiteKind::Statement);
    let mut offers = (0..sites.len()).filter(may_queue).filter_map(best_pair).collect_vec();
    // A put that is seldom reached is read as the others into the same container are.
    for (site, readers) in
        offers.clone().into_iter().filter(|offer| sites[offer.0].kind == SiteKind::Put)
    {
        let alike = sites
            .iter()
            .positions(|other| other.kind == SiteKind::Put && other.visible == sites[site].visible);
        offers.extend(alike.map(|other| (other, readers)));
    }
    let ranked = offers.into_iter().map(|offer| {
        let (explained, total) = explained_by(trees, &HashMap::from_iter([offer]));
        let precision = 100 * explained / total.max(1);
        (
            Reverse((sites[offer.0].kind == SiteKind::Put && precision >= 40, precision, offer.0)),
            explained,
            offer,
        )
    });
    let (mut chosen, mut explained) = (HashMap::default(), 0);
    for (_, alone, (site, readers)) in
        ranked.sorted_by_key(|offer| offer.0).filter(|offer| offer.1 > 0)
    {
        let mut more = chosen.clone();
        more.entry(site).or_insert(readers);
        let together = explained_by(trees, &more).0;
        if 2 * together.saturating_sub(explained) > alone {
            (chosen, explained) = (more, together);
        }
    }
    chosen
}

pub fn queued(tree: &Tree, sites: &HashMap<usize, [Reader; 2]>) -> Vec<Queued> {
    let visits = sites.iter().flat_map(|(&site, readers)| {
        tree.trace.visits(site).iter().map(move |&index| (index, readers))
    });
    let entry = |(index, readers): (usize, &[Reader; 2])| {
        let places = read_both(*readers, &tree.trace.events[index], tree.puzzle().size())?;
        Some(Queued { places, event: index, parent: tree.latest(index)?, was_taken: false })
    };
    visits.sorted_by_key(|visit| visit.0).filter_map(entry).collect()
}

/// How many nodes with no parent these sites queue beforehand, and how many positions they queue.
fn explained_by(trees: &[Tree], sites: &HashMap<usize, [Reader; 2]>) -> (usize, usize) {
    let (mut explained, mut total) = (0, 0);
    for tree in trees {
        let entries = queued(tree, sites);
        total += entries.len();
        let mut by_places =
            entries.into_iter().rev().map(|entry| (entry.places, entry.event)).into_group_map();
        for node in tree.nodes.iter().filter(|node| node.parent.is_none()) {
            let earliest = by_places
                .get_mut(&node.places)
                .and_then(|events| events.pop_if(|event| *event < node.events.start));
            explained += usize::from(earliest.is_some());
        }
    }
    (explained, total)
}

/// The sites that show a program going on from a position: the statements that hand a child on,
/// and the loops round those.
pub fn expanding_sites(trees: &[Tree]) -> HashSet<usize> {
    let mut sites = HashSet::default();
    for tree in trees {
        for (parent, event, _) in tree.handed_on() {
            let Some(index) = tree.trace.last_before(event + 1, tree.depth(parent)) else {
                continue;
            };
            let (handing, taking) = (
                &tree.trace.events[index],
                tree.trace.events[tree.nodes[parent].events.start].site,
            );
            sites.insert(handing.site_id);
            sites.extend(handing.site.loops.iter().filter(|round| !taking.loops.contains(round)));
        }
    }
    sites
}

/// What a statement hands on is known for certain, even where the move is wrong. So the variables
/// that hold it replace the guesses, there and at the sites that lead up to it.
pub fn sharpen(
    candidates: &mut [Candidates],
    trees: &[Tree],
    sites: &[Site],
    numbering: Numbering,
) {
    let mut handed = Vec::new();
    for tree in trees {
        for (parent, index, places) in tree.handed_on() {
            let event = &tree.trace.events[tree.trace.statement_of(index)];
            handed.push((
                event.site_id,
                (event, tree.puzzle().size(), tree.nodes[parent].places, places),
            ));
        }
    }
    for (site, visits) in
        handed.into_iter().into_group_map().into_iter().sorted_by_key(|group| group.0)
    {
        let slots = visits[0].0.slots().collect_vec();
        for piece in 0..2 {
            let readers = numbering.readers(&slots, |slot, axis| {
                let holds = |&(event, size, _, places): &(&Event, _, _, super::rules::Places)| {
                    event.number(slot).is_some_and(|number| {
                        numbering.coordinate(number, axis, size) == places[piece][axis]
                    })
                };
                10 * visits.iter().filter(|visit| holds(visit)).count() >= 9 * visits.len()
            });
            let Some(reader) =
                readers.into_iter().min_by_key(|reader| !reader.is_among(&sites[site].mentions))
            else {
                continue;
            };
            let moves = visits.iter().any(|visit| visit.2[piece] != visit.3[piece]);
            let is_alongside = |other: &Site| {
                other.function == sites[site].function
                    && other.loops.first() == sites[site].loops.first()
            };
            // Before both are assigned, they may still hold what the last round left in them.
            let assigned = reader.slots.iter().map(|slot| {
                sites[..=site].iter().position(|other| {
                    is_alongside(other)
                        && !other.loops.is_empty()
                        && other.writes.contains(&slot.variable)
                })
            });
            let first = assigned
                .map(|write| write.filter(|_| moves).map_or(site, |write| (write + 1).min(site)))
                .max()
                .unwrap_or(site);
            for other in (first..=site).filter(|&other| reader.is_among(&sites[other].visible)) {
                candidates[other].pieces[piece] = Some(Candidate { reader, moves });
            }
        }
    }
}
