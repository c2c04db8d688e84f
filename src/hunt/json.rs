//! A hunt's report for scripts.

use serde::Serialize;
use tiltcart_core::Judge;
use tiltcart_hunt::{HuntError, Report, Trial, Verdict};

use super::words;
use crate::{cli, wording};

#[derive(Default, Serialize)]
pub struct Line<'a> {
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

pub fn line<'a>(
    program: &'a str,
    judge: Option<Judge>,
    result: &Result<Report, HuntError>,
    arguments: &cli::Hunt,
) -> Line<'a> {
    let line =
        Line { program, judge: judge.map(Judge::id), seed: arguments.seed, ..Line::default() };
    let report = match result {
        Ok(report) => report,
        Err(error) => {
            return Line {
                verdict: "build_error",
                error: Some(words::error(error, judge).english()),
                ..line
            };
        }
    };
    let run = |trial: &Trial| BoardRun {
        input: trial.case.puzzle.to_string(),
        expected: wording::judge_output(report.judge, &trial.case.puzzle),
        got: last(&trial.got),
        stderr: last(&trial.run.errors),
        ending: trial
            .mark
            .ended_badly()
            .then(|| words::ending(trial.run.ending, arguments.board_time_limit).english()),
    };
    let failure = if let Verdict::Failed(finding) = &report.verdict {
        let evidence = finding
            .diagnosis
            .as_ref()
            .map(|diagnosis| words::evidence(diagnosis).english())
            .unwrap_or_default();
        let named = |&id: &&'static str| {
            let [name, fix] = ["", "-fix"].map(|part| words::fault(id, part).english());
            Named { id, text: format!("{name}. {evidence} {fix}") }
        };
        let patterns = finding
            .patterns
            .iter()
            .map(|pattern| Named { id: pattern.id, text: words::pattern(pattern).english() });
        Some(Failure {
            run: run(&finding.trial),
            diagnoses: words::faults(finding).iter().map(named).collect(),
            patterns: patterns.collect(),
        })
    } else {
        None
    };
    let given = |trial: &Trial| GivenRun {
        verdict: words::mark_id(trial.mark),
        run: run(trial),
        stdout: trial.run.printed.clone(),
    };
    Line {
        verdict: words::verdict_id(&report.verdict),
        boards: report.coverage.boards,
        warnings: report.warnings.iter().map(|warning| words::warning(warning).english()).collect(),
        failure,
        runs: report.given.iter().map(given).collect(),
        ..line
    }
}

/// The end of what may be a flood of text.
fn last(text: &str) -> String {
    text[text.char_indices().nth_back(2000).map_or(0, |(start, _)| start)..].to_owned()
}
