//! One hunt from start to finish: build, search, diagnose, shrink and confirm.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use tiltcart_core::{Judge, Kind, Puzzle};

use crate::diagnose::{diagnose, gather, patterns};
use crate::program::{Built, Source, build, command, infer_judge, redirected};
use crate::run::Workspace;
use crate::session::{Feed, Session};
use crate::shrink::shrink;
use crate::supply::{Supply, Witnesses};
use crate::{Basis, Case, Finding, HuntError, Mark, Report, Stage, Trial, Verdict, Warning};

/// A pass on fewer boards than this says nothing.
const MIN_BOARDS: usize = 100;
/// The most time for gathering evidence, and again for shrinking.
const STEP_TIME: Duration = Duration::from_secs(8);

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
    let finding = if given.is_empty() { search(&mut session)? } else { worst(&given) };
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
    let score = |session: &mut Session, limit| {
        probes().iter().try_fold(0, |right, case| {
            Ok::<_, HuntError>(right + usize::from(session.alone(case, limit)?.mark == Mark::Right))
        })
    };
    let limit = plain.patience;
    let plain_score = score(&mut plain, limit)?;
    if plain_score == probes().len() {
        return Ok(plain);
    }
    let built = Built {
        reads_file: copy.reads_file,
        writes_file: copy.writes_file,
        ..build(&copy.source, judge.kind(), workspace)?
    };
    let mut redirected = Session::new(built, judge, options, workspace)?;
    if score(&mut redirected, options.board_time)? <= plain_score {
        return Ok(plain);
    }
    warnings.push(Warning::FixedFile(copy.name));
    Ok(redirected)
}

fn bare_finding(trial: Trial) -> Finding {
    Finding {
        trial,
        is_unsteady: false,
        diagnosis: None,
        patterns: Vec::new(),
        failures: 1,
        unexplained: 0,
    }
}

/// Lower is worse: a wrong answer outranks a crash, and a crash a timeout.
fn rank(mark: Mark) -> Option<u8> {
    match mark {
        Mark::WrongNumber(_) => Some(0),
        Mark::WrongPlan | Mark::NoAnswer => Some(1),
        Mark::Crash => Some(2),
        Mark::Timeout => Some(3),
        Mark::Right => None,
    }
}

fn worst(trials: &[Trial]) -> Option<Finding> {
    let failures = || trials.iter().filter(|trial| trial.mark != Mark::Right);
    let trial = failures().min_by_key(|trial| rank(trial.mark))?;
    Some(Finding { failures: failures().count(), ..bare_finding(trial.clone()) })
}

struct Searcher {
    supply: Supply,
    failure: Option<Trial>,
    slow_in_a_row: usize,
}

impl Feed for Searcher {
    fn next(&mut self) -> Option<(usize, Case)> {
        self.supply.draw()
    }

