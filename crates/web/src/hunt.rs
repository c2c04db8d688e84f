//! Telling what a program is, hunting it, and what a user may ask for after that.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use tiltcart_hunt::{Basis, HuntError, Options, Phase, Report, Subject, Trial, Unread, replay};
use tiltcart_languages::{Document, Language, Source, infer_judge, programs_in};
use tiltcart_problem::{Board, Judge};
use tiltcart_problems::PROBLEMS;
use tiltcart_repair::{Experiments, examine, repair};
use tiltcart_report::Voice;
use tiltcart_report::hunt::{self as report, Hunted, Mending};
use tiltcart_report::view::{self, Request};
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::runner::{Browser, Host};

/// The command's defaults.
const SEARCH_TIME: Duration = Duration::from_secs(20);
const BOARD_TIME: Duration = Duration::from_secs(15);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

fn document(request: &Request) -> Document {
    let path = Path::new("/").join(name(request));
    let found = programs_in(&path, &request.code);
    let is_document = matches!(found.unread, Some(Unread::Html | Unread::Blocks(_)));
    match Language::labelled(&request.language) {
        Some(chosen) if found.programs.is_empty() && !is_document => {
            Document { programs: vec![Source::new(path, chosen, &request.code)], unread: None }
        }
        Some(chosen) => {
            let programs = found.programs.iter().map(|source| source.in_language(chosen));
            Document { programs: programs.collect(), ..found }
        }
        None => found,
    }
}

fn name(request: &Request) -> &str {
    if request.name.is_empty() { "program" } else { &request.name }
}

fn program(request: &Request) -> Result<(Source, &'static Judge, Basis), HuntError> {
    let found = document(request);
    let chosen = found.programs.get(request.block).or(found.programs.last());
    let source = chosen.ok_or_else(|| found.why_empty())?.clone();
    let (judge, basis) = tiltcart_problems::judge(&request.judge)
        .map_or_else(|| infer_judge(&source, PROBLEMS), |judge| (judge, Basis::Given));
    Ok((source, judge, basis))
}

#[expect(clippy::needless_pass_by_value, reason = "it is passed to `map_err`")]
fn thrown(error: HuntError) -> JsError {
    JsError::new(&report::error(&error, None).english())
}

/// The text, language and judge of each program in the editor.
#[wasm_bindgen]
pub fn inspect(request: &str) -> Result<String, JsError> {
    let describe = |source: &Source| {
        let (judge, basis) = infer_judge(source, PROBLEMS);
        view::Program {
            text: source.text().into(),
            language: source.language.name,
            extension: source.language.extension(),
            runs_here: source.language.browser_slowdown.is_some(),
            judge: (!basis.is_provisional()).then_some(judge.id),
            likely_judge: (basis != Basis::Unfounded).then_some(judge.id),
        }
    };
    let found = document(&serde_json::from_str(request)?);
    Ok(view::json(&found.programs.iter().map(describe).collect::<Vec<_>>()))
}

/// One request, and what has been found for it so far.
#[wasm_bindgen]
pub struct Hunt {
    request: Request,
    host: Host,
    hunted: Hunted,
    experiments: Experiments,
}

