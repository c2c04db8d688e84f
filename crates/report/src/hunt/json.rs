//! A hunt's report for scripts.

use std::io::{self, Write};

use serde::Serialize;
use tiltcart_core::Judge;
use tiltcart_hunt::{Trial, Verdict};

use super::{Hunted, phrases};
use crate::terms;
use crate::writer::json_line;

#[derive(Default, Serialize)]
struct Line<'a> {
    program: &'a str,
    judge: Option<&'static str>,
    seed: u64,
    verdict: &'static str,
    boards: usize,
    warnings: Vec<String>,
    #[serde(flatten)]
    failure: Option<Failure>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    runs: Vec<GivenRun>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct Failure {
    #[serde(flatten)]
    run: BoardRun,
    diagnoses: Vec<Named>,
    patterns: Vec<Named>,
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
}

impl Hunted {
    /// Writes the report for scripts.
    pub fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        json_line(out, &line(self))
    }
}

fn line(hunted: &Hunted) -> Line<'_> {
    let Hunted { name: ref program, judge, seed, board_time, ref result } = *hunted;
    let line = Line { program, judge: judge.map(Judge::id), seed, ..Line::default() };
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
        input: trial.case.puzzle.to_string(),
        expected: terms::judge_output(report.judge, &trial.case.puzzle),
        got: last(&trial.got),
        stderr: last(&trial.run.errors),
        ending: trial
            .grade
            .ended_badly()
            .then(|| phrases::ending(trial.run.ending, board_time).english()),
    };
    let failure = if let Verdict::Failed(finding) = &report.verdict {
        let evidence = finding
            .diagnosis
            .as_ref()
            .map(|diagnosis| phrases::evidence(diagnosis).english())
            .unwrap_or_default();
        let named = |&id: &&'static str| {
            let [name, fix] = ["", "-fix"].map(|part| phrases::fault(id, part).english());
            Named { id, text: format!("{name}. {evidence} {fix}") }
        };
        let patterns = finding
            .patterns
            .iter()
            .map(|pattern| Named { id: pattern.id, text: phrases::pattern(pattern).english() });
        Some(Failure {
            run: run(&finding.trial),
            diagnoses: phrases::faults(finding).iter().map(named).collect(),
            patterns: patterns.collect(),
        })
    } else {
        None
    };
    let given = |trial: &Trial| GivenRun {
        verdict: phrases::grade_id(trial.grade),
        run: run(trial),
        stdout: trial.run.printed.clone(),
    };
    Line {
        verdict: phrases::verdict_id(&report.verdict),
        boards: report.coverage.boards,
        warnings: report
            .warnings
            .iter()
            .map(|warning| phrases::warning(warning).english())
            .collect(),
        failure,
        runs: report.given.iter().map(given).collect(),
        ..line
    }
}

/// The end of what may be a flood of text.
fn last(text: &str) -> String {
    text[text.char_indices().nth_back(2000).map_or(0, |(start, _)| start)..].to_owned()
}