    fn heard(&mut self, kind: usize, trial: &Trial) -> ControlFlow<()> {
        self.supply.charge(kind, trial.run.time);
        self.slow_in_a_row = if trial.mark == Mark::Timeout { self.slow_in_a_row + 1 } else { 0 };
        if !matches!(trial.mark, Mark::Right | Mark::Timeout) {
            self.failure.get_or_insert_with(|| trial.clone());
        }
        if self.failure.is_some() || self.slow_in_a_row >= 6 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

fn search(session: &mut Session) -> Result<Option<Finding>, HuntError> {
    let (start, options) = (Instant::now(), session.options);
    let mut searcher = Searcher {
        supply: Supply::new(session.judge, options.seed),
        failure: None,
        slow_in_a_row: 0,
    };
    let mut hang = None;
    loop {
        (session.stage, searcher.slow_in_a_row) = (Stage::Searching, 0);
        session.run(&mut searcher, options.search_time.saturating_sub(start.elapsed()))?;
        let seen = searcher.failure.take().map(|trial| (trial, !session.may_serve));
        let probed = || {
            session
                .record
                .with_mark(|mark| !matches!(mark, Mark::Right | Mark::Timeout))
                .into_iter()
                .next()
        };
        if let Some(case) = seen.as_ref().map(|seen| seen.0.case.clone()).or_else(probed) {
            let again = session.alone(&case, options.board_time)?;
            match (again.mark, seen) {
                // It failed in an ordinary process, so it is wrong even if it does not repeat.
                (Mark::Right | Mark::Timeout, Some((trial, true))) => {
                    return Ok(Some(Finding { is_unsteady: true, ..bare_finding(trial) }));
                }
                (Mark::Right | Mark::Timeout, _) => distrust_driver(session),
                (_, seen) => {
                    if seen.is_some_and(|(trial, _)| rank(trial.mark) != rank(again.mark)) {
                        distrust_driver(session);
                        session.record.marks.insert(case, again.mark);
                    }
                    return explain(session, again).map(Some);
                }
            }
        } else if hang.is_none() {
            match retry_slow(session)? {
                Some(trial) if trial.mark == Mark::Timeout => hang = Some(trial),
                Some(trial) => return explain(session, trial).map(Some),
                None => {}
            }
        }
        let has_finished_any = session.record.marks.values().any(|&mark| mark != Mark::Timeout);
        if start.elapsed() >= options.search_time || (hang.is_some() && !has_finished_any) {
            let is_slow = |mark| mark == Mark::Timeout;
            let (patterns, failures) = (
                patterns(session.judge, &session.record.marks, is_slow),
                session.record.with_mark(is_slow).len(),
            );
            return Ok(hang.map(|trial| Finding { patterns, failures, ..bare_finding(trial) }));
        }
    }
}

/// Goes on with a process for each board, and forgets the failures that the driver may have caused.
fn distrust_driver(session: &mut Session) {
    if std::mem::take(&mut session.may_serve) {
        session.record.marks.retain(|_, mark| *mark == Mark::Right);
    }
}

/// Gives the simplest boards set aside as slow the whole limit, alone. It gives the first failure.
fn retry_slow(session: &mut Session) -> Result<Option<Trial>, HuntError> {
    let (start, limit) = (Instant::now(), session.options.board_time);
    let Some(simplest) = session.record.with_mark(|mark| mark == Mark::Timeout).into_iter().next()
    else {
        return Ok(None);
    };
    session.stage = Stage::Shrinking;
    shrink(session, simplest, session.patience * 2)?;
    session.stage = Stage::Waiting;
    for case in session.record.with_mark(|mark| mark == Mark::Timeout) {
        let trial = session.alone(&case, limit)?;
        if trial.mark != Mark::Right {
            return Ok(Some(trial));
        }
        if trial.run.time < session.patience / 8 && session.may_serve {
            distrust_driver(session);
            break;
        }
        session.patience = (trial.run.time * 2).clamp(session.patience, limit);
        if start.elapsed() > limit / 2 {
            break;
        }
    }
    Ok(None)
}

/// Shrinks and diagnoses, from a failure that an ordinary process has shown.
fn explain(session: &mut Session, first: Trial) -> Result<Finding, HuntError> {
    let (judge, options) = (session.judge, session.options);
    let time = STEP_TIME.min(options.search_time);
    let mut witnesses = Witnesses::new(judge, options.seed);
    session.stage = Stage::Diagnosing;
    gather(session, &mut witnesses, time)?;

    session.stage = Stage::Shrinking;
    let worst = session.record.marks.values().filter_map(|&mark| rank(mark)).min();
    let simplest = session.record.with_mark(|mark| rank(mark) == worst).into_iter().next();
    let smallest = shrink(session, simplest.unwrap_or_else(|| first.case.clone()), time)?;
    let seen = session.record.marks[&smallest];
    let trial = session.alone(&smallest, options.board_time)?;
    if rank(trial.mark) != rank(seen) {
        if !session.may_serve {
            return Ok(Finding { is_unsteady: true, ..bare_finding(first) });
        }
        distrust_driver(session);
        session.record.marks.insert(first.case.clone(), first.mark);
        return explain(session, first);
    }

    session.stage = Stage::Diagnosing;
    let is_unsteady = trial.mark != seen;
    let is_modelled = matches!(trial.mark, Mark::WrongNumber(_)) && !is_unsteady;
    let diagnosis = if is_modelled { diagnose(session, &mut witnesses, time / 4)? } else { None };
    let is_alike = |mark: Mark| {
        if trial.mark.is_wrong_answer() { mark.is_wrong_answer() } else { mark == trial.mark }
    };
    let count = |wanted: &dyn Fn(Mark) -> bool| {
        session.record.marks.values().filter(|&&mark| wanted(mark)).count()
    };
    Ok(Finding {
        is_unsteady,
        diagnosis,
        patterns: patterns(judge, &session.record.marks, is_alike),
        failures: count(&is_alike),
        unexplained: count(&|mark| matches!(mark, Mark::WrongPlan | Mark::NoAnswer | Mark::Crash)),
        trial,
    })
}
