//! One fault at a time: what else is wrong, and what an edit has put right since the last hunt.

use serde::{Deserialize, Serialize};
use tiltcart_hunt::{Finding, Report};
use tiltcart_problem::Problem;
use tiltcart_trace::{Aspect, Audit, Support};

use super::phrases;
use crate::Message;
use crate::outline::{Outline, Part, Tone};

/// What was wrong with a program, for the hunt after its next edit to compare with.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Standing {
    judge: String,
    audit: Option<Audit>,
    faults: Vec<String>,
}

fn audit(finding: &Finding) -> Option<&Audit> {
    finding.explanation.as_ref()?.analysis.audit.as_ref()
}

impl Standing {
    /// `None` if it has no failure, or only on boards that were given.
    pub fn of(report: &Report) -> Option<Self> {
        let finding = report.finding().filter(|_| report.given.is_empty())?;
        let faults = phrases::faults(finding).iter().map(ToString::to_string).collect();
        Some(Self { judge: report.judge.id.into(), audit: audit(finding).cloned(), faults })
    }
}

pub fn name(problem: &'static Problem, aspect: Aspect) -> Message {
    say!(format!("aspect-{}", aspect.id())).about(problem)
}

fn names(problem: &'static Problem, aspects: impl IntoIterator<Item = Aspect>) -> Message {
    Message::list(aspects.into_iter().map(|own| name(problem, own)), ", ")
}

/// The parts that go wrong besides the step's, unless one edit or one named fault accounts for all.
pub fn others(finding: &Finding) -> Vec<Aspect> {
    let Some(found) = &finding.explanation else { return Vec::new() };
    let is_one_fault =
        finding.diagnosis.as_ref().is_some_and(|own| own.faults.len() == 1 && !own.has_unnamed)
            || found.causes.iter().filter_map(|cause| cause.support).any(Support::is_whole);
    let wrong = audit(finding).into_iter().flat_map(|own| own.wrong.iter().copied());
    // A piece that slides wrongly by itself does so beside another too.
    let is_other = |&own: &Aspect| {
        found.analysis.aspect.is_some_and(|lead| lead != own && lead.max(own) > Aspect::Meeting)
    };
    wrong.filter(|own| !is_one_fault && is_other(own)).collect()
}

pub fn more(finding: &Finding) -> Option<Part> {
    let (problem, others) = (finding.trial.case.board.problem(), others(finding));
    (!others.is_empty())
        .then(|| Part::Paragraph(say!("more-wrong", parts = names(problem, others))))
}

/// What has got better in a program that still fails, and then what is next.
pub fn since(before: &Standing, report: &Report) -> Vec<Message> {
    let is_comparable = report.given.is_empty() && before.judge == report.judge.id;
    let Some(finding) = report.finding().filter(|_| is_comparable) else { return Vec::new() };
    let (problem, mut news) = (report.judge.problem, Vec::new());
    news.extend(report.passes_latest_suspect.then(|| say!("progress-board")));
    if let Some((then, now)) = before.audit.as_ref().zip(audit(finding)) {
        let mut gone: Vec<_> =
            then.wrong.iter().copied().filter(|own| !now.wrong.contains(own)).collect();
        let is_of_moves = |own: &Aspect| *own <= Aspect::Meeting;
        let right = now
            .right_moves
            .filter(|_| gone.iter().any(is_of_moves) && !now.wrong.iter().any(is_of_moves));
        if let Some(count) = right {
            news.push(say!("progress-moves", count = count));
            gone.retain(|own| !is_of_moves(own));
        }
        // A part that comes after one which is still wrong may only be hidden by that.
        gone.retain(|own| now.wrong.first().is_none_or(|first| own < first));
        news.extend(
            (!gone.is_empty()).then(|| say!("progress-parts", parts = names(problem, gone))),
        );
    }
    if let Some(now) = finding.diagnosis.as_ref().filter(|own| !own.has_unnamed) {
        let gone = problem.faults.all().into_iter().map(|own| own.id);
        let gone =
            gone.filter(|id| before.faults.iter().any(|own| own == id) && !now.faults.contains(id));
        news.extend(gone.map(|id| say!("progress-fault", fault = phrases::fault(problem, id, ""))));
    }
    let next = finding
        .explanation
        .as_ref()
        .and_then(|found| found.analysis.aspect)
        .filter(|_| !news.is_empty());
    news.extend(next.map(|own| say!("progress-next", part = name(problem, own))));
    news.into_iter().map(|own| own.about(problem)).collect()
}

pub fn outline(before: &Standing, report: &Report) -> Outline {
    let news = since(before, report);
    let heading = (!news.is_empty()).then(|| Part::Heading(Tone::Good, say!("progress-heading")));
    heading.into_iter().chain(news.into_iter().map(Part::Item)).collect()
}
