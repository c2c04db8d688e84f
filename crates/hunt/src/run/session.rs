//! Runs one built program on many boards, and keeps the record of them.

use std::ops::ControlFlow;
use std::time::Duration;

use foldhash::HashSet;
use futures_util::stream::{FuturesOrdered, StreamExt};
use futures_util::{FutureExt, TryFutureExt};
use tiltcart_problem::{Case, Judge};

use super::budget::Budget;
use super::record::Record;
use crate::supply::OPENING;
use crate::{
    Basis, Code, Grade, HuntError, Isolation, Job, Options, Phase, ProgramId, Run, Runner, Trial,
};

/// A board that takes longer than this is set aside, and may be tried again alone. It is the
/// shortest of the judges' time limits.
const FIRST_TIME_LIMIT: Duration = Duration::from_secs(2);
/// Jobs kept pending for each that can run, so that no worker waits for its next board.
const JOBS_AHEAD: usize = 16;

/// A built program, and the record of its runs. Only its own methods change it.
pub struct Session<'a> {
    runner: &'a dyn Runner,
    options: Options<'a>,
    code: Code,
    program: ProgramId,
    record: Record,
    /// Whether the driver may run many boards in one process. See [`Self::distrust_driver`].
    shares_processes: bool,
    /// How long a board may take while others run beside it.
    time_limit: Duration,
    phase: Phase,
}

