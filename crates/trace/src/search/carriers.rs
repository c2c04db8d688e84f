//! The variables that carry the next position while a round works it out.
//!
//! A variable is a carrier if at every handover it holds the coordinate that the next round has.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use itertools::{Itertools, iproduct};
use tiltcart_problem::{Axis, ByPiece, Piece, Places, Point};

use super::layout::{Held, Layout};
use super::numbering::Numbering;
use super::rounds::Handover;
use super::tap::{Spot, Tap};
use super::tree::{NodeId, Tree};
use super::window::{Key, Moment, Sight};
use crate::program::SiteId;

/// With fewer handovers at a site, a loop's counter can match a coordinate by chance.
const MIN_SAMPLES: usize = 6;
/// Only for speed: the handovers of each board that are looked at.
const MAX_SAMPLES: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Carrier {
    key: Key,
    piece: Piece,
    axis: Axis,
    numbering: Numbering,
}

/// One handover whose two ends are both known.
struct Sample<'a> {
    tree: &'a Tree<'a>,
    handover: Handover,
    from: Places,
    to: Places,
    sights: HashMap<Key, Sight>,
}

impl Sample<'_> {
    fn coordinate(&self, carrier: Carrier) -> Option<i64> {
        Some(carrier.numbering.coordinate(
            self.sights.get(&carrier.key)?.number,
            carrier.axis,
            self.tree.board.size(),
        ))
    }

    fn spot(&self, next: &[Carrier], current: &[Carrier]) -> Option<Spot> {
        let seen = |carriers: &[Carrier]| {
            let both = |piece| Axis::BOTH.map(|axis| latest(&self.sights, carriers, piece, axis));
            self.tree.problem().by_piece(both)
        };
        Spot::new(self.tree.trace, self.handover, &seen(next), &seen(current))
    }
}

/// A statement that hands the next position on, with the code for the positions there.
#[derive(Clone, Debug)]
pub struct SpelledHandover {
    /// The put's or the call's bytes.
    pub span: Range<usize>,
    /// Each piece's present cell, as its row and column or as one value.
    pub current: Option<ByPiece<Vec<String>>>,
    /// Each piece's next cell, likewise.
    pub next: ByPiece<Vec<String>>,
}

#[derive(Default)]
pub struct Carriers {
    by_site: HashMap<SiteId, Vec<Carrier>>,
    /// Those that no handover contradicts.
    anywhere: Vec<Carrier>,
    pub spelled: Vec<SpelledHandover>,
    pub tap: Tap,
}

impl Carriers {
    pub fn learn(trees: &[Tree], layout: &Layout) -> Self {
        let samples = trees.iter().flat_map(samples).collect_vec();
        let mut carriers = Self::default();
        carriers.tap.outset = layout.outset;
        let by_site = samples.iter().into_group_map_by(|sample| sample.handover.site);
        let by_site = by_site.into_iter().sorted_by_key(|group| group.0);
        let (common, rare): (Vec<_>, Vec<_>) = by_site.partition(|own| own.1.len() >= MIN_SAMPLES);
        for (site, own) in common {
            let [next, current] = [true, false].map(|is_next| {
                holding(&own, layout, |sample| if is_next { sample.to } else { sample.from })
            });
            let last = own[own.len() - 1];
            carriers.spelled.extend(spelled(last, &next).map(|next| SpelledHandover {
                span: last.tree.trace.outline.span(site),
                current: spelled(last, &current),
                next,
            }));
            carriers.tap.spots.extend(last.spot(&next, &current));
            let is_everywhere = |&carrier: &Carrier| {
                samples.iter().all(|sample| {
                    sample
                        .coordinate(carrier)
                        .is_none_or(|found| found == sample.to[carrier.piece].on(carrier.axis))
                })
            };
            carriers.anywhere.extend(next.iter().copied().filter(is_everywhere));
            carriers.by_site.insert(site, next);
        }
        let spots = rare.iter().filter_map(|(_, own)| own[0].spot(&carriers.anywhere, &[]));
        carriers.tap.spots.extend(spots);
        carriers
    }

    pub fn at_handover(&self, tree: &Tree, handover: Handover) -> ByPiece<Option<Held>> {
        let carriers = self.by_site.get(&handover.site).unwrap_or(&self.anywhere);
        read(tree, &tree.in_view(moment_of(handover)), carriers)
    }

    pub fn at(&self, tree: &Tree, moment: Moment) -> ByPiece<Option<Held>> {
        read(tree, &tree.in_view(moment), &self.anywhere)
    }
}

