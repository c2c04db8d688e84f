//! From the recordings of one program to what they show.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;
use tiltcart_problem::{Places, Remedy, State};

use crate::approach::{Approach, Misfit};
use crate::audit::{Aspect, Audit};
use crate::cause::{
    self, Barrier, Decision, Endless, Fork, Investigation, NeverWins, Reason, Suspect, Use, Weight,
};
use crate::flow::{Trace, Values};
use crate::outline::Outline;
use crate::program::SiteKind;
use crate::quote::Quote;
use crate::recording::{Evidence, Symptom};
use crate::search::{self, Alone, Apart, Run, Search, Shape, SpelledHandover, Tap};
use crate::step::{Found, Inquiry, NoStep, Step, clash_of_routes};
use crate::work::Work;

/// Only for speed: how many wrong steps are looked into, for the one to lead with.
const MAX_LEADS: usize = 8;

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
    /// The part of the search's work that the step is about.
    pub aspect: Option<Aspect>,
    /// Which parts go wrong on any board, if its search was followed.
    pub audit: Option<Audit>,
    /// Its approach, if that cannot work.
    pub misfit: Option<Misfit>,
    /// The places before and after the move that it should have made at the step.
    pub right_move: Option<[Places; 2]>,
    /// The tests of the wrong move.
    pub forks: Vec<Fork>,
    /// The statements and tests of the wrong move, with their values.
    pub sightings: Vec<Quote>,
    /// How to see the moves of an edited copy.
    pub tap: Tap,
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
            aspect: None,
            audit: None,
            misfit: None,
            right_move: None,
            forks: Vec::new(),
            sightings: Vec::new(),
            tap: Tap::default(),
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
    let never_wins =
        evidence.symptom == Symptom::Answer && !first.claims_win && cause::never_wins(runs);
    let barrier = never_wins.then(|| Barrier::find(runs, first)).flatten();
    match search::shape(runs, evidence.calibration.len()) {
        Shape::Together(search) => {
            add_step(
                &mut analysis,
                evidence,
                &search,
                caps,
                never_wins.then_some(NeverWins { barrier }),
            );
        }
        Shape::Apart(apart) => add_apart(&mut analysis, &apart, runs, failures),
        Shape::Alone(alone) => add_alone(&mut analysis, &alone, runs, failures),
        Shape::Unknown => {}
    }
    // A wrong move may be all that keeps the search from the win.
    let weight = match analysis.aspect {
        Some(Aspect::Winning) => Weight::Strong,
        Some(_) => Weight::Involved,
        None => Weight::Likely,
    };
    let at_barrier = |run: &Run| barrier?.suspect(&run.trace, run.trace.events.indices(), weight);
    let never_passes = failures.iter().chain(runs).find_map(at_barrier);
    analysis.suspects.extend(never_passes.map(Suspect::without_values));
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
    let stale = analysis.suspects.iter().find_map(|own| match own.reason {
        Reason::Decision(Decision::StopsAtLetter(piece)) => Some(piece),
        _ => None,
    });
    analysis.suspects.extend(stale.and_then(|piece| cause::letter_found(first, piece)));
    analysis.suspects.extend(cause::short_scan(runs, first));
    analysis.suspects.extend(cause::never_true(runs));
    analysis.suspects.extend(cause::idle_statement(first));
    if evidence.symptom == Symptom::Slow {
        analysis.suspects.extend(cause::list_scan(runs));
    }
    if analysis.step.is_err() && evidence.symptom == Symptom::Answer {
        let is_right = |run: &Run| {
            run.answer == Some(evidence.judge.number(State::start(run.board).best_total()))
        };
        analysis.suspects.extend(cause::shortcut(runs, first, is_right));
        analysis.suspects.extend(cause::answer_source(first, evidence.judge.impossible));
    }
    // Values mean nothing without their board, and the report shows only the step's or the crash's.
    let crash = (evidence.symptom != Symptom::Answer).then_some(first.trace.recording);
    let of_step =
        analysis.step.as_ref().map_or(first.trace.recording, |step| step.grounds.recording);
    let shown = [Some(of_step), crash];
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

fn add_apart(analysis: &mut Analysis, apart: &Apart, runs: &[Run], failures: &[Run]) {
    analysis.step =
        failures.iter().find_map(|run| clash_of_routes(apart, run)).ok_or(NoStep::Apart);
    let weight = if analysis.step.is_ok() { Weight::Decisive } else { Weight::Involved };
    let one_piece = |run: &Run| {
        let handover = apart.handover(run)?;
        let suspect = Suspect::at(&run.trace, handover.event, Decision::OnePiece, weight);
        Some(suspect.quoting(run.trace.outline.span(handover.site)))
    };
    analysis.suspects.extend(runs.iter().find_map(one_piece));
    let board = analysis.step.as_ref().map_or(failures[0].board, |step| &step.board).clone();
    analysis.misfit = Some(Misfit { approach: Approach::Apart, board });
}

