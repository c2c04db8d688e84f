//! One hunt from start to finish: build, search, and report.

use std::ops::ControlFlow;
use std::time::Duration;

use tiltcart_core::{Judge, Kind, Puzzle};
use web_time::Instant;

use crate::search::{first_failure, search};
use crate::session::Session;
use crate::{
    Basis, Case, Code, Finding, Grade, HuntError, Phase, Report, Runner, Subject, Verdict, Warning,
};

/// A pass on fewer boards than this says nothing.
const MIN_BOARDS: usize = 100;

/// How to hunt.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// The judge to hold the program to.
    pub judge: Judge,
    /// Why that one.
    pub basis: Basis,
    /// Chooses the boards.
    pub seed: u64,
    /// How long to look for a failure.
    pub search_time: Duration,
    /// How long one board may take.
    pub board_time: Duration,
    /// Boards to run instead of a search.
    pub boards: &'a [Puzzle],
    /// Told the phase and the boards run so far, very often. It ends the hunt by breaking.
    pub watch: &'a dyn Fn(Phase, usize) -> ControlFlow<()>,
}

/// Tests one program. A command that the runner was given has no `subject`.
///
/// # Errors
/// If it cannot be built or run, or the hunt is interrupted.
pub async fn hunt(
    runner: &dyn Runner,
    subject: Option<&dyn Subject>,
    options: &Options<'_>,
) -> Result<Report, HuntError> {
    let Options { judge, basis, .. } = *options;
    if let Some(index) = options.boards.iter().position(|board| !judge.allows(board)) {
        return Err(HuntError::IllegalBoard(index));
    }
    let mut warnings = Vec::new();
    let mut session = prepare(runner, subject, options, &mut warnings).await?;
    session.subject = subject;
    if basis == Basis::SeriesTitle {
        for case in easy_boards() {
            let grade = session.run_alone(&case, options.board_time).await?.grade;
            if matches!(grade, Grade::WrongNumber(..0 | 2..)) {
                return Err(HuntError::UnclearJudge);
            }
        }
    }

    let start = Instant::now();
    let mut given = Vec::new();
    if !options.boards.is_empty() {
        session.record.grades.clear();
    }
    for board in options.boards {
        given.push(session.run_alone(&Case::new(board.clone()), options.board_time).await?);
    }
    let finding =
        if given.is_empty() { search(&mut session).await? } else { Finding::worst(&given) };
    let coverage = session.record.coverage(judge, start.elapsed());
    let verdict = match finding {
        Some(finding) => Verdict::Failed(Box::new(finding)),
        None if given.is_empty() && coverage.boards < MIN_BOARDS => Verdict::Inconclusive,
        None => Verdict::Passed,
    };
    warnings.extend(session.record.extra_output.take().map(Warning::ExtraOutput));
    Ok(Report { judge, basis, verdict, warnings, coverage, given, code: session.code })
}

/// Hunts an edited program. It gives the boards that it passed, or else any board that it failed.
///
/// # Errors
/// If the runner fails, or the hunt is interrupted.
pub async fn verify(
    runner: &dyn Runner,
    code: Code,
    options: &Options<'_>,
) -> Result<Result<usize, Option<Case>>, HuntError> {
    let watch = |_, boards| (options.watch)(Phase::Verifying, boards);
    let options = Options { watch: &watch, ..*options };
    let mut session = match Session::build(runner, code, &options).await {
        Err(HuntError::Build(_)) => return Ok(Err(None)),
        built => built?,
    };
    let failure = first_failure(&mut session).await?;
    let boards = session.record.count(|grade| grade == Grade::Right);
    Ok(if failure.is_none() && boards >= MIN_BOARDS { Ok(boards) } else { Err(failure) })
}

/// Tilt boards with different answers, which nearly any attempt gets right.
fn easy_boards() -> Vec<Case> {
    let boards =
        ["#####/#RO.#/###B#/#####", "#####/#R#O#/###B#/#####", "#####/#R..#/###O#/#B###/#####"];
    boards.iter().filter_map(|text| text.parse().ok()).map(Case::new).collect()
}

/// How many easy boards it gets right, and on how many more it prints a number. A wrong number at
/// least shows that it has read a board.
async fn easy_score(session: &mut Session<'_>, limit: Duration) -> Result<[usize; 2], HuntError> {
    let mut score = [0; 2];
    for case in easy_boards() {
        match session.run_alone(&case, limit).await?.grade {
            Grade::Right => score[0] += 1,
            Grade::WrongNumber(_) => score[1] += 1,
            _ => {}
        }
    }
    Ok(score)
}

/// Builds the program as it is, or with its fixed files redirected if only that makes it work.
async fn prepare<'a>(
    runner: &'a dyn Runner,
    subject: Option<&dyn Subject>,
    options: &'a Options<'a>,
    warnings: &mut Vec<Warning>,
) -> Result<Session<'a>, HuntError> {
    let code = Code { text: subject.map_or("", Subject::text).to_owned(), ..Code::default() };
    let mut plain = Session::build(runner, code.clone(), options).await?;
    let reads_input = options.judge.kind() == Kind::Tilt;
    let Some(name) = subject.filter(|_| reads_input).and_then(Subject::fixed_file) else {
        return Ok(plain);
    };
    let limit = plain.time_limit;
    let plain_score = easy_score(&mut plain, limit).await?;
    if plain_score[0] == easy_boards().len() {
        return Ok(plain);
    }
    let code = Code { redirects_files: true, ..code };
    // If this does not build, what looked like a file was something else.
    let Some(mut redirected) = plain.try_build(code).await? else { return Ok(plain) };
    if easy_score(&mut redirected, options.board_time).await? <= plain_score {
        return Ok(plain);
    }
    warnings.push(Warning::FixedFile(name));
    Ok(redirected)
}
