//! Takes a failure that an ordinary process has shown, and has it shrunk and diagnosed.

use std::time::Duration;

use crate::diagnose::{diagnose, gather, patterns};
use crate::session::Session;
use crate::shrink::shrink;
use crate::supply::Witnesses;
use crate::{Finding, Grade, HuntError, Phase, Trial};

/// The most time for gathering evidence, and again for shrinking.
const STEP_TIME: Duration = Duration::from_secs(8);

pub async fn explain(session: &mut Session<'_>, first: Trial) -> Result<Finding, HuntError> {
    if first.run.lacks_library {
        return Err(HuntError::Build(first.run.errors));
    }
    let (judge, options) = (session.options.judge, session.options);
    let time = STEP_TIME.min(options.search_time);
    let mut witnesses = Witnesses::new(judge, options.seed);
    session.phase = Phase::Diagnosing;
    gather(session, &mut witnesses, time).await?;

    session.phase = Phase::Shrinking;
    let worst = session.record.grades.values().map(|grade| grade.rank()).min();
    let simplest = session.record.simplest(|grade| Some(grade.rank()) == worst);
    let smallest = shrink(session, simplest.unwrap_or_else(|| first.case.clone()), time).await?;
    let seen = session.record.grades[&smallest];
    let trial = session.run_alone(&smallest, options.board_time).await?;
    if trial.grade.rank() != seen.rank() {
        if !session.shares_processes {
            return Ok(Finding::unsteady(first));
        }
        session.distrust_driver(&first);
        return Box::pin(explain(session, first)).await;
    }

    session.phase = Phase::Diagnosing;
    let is_unsteady = trial.grade != seen;
    let is_modelled = matches!(trial.grade, Grade::WrongNumber(_)) && !is_unsteady;
    let diagnosis =
        if is_modelled { diagnose(session, &mut witnesses, time / 4).await? } else { None };
    let is_alike = |grade: Grade| {
        if trial.grade.is_wrong_answer() { grade.is_wrong_answer() } else { grade == trial.grade }
    };
    let is_unmodelled =
        |grade: Grade| grade.is_failure() && !matches!(grade, Grade::WrongNumber(_));
    Ok(Finding {
        is_unsteady,
        diagnosis,
        patterns: patterns(judge, &session.record.grades, is_alike),
        failures: session.record.count(is_alike),
        unexplained: session.record.count(is_unmodelled),
        trial,
    })
}