/// The moment at which a position is handed on.
pub fn moment_of(handover: Handover) -> Moment {
    Moment { before: handover.event, scope: handover.scope }
}

pub fn places(carried: ByPiece<Option<Held>>) -> Option<Places> {
    Some(carried.all()?.map(|held| held.at))
}

fn samples<'a>(tree: &'a Tree<'a>) -> impl Iterator<Item = Sample<'a>> {
    let ends = |node: NodeId| {
        Some((tree[node].handover?, tree[tree[node].parent?].places?, tree[node].places?))
    };
    // A depth-first search makes the same few moves over and over, above all those that move nothing.
    let different =
        tree.nodes.indices().filter_map(ends).unique_by(|own| (own.0.site, own.1, own.2));
    let on_board = different.filter(|(.., to)| !to.iter().contains(&Point::NOWHERE));
    on_board.take(MAX_SAMPLES).map(|(handover, from, to)| Sample {
        tree,
        handover,
        from,
        to,
        sights: tree.in_view(moment_of(handover)),
    })
}

/// The variables that hold a coordinate of some places in every sample.
fn holding(
    samples: &[&Sample],
    layout: &Layout,
    places: impl Fn(&Sample) -> Places,
) -> Vec<Carrier> {
    let keys = samples[0].sights.keys().copied().sorted();
    let all =
        iproduct!(keys, layout.readers.pieces(), Axis::BOTH).flat_map(|(key, piece, axis)| {
            layout.readers[piece].numbering.with_unpacked().map(move |numbering| Carrier {
                key,
                piece,
                axis,
                numbering,
            })
        });
    let holds = |&carrier: &Carrier| {
        let axes = if carrier.numbering.is_packed() { &Axis::BOTH[..] } else { &[carrier.axis] };
        iproduct!(samples, axes).all(|(sample, &axis)| {
            sample.coordinate(Carrier { axis, ..carrier })
                == Some(places(sample)[carrier.piece].on(axis))
        })
    };
    all.filter(holds).collect()
}

fn latest(
    sights: &HashMap<Key, Sight>,
    carriers: &[Carrier],
    piece: Piece,
    axis: Axis,
) -> Vec<(Sight, Numbering)> {
    let own = carriers.iter().filter(|carrier| (carrier.piece, carrier.axis) == (piece, axis));
    own.filter_map(|carrier| Some((*sights.get(&carrier.key)?, carrier.numbering)))
        .sorted_by_key(|found| found.0.event)
        .rev()
        .collect()
}

fn read(tree: &Tree, sights: &HashMap<Key, Sight>, carriers: &[Carrier]) -> ByPiece<Option<Held>> {
    tree.problem().by_piece(|piece| {
        let [row, column] = Axis::BOTH.map(|axis| {
            let (sight, numbering) = *latest(sights, carriers, piece, axis).first()?;
            Some((numbering.coordinate(sight.number, axis, tree.board.size()), sight))
        });
        let (row, column) = (row?, column?);
        Some(Held {
            at: Point { row: row.0, column: column.0 },
            events: [row.1.event, column.1.event],
            numbers: [Some(row.1.number), Some(column.1.number)],
        })
    })
}

/// The user's code for each piece's cell at a handover.
fn spelled(sample: &Sample, carriers: &[Carrier]) -> Option<ByPiece<Vec<String>>> {
    let (trace, mut used) = (sample.tree.trace, HashSet::default());
    let frame = trace.scopes[sample.handover.scope].frame;
    let each = sample.tree.problem().by_piece(|piece| {
        let on = |axis| {
            let own = latest(&sample.sights, carriers, piece, axis)
                .into_iter()
                .map(|found| found.0.event)
                .filter(|&event| trace.frame(event) == frame);
            // The earliest name is in scope for the most places where a check could go.
            let event = own.min_by_key(|&event| {
                (
                    trace[event].value.as_ref().map(|value| value.numbers.len()),
                    trace.span(event).len(),
                    event,
                )
            })?;
            let site = trace[event].site;
            Some(trace.outline.text(trace.outline.target(site).unwrap_or(site)).to_owned())
        };
        let texts = [on(Axis::Row)?, on(Axis::Column)?].into_iter().dedup().collect_vec();
        texts.iter().all(|text| used.insert(text.clone())).then_some(texts)
    });
    // A value that holds the whole position is no name for one piece's cell.
    each.all().filter(|cells| cells.iter().map(Vec::len).all_equal())
}
