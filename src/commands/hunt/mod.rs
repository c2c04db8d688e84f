//! `tiltcart hunt`: finds, shrinks and explains the board on which a program fails.

mod programs;
mod save;

use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use tiltcart_core::text::Reader;
use tiltcart_core::{Judge, Puzzle};
use tiltcart_hunt::{Basis, HuntError, Options, Phase, Report, Subject, Verdict, hunt};
use tiltcart_languages::infer_judge;
use tiltcart_repair::repair;
use tiltcart_report::hunt::{self as report, Hunted, Mending};
use tiltcart_report::writer::{BOLD, paint, path_name, printable};
use tiltcart_report::{Message, join, say};
use tiltcart_runner::{Machine, Target, read_source};

use crate::exit::{Exit, Failure};
use crate::terminal::{self, Terminal};
use crate::{args, input};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn run(arguments: &args::Hunt, terminal: Terminal) -> Result<Exit, Failure> {
    let boards = arguments.board.as_deref().map(|path| read_boards(path, terminal)).transpose()?;
    let hunter = Hunter { arguments, boards: boards.unwrap_or_default(), terminal };
    let paths = programs::find(&arguments.paths)?;
    // A command has no path.
    let subjects =
        paths.iter().map(|path| Some(path.as_path())).chain(paths.is_empty().then_some(None));
    // Without a handler, Ctrl-C still stops the hunt, though it cannot tidy up.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));

    let (mut out, mut exit, mut all) = (terminal::stdout(), Exit::Fine, Vec::new());
    for path in subjects {
        let mut hunted = hunter.hunt(path);
        if matches!(hunted.result, Err(HuntError::Interrupted))
            || INTERRUPTED.load(Ordering::Relaxed)
        {
            return Ok(Exit::Interrupted);
        }
        let saved = hunter.save(&mut hunted, path);
        if arguments.json {
            hunted.json(&mut out)
        } else {
            hunted.text(&mut terminal.writer(&mut out))
        }?;
        out.flush()?;
        exit = exit.max(hunter.conclude(&hunted, saved));
        if !arguments.json && paths.len() > 1 {
            writeln!(out)?;
            out.flush()?;
        }
        all.push(hunted);
    }
    if !arguments.json && (all.len() > 1 || arguments.paths.iter().any(|path| path.is_dir())) {
        report::summary(&mut terminal.writer(&mut out), &all)?;
    }
    out.flush()?;
    Ok(exit)
}

struct Hunter<'a> {
    arguments: &'a args::Hunt,
    boards: Vec<Puzzle>,
    terminal: Terminal,
}

impl Hunter<'_> {
    fn hunt(&self, path: Option<&Path>) -> Hunted {
        let args::Hunt { ref command, seed, board_time_limit: board_time, .. } = *self.arguments;
        let name = path.map_or_else(|| command.join(" ".as_ref()), Into::into);
        let (name, mut judge) = (name.to_string_lossy().into_owned(), None);
        let (result, mending) = match self.search(path, &name, &mut judge) {
            Ok((report, mending)) => (Ok(report), mending),
            Err(error) => (Err(error), Mending::NotAsked),
        };
        Hunted { name, judge, seed, board_time, result, mending }
    }

    fn search(
        &self,
        path: Option<&Path>,
        name: &str,
        chosen: &mut Option<Judge>,
    ) -> Result<(Report, Mending), HuntError> {
        let (arguments, source) = (self.arguments, path.map(read_source).transpose()?);
        let given = arguments.judge.map(|judge| (judge, Basis::Given));
        let (judge, basis) =
            given.or_else(|| infer_judge(source.as_ref()?)).ok_or(HuntError::UnclearJudge)?;
        *chosen = Some(judge);
        if !arguments.json {
            // A failure to print shows when the report is written.
            let heading = join!(paint(BOLD, printable(name)), ": ", report::choice(judge, basis));
            let _ = self.terminal.writer(&mut anstream::stdout()).line(heading);
        }
        let target = source
            .clone()
            .map_or_else(|| Target::Command(arguments.command.clone()), Target::Source);
        let machine = Machine::new(target, judge.kind(), &INTERRUPTED)?;
        let progress = Mutex::new((Phase::Building, 0));
        let progress = || progress.lock().unwrap_or_else(PoisonError::into_inner);
        let options = Options {
            judge,
            basis,
            seed: arguments.seed,
            search_time: arguments.time_limit,
            board_time: arguments.board_time_limit,
            boards: &self.boards,
            watch: &|phase, boards| {
                *progress() = (phase, boards);
                if INTERRUPTED.load(Ordering::Relaxed) {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        };
        let status = || {
            let (phase, boards) = *progress();
            report::phase(phase, boards)
        };
        let subject = source.as_ref().map(|source| source as &dyn Subject);
        let work = async {
            let report = hunt(&machine, subject, &options).await?;
            let Some(source) = source.as_ref().filter(|_| arguments.fix) else {
                return Ok((report, Mending::NotAsked));
            };
            let fix = repair(&machine, source, &report, &options).await?;
            Ok((report, fix.map_or(Mending::NotFound, |fix| Mending::Found(fix, None))))
        };
        self.terminal.status().during(status, || pollster::block_on(work))
    }

    /// Under `--save`, keeps the failing board and any mended copy, and says where.
    fn save(&self, hunted: &mut Hunted, path: Option<&Path>) -> Result<Vec<Message>, Message> {
        let (Some(folder), Ok(Report { verdict: Verdict::Failed(finding), judge, .. })) =
            (&self.arguments.save, &hunted.result)
        else {
            return Ok(Vec::new());
        };
        let mut notes = vec![save::board(folder, path, &finding.trial.case, *judge)?];
        if let (Mending::Found(fix, saved), Some(path)) = (&mut hunted.mending, path) {
            let copy = save::mended(folder, path, &fix.text)?;
            notes.push(say!("fix-saved", path = path_name(&copy)));
            *saved = Some(copy.to_string_lossy().into_owned());
        }
        Ok(notes)
    }

    /// Reports an error or what was saved, and gives the exit code that this program calls for.
    fn conclude(&self, hunted: &Hunted, saved: Result<Vec<Message>, Message>) -> Exit {
        match saved {
            Ok(notes) => notes.into_iter().for_each(|note| self.terminal.note(note)),
            Err(cause) => return Failure::from(cause).report(self.terminal),
        }
        match &hunted.result {
            Ok(Report { verdict: Verdict::Passed, .. }) => Exit::Fine,
            Ok(Report { verdict: Verdict::Inconclusive, .. }) => Exit::OutOfLimits,
            Ok(Report { verdict: Verdict::Failed(_), .. }) => Exit::Wrong,
            Err(error) => {
                let cause = report::error(error, hunted.judge);
                Failure::from(join!(printable(&hunted.name), ": ", cause)).report(self.terminal)
            }
        }
    }
}

fn read_boards(path: &Path, terminal: Terminal) -> Result<Vec<Puzzle>, Failure> {
    let boards: Result<_, _> = Reader::new(input::open(path, terminal)?).collect();
    Ok(boards.map_err(|error| tiltcart_report::input::diagnostic(path, &error))?)
}
