//! The search, on a made-up machine whose "programs" are wrong until their text has each mend.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use tiltcart_core::Limits;
use tiltcart_hunt::{Code, Ending, Job, Pending, ProgramId, Run};
use tiltcart_problems::{PROBLEMS, judge};

use super::*;
use crate::edits::example;

const PROGRAM: &str =
    "if a < b:\n    c = d + e\nif f and g:\n    h = min(k)\nwhile p == q:\n    u\n";
const MENDS: [&str; 5] = ["a <= b", "d - e", "f or g", "max(k)", "p != q"];

fn class_of(board: &str) -> usize {
    board.bytes().fold(0, |sum, byte| (sum * 31 + usize::from(byte)) % 1009) % 10
}

struct Fake<F> {
    /// Whether a text is right on the boards of a class, from 0 to 9, and how long it takes.
    behaviour: F,
    /// How many times as long a run takes here as on an idle machine.
    load: u32,
    built: RefCell<Vec<Code>>,
    /// Only runs move it.
    clock: Cell<Instant>,
}

impl<F: Fn(&str, usize) -> (bool, u64)> Runner for Fake<F> {
    fn concurrency(&self) -> usize {
        self.load as usize
    }

    fn now(&self) -> Instant {
        self.clock.get()
    }

    fn build(&self, code: Code) -> Pending<'_, ProgramId> {
        self.built.borrow_mut().push(code);
        let id = ProgramId(self.built.borrow().len() - 1);
        Box::pin(async move { Ok(id) })
    }

    fn run(&self, job: Job) -> Pending<'_, Option<Run>> {
        self.clock.set(self.now() + Duration::from_micros(100));
        let code = &self.built.borrow()[job.program.0];
        let text = job.variant.map_or(&code.text, |number| &code.variants[number]);
        let class = class_of(&job.input);
        let (is_right, milliseconds) = (self.behaviour)(text, class);
        let fewest = job
            .input
            .parse::<tiltcart_core::Puzzle>()
            .ok()
            .and_then(|board| board.fewest_moves(&Limits::new()).solved());
        let answer = if is_right { judge("15653").unwrap().number(fewest) } else { 99 };
        let time = (Duration::from_millis(milliseconds) * self.load).min(job.time_limit);
        let ending = if time == job.time_limit { Ending::Timeout } else { Ending::Exit(0) };
        let run = Run {
            printed: format!("{answer}\n"),
            time,
            cpu_time: time / self.load,
            ..Run::ended(ending)
        };
        Box::pin(async { Ok(Some(run)) })
    }
}

fn search(load: u32, behaviour: impl Fn(&str, usize) -> (bool, u64)) -> Repair {
    let (runner, source) = (
        Fake { behaviour, load, built: RefCell::default(), clock: Cell::new(Instant::now()) },
        example("a.py", PROGRAM),
    );
    let options = Options {
        judge: judge("15653").unwrap(),
        basis: Basis::Given,
        problems: PROBLEMS,
        seed: 0,
        search_time: Duration::from_millis(100),
        max_boards: usize::MAX,
        board_time: Duration::from_secs(5),
        boards: &[],
        suspects: &[],
        found: &|_, _| {},
        watch: &|_, _| ControlFlow::Continue(()),
    };
    pollster::block_on(async {
        let (report, experiments) = examine(&runner, Some(&source), &options).await.unwrap();
        repair(&runner, &source, &report, &experiments, &options).await.unwrap().unwrap()
    })
}

/// Each of the first so many mends puts right the boards of two classes.
fn with_faults(count: usize) -> impl Fn(&str, usize) -> (bool, u64) {
    move |text, class| (class / 2 >= count || text.contains(MENDS[class / 2]), 10)
}

fn mends_in(repair: &Repair) -> (Vec<&'static str>, usize) {
    let fix = repair.fix().unwrap();
    (MENDS.into_iter().filter(|mend| fix.text.contains(mend)).collect(), fix.changes.len())
}

#[test]
fn up_to_four_edits_are_chained() {
    for count in [1, 4] {
        assert_eq!(mends_in(&search(1, with_faults(count))), (MENDS[..count].to_vec(), count));
    }
    assert!(matches!(search(1, with_faults(5)), Repair::Unfinished { partial: None, .. }));
}

#[test]
fn each_edit_of_a_chain_has_a_board_that_needs_just_that_one() {
    let repair = search(1, with_faults(3));
    for placed in &repair.fix().unwrap().changes {
        let class = class_of(&placed.board.as_ref().unwrap().board.to_string());
        assert_eq!(placed.lines, [class / 2 + 1], "{placed:?}");
    }
}

#[test]
fn a_busy_machine_finds_the_same_fix() {
    assert_eq!(mends_in(&search(20, with_faults(2))), (MENDS[..2].to_vec(), 2));
}

#[test]
fn an_edit_that_only_seemed_to_help_is_dropped() {
    // The first mend hides most of the failures that the next two really put right.
    let repair = search(1, |text, class| {
        (
            (class < 7 && text.contains(MENDS[0]))
                || class == 9
                || text.contains(MENDS[1 + class % 2]),
            1,
        )
    });
    assert_eq!(mends_in(&repair), (MENDS[1..3].to_vec(), 2));
}

#[test]
fn a_fix_that_makes_it_far_slower_is_passed_over() {
    let repair = search(1, |text, class| {
        let is_slow = text.contains(MENDS[0]);
        (class > 3 || is_slow || text.contains(MENDS[3]), if is_slow { 30 } else { 1 })
    });
    assert_eq!(mends_in(&repair), (vec![MENDS[3]], 1));
}

#[test]
fn a_slow_program_is_mended_on_the_boards_that_it_gets_through() {
    let repair = search(1, |text, class| (class > 3 || text.contains(MENDS[0]), 200));
    assert!(matches!(repair, Repair::Whole { slowdown: None, .. }));
    assert_eq!(mends_in(&repair), (vec![MENDS[0]], 1));
}

#[test]
fn a_search_says_when_it_has_tried_all_that_it_knows() {
    let repair = search(1, |_, class| (class > 0, 1));
    assert!(matches!(
        repair,
        Repair::Unfinished { stop: Stop::OutOfEdits, tried: 20.., partial: None }
    ));
}
