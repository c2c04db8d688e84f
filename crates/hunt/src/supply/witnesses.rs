//! Witnesses: boards on which a model with one fault gives a wrong answer.

use std::collections::VecDeque;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use tiltcart_problem::generate::climb;
use tiltcart_problem::{Case, Cases, Judge, Model, Rarity};

use super::kinds::mixed;

/// How many boards are searched for each model.
const POOL: usize = 30_000;

/// Yields a board for each form of each fault in turn.
pub struct Witnesses {
    fresh: Cases,
    pool: Vec<Case>,
    /// Each model, with how far it has come through the pool.
    models: VecDeque<(Model, usize)>,
    given: HashSet<usize>,
    /// The last witness of each elusive fault's model, by that model's fingerprint.
    latest: HashMap<u64, Case>,
    bred: u64,
}

impl Witnesses {
    pub fn new(judge: &'static Judge, seed: u64) -> Self {
        let models = Model::with_faults(judge, 1).into_iter().map(|model| (model, 0)).collect();
        // Another seed, so that these are not the boards that the other kinds give anyway.
        Self {
            fresh: mixed(judge, !seed),
            pool: Vec::new(),
            models,
            given: HashSet::default(),
            latest: HashMap::default(),
            bred: seed,
        }
    }

    /// The index of the first unused board from `start` on that passes a test. It is then used.
    fn find(&mut self, start: usize, test: impl Fn(usize, &Case) -> bool) -> Option<usize> {
        (start..POOL).find(|&index| {
            if index == self.pool.len() {
                self.pool.extend(self.fresh.next());
            }
            self.pool.get(index).is_some_and(|case| test(index, case)) && self.given.insert(index)
        })
    }

    /// A board near a model's last witness, which fails it in as many orders of search as it can.
    fn breed(&mut self, model: &Model) -> Option<Case> {
        const STEPS: usize = 80;
        const STYLES: usize = 5;
        let parent = self.latest.remove(&model.fingerprint)?;
        self.bred = self.bred.wrapping_add(1);
        let styles = (0..STYLES).map(|nth| (nth * 19 + self.bred as usize % 96) % model.styles());
        let score = |case: &Case| {
            styles.clone().filter(|&style| *case != parent && model.errs(case, style)).count()
        };
        let child = Some(climb(parent.clone(), STEPS, self.bred, score));
        let child = child.filter(|child| score(child) > 0)?;
        self.latest.insert(model.fingerprint, child.clone());
        Some(child)
    }

    /// Up to `count` new boards on which two models, each in one style, disagree.
    pub fn between(&mut self, models: [(&Model, usize); 2], count: usize) -> Vec<Case> {
        let differ = |_, case: &Case| {
            let [one, other] = models.map(|(model, style)| model.answer(&case.board, style));
            one != other
        };
        let mut start = 0;
        let mut next = || {
            start = self.find(start, differ)? + 1;
            Some(self.pool[start - 1].clone())
        };
        (0..count).map_while(|_| next()).collect()
    }
}

impl Iterator for Witnesses {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        loop {
            let (model, start) = self.models.pop_front()?;
            if let Some(child) = self.breed(&model) {
                self.models.push_back((model, start));
                return Some(child);
            }
            // The style varies with the board, by a step that shares no factor with their number.
            let errs = |index: usize, case: &Case| {
                model.errs(case, (index + index / 12) * 7 % model.styles())
            };
            if let Some(index) = self.find(start, errs) {
                // Skipping ahead a little more each time leads on to larger boards.
                let skip = if index - start < 8 { index / 4 } else { 0 };
                let skip = skip.min(self.pool.len() - index - 1);
                if model.faults[0].rarity == Rarity::Elusive {
                    self.latest.insert(model.fingerprint, self.pool[index].clone());
                }
                self.models.push_back((model, index + 1 + skip));
                return Some(self.pool[index].clone());
            }
        }
    }
}

/// Boards on which two forms of one fault both go wrong. A program that tries it one way and then
/// the other, and keeps the better result, fails only on these.
pub fn double_witnesses(judge: &'static Judge, seed: u64) -> impl Iterator<Item = Case> {
    const SEARCHED: usize = 3000;
    const EACH: usize = 3;
    let models = Model::with_faults(judge, 1).into_iter().filter(|model| !model.depends_on_order());
    let pairs = models
        .tuple_combinations()
        .filter(|(one, other): &(Model, Model)| one.faults[0].id == other.faults[0].id);
    let mut wanted = pairs.map(|pair| (<[Model; 2]>::from(pair), EACH)).collect_vec();
    // Every third, so that the larger boards are reached.
    mixed(judge, seed.wrapping_add(2)).step_by(3).take(SEARCHED).filter(move |case| {
        let mut is_wanted = false;
        for (pair, left) in wanted.iter_mut().filter(|(_, left)| *left > 0) {
            if pair.iter().all(|model| model.errs(case, 0)) {
                (*left, is_wanted) = (*left - 1, true);
            }
        }
        is_wanted
    })
}
