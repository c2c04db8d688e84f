//! One built program, its workers, and the record of every board that it has run on.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use foldhash::HashMap;
use itertools::Itertools;
use tiltcart_core::generate::every_board;

use crate::marking::Marker;
use crate::program::Built;
use crate::run::{Quota, Worker, Workspace};
use crate::supply::small_sizes;
use crate::{Case, Coverage, HuntError, Mark, Options, Stage, Trial};
use tiltcart_core::Judge;

/// A board that takes longer than this is set aside, and may be tried again alone.
const FIRST_PATIENCE: Duration = Duration::from_secs(2);

/// Feeds boards to the workers, and hears how each went.
pub trait Feed: Send {
    /// The next board, with a tag that comes back with its trial.
    fn next(&mut self) -> Option<(usize, Case)>;
    fn heard(&mut self, tag: usize, trial: &Trial) -> ControlFlow<()>;
}

pub struct Record {
    marker: Marker,
    pub marks: HashMap<Case, Mark>,
    pub extra_output: Option<String>,
    slowest: Duration,
}

impl Record {
    fn add(&mut self, case: Case, run: crate::Run) -> Trial {
        let trial = self.marker.mark(case, run);
        self.marks.insert(trial.case.clone(), trial.mark);
        if !trial.mark.is_unfinished() {
            self.slowest = self.slowest.max(trial.run.time);
        }
        if self.extra_output.is_none() {
            self.extra_output.clone_from(&trial.extra);
        }
        trial
    }

    fn cases(&self, wanted: impl Fn(Mark) -> bool) -> impl Iterator<Item = &Case> {
        self.marks.iter().filter(move |(_, mark)| wanted(**mark)).map(|(case, _)| case)
    }

    pub fn count(&self, wanted: impl Fn(Mark) -> bool) -> usize {
        self.cases(wanted).count()
    }

    pub fn simplest(&self, wanted: impl Fn(Mark) -> bool) -> Option<Case> {
        self.cases(wanted).min_by_key(|case| case.complexity()).cloned()
    }

    /// The boards with a mark that `wanted` accepts, simplest first.
    pub fn with_mark(&self, wanted: impl Fn(Mark) -> bool) -> Vec<Case> {
        self.cases(wanted).cloned().sorted_by_cached_key(Case::complexity).collect()
    }
}

pub struct Session<'a> {
    pub judge: Judge,
    pub options: &'a Options<'a>,
    pub record: Record,
    /// Whether boards may share a serving driver. Any doubt about it turns this off.
    pub may_serve: bool,
    pub patience: Duration,
    pub stage: Stage,
    workers: Vec<Worker<'a>>,
}

impl<'a> Session<'a> {
    pub fn new(
        built: Built,
        judge: Judge,
        options: &'a Options,
        workspace: &'a Workspace,
    ) -> Result<Self, HuntError> {
        let (may_serve, built) = (built.serve.is_some(), Arc::new(built));
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers =
            (0..cores).map(|_| Worker::new(&built, workspace)).collect::<Result<_, _>>()?;
        let record = Record {
            marker: Marker::new(judge),
            marks: HashMap::default(),
            extra_output: None,
            slowest: Duration::ZERO,
        };
        let patience = FIRST_PATIENCE.min(options.board_time);
        Ok(Self { judge, options, record, may_serve, patience, stage: Stage::Searching, workers })
    }

    /// Goes on with a process for each board, and forgets the failures that the driver may have
    /// caused. `trusted` ran in an ordinary process, so its mark stays.
    pub fn distrust_driver(&mut self, trusted: &Trial) {
        if std::mem::take(&mut self.may_serve) {
            self.record.marks.retain(|_, mark| *mark == Mark::Right);
        }
        self.record.marks.insert(trusted.case.clone(), trusted.mark);
    }

    /// Runs one board in an ordinary process, with nothing else running.
    pub fn alone(&mut self, case: &Case, limit: Duration) -> Result<Trial, HuntError> {
        let (watch, stage, boards) = (self.options.watch, self.stage, self.record.marks.len());
        let show_progress = || {
            watch(stage, boards);
            false
        };
        let run = self.workers[0].run(
            &case.puzzle.to_string(),
            false,
            Quota::alone(limit),
            &show_progress,
        )?;
        Ok(self.record.add(case.clone(), run.ok_or(HuntError::Interrupted)?))
    }

