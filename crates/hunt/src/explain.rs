//! Takes a failure that an ordinary process has shown, and has it shrunk and diagnosed.

use std::time::Duration;

use crate::diagnose::{diagnose, gather, patterns};
use crate::session::Session;
use crate::shrink::shrink;
use crate::supply::Witnesses;
use crate::{Finding, HuntError, Mark, Stage, Trial};

/// The most time for gathering evidence, and again for shrinking.
const STEP_TIME: Duration = Duration::from_secs(8);

pub fn explain(session: &mut Session, first: Trial) -> Result<Finding, HuntError> {
    if lacks_a_library(&first) {
        return Err(HuntError::Build(first.run.errors));
    }
    let (judge, options) = (session.judge, session.options);
    let time = STEP_TIME.min(options.search_time);
    let mut witnesses = Witnesses::new(judge, options.seed);
    session.stage = Stage::Diagnosing;
    gather(session, &mut witnesses, time)?;

    session.stage = Stage::Shrinking;
    let worst = session.record.marks.values().map(|mark| mark.rank()).min();
    let simplest = session.record.simplest(|mark| Some(mark.rank()) == worst);
    let smallest = shrink(session, simplest.unwrap_or_else(|| first.case.clone()), time)?;
    let seen = session.record.marks[&smallest];
    let trial = session.alone(&smallest, options.board_time)?;
    if trial.mark.rank() != seen.rank() {
        if !session.may_serve {
            return Ok(Finding::unsteady(first));
        }
        session.distrust_driver(&first);
        return explain(session, first);
    }

    session.stage = Stage::Diagnosing;
    let is_unsteady = trial.mark != seen;
    let is_modelled = matches!(trial.mark, Mark::WrongNumber(_)) && !is_unsteady;
    let diagnosis = if is_modelled { diagnose(session, &mut witnesses, time / 4)? } else { None };
    let is_alike = |mark: Mark| {
        if trial.mark.is_wrong_answer() { mark.is_wrong_answer() } else { mark == trial.mark }
    };
    let is_unmodelled = |mark: Mark| mark.is_failure() && !matches!(mark, Mark::WrongNumber(_));
    Ok(Finding {
        is_unsteady,
        diagnosis,
        patterns: patterns(judge, &session.record.marks, is_alike),
        failures: session.record.count(is_alike),
        unexplained: session.record.count(is_unmodelled),
        trial,
    })
}

/// A script finds that out only as it runs, but it is no fault of the program's logic.
fn lacks_a_library(trial: &Trial) -> bool {
    let signs = ["ModuleNotFoundError", "Cannot find module"];
    trial.mark == Mark::Crash && signs.iter().any(|sign| trial.run.errors.contains(sign))
}
