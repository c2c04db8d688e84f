//! A model of how people's programs search, which can be given their mistakes.
//!
//! With no deviations it agrees with the real solvers, which know nothing of faults.

use std::cell::OnceCell;

use foldhash::HashSet;
use itertools::Itertools;
use tiltcart_core::{Judge, Puzzle, Size};

use super::Profile;
use super::carts::model as carts;
use super::fault::{Fault, Form};
use super::tilt::model as tilt;
use super::tilt::stops::Stops;

/// Everything that a program may get wrong.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Deviations {
    pub(super) tilt: tilt::Deviations,
    pub(super) carts: carts::Deviations,
}

/// The choices in which right programs differ. They change the answer only along with a fault.
#[derive(Clone, Copy)]
pub struct Style {
    /// The order of up, down, left and right.
    pub(super) order: [usize; 4],
    /// Two more choices, which [`tilt::QueueStyle`] and [`carts::LoopStyle`] name for each puzzle.
    pub(super) switches: [bool; 2],
    /// Whether a tilt is skipped after the same one.
    pub(super) skips_same: bool,
    /// Whether a tilt is skipped after its opposite.
    pub(super) skips_opposite: bool,
}

impl Style {
    /// How many there are apart from the skipping of tilts, and how many ways to skip.
    const ORDERS: usize = 24 * 4;
    const SKIPS: usize = 4;

    pub(super) fn new(index: usize, skips: usize) -> Self {
        let mut order = [0, 1, 2, 3];
        let mut rest = index / 4;
        for place in 0..3 {
            order.swap(place, place + rest % (4 - place));
            rest /= 4 - place;
        }
        Self {
            order,
            switches: [index & 1 != 0, index & 2 != 0],
            skips_same: skips & 1 != 0,
            skips_opposite: skips & 2 != 0,
        }
    }
}

/// A board as the models read it.
pub struct Grid {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) cells: Vec<u8>,
    /// Only for speed, as many models are run on one board.
    pub(super) stops: OnceCell<Stops>,
}

impl Grid {
    pub fn new(puzzle: &Puzzle) -> Self {
        let Size { rows, columns, .. } = puzzle.size();
        Self { rows, columns, cells: puzzle.symbols(), stops: OnceCell::new() }
    }

    pub(super) fn find(&self, symbol: u8) -> usize {
        self.cells.iter().take_while(|&&cell| cell != symbol).count()
    }
}

/// A program with some faults, each in one of its forms.
#[derive(Clone)]
pub struct Model {
    pub judge: Judge,
    pub faults: Vec<&'static Fault>,
    /// The forms that made its deviations, in order, each with its fault's id.
    forms: Vec<(&'static str, Form)>,
    pub deviations: Deviations,
}

impl Model {
    pub fn right(judge: Judge) -> Self {
        let mut deviations = Deviations::default();
        deviations.tilt.cap = judge.max_moves();
        deviations.tilt.counts_tilts = judge != Judge::Boj13459;
        Self { judge, faults: Vec::new(), forms: Vec::new(), deviations }
    }

    /// Every model with just this many faults, each in one of its common forms.
    pub fn with_faults(judge: Judge, count: usize) -> Vec<Self> {
        let add =
            |models: Vec<Self>, fault| models.iter().flat_map(|model| model.with(fault)).collect();
        let sets = Profile::of(judge.kind()).faults.iter().combinations(count);
        sets.flat_map(|set| set.into_iter().fold(vec![Self::right(judge)], add)).collect()
    }

    /// Every model that has one fault in a rare form, and the others of `count` in common forms.
    /// Rare forms combine only in a lone fault, which keeps the models few enough to try.
    pub fn with_a_rare_form(judge: Judge, count: usize) -> Vec<Self> {
        let mut models = Vec::new();
        for base in Self::with_faults(judge, count - 1) {
            let is_new = |fault: &&Fault| base.faults.iter().all(|other| other.id != fault.id);
            for fault in Profile::of(judge.kind()).faults.iter().filter(is_new) {
                let mut forms = base.with(fault);
                let common = forms.len();
                let mut known: HashSet<_> = forms.iter().map(|form| form.deviations).collect();
                known.insert(base.deviations);
                for rare_form in fault.rare_forms {
                    let bases = if count == 1 { &forms[..] } else { &forms[..common] };
                    let varied = bases.iter().filter_map(|form| form.changed(fault, *rare_form));
                    let new: Vec<_> = varied.filter(|form| known.insert(form.deviations)).collect();
                    forms.extend(new);
                }
                models.extend(forms.drain(common..));
            }
        }
        models
    }

