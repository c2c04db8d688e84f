//! Why a program fails: its wrong step, and then the lines and the named mistakes that cause it.

use tiltcart_hunt::{Diagnosis, Finding, Grade, OrderDependence};
use tiltcart_problem::Judge;
use tiltcart_trace::{Reason, Support};

use super::quote;
use super::{approach, causes, phrases, progress, step, work};
use crate::outline::{Listing, Outline, Part, Tone};
use crate::terms;

/// Where it goes wrong. It is empty if that was not seen.
pub fn step(finding: &Finding, listing: Listing) -> Outline {
    let Some(analysis) = finding.explanation.as_ref().map(|found| &found.analysis) else {
        return Vec::new();
    };
    let mut out = Vec::new();
    if let Some(endless) = &analysis.endless {
        let line = listing.line(&endless.quote.span).to_string();
        out.push(Part::Heading(Tone::Notice, say!("endless-heading", line = line)));
        out.push(Part::Detail(say!("endless-rounds", rounds = endless.rounds)));
        out.extend(quote::outline(&endless.quote));
    }
    if let Some(crash) = &analysis.crash {
        let line = listing.line(&crash.span).to_string();
        out.push(Part::Heading(Tone::Notice, say!("crash-heading", line = line)));
        out.extend(quote::outline(crash));
    }
    out.extend(analysis.work.iter().flat_map(work::outline));
    if let Ok(found) = &analysis.step {
        step::add(&mut out, found, listing, &finding.trial.case.board);
    }
    out
}

/// What to say with the board, if there is no step to go on to.
pub fn lack_of_step(finding: &Finding) -> Outline {
    if finding.is_outgrown {
        return Vec::new();
    }
    let reason = finding.explanation.as_ref().and_then(|found| found.analysis.step.as_ref().err());
    let is_named =
        finding.explanation.as_ref().is_some_and(|found| found.analysis.misfit.is_some());
    let reason = reason.filter(|_| !is_named);
    let advice = (finding.trial.grade == Grade::Timeout).then(|| say!("timeout-advice"));
    advice.into_iter().chain(reason.copied().map(step::no_step)).map(Part::Paragraph).collect()
}

/// What to change. Boards to compare are only clues, and are left out once more is known.
pub fn cause(judge: &'static Judge, finding: &Finding, listing: Listing) -> Outline {
    let mut out = Vec::new();
    let causes = finding.explanation.as_ref().map_or(&[][..], |found| &found.causes);
    if let Some(found) = &finding.explanation {
        let step = found.analysis.step.as_ref();
        let shown = step.map_or(&finding.trial.case.board, |step| &step.board);
        if let Some(misfit) = &found.analysis.misfit {
            approach::add(&mut out, misfit, shown);
        }
        causes::add(&mut out, found, listing, judge);
    }
    out.extend(progress::more(finding));
    if let Some(diagnosis) = &finding.diagnosis {
        mistakes(&mut out, judge, diagnosis, finding);
        return out;
    }
    let mut supports = causes.iter().filter_map(|cause| cause.support);
    let is_slow = causes.iter().any(|cause| matches!(cause.reason, Reason::Waste(_)));
    let is_named =
        finding.explanation.as_ref().is_some_and(|found| found.analysis.misfit.is_some());
    if is_slow || is_named || finding.is_outgrown || supports.any(Support::is_whole) {
        return out;
    }
    out.extend(finding.order.iter().flat_map(|order| order_matters(judge, order)));
    if finding.explanation.as_ref().is_none_or(|found| found.analysis.step.is_err()) {
        clues(&mut out, finding);
    }
    out
}

fn clues(out: &mut Outline, finding: &Finding) {
    if finding.trial.grade.is_wrong_answer() && !finding.is_unsteady {
        out.push(Part::Paragraph(say!("no-fault-named")));
    }
    if !finding.patterns.is_empty() {
        out.push(Part::Heading(Tone::Plain, say!("in-common", failures = finding.failures)));
    }
    let problem = finding.trial.case.board.problem();
    out.extend(finding.patterns.iter().map(|own| Part::Item(phrases::pattern(problem, own))));
    if let Some(twin) = &finding.twin {
        let text = twin.cell.map_or(say!("twin-turned"), |cell| {
            say!("twin-cell", row = cell.row, column = cell.column)
        });
        out.extend([Part::Paragraph(text), Part::input(&twin.case.board)]);
    }
}

fn order_matters(judge: &'static Judge, order: &OrderDependence) -> Outline {
    let [first, second] = order.answers.map(|answer| answer.to_string());
    let right = judge.number(order.case.fewest).to_string();
    let tables = order.tables.iter().map(|(span, text)| (span.clone(), Some(join!(text.clone()))));
    vec![
        Part::Heading(Tone::Notice, say!("order-heading")),
        Part::Detail(say!("order-answers", first = first, second = second, right = right)),
        Part::input(&order.case.board),
        Part::Source(tables.collect()),
        Part::Detail(say!("order-cause")),
    ]
}

fn mistakes(out: &mut Outline, judge: &'static Judge, diagnosis: &Diagnosis, finding: &Finding) {
    for &id in &diagnosis.faults {
        let name = phrases::fault(judge.problem, id, "");
        out.push(Part::Heading(Tone::Notice, say!("likely-mistake", name = name)));
        out.push(Part::Detail(phrases::fault(judge.problem, id, "-fix")));
        let mut examples = finding.examples.iter();
        if let Some(example) =
            examples.find(|own| own.fault == id && own.case != finding.trial.case)
        {
            let (right, got) =
                (judge.number(example.case.fewest).to_string(), example.got.to_string());
            let board = terms::board_name(&example.case.board);
            out.push(Part::Detail(say!("fault-example", board = board, right = right, got = got)));
            out.push(Part::input(&example.case.board));
        }
    }
    out.push(Part::Paragraph(phrases::evidence(diagnosis)));
    if finding.unexplained > 0 {
        out.push(Part::Paragraph(say!("also-unexplained", boards = finding.unexplained)));
    }
}
