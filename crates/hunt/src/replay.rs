//! Follows a program through one board, whether it is right there or wrong.

use tiltcart_problem::Case;
use tiltcart_trace::replay::{Replay, replay as follow};
use tiltcart_trace::{Evidence, NoStep, Symptom};

use crate::explain::trace::{Recordings, Tracer, calibration_boards, record};
use crate::{Grade, Grader, HuntError, Isolation, Report, Runner, Subject};

/// The replay of the first given board, or of the failing one, or else of a small one that shows
/// a search of a few moves.
///
/// # Errors
/// If the runner fails, or the hunt is interrupted.
pub async fn replay(
    runner: &dyn Runner,
    subject: Option<&dyn Subject>,
    report: &Report,
) -> Result<Result<Replay, NoStep>, HuntError> {
    let Some(subject) = subject else { return Ok(Err(NoStep::Unsupported)) };
    if report.known_judge().is_none() {
        return Ok(Err(NoStep::OtherProblem));
    }
    let finding = report.finding();
    let trial = report.given.first().or(finding.map(|finding| &finding.trial));
    let (case, grade) =
        trial.map_or_else(|| (sample(report), Grade::Right), |own| (own.case.clone(), own.grade));
    let seen = finding.and_then(|finding| finding.explanation.as_ref()?.evidence.as_deref());
    let is_of_board =
        |seen: &&Evidence| seen.failures.first().is_some_and(|own| own.board == case.board);
    let followed = match seen.filter(is_of_board) {
        Some(evidence) => Ok(follow(evidence)),
        None => {
            trace(runner, subject, report, &case, grade).await?.map(|evidence| follow(&evidence))
        }
    };
    Ok(followed.and_then(|replay| replay.ok_or(NoStep::Differs)))
}

/// The calibration board with the longest play.
fn sample(report: &Report) -> Case {
    let boards = calibration_boards(report.judge.problem).into_iter().map(Case::new);
    let longer = |one: Case, other: Case| if other.fewest > one.fewest { other } else { one };
    boards.reduce(longer).expect("each problem has calibration boards")
}

async fn trace(
    runner: &dyn Runner,
    subject: &dyn Subject,
    report: &Report,
    case: &Case,
    grade: Grade,
) -> Result<Result<Evidence, NoStep>, HuntError> {
    let (program, copy) = match Tracer::build(runner, &report.code, subject).built().await? {
        Ok(built) => built,
        Err(reason) => return Ok(Err(reason)),
    };
    let (judge, known) = (report.judge, [(case, Some(grade))]);
    let copy = (copy, Isolation::OwnProcess);
    let Recordings { calibration, others, .. } =
        record(runner, copy, report.code.entry, Grader::new(judge), judge, &known, &[]).await?;
    Ok(Ok(Evidence {
        judge,
        source: report.code.text.clone(),
        program,
        calibration,
        failures: others.into_iter().flatten().collect(),
        images: Vec::new(),
        has_stand_ins: false,
        symptom: Symptom::Answer,
        faults: Vec::new(),
    }))
}
