//! Messages, and reading, solving, playing, making and drawing boards.

use std::time::Duration;

use serde_json::Value;
use tiltcart_core::generate::{Order, Shortfall, Target};
use tiltcart_core::text::{self, Cause};
use tiltcart_core::{Direction, Limits, Outcome, Puzzle, Size};
use tiltcart_problem::generate::climbs_to_answer;
use tiltcart_problem::read::{self, Misreading};
use tiltcart_problem::{Judge, Plan, Problem, State, judges_of};
use tiltcart_problems::PROBLEMS;
use tiltcart_problems::puzzles::kind_of;
use tiltcart_report::game::{Action, Game};
use tiltcart_report::pictures::{self, Format, Subject};
use tiltcart_report::playback::{Frame, Playback};
use tiltcart_report::solve::Answer;
use tiltcart_report::view::Text;
use tiltcart_report::{Language, Message, generate, input, say, terms, view};
use wasm_bindgen::prelude::*;

/// These calls run on the page's own thread, which must not freeze.
const SOLVING_TIME: Duration = Duration::from_millis(400);
const GENERATING_SLICE: Duration = Duration::from_millis(30);
const MAX_DRAWN_SIDE: usize = 60;
const MAX_STEPPED_MOVES: usize = 300;
/// The values that the page passes to messages.
const VALUE_NAMES: [&str; 14] = [
    "value", "limit", "done", "total", "cause", "language", "line", "move", "moves", "piece",
    "row", "column", "side", "best",
];

/// A message in every language, to return or to throw.
fn as_json(message: Message) -> String {
    view::json(&Text::from(message))
}

fn problem(id: &str) -> &'static Problem {
    tiltcart_problems::problem(id).unwrap_or(PROBLEMS[0])
}

/// Every problem, with what it takes to draw its boards.
#[wasm_bindgen]
pub fn problems() -> String {
    view::json(&PROBLEMS.iter().map(|&own| own.into()).collect::<Vec<view::Problem>>())
}

/// A message in every language, given its values as a JSON object of strings.
#[wasm_bindgen]
pub fn message(id: &str, values: &str) -> String {
    let values: Value = values.parse().unwrap_or_default();
    let named =
        VALUE_NAMES.into_iter().filter_map(|name| Some((name, values[name].as_str()?.into())));
    // Only a judge's own problem has its name.
    let judge = id.strip_prefix("judge-").and_then(tiltcart_problems::judge);
    let shared = || Message::new(id.to_owned(), named.collect());
    as_json(judge.map_or_else(shared, terms::judge_name))
}

/// The number of each judge.
#[wasm_bindgen]
pub fn judges() -> Vec<String> {
    judges_of(PROBLEMS).map(|judge| judge.id.to_owned()).collect()
}

/// A problem's statement, or `null` for a number that is no judge's.
#[wasm_bindgen]
pub fn statement(judge: &str) -> String {
    view::json(&tiltcart_problems::judge(judge).map(tiltcart_report::statement::view))
}

/// A file's text, however it was saved.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    text::decode(bytes).into_owned()
}

/// Throws why some drawn cells are no board yet.
#[wasm_bindgen(js_name = checkDrawing)]
pub fn check_drawing(kind: &str, rows: usize, columns: usize, symbols: &str) -> Result<(), String> {
    let (problem, size) = (problem(kind), Size::new(rows, columns));
    let lack = if let Some(kind) = kind_of(problem) {
        let error = Puzzle::new(kind, size, symbols.as_bytes()).err();
        error.map(|error| input::cause(&Cause::Board(error)))
    } else {
        let text = tiltcart_problem::Board::new(problem, size, symbols.into()).to_string();
        let error = read::boards(problem, &text).into_iter().find_map(Result::err);
        error.map(|error| input::slip(&error.slip))
    };
    lack.map_or(Ok(()), |cause| Err(as_json(cause)))
}

/// A solved board, and a game on it.
#[wasm_bindgen]
pub struct Board {
    grid: tiltcart_problem::Board,
    outcome: Outcome<Plan>,
    game: Option<Game>,
}

