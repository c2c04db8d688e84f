//! What a judge would hold against a program, apart from its logic.

use tiltcart_hunt::{Adaptation, Report, Slowest, Warning};
use tiltcart_problem::judges_of;

use super::phrases::{choose, duration, other_judge};
use crate::outline::{Listing, Outline, Part};
use crate::writer::printable;
use crate::{Message, terms};

pub fn id(warning: &Warning) -> &'static str {
    match warning {
        Warning::ExtraOutput(_) => "extra-output",
        Warning::FixedFile(_) => "fixed-file",
        Warning::TooSlow => "too-slow",
        Warning::TooMuchMemory => "too-much-memory",
        Warning::IgnoresInput => "ignores-input",
        Warning::PrintsNothing => "prints-nothing",
        Warning::Unsteady => "unsteady",
        Warning::UndefinedBehaviour(_) => "undefined-behaviour",
        Warning::WouldNotBuild(_) => "judge-would-not-build",
        Warning::AssumedJudge | Warning::NoCap(_) => "assumed-judge",
        Warning::OtherJudge(_) => "other-judge",
        Warning::OtherProblem(_) | Warning::LikelyProblems(_) => "other-problem",
    }
}

/// A word or two for it.
pub fn name(warning: &Warning) -> Message {
    say!(format!("warning-name-{}", id(warning)))
}

/// Whether it is about the program itself, and not just about which problem it was held to.
pub fn would_reject(warning: &Warning) -> bool {
    !matches!(
        warning,
        Warning::AssumedJudge
            | Warning::NoCap(_)
            | Warning::OtherJudge(_)
            | Warning::OtherProblem(_)
            | Warning::LikelyProblems(_)
    )
}

pub fn text(warning: &Warning, report: &Report, listing: Listing) -> Message {
    let text = match warning {
        Warning::ExtraOutput(line) => say!("warning-extra-output", line = printable(line)),
        Warning::FixedFile(name) => say!("warning-fixed-file", name = printable(name)),
        Warning::TooSlow | Warning::TooMuchMemory => {
            let verdict = say!(format!("warning-{}", id(warning)));
            let details = report.slowest.iter().flat_map(costs);
            Message::list([verdict].into_iter().chain(details), " ")
        }
        Warning::UndefinedBehaviour(found) => say!(
            "warning-undefined-behaviour",
            line = listing.line(&found.span).to_string(),
            message = printable(&found.message)
        ),
        Warning::WouldNotBuild(change) => {
            say!("warning-would-not-build", cause = adaptation(*change))
        }
        Warning::NoCap(case) => say!(
            "warning-no-cap",
            moves = case.fewest.unwrap_or_default(),
            capped = choose(report.judge.problem.usual()),
            uncapped = choose(report.judge)
        ),
        Warning::OtherJudge(other) => other_judge(other),
        Warning::OtherProblem(problems) => {
            let known = Message::list(judges_of(problems).map(terms::judge_name), ", ");
            say!("warning-other-problem", known = known, advice = say!("choose-any-judge"))
        }
        Warning::LikelyProblems(judges) => {
            let likely = Message::list(judges.iter().copied().map(terms::judge_name), " / ");
            let advice =
                if let [only] = judges[..] { choose(only) } else { say!("choose-any-judge") };
            say!("warning-likely-problems", likely = likely, advice = advice)
        }
        Warning::AssumedJudge
        | Warning::IgnoresInput
        | Warning::PrintsNothing
        | Warning::Unsteady => {
            say!(format!("warning-{}", id(warning)))
        }
    };
    text.about(report.judge.problem)
}

fn adaptation(adaptation: Adaptation) -> Message {
    match adaptation {
        Adaptation::ClassName(name) => say!("adapted-class-name", name = name),
        Adaptation::Package => say!("adapted-package"),
        Adaptation::Imports => say!("adapted-imports"),
        Adaptation::Headers => say!("adapted-headers"),
        Adaptation::ProjectCode => say!("adapted-project-code"),
        Adaptation::VisualStudio => say!("adapted-visual-studio"),
        Adaptation::Module => say!("adapted-module"),
        Adaptation::NewerJava => say!("adapted-newer-java"),
        Adaptation::Spaces => say!("adapted-spaces"),
    }
}

/// The time and memory on the slowest board, beside the judge's limits.
pub fn costs(slowest: &Slowest) -> impl Iterator<Item = Message> + use<> {
    let source = if slowest.limits.are_assumed { "limit-assumed" } else { "limit-known" };
    let allowed = |limit: Message| say!(source, limit = limit);
    let id = if slowest.is_finished { "cost-time" } else { "cost-time-stopped" };
    let time = say!(id, time = duration(slowest.time));
    let time = join!(time, " ", allowed(duration(slowest.limits.time)));
    let memory = slowest.memory.map(|used| {
        let megabytes = |number: u64| join!(number as usize, " MB");
        let limit = slowest.limits.memory.map(|limit| join!(" ", allowed(megabytes(limit))));
        join!(say!("cost-memory", used = megabytes(used)), limit)
    });
    [time].into_iter().chain(memory)
}

/// Adds each warning, with the line and the board that show it.
pub fn add(out: &mut Outline, report: &Report, listing: Listing) {
    for warning in &report.warnings {
        out.push(Part::Warning(text(warning, report, listing)));
        match warning {
            Warning::UndefinedBehaviour(found) => {
                out.push(Part::Source(vec![(found.span.clone(), None)]));
                out.push(Part::input(&found.case.board));
            }
            Warning::TooSlow | Warning::TooMuchMemory => {
                out.extend(report.slowest.iter().map(|own| Part::input(&own.case.board)));
            }
            Warning::NoCap(case) => out.push(Part::input(&case.board)),
            _ => {}
        }
    }
    if report.coverage.lacks_address_checks {
        out.push(Part::Paragraph(say!("no-address-checks")));
    }
}
