//! Looks for a failure, and makes sure of it.

use std::ops::ControlFlow;

use web_time::Instant;

use crate::diagnose::patterns;
use crate::explain::explain;
use crate::session::{Feed, Session};
use crate::shrink::shrink;
use crate::supply::Supply;
use crate::{Case, Finding, Grade, HuntError, Phase, Trial};

/// After so many unfinished boards in a row, the program may well be stuck on all.
const MAX_UNFINISHED_IN_A_ROW: usize = 6;

struct Searcher {
    supply: Supply,
    failure: Option<Trial>,
    unfinished_in_a_row: usize,
}

impl Feed for Searcher {
    fn next(&mut self) -> Option<(usize, Case)> {
        self.supply.draw()
    }

    fn receive(&mut self, kind: usize, trial: &Trial) -> ControlFlow<()> {
        self.supply.charge(kind, trial.run.time);
        self.unfinished_in_a_row =
            if trial.grade.is_unfinished() { self.unfinished_in_a_row + 1 } else { 0 };
        if trial.grade.is_failure() {
            self.failure.get_or_insert_with(|| trial.clone());
        }
        if self.failure.is_some() || self.unfinished_in_a_row >= MAX_UNFINISHED_IN_A_ROW {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

/// Searches as a hunt does, up to the first failure or until it seems stuck, and explains nothing.
pub async fn first_failure(session: &mut Session<'_>) -> Result<Option<Case>, HuntError> {
    let supply = Supply::new(session.options.judge, session.options.seed);
    let mut searcher = Searcher { supply, failure: None, unfinished_in_a_row: 0 };
    session.run(&mut searcher, session.options.search_time).await?;
    match searcher.failure {
        Some(trial) => Ok(Some(trial.case)),
        None => Ok(retry_unfinished(session)
            .await?
            .map(|trial| trial.case)
            .or(session.record.simplest(Grade::is_failure))),
    }
}

pub async fn search(session: &mut Session<'_>) -> Result<Option<Finding>, HuntError> {
    let (start, options) = (Instant::now(), session.options);
    let supply = Supply::new(session.options.judge, options.seed);
    let mut searcher = Searcher { supply, failure: None, unfinished_in_a_row: 0 };
    let mut stuck = None;
    loop {
        (session.phase, searcher.unfinished_in_a_row) = (Phase::Searching, 0);
        session.run(&mut searcher, options.search_time.saturating_sub(start.elapsed())).await?;
        if stuck.is_none() && session.record.count(Grade::is_failure) == 0 {
            stuck = retry_unfinished(session).await?;
        }
        if let Some(finding) = confirm(session, searcher.failure.take()).await? {
            return Ok(Some(finding));
        }
        let is_hopeless =
            stuck.is_some() && session.record.count(|grade| !grade.is_unfinished()) == 0;
        if is_hopeless || start.elapsed() >= options.search_time {
            let mut finding = stuck.map(|trial| Finding {
                patterns: patterns(
                    session.options.judge,
                    &session.record.grades,
                    Grade::is_unfinished,
                ),
                failures: session.record.count(Grade::is_unfinished),
                ..Finding::of(trial)
            });
            if let Some(finding) = &mut finding {
                session.record.add_samples(finding);
            }
            return Ok(finding);
        }
    }
}

/// Runs the failure just seen, or else any on record, in an ordinary process, and explains it.
async fn confirm(
    session: &mut Session<'_>,
    seen: Option<Trial>,
) -> Result<Option<Finding>, HuntError> {
    let case = seen.as_ref().map(|trial| trial.case.clone());
    let Some(case) = case.or_else(|| session.record.simplest(Grade::is_failure)) else {
        return Ok(None);
    };
    let (was_served, before) = (session.shares_processes, session.record.grades[&case]);
    let again = session.run_alone(&case, session.options.board_time).await?;
    if again.grade.rank() != before.rank() {
        session.distrust_driver(&again);
    }
    if again.grade.is_failure() {
        return explain(session, again).await.map(Some);
    }
    // A failure in an ordinary process counts even if it does not repeat.
    Ok(seen.filter(|_| !was_served).map(Finding::unsteady))
}

/// Gives the simplest unfinished board the whole limits, alone, and gives its trial if it is still
/// unfinished. Otherwise the program is costly rather than stuck, and larger boards prove no more.
async fn retry_unfinished(session: &mut Session<'_>) -> Result<Option<Trial>, HuntError> {
    let Some(case) = session.record.simplest(Grade::is_unfinished) else { return Ok(None) };
    let limit = session.options.board_time;
    session.phase = Phase::Shrinking;
    let simplest = shrink(session, case, limit).await?;
    session.phase = Phase::Waiting;
    let trial = session.run_alone(&simplest, limit).await?;
    if trial.grade.is_unfinished() {
        return Ok(Some(trial));
    }
    if trial.run.time < session.time_limit / 8 {
        session.distrust_driver(&trial);
    }
    session.time_limit = (trial.run.time * 2).clamp(session.time_limit, limit);
    Ok(None)
}
