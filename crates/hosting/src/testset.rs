//! A small set of boards that fails every fault that hunt models, and strains a right program.

use itertools::Itertools;
use tiltcart_core::Size;
use tiltcart_hunt::{fault_cover, faults_shown};
use tiltcart_problem::{Case, Judge, Load};

/// A margin in the count of tests, as a package leaves out any that is also one of its examples.
const SPARE: usize = 2;

/// What a test is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A program with any of these faults fails it, at least in some order of search.
    Faults(Vec<&'static str>),
    /// An extreme of size, or of the answer.
    Edge,
    /// It gives one of the answers another test.
    Answer,
    /// It is hard work for a right program.
    Heavy(Load),
}

/// One test.
pub struct Test {
    /// Its board.
    pub case: Case,
    /// What it is for.
    pub aim: Aim,
}

/// What is being looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The extremes of size and of the answer.
    Edges,
    /// Hard work for a right program.
    Heavy,
    /// Boards that catch faults.
    Faults,
    /// A board for each answer.
    Answers,
}

/// A test set, simplest first. A seed always gives the same set. `progress` is told of each stage,
/// and of how many tests there are so far.
pub fn test_set(judge: &'static Judge, seed: u64, progress: impl Fn(Stage, usize)) -> Vec<Test> {
    progress(Stage::Edges, 0);
    let problem = judge.problem;
    let board = |size, answer, seed| problem.boards_with(size, answer, seed).next().map(Case::new);
    let edge = |&(rows, columns, answer)| board(Size::new(rows, columns), answer, seed);
    let edges = problem.hosted.edges.iter().filter_map(edge);
    let mut tests = edges.map(|case| Test { case, aim: Aim::Edge }).collect_vec();
    progress(Stage::Heavy, tests.len());
    for (case, load) in (problem.supply.heaviest_boards)(problem, seed) {
        tests.push(Test { case, aim: Aim::Heavy(load) });
    }
    progress(Stage::Faults, tests.len());
    for case in fault_cover(judge, seed) {
        tests.push(Test { aim: Aim::Faults(faults_shown(judge, &case)), case });
    }
    tests = tests.into_iter().unique_by(|test| test.case.clone()).collect();
    for round in 0.. {
        progress(Stage::Answers, tests.len());
        let Some(moves) = wanted_answer(judge, &tests) else { break };
        let size = (problem.hosted.answer_size)(round);
        let found = board(size, Some(moves), seed.wrapping_add(round as u64));
        let case = found.filter(|case| tests.iter().all(|test| test.case != *case));
        tests.extend(case.map(|case| Test { case, aim: Aim::Answer }));
    }
    tests.sort_by_cached_key(|test| test.case.complexity());
    tests
}

/// The answer with the fewest tests, if it has none or if over a third of the tests are impossible.
fn wanted_answer(judge: &'static Judge, tests: &[Test]) -> Option<usize> {
    let is_impossible = |test: &&Test| judge.number(test.case.fewest) == judge.number(None);
    let count = |moves: usize| tests.iter().filter(|test| test.case.fewest == Some(moves)).count();
    let answers = judge.problem.hosted.answers.iter().copied();
    let allowed = answers.filter(|&moves| judge.cap.is_none_or(|cap| moves <= cap));
    let rarest = allowed.min_by_key(|&moves| count(moves))?;
    let is_lopsided = 3 * tests.iter().filter(is_impossible).count() + SPARE > tests.len();
    (count(rarest) == 0 || is_lopsided).then_some(rarest)
}
