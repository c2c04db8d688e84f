//! One hunt from start to finish: choose the judge, build, search, and report.

use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use tiltcart_core::{Judge, Kind, Puzzle};

use crate::program::{Built, Source, build, command, infer_judge, redirected};
use crate::run::Workspace;
use crate::search::search;
use crate::session::Session;
use crate::{Basis, Case, Finding, HuntError, Mark, Report, Stage, Verdict, Warning};

/// A pass on fewer boards than this says nothing.
const MIN_BOARDS: usize = 100;

/// What to test.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// A source file.
    File(&'a Path),
    /// A command that reads a board on standard input.
    Command(&'a [OsString]),
}

/// How to hunt.
pub struct Options<'a> {
    /// The judge, if the user named one.
    pub judge: Option<Judge>,
    /// Chooses the boards.
    pub seed: u64,
    /// How long to look for a failure.
    pub search_time: Duration,
    /// How long one board may take.
    pub board_time: Duration,
    /// Boards to run instead of a search.
    pub boards: &'a [Puzzle],
    /// Told which judge was chosen, and why, before anything is built.
    pub announce: &'a (dyn Fn(Judge, Basis) + Sync),
    /// Told the stage and the boards run so far, very often.
    pub watch: &'a (dyn Fn(Stage, usize) + Sync),
    /// Setting it ends the hunt, with no process or file left behind.
    pub interrupted: &'a AtomicBool,
}

/// Tests one program.
///
/// # Errors
/// If it cannot be built or run, or the hunt is interrupted.
pub fn hunt(subject: Subject, options: &Options) -> Result<Report, HuntError> {
    let source = if let Subject::File(path) = subject { Some(Source::read(path)?) } else { None };
    let given = options.judge.map(|judge| (judge, Basis::Given));
    let (judge, basis) =
        given.or_else(|| infer_judge(source.as_ref()?)).ok_or(HuntError::UnclearJudge)?;
    (options.announce)(judge, basis);
    if let Some(index) = options.boards.iter().position(|board| !judge.allows(board)) {
        return Err(HuntError::IllegalBoard(index));
    }
    (options.watch)(Stage::Building, 0);
    let workspace = Workspace::new(options.interrupted)?;
    let mut warnings = Vec::new();
    let mut session = match (subject, source) {
        (_, Some(source)) => prepare(&source, judge, options, &workspace, &mut warnings)?,
        (Subject::Command(words), None) => {
            Session::new(command(words)?, judge, options, &workspace)?
        }
        (Subject::File(_), None) => unreachable!("a file has been read"),
    };
    if basis == Basis::SeriesTitle
        && probes().iter().map(|case| session.alone(case, options.board_time)).any(|trial| {
            trial.is_ok_and(|trial| matches!(trial.mark, Mark::WrongNumber(..0 | 2..)))
        })
    {
        return Err(HuntError::UnclearJudge);
    }

    let start = Instant::now();
    let mut given = Vec::new();
    if !options.boards.is_empty() {
        session.record.marks.clear();
    }
    for board in options.boards {
        given.push(session.alone(&Case::new(board.clone()), options.board_time)?);
    }
    let finding = if given.is_empty() { search(&mut session)? } else { Finding::worst(&given) };
    let coverage = session.coverage(start.elapsed());
    let verdict = match finding {
        Some(finding) => Verdict::Failed(Box::new(finding)),
        None if given.is_empty() && coverage.boards < MIN_BOARDS => Verdict::Inconclusive,
        None => Verdict::Passed,
    };
    warnings.extend(session.record.extra_output.take().map(Warning::ExtraOutput));
    Ok(Report { judge, basis, verdict, warnings, coverage, given })
}

/// Tilt boards with different answers, which nearly any attempt gets right.
fn probes() -> Vec<Case> {
    let boards =
        ["#####/#RO.#/###B#/#####", "#####/#R#O#/###B#/#####", "#####/#R..#/###O#/#B###/#####"];
    boards.iter().filter_map(|text| text.parse().ok()).map(Case::new).collect()
}

/// Builds the program as it is, or with its fixed files redirected if only that makes it work.
fn prepare<'a>(
    source: &Source,
    judge: Judge,
    options: &'a Options,
    workspace: &'a Workspace,
    warnings: &mut Vec<Warning>,
) -> Result<Session<'a>, HuntError> {
    let mut plain =
        Session::new(build(source, judge.kind(), workspace)?, judge, options, workspace)?;
    let Some(copy) = redirected(source).filter(|_| judge.kind() == Kind::Tilt) else {
        return Ok(plain);
    };
    // A wrong number at least shows that it has read a board.
    let score = |session: &mut Session, limit| {
        probes().iter().try_fold((0, 0), |(right, numbers), case| {
            let mark = session.alone(case, limit)?.mark;
            let is_number = matches!(mark, Mark::WrongNumber(_));
            Ok::<_, HuntError>((
                right + usize::from(mark == Mark::Right),
                numbers + usize::from(is_number),
            ))
        })
    };
    let limit = plain.patience;
    let plain_score = score(&mut plain, limit)?;
    if plain_score.0 == probes().len() {
        return Ok(plain);
    }
    let built = match build(&copy.source, judge.kind(), workspace) {
        Ok(built) => Built { reads_file: copy.reads_file, writes_file: copy.writes_file, ..built },
        // What looked like a file was something else.
        Err(HuntError::Build(_)) => return Ok(plain),
        Err(error) => return Err(error),
    };
    let mut redirected = Session::new(built, judge, options, workspace)?;
    if score(&mut redirected, options.board_time)? <= plain_score {
        return Ok(plain);
    }
    warnings.push(Warning::FixedFile(copy.name));
    Ok(redirected)
}
