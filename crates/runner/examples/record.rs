//! Prints a program's trace on one board, each line beside its site's kind and text.
//!
//! ```text
//! record PROGRAM BOARD_FILE           the trace
//! record PROGRAM BOARD_FILE --check   whether the copy with probes does what the program does
//! record PROGRAM BOARD_FILE --save F  the recordings for a test of the tracer, as F
//! record PROGRAM --sites              the tree of sites
//! record PROGRAM --copy               the text of the copy
//! ```

use std::error::Error;
use std::fmt::Write;
use std::fs::File;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use flate2::Compression;
use flate2::write::GzEncoder;
use tiltcart_hunt::{
    Code, HuntError, Isolation, Job, Purpose, Run, Runner, Subject, calibration_boards,
};
use tiltcart_languages::Source;
use tiltcart_problem::{Board, Entry};
use tiltcart_runner::{Machine, Target, read_sources};
use tiltcart_trace::program::{Program, SiteId};
use tiltcart_trace::{Evidence, Recording, Symptom};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    record().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn record() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [path, rest @ ..] = &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] else {
        return Err("usage: record PROGRAM (BOARD_FILE [--check] | --sites | --copy)".into());
    };
    let source = read_sources(Path::new(path)).map_err(in_words)?.remove(0);
    let (copy, program) = source.probed().map_err(|reason| format!("{reason:?}"))?;
    let mut shown = String::new();
    match rest {
        ["--copy"] => shown = copy,
        ["--sites"] => {
            for site in program.sites.indices() {
                let outer = std::iter::successors(Some(site), |&site| program.sites[site].parent);
                let indent = "  ".repeat(outer.count());
                writeln!(shown, "{:5}{indent}{}", site.index(), describe(&source, &program, site))?;
            }
        }
        [board, "--check"] => {
            let traced = run(&source, copy, Purpose::Trace, board)?;
            let plain = run(&source, source.text().into(), Purpose::Experiment, board)?;
            let result = |run: &Run| (run.ending, run.printed.clone(), run.returned.clone());
            if !traced.trace.ends_with("!\n") && result(&traced) != result(&plain) {
                let (copy, original) = (result(&traced), result(&plain));
                return Err(format!("{copy:?} for {original:?}: {}", traced.errors).into());
            }
            let lines = traced.trace.lines().count();
            writeln!(shown, "same: {:?}, {lines} lines in {:?}", traced.ending, traced.time)?;
        }
        [board, "--save", file] => {
            let evidence = evidence(&source, copy, program, board)?;
            let judge = evidence.judge.id;
            let mut out = GzEncoder::new(File::create_new(file)?, Compression::best());
            serde_json::to_writer(&mut out, &evidence.converted(judge, |board| board.to_string()))?;
            out.finish()?;
        }
        [board] => {
            let run = run(&source, copy, Purpose::Trace, board)?;
            for line in run.trace.lines() {
                let site = line.trim_start_matches('(').split([' ', '\t']).next();
                let site = site.and_then(|site| site.parse().ok()).map(SiteId::new);
                let about = site.map(|site| describe(&source, &program, site)).unwrap_or_default();
                writeln!(shown, "{:40} {about}", line.replace('\t', "  "))?;
            }
            eprintln!("{:?} {:?} {:?}\n{}", run.ending, run.printed, run.returned, run.errors);
        }
        _ => return Err("give a board file, --sites or --copy".into()),
    }
    // A reader such as `head` may have had enough.
    let _ = std::io::Write::write_all(&mut std::io::stdout(), shown.as_bytes());
    Ok(())
}

fn describe(source: &Source, program: &Program, site: SiteId) -> String {
    let site = &program.sites[site];
    let text = source.slice(site.span.clone()).lines().next().unwrap_or_default();
    format!("{}: {:?} `{text}`", source.line_of(site.span.start), site.kind)
}

/// The copy's runs on the calibration boards and on one that it fails.
fn evidence(source: &Source, copy: String, program: Program, board: &str) -> Outcome<Evidence> {
    /// The start of an endless run is enough, and keeps the file small.
    const CUT_LINES: usize = 12_000;
    let board = tiltcart_problems::board(&std::fs::read_to_string(board)?).ok_or("no board")?;
    let judge = board.problem().usual();
    let boards = [calibration_boards(judge.problem), vec![board]].concat();
    let inputs = boards.iter().map(Board::to_string).collect();
    let record = |(run, board): (Run, Board)| {
        let is_printed = run.returned.is_none();
        let answer = run.returned.unwrap_or(run.printed).trim().parse().ok();
        let mut recording = Recording { board, text: run.trace, answer, is_printed };
        if recording.is_cut() {
            recording.text =
                recording.text.split_inclusive('\n').take(CUT_LINES).chain(["!\n"]).collect();
        }
        recording
    };
    let mut calibration: Vec<_> =
        runs(source, copy, Purpose::Trace, inputs)?.into_iter().zip(boards).map(record).collect();
    let failures = calibration.split_off(calibration.len() - 1);
    let symptom = if failures[0].is_cut() { Symptom::Unfinished } else { Symptom::Answer };
    Ok(Evidence {
        judge,
        source: source.text().into(),
        program,
        calibration,
        failures,
        images: Vec::new(),
        has_stand_ins: false,
        symptom,
        faults: Vec::new(),
    })
}

fn run(source: &Source, text: String, purpose: Purpose, board: &str) -> Outcome<Run> {
    Ok(runs(source, text, purpose, vec![std::fs::read_to_string(board)?])?.remove(0))
}

fn runs(source: &Source, text: String, purpose: Purpose, inputs: Vec<String>) -> Outcome<Vec<Run>> {
    let entry =
        tiltcart_problems::board(&inputs[0]).map_or(Entry::Main, |board| board.problem().entry);
    let machine = Machine::new(Target::Source(source.clone()), &INTERRUPTED)?;
    let code = Code { text, entry, purpose, redirects_files: true, ..Code::default() };
    let program = pollster::block_on(machine.build(code)).map_err(in_words)?;
    let (isolation, time_limit) = (Isolation::OwnProcess, Duration::from_secs(20));
    let run = |input| {
        let job = Job { program, variant: None, input, isolation, time_limit, deadline: None };
        Ok(pollster::block_on(machine.run(job))
            .map_err(in_words)?
            .ok_or("the run was interrupted")?)
    };
    inputs.into_iter().map(run).collect()
}

fn in_words(error: HuntError) -> String {
    match error {
        HuntError::Build(output) => output,
        error => format!("{error:?}"),
    }
}