    /// Runs a feed's boards on every core, skipping any already run, until it ends or `time` does.
    pub fn run(&mut self, feed: &mut impl Feed, time: Duration) -> Result<(), HuntError> {
        let (start, stopped) = (Instant::now(), AtomicBool::new(false));
        let Self { options, may_serve, patience, stage, .. } = *self;
        let is_over = || {
            stopped.load(Ordering::Relaxed)
                || start.elapsed() >= time
                || options.interrupted.load(Ordering::Relaxed)
        };
        let shared = Mutex::new((feed, &mut self.record));
        let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let work = |worker: &mut Worker| {
            while !is_over() {
                let mut guard = lock();
                let Some((tag, case)) = guard.0.next() else { break };
                if guard.1.marks.contains_key(&case) {
                    continue;
                }
                (options.watch)(stage, guard.1.marks.len());
                drop(guard);
                // The first board always gets its full time, so that a short search still sees a hang.
                let abandon = || {
                    is_over()
                        && (start.elapsed() > patience + patience / 4
                            || stopped.load(Ordering::Relaxed))
                };
                if let Some(run) = worker.run(
                    &case.puzzle.to_string(),
                    may_serve,
                    Quota::shared(patience),
                    &abandon,
                )? {
                    let (feed, record) = &mut *lock();
                    stopped.fetch_or(
                        feed.heard(tag, &record.add(case, run)).is_break(),
                        Ordering::Relaxed,
                    );
                }
            }
            Ok::<(), HuntError>(())
        };
        std::thread::scope(|scope| {
            let threads: Vec<_> =
                self.workers.iter_mut().map(|worker| scope.spawn(|| work(worker))).collect();
            threads.into_iter().try_for_each(|thread| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })?;
        if options.interrupted.load(Ordering::Relaxed) {
            Err(HuntError::Interrupted)
        } else {
            Ok(())
        }
    }

    /// Runs boards until `enough` accepts a trial, or they or the time run out.
    pub fn run_each(
        &mut self,
        cases: impl Iterator<Item = Case> + Send,
        time: Duration,
        enough: impl FnMut(&Trial) -> bool + Send,
    ) -> Result<(), HuntError> {
        struct Until<I, F>(I, F);
        impl<I: Iterator<Item = Case> + Send, F: FnMut(&Trial) -> bool + Send> Feed for Until<I, F> {
            fn next(&mut self) -> Option<(usize, Case)> {
                Some((0, self.0.next()?))
            }
            fn heard(&mut self, _: usize, trial: &Trial) -> ControlFlow<()> {
                if self.1(trial) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            }
        }
        self.run(&mut Until(cases, enough), time)
    }

    pub fn coverage(&self, time: Duration) -> Coverage {
        let finished = || self.record.cases(|mark| !mark.is_unfinished());
        let (by_size, kind) = (finished().counts_by(|case| case.puzzle.size()), self.judge.kind());
        let small = small_sizes(kind);
        let is_complete = |size| {
            by_size.get(&size).is_some_and(|&count| every_board(kind, size).nth(count).is_none())
        };
        let first_gap =
            small.iter().find(|size| !is_complete(size.1)).map_or(usize::MAX, |size| size.0);
        Coverage {
            boards: finished().count(),
            sizes: by_size.len(),
            unsolvable: finished().filter(|case| case.fewest.is_none()).count(),
            most_moves: finished().filter_map(|case| case.fewest).max().unwrap_or(0),
            near_cap: finished().filter(|case| matches!(case.fewest, Some(9..=12))).count(),
            complete_up_to: small
                .iter()
                .map(|size| size.0)
                .filter(|&cells| cells < first_gap)
                .max()
                .unwrap_or(0),
            set_aside: self.record.marks.len() - finished().count(),
            slowest: self.record.slowest,
            time,
        }
    }
}
