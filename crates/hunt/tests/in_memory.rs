//! Whole hunts of programs that are plain functions of the board.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::task::Poll;
use std::time::Duration;

use tiltcart_core::{Judge, Limits, Puzzle};
use tiltcart_hunt::{
    Basis, Code, Ending, Finding, Grade, HuntError, Isolation, Job, Options, Pending, ProgramId,
    Report, Run, Runner, Shortcoming, Verdict, hunt,
};

const JUDGE: Judge = Judge::Boj13460;

/// Calls a function with each job and the board's fewest moves.
struct InMemory<F> {
    program: F,
    concurrency: usize,
    jobs: Cell<usize>,
}

impl<F: Fn(&Job, Option<usize>) -> Run> Runner for InMemory<F> {
    fn concurrency(&self) -> usize {
        self.concurrency
    }

    fn build(&self, _: Code) -> Pending<'_, ProgramId> {
        Box::pin(async { Ok(ProgramId(0)) })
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
            let board: Puzzle = job.input.parse().unwrap();
            Poll::Ready(Ok(Some((self.program)(&job, board.fewest_moves(&Limits::new()).solved()))))
        }))
    }
}

fn prints(number: i64) -> Run {
    Run { printed: format!("{number}\n"), ..Run::ended(Ending::Exit(0)) }
}

fn options() -> Options<'static> {
    Options {
        judge: JUDGE,
        basis: Basis::Given,
        seed: 0,
        search_time: Duration::from_secs(3),
        board_time: Duration::from_secs(1),
        boards: &[],
        suspects: &[],
        found: &|_, _| {},
        watch: &|_, _| ControlFlow::Continue(()),
    }
}

fn hunt_with(
    options: &Options,
    concurrency: usize,
    program: impl Fn(&Job, Option<usize>) -> Run,
) -> Result<Report, HuntError> {
    pollster::block_on(hunt(&InMemory { program, concurrency, jobs: Cell::new(0) }, None, options))
}

fn finding(concurrency: usize, program: impl Fn(&Job, Option<usize>) -> Run) -> Finding {
    let options = Options { search_time: Duration::from_secs(8), ..options() };
    match hunt_with(&options, concurrency, program).unwrap().verdict {
        Verdict::Failed(finding) => *finding,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_fault_is_shrunk_and_named_alike_with_any_number_of_workers() {
    let accepts_eleven =
        |_: &Job, fewest| prints(if fewest == Some(11) { 11 } else { JUDGE.number(fewest) });
    let [one, many] = [1, 8].map(|concurrency| finding(concurrency, accepts_eleven));
    assert_eq!(one.trial.case, many.trial.case);
    assert!(one.trial.case.puzzle.size().area() <= 36);
    assert_eq!(one.diagnosis.unwrap().faults, ["move-limit"]);
}

#[test]
fn a_failure_that_only_a_shared_process_shows_accuses_nobody() {
    let report = hunt_with(&options(), 2, |job, fewest| {
        prints(if job.isolation == Isolation::SharedProcess { 99 } else { JUDGE.number(fewest) })
    });
    assert!(matches!(report.unwrap().verdict, Verdict::Passed));
}

#[test]
fn a_wrong_answer_outranks_a_crash() {
    let found = finding(2, |_, fewest| match fewest {
        Some(1) => Run::ended(Ending::Exit(1)),
        Some(4) => prints(5),
        _ => prints(JUDGE.number(fewest)),
    });
    assert_eq!(found.trial.grade, Grade::WrongNumber(5));
}

#[test]
fn the_watcher_can_stop_a_hunt() {
    let watch =
        |_, boards| if boards < 50 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    let result = hunt_with(&Options { watch: &watch, ..options() }, 2, |_, fewest| {
        prints(JUDGE.number(fewest))
    });
    assert!(matches!(result, Err(HuntError::Interrupted)));
}

#[test]
fn a_suspect_is_tried_first_and_its_failure_is_told_early() {
    let suspects: [Puzzle; 1] = ["#######/#R.#..#/#B#.#O#/#######".parse().unwrap()];
    let (input, told) = (suspects[0].to_string(), Cell::new(0));
    let found = |_, _: &_| told.set(told.get() + 1);
    let options = Options { suspects: &suspects, found: &found, ..options() };
    let report = hunt_with(&options, 2, |job, fewest| {
        prints(if job.input == input { 7 } else { JUDGE.number(fewest) })
    });
    assert_eq!((report.unwrap().found_at, told.get()), (Some(1), 1));
}

#[test]
fn a_limit_of_the_runners_own_accuses_nobody() {
    let report = hunt_with(&options(), 2, |_, fewest| match fewest {
        Some(3) => Run::ended(Ending::Unsupported(Shortcoming::Stack)),
        _ => prints(JUDGE.number(fewest)),
    });
    let report = report.unwrap();
    assert!(matches!(report.verdict, Verdict::Inconclusive));
    assert_eq!(report.unjudged.unwrap().case.fewest, Some(3));
}
