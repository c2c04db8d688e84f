//! Edited versions of a program that are built together, and the time that each gets on a board.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use futures_util::future::try_join_all;
use tiltcart_hunt::{
    Code, Grade, Grader, HuntError, Isolation, Job, ProgramId, Report, Runner, Trial,
};
use tiltcart_languages::Source;
use tiltcart_problem::{Case, Entry, Judge};
use tiltcart_trace::Tally;

use super::budget::MEASURED;
use super::gauge::Gauge;
use super::patch::Patch;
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
    gauge: Option<Rc<Gauge>>,
    /// The program's own moves on the first few failing boards.
    tallies: HashMap<Case, Rc<Tally>>,
}

/// One graded run, with its moves if they were judged.
pub struct Watched {
    pub trial: Trial,
    pub moves: Option<Rc<Tally>>,
}

impl<'a> Batch<'a> {
    /// Builds a program with `base`, and with each of some other patches instead. They print their
    /// moves if the suite has a gauge, and if that builds.
    pub async fn of(
        runner: &'a dyn Runner,
        report: &Report,
        original: &Source,
        (base, patches): (&Patch, &[Patch]),
        suite: &Suite,
    ) -> Result<Option<Self>, HuntError> {
        for gauge in suite.gauge.iter().cloned().map(Some).chain([None]) {
            let text = |patch: &Patch| {
                gauge
                    .as_ref()
                    .map_or_else(|| patch.apply(original), |own| own.watched(original, patch))
            };
            let (text, variants) = (text(base), patches.iter().map(text).collect());
            let code = Code { text, variants, ..report.code.clone() };
            if let Some(built) = Self::build(runner, report.judge, code, suite, gauge).await? {
                return Ok(Some(built));
            }
        }
        Ok(None)
    }

    /// Builds the code's variants, and times its own text on a few boards. `None` if it does not build.
    async fn build(
        runner: &'a dyn Runner,
        judge: &'static Judge,
        mut code: Code,
        suite: &Suite,
        gauge: Option<Rc<Gauge>>,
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
            gauge,
            tallies: HashMap::new(),
        };
        let sample = suite.sample();
        let runs =
            try_join_all(sample.iter().map(|case| batch.run(unedited, case, TIMING_LIMIT))).await?;
        let tally = |own: &Watched| Some((own.trial.case.clone(), own.moves.clone()?));
        let tallies =
            runs.iter().filter(|own| !own.trial.grade.is_unfinished()).filter_map(tally).collect();
        let trials: Vec<Trial> = runs.into_iter().map(|own| own.trial).collect();
        let finished = trials.iter().filter(|trial| !trial.grade.is_unfinished());
        let mut times: Vec<Duration> = finished.map(|trial| trial.run.cpu_time).collect();
        times.sort();
        let longest = times.last().copied().unwrap_or_default();
        let is_slow = times.get(times.len() / 2).is_some_and(|&usual| usual > SLOW);
        let is_noisy = trials.iter().any(|trial| trial.extra.is_some());
        Ok(Some(Self { limit: SHORT_LIMIT + 2 * longest, is_slow, is_noisy, tallies, ..batch }))
    }

    async fn run(&self, number: usize, case: &Case, limit: Duration) -> Result<Watched, HuntError> {
        let job =
            Job::new(self.program, self.entry.input(&case.board), Isolation::SharedProcess, limit);
        let run = self.runner.run(Job { variant: Some(number), ..job }).await?;
        let mut run = run.ok_or(HuntError::Interrupted)?;
        let moves = self.gauge.as_ref().and_then(|gauge| gauge.take_moves(case, &mut run.printed));
        Ok(Watched { trial: Grader::new(self.judge).grade(case.clone(), run), moves })
    }

    /// Whether the judge counts a board as one that can be won.
    pub fn can_be_won(&self, case: &Case) -> bool {
        self.judge.number(case.fewest) != self.judge.number(None)
    }

    /// The program's own moves on a board, and a variant's.
    pub fn both_moves<'r>(&'r self, run: &'r Watched) -> Option<[&'r Tally; 2]> {
        Some([self.tallies.get(&run.trial.case)?, run.moves.as_ref()?])
    }

    /// Whether a run on the wrong step's board makes the right move there, which the program does not.
    pub fn mends_move(&self, run: &Watched) -> bool {
        let both = self.gauge.as_ref().zip(self.both_moves(run));
        both.is_some_and(|(gauge, tallies)| gauge.gains_right_move(&run.trial.case, tallies))
    }

    /// How a variant does on a board, with some time on top of the short limit.
    pub async fn try_on(
        &self,
        number: usize,
        case: &Case,
        extra: Duration,
    ) -> Result<Watched, HuntError> {
        let limit = self.limit + extra;
        let Watched { mut trial, mut moves } = self.run(number, case, limit).await?;
        for factor in BUSY_FACTORS {
            if trial.grade == Grade::Timeout && trial.run.cpu_time < limit * 2 / 3 {
                Watched { trial, moves } = self.run(number, case, limit * factor).await?;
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
        Ok(Watched { trial, moves })
    }

    /// Those of some boards that the program fails in this build too.
    pub async fn still_failing(&self, cases: Vec<Case>) -> Result<Vec<Case>, HuntError> {
        let trials = cases.iter().map(|case| self.try_on(self.unedited, case, Duration::ZERO));
        let trials = try_join_all(trials).await?.into_iter().map(|own| own.trial);
        Ok(trials.filter(|trial| trial.grade != Grade::Right).map(|trial| trial.case).collect())
    }

    pub async fn unedited_passes(&self, case: &Case) -> Result<bool, HuntError> {
        self.passes(self.unedited, case).await
    }

    pub async fn passes(&self, number: usize, case: &Case) -> Result<bool, HuntError> {
        Ok(self.try_on(number, case, TIMING_LIMIT).await?.trial.grade == Grade::Right)
    }
}
