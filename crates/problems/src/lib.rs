//! Each problem that tiltcart knows, in a folder of its own. Only the command and the page see it.
//!
//! This crate is internal to tiltcart. Its API may change in any release.

mod carts;
mod game_map;
mod lever;
mod marbles;
mod maze;
mod pairs;
pub mod puzzles;
mod racetrack;
mod ricochet;
mod sites;
#[cfg(test)]
mod tests;
mod walks;
mod wall_break;

use tiltcart_core::text::{Reader, decode};
use tiltcart_problem::read::{self, Misreading, Reading, Slip};
use tiltcart_problem::{Board, Judge, Problem, Problems, judges_of};

/// Every problem.
pub static PROBLEMS: Problems = &[
    &marbles::MARBLES,
    &carts::CARTS,
    &ricochet::RICOCHET,
    &game_map::GAME_MAP,
    &maze::MAZE,
    &lever::LEVER,
    &wall_break::WALL_BREAK,
    &racetrack::RACETRACK,
];

/// The problem with this id.
pub fn problem(id: &str) -> Option<&'static Problem> {
    PROBLEMS.iter().copied().find(|problem| problem.id == id)
}

/// The judge with this number.
pub fn judge(id: &str) -> Option<&'static Judge> {
    judges_of(PROBLEMS).find(|judge| judge.id == id)
}

/// Every board in a file, which is for the `expected` problem unless it reads only as another's.
/// Nothing in a board without markers says which problem it is for, so that is never guessed.
pub fn read(bytes: &[u8], expected: Option<&'static Problem>) -> Vec<Reading> {
    let by_core = || puzzles::readings(Reader::new(bytes)).collect();
    let is_outside_core = |problem: &&Problem| puzzles::kind_of(problem).is_none();
    let as_one_of = |problem| read::boards(problem, &decode(bytes));
    let is_clean = |readings: &Vec<Reading>| readings.iter().all(Result::is_ok);
    let expected = expected.filter(is_outside_core);
    let usual = expected.map_or_else(by_core, as_one_of);
    if is_clean(&usual) {
        return usual;
    }
    let others = PROBLEMS.iter().copied().filter(is_outside_core);
    let (unmarked, marked): (Vec<_>, Vec<_>) = others
        .filter(|&other| Some(other) != expected)
        .partition(|other| other.layout.markers.is_empty());
    let as_core = expected.map(|_| by_core());
    if let Some(found) = as_core.into_iter().chain(marked.into_iter().map(as_one_of)).find(is_clean)
    {
        return found;
    }
    let may_be_any = expected.is_none_or(|own| !own.layout.markers.is_empty());
    let fitting = unmarked.into_iter().filter(|&own| may_be_any && is_clean(&as_one_of(own)));
    match fitting.collect::<Vec<_>>() {
        fitting if fitting.is_empty() => usual,
        fitting => vec![Err(Misreading::at_start(Slip::Ambiguous(fitting)))],
    }
}

/// The first board in a text, for any problem that has markers.
pub fn board(text: &str) -> Option<Board> {
    board_for(text, None)
}

/// The first board in a text that is likely to be for the `expected` problem.
pub fn board_for(text: &str, expected: Option<&'static Problem>) -> Option<Board> {
    Some(read(text.as_bytes(), expected).into_iter().next()?.ok()?.1)
}
