//! Compares a program's answers with those of models that have known faults.
//!
//! A model has several styles, each of which is one order of search.

use std::cell::RefCell;

use foldhash::HashMap;
use itertools::Itertools;
use tiltcart_problem::{Board, Case, Judge, Model, Rarity};

use super::Strength;
use crate::Grade;

// The thresholds below are empirical. They keep the wrong programs in `tests/hunt_diagnoses.rs` named,
// and the made-up programs in this module's tests, which have no known fault, unnamed.

/// Fewer wrong answers than this could match a model by chance.
const MIN_FAILURES: usize = 5;
/// Each fault of a combination must explain this many wrong answers by itself. Many combinations
/// are tried, so one or two could be chance.
const MIN_SIGHTINGS: usize = 3;
/// The most that any one program had, in a survey of public solutions.
const MAX_FAULTS: usize = 3;
/// Only for speed: right answers beyond this many are sampled.
const MAX_PASSES: usize = 3000;
/// A program's order of search may be none of the styles. So for every this many failures, it may
/// pass one board on which every style fails.
const FAILURES_PER_LUCKY_PASS: usize = 10;
/// How many times as often as the program a model may fail, if the program breaks its rule only in
/// some places. A rule is checked in at least four (the directions), and seldom in over twelve.
const MIN_PARTIAL_RARITY: usize = 4;
const MAX_PARTIAL_RARITY: usize = 12;

struct Seen {
    board: Board,
    fewest: Option<usize>,
    got: i64,
}

pub struct Evidence {
    judge: &'static Judge,
    /// Simplest first, since most models are refuted by one of the first few.
    failures: Vec<Seen>,
    passes: Vec<Seen>,
    /// Whether it misses plans, which is all that a fault of the search can cause.
    loses_plans: bool,
    /// For each form of a fault that has been asked about, whether it gives enough wrong answers alone.
    sighted: RefCell<HashMap<u64, bool>>,
}

pub struct Fit {
    pub model: Model,
    /// The style that agrees best, and on how many boards even that one does not.
    pub style: usize,
    pub disagreements: usize,
    pub strength: Strength,
}

impl Evidence {
    pub fn new(judge: &'static Judge, grades: &HashMap<Case, Grade>) -> Self {
        let (mut failures, mut passes) = (Vec::new(), Vec::new());
        for (case, &grade) in grades.iter().sorted_by_cached_key(|(case, _)| case.complexity()) {
            let seen = |got| Seen { board: case.board.clone(), fewest: case.fewest, got };
            // A right answer tells too little to be worth a slow run of each model.
            let is_quick = case.is_quick();
            match grade {
                Grade::WrongNumber(got) => failures.push(seen(got)),
                Grade::Right | Grade::WrongPlan if is_quick => {
                    passes.push(seen(judge.number(case.fewest)));
                }
                _ => {}
            }
        }
        let step = passes.len().div_ceil(MAX_PASSES).max(1);
        let is_too_high = |seen: &&Seen| {
            let (right, none) = (judge.number(seen.fewest), judge.number(None));
            right != none && (seen.got == none || seen.got > right)
        };
        let loses_plans = failures.iter().filter(is_too_high).count() >= MIN_FAILURES;
        let passes = passes.into_iter().step_by(step).collect();
        Self { judge, failures, passes, loses_plans, sighted: RefCell::default() }
    }

    /// The boards compared, and the failures among them.
    pub fn counts(&self) -> (usize, usize) {
        (self.failures.len() + self.passes.len(), self.failures.len())
    }

    /// The models with the fewest faults that explain every failure, the closest first. There are
    /// none if `gives_up` says so first, as a better one might have been missed.
    pub fn best_fits(&self, gives_up: &dyn Fn() -> bool) -> Vec<Fit> {
        if self.is_nearly_constant() {
            return Vec::new();
        } else if self.failures.len() < MIN_FAILURES {
            let models = Model::with_faults(self.judge, 1).into_iter();
            let lone = models
                .filter(|own| own.faults[0].rarity == Rarity::OneBoard && self.failures.len() == 1);
            return lone.filter_map(|model| self.exact(&model)).collect();
        }
        let fitting = |models: &[Model], fit: fn(&Self, &Model) -> Option<Fit>| -> Vec<Fit> {
            let hopeful = models.iter().filter(|model| self.may_show_each_fault(model));
            let fits = hopeful.filter(|_| !gives_up()).filter_map(|model| fit(self, model));
            fits.filter(|fit| self.shows_each_fault(&fit.model)).collect()
        };
        let mut fits = Vec::new();
        for count in 1..=MAX_FAULTS {
            let common = Model::with_faults(self.judge, count);
            let mut close = fitting(&common, Self::exact);
            if close.is_empty() && count < MAX_FAULTS {
                // There are so many rare forms that only a perfect match of one is evidence.
                close = fitting(&Model::with_a_rare_form(self.judge, count), Self::exact);
            }
            if close.is_empty() && fits.is_empty() && count < MAX_FAULTS {
                close = fitting(&common, Self::in_some_order);
            }
            if !close.is_empty() {
                fits = close;
                break;
            }
            if count == 1 {
                fits = fitting(&common, Self::sometimes);
            }
        }
        fits.sort_by_key(|fit| fit.disagreements);
        if gives_up() { Vec::new() } else { fits }
    }

    fn all(&self) -> impl Iterator<Item = &Seen> {
        self.failures.iter().chain(&self.passes)
    }

