//! `tiltcart hunt`: finds, shrinks and explains the board on which a program fails.

mod json;
mod programs;
mod summary;
mod tell;
mod words;

use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use tiltcart_core::text::Reader;
use tiltcart_core::{Judge, Puzzle};
use tiltcart_hunt::{Case, HuntError, Options, Report, Subject, Verdict, hunt};

use crate::exit::{Exit, Failure};
use crate::terminal::{self, BOLD, Status, json_line, paint, path_name, printable};
use crate::{cli, files, input, wording};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// One program's name, and what came of it.
type Hunted = (String, Result<Report, HuntError>);

pub fn run(arguments: &cli::Hunt) -> Result<Exit, Failure> {
    let boards = arguments.board.as_deref().map(read_boards).transpose()?.unwrap_or_default();
    let paths = programs::find(&arguments.paths)?;
    let mut subjects: Vec<_> = paths
        .iter()
        .map(|path| (path.to_string_lossy().into_owned(), Subject::File(path)))
        .collect();
    if !arguments.command.is_empty() {
        let words: Vec<_> = arguments.command.iter().map(|word| word.to_string_lossy()).collect();
        subjects.push((words.join(" "), Subject::Command(&arguments.command)));
    }
    // Without a handler, Ctrl-C still stops the hunt, though it cannot tidy up.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));

    let (mut out, mut exit) = (terminal::stdout(), Exit::Fine);
    let mut all: Vec<Hunted> = Vec::new();
    for (name, subject) in subjects {
        let (judge, result) = hunt_one(&name, subject, &boards, arguments);
        if matches!(result, Err(HuntError::Interrupted)) || INTERRUPTED.load(Ordering::Relaxed) {
            return Ok(Exit::Interrupted);
        }
        if arguments.json {
            json_line(&mut out, &json::line(&name, judge, &result, arguments))?;
        } else if let Ok(report) = &result {
            tell::report(&mut out, report, arguments)?;
        }
        out.flush()?;
        exit = exit.max(match &result {
            Ok(Report { verdict: Verdict::Passed, .. }) => Exit::Fine,
            Ok(Report { verdict: Verdict::Inconclusive, .. }) => Exit::OutOfLimits,
            Ok(Report { verdict: Verdict::Failed(finding), judge, .. }) => {
                let saved = arguments
                    .save
                    .as_ref()
                    .map(|folder| save(folder, subject, &finding.trial.case, *judge));
                saved.and_then(Result::err).map_or(Exit::Wrong, Failure::report)
            }
            Err(error) => {
                terminal::error(format!("{}: {}", printable(&name), words::error(error, judge)));
                Exit::BadInput
            }
        });
        if !arguments.json && paths.len() > 1 {
            writeln!(out)?;
            out.flush()?;
        }
        all.push((name, result));
    }
    if !arguments.json && (all.len() > 1 || arguments.paths.iter().any(|path| path.is_dir())) {
        summary::table(&mut out, &all)?;
    }
    out.flush()?;
    Ok(exit)
}

fn hunt_one(
    name: &str,
    subject: Subject,
    boards: &[Puzzle],
    arguments: &cli::Hunt,
) -> (Option<Judge>, Result<Report, HuntError>) {
    let (status, chosen) = (Status::new(), std::sync::OnceLock::new());
    let announce = |judge, basis| {
        chosen.get_or_init(|| judge);
        if !arguments.json {
            // A failure to print shows when the report is written.
            let _ = writeln!(
                anstream::stdout(),
                "{}: {}",
                paint(BOLD, printable(name)),
                words::choice(judge, basis)
            );
        }
    };
    let options = Options {
        judge: arguments.judge,
        seed: arguments.seed,
        search_time: arguments.time_limit,
        board_time: arguments.board_time_limit,
        boards,
        announce: &announce,
        watch: &|stage, boards| status.show(|| words::stage(stage, boards)),
        interrupted: &INTERRUPTED,
    };
    let result = hunt(subject, &options);
    status.clear();
    (chosen.into_inner(), result)
}

fn read_boards(path: &Path) -> Result<Vec<Puzzle>, Failure> {
    let boards: Result<_, _> = Reader::new(input::open(path)?).collect();
    boards.map_err(|error| Failure::Error(Exit::BadInput, input::diagnostic(path, &error)))
}

/// Keeps the board and its answer under the first name that is free, or that holds this board.
fn save(folder: &Path, subject: Subject, case: &Case, judge: Judge) -> Result<(), Failure> {
    let stem = match subject {
        Subject::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        Subject::Command(_) => judge.to_string(),
    };
    let texts = [case.puzzle.to_string(), wording::judge_output(judge, &case.puzzle) + "\n"];
    files::make_folder(folder)?;
    for number in 1_u64.. {
        let paths =
            ["in", "ans"].map(|extension| folder.join(format!("{stem}-{number}.{extension}")));
        let is_saved = paths
            .iter()
            .zip(&texts)
            .all(|(path, text)| std::fs::read(path).is_ok_and(|old| old == text.as_bytes()));
        if !is_saved {
            if paths.iter().any(|path| files::is_taken(path)) {
                continue;
            }
            paths
                .iter()
                .zip(&texts)
                .try_for_each(|(path, text)| files::write(path, text.as_bytes(), false))?;
        }
        terminal::note(say!("hunt-saved", path = path_name(&paths[0])));
        break;
    }
    Ok(())
}
