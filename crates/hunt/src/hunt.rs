//! One hunt from start to finish: prepare, find, shrink, explain, and check.

use itertools::Itertools;
use tiltcart_problem::{Board, Case};
use web_time::Instant;

use crate::checks::{self, slowest::slowest};
use crate::explain::explain;
use crate::explain::trace::Tracer;
use crate::find::Failure;
use crate::find::given::{gather_evidence, run_given};
use crate::find::search::{confirm, search};
use crate::find::smallest::smallest;
use crate::prepare::{Prepared, as_rejection, other_judge, prepare};
use crate::run::session::Session;
use crate::supply::{OPENING, Witnesses};
use crate::{
    Code, Grade, HuntError, Occasion, Options, Phase, Report, Runner, Subject, Trial, Verdict,
    Warning,
};

/// Tests one program. A command that the runner was given has no `subject`.
///
/// # Errors
/// If it cannot be built or run, or the hunt is interrupted.
pub async fn hunt(
    runner: &dyn Runner,
    subject: Option<&dyn Subject>,
    options: &Options<'_>,
) -> Result<Report, HuntError> {
    let is_legal = |board: &Board| options.judge.allows(board);
    if options.has_given_boards() && !options.boards.iter().any(is_legal) {
        return Err(HuntError::IllegalBoard(0));
    }
    let basis = options.basis.given_boards(options.has_given_boards());
    let options = &Options { basis, ..*options };
    let rejected = |error| as_rejection(error, subject);
    let prepared = prepare(runner, subject, *options).await.map_err(rejected)?;
    let Prepared { mut session, warnings, tracer } = match prepared {
        Ok(prepared) => prepared,
        Err(doubt) => {
            let code = Code { text: subject.map_or("", Subject::text).into(), ..Code::default() };
            let report = Report::new(options.judge, options.basis, code);
            return Ok(Report { warnings: vec![doubt], ..report });
        }
    };
    // Its answers may have shown that it is for another problem.
    if options.has_given_boards() && session.judge().problem != options.judge.problem {
        return Err(HuntError::IllegalBoard(0));
    }
    let mut report = if options.has_given_boards() {
        hunt_given(&mut session, subject, tracer).await.map_err(rejected)?
    } else {
        hunt_by_search(&mut session, subject, tracer).await.map_err(rejected)?
    };
    let other = other_judge(&report, subject, options.problems);
    report.warnings.splice(..0, other.into_iter().chain(warnings));
    if passed_by_assuming_no_cap(&report) {
        report.verdict = Verdict::Inconclusive;
    }
    Ok(report)
}

/// Whether a program has passed only because it was taken for one that needs no cap on moves.
fn passed_by_assuming_no_cap(report: &Report) -> bool {
    let is_past_cap = |trial: &Trial| trial.case.fewest > report.judge.problem.usual_cap();
    matches!(report.verdict, Verdict::Passed)
        && report.warnings.iter().any(|warning| matches!(warning, Warning::NoCap(_)))
        && (report.given.is_empty() || report.given.iter().any(is_past_cap))
}

async fn hunt_by_search<'a>(
    session: &mut Session<'a>,
    subject: Option<&dyn Subject>,
    mut tracer: Option<Tracer<'a>>,
) -> Result<Report, HuntError> {
    let start = session.runner().now();
    let mut failure = search(session, subject, &mut tracer).await?;
    // This is counted now, as the heavy boards that are timed next do not count toward a pass.
    let is_enough = session.record().count(|grade| grade == Grade::Right) >= OPENING;
    let mut timing = None;
    if failure.is_none() {
        timing = slowest(session, subject).await?;
        failure = confirm(session, None).await?;
    }
    let unjudged = failure.take_if(|failure| failure.trial.met_runners_limit());
    let unjudged = unjudged.map(|failure| failure.trial);

    let mut finding = None;
    if let Some(first) = failure {
        let mut witnesses = Witnesses::new(session.judge(), session.options().seed);
        let mut tracer = tracer.take().or_else(|| begin_tracer(session, subject));
        let shrinking = smallest(session, &mut witnesses, first);
        let smallest = match &mut tracer {
            Some(tracer) => tracer.alongside(shrinking).await?,
            None => shrinking.await?,
        };
        session.options().tell(Occasion::FinalFailure, &smallest.trial);
        finding = Some(explain(session, subject, tracer, &mut witnesses, smallest).await?);
    }

    let mut report = report_of_runs(session, start);
    let slowest = timing.filter(|_| finding.is_none());
    let mut slowness = None;
    if let Some(costly) = slowest.as_ref().filter(|slowest| slowest.is_too_costly())
        && let Some(mut tracer) = tracer.or_else(|| begin_tracer(session, subject))
    {
        session.enter(Phase::Tracing)?;
        slowness = Some(tracer.slowness(session, &costly.case).await?);
    }
    checks::add_warnings(&mut report, session, subject, finding.as_mut(), slowest.as_ref()).await?;
    let record = session.record();
    let found_at = record.first_failure.or(record.first_unfinished).filter(|_| finding.is_some());
    let latest = session.options().suspects.first().map(|board| Case::new(board.clone()));
    report.passes_latest_suspect =
        latest.is_some_and(|own| record.grades.get(&own) == Some(&Grade::Right));
    let verdict = match finding {
        Some(finding) => Verdict::Failed(Box::new(finding)),
        None if is_enough && unjudged.is_none() => Verdict::Passed,
        None => Verdict::Inconclusive,
    };
    Ok(Report { verdict, found_at, unjudged, slowest, slowness, ..report })
}

/// The verdict and the counts are of the given boards alone, whatever else is run to explain one.
async fn hunt_given<'a>(
    session: &mut Session<'a>,
    subject: Option<&dyn Subject>,
    tracer: Option<Tracer<'a>>,
) -> Result<Report, HuntError> {
    let start = session.runner().now();
    let given = run_given(session).await?;
    let mut report = report_of_runs(session, start);
    let unjudged = Trial::worst(&given).filter(|trial| trial.met_runners_limit()).cloned();
    let has_failed = |trial: &&Trial| trial.grade != Grade::Right && !trial.met_runners_limit();
    let verdict = match given.iter().find(has_failed) {
        _ if unjudged.is_some() => Verdict::Inconclusive,
        None => Verdict::Passed,
        Some(first) => {
            let mut witnesses = Witnesses::new(session.judge(), session.options().seed);
            gather_evidence(session, &mut witnesses, first).await?;
            let failure = Failure::steady(first.clone());
            let tracer = tracer.or_else(|| begin_tracer(session, subject));
            let mut finding = explain(session, subject, tracer, &mut witnesses, failure).await?;
            checks::add_undefined(&mut report, session, subject, Some(&mut finding)).await?;
            Verdict::Failed(Box::new(finding))
        }
    };
    Ok(Report { verdict, given, unjudged, ..report })
}

fn begin_tracer<'a>(session: &Session<'a>, subject: Option<&dyn Subject>) -> Option<Tracer<'a>> {
    subject.map(|subject| Tracer::build(session.runner(), session.code(), subject))
}

/// A report of the runs so far, with no verdict yet.
fn report_of_runs(session: &Session, start: Instant) -> Report {
    let Options { judge, basis, boards, .. } = session.options();
    let extra_output = session.record().extra_output.clone();
    Report {
        warnings: extra_output.into_iter().map(Warning::ExtraOutput).collect(),
        coverage: session.record().coverage(judge, session.runner().now() - start),
        illegal_boards: boards.iter().positions(|board| !judge.allows(board)).collect(),
        ..Report::new(judge, basis, session.code().clone())
    }
}
