//! The shrink stage: from the first failure to the smallest one of the worst kind.

use itertools::Itertools;
use tiltcart_problem::generate::small_sizes;
use tiltcart_problem::{Case, Model};

use super::Failure;
use super::shrink::shrink;
use super::survey::survey;
use crate::run::session::Session;
use crate::supply::Witnesses;
use crate::{Grade, HuntError, Occasion, Phase};

/// Only for speed: the models and the boards that a prediction uses, and the runs that test it.
const MAX_MODELS: usize = 4;
const MAX_MODELLED: usize = 60_000;
const PREDICTED_RUNS: usize = 200;

/// Shrinks a failure and announces it, and then surveys the program for a better one.
pub async fn smallest(
    session: &mut Session<'_>,
    witnesses: &mut Witnesses,
    first: Failure,
) -> Result<Failure, HuntError> {
    // An unfinished board was shrunk before it got the whole limit.
    if first.is_unsteady || first.trial.grade.is_unfinished() {
        return Ok(first);
    }
    let (first, options) = (first.trial, session.options());
    loop {
        let smallest = smallest_on_record(session, witnesses, &first.case).await?;
        let seen = session.record().grades[&smallest];
        let trial = session.run_alone(&smallest, options.board_time).await?;
        if trial.grade.rank() == seen.rank() && trial.grade.is_failure() {
            return Ok(Failure { is_unsteady: trial.grade != seen, ..Failure::steady(trial) });
        }
        if !session.shares_processes() {
            return Ok(Failure::unsteady(first));
        }
        session.distrust_driver(&first);
    }
}

async fn smallest_on_record(
    session: &mut Session<'_>,
    witnesses: &mut Witnesses,
    first: &Case,
) -> Result<Case, HuntError> {
    let options = session.options();
    session.enter(Phase::Shrinking)?;
    let early = shrink(session, first.clone(), options.slack()).await?;
    let early = session.run_alone(&early, options.board_time).await?;
    if early.grade.is_failure() {
        options.tell(Occasion::FirstFailure, &early);
    }

    survey(session, witnesses).await?;

    session.enter(Phase::Shrinking)?;
    let worst = session.record().grades.values().map(|grade| grade.rank()).min();
    let simplest = session.record().simplest(|grade| Some(grade.rank()) == worst);
    // The board that has been shown stays, unless another is smaller or fails in a worse way.
    let is_better = |case: &Case| {
        case.board.size().area() < early.case.board.size().area()
            || Some(early.grade.rank()) != worst
    };
    let shrunk =
        shrink(session, simplest.filter(is_better).unwrap_or(early.case), options.slack()).await?;
    match predicted(session, &shrunk).await? {
        Some(smaller) => shrink(session, smaller, options.slack()).await,
        None => Ok(shrunk),
    }
}

/// A smaller failing board that shrinking cannot reach, such as a 2x4 one from a 3x3 one. There are
/// too many to run, so it picks models that give the program's wrong answer, and runs only the
/// boards that those models fail.
async fn predicted(session: &mut Session<'_>, case: &Case) -> Result<Option<Case>, HuntError> {
    let (judge, record) = (session.judge(), session.record());
    let (problem, area) = (judge.problem, case.board.size().area());
    let sizes = small_sizes(problem).into_iter().map(|(_, size)| size).collect_vec();
    let Grade::WrongNumber(got) = record.grades[case] else { return Ok(None) };
    if sizes.iter().any(|size| size.area() >= area) {
        return Ok(None);
    }
    let alike = |model: Model| Some((model.style_giving(&case.board, got)?, model));
    let models =
        Model::with_faults(judge, 1).into_iter().filter_map(alike).take(MAX_MODELS).collect_vec();
    let is_predicted = |case: &Case| models.iter().any(|(style, model)| model.errs(case, *style));
    // The largest come first, as the hunt has run most of the smallest.
    let boards = sizes.into_iter().rev().flat_map(|size| problem.every_board(size)).map(Case::new);
    let boards = boards.take(if models.is_empty() { 0 } else { MAX_MODELLED }).filter(is_predicted);
    let mut budget = session.budget(PREDICTED_RUNS, session.options().slack() / 4);
    let is_wrong = |grade: Grade| matches!(grade, Grade::WrongNumber(_));
    session.run_until(boards, &mut budget, |trial| is_wrong(trial.grade)).await?;
    Ok(session.record().simplest(is_wrong).filter(|other| other.board.size().area() < area))
}
