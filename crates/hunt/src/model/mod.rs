//! A model of how people's programs search, which can be given their mistakes.
//!
//! With no quirks it agrees with the real solvers, which know nothing of faults.

mod carts;
mod faults;
mod tilt;

use itertools::Itertools;
use tiltcart_core::{Judge, Kind, Puzzle};

pub use self::faults::{Fault, fault_ids};

/// Everything that a program may get wrong.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Quirks {
    tilt: tilt::Quirks,
    carts: carts::Quirks,
}

/// The choices in which right programs differ. They change the answer only along with a fault.
#[derive(Clone, Copy)]
pub struct Style {
    /// The order of up, down, left and right.
    order: [usize; 4],
    /// Two yes-or-no choices, which each puzzle's model names.
    choices: [bool; 2],
}

impl Style {
    const COUNT: usize = 24 * 4;

    fn new(index: usize) -> Self {
        let mut order = [0, 1, 2, 3];
        let mut rest = index / 4;
        for place in 0..3 {
            order.swap(place, place + rest % (4 - place));
            rest /= 4 - place;
        }
        Self { order, choices: [index & 1 != 0, index & 2 != 0] }
    }
}

/// A board as the models read it.
pub struct Grid {
    rows: usize,
    columns: usize,
    cells: Vec<u8>,
}

impl Grid {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { rows: puzzle.size().rows, columns: puzzle.size().columns, cells: puzzle.symbols() }
    }

    fn find(&self, symbol: u8) -> usize {
        self.cells.iter().take_while(|&&cell| cell != symbol).count()
    }
}

/// A program with some faults, each in one of its forms.
#[derive(Clone)]
pub struct Model {
    pub judge: Judge,
    pub faults: Vec<&'static Fault>,
    quirks: Quirks,
}

impl Model {
    pub fn right(judge: Judge) -> Self {
        let mut quirks = Quirks::default();
        quirks.tilt.cap = judge.max_moves();
        Self { judge, faults: Vec::new(), quirks }
    }

    /// Every model with just this many faults.
    pub fn with_faults(judge: Judge, count: usize) -> Vec<Self> {
        let sets = faults::of(judge.kind()).iter().combinations(count);
        let add = |models: Vec<Self>, fault: &'static Fault| {
            let forms = models.iter().cartesian_product(fault.forms).filter_map(|(model, form)| {
                let mut quirks = model.quirks;
                form(&mut quirks);
                (quirks != model.quirks && quirks.carts.ends()).then(|| Self {
                    judge,
                    quirks,
                    faults: [&model.faults[..], &[fault]].concat(),
                })
            });
            forms.collect()
        };
        sets.flat_map(|set| set.into_iter().fold(vec![Self::right(judge)], add)).collect()
    }

    /// How many styles can give different answers.
    pub fn styles(&self) -> usize {
        let depends = self.faults.iter().any(|fault| fault.depends_on_style)
            || self.quirks.tilt.depends_on_style();
        if depends { Style::COUNT } else { 1 }
    }

    /// The number that it would print.
    pub fn answer(&self, grid: &Grid, style: usize) -> i64 {
        let style = Style::new(style);
        let found = match self.judge.kind() {
            Kind::Tilt => tilt::fewest(grid, &self.quirks.tilt, style),
            Kind::Carts => carts::fewest(grid, &self.quirks.carts, style),
        };
        match found {
            Some(_) if self.judge == Judge::Boj13459 => 1,
            Some(moves) => moves as i64,
            None => self.judge.number(None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::supply::Supply;

    #[test]
    fn with_no_fault_every_style_agrees_with_the_solvers() {
        for &judge in Judge::ALL {
            let model = Model::right(judge);
            for (index, case) in Supply::new(judge, 1).take(2000).enumerate() {
                let answer = model.answer(&Grid::new(&case.puzzle), index % Style::COUNT);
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
