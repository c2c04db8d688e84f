//! The last stage: says why a program fails on one board.

pub mod contrast;
pub mod diagnose;
pub mod finding;
pub mod order;
mod samples;
pub mod trace;

use tiltcart_problem::Case;
use tiltcart_trace::{Lapse, Reason};

use self::contrast::{examples, twin};
use self::diagnose::{diagnose, patterns};
use self::order::{build_reordered, order_dependence};
use self::trace::Tracer;
use crate::find::Failure;
use crate::run::session::Session;
use crate::supply::Witnesses;
use crate::{Finding, Grade, HuntError, Phase, Subject, Trial};

/// Explains any failure that the session has on record. The other boards there are its evidence.
pub async fn explain(
    session: &mut Session<'_>,
    subject: Option<&dyn Subject>,
    tracer: Option<Tracer<'_>>,
    witnesses: &mut Witnesses,
    Failure { trial, is_unsteady, is_outgrown }: Failure,
) -> Result<Finding, HuntError> {
    session.enter(Phase::Diagnosing)?;
    // If a board gives two results, then neither another board nor a copy can be compared with it.
    let subject = subject.filter(|_| !is_unsteady && !trial.met_runners_limit());
    let is_comparable = !is_unsteady && trial.grade.is_failure();
    let is_modelled = is_comparable && matches!(trial.grade, Grade::WrongNumber(_));
    // This copy is built while the models are fitted.
    let reordered =
        subject.filter(|_| is_comparable).and_then(|subject| build_reordered(session, subject));

    let diagnosis = if is_modelled { diagnose(session, witnesses).await? } else { None };
    // The order is beside the point if a broken rule explains every wrong answer.
    let may_be_order = diagnosis.as_ref().is_none_or(|diagnosis| diagnosis.may_depend_on_order);
    let reordered = match reordered.filter(|_| may_be_order) {
        Some(building) => building.await?,
        None => None,
    };
    let is_alike = |grade: Grade| grade.has_verdict_of(trial.grade);
    let is_unmodelled =
        |grade: Grade| grade.is_failure() && !matches!(grade, Grade::WrongNumber(_));
    let patterns = patterns(session.judge(), &session.record().grades, is_alike);
    let [failures, unexplained] =
        [session.record().count(is_alike), session.record().count(is_unmodelled)];

    let (examples, twin) = match &diagnosis {
        Some(diagnosis) if diagnosis.faults.len() > 1 => {
            (examples(session, &diagnosis.faults).await?, None)
        }
        None if is_comparable => (Vec::new(), twin(session, &trial.case).await?),
        _ => (Vec::new(), None),
    };
    let order = match reordered {
        Some(copy) => {
            let boards = order_boards(session, &trial);
            order_dependence(session, copy, boards).await?
        }
        None => None,
    };
    let mut finding = Finding {
        failing: samples::failing(session.record(), &trial.case, &examples),
        passing: samples::passing(session.record()),
        explanation: None,
        trial,
        is_unsteady,
        is_outgrown,
        diagnosis,
        patterns,
        failures,
        unexplained,
        order,
        examples,
        twin,
    };
    if let Some((subject, tracer)) = subject.zip(tracer) {
        session.enter(Phase::Tracing)?;
        let spares = spare_boards(session, &finding.trial);
        let explanation = trace::explain(session, subject, tracer, &finding, &spares).await?;
        // With too narrow a visited key any order is wrong somewhere, so order is not the point.
        if explanation.causes.first().is_some_and(|cause| {
            matches!(cause.reason, Reason::SharedKey { .. } | Reason::Leftover(Lapse::Finds, _))
        }) {
            finding.order = None;
        }
        finding.explanation = Some(explanation);
    }
    Ok(finding)
}

/// The boards on which to compare two orders of direction. The user's own board is the only one.
fn order_boards(session: &Session, trial: &Trial) -> Vec<Case> {
    if session.options().has_given_boards() {
        return vec![trial.case.clone()];
    }
    session.record().with_grade(Grade::is_wrong_answer)
}

/// On the very smallest board a fault may leave no trace, so two others can be traced instead: the
/// next smallest, and a somewhat larger one. Nothing stands in for the user's own board.
fn spare_boards(session: &Session, trial: &Trial) -> Vec<Case> {
    if session.options().has_given_boards() || trial.grade.is_unfinished() {
        return Vec::new();
    }
    let mut others = session.record().with_grade(|grade| grade.rank() == trial.grade.rank());
    others.retain(|case| *case != trial.case);
    others.iter().step_by((others.len() / 3).max(1)).take(2).cloned().collect()
}