#[wasm_bindgen]
impl Hunt {
    /// Takes a request as JSON. Nothing runs until [`Self::run`], which has to come first.
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str, host: Host) -> Result<Self, JsError> {
        let request: Request = serde_json::from_str(request)?;
        let before = request.standing.as_deref().and_then(|own| serde_json::from_str(own).ok());
        let hunted = Hunted { before, ..Hunted::failed(name(&request), HuntError::Interrupted) };
        Ok(Self { request, host, hunted, experiments: Experiments::default() })
    }

    /// Hunts the program, and gives the report.
    pub async fn run(&mut self) -> Result<String, JsError> {
        self.hunted.result = match self.examine().await {
            Err(HuntError::System(error)) => return Err(error.into()),
            result => result,
        };
        let mut view = self.hunted.view();
        if let Some(cause) = document(&self.request).unread.filter(|_| self.hunted.result.is_ok()) {
            let parts = vec![view::Part::Warning { text: report::unread(cause).into() }];
            view.sections.push(view::Section { stage: view::Stage::Board, parts });
        }
        Ok(view::json(&view))
    }

    async fn examine(&mut self) -> Result<Report, HuntError> {
        let (source, judge, _) = program(&self.request)?;
        (self.hunted.judge, self.hunted.board_time) =
            (Some(judge), time_for_a_board(&source, judge));
        let work = async |runner: &Browser, source: &Source, options: &Options| {
            examine(runner, Some(source), options).await
        };
        let (report, experiments) = self.with_runner(work).await?;
        (self.hunted.judge, self.experiments) = (report.known_judge(), experiments);
        if source.is_editable() {
            self.hunted.mending = Mending::NotAsked;
        }
        Ok(report)
    }

    /// Looks for a fix.
    pub async fn fix(&mut self) -> Result<String, JsError> {
        let Ok(report) = &self.hunted.result else { return Ok(view::json(&view::Fix::default())) };
        let work = async |runner: &Browser, source: &Source, options: &Options| {
            repair(runner, source, report, &self.experiments, options).await
        };
        let found = self.with_runner(work).await.map_err(thrown)?;
        let view =
            found.as_ref().map(|found| report::fix_view(report.judge, &report.code.text, found));
        if let (Some(repair), Ok(report)) = (&found, &mut self.hunted.result) {
            repair.add_to_causes(report);
        }
        self.hunted.mending = found.map_or(Mending::Impossible, Mending::searched);
        Ok(view::json(&view.unwrap_or_default()))
    }

    /// The replay of the report's board, or else the text that says why there is none.
    pub async fn replay(&mut self) -> Result<String, JsError> {
        self.follow().await?;
        let why_none = match (&self.hunted.replay, &self.hunted.result) {
            (Some(Ok(replay)), Ok(report)) => {
                return Ok(view::json(&report::replay_view(replay, &report.code.text)));
            }
            (Some(Err(reason)), _) => report::no_replay(*reason),
            (_, Err(error)) => report::error(error, self.hunted.judge),
            (None, Ok(_)) => report::error(&HuntError::Interrupted, self.hunted.judge),
        };
        Ok(view::json(&view::Text::from(why_none)))
    }

    /// The report as a file to hand on: `html`, or else Markdown. It is a JSON string.
    pub async fn handout(&mut self, format: String, locale: String) -> Result<String, JsError> {
        self.follow().await?;
        let voice =
            Voice { language: tiltcart_report::Language::of_locale(&locale), is_from_page: true };
        let write = if format == "html" { Hunted::html } else { Hunted::markdown };
        Ok(view::json(&write(&self.hunted, voice)))
    }

    async fn follow(&mut self) -> Result<(), JsError> {
        if let (None, Ok(report)) = (&self.hunted.replay, &self.hunted.result) {
            let work = async |runner: &Browser, source: &Source, _: &Options| {
                replay(runner, Some(source), report).await
            };
            self.hunted.replay = Some(self.with_runner(work).await.map_err(thrown)?);
        }
        Ok(())
    }

    async fn with_runner<T>(
        &self,
        work: impl AsyncFnOnce(&Browser, &Source, &Options) -> Result<T, HuntError>,
    ) -> Result<T, HuntError> {
        let (source, judge, basis) = program(&self.request)?;
        let kind = self.request.kind.as_deref().and_then(tiltcart_problems::problem);
        let boards = |texts: &[String]| {
            let read =
                |text: &String| tiltcart_problems::board_for(text, kind.or(Some(judge.problem)));
            texts.iter().filter_map(read).collect::<Vec<Board>>()
        };
        let (due, board_time) = (Cell::new(Instant::now()), time_for_a_board(&source, judge));
        let watch = |phase: Phase, count| {
            if Instant::now() >= due.get() {
                due.set(Instant::now() + PROGRESS_INTERVAL);
                self.host.progress(&view::json(&view::Text::from(report::phase(phase, count))));
            }
            ControlFlow::Continue(())
        };
        let options = Options {
            judge,
            basis,
            problems: PROBLEMS,
            seed: self.request.seed,
            search_time: SEARCH_TIME,
            max_boards: usize::MAX,
            board_time,
            boards: &boards(self.request.boards.as_deref().unwrap_or_default()),
            suspects: &boards(self.request.suspects.as_deref().unwrap_or_default()),
            found: &|news, trial: &Trial| {
                self.host.found(&view::json(&report::news_view(news, trial, board_time)));
            },
            watch: &watch,
        };
        work(&Browser::new(&self.host, &source), &source, &options).await
    }
}

/// Long enough that a program which needs longer would be too slow for the judge as well.
fn time_for_a_board(source: &Source, judge: &'static Judge) -> Duration {
    BOARD_TIME.max(source.limits(judge).time * source.language.browser_slowdown.unwrap_or(1))
}