    fn with(&self, fault: &'static Fault) -> Vec<Self> {
        let mut model = self.clone();
        // In the order of their list, so that equal sets of faults compare equal.
        model.faults.push(fault);
        model.faults.sort_by_key(|&fault| std::ptr::from_ref(fault));
        fault.forms.iter().filter_map(|&form| model.changed(fault, form)).collect()
    }

    fn changed(&self, fault: &Fault, form: Form) -> Option<Self> {
        let mut deviations = self.deviations;
        form(&mut deviations);
        (deviations != self.deviations && deviations.carts.ends()).then(|| {
            let forms = [&self.forms[..], &[(fault.id, form)]].concat();
            Self { judge: self.judge, faults: self.faults.clone(), forms, deviations }
        })
    }

    /// The model with only some of its faults, each in the same form.
    pub fn keeping(&self, is_kept: impl Fn(&str) -> bool) -> Self {
        let mut model = Self::right(self.judge);
        model.faults.extend(self.faults.iter().filter(|fault| is_kept(fault.id)));
        model.forms.extend(self.forms.iter().filter(|(id, _)| is_kept(id)));
        model.forms.iter().for_each(|(_, form)| form(&mut model.deviations));
        model
    }

    pub fn depends_on_order(&self) -> bool {
        self.faults.iter().any(|fault| fault.depends_on_order)
            || self.deviations.tilt.depends_on_order()
    }

    fn orders(&self) -> usize {
        if self.depends_on_order() { Style::ORDERS } else { 1 }
    }

    /// How many styles can give different answers.
    pub fn styles(&self) -> usize {
        self.orders() * if self.deviations.tilt.depends_on_repeats() { Style::SKIPS } else { 1 }
    }

    /// The number that it would print.
    pub fn answer(&self, grid: &Grid, style: usize) -> i64 {
        self.answer_in(grid, Style::new(style % self.orders(), style / self.orders()))
    }

    fn answer_in(&self, grid: &Grid, style: Style) -> i64 {
        match (Profile::of(self.judge.kind()).model)(grid, &self.deviations, style) {
            Some(_) if self.judge == Judge::Boj13459 => 1,
            Some(moves) => moves as i64,
            None => self.judge.number(None),
        }
    }
}

#[cfg(test)]
mod tests {
    use tiltcart_core::Kind;

    use super::*;
    use crate::find::supply::Supply;

    #[test]
    fn with_no_fault_every_style_agrees_with_the_solvers() {
        for &judge in Judge::ALL {
            let model = Model::right(judge);
            for (index, case) in Supply::new(judge, 1).take(2000).enumerate() {
                let answer = model.answer_in(
                    &Grid::new(&case.puzzle),
                    Style::new(index % Style::ORDERS, index / 97),
                );
                assert_eq!(answer, judge.number(case.fewest), "{}", case.puzzle);
            }
        }
    }

    /// Boards and wrong answers from a survey of public programs.
    #[test]
    fn each_fault_gives_the_answer_that_real_programs_gave() {
        for (id, board, got) in [
            ("move-limit", "#######/#O....#/#..B..#/#.R#.##/#######", 11),
            ("blue-drop-ignored", "#####/#BRO#/#####", 1),
            ("blue-drop-ends-search", "#####/#BOR#/#####", -1),
            ("separate-visited", "####/##.#/#R.#/##B#/#O.#/####", 5),
            ("rear-marble-first", "###/#B#/#R#/#O#/###", 1),
            ("shared-cell", "1243", 3),
            ("no-following", "1234", 0),
            ("leaves-goal", "2504/1030", 5),
            ("arrival-flags-reset", "103/420", 3),
            ("row-stride", "132/400", 0),
            ("pair-visited", "1253/0040", 0),
            ("independent-carts", "1243", 3),
            ("shared-visited", "125/043", 0),
        ] {
            let case = crate::Case::new(board.parse().unwrap());
            let judge = if case.puzzle.kind() == Kind::Tilt {
                Judge::Boj13460
            } else {
                Judge::Programmers250134
            };
            let grid = Grid::new(&case.puzzle);
            let mut forms =
                Model::with_faults(judge, 1).into_iter().filter(|model| model.faults[0].id == id);
            assert_ne!(judge.number(case.fewest), got);
            assert!(forms.any(|model| (0..model.styles()).any(|style| model.answer(&grid, style) == got)), "{id}");
        }
    }
}
