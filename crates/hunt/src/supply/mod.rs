//! Chooses the boards to try: several kinds, each smallest first, taken in turn.

mod cover;
mod kinds;
mod witnesses;

use tiltcart_core::Size;
use tiltcart_problem::generate::random;
use tiltcart_problem::{Case, Cases, Judge};

pub use self::cover::{fault_cover, faults_shown};
pub use self::kinds::mixed;
pub use self::witnesses::Witnesses;

/// How many boards open a search. Their kinds take turns whatever they cost. They catch every fault
/// that is modelled, so a program that passes fewer gets no verdict.
pub const OPENING: usize = 500;
/// The sides of the boards on which a search that wastes work soon shows it. Each has about twice
/// the cells of the one before.
pub const GROWING_SIDES: [usize; 11] = [5, 7, 9, 13, 19, 27, 39, 55, 79, 111, 157];
/// Larger boards are only for the checks of time and memory.
const MAX_RANDOM_SIDE: usize = 100;
/// A board that is stopped at the first time limit takes as long as this many of the smallest.
const UNFINISHED_COST: u64 = 5000;

struct Source {
    cases: Cases,
    /// Its part of the boards in the opening, and of the cost after that.
    share: u32,
    drawn: u32,
    spent: u64,
    is_empty: bool,
}

/// Costs are estimated from the boards and never measured, so a seed gives the same boards in the
/// same order on any machine.
pub struct Supply {
    sources: Vec<Source>,
    drawn: usize,
}

impl Supply {
    pub fn new(judge: &'static Judge, seed: u64) -> Self {
        let source = |cases, share| Source { cases, share, drawn: 0, spent: 0, is_empty: false };
        let (problem, supply) = (judge.problem, &judge.problem.supply);
        let urgent =
            problem.growing_cases(&GROWING_SIDES).chain((supply.urgent_boards)(problem, seed));
        let rare = urgent.chain(witnesses::double_witnesses(judge, seed));
        let side = problem.layout.max_size().rows.min(MAX_RANDOM_SIDE);
        // Once the small boards run out, those that show most for their time take their place.
        let quick = random(problem, supply.model_size, seed.wrapping_add(3));
        let sources = vec![
            source(Box::new(kinds::turned(Witnesses::new(judge, seed))) as Cases, 4),
            source(Box::new(kinds::small(problem, seed).chain(quick)), supply.small_share),
            source(Box::new(kinds::long(judge, seed)), supply.long_share),
            source(Box::new(random(problem, Size::new(side, side), seed)), 2),
            source(Box::new(rare), 1),
        ];
        Self { sources, drawn: 0 }
    }

    /// The next board, and the number of its kind.
    pub fn draw(&mut self) -> Option<(usize, Case)> {
        self.drawn += 1;
        loop {
            let is_opening = self.drawn <= OPENING;
            let use_of = |source: &Source| {
                let spent = if is_opening { 0 } else { source.spent / u64::from(source.share) };
                (spent, source.drawn * 12 / source.share)
            };
            let open = self.sources.iter_mut().enumerate().filter(|(_, source)| !source.is_empty);
            let (kind, source) = open.min_by_key(|(_, source)| use_of(source))?;
            let case = source.cases.next();
            (source.drawn, source.is_empty) = (source.drawn + 1, case.is_none());
            if let Some(case) = case {
                source.spent += (case.board.problem().supply.cost)(&case);
                return Some((kind, case));
            }
        }
    }

    /// Holds back a kind of board that the program has not finished, so that it cannot crowd out
    /// the others.
    pub fn charge_unfinished(&mut self, kind: usize) {
        self.sources[kind].spent += UNFINISHED_COST;
    }
}

impl Iterator for Supply {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        self.draw().map(|(_, case)| case)
    }
}

#[cfg(test)]
mod tests {
    use tiltcart_problem::{Model, judges_of};

    use super::*;

    #[test]
    fn the_opening_is_legal_and_shows_every_form_of_every_fault() {
        for judge in judges_of(tiltcart_problems::PROBLEMS) {
            let cases: Vec<Case> = Supply::new(judge, 7).take(OPENING).collect();
            assert!(cases.iter().all(|case| judge.allows(&case.board)));
            for model in Model::with_faults(judge, 1) {
                let shows = |case: &Case| (0..model.styles()).any(|style| model.errs(case, style));
                assert!(cases.iter().any(shows), "{judge}: {}", model.faults[0].id);
            }
        }
    }
}
