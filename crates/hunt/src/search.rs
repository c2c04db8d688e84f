//! Looks for a failure, makes sure of it, and hands it on to be shrunk and diagnosed.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crate::diagnose::{diagnose, gather, patterns};
use crate::session::{Feed, Session};
use crate::shrink::shrink;
use crate::supply::{Supply, Witnesses};
use crate::{Case, Finding, HuntError, Mark, Stage, Trial};

/// The most time for gathering evidence, and again for shrinking.
const STEP_TIME: Duration = Duration::from_secs(8);

fn bare_finding(trial: Trial) -> Finding {
    Finding {
        trial,
        is_unsteady: false,
        diagnosis: None,
        patterns: Vec::new(),
        failures: 1,
        unexplained: 0,
    }
}

/// Lower is worse: a wrong answer outranks a crash, and a crash a timeout.
fn rank(mark: Mark) -> Option<u8> {
    match mark {
        Mark::WrongNumber(_) => Some(0),
        Mark::WrongPlan | Mark::NoAnswer => Some(1),
        Mark::Crash => Some(2),
        Mark::Timeout => Some(3),
        Mark::Right => None,
    }
}

/// The worst failure among the boards that the user gave.
pub fn worst(trials: &[Trial]) -> Option<Finding> {
    let failures = || trials.iter().filter(|trial| trial.mark != Mark::Right);
    let trial = failures().min_by_key(|trial| rank(trial.mark))?;
    Some(Finding { failures: failures().count(), ..bare_finding(trial.clone()) })
}

struct Searcher {
    supply: Supply,
    failure: Option<Trial>,
    slow_in_a_row: usize,
}

impl Feed for Searcher {
    fn next(&mut self) -> Option<(usize, Case)> {
        self.supply.draw()
    }

