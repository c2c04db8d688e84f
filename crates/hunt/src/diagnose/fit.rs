//! Holds models against what a program printed.

use foldhash::HashMap;
use itertools::Itertools;
use tiltcart_core::{Judge, Kind};

use super::Strength;
use crate::model::{Grid, Model};
use crate::{Case, Mark};

/// Fewer wrong answers than this could match a model by chance.
const MIN_FAILURES: usize = 5;
const MAX_FAULTS: usize = 3;
const MAX_PASSES: usize = 3000;

struct Seen {
    grid: Grid,
    fewest: Option<usize>,
    got: i64,
}

pub struct Evidence {
    judge: Judge,
    /// Simplest first, since most models are refuted by one of the first few.
    failures: Vec<Seen>,
    passes: Vec<Seen>,
}

pub struct Fit {
    pub model: Model,
    /// The style that agrees best, and on how many boards even that one does not.
    pub style: usize,
    pub disagreements: usize,
    pub strength: Strength,
}

impl Evidence {
    pub fn new(judge: Judge, marks: &HashMap<Case, Mark>) -> Self {
        let (mut failures, mut passes) = (Vec::new(), Vec::new());
        for (case, &mark) in marks.iter().sorted_by_cached_key(|(case, _)| case.complexity()) {
            let seen = |got| Seen { grid: Grid::new(&case.puzzle), fewest: case.fewest, got };
            // A model takes long over a large maze, and a right answer there tells little.
            let is_quick = judge.kind() == Kind::Tilt || case.puzzle.size().area() <= 12;
            match mark {
                Mark::WrongNumber(got) => failures.push(seen(got)),
                Mark::Right | Mark::WrongPlan if is_quick => {
                    passes.push(seen(judge.number(case.fewest)));
                }
                _ => {}
            }
        }
        let step = passes.len().div_ceil(MAX_PASSES).max(1);
        Self { judge, failures, passes: passes.into_iter().step_by(step).collect() }
    }

    /// The boards compared, and the failures among them.
    pub fn counts(&self) -> (usize, usize) {
        (self.failures.len() + self.passes.len(), self.failures.len())
    }

    /// The models with the fewest faults that explain every failure, the closest first. There are
    /// none if `gives_up` says so first, as a better one might have been missed.
    pub fn best_fits(&self, gives_up: &dyn Fn() -> bool) -> Vec<Fit> {
        if self.failures.len() < MIN_FAILURES {
            return Vec::new();
        }
        let mut fits = Vec::new();
        for count in 1..=MAX_FAULTS {
            let mut explaining = Model::with_faults(self.judge, count);
            explaining.retain(|model| {
                self.failures.iter().all(|seen| !gives_up() && allows(model, seen))
            });
            let candidates = || explaining.iter().take_while(|_| !gives_up());
            let mut close: Vec<Fit> = candidates().filter_map(|model| self.exact(model)).collect();
            if close.is_empty() && count < MAX_FAULTS {
                close = candidates().filter_map(|model| self.in_some_order(model)).collect();
            }
            if !close.is_empty() {
                fits = close;
                break;
            }
            if count == 1 {
                fits = candidates().filter_map(|model| self.sometimes(model)).collect();
            }
        }
        fits.sort_by_key(|fit| fit.disagreements);
        if gives_up() { Vec::new() } else { fits }
    }

    fn all(&self) -> impl Iterator<Item = &Seen> {
        self.failures.iter().chain(&self.passes)
    }

    fn exact(&self, model: &Model) -> Option<Fit> {
        let style = (0..model.styles())
            .find(|&style| self.all().all(|seen| model.answer(&seen.grid, style) == seen.got))?;
        Some(Fit { model: model.clone(), style, disagreements: 0, strength: Strength::Exact })
    }

    /// The program may search in an order of its own. Between them, the styles of a model allow
    /// a great deal, so the program must still fail nearly wherever they all do, and be nearer to
    /// one of them than to a right program.
    fn in_some_order(&self, model: &Model) -> Option<Fit> {
        let search_faults = model.faults.iter().filter(|fault| fault.depends_on_style).count();
        let mut contrary = self.passes.iter().filter(|seen| !allows(model, seen));
        let is_plausible = model.styles() > 1
            && search_faults <= 1
            && contrary.nth(self.failures.len() / 10).is_none();
        let fit = is_plausible.then(|| self.closest(model, Strength::SomeOrder));
        // Two carts can be ordered in many more ways than the styles have, and one tilt cannot.
        let thirds = if self.judge.kind() == Kind::Carts { 2 } else { 1 };
        let is_near = |fit: &Fit| {
            3 * fit.disagreements <= thirds * self.failures.len()
                && fit.disagreements < self.long_passes()
        };
        fit.filter(|fit| search_faults == 0 || is_near(fit))
    }

    /// The boards that were won, and are as long as some that failed. A search is most often wrong
    /// on long plans, so a model has to do better than "it fails whenever the plan is long".
    fn long_passes(&self) -> usize {
        let shortest = self.failures.iter().map(|seen| seen.fewest).min().flatten();
        self.passes
            .iter()
            .filter(|seen| seen.fewest >= shortest && seen.got != self.judge.number(None))
            .count()
    }

    /// A rule that is checked in some places only. "Impossible" is too easy an answer to hit by
    /// chance, so this needs other wrong numbers.
    fn sometimes(&self, model: &Model) -> Option<Fit> {
        let specific =
            self.failures.iter().filter(|seen| seen.got != self.judge.number(None)).count();
        let is_possible =
            model.styles() == 1 && model.faults.iter().all(|fault| fault.can_be_partial);
        let fit = (is_possible && specific >= 2 * MIN_FAILURES)
            .then(|| self.closest(model, Strength::Sometimes));
        fit.filter(|fit| fit.disagreements <= 4 * self.failures.len())
    }

    fn closest(&self, model: &Model, strength: Strength) -> Fit {
        let (mut style, mut disagreements) = (0, usize::MAX);
        for other in 0..model.styles() {
            let count = self
                .all()
                .filter(|seen| model.answer(&seen.grid, other) != seen.got)
                .take(disagreements)
                .count();
            if count < disagreements {
                (style, disagreements) = (other, count);
            }
        }
        Fit { model: model.clone(), style, disagreements, strength }
    }
}

fn allows(model: &Model, seen: &Seen) -> bool {
    (0..model.styles()).any(|style| model.answer(&seen.grid, style) == seen.got)
}
