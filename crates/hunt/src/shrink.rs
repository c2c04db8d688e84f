//! Makes a failing board smaller while it fails in the same way.

use std::cmp::Ordering;
use std::time::{Duration, Instant};

use itertools::Itertools;
use tiltcart_core::generate::every_board;
use tiltcart_core::{Cell, Direction, Judge, Size};

use crate::case::{floor_and_wall, rim};
use crate::session::Session;
use crate::supply::small_sizes;
use crate::{Case, HuntError, Mark};

/// Tells failures apart: by their mark, and for a wrong number by how it is wrong.
fn way(judge: Judge, case: &Case, mark: Mark) -> (Mark, Option<(bool, bool, Ordering)>) {
    let (right, none) = (judge.number(case.fewest), judge.number(None));
    match mark {
        Mark::WrongNumber(got) => {
            (Mark::WrongNumber(0), Some((right == none, got == none, got.cmp(&right))))
        }
        // Which limit a runaway meets first is chance.
        Mark::OutOfMemory => (Mark::Timeout, None),
        _ => (mark, None),
    }
}

/// Shrinks a board that the session has seen fail, until no simpler neighbour fails likewise.
pub fn shrink(session: &mut Session, mut case: Case, time: Duration) -> Result<Case, HuntError> {
    let (start, judge, kind) = (Instant::now(), session.judge, session.judge.kind());
    let wanted = way(judge, &case, session.record.marks[&case]);
    let first_alike = |session: &mut Session, cases: Vec<Case>, most: Duration| {
        let known = |session: &Session| {
            let is_alike = |case: &&Case| {
                session
                    .record
                    .marks
                    .get(*case)
                    .is_some_and(|&mark| way(judge, case, mark) == wanted)
            };
            cases.iter().find(is_alike).cloned()
        };
        let earlier = known(session);
        let untried = cases.iter().take_while(|case| Some(*case) != earlier.as_ref()).cloned();
        let time = time.saturating_sub(start.elapsed()).min(most);
        session.run_each(untried, time, |trial| way(judge, &trial.case, trial.mark) == wanted)?;
        Ok::<_, HuntError>(known(session))
    };
    // The tiniest boards are few, and local steps might never reach them.
    let tiny = small_sizes(kind)
        .into_iter()
        .filter(|size| size.0 <= 6)
        .flat_map(|size| every_board(kind, size.1));
    case =
        first_alike(session, simpler_than(&case, tiny.map(Case::new)), time / 4)?.unwrap_or(case);
    while let Some(smaller) =
        first_alike(session, simpler_than(&case, reductions(judge, &case)), time)?
    {
        case = smaller;
    }
    Ok(case)
}

fn simpler_than(case: &Case, others: impl Iterator<Item = Case>) -> Vec<Case> {
    let complexity = case.complexity();
    let ranked = others
        .map(|other| (other.complexity(), other))
        .filter(|other| (other.0.0, other.0.1) < (complexity.0, complexity.1));
    ranked.sorted_by(|first, second| first.0.cmp(&second.0)).map(|other| other.1).dedup().collect()
}

/// The board without a row or a column, with a floor cell walled up, or with a piece moved a step
/// and its old cell walled up.
fn reductions(judge: Judge, case: &Case) -> impl Iterator<Item = Case> + use<> {
    let (kind, size, symbols) = (case.puzzle.kind(), case.puzzle.size(), case.puzzle.symbols());
    let ([floor, wall], rim) = (floor_and_wall(kind), rim(kind));
    let index = |cell: Cell| cell.row * size.columns + cell.column;
    let mut boards = vec![symbols.clone()];
    let mut walled = Vec::new();
    for cell in size.cells().filter(|&cell| symbols[index(cell)] != wall) {
        let mut board = symbols.clone();
        let symbol = std::mem::replace(&mut board[index(cell)], wall);
        let steps =
            Direction::ALL.into_iter().filter_map(|direction| size.neighbour(cell, direction));
        for next in steps.filter(|&next| symbol != floor && symbols[index(next)] == floor) {
            let mut moved = board.clone();
            moved[index(next)] = symbol;
            boards.push(moved);
        }
        walled.push(board);
    }
    let mut smaller = Vec::new();
    for board in &boards {
        let without = |gone: &dyn Fn(Cell) -> bool| {
            size.cells()
                .filter(|&cell| !gone(cell))
                .map(|cell| board[index(cell)])
                .collect::<Vec<_>>()
        };
        for row in rim..size.rows - rim {
            smaller
                .push((Size::new(size.rows - 1, size.columns), without(&|cell| cell.row == row)));
        }
        for column in rim..size.columns - rim {
            smaller.push((
                Size::new(size.rows, size.columns - 1),
                without(&|cell| cell.column == column),
            ));
        }
    }
    smaller.extend(boards.into_iter().chain(walled).map(|board| (size, board)));
    let cases =
        smaller.into_iter().filter_map(move |(size, board)| Case::from_symbols(kind, size, &board));
    cases.filter(move |case| judge.allows(&case.puzzle))
}

/// Boards much like this one, which often fail as it does.
pub fn relatives(judge: Judge, case: &Case) -> impl Iterator<Item = Case> + use<> {
    case.puzzle.images().map(Case::new).chain(reductions(judge, case))
}
