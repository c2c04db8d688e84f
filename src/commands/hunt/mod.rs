//! `tiltcart hunt`: finds, shrinks and explains the board on which a program fails.

mod edited;
mod handouts;
mod hunter;
mod paths;
mod programs;
mod save;
mod teller;
mod watch;

use std::io::Write;
use std::rc::Rc;

use tiltcart_hunt::{HuntError, Verdict};
use tiltcart_report::hunt::{self as report, Hunted, Mending};
use tiltcart_report::writer::printable;
use tiltcart_report::{Message, join};

use self::handouts::Handouts;
use self::hunter::{Hunter, Pursuit};
use self::programs::Program;
use self::save::Destination;
use self::teller::Teller;
use crate::exit::{Exit, Failure};
use crate::terminal::Terminal;
use crate::{args, input, signals};

pub fn run(arguments: &args::Hunt, terminal: Terminal) -> Result<Exit, Failure> {
    let expected = arguments.judge.map(|judge| judge.problem);
    let boards = match &arguments.board {
        Some(path) => input::all_boards(path, expected, terminal)?,
        None => Vec::new(),
    };
    let hunter = Hunter { arguments, boards, terminal };
    if arguments.watch {
        return watch::run(&hunter);
    }
    let mut programs = programs::find(&arguments.paths, terminal)?;
    if programs.is_empty() {
        let name = arguments.command.join(" ".as_ref()).to_string_lossy().into_owned();
        programs.push(Program { name, path: None, bytes: Rc::default(), source: Ok(None) });
    }
    let mut handouts = Handouts::new(arguments, &programs, terminal)?;
    let has_table =
        !arguments.json && (programs.len() > 1 || arguments.paths.iter().any(|path| path.is_dir()));
    signals::catch();

    let (mut exit, mut all) = (Exit::Fine, Vec::new());
    for program in programs {
        let pursuit = Pursuit { suspects: &[], before: None, is_unwanted: &signals::is_stopped };
        let Some((mut hunted, own)) = hunt_and_tell(&hunter, program, pursuit)? else {
            return Ok(signals::exit());
        };
        exit = exit.max(own);
        if has_table {
            writeln!(anstream::stdout())?;
        }
        if let Some(handouts) = &mut handouts {
            handouts.write_one(all.len(), &mut hunted)?;
        }
        all.push(hunted.without_recordings());
    }
    if has_table {
        terminal.print(|out| report::summary(out, &all))?;
    }
    handouts.map(|handouts| handouts.finish(all)).transpose()?;
    Ok(exit)
}

/// Hunts one program, saves what was asked for, and prints its report. `None` if it was given up.
fn hunt_and_tell(
    hunter: &Hunter,
    program: Program,
    pursuit: Pursuit,
) -> Result<Option<(Hunted, Exit)>, Failure> {
    let (Hunter { arguments, terminal, .. }, Program { name, path, bytes, source }) =
        (hunter, program);
    let readable = source.as_ref().ok().cloned().flatten();
    let teller = Teller::new(&name, arguments, *terminal);
    let mut hunted = hunter.hunt(&name, source, pursuit, &teller);
    match &hunted.result {
        Err(HuntError::Interrupted) => return Ok(None),
        _ if signals::is_stopped() => return Ok(None),
        // Every other program would fail in the same way, so the whole run ends.
        Err(error @ HuntError::System(_)) => return Err(report::error(error, None).into()),
        _ => {}
    }
    if let (Mending::Searched { repair, file, .. }, Some(source), Some(path)) =
        (&mut hunted.mending, &readable, &path)
    {
        *file = repair.fix().and_then(|fix| edited::file(path, &bytes, source, fix));
    }
    let destination =
        arguments.save.as_deref().map(|folder| Destination::new(folder, &arguments.paths));
    let saved = destination.map(|to| to.save(&mut hunted, path.as_deref(), readable.as_ref()));
    teller.finish(&hunted)?;
    let exit = conclude(hunter, &hunted, saved.unwrap_or(Ok(Vec::new())));
    Ok(Some((hunted, exit)))
}

/// Reports any error and what was saved, and gives the exit code that this program calls for.
fn conclude(hunter: &Hunter, hunted: &Hunted, saved: Result<Vec<Message>, Message>) -> Exit {
    let terminal = hunter.terminal;
    match saved {
        Ok(notes) => notes.into_iter().for_each(|note| terminal.note(note)),
        Err(cause) => return Failure::from(cause).report(terminal),
    }
    let fail = |error: &HuntError| {
        let cause = report::error(error, hunted.judge);
        Failure::from(join!(printable(&hunted.name), ": ", cause)).report(terminal)
    };
    let report = match &hunted.result {
        Ok(report) => report,
        Err(error) => return fail(error),
    };
    let verdict = match report.verdict {
        Verdict::Failed(_) => Exit::Wrong,
        _ if hunter.arguments.strict && !report.warnings.is_empty() => Exit::Wrong,
        Verdict::Inconclusive => Exit::OutOfLimits,
        Verdict::Passed => Exit::Fine,
    };
    let illegal = report.illegal_boards.iter().map(|&index| fail(&HuntError::IllegalBoard(index)));
    illegal.fold(verdict, Exit::max)
}
