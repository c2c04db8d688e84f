//! Follows a program that searches for each piece by itself.

use index_vec::IndexVec;
use itertools::Itertools;
use tiltcart_problem::{ByPiece, Point, State};

use super::Run;
use super::layout::{Candidates, Reader, Table};
use super::rounds::{Handover, RoundId};
use crate::program::SiteId;

/// The searches that each follow one piece: a body, and where its rounds keep that piece.
pub struct Apart(Vec<(SiteId, Reader)>);

/// The cells by which a search first got a piece to its goal.
pub type Route = Vec<Visit>;

/// One round of a search for one piece.
#[derive(Clone, Copy)]
pub struct Visit {
    pub at: Point,
    pub handover: Option<Handover>,
    pub(super) parent: Option<RoundId>,
}

pub(super) fn visits(table: &Table, reader: &Reader) -> IndexVec<RoundId, Option<Visit>> {
    let read = |round| {
        let held = table.read(round, reader)?;
        let handover = table.handover(round, [held]);
        Some(Visit {
            at: held.at,
            handover,
            parent: handover.and_then(|handover| table.giver(handover)),
        })
    };
    table.ids().map(read).collect()
}

/// How many steps a reader sees between rounds, unless one of them is longer than a cell.
fn steps(tables: &[Table], reader: &Reader) -> Option<usize> {
    let mut count = 0;
    for all in tables.iter().map(|table| visits(table, reader)) {
        for (from, to) in
            all.iter().flatten().filter_map(|visit| Some((all[visit.parent?]?.at, visit.at)))
        {
            count += Some(from.distance(to) as usize).filter(|&distance| distance <= 1)?;
        }
    }
    Some(count).filter(|&count| count >= tables.len())
}

/// Whether the search from each start ends before the next begins. A helper that lists one piece's
/// steps for a search of both is called for them by turns.
fn is_one_by_one(all: &IndexVec<RoundId, Option<Visit>>, starts: ByPiece<Point>) -> bool {
    let root = |round: RoundId| std::iter::successors(Some(round), |&own| all[own]?.parent).last();
    let is_start =
        |&root: &RoundId| all[root].is_some_and(|visit| starts.iter().contains(&visit.at));
    all.indices().filter_map(root).filter(is_start).dedup().all_unique()
}

impl Apart {
    /// `None` unless each piece's start is the root of some search that steps from cell to cell.
    pub fn find(candidates: &[Candidates], runs: &[Run]) -> Option<Self> {
        let problem = runs.first()?.board.problem();
        if problem.slides() || problem.pieces.len() < 2 {
            return None;
        }
        let best = |piece| {
            let all = candidates
                .iter()
                .flat_map(|found| found.readers[piece].iter().map(move |reader| (found, reader)));
            let scored = all.filter_map(|(found, reader)| {
                Some((steps(&found.tables, reader)?, found.body, reader.clone()))
            });
            scored.rev().max_by_key(|found| found.0).map(|(_, body, reader)| (body, reader))
        };
        let apart = Self(problem.each_piece().filter_map(best).collect());
        let has_root = |run: &Run, piece| {
            let start = State::start(run.board).places()[piece];
            apart
                .searches(run)
                .flatten()
                .flatten()
                .any(|visit| visit.parent.is_none() && visit.at == start)
        };
        let is_apart = |run: &Run| {
            apart.searches(run).all(|all| is_one_by_one(&all, State::start(run.board).places()))
        };
        let has_roots =
            problem.each_piece().all(|piece| runs.iter().any(|run| has_root(run, piece)));
        (has_roots && runs.iter().all(is_apart)).then_some(apart)
    }

    fn searches(&self, run: &Run) -> impl Iterator<Item = IndexVec<RoundId, Option<Visit>>> {
        self.0
            .iter()
            .map(|(body, reader)| visits(&Table::for_readers(run, *body, &[reader]), reader))
    }

    pub fn routes(&self, run: &Run) -> ByPiece<Option<Route>> {
        let mut routes: Vec<Route> = Vec::new();
        for all in self.searches(run) {
            let back_from = |&last: &Visit| {
                std::iter::successors(Some(last), |visit| all[visit.parent?]).collect_vec()
            };
            routes.extend(
                all.iter().flatten().map(|last| back_from(last).into_iter().rev().collect()),
            );
        }
        run.board.problem().by_piece(|piece| {
            let (start, goal) = (State::start(run.board).places()[piece], run.board.goal(piece)?);
            let ending_within = |distance| {
                let own = routes.iter().filter(|route| {
                    route[0].at == start && route[route.len() - 1].at.distance(goal) == distance
                });
                own.min_by_key(|route| route.len()).cloned()
            };
            // Many programs see the goal a step ahead, and never queue it.
            ending_within(0).or_else(|| {
                Some(
                    [ending_within(1)?, vec![Visit { at: goal, handover: None, parent: None }]]
                        .concat(),
                )
            })
        })
    }

    /// A handover of any of the searches on a board.
    pub fn handover(&self, run: &Run) -> Option<Handover> {
        self.searches(run).flatten().flatten().find_map(|visit| visit.handover)
    }
}
