//! A small set of boards that fails every fault that hunt models, and strains a right program.

use itertools::Itertools;
use tiltcart_core::generate::{Order, Target};
use tiltcart_core::{Judge, Kind, Size};
use tiltcart_hunt::{Case, Load, fault_cover, faults_shown, heaviest_boards};

/// The turns of the hardest maze that the judge can set.
const LONGEST_MAZE: usize = 12;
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
pub fn test_set(judge: Judge, seed: u64, progress: impl Fn(Stage, usize)) -> Vec<Test> {
    progress(Stage::Edges, 0);
    let mut tests =
        edges(judge, seed).into_iter().map(|case| Test { case, aim: Aim::Edge }).collect_vec();
    progress(Stage::Heavy, tests.len());
    tests.extend(
        heaviest_boards(judge, seed)
            .into_iter()
            .map(|(case, load)| Test { case, aim: Aim::Heavy(load) }),
    );
    progress(Stage::Faults, tests.len());
    let for_faults = fault_cover(judge, seed).into_iter();
    tests
        .extend(for_faults.map(|case| Test { aim: Aim::Faults(faults_shown(judge, &case)), case }));
    tests = tests.into_iter().unique_by(|test| test.case.clone()).collect();
    for round in 0.. {
        progress(Stage::Answers, tests.len());
        let Some(moves) = wanted_answer(judge, &tests) else { break };
        let size = if judge.kind() == Kind::Tilt {
            Size::new(6 + round % 5, 10 - round % 4)
        } else {
            judge.max_size()
        };
        let found = board(judge, size, Target::Moves(moves), seed.wrapping_add(round as u64));
        let case = found.filter(|case| tests.iter().all(|test| test.case != *case));
        tests.extend(case.map(|case| Test { case, aim: Aim::Answer }));
    }
    tests.sort_by_cached_key(|test| test.case.complexity());
    tests
}

/// The answer with the fewest tests, if it has none or if too many tests are impossible.
fn wanted_answer(judge: Judge, tests: &[Test]) -> Option<usize> {
    let is_impossible = |test: &&Test| judge.number(test.case.fewest) == judge.number(None);
    let count = |moves: usize| tests.iter().filter(|test| test.case.fewest == Some(moves)).count();
    let rarest =
        (1..=judge.max_moves().unwrap_or(LONGEST_MAZE)).min_by_key(|&moves| count(moves))?;
    // With room to spare, as a package leaves out any test that is also one of its examples.
    let is_lopsided = 3 * tests.iter().filter(is_impossible).count() + SPARE > tests.len();
    (count(rarest) == 0 || is_lopsided).then_some(rarest)
}

fn board(judge: Judge, size: Size, target: Target, seed: u64) -> Option<Case> {
    let mut boards = Order::new(judge.kind(), size).seed(seed).boards(target).ok()?;
    boards.next_within(std::time::Duration::MAX).ok().map(Case::new)
}

/// Boards for faults that no model has: the smallest, narrowest and largest sizes, with short,
/// long and no answers.
fn edges(judge: Judge, seed: u64) -> Vec<Case> {
    use Target::{Moves, Unsolvable};
    let orders: &[(usize, usize, Target)] = match judge.kind() {
        Kind::Tilt => &[
            (3, 5, Moves(1)),
            (3, 10, Unsolvable),
            (3, 10, Moves(1)),
            (5, 3, Unsolvable),
            (4, 4, Moves(2)),
            (10, 3, Moves(1)),
            (10, 10, Moves(1)),
            (5, 10, Moves(9)),
            (10, 5, Moves(10)),
            (10, 10, Moves(10)),
            (10, 10, Moves(11)),
            (10, 10, Moves(12)),
            (10, 10, Moves(40)),
            (10, 10, Unsolvable),
        ],
        Kind::Carts => &[
            (1, 4, Moves(2)),
            (4, 1, Unsolvable),
            (2, 2, Moves(1)),
            (2, 4, Moves(6)),
            (4, 2, Moves(6)),
            (4, 4, Moves(1)),
            (3, 4, Moves(9)),
            (4, 3, Moves(8)),
            (4, 4, Moves(6)),
            (4, 4, Moves(12)),
            (4, 4, Unsolvable),
        ],
    };
    orders
        .iter()
        .filter_map(|&(rows, columns, target)| board(judge, Size::new(rows, columns), target, seed))
        .collect()
}