    fn heard(&mut self, kind: usize, trial: &Trial) -> ControlFlow<()> {
        self.supply.charge(kind, trial.run.time);
        self.slow_in_a_row = if trial.mark == Mark::Timeout { self.slow_in_a_row + 1 } else { 0 };
        if !matches!(trial.mark, Mark::Right | Mark::Timeout) {
            self.failure.get_or_insert_with(|| trial.clone());
        }
        if self.failure.is_some() || self.slow_in_a_row >= 6 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

pub fn search(session: &mut Session) -> Result<Option<Finding>, HuntError> {
    let (start, options) = (Instant::now(), session.options);
    let mut searcher = Searcher {
        supply: Supply::new(session.judge, options.seed),
        failure: None,
        slow_in_a_row: 0,
    };
    let mut hang = None;
    loop {
        (session.stage, searcher.slow_in_a_row) = (Stage::Searching, 0);
        session.run(&mut searcher, options.search_time.saturating_sub(start.elapsed()))?;
        let seen = searcher.failure.take().map(|trial| (trial, !session.may_serve));
        let probed = || {
            session
                .record
                .with_mark(|mark| !matches!(mark, Mark::Right | Mark::Timeout))
                .into_iter()
                .next()
        };
        if let Some(case) = seen.as_ref().map(|seen| seen.0.case.clone()).or_else(probed) {
            let again = session.alone(&case, options.board_time)?;
            match (again.mark, seen) {
                // It failed in an ordinary process, so it is wrong even if it does not repeat.
                (Mark::Right | Mark::Timeout, Some((trial, true))) => {
                    return Ok(Some(Finding { is_unsteady: true, ..bare_finding(trial) }));
                }
                (Mark::Right | Mark::Timeout, _) => distrust_driver(session),
                (_, seen) => {
                    if seen.is_some_and(|(trial, _)| rank(trial.mark) != rank(again.mark)) {
                        distrust_driver(session);
                        session.record.marks.insert(case, again.mark);
                    }
                    return explain(session, again).map(Some);
                }
            }
        } else if hang.is_none() {
            match retry_slow(session)? {
                Some(trial) if trial.mark == Mark::Timeout => hang = Some(trial),
                Some(trial) => return explain(session, trial).map(Some),
                None => {}
            }
        }
        let has_finished_any = session.record.marks.values().any(|&mark| mark != Mark::Timeout);
        if start.elapsed() >= options.search_time || (hang.is_some() && !has_finished_any) {
            let is_slow = |mark| mark == Mark::Timeout;
            let (patterns, failures) = (
                patterns(session.judge, &session.record.marks, is_slow),
                session.record.with_mark(is_slow).len(),
            );
            return Ok(hang.map(|trial| Finding { patterns, failures, ..bare_finding(trial) }));
        }
    }
}

/// Goes on with a process for each board, and forgets the failures that the driver may have caused.
fn distrust_driver(session: &mut Session) {
    if std::mem::take(&mut session.may_serve) {
        session.record.marks.retain(|_, mark| *mark == Mark::Right);
    }
}

/// Gives the simplest board that is slow the whole limit, alone, and gives its trial if it fails.
/// If it finishes, the program is slow rather than stuck, and larger boards prove nothing more.
fn retry_slow(session: &mut Session) -> Result<Option<Trial>, HuntError> {
    let Some(slow) = session.record.with_mark(|mark| mark == Mark::Timeout).into_iter().next()
    else {
        return Ok(None);
    };
    session.stage = Stage::Shrinking;
    let simplest = shrink(session, slow, session.patience * 2)?;
    session.stage = Stage::Waiting;
    let trial = session.alone(&simplest, session.options.board_time)?;
    if trial.mark != Mark::Right {
        return Ok(Some(trial));
    }
    if trial.run.time < session.patience / 8 {
        distrust_driver(session);
    }
    session.patience = (trial.run.time * 2).clamp(session.patience, session.options.board_time);
    Ok(None)
}

/// Shrinks and diagnoses, from a failure that an ordinary process has shown.
fn explain(session: &mut Session, first: Trial) -> Result<Finding, HuntError> {
    // A library that is not installed is no fault of the program's logic.
    if ["ModuleNotFoundError", "Cannot find module"]
        .iter()
        .any(|sign| first.mark == Mark::Crash && first.run.errors.contains(sign))
    {
        return Err(HuntError::Build(first.run.errors));
    }
    let (judge, options) = (session.judge, session.options);
    let time = STEP_TIME.min(options.search_time);
    let mut witnesses = Witnesses::new(judge, options.seed);
    session.stage = Stage::Diagnosing;
    gather(session, &mut witnesses, time)?;

    session.stage = Stage::Shrinking;
    let worst = session.record.marks.values().filter_map(|&mark| rank(mark)).min();
    let simplest = session.record.with_mark(|mark| rank(mark) == worst).into_iter().next();
    let smallest = shrink(session, simplest.unwrap_or_else(|| first.case.clone()), time)?;
    let seen = session.record.marks[&smallest];
    let trial = session.alone(&smallest, options.board_time)?;
    if rank(trial.mark) != rank(seen) {
        if !session.may_serve {
            return Ok(Finding { is_unsteady: true, ..bare_finding(first) });
        }
        distrust_driver(session);
        session.record.marks.insert(first.case.clone(), first.mark);
        return explain(session, first);
    }

    session.stage = Stage::Diagnosing;
    let is_unsteady = trial.mark != seen;
    let is_modelled = matches!(trial.mark, Mark::WrongNumber(_)) && !is_unsteady;
    let diagnosis = if is_modelled { diagnose(session, &mut witnesses, time / 4)? } else { None };
    let is_alike = |mark: Mark| {
        if trial.mark.is_wrong_answer() { mark.is_wrong_answer() } else { mark == trial.mark }
    };
    let count = |wanted: &dyn Fn(Mark) -> bool| {
        session.record.marks.values().filter(|&&mark| wanted(mark)).count()
    };
    Ok(Finding {
        is_unsteady,
        diagnosis,
        patterns: patterns(judge, &session.record.marks, is_alike),
        failures: count(&is_alike),
        unexplained: count(&|mark| matches!(mark, Mark::WrongPlan | Mark::NoAnswer | Mark::Crash)),
        trial,
    })
}