impl<'a> Session<'a> {
    /// Starts the build at once, before the future is polled, so that it is ahead of later builds.
    pub fn build(
        runner: &'a dyn Runner,
        code: Code,
        options: Options<'a>,
    ) -> impl Future<Output = Result<Self, HuntError>> + use<'a> {
        runner.build(code.clone()).map_ok(move |program| Self {
            runner,
            options,
            code,
            program,
            record: Record::new(options.judge),
            shares_processes: true,
            time_limit: FIRST_TIME_LIMIT.min(options.board_time),
            phase: Phase::Searching,
        })
    }

    pub fn runner(&self) -> &'a dyn Runner {
        self.runner
    }

    pub fn options(&self) -> Options<'a> {
        self.options
    }

    pub fn judge(&self) -> &'static Judge {
        self.options.judge
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    pub fn program(&self) -> ProgramId {
        self.program
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn shares_processes(&self) -> bool {
        self.shares_processes
    }

    pub fn time_limit(&self) -> Duration {
        self.time_limit
    }

    pub fn set_time_limit(&mut self, limit: Duration) {
        self.time_limit = limit;
    }

    /// Starts afresh under another judge, as the grades so far were for the old one.
    pub fn change_judge(&mut self, judge: &'static Judge, basis: Basis) {
        self.options = Options { judge, basis, ..self.options };
        self.record = Record::new(judge);
    }

    /// Grades and records a run that was asked of the runner directly.
    pub fn add(&mut self, case: Case, run: Run) -> Trial {
        self.record.add(case, run)
    }

    /// Drops some boards from the record, so that they may be run again.
    pub fn forget(&mut self, is_unwanted: impl Fn(&Case, Grade) -> bool) {
        self.record.grades.retain(|case, grade| !is_unwanted(case, *grade));
    }

    /// As if the boards that did not finish had never been run.
    pub fn forget_unfinished(&mut self) {
        self.forget(|_, grade| grade.is_unfinished());
        self.record.first_unfinished = None;
    }

    /// How boards are run when many are.
    pub fn isolation(&self) -> Isolation {
        if self.shares_processes { Isolation::SharedProcess } else { Isolation::OwnProcess }
    }

    /// For when a board gives another result alone than it did in a shared process. From now on
    /// each board gets its own process, and the failures so far are forgotten. `trusted` ran in a
    /// process of its own, so its grade stays.
    pub fn distrust_driver(&mut self, trusted: &Trial) {
        if std::mem::take(&mut self.shares_processes) {
            self.record.grades.retain(|_, grade| *grade == Grade::Right);
            self.record.first_failure =
                trusted.grade.is_failure().then_some(self.record.grades.len() + 1);
        }
        self.record.grades.insert(trusted.case.clone(), trusted.grade);
    }

    /// A session for a changed copy of the program, unless the change keeps it from building. The
    /// build begins at once, and this session can be used while it goes on.
    pub fn try_build(
        &self,
        code: Code,
    ) -> impl Future<Output = Result<Option<Self>, HuntError>> + use<'a> {
        let Self { runner, options, phase, shares_processes, .. } = *self;
        Self::build(runner, code, options).map(move |built| match built {
            Ok(copy) => Ok(Some(Self { shares_processes, phase, ..copy })),
            Err(error) if error.is_failed_build() => Ok(None),
            Err(error) => Err(error),
        })
    }

    /// Tells the watcher that a phase has begun.
    pub fn enter(&mut self, phase: Phase) -> Result<(), HuntError> {
        self.phase = phase;
        self.show_progress()
    }

    fn show_progress(&self) -> Result<(), HuntError> {
        let Record { grades, first_failure, first_unfinished, .. } = &self.record;
        let has_passed_opening = self.phase == Phase::Searching
            && !self.options.has_given_boards()
            && grades.len() >= OPENING + self.options.suspects.len()
            && first_failure.or(*first_unfinished).is_none();
        let phase = if has_passed_opening { Phase::SearchingFurther } else { self.phase };
        match (self.options.watch)(phase, grades.len()) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(HuntError::Interrupted),
        }
    }

    /// A budget that starts now. See [`Budget`] for the slack.
    pub fn budget(&self, runs: usize, slack: Duration) -> Budget {
        Budget::of_runs(runs, slack, self.runner.now())
    }

    pub fn time_budget(&self, time: Duration) -> Budget {
        Budget::of_time(time, self.runner.now())
    }

    pub fn can_afford(&self, budget: &Budget) -> bool {
        budget.has_room(0, self.runner.now())
    }

    pub fn job(&self, case: &Case, isolation: Isolation, limit: Duration) -> Job {
        Job::new(self.program, self.code.entry.input(&case.board), isolation, limit)
    }

    /// Runs one board in a process of its own, with nothing else running.
    pub async fn run_alone(&mut self, case: &Case, limit: Duration) -> Result<Trial, HuntError> {
        self.show_progress()?;
        let run = self.runner.run(self.job(case, Isolation::Alone, limit)).await?;
        let run = run.ok_or(HuntError::Interrupted)?;
        // Every failure is confirmed here, so a missing library is never called a crash.
        if run.lacks_library {
            return Err(HuntError::Build(run.errors));
        }
        Ok(self.record.add(case.clone(), run))
    }

    /// Runs boards until `is_enough` accepts a trial, and gives that trial. It gives `None` if the
    /// boards or the budget run out first.
    ///
    /// Boards that are on record are skipped. Results are taken in the order of the boards, so that
    /// they do not depend on the number of workers.
    pub async fn run_until(
        &mut self,
        cases: impl IntoIterator<Item = Case>,
        budget: &mut Budget,
        mut is_enough: impl FnMut(&Trial) -> bool,
    ) -> Result<Option<Trial>, HuntError> {
        let (runner, mut cases, isolation) = (self.runner, cases.into_iter(), self.isolation());
        // The first board always gets its full time, so that a short search still sees a hang.
        let earliest = runner.now() + FIRST_TIME_LIMIT.min(self.time_limit) * 5 / 4;
        let (mut pending, mut asked) = (FuturesOrdered::new(), HashSet::default());
        while self.can_afford(budget) {
            self.show_progress()?;
            // Few at first. Most wrong programs fail at once, and some boards are slow to make.
            let workers = runner.concurrency();
            let ahead = (workers + self.record.grades.len()).min(JOBS_AHEAD * workers);
            while pending.len() < ahead
                && budget.has_room(pending.len(), runner.now())
                && let Some(case) = cases.next()
            {
                if !self.record.grades.contains_key(&case) && asked.insert(case.clone()) {
                    let job = Job {
                        deadline: Some(budget.deadline(pending.len()).max(earliest)),
                        ..self.job(&case, isolation, self.time_limit)
                    };
                    pending.push_back(runner.run(job).map(move |run| (case, run)));
                }
            }
            let Some((case, run)) = pending.next().await else { break };
            let Some(run) = run? else { break };
            asked.remove(&case);
            budget.charge_run();
            let trial = self.record.add(case, run);
            if is_enough(&trial) {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }
}
