//! Finds where a program keeps the position that it is working on.
//!
//! Only behaviour counts, never a name. Such variables hold the start the first time that their
//! line runs, on every board, and go on to hold positions that legal play can reach.

use std::cmp::Reverse;

use foldhash::HashSet;
use itertools::{Itertools, iproduct};

use super::events::{Event, Trace};
use super::reader::{Numbering, Reader, read_both};
use super::rules::{Places, State};

/// Enough visits to a site to judge it by.
const MAX_VISITS: usize = 300;
const MAX_READERS: usize = 8;
const MAX_RIVALS: usize = 6;
/// More positions than any calibration board has.
const MAX_REACHABLE: usize = 500;

/// The site at which a program takes up a position, and how to read that position there.
#[derive(Clone, Copy)]
pub struct Current {
    pub site: usize,
    pub readers: [Reader; 2],
}

/// One site's visits on one board.
struct Visits<'a> {
    trace: &'a Trace<'a>,
    reachable: &'a HashSet<Places>,
    events: Vec<&'a Event<'a>>,
}

/// The likeliest few, the best first. The newest entry of a queue can look much like the position
/// in hand, so the last word goes to the search that each of them implies.
pub fn find(traces: &[Trace], sites: usize) -> Vec<Current> {
    let reachable = |trace: &Trace| {
        State::start(&trace.case.puzzle)
            .reachable(MAX_REACHABLE)
            .iter()
            .map(State::places)
            .collect()
    };
    let reachable: Vec<HashSet<Places>> = traces.iter().map(reachable).collect();
    let mut ranked = Vec::new();
    for site in 0..sites {
        let boards = traces.iter().zip(&reachable).map(|(trace, reachable)| Visits {
            trace,
            reachable,
            events: trace
                .visits(site)
                .iter()
                .take(MAX_VISITS)
                .map(|&index| &trace.events[index])
                .collect(),
        });
        let boards = boards.filter(|board| !board.events.is_empty()).collect_vec();
        // A program may crash on a board or two before it gets here.
        if boards.len() + 2 < traces.len() {
            continue;
        }
        let visits: usize = boards.iter().map(|board| board.events.len()).sum();
        for (red, blue) in iproduct!(readers(&boards, 0), readers(&boards, 1)) {
            let (legal, others) = count_positions(&boards, [red, blue]);
            // A wrong program has some illegal positions, and so has one that rejects them late.
            let rank = (2 * legal - others, Reverse(visits), site);
            // The start alone gives one position for each board, and proves nothing.
            if red.numbering == blue.numbering && legal + others > traces.len() as i64 + 2 {
                ranked.push((Reverse(rank), Current { site, readers: [red, blue] }));
            }
        }
    }
    let best_first =
        ranked.into_iter().sorted_by_key(|(rank, _)| *rank).map(|(_, current)| current);
    // A copy that is made afresh for each direction holds the same positions, only more often.
    let positions = |current: &Current| {
        let on = |trace: &Trace| {
            let read = |&index: &usize| {
                read_both(current.readers, &trace.events[index], trace.case.puzzle.size())
            };
            trace.visits(current.site).iter().filter_map(read).dedup().collect_vec()
        };
        (current.readers[0].numbering, traces.iter().map(on).collect_vec())
    };
    best_first
        .unique_by(|current| current.readers)
        .unique_by(positions)
        .take(MAX_RIVALS)
        .map(|current| earliest(current, traces))
        .collect()
}

/// The readers that give a piece's start on every first visit, and something else on some other.
fn readers(boards: &[Visits], piece: usize) -> Vec<Reader> {
    let Some(first) = boards.first() else { return Vec::new() };
    let slots = first.events[0].slots().collect_vec();
    let starts = boards
        .iter()
        .map(|board| State::start(&board.trace.case.puzzle).places()[piece])
        .collect_vec();
    let with = |numbering: Numbering| {
        numbering.readers(&slots, |slot, axis| {
            boards.iter().zip(&starts).all(|(board, start)| {
                let coordinate =
                    |number| numbering.coordinate(number, axis, board.trace.case.puzzle.size());
                board.events[0].number(slot).map(coordinate) == Some(start[axis])
            })
        })
    };
    let series = |reader: &Reader| -> Vec<Vec<_>> {
        let of = |board: &Visits| {
            board
                .events
                .iter()
                .map(|event| reader.read(event, board.trace.case.puzzle.size()))
                .collect()
        };
        boards.iter().map(of).collect()
    };
    let moves = |reader: &Reader| {
        let varies =
            |board: &Visits, slot| !board.events.iter().map(|event| event.number(slot)).all_equal();
        reader.slots.iter().all(|&slot| boards.iter().any(|board| varies(board, slot)))
    };
    Numbering::all().flat_map(with).filter(moves).unique_by(series).take(MAX_READERS).collect()
}

/// How many different positions are read that legal play can reach, and how many others.
fn count_positions(boards: &[Visits], readers: [Reader; 2]) -> (i64, i64) {
    let (mut legal, mut others) = (0, 0);
    for board in boards {
        let size = board.trace.case.puzzle.size();
        for places in
            board.events.iter().filter_map(|event| read_both(readers, event, size)).unique()
        {
            *if board.reachable.contains(&places) { &mut legal } else { &mut others } += 1;
        }
    }
    (legal, others)
}

/// The first site of the same function at which the same variables hold the position already. The
/// tests between there and the best site are those that reject a position, or see the win.
fn earliest(best: Current, traces: &[Trace]) -> Current {
    let agrees = |site: usize| {
        traces.iter().all(|trace| {
            let read = |event| read_both(best.readers, event, trace.case.puzzle.size());
            let mut at_depth = Vec::new();
            trace.events.iter().all(|event| {
                at_depth.resize(at_depth.len().max(event.depth + 1), None);
                if event.site_id == site {
                    at_depth[event.depth] = read(event);
                }
                event.site_id != best.site || at_depth[event.depth] == read(event)
            })
        })
    };
    let lead_up = traces.iter().find_map(|trace| {
        let index = trace.events.iter().position(|event| event.site_id == best.site)?;
        let function = trace.events[index].site.function;
        Some(trace.events[..index].iter().filter(move |event| event.site.function == function))
    });
    let site = lead_up
        .into_iter()
        .flatten()
        .map(|event| event.site_id)
        .unique()
        .find(|&site| agrees(site));
    Current { site: site.unwrap_or(best.site), ..best }
}
