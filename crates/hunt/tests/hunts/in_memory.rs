//! A runner for programs that are plain functions of the board, on a machine with a made-up clock.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::task::Poll;
use std::time::{Duration, Instant};

use tiltcart_hunt::{
    Basis, Code, Ending, Finding, HuntError, Job, Options, Pending, ProgramId, Report, Run, Runner,
    Subject, Verdict, hunt,
};
use tiltcart_problem::{Board, Judge, State};

/// Calls a function with each job and the board's fewest moves. Only runs move its clock.
pub struct InMemory<F> {
    program: F,
    concurrency: usize,
    /// How many times as long as it says a run takes here.
    slowdown: u32,
    builds: Cell<usize>,
    jobs: Cell<usize>,
    start: Instant,
    elapsed: Cell<Duration>,
}

impl<F: Fn(&Job, Option<usize>) -> Run> InMemory<F> {
    pub fn new(concurrency: usize, slowdown: u32, program: F) -> Self {
        let (builds, jobs, elapsed) = Default::default();
        Self { program, concurrency, slowdown, builds, jobs, start: Instant::now(), elapsed }
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed.get()
    }

    pub fn hunt(&self, options: &Options) -> Result<Report, HuntError> {
        pollster::block_on(hunt(self, None, options))
    }

    pub fn finding(&self, subject: Option<&dyn Subject>, options: &Options) -> Finding {
        match pollster::block_on(hunt(self, subject, options)).unwrap().verdict {
            Verdict::Failed(finding) => *finding,
            other => panic!("{other:?}"),
        }
    }

    fn finish(&self, job: &Job) -> Option<Run> {
        let board: Board = tiltcart_problems::board(&job.input).unwrap();
        let run = (self.program)(job, State::start(&board).best_total());
        let time = run.time * self.slowdown;
        self.elapsed.set(self.elapsed() + time.min(job.time_limit) / self.concurrency as u32);
        let run = if time > job.time_limit { Run::ended(Ending::Timeout) } else { run };
        let is_wanted = job.deadline.is_none_or(|deadline| self.now() < deadline);
        let time = time.min(job.time_limit);
        is_wanted.then_some(Run { time, cpu_time: time, ..run })
    }
}

impl<F: Fn(&Job, Option<usize>) -> Run> Runner for InMemory<F> {
    fn concurrency(&self) -> usize {
        self.concurrency
    }

    /// The program itself is number 0, and its copies follow.
    fn build(&self, _: Code) -> Pending<'_, ProgramId> {
        Box::pin(async { Ok(ProgramId(self.builds.replace(self.builds.get() + 1))) })
    }

    fn now(&self) -> Instant {
        self.start + self.elapsed()
    }

    fn run(&self, job: Job) -> Pending<'_, Option<Run>> {
        // Answers come late and out of order, as they do from a browser's Workers.
        let mut delay = self.jobs.replace(self.jobs.get() + 1) * 7 % 5;
        Box::pin(std::future::poll_fn(move |context| {
            if delay > 0 {
                delay -= 1;
                context.waker().wake_by_ref();
                return Poll::Pending;
            }
            Poll::Ready(Ok(self.finish(&job)))
        }))
    }
}

/// A number that is the same for a board on every run, and has nothing to do with its answer.
pub fn scramble(input: &str) -> usize {
    input.bytes().fold(0, |sum, byte| (sum * 31 + usize::from(byte)) % 100_003)
}

/// The board as the job's program meets it. To a copy with its directions in another order, that
/// is the board turned round.
pub fn board_as_searched(job: &Job) -> String {
    let board: Board = tiltcart_problems::board(&job.input).unwrap();
    board.images().nth(if job.program.0 == 0 { 0 } else { 3 }).unwrap().to_string()
}

/// A run that takes as long as an ordinary script does.
pub fn ends(ending: Ending) -> Run {
    Run { time: Duration::from_millis(2), ..Run::ended(ending) }
}

pub fn prints(number: i64) -> Run {
    Run { printed: format!("{number}\n"), ..ends(Ending::Exit(0)) }
}

pub fn options() -> Options<'static> {
    Options {
        judge: judge_of("13460"),
        basis: Basis::Given,
        problems: tiltcart_problems::PROBLEMS,
        seed: 0,
        search_time: Duration::from_secs(3),
        max_boards: usize::MAX,
        board_time: Duration::from_secs(1),
        boards: &[],
        suspects: &[],
        found: &|_, _| {},
        watch: &|_, _| ControlFlow::Continue(()),
    }
}

pub fn judge_of(id: &str) -> &'static Judge {
    tiltcart_problems::judge(id).unwrap()
}
