//! What a judge would hold against a program, apart from its answers.

mod sanitize;
pub mod slowest;
mod unresponsive;

use tiltcart_trace::{Repeats, Symptom, analyse};

use self::sanitize::sanitize;
use self::slowest::Slowest;
use self::unresponsive::unresponsive;
use crate::explain::trace::Tracer;
use crate::run::session::Session;
use crate::{Finding, HuntError, Phase, Subject, Warning};

/// The warnings that a search gives grounds for. Some of them take more runs.
pub async fn warnings(
    session: &mut Session<'_>,
    subject: Option<&dyn Subject>,
    finding: Option<&Finding>,
    slowest: Option<&Slowest>,
) -> Result<Vec<Warning>, HuntError> {
    let mut warnings: Vec<_> = slowest.into_iter().flat_map(Slowest::warnings).collect();
    if let Some(finding) = finding {
        warnings.extend(finding.is_unsteady.then_some(Warning::Unsteady));
        warnings.extend(unresponsive(session, finding).await?);
    }
    if let Some(subject) = subject {
        warnings
            .extend(sanitize(session, subject, finding).await?.map(Warning::UndefinedBehaviour));
    }
    Ok(warnings)
}

/// Whether a program that was stopped, or is too costly, searches one position many times.
pub async fn repeats(
    session: &mut Session<'_>,
    subject: Option<&dyn Subject>,
    finding: Option<&Finding>,
    slowest: Option<&Slowest>,
) -> Result<Option<Repeats>, HuntError> {
    if let Some(finding) = finding {
        let explanation =
            finding.explanation.as_ref().filter(|_| finding.trial.grade.is_unfinished());
        return Ok(explanation.and_then(|explanation| explanation.analysis.repeats.clone()));
    }
    let costly = slowest.filter(|slowest| slowest.warnings().next().is_some());
    let Some((subject, slowest)) = subject.zip(costly) else { return Ok(None) };
    session.enter(Phase::Tracing)?;
    let Ok(tracer) = Tracer::build(session, subject) else { return Ok(None) };
    let evidence = tracer.evidence(session, &[&slowest.case], &Symptom::Unfinished, &[]).await?;
    Ok(evidence.ok().and_then(|evidence| analyse(&evidence).repeats))
}
