//! Runs one program's hunt on this machine, and shows its progress.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use tiltcart_hunt::{Basis, Grade, HuntError, News, Options, Phase, Runner, Trial, hunt, replay};
use tiltcart_languages::{Source, infer_judge};
use tiltcart_problem::Board;
use tiltcart_problems::PROBLEMS;
use tiltcart_repair::{Experiments, experiment_on, repair};
use tiltcart_report::hunt::{self as report, Hunted, Mending, Stage, Standing};
use tiltcart_report::{Message, join, say};
use tiltcart_runner::{Machine, Target};

use super::teller::Teller;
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

/// What the line of progress shows.
struct Progress {
    phase: Phase,
    boards: usize,
    /// A result that is wiped with the line, as the report may have a smaller board.
    result: Option<Message>,
}

impl Hunter<'_> {
    pub fn hunt(
        &self,
        name: &str,
        source: Result<Option<Source>, HuntError>,
        pursuit: Pursuit,
        teller: &Teller,
    ) -> Hunted {
        let mut hunted = Hunted {
            seed: self.arguments.seed,
            board_time: self.arguments.board_time_limit,
            shows_replay: self.arguments.replay,
            stage: self.arguments.show.unwrap_or(Stage::Fix),
            before: pursuit.before.cloned(),
            ..Hunted::failed(name, HuntError::Interrupted)
        };
        match source.and_then(|own| self.search(own.as_ref(), &mut hunted, pursuit, teller)) {
            Ok(()) => hunted,
            Err(error) => Hunted { judge: teller.judge(), result: Err(error), ..hunted },
        }
    }

    fn search(
        &self,
        source: Option<&Source>,
        hunted: &mut Hunted,
        pursuit: Pursuit,
        teller: &Teller,
    ) -> Result<(), HuntError> {
        let arguments = self.arguments;
        let given = arguments.judge.map(|judge| (judge, Basis::Given));
        let inferred = || source.map(|source| infer_judge(source, PROBLEMS));
        let (judge, basis) = given.or_else(inferred).ok_or(HuntError::UnclearJudge)?;
        if !basis.is_provisional() {
            teller.announce(judge, basis);
        }
        let command = || Target::Command(arguments.command.clone());
        let target = source.cloned().map_or_else(command, Target::Source);
        let machine = Machine::new(target, &signals::STOPPED)?;
        let progress = Mutex::new(Progress { phase: Phase::Building, boards: 0, result: None });
        let progress = || progress.lock().unwrap_or_else(PoisonError::into_inner);
        // What has got better since the last hunt comes before the board, and is known only later.
        let may_print = pursuit.before.is_none();
        let options = Options {
            suspects: pursuit.suspects,
            found: &|news: News, trial: &Trial| {
                progress().result = None;
                if !(may_print && teller.result(news, trial)) && self.boards.is_empty() {
                    progress().result = Some(match trial.grade {
                        Grade::Right => say!("progress-board"),
                        _ => report::first_failure(news.judge, trial),
                    });
                }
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
                let mut progress = progress();
                (progress.phase, progress.boards) = (phase, boards);
                let is_unwanted = (pursuit.is_unwanted)();
                if is_unwanted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        };
        let activity = || {
            let Progress { phase, boards, result } = &*progress();
            join!(report::phase(*phase, *boards), result.clone().map(|own| join!("\n\n", own)))
        };
        let work = async {
            let report = hunt(&machine, source.map(|source| source as _), &options).await?;
            progress().result = None;
            teller.announce(report.judge, report.basis);
            (hunted.judge, hunted.result) = (report.known_judge(), Ok(report));
            teller.before_causes(hunted);
            self.go_deeper(&machine, source, hunted, &options).await
        };
        teller.status.during(activity, || pollster::block_on(work))
    }

    /// Adds the experiments, the fix and the replay, as far as they are wanted.
    async fn go_deeper(
        &self,
        runner: &dyn Runner,
        source: Option<&Source>,
        hunted: &mut Hunted,
        options: &Options<'_>,
    ) -> Result<(), HuntError> {
        let (arguments, Ok(report)) = (self.arguments, &mut hunted.result) else { return Ok(()) };
        let experiments = if arguments.fix || hunted.stage >= Stage::Cause {
            experiment_on(runner, source, report, options).await?
        } else {
            Experiments::default()
        };
        hunted.mending = match source.filter(|source| source.is_editable()) {
            None => Mending::Impossible,
            Some(_) if !arguments.fix => Mending::NotAsked,
            Some(source) => repair(runner, source, report, &experiments, options)
                .await?
                .map_or(Mending::Impossible, Mending::searched),
        };
        if let Mending::Searched { repair, .. } = &hunted.mending {
            repair.add_to_causes(report);
        }
        if arguments.replay || arguments.report.is_some() {
            (options.watch)(Phase::Tracing, 0).continue_value().ok_or(HuntError::Interrupted)?;
            hunted.replay = Some(replay(runner, source.map(|source| source as _), report).await?);
        }
        Ok(())
    }
}