    /// Whether it gives one answer on all but a few boards. Any faults that together lose every
    /// plan would fit a program that always prints -1, whatever its real fault.
    fn is_nearly_constant(&self) -> bool {
        let commonest = self.all().counts_by(|seen| seen.got).into_values().max().unwrap_or(0);
        self.counts().0 - commonest < MIN_FAILURES
    }

    /// Whether each fault of a combination is seen by itself: in wrong answers that it gives
    /// alone, and that the others do not give without it.
    fn shows_each_fault(&self, model: &Model) -> bool {
        let is_shown = |id: &str| {
            let (alone, others) =
                (model.keeping(|other| other == id), model.keeping(|other| other != id));
            let mut sightings =
                self.failures.iter().filter(|seen| allows(&alone, seen) && !allows(&others, seen));
            sightings.nth(MIN_SIGHTINGS - 1).is_some()
        };
        model.faults.len() == 1 || model.faults.iter().all(|fault| is_shown(fault.id))
    }

    /// Only for speed: the part of [`Self::shows_each_fault`] that is cheap enough to come before a
    /// fit. It rules out most combinations.
    fn may_show_each_fault(&self, model: &Model) -> bool {
        let may_be_shown = |id: &str| {
            let alone = model.keeping(|other| other == id);
            let is_sighted = || {
                let mut sightings = self.failures.iter().filter(|seen| allows(&alone, seen));
                sightings.nth(MIN_SIGHTINGS - 1).is_some()
            };
            alone.depends_on_order()
                || *self.sighted.borrow_mut().entry(alone.fingerprint).or_insert_with(is_sighted)
        };
        model.faults.len() == 1 || model.faults.iter().all(|fault| may_be_shown(fault.id))
    }

    fn exact(&self, model: &Model) -> Option<Fit> {
        // The board that refuted one style is likely to refute the next.
        let mut refuter = None;
        let style = (0..model.styles()).find(|&style| {
            let mut boards =
                refuter.into_iter().chain(self.failures.iter().interleave(&self.passes));
            refuter = boards.find(|seen: &&Seen| model.answer(&seen.board, style) != seen.got);
            refuter.is_none()
        })?;
        Some(Fit { model: model.clone(), style, disagreements: 0, strength: Strength::Exact })
    }

    /// Fits a program whose order of search is none of the styles: some style must give each of its
    /// wrong answers. That is easy to meet, so the program must also fail nearly every board that
    /// all the styles fail, and be nearer to one style than to a right program.
    fn in_some_order(&self, model: &Model) -> Option<Fit> {
        let search_faults = model.faults.iter().filter(|fault| fault.depends_on_order).count();
        let mut contrary = self.passes.iter().filter(|seen| !allows(model, seen));
        let is_plausible = model.depends_on_order()
            && search_faults <= usize::from(self.loses_plans)
            && self.failures.iter().all(|seen| allows(model, seen))
            && contrary.nth(self.failures.len() / FAILURES_PER_LUCKY_PASS).is_none();
        let fit = is_plausible.then(|| self.closest(model, Strength::SomeOrder));
        let tolerated = self.judge.problem.supply.model_tolerance * self.failures.len() as f64;
        let is_near = |fit: &Fit| {
            fit.disagreements as f64 <= tolerated && fit.disagreements < self.long_passes()
        };
        fit.filter(|fit| search_faults == 0 || is_near(fit))
    }

    /// The boards that were won, and are as long as some that failed. A search is most often wrong
    /// on long plans, so a model has to do better than "it fails whenever the plan is long".
    fn long_passes(&self) -> usize {
        let shortest = self.failures.iter().map(|seen| seen.fewest).min().flatten();
        let won = self.passes.iter().filter(|seen| seen.got != self.judge.number(None));
        won.filter(|seen| seen.fewest >= shortest).count()
    }

    /// Fits a program that breaks a rule only in some places, such as in one direction. Its answer
    /// may then lie between the model's and the right one. "Impossible" is too easy to hit by
    /// chance, so this needs other wrong numbers: the more of them, the rarer the fault may be.
    fn sometimes(&self, model: &Model) -> Option<Fit> {
        if model.depends_on_order() || !model.faults.iter().all(|fault| fault.can_be_partial) {
            return None;
        }
        let none = self.judge.number(None);
        let is_between = |seen: &Seen| {
            let (least, right) = (model.answer(&seen.board, 0), self.judge.number(seen.fewest));
            least != none && least < seen.got && (right == none || seen.got < right)
        };
        let (same, others): (Vec<&Seen>, Vec<&Seen>) =
            self.failures.iter().partition(|seen| allows(model, seen));
        let specific = same.iter().filter(|seen| seen.got != none).count();
        let is_possible = specific >= (2 * MIN_FAILURES).max(2 * others.len())
            && others.into_iter().all(is_between);
        let rarity = (specific / 3).clamp(MIN_PARTIAL_RARITY, MAX_PARTIAL_RARITY);
        let fit = is_possible.then(|| self.closest(model, Strength::Sometimes));
        fit.filter(|fit| fit.disagreements <= rarity * self.failures.len())
    }

    fn closest(&self, model: &Model, strength: Strength) -> Fit {
        let (mut style, mut disagreements) = (0, usize::MAX);
        for other in 0..model.styles() {
            let differing = self.all().filter(|seen| model.answer(&seen.board, other) != seen.got);
            let count = differing.take(disagreements).count();
            if count < disagreements {
                (style, disagreements) = (other, count);
            }
        }
        Fit { model: model.clone(), style, disagreements, strength }
    }
}

/// Whether some style of a model gives the answer that the program gave.
fn allows(model: &Model, seen: &Seen) -> bool {
    model.style_giving(&seen.board, seen.got).is_some()
}
