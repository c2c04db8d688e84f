//! Edited versions of a program that are built together, and the time that each gets on a board.

use std::time::Duration;

use futures_util::future::try_join_all;
use tiltcart_hunt::{Code, Grade, Grader, HuntError, Isolation, Job, ProgramId, Runner, Trial};
use tiltcart_problem::{Case, Entry, Judge};

use super::budget::MEASURED;
use super::suite::Suite;

/// Many edits make a loop endless. So a variant gets only this much, plus twice what the program
/// itself takes.
const SHORT_LIMIT: Duration = Duration::from_millis(40);
const TIMING_LIMIT: Duration = Duration::from_secs(1);
/// A program is slow if most of its small boards take longer than this.
const SLOW: Duration = Duration::from_millis(30);
/// A run that was kept off the processor is repeated with this many times its limit.
const BUSY_FACTORS: [u32; 3] = [3, 9, 27];

pub struct Batch<'a> {
    runner: &'a dyn Runner,
    judge: &'static Judge,
    entry: Entry,
    program: ProgramId,
    /// The number of the variant that has no edit.
    unedited: usize,
    limit: Duration,
    pub is_slow: bool,
    /// Whether the program itself prints more than its answer.
    is_noisy: bool,
}

impl<'a> Batch<'a> {
    /// Builds the code's variants, and times its own text on a few boards. `None` if it does not build.
    pub async fn build(
        runner: &'a dyn Runner,
        judge: &'static Judge,
        mut code: Code,
        suite: &Suite,
    ) -> Result<Option<Self>, HuntError> {
        let (unedited, entry) = (code.variants.len(), code.entry);
        code.variants.push(code.text.clone());
        let program = match runner.build(Code { purpose: suite.purpose, ..code }).await {
            Err(error) if error.is_failed_build() => return Ok(None),
            built => built?,
        };
        let batch = Self {
            runner,
            judge,
            entry,
            program,
            unedited,
            limit: SHORT_LIMIT,
            is_slow: false,
            is_noisy: false,
        };
        let sample = suite.sample();
        let trials =
            try_join_all(sample.iter().map(|case| batch.run(unedited, case, TIMING_LIMIT))).await?;
        let finished = trials.iter().filter(|trial| !trial.grade.is_unfinished());
        let mut times: Vec<Duration> = finished.map(|trial| trial.run.cpu_time).collect();
        times.sort();
        let longest = times.last().copied().unwrap_or_default();
        let is_slow = times.get(times.len() / 2).is_some_and(|&usual| usual > SLOW);
        let is_noisy = trials.iter().any(|trial| trial.extra.is_some());
        Ok(Some(Self { limit: SHORT_LIMIT + 2 * longest, is_slow, is_noisy, ..batch }))
    }

    async fn run(&self, number: usize, case: &Case, limit: Duration) -> Result<Trial, HuntError> {
        let job =
            Job::new(self.program, self.entry.input(&case.board), Isolation::SharedProcess, limit);
        let run = self.runner.run(Job { variant: Some(number), ..job }).await?;
        Ok(Grader::new(self.judge).grade(case.clone(), run.ok_or(HuntError::Interrupted)?))
    }

    /// How a variant does on a board, with some time on top of the short limit.
    pub async fn try_on(
        &self,
        number: usize,
        case: &Case,
        extra: Duration,
    ) -> Result<Trial, HuntError> {
        let limit = self.limit + extra;
        let mut trial = self.run(number, case, limit).await?;
        for factor in BUSY_FACTORS {
            if trial.grade == Grade::Timeout && trial.run.cpu_time < limit * 2 / 3 {
                trial = self.run(number, case, limit * factor).await?;
            }
        }
        // The longer limits make up for the wait, and must not give it more time to work.
        if trial.run.cpu_time > limit.max(MEASURED) {
            trial.grade = Grade::Timeout;
        }
        // An edit that only prints more may print the right number by chance.
        if trial.extra.is_some() && !self.is_noisy && number != self.unedited {
            trial.grade = Grade::TwoAnswers;
        }
        Ok(trial)
    }

    /// Those of some boards that the program fails in this build too.
    pub async fn still_failing(&self, cases: Vec<Case>) -> Result<Vec<Case>, HuntError> {
        let trials = cases.iter().map(|case| self.try_on(self.unedited, case, Duration::ZERO));
        let failures =
            try_join_all(trials).await?.into_iter().filter(|trial| trial.grade != Grade::Right);
        Ok(failures.map(|trial| trial.case).collect())
    }

    pub async fn unedited_passes(&self, case: &Case) -> Result<bool, HuntError> {
        Ok(self.try_on(self.unedited, case, TIMING_LIMIT).await?.grade == Grade::Right)
    }
}