#[wasm_bindgen]
impl Board {
    /// Reads one board, in any form that the command reads. A typo's error has its place too.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, likely_kind: &str) -> Result<Self, String> {
        let at = |line: usize, column: usize, cause: Message| {
            let message = say!("web-read-error", line = line, column = column, cause = cause);
            view::json(&view::Typo { text: message.into(), place: view::Place { line, column } })
        };
        let failure = |error: Misreading| at(error.line, error.column, input::slip(&error.slip));
        let mut all =
            tiltcart_problems::read(text.as_bytes(), Some(problem(likely_kind))).into_iter();
        let (_, board) = all.next().ok_or_else(|| as_json(say!("no-board")))?.map_err(failure)?;
        if let Some((line, _)) = all.next().transpose().map_err(failure)? {
            return Err(at(line, 1, say!("second-board")));
        }
        let outcome = State::start(&board).shortest(&Limits::new().time(SOLVING_TIME));
        Ok(Self { grid: board, outcome, game: None })
    }

    fn plan(&self) -> Plan {
        self.outcome.clone().solved().unwrap_or_else(|| Plan::empty(self.grid.problem()))
    }

    /// Its answer, what each judge expects, and its shortest play if that can be drawn.
    pub fn view(&self) -> String {
        let (board, plan, size) = (&self.grid, self.plan(), self.grid.size());
        let problem = board.problem();
        let answer = Answer::new(&State::start(board), self.outcome.clone(), usize::MAX);
        let judges = problem.judges.iter().map(|judge| view::JudgeOutput {
            id: judge.id,
            output: judge.allows(board).then(|| judge.answer(board)),
        });
        let is_drawn = size.rows.max(size.columns) <= MAX_DRAWN_SIDE;
        let is_stepped = plan.moves.len() <= MAX_STEPPED_MOVES;
        let shown = if is_stepped { plan.clone() } else { Plan::empty(problem) };
        let notes = [
            (!plan.moves.is_empty()).then(|| say!("plan", plan = &plan)),
            (!is_drawn).then(|| say!("web-board-too-large", side = MAX_DRAWN_SIDE)),
            (is_drawn && !is_stepped).then(|| say!("web-too-long-to-step")),
        ];
        view::json(&view::Solved {
            kind: problem.id,
            summary: answer.summary(board).into(),
            notes: notes.into_iter().flatten().map(Text::from).collect(),
            judges: judges.collect(),
            play: is_drawn.then(|| (&Playback::new(board, &shown)).into()),
        })
    }

    /// Why a judge could not set it, as a list of messages. With no number, any for its problem.
    pub fn breaches(&self, judge: &str) -> String {
        let judge = tiltcart_problems::judge(judge).unwrap_or(self.grid.problem().usual());
        let found = breaches(judge, &self.grid);
        view::json(&found.into_iter().map(Text::from).collect::<Vec<_>>())
    }

    /// Does `U`, `D`, `L`, `R`, `undo`, `restart`, `hint` or nothing, and gives the game's state.
    pub fn act(&mut self, action: &str) -> String {
        let game = self.game.get_or_insert_with(|| Game::new(self.grid.clone(), SOLVING_TIME));
        let action = match action {
            "undo" => Some(Action::Undo),
            "restart" => Some(Action::Restart),
            "hint" => Some(Action::Hint),
            _ => Direction::ALL.into_iter().find(|way| way.to_string() == action).map(Action::Move),
        };
        if let Some(action) = action {
            game.act(action);
        }
        let label = game.score();
        let frame = Frame { label, scene: game.scene().clone(), marks: game.marks().to_vec() };
        let status = game.status().into_iter().map(Text::from).collect();
        view::json(&view::GameState { frame: frame.into(), status })
    }

    /// A picture: `board.png`, `steps.png`, `steps.svg` or `play.gif`.
    pub fn picture(&self, name: &str, locale: &str) -> Result<Vec<u8>, String> {
        let format = Format::of(name.as_ref()).and_then(Format::still).unwrap_or(Format::Gif);
        let (plan, subject) = match &self.outcome {
            Outcome::Solved(plan) if !name.starts_with("board") => (plan.clone(), Subject::Play),
            _ => (Plan::empty(self.grid.problem()), Subject::BareBoard),
        };
        let playback = Playback::new(&self.grid, &plan);
        let picture = pictures::draw(&playback, subject, format, Language::of_locale(locale));
        picture.map(|picture| picture.bytes).map_err(as_json)
    }
}

/// Each rule of a judge's that a board breaks.
fn breaches(judge: &Judge, board: &tiltcart_problem::Board) -> Vec<Message> {
    if judge.problem != board.problem() {
        return vec![say!("web-breach-puzzle", value = terms::judge_name(judge))];
    }
    board.flaws().into_iter().map(|flaw| input::flaw(board, flaw)).collect()
}

/// What a moment of searching gives: a board's text, nothing yet, or why there never will be one.
type Slice = Result<Option<String>, String>;

/// A search for a board of a given size and length.
#[wasm_bindgen]
pub struct Generator(Box<dyn FnMut() -> Slice>);

#[wasm_bindgen]
impl Generator {
    /// Starts the search.
    #[wasm_bindgen(constructor)]
    pub fn new(
        kind: &str,
        rows: usize,
        columns: usize,
        moves: usize,
        seed: u32,
    ) -> Result<Self, String> {
        let (problem, size) = (problem(kind), Size::new(rows, columns));
        let Some(kind) = kind_of(problem) else {
            if !problem.layout.allows(size) {
                return Err(as_json(input::wrong_size(problem, size)));
            }
            let mut climbs = climbs_to_answer(problem, size, Some(moves), seed.into());
            return Ok(Self(Box::new(move || {
                Ok(climbs.next().flatten().map(|board| board.to_string()))
            })));
        };
        let boards = Order::new(kind, size).seed(seed.into()).boards(Target::Moves(moves));
        let mut boards = boards.map_err(|error| as_json(generate::refusal(error)))?;
        Ok(Self(Box::new(move || match boards.next_within(GENERATING_SLICE) {
            Ok(board) => Ok(Some(board.to_string())),
            Err(Shortfall::NoMore) => Err(as_json(say!("generate-impossible"))),
            Err(_) => Ok(None),
        })))
    }

    /// Searches for a moment, and gives the board's text if it finds one.
    pub fn advance(&mut self) -> Slice {
        self.0()
    }
}
