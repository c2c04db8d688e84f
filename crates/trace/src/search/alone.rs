//! Follows a search for one piece alone, in a problem whose pieces slide.

use itertools::Itertools;
use tiltcart_core::Direction;
use tiltcart_problem::{Move, Piece, Plan, Point, State};

use super::apart::{Visit, visits};
use super::layout::{Candidates, Reader, Table};
use super::rounds::Handover;
use super::{MAX_SEARCHED, Run};
use crate::approach::Approach;
use crate::moves::slid_alone;
use crate::program::SiteId;

/// Only for speed: the routes of each board that are played by the rules.
const MAX_ROUTES: usize = 200;

/// A search whose rounds hold the first piece and no other.
pub struct Alone {
    body: SiteId,
    reader: Reader,
    /// Whether it goes one cell at a time, and not by whole slides.
    walks: bool,
}

/// The visits from the start to each round.
fn routes(table: &Table, reader: &Reader) -> Vec<Vec<Visit>> {
    let (all, start) = (visits(table, reader), State::start(table.run.board).places()[Piece(0)]);
    let route_to = |&last: &Visit| {
        let back = std::iter::successors(Some(last), |visit| all[visit.parent?]);
        back.collect_vec().into_iter().rev().dedup_by(|one, next| one.at == next.at).collect_vec()
    };
    let routes = all.iter().flatten().take(MAX_ROUTES).map(route_to);
    routes.filter(|route| route[0].at == start).collect()
}

fn heading(from: Point, to: Point) -> Option<Direction> {
    let unit =
        Point { row: (to.row - from.row).signum(), column: (to.column - from.column).signum() };
    Point::default().direction_to(unit)
}

impl Alone {
    /// The first search all of whose moves are single steps, or all slides with nothing else in the way.
    pub fn find(candidates: &[Candidates]) -> Option<Self> {
        let of_first_alone = |found: &&Candidates| {
            found.tables[0].run.board.problem().slides()
                && found.readers.iter().skip(1).all(Vec::is_empty)
        };
        let readers = candidates
            .iter()
            .filter(of_first_alone)
            .flat_map(|found| found.readers[Piece(0)].iter().map(move |reader| (found, reader)));
        readers.into_iter().find_map(|(found, reader)| {
            let (mut walks, mut slides, mut moves) = (true, true, 0);
            for table in &found.tables {
                for route in routes(table, reader) {
                    let [.., from, to] = route[..] else { continue };
                    let end = slid_alone(table.run.board, from.at, heading(from.at, to.at)?);
                    walks &= from.at.distance(to.at) == 1;
                    slides &= end == to.at;
                    moves += 1;
                }
            }
            (walks != slides && moves >= 2 * found.tables.len()).then(|| Self {
                body: found.body,
                reader: reader.clone(),
                walks,
            })
        })
    }

    /// The approach, with any one of its handovers, for when no run shows a route that goes wrong.
    pub fn in_general(&self, run: &Run) -> Option<(Approach, Handover)> {
        let all = visits(&Table::for_readers(run, self.body, &[&self.reader]), &self.reader);
        let handover =
            all.iter().flatten().filter(|own| own.parent.is_some()).find_map(|own| own.handover)?;
        Some((
            if self.walks { Approach::CellByCell(None) } else { Approach::OnePiece(None) },
            handover,
        ))
    }

    /// Where a run shows that this cannot work, with the handover there.
    pub fn failure(&self, run: &Run) -> Option<(Approach, Handover)> {
        let routes = routes(&Table::for_readers(run, self.body, &[&self.reader]), &self.reader);
        if self.walks {
            turn_in_the_open(run, &routes)
        } else {
            routes.iter().find_map(|route| clash(run, route))
        }
    }
}

/// A route that turns a corner in a cell where the piece can never come to a stop.
fn turn_in_the_open(run: &Run, routes: &[Vec<Visit>]) -> Option<(Approach, Handover)> {
    let states = State::start(run.board).reachable(MAX_SEARCHED);
    let can_stop = |at| states.iter().any(|state| state.places()[Piece(0)] == at);
    routes.iter().filter(|_| states.len() < MAX_SEARCHED).find_map(|route| {
        let [.., before, corner, after] = route[..] else { return None };
        let turns = before.at.row != after.at.row && before.at.column != after.at.column;
        (turns && run.board.is_in_play(corner.at) && !can_stop(corner.at))
            .then_some((Approach::CellByCell(Some(corner.at)), after.handover?))
    })
}

/// A route whose last slide has another result once the other piece moves too.
fn clash(run: &Run, route: &[Visit]) -> Option<(Approach, Handover)> {
    let mut state = State::start(run.board);
    for (from, to) in route.iter().tuple_windows() {
        let played = Move::Slide(heading(from.at, to.at)?);
        let after = state.after(played)?;
        if after.places()[Piece(0)] != to.at {
            let plan: Plan = state.play().then(played);
            return Some((Approach::OnePiece(Some((plan, to.at))), to.handover?));
        }
        state = after;
    }
    None
}
