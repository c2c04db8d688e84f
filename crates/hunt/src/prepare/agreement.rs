//! Tells from a program's answers alone whether it is for a problem that tiltcart knows.

use std::time::Duration;

use itertools::Itertools;
use tiltcart_problem::{Case, Judge, Model, Problem};

use crate::run::session::Session;
use crate::{Grade, Grader, HuntError, Trial};

/// The boards to try for each of a problem's varied answers.
const EACH_ANSWER: usize = 4;
/// Many problems share the boards that have no markers, and some of their answers too. So on
/// those, a program has to be right on all but this many.
const MAX_SLIPS: usize = 1;
/// See `Budget`.
const SLACK: Duration = Duration::from_secs(4);

/// The usual judge of the problem whose rules a program's answers follow, if they follow any. Those
/// of the problems that it is only like go into `likely`.
pub async fn agreeing_judge(
    session: &mut Session<'_>,
    likely: &mut Vec<&'static Judge>,
) -> Result<Option<&'static Judge>, HuntError> {
    // Any problem's boards can be put on standard input, but those that belong there come first.
    let rows = session.code().entry.rows();
    let fits = |problem: &&&Problem| rows.is_none() || problem.entry.rows() == rows;
    let fitting = session.options().problems.iter().filter(fits);
    for problem in fitting.sorted_by_key(|problem| problem.entry.rows() != rows) {
        let (usual, mut judges) = (problem.usual(), problem.judges.iter());
        let trials = run_varied_boards(session, usual).await?;
        let wrong = trials.iter().filter(|trial| trial.grade != Grade::Right).count();
        let is_near = judges.any(|judge| beats_any_constant(judge, &trials));
        if is_near && (wrong <= MAX_SLIPS || !problem.layout.markers.is_empty()) {
            return Ok(Some(usual));
        }
        likely.extend((is_near || fits_a_model(usual, &trials)).then_some(usual));
    }
    Ok(None)
}

/// Whether one known fault explains all the answers, and they are not all the same.
fn fits_a_model(judge: &'static Judge, trials: &[Trial]) -> bool {
    let answer =
        |trial: &Trial| Some((trial.case.board.clone(), trial.grade.number(judge, &trial.case)?));
    let answers = trials.iter().map(answer).collect::<Option<Vec<_>>>().unwrap_or_default();
    let explains = |model: &Model| {
        answers.iter().all(|(board, number)| model.style_giving(board, *number).is_some())
    };
    !answers.iter().map(|(_, number)| number).all_equal()
        && Model::with_faults(judge, 1).iter().any(explains)
}

/// A program for another problem may hang on every board, so the first hang ends the trials.
async fn run_varied_boards(
    session: &mut Session<'_>,
    judge: &'static Judge,
) -> Result<Vec<Trial>, HuntError> {
    session.change_judge(judge, session.options().basis);
    let (boards, mut trials) = (varied_boards(judge.problem), Vec::new());
    let mut budget = session.budget(boards.len(), SLACK);
    let is_stuck = |trial: &Trial| {
        trials.push(trial.clone());
        trial.grade.is_unfinished()
    };
    session.run_until(boards, &mut budget, is_stuck).await?;
    // A missing library is the program's own error, and shows only in a process of its own.
    if let Some(crash) = trials.first().filter(|trial| trial.grade == Grade::Crash) {
        session.run_alone(&crash.case, session.time_limit()).await?;
    }
    Ok(trials)
}

/// All are of one size, so that the size says nothing of the answer.
fn varied_boards(problem: &'static Problem) -> Vec<Case> {
    let answers = problem.supply.varied_answers.into_iter().zip(0..);
    let stream = |(answer, seed)| problem.boards_with(problem.supply.varied_size, answer, seed);
    let mut streams = answers.map(stream).collect_vec();
    let mut one_of_each = || streams.iter_mut().filter_map(Iterator::next).collect_vec();
    (0..EACH_ANSWER).flat_map(|_| one_of_each()).map(Case::new).unique().collect()
}

/// Whether the program's score is at least halfway from that of the best constant answer, such as
/// `print(-1)`, to a perfect one.
fn beats_any_constant(judge: &'static Judge, trials: &[Trial]) -> bool {
    let answers = trials.iter().counts_by(|trial| judge.number(trial.case.fewest));
    let constant = answers.into_values().max().unwrap_or(0);
    let mut grader = Grader::new(judge);
    let regraded = trials.iter().map(|trial| grader.grade(trial.case.clone(), trial.run.clone()));
    let right = regraded.filter(|trial| trial.grade == Grade::Right).count();
    trials.len() >= 3 * EACH_ANSWER && 2 * right >= constant + trials.len()
}
