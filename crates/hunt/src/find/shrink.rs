//! Makes a failing board smaller while it fails in the same way.

use std::cmp::Ordering;
use std::ops::Range;
use std::time::Duration;

use itertools::{Itertools, iproduct};
use tiltcart_core::{Cell, Direction, Size};
use tiltcart_problem::{Case, Judge, Layout, Point};

use crate::run::budget::Budget;
use crate::run::session::Session;
use crate::{Grade, HuntError};
use tiltcart_problem::generate::small_sizes;

/// Boards of up to this many cells are tried outright, as local steps might never reach them.
const TINY_CELLS: usize = 6;
const MAX_TINY_RUNS: usize = 1000;
/// A larger board only loses rows and columns, many at a time, as it has too many other neighbours.
const MAX_LOCAL_CELLS: usize = 150;
/// Shrinking a board of [`MAX_LOCAL_CELLS`] takes a few hundred runs.
const MAX_LOCAL_RUNS: usize = 2000;

/// How a board fails: its grade, and for a wrong number, whether the right answer is "impossible",
/// whether the program's is, and how the two compare.
type Symptom = (Grade, Option<(bool, bool, Ordering)>);

fn symptom(judge: &'static Judge, case: &Case, grade: Grade) -> Symptom {
    let (right, none) = (judge.number(case.fewest), judge.number(None));
    match grade {
        Grade::WrongNumber(got) => {
            (Grade::WrongNumber(0), Some((right == none, got == none, got.cmp(&right))))
        }
        // An endless search may meet either limit first.
        Grade::OutOfMemory => (Grade::Timeout, None),
        _ => (grade, None),
    }
}

/// Whether a board's right answer allows this symptom.
fn could_show(judge: &'static Judge, case: &Case, (_, numbers): Symptom) -> bool {
    let is_impossible = judge.number(case.fewest) == judge.number(None);
    numbers.is_none_or(|(wants_impossible, ..)| is_impossible == wants_impossible)
}

/// Shrinks a board that the session has seen fail, until no simpler neighbour fails likewise.
pub async fn shrink(
    session: &mut Session<'_>,
    mut case: Case,
    slack: Duration,
) -> Result<Case, HuntError> {
    let judge = session.judge();
    // A browser runs programs several times slower, and must get as far to find the same board.
    let slack = if session.runner().is_native() { slack } else { 4 * slack };
    let wanted = symptom(judge, &case, session.record().grades[&case]);
    let sizes = small_sizes(judge.problem).into_iter().filter(|&(cells, _)| cells <= TINY_CELLS);
    let tiny = sizes.flat_map(|(_, size)| judge.problem.every_board(size)).map(Case::new);
    let tiny = simpler_than(&case, tiny.filter(|other| could_show(judge, other, wanted)));
    let mut budget = session.budget(MAX_TINY_RUNS, slack / 4);
    case = first_alike(session, &tiny, wanted, &mut budget).await?.unwrap_or(case);

    let mut budget = session.budget(MAX_LOCAL_RUNS, slack * 3 / 4);
    loop {
        let simpler = simpler_than(&case, reductions(&case));
        match first_alike(session, &simpler, wanted, &mut budget).await? {
            Some(smaller) => case = smaller,
            None => return Ok(case),
        }
    }
}

/// The first of these boards that fails with this symptom.
async fn first_alike(
    session: &mut Session<'_>,
    cases: &[Case],
    wanted: Symptom,
    budget: &mut Budget,
) -> Result<Option<Case>, HuntError> {
    let judge = session.judge();
    let is_alike = |case: &Case, grade| symptom(judge, case, grade) == wanted;
    let first_on_record = |session: &Session| {
        let grades = &session.record().grades;
        cases.iter().find(|&case| grades.get(case).is_some_and(|&grade| is_alike(case, grade)))
    };
    let earlier = first_on_record(session);
    let untried = cases.iter().take_while(|&case| Some(case) != earlier).cloned();
    session.run_until(untried, budget, |trial| is_alike(&trial.case, trial.grade)).await?;
    Ok(first_on_record(session).cloned())
}

