//! A hunt's report for scripts.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use tiltcart_hunt::{Explanation, Finding, Pattern, Slowest, Trial, Verdict, Warning};
use tiltcart_trace::{Quote, Step, StepKind, Work};

use super::fix_json::Fixes;
use super::lessons_json::Lessons;
use super::quote::shown;
use super::replay::ReplayFields;
use super::{Hunted, Stage, causes, phrases, step, warnings, work};
use crate::outline::Listing;
use crate::plan::Letters;
use crate::writer::json_line;

#[derive(Default, Serialize)]
struct Line<'a> {
    program: &'a str,
    judge: Option<&'static str>,
    seed: u64,
    verdict: &'static str,
    boards: usize,
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warning_ids: Vec<&'static str>,
    /// A board on which a program that is assumed to need no cap on moves fails the usual judge.
    #[serde(skip_serializing_if = "Option::is_none")]
    past_cap_input: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    found_at: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slowest: Option<SlowestRun>,
    #[serde(skip_serializing_if = "Option::is_none")]
    work: Option<Repeated>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    causes: Vec<CauseLine>,
    #[serde(flatten)]
    lessons: Lessons,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    likely_judges: Vec<&'static str>,
    #[serde(flatten)]
    failure: Option<Failure>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    runs: Vec<GivenRun>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    fixes: Fixes<'a>,
    #[serde(flatten)]
    replay: ReplayFields,
}

#[derive(Serialize)]
pub struct SlowestRun {
    input: String,
    seconds: f64,
    limit: u64,
}

impl SlowestRun {
    pub fn of(slowest: &Slowest) -> Self {
        Self {
            input: slowest.case.board.to_string(),
            seconds: slowest.time.as_millis() as f64 / 1000.0,
            limit: slowest.limits.time.as_secs(),
        }
    }
}

#[derive(Serialize)]
struct Failure {
    #[serde(flatten)]
    run: BoardRun,
    /// The board that the fields below explain, if it is not the one above.
    #[serde(skip_serializing_if = "Option::is_none")]
    explained_input: Option<String>,
    diagnoses: Vec<Named>,
    patterns: Vec<Named>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<WrongStep>,
    #[serde(skip_serializing_if = "Option::is_none")]
    no_step: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crash: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<Order>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passing_input: Option<String>,
}

impl Failure {
    /// Without the hints that were not asked for.
    fn up_to(self, stage: Stage) -> Self {
        match stage {
            Stage::Board => {
                Self { step: None, no_step: None, crash: None, ..self.up_to(Stage::Step) }
            }
            Stage::Step => Self {
                diagnoses: Vec::new(),
                patterns: Vec::new(),
                order: None,
                passing_input: None,
                ..self
            },
            Stage::Cause | Stage::Outline | Stage::Fix => self,
        }
    }
}

#[derive(Serialize)]
struct WrongStep {
    kind: &'static str,
    input: String,
    #[serde(flatten)]
    place: Place,
    plan: Letters,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    way: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    got: Option<Vec<[i64; 2]>>,
    text: String,
}

#[derive(Serialize)]
struct Repeated {
    input: String,
    times: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    counts: Option<Vec<usize>>,
    text: String,
}

#[derive(Serialize)]
struct CauseLine {
    line: usize,
    text: String,
}

#[derive(Serialize)]
struct Place {
    line: usize,
    values: BTreeMap<String, String>,
}

#[derive(Serialize)]
struct Order {
    input: String,
    answers: [String; 2],
}

#[derive(Serialize)]
struct BoardRun {
    input: String,
    expected: String,
    got: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    stderr: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<String>,
}

#[derive(Serialize)]
struct GivenRun {
    verdict: &'static str,
    #[serde(flatten)]
    run: BoardRun,
    stdout: String,
}

#[derive(Serialize)]
struct Named {
    id: &'static str,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<String>,
}

impl Hunted {
    /// Writes the report for scripts.
    pub fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        json_line(out, &line(self))
    }
}

