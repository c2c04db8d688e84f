//! From the recordings of one program to what they show.

use std::ops::Range;

use itertools::Itertools;
use tiltcart_problem::Remedy;

use crate::cause::{self, Decision, Endless, Investigation, Suspect, Weight};
use crate::flow::{Trace, Values};
use crate::outline::Outline;
use crate::program::SiteKind;
use crate::quote::Quote;
use crate::recording::{Evidence, Symptom};
use crate::search::{self, Run, Search, Shape, SpelledHandover};
use crate::step::{Inquiry, NoStep, Step, clash_of_routes};
use crate::work::Work;

/// What the recordings show.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// The first wrong step.
    pub step: Result<Step, NoStep>,
    /// Where it crashed, if it did.
    pub crash: Option<Quote>,
    /// The loop that does not end, if one was seen.
    pub endless: Option<Endless>,
    /// How often it takes up each cell, if it is slow and takes up some far too often.
    pub work: Option<Work>,
    /// The lines that may be the cause.
    pub suspects: Vec<Suspect>,
    /// The statements and tests that the wrong step depends on, the nearest first.
    pub slice: Vec<Range<usize>>,
    /// The statements that hand positions on.
    pub handovers: Vec<SpelledHandover>,
    /// The bytes of the source that ran on the first failing board, if the whole run was seen.
    pub executed: Option<Vec<Range<usize>>>,
}

impl Analysis {
    /// Nothing is known, for this reason.
    pub fn none(reason: NoStep) -> Self {
        Self {
            step: Err(reason),
            crash: None,
            endless: None,
            work: None,
            suspects: Vec::new(),
            slice: Vec::new(),
            handovers: Vec::new(),
            executed: None,
        }
    }
}