/// Those of `others` that are simpler than `case` by more than a tie-break, the simplest first.
pub fn simpler_than(case: &Case, others: impl Iterator<Item = Case>) -> Vec<Case> {
    let bulk = |case: &Case| {
        let (cells, open, rows, _) = case.complexity();
        (cells, open, rows)
    };
    let limit = bulk(case);
    let simpler = others.filter(|other| bulk(other) < limit);
    simpler.sorted_by_cached_key(Case::complexity).dedup().collect()
}

/// The board without some rows or columns, with a floor cell walled up, or with a marker moved a
/// step and its old cell walled up. A board that has to be square loses as many rows as columns.
pub fn reductions(case: &Case) -> impl Iterator<Item = Case> + use<> {
    let (board, size) = (&case.board, case.board.size());
    let (problem, is_large) = (board.problem(), size.area() > MAX_LOCAL_CELLS);
    let Layout { floor, wall, .. } = problem.layout;
    let (mut kept, mut walled) = (vec![board.symbols().to_vec()], Vec::new());
    for cell in size.cells().filter(|&cell| !is_large && board.symbol(Point::of(cell)) != wall) {
        let mut symbols = board.symbols().to_vec();
        let symbol = std::mem::replace(&mut symbols[board.index(cell)], wall);
        let steps = Direction::ALL.into_iter().filter_map(|way| size.neighbour(cell, way));
        for next in steps.filter(|&next| symbol != floor && board.symbol(Point::of(next)) == floor)
        {
            let mut moved = symbols.clone();
            moved[board.index(next)] = symbol;
            kept.push(moved);
        }
        walled.push(symbols);
    }
    let mut smaller = Vec::new();
    for symbols in &kept {
        let without = |is_gone: &dyn Fn(Cell) -> bool| {
            let left = size.cells().filter(|&cell| !is_gone(cell));
            left.map(|cell| symbols[board.index(cell)]).collect()
        };
        for rows in bands(size.rows, problem.layout.rim, is_large) {
            let lower = Size::new(size.rows - rows.len(), size.columns);
            smaller.push((lower, without(&|cell| rows.contains(&cell.row))));
        }
        for columns in bands(size.columns, problem.layout.rim, is_large) {
            let narrower = Size::new(size.rows, size.columns - columns.len());
            smaller.push((narrower, without(&|cell| columns.contains(&cell.column))));
        }
        let rows = bands(size.rows, 0, is_large).filter(|_| problem.layout.is_square);
        for (rows, columns) in iproduct!(rows, bands(size.columns, 0, is_large).collect_vec()) {
            if rows.len() == columns.len() && (!is_large || rows == columns) {
                let side = size.rows - rows.len();
                let is_gone =
                    |cell: Cell| rows.contains(&cell.row) || columns.contains(&cell.column);
                smaller.push((Size::new(side, side), without(&is_gone)));
            }
        }
    }
    smaller.extend(kept.into_iter().chain(walled).map(|symbols| (size, symbols)));
    smaller.into_iter().filter_map(move |(size, symbols)| Case::legal(problem, size, symbols))
}

/// Each row or column inside the rim, and on a large board each half of them, each quarter and so on.
fn bands(length: usize, rim: usize, is_large: bool) -> impl Iterator<Item = Range<usize>> {
    let (end, widest) = (length - rim, if is_large { length / 2 } else { 1 });
    let widths = std::iter::successors(Some(widest), |&width| (width > 1).then_some(width / 2));
    widths.flat_map(move |width| {
        (rim..end).step_by(width).map(move |first| first..end.min(first + width))
    })
}

/// Boards much like this one, which often fail as it does.
pub fn relatives(case: &Case) -> impl Iterator<Item = Case> + use<> {
    case.board.images().map(Case::new).chain(reductions(case))
}