fn line(hunted: &Hunted) -> Line<'_> {
    let Hunted {
        name: ref program, judge, seed, board_time, ref result, ref mending, stage, ..
    } = *hunted;
    let line = Line { program, judge: judge.map(|judge| judge.id), seed, ..Line::default() };
    let report = match result {
        Ok(report) => report,
        Err(error) => {
            return Line {
                verdict: "build_error",
                error: Some(phrases::error(error, judge).english()),
                ..line
            };
        }
    };
    let run = |trial: &Trial| BoardRun {
        input: trial.case.board.to_string(),
        expected: report.judge.answer(&trial.case.board),
        got: last(&trial.got),
        stderr: last(&trial.run.errors),
        ending: trial.grade.ended_badly().then(|| phrases::ending_of(trial, board_time).english()),
    };
    let listing = Listing { name: program, text: &report.code.text };
    let failure = match (&report.verdict, report.failure()) {
        (Verdict::Failed(finding), Some(worst)) => {
            Some(failure(finding, run(worst), listing).up_to(stage))
        }
        _ => None,
    };
    let given = |trial: &Trial| GivenRun {
        verdict: phrases::trial_id(trial),
        run: run(trial),
        stdout: trial.run.printed.clone(),
    };
    let explanation = report.explanation();
    let repeated = |work: &Work| Repeated {
        input: work.board.to_string(),
        times: work.times,
        counts: work.by_cell.clone(),
        text: work::sentences(work).english(),
    };
    let cause_lines = |found: &Explanation| {
        let texts = found.causes.iter().zip(causes::sentences(found, listing, report.judge));
        texts
            .map(|(cause, text)| CauseLine {
                line: listing.line(&cause.quote.span),
                text: text.english(),
            })
            .collect()
    };
    let shown_at = |least: Stage| explanation.filter(|_| stage >= least);
    Line {
        work: shown_at(Stage::Step).and_then(|own| own.analysis.work.as_ref()).map(repeated),
        causes: shown_at(Stage::Cause).map(cause_lines).unwrap_or_default(),
        lessons: Lessons::of(hunted, report),
        likely_judges: match &report.warnings[..] {
            [Warning::LikelyProblems(judges)] => judges.iter().map(|judge| judge.id).collect(),
            _ => Vec::new(),
        },
        verdict: phrases::verdict_id(report),
        boards: report.coverage.boards,
        warnings: report
            .warnings
            .iter()
            .map(|warning| warnings::text(warning, report, listing).english())
            .collect(),
        warning_ids: report.warnings.iter().map(warnings::id).collect(),
        past_cap_input: report.warnings.iter().find_map(|warning| match warning {
            Warning::NoCap(case) => Some(case.board.to_string()),
            _ => None,
        }),
        found_at: report.found_at,
        slowest: report.slowest.as_ref().map(SlowestRun::of),
        failure,
        fixes: Fixes::of(report.judge.problem, mending, listing),
        replay: ReplayFields::new(hunted.replay.as_ref().filter(|_| hunted.shows_replay), listing),
        runs: report.given.iter().map(given).collect(),
        ..line
    }
}

fn failure(finding: &Finding, run: BoardRun, listing: Listing) -> Failure {
    let problem = finding.trial.case.board.problem();
    let evidence = finding
        .diagnosis
        .as_ref()
        .map(|diagnosis| phrases::evidence(diagnosis).english())
        .unwrap_or_default();
    let named = |&id: &&'static str| {
        let [name, fix] = ["", "-fix"].map(|part| phrases::fault(problem, id, part).english());
        let example = finding.examples.iter().find(|example| example.fault == id);
        Named {
            id,
            text: format!("{name}. {evidence} {fix}"),
            input: example.map(|example| example.case.board.to_string()),
        }
    };
    let pattern = |pattern: &Pattern| Named {
        id: pattern.id,
        text: phrases::pattern(problem, pattern).english(),
        input: None,
    };
    let place = |quote: &Quote| Place {
        line: listing.line(&quote.span),
        values: quote
            .values
            .iter()
            .map(|(name, value)| (name.clone(), shown(value).english()))
            .collect(),
    };
    let wrong_step = |found: &Step| WrongStep {
        kind: step::kind_id(&found.kind),
        input: found.board.to_string(),
        place: place(&found.quote),
        plan: Letters::of(&found.plan),
        way: step::way(found).map(|way| way.to_string()),
        got: if let StepKind::IllegalMove { got, .. } = found.kind {
            Some(got.iter().map(|at| [at.row, at.column]).collect())
        } else {
            None
        },
        text: step::sentences(found, listing).english(),
    };
    let explanation = finding.explanation.as_ref();
    let found = explanation.map(|explanation| explanation.analysis.step.as_ref());
    Failure {
        explained_input: Some(finding.trial.case.board.to_string())
            .filter(|input| *input != run.input),
        run,
        diagnoses: phrases::faults(finding).iter().map(named).collect(),
        patterns: finding.patterns.iter().map(pattern).collect(),
        step: found.and_then(Result::ok).map(wrong_step),
        no_step: found
            .and_then(Result::err)
            .filter(|_| !finding.is_outgrown)
            .map(|reason| step::no_step(*reason).english()),
        crash: explanation.and_then(|explanation| explanation.analysis.crash.as_ref()).map(place),
        order: finding.order.as_ref().map(|order| Order {
            input: order.case.board.to_string(),
            answers: order.answers.map(|answer| answer.to_string()),
        }),
        passing_input: finding.twin.as_ref().map(|twin| twin.case.board.to_string()),
    }
}

/// The end of what may be a flood of text.
fn last(text: &str) -> String {
    text[text.char_indices().nth_back(2000).map_or(0, |(start, _)| start)..].to_owned()
}
