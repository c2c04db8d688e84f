//! Whole hunts of programs that are plain functions of the board.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::time::Duration;

use crate::in_memory::{InMemory, ends, judge_of, options, prints};
use tiltcart_hunt::{
    Ending, Finding, Grade, HuntError, Isolation, Job, News, Occasion, Options, Report, Run,
    Shortcoming, Verdict,
};
use tiltcart_problem::Board;

fn hunt_with(
    options: &Options,
    concurrency: usize,
    program: impl Fn(&Job, Option<usize>) -> Run,
) -> Result<Report, HuntError> {
    InMemory::new(concurrency, 1, program).hunt(options)
}

fn finding(concurrency: usize, program: impl Fn(&Job, Option<usize>) -> Run) -> Finding {
    let options = Options { search_time: Duration::from_secs(8), ..options() };
    InMemory::new(concurrency, 1, program).finding(None, &options)
}

#[test]
fn a_fault_is_shrunk_and_named_alike_with_any_number_of_workers() {
    let accepts_eleven = |_: &Job, fewest| {
        prints(if fewest == Some(11) { 11 } else { judge_of("13460").number(fewest) })
    };
    let [one, many] = [1, 8].map(|concurrency| finding(concurrency, accepts_eleven));
    assert_eq!(one.trial.case, many.trial.case);
    assert!(one.trial.case.board.size().area() <= 36);
    assert_eq!(one.diagnosis.unwrap().faults, ["move-limit"]);
}

#[test]
fn a_failure_that_only_a_shared_process_shows_accuses_nobody() {
    let report = hunt_with(&options(), 2, |job, fewest| {
        prints(if job.isolation == Isolation::SharedProcess {
            99
        } else {
            judge_of("13460").number(fewest)
        })
    });
    assert!(matches!(report.unwrap().verdict, Verdict::Passed));
}

#[test]
fn a_wrong_answer_outranks_a_crash() {
    let found = finding(2, |_, fewest| match fewest {
        Some(1) => ends(Ending::Exit(1)),
        Some(4) => prints(5),
        _ => prints(judge_of("13460").number(fewest)),
    });
    assert_eq!(found.trial.grade, Grade::WrongNumber(5));
}

#[test]
fn the_watcher_can_stop_a_hunt() {
    let watch =
        |_, boards| if boards < 50 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    let result = hunt_with(&Options { watch: &watch, ..options() }, 2, |_, fewest| {
        prints(judge_of("13460").number(fewest))
    });
    assert!(matches!(result, Err(HuntError::Interrupted)));
}

#[test]
fn a_suspect_is_tried_first_and_its_failure_is_told_early() {
    let suspects: [Board; 1] =
        [tiltcart_problems::board("#######/#R.#..#/#B#.#O#/#######").unwrap()];
    let (input, told) = (suspects[0].to_string(), RefCell::new(Vec::new()));
    let found = |news: News, _: &_| told.borrow_mut().push(news.occasion);
    let options = Options { suspects: &suspects, found: &found, ..options() };
    let report = hunt_with(&options, 2, |job, fewest| {
        prints(if job.input == input { 7 } else { judge_of("13460").number(fewest) })
    });
    assert_eq!(report.unwrap().found_at, Some(1));
    assert_eq!(*told.borrow(), [Occasion::Suspect, Occasion::FirstFailure, Occasion::FinalFailure]);
}

#[test]
fn an_endless_board_does_not_hold_up_a_later_failure() {
    let suspects = [tiltcart_problems::board("#######/#R#B#O#/#######").unwrap()];
    let machine = InMemory::new(2, 1, |job, fewest| match fewest {
        _ if job.input == suspects[0].to_string() => Run { time: Duration::MAX, ..prints(-1) },
        Some(2) => prints(7),
        _ => prints(judge_of("13460").number(fewest)),
    });
    let told = Cell::new(None);
    let found = |_, _: &_| told.set(told.get().or(Some(machine.elapsed())));
    let [search_time, board_time] = [20, 15].map(Duration::from_secs);
    let options =
        Options { search_time, board_time, suspects: &suspects, found: &found, ..options() };
    assert_eq!(machine.finding(None, &options).trial.case.fewest, Some(2));
    assert!(told.get().unwrap() < Duration::from_millis(500), "{told:?}");
}

#[test]
fn a_limit_of_the_runners_own_accuses_nobody() {
    let report = hunt_with(&options(), 2, |_, fewest| match fewest {
        Some(3) => ends(Ending::Unsupported(Shortcoming::Stack)),
        _ => prints(judge_of("13460").number(fewest)),
    });
    let report = report.unwrap();
    assert!(matches!(report.verdict, Verdict::Inconclusive));
    assert_eq!(report.unjudged.unwrap().case.fewest, Some(3));
}