/// Reads every recording, those of the calibration boards first.
pub(crate) fn with_runs<T>(
    evidence: &Evidence,
    work: impl for<'a> FnOnce(&'a [Run<'a>]) -> T,
) -> T {
    let (outline, mut values) =
        (Outline::new(&evidence.program, &evidence.source), Values::default());
    let runs = evidence.recordings().enumerate().map(|(number, recording)| {
        let trace = Trace::parse(&recording.text, number, &outline, &mut values);
        Run::new(recording, trace, evidence.judge.number(None))
    });
    work(&runs.collect_vec())
}

/// Finds the first wrong step, on the first failing board that shows one, and its suspects.
pub fn analyse(evidence: &Evidence) -> Analysis {
    with_runs(evidence, |runs| analyse_runs(evidence, runs))
}

fn analyse_runs<'a>(evidence: &Evidence, runs: &'a [Run<'a>]) -> Analysis {
    let failures = &runs[evidence.calibration.len()..][..evidence.failures.len()];
    let Some(first) = failures.first() else { return Analysis::none(NoStep::Differs) };
    let mut analysis = symptoms(first, &evidence.symptom);
    // A judge with no cap may still get a program that has the usual one.
    let limit = evidence.judge.cap.or(evidence.judge.problem.usual_cap());
    let caps = |trace: &Trace| limit.map_or(Vec::new(), |limit| cause::caps(trace, limit as i64));
    match search::shape(runs, evidence.calibration.len()) {
        Shape::Together(search) => add_step(&mut analysis, evidence, &search, caps),
        Shape::Apart(apart) => {
            analysis.step =
                failures.iter().find_map(|run| clash_of_routes(&apart, run)).ok_or(NoStep::Apart);
            let weight = if analysis.step.is_ok() { Weight::Decisive } else { Weight::Involved };
            let one_piece = |run: &Run| {
                let handover = apart.handover(run)?;
                let suspect = Suspect::at(&run.trace, handover.event, Decision::OnePiece, weight);
                Some(suspect.quoting(run.trace.outline.span(handover.site)))
            };
            analysis.suspects.extend(runs.iter().find_map(one_piece));
        }
        Shape::Unknown => {}
    }
    if evidence.calls_for(Remedy::ClearStarts) {
        // The last such test is in the search, where the first may only be reading the board.
        let letter = |run: &Run| cause::kept_letter(run, run.trace.events.indices().rev());
        analysis.suspects.extend(runs.iter().rev().find_map(letter));
    }
    if evidence.calls_for(Remedy::Limit) {
        analysis.suspects.extend(
            failures
                .iter()
                .map(|run| caps(&run.trace))
                .find(|caps| !caps.is_empty())
                .unwrap_or_default(),
        );
    }
    analysis.suspects.extend(cause::never_true(runs));
    analysis.suspects.extend(cause::idle_statement(first));
    if evidence.symptom == Symptom::Slow {
        analysis.suspects.extend(cause::list_scan(runs));
    }
    if analysis.step.is_err() && evidence.symptom == Symptom::Answer {
        analysis.suspects.extend(cause::answer_source(first, evidence.judge.impossible));
    }
    // Values mean nothing without their board, and the report shows only the step's or the crash's.
    let crash = (evidence.symptom != Symptom::Answer).then_some(first.trace.recording);
    let shown = [analysis.step.as_ref().ok().map(|step| step.grounds.recording), crash];
    let as_shown = |suspect: Suspect| match &suspect.grounds {
        Some(grounds) if !shown.contains(&Some(grounds.recording)) => suspect.without_values(),
        _ => suspect,
    };
    Analysis { suspects: analysis.suspects.into_iter().map(as_shown).collect(), ..analysis }
}

/// What one trace shows with no knowledge of the search.
fn symptoms(run: &Run, symptom: &Symptom) -> Analysis {
    let (trace, mut analysis) = (&run.trace, Analysis::none(NoStep::NoPositions));
    let ran = trace
        .events
        .iter()
        .map(|event| event.site)
        .unique()
        .filter(|&site| !matches!(trace.outline.kind(site), SiteKind::Constant(_)));
    analysis.executed = (!trace.is_cut).then(|| ran.map(|site| trace.outline.span(site)).collect());
    match symptom {
        Symptom::Answer | Symptom::Slow => {}
        Symptom::Crash { line, status } => {
            if let Some((quote, suspects)) = cause::crash(trace, line.clone(), *status) {
                (analysis.crash, analysis.suspects) = (Some(quote), suspects);
            }
        }
        Symptom::Unfinished => {
            if let Some((endless, suspects)) = cause::endless(run) {
                (analysis.endless, analysis.suspects) = (Some(endless), suspects);
            }
        }
    }
    analysis
}

fn add_step(
    analysis: &mut Analysis,
    evidence: &Evidence,
    search: &Search,
    caps: impl Fn(&Trace) -> Vec<Suspect>,
) {
    let trees = &search.trees[evidence.calibration.len()..][..evidence.failures.len()];
    analysis.handovers.clone_from(&search.carriers.spelled);
    if matches!(evidence.symptom, Symptom::Unfinished | Symptom::Slow) {
        let (work, tree) = Work::of(trees).unzip();
        analysis.work = work;
        analysis.suspects.extend(tree.into_iter().flat_map(|tree| cause::repeats(search, tree)));
    }
    if evidence.symptom == Symptom::Slow {
        return;
    }
    analysis.suspects.extend(cause::stray_start(&trees[0]));
    let inquiries = trees.iter().map(|tree| Inquiry { judge: evidence.judge, search, tree });
    let Some((inquiry, found)) =
        inquiries.into_iter().find_map(|inquiry| Some((inquiry, inquiry.first_wrong_step()?)))
    else {
        analysis.step = Err(if trees[0].trace.is_cut { NoStep::TooLong } else { NoStep::Unproven });
        return;
    };
    let case = Investigation::new(inquiry, &found);
    let caps = caps(case.trace);
    if case.is_over_cap() && caps.is_empty() {
        analysis.suspects.push(case.at_step(Decision::Cap(None), Weight::Strong).without_values());
    }
    analysis.suspects.extend(caps.into_iter().filter(|cap| case.is_about(cap)));
    analysis.suspects.extend(case.suspects());
    let outline = case.trace.outline;
    let is_statement = |site| {
        outline.target(site).is_some()
            || matches!(outline.kind(site), SiteKind::Test | SiteKind::Return | SiteKind::Call(_))
    };
    let sites = case
        .nearest_first()
        .into_iter()
        .map(|event| case.trace[event].site)
        .filter(|&site| is_statement(site));
    analysis.slice = sites.unique().map(|site| outline.span(site)).collect();
    analysis.step = Ok(found.step.clone());
}
