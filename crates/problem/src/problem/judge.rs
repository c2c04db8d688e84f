//! A problem as one online judge sets it.

use std::fmt;

use itertools::Itertools;
use tiltcart_core::Limits;

use crate::{Board, Plan, Problem, State};

/// One numbered problem on an online judge. It prints as its number.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Judge {
    /// Its number.
    pub id: &'static str,
    /// Its rules and its boards.
    pub problem: &'static Problem,
    /// Where it is set.
    pub site: &'static Site,
    /// Its titles, in lower case and without spaces.
    pub titles: &'static [&'static str],
    /// The most moves that count as a win, if there is a most.
    pub cap: Option<usize>,
    /// What a program has to give.
    pub output: Output,
    /// The number to give when nothing wins.
    pub impossible: i64,
    /// What a program may use on one board.
    pub allowance: Allowance,
}

/// An online judge's site.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Site {
    /// What people write before one of its problem numbers, spelt as [`Judge::titles`] are.
    pub names: &'static [&'static str],
    /// Whether it gives slower languages more time and memory than it gives C.
    pub favours_slow_languages: bool,
}

/// What a program has to give for a board that can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Output {
    /// The least cost.
    Count,
    /// `1`.
    YesOrNo,
    /// The least cost, and on a second line the letters of any play that has it.
    CountAndPlan,
}

/// What a program may use on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Allowance {
    /// The time.
    pub seconds: u64,
    /// The memory in MB, if that is known.
    pub memory: Option<u64>,
    /// Whether the judge is not known to have published these.
    pub is_assumed: bool,
}

/// Where a judge enters a program, and so how the board and the answer are passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Entry {
    /// The whole program runs. It reads standard input, and prints its answer.
    #[default]
    Main,
    /// Its `solution` function is given the board, and returns the answer.
    Solution {
        /// The judge's name for the board.
        parameter: &'static str,
        /// The board's type.
        rows: Rows,
    },
}

/// What each row of a board is, where it is an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rows {
    /// A list of one-digit numbers.
    Numbers,
    /// A string.
    Strings,
}

impl Judge {
    /// Whether it could set this board.
    pub fn allows(&self, board: &Board) -> bool {
        board.problem() == self.problem && board.flaws().is_empty()
    }

    /// The number that it expects when the least cost is this, or when nothing wins.
    pub fn number(&self, fewest: Option<usize>) -> i64 {
        match fewest.filter(|&moves| self.cap.is_none_or(|cap| moves <= cap)) {
            Some(_) if self.output == Output::YesOrNo => 1,
            Some(moves) => moves as i64,
            None => self.impossible,
        }
    }

    /// What it expects printed, without the final newline.
    pub fn answer(&self, board: &Board) -> String {
        let start = State::start(board);
        self.answer_with(&start, start.shortest(&Limits::new()).solved())
    }

    /// As [`Self::answer`], given a cheapest plan from the start, or that there is none.
    pub fn answer_with(&self, start: &State, plan: Option<Plan>) -> String {
        let number = self.number(plan.as_ref().map(|plan| start.total_after(plan)));
        match plan.filter(|_| self.output == Output::CountAndPlan && number > 0) {
            Some(plan) => format!("{number}\n{}", plan.letters().concat()),
            None => number.to_string(),
        }
    }
}

impl fmt::Display for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl Entry {
    /// The type of the board that a `solution` is given, if it is one that is called.
    pub fn rows(self) -> Option<Rows> {
        if let Self::Solution { rows, .. } = self { Some(rows) } else { None }
    }

    /// Whether a function is called, and not the whole program run.
    pub fn is_function(self) -> bool {
        self != Self::Main
    }

    /// A board as it is passed. An argument is JSON. Standard input has the size and then the rows,
    /// with spaces between the cells of a problem whose rows are lists of numbers.
    pub fn input(self, board: &Board) -> String {
        let joined = |gap: &'static str| {
            board.rows().map(move |row| row.iter().map(|&symbol| char::from(symbol)).join(gap))
        };
        match self.rows() {
            Some(Rows::Numbers) => format!("[[{}]]\n", joined(",").join("],[")),
            Some(Rows::Strings) => format!("[\"{}\"]\n", joined("").join("\",\"")),
            None => {
                let is_spaced = board.problem().entry.rows() == Some(Rows::Numbers);
                let rows = joined(if is_spaced { " " } else { "" }).join("\n");
                format!("{} {}\n{rows}\n", board.size().rows, board.size().columns)
            }
        }
    }
}
