//! Hunts through the crates, for tests that need only a part of what the command does.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tiltcart_hunt::{
    Basis, HuntError, JudgeLimits, Options, Rejection, Reordered, Report, Subject,
};
use tiltcart_languages::Source;
use tiltcart_problem::{Judge, Problems};
use tiltcart_runner::{Machine, Target};
use tiltcart_trace::NoStep;
use tiltcart_trace::program::Program;

/// The command's defaults.
pub fn options(judge: &'static Judge) -> Options<'static> {
    Options {
        judge,
        basis: Basis::Given,
        problems: tiltcart_problems::PROBLEMS,
        seed: 0,
        search_time: Duration::from_secs(20),
        max_boards: usize::MAX,
        board_time: Duration::from_secs(15),
        boards: &[],
        suspects: &[],
        found: &|_, _| {},
        watch: &|_, _| ControlFlow::Continue(()),
    }
}

pub fn hunt(
    source: &Source,
    subject: &dyn Subject,
    options: &Options,
) -> Result<Report, HuntError> {
    static STOPPED: AtomicBool = AtomicBool::new(false);
    let _turn = super::take_turn(false);
    let machine = Machine::new(Target::Source(source.clone()), &STOPPED)?;
    pollster::block_on(tiltcart_hunt::hunt(&machine, Some(subject), options))
}

/// A hunt with its experiments.
pub fn examine(source: &Source, options: &Options) -> Report {
    static STOPPED: AtomicBool = AtomicBool::new(false);
    let _turn = super::take_turn(false);
    let machine = Machine::new(Target::Source(source.clone()), &STOPPED).unwrap();
    pollster::block_on(tiltcart_repair::examine(&machine, Some(source), options)).unwrap().0
}

/// A program of which no copy is built, so that a hunt ends with the diagnosis.
pub struct Uncopied<'a>(pub &'a Source);

impl Subject for Uncopied<'_> {
    fn text(&self) -> &str {
        self.0.text()
    }

    fn plain_judge(&self, problems: Problems) -> Option<&'static Judge> {
        self.0.plain_judge(problems)
    }

    fn reads_input(&self) -> bool {
        self.0.reads_input()
    }

    fn fixed_file(&self) -> Option<String> {
        Subject::fixed_file(self.0)
    }

    fn probed(&self) -> Result<(String, Program), NoStep> {
        Err(NoStep::NoProbes)
    }

    fn reordered(&self) -> Option<Reordered> {
        None
    }

    fn crash_line(&self, errors: &str) -> Option<Range<usize>> {
        self.0.crash_line(errors)
    }

    fn rejection(&self, output: &str) -> Rejection {
        self.0.rejection(output)
    }

    fn limits(&self, judge: &'static Judge) -> JudgeLimits {
        self.0.limits(judge)
    }

    fn has_sanitizers(&self) -> bool {
        false
    }
}

pub fn judge_of(id: &str) -> &'static Judge {
    tiltcart_problems::judge(id).unwrap()
}