fn add_alone(analysis: &mut Analysis, alone: &Alone, runs: &[Run], failures: &[Run]) {
    let shown = failures.iter().chain(runs).find_map(|run| Some((run, alone.failure(run)?)));
    let board = shown.as_ref().map_or(&failures[0], |found| found.0).board.clone();
    let in_general = || runs.iter().find_map(|run| Some((run, alone.in_general(run)?)));
    let Some((run, (approach, handover))) = shown.or_else(in_general) else { return };
    let is_walked = matches!(approach, Approach::CellByCell(_));
    let decision = if is_walked { Decision::SingleStep } else { Decision::OnePiece };
    let suspect = Suspect::at(&run.trace, handover.event, decision, Weight::Decisive);
    analysis.suspects.push(suspect.quoting(run.trace.outline.span(handover.site)));
    analysis.step = Err(NoStep::Apart);
    analysis.misfit = Some(Misfit { approach, board });
}

/// The wrong steps on all boards, those of the failing boards first.
fn wrong_steps<'a>(evidence: &Evidence, search: &'a Search) -> Vec<(Inquiry<'a>, Found)> {
    let (calibration, others) = search.trees.split_at(evidence.calibration.len());
    let inquiries = others.iter().chain(calibration).map(|tree| Inquiry {
        judge: evidence.judge,
        search,
        tree,
    });
    inquiries.flat_map(|own| own.wrong_steps().map(move |found| (own, found))).collect()
}

fn add_step(
    analysis: &mut Analysis,
    evidence: &Evidence,
    search: &Search,
    caps: impl Fn(&Trace) -> Vec<Suspect>,
    never_wins: Option<NeverWins>,
) {
    let trees = &search.trees[evidence.calibration.len()..][..evidence.failures.len()];
    analysis.handovers.clone_from(&search.carriers.spelled);
    if matches!(evidence.symptom, Symptom::Unfinished | Symptom::Slow) {
        let (work, tree) = Work::of(trees).unzip();
        analysis.work = work;
        analysis.suspects.extend(tree.into_iter().flat_map(|tree| cause::repeats(search, tree)));
    }
    if evidence.symptom == Symptom::Slow {
        analysis.step = Err(NoStep::TooLong);
        return;
    }
    analysis.suspects.extend(cause::stray_start(&trees[0]));
    let inquiry = Inquiry { judge: evidence.judge, search, tree: &trees[0] };
    analysis.suspects.extend(inquiry.mixed_axes(trees[0].trace.events.indices(), Weight::Likely));
    analysis.tap = search.carriers.tap.clone();
    let steps = wrong_steps(evidence, search);
    let cases = steps.iter().map(|(inquiry, found)| {
        let (case, caps) = (Investigation::new(*inquiry, found), caps(inquiry.tree.trace));
        (case.aspect(&caps), case, caps)
    });
    let cases = cases.collect_vec();
    analysis.audit = Some(Audit::new(search, cases.iter().map(|own| own.0)));
    let may_lead = |case: &Investigation| {
        let (run, is_own) =
            (case.inquiry.tree.run, trees.iter().any(|own| std::ptr::eq(own, case.inquiry.tree)));
        let is_failed = run.answer.is_some_and(|own| own != case.inquiry.right_answer());
        is_own || (evidence.has_stand_ins && is_failed)
    };
    // A wrong move spoils the count as well, so it comes first.
    let has_wrong_move = cases.iter().any(|own| own.0 <= Aspect::Meeting && may_lead(&own.1));
    let cases = cases.into_iter().filter(|own| own.0 != Aspect::Answer || !has_wrong_move);
    let leads = cases.filter(|own| may_lead(&own.1)).take(MAX_LEADS).map(|(aspect, case, caps)| {
        let suspects = case.all_suspects(caps, never_wins);
        (aspect, case, suspects)
    });
    // One fault can show in several ways. A step whose cause is not seen teaches little.
    let lateness = |(aspect, _, suspects): &(Aspect, _, Vec<Suspect>)| {
        let telling = suspects.iter().filter(|own| own.reason != Use::Answer.into());
        let weight = telling.map(|own| own.weight).max();
        (
            Reverse(weight.min(Some(Weight::Likely))),
            *aspect,
            Reverse(weight.min(Some(Weight::Strong))),
        )
    };
    // Of the steps that have one and the same strong cause, the first is on the board that is reported.
    let strongest = |(_, _, suspects): &(_, _, Vec<Suspect>)| {
        let own = suspects.iter().min_by_key(|own| Reverse(own.weight))?;
        (own.weight >= Weight::Strong).then(|| own.quote.span.clone())
    };
    let leads = leads.collect_vec();
    let cause = leads.iter().min_by_key(|own| lateness(own)).and_then(strongest);
    let is_first_enough = cause.is_some() && leads.first().and_then(strongest) == cause;
    let leads = leads.into_iter().take(if is_first_enough { 1 } else { MAX_LEADS });
    let Some((aspect, case, suspects)) = leads.min_by_key(lateness) else {
        analysis.step = Err(if trees[0].trace.is_cut { NoStep::TooLong } else { NoStep::Unproven });
        return;
    };
    let board = case.inquiry.tree.board.clone();
    analysis.misfit = case.longer_play_trusted().map(|approach| Misfit { approach, board });
    (analysis.aspect, analysis.right_move) = (Some(aspect), case.right_move());
    (analysis.forks, analysis.sightings) = (case.forks(), case.sightings());
    analysis.suspects.extend(suspects);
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
    analysis.step = Ok(case.found.step.clone());
}
