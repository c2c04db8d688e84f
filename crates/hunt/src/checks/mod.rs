//! What a judge would hold against a program, apart from its answers.

mod sanitize;
pub mod slowest;
mod unresponsive;

use tiltcart_trace::{Halt, Suspect, Weight, rank};

use self::sanitize::sanitize;
use self::unresponsive::unresponsive;
use crate::run::session::Session;
use crate::{Finding, HuntError, Report, Slowest, Subject, Warning};

/// Adds the warnings that follow from a search. Some of them take more runs.
pub async fn add_warnings(
    report: &mut Report,
    session: &mut Session<'_>,
    subject: Option<&dyn Subject>,
    finding: Option<&mut Finding>,
    slowest: Option<&Slowest>,
) -> Result<(), HuntError> {
    report.warnings.extend(slowest.into_iter().flat_map(Slowest::warnings));
    if let Some(finding) = &finding {
        report.warnings.extend(finding.is_unsteady.then_some(Warning::Unsteady));
        report.warnings.extend(unresponsive(session, finding).await?);
    }
    add_undefined(report, session, subject, finding).await
}

/// Adds what a sanitizer finds. On a failing board, its line is a cause as well as a warning.
pub async fn add_undefined(
    report: &mut Report,
    session: &mut Session<'_>,
    subject: Option<&dyn Subject>,
    finding: Option<&mut Finding>,
) -> Result<(), HuntError> {
    let Some(subject) = subject else { return Ok(()) };
    let sanitized = sanitize(session, subject, finding.as_deref()).await?;
    report.coverage.lacks_address_checks = sanitized.lacks_addresses;
    let Some(found) = sanitized.found else { return Ok(()) };
    if let Some(explanation) = finding.and_then(|finding| finding.explanation.as_mut()) {
        let (suspects, halt) =
            (&mut explanation.analysis.suspects, Halt::Undefined(found.message.clone()));
        suspects.insert(0, Suspect::reported(found.span.clone(), halt, Weight::Strong));
        explanation.causes = rank(subject.text(), suspects, &[]);
    }
    report.warnings.push(Warning::UndefinedBehaviour(found));
    Ok(())
}
