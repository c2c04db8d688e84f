//! Runs one program's hunt on this machine, and shows its progress.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::{Mutex, OnceLock, PoisonError};

use tiltcart_hunt::{Basis, HuntError, Options, Phase, Report, Trial, hunt, replay};
use tiltcart_languages::{Source, infer_judge};
use tiltcart_problem::{Board, Judge};
use tiltcart_problems::PROBLEMS;
use tiltcart_repair::{Experiments, examine, repair};
use tiltcart_report::hunt::{self as report, Followed, Hunted, Mending, Stage, Standing};
use tiltcart_report::join;
use tiltcart_report::writer::{BOLD, paint, printable};
use tiltcart_runner::{Machine, Target};

use crate::terminal::Terminal;
use crate::{args, signals};

pub struct Hunter<'a> {
    pub arguments: &'a args::Hunt,
    pub boards: Vec<Board>,
    pub terminal: Terminal,
}

/// What differs from one hunt of a program to the next.
#[derive(Clone, Copy)]
pub struct Pursuit<'a> {
    /// Boards to try first.
    pub suspects: &'a [Board],
    /// What was wrong with it before its last edit.
    pub before: Option<&'a Standing>,
    /// Whether to give up.
    pub is_unwanted: &'a dyn Fn() -> bool,
}

impl Hunter<'_> {
    pub fn hunt(
        &self,
        name: &str,
        source: Result<Option<Source>, HuntError>,
        pursuit: Pursuit,
    ) -> Hunted {
        let args::Hunt { seed, board_time_limit: board_time, show, .. } = *self.arguments;
        let announced = Cell::new(None);
        let announce = |judge: &'static Judge, basis: Basis| {
            if announced.replace(Some(judge)).is_none() && !self.arguments.json {
                // A failure to print shows when the report is written.
                let heading =
                    join!(paint(BOLD, printable(name)), ": ", report::choice(judge, basis));
                let _ = self.terminal.writer(&mut anstream::stdout()).line(heading);
            }
        };
        let searched = source.and_then(|source| {
            let given = self.arguments.judge.map(|judge| (judge, Basis::Given));
            let (first, basis) = given
                .or(source.as_ref().map(|source| infer_judge(source, PROBLEMS)))
                .ok_or(HuntError::UnclearJudge)?;
            if !basis.is_provisional() {
                announce(first, basis);
            }
            self.search(source.as_ref(), first, basis, pursuit)
        });
        match searched {
            Ok((report, mending, replay)) => {
                announce(report.judge, report.basis);
                Hunted {
                    name: name.into(),
                    judge: report.known_judge(),
                    seed,
                    board_time,
                    result: Ok(report),
                    mending,
                    replay,
                    shows_replay: self.arguments.replay,
                    stage: show.unwrap_or(Stage::Fix),
                    before: pursuit.before.cloned(),
                }
            }
            Err(error) => Hunted {
                judge: announced.get(),
                seed,
                before: pursuit.before.cloned(),
                ..Hunted::failed(name, error)
            },
        }
    }

    fn search(
        &self,
        source: Option<&Source>,
        judge: &'static Judge,
        basis: Basis,
        pursuit: Pursuit,
    ) -> Result<(Report, Mending, Option<Followed>), HuntError> {
        let arguments = self.arguments;
        let command = || Target::Command(arguments.command.clone());
        let target = source.cloned().map_or_else(command, Target::Source);
        let machine = Machine::new(target, &signals::STOPPED)?;
        let (progress, first_failure) = (Mutex::new((Phase::Building, 0)), OnceLock::new());
        let progress = || progress.lock().unwrap_or_else(PoisonError::into_inner);
        let options = Options {
            suspects: pursuit.suspects,
            found: &|judge, trial: &Trial| {
                drop(first_failure.set(report::first_failure(judge, trial)));
            },
            judge,
            basis,
            problems: PROBLEMS,
            seed: arguments.seed,
            search_time: arguments.time_limit,
            max_boards: arguments.max_boards.unwrap_or(usize::MAX),
            board_time: arguments.board_time_limit,
            boards: &self.boards,
            watch: &|phase, boards| {
                *progress() = (phase, boards);
                let is_unwanted = (pursuit.is_unwanted)();
                if is_unwanted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        };
        // The first failing board is wiped with the progress, as the report may have a smaller one.
        let activity = || {
            let (phase, boards) = *progress();
            let board = first_failure.get().map(|board| join!("\n\n", board.clone()));
            join!(report::phase(phase, boards), board)
        };
        let work = async {
            let subject = source.map(|source| source as _);
            // Only the causes and the fix need the experiments that `examine` adds to a hunt.
            let needs_experiments =
                arguments.fix || arguments.show.is_none_or(|stage| stage >= Stage::Cause);
            let (mut report, experiments) = if needs_experiments {
                examine(&machine, source, &options).await?
            } else {
                (hunt(&machine, subject, &options).await?, Experiments::default())
            };
            let mending = match source.filter(|source| source.is_editable()) {
                None => Mending::Impossible,
                Some(_) if !arguments.fix => Mending::NotAsked,
                Some(source) => repair(&machine, source, &report, &experiments, &options)
                    .await?
                    .map_or(Mending::Impossible, Mending::searched),
            };
            if let Mending::Searched { repair, .. } = &mending {
                repair.add_to_causes(&mut report);
            }
            let followed = if arguments.replay || arguments.report.is_some() {
                *progress() = (Phase::Tracing, 0);
                Some(replay(&machine, subject, &report).await?)
            } else {
                None
            };
            Ok((report, mending, followed))
        };
        self.terminal.status().during(activity, || pollster::block_on(work))
    }
}
