//! Messages, and reading, solving, playing, making and drawing boards.

use std::time::Duration;

use serde_json::Value;
use tiltcart_core::generate::{Boards, Order, Shortfall, Target};
use tiltcart_core::text::{self, Cause, ReadError, Reader};
use tiltcart_core::{Direction, Judge, Kind, Limits, Outcome, Puzzle, Size};
use tiltcart_report::game::{Action, Game};
use tiltcart_report::pictures::{self, Format, Subject};
use tiltcart_report::playback::{Frame, Playback};
use tiltcart_report::solve::Answer;
use tiltcart_report::view::Text;
use tiltcart_report::{Language, Message, Plan, generate, input, say, terms, view};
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

fn thrown(message: Message) -> String {
    view::json(&Text::from(message))
}

fn kind(id: &str) -> Kind {
    if id == terms::kind_id(Kind::Tilt) { Kind::Tilt } else { Kind::Carts }
}

/// A message in every language, given its values as a JSON object of strings.
#[wasm_bindgen]
pub fn message(id: String, values: &str) -> String {
    let values: Value = values.parse().unwrap_or_default();
    let named =
        VALUE_NAMES.into_iter().filter_map(|name| Some((name, values[name].as_str()?.into())));
    view::json(&Text::from(Message::new(id, named.collect())))
}

/// The number of each judge.
#[wasm_bindgen]
pub fn judges() -> Vec<String> {
    Judge::ALL.iter().map(|judge| judge.id().to_owned()).collect()
}

/// A problem's statement, or `null` for a number that is no judge's.
#[wasm_bindgen]
pub fn statement(judge: &str) -> String {
    view::json(&Judge::from_id(judge).map(tiltcart_report::statement::view))
}

/// A file's text, however it was saved.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    text::decode(bytes).into_owned()
}

/// The judge's format for some drawn cells.
#[wasm_bindgen(js_name = boardText)]
pub fn board_text(
    puzzle: &str,
    rows: usize,
    columns: usize,
    symbols: &str,
) -> Result<String, String> {
    let board = Puzzle::new(kind(puzzle), Size::new(rows, columns), symbols.as_bytes());
    board.map(|board| board.to_string()).map_err(|error| thrown(input::cause(&Cause::Board(error))))
}

/// A solved board, and a game on it.
#[wasm_bindgen]
pub struct Board {
    puzzle: Puzzle,
    outcome: Outcome<Plan>,
    game: Option<Game>,
}

#[wasm_bindgen]
impl Board {
    /// Reads one board, in any form that the command reads. A typo's error has its place too.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, String> {
        let at = |line: usize, column: usize, cause: Message| {
            let message = say!("web-read-error", line = line, column = column, cause = cause);
            view::json(&view::Typo { text: message.into(), place: view::Place { line, column } })
        };
        let failure =
            |error: ReadError| at(error.line(), error.column(), input::cause(error.cause()));
        let mut reader = Reader::new(text.as_bytes());
        let puzzle = reader.next().ok_or_else(|| thrown(say!("no-board")))?.map_err(failure)?;
        if reader.next().transpose().map_err(failure)?.is_some() {
            return Err(at(reader.line(), 1, say!("second-board")));
        }
        let outcome = Plan::shortest(&puzzle, &Limits::new().time(SOLVING_TIME));
        Ok(Self { puzzle, outcome, game: None })
    }

    fn plan(&self) -> Plan {
        self.outcome.clone().solved().unwrap_or_else(|| Plan::empty(self.puzzle.kind()))
    }

    /// Its answer, what each judge expects, and its shortest play if that can be drawn.
    pub fn view(&self) -> String {
        let (puzzle, plan, size) = (&self.puzzle, self.plan(), self.puzzle.size());
        let answer =
            Answer { puzzle, outcome: self.outcome.clone(), max_moves: usize::MAX, plans: None };
        let judges =
            Judge::ALL.iter().filter(|judge| judge.kind() == puzzle.kind()).map(|&judge| {
                view::JudgeOutput {
                    id: judge.id(),
                    output: judge.allows(puzzle).then(|| terms::judge_output(judge, puzzle)),
                }
            });
        let is_drawn = size.rows.max(size.columns) <= MAX_DRAWN_SIDE;
        let is_stepped = plan.moves() <= MAX_STEPPED_MOVES;
        let shown = if is_stepped { plan.clone() } else { Plan::empty(puzzle.kind()) };
        let notes = [
            (plan.moves() > 0).then(|| say!("plan", plan = &plan)),
            (!is_drawn).then(|| say!("web-board-too-large", side = MAX_DRAWN_SIDE)),
            (is_drawn && !is_stepped).then(|| say!("web-too-long-to-step")),
        ];
        view::json(&view::Solved {
            kind: puzzle.kind().into(),
            summary: answer.summary().into(),
            notes: notes.into_iter().flatten().map(Text::from).collect(),
            judges: judges.collect(),
            play: is_drawn.then(|| (&Playback::new(puzzle, &shown)).into()),
        })
    }

    /// Why a judge could not set it, as a list of messages. With no number, any for its puzzle.
    pub fn breaches(&self, judge: &str) -> String {
        let own = Judge::ALL.iter().copied().find(|judge| judge.kind() == self.puzzle.kind());
        let judge = Judge::from_id(judge).or(own).filter(|judge| !judge.allows(&self.puzzle));
        let found = judge.map(|judge| breaches(judge, &self.puzzle)).unwrap_or_default();
        view::json(&found.into_iter().map(Text::from).collect::<Vec<_>>())
    }

    /// Does `U`, `D`, `L`, `R`, `undo`, `restart`, `hint` or nothing, and gives the game's state.
    pub fn act(&mut self, action: &str) -> String {
        let game = self.game.get_or_insert_with(|| Game::new(self.puzzle.clone(), SOLVING_TIME));
        let moves = Direction::ALL.map(|way| (way.to_string(), Action::Move(way)));
        let others = [("undo", Action::Undo), ("restart", Action::Restart), ("hint", Action::Hint)]
            .map(|(name, action)| (name.to_owned(), action));
        if let Some((_, action)) = moves.into_iter().chain(others).find(|known| known.0 == action) {
            game.act(action);
        }
        let label = match game.best() {
            Some(best) => say!("play-score", moves = game.moves(), best = best),
            None => say!("play-score-alone", moves = game.moves()),
        };
        let frame = Frame { label, scene: game.scene().clone(), marks: game.marks().to_vec() };
        let status = game.status().into_iter().map(Text::from).collect();
        view::json(&view::GameState { frame: frame.into(), status })
    }

    /// A picture: `board.png`, `steps.png`, `steps.svg` or `play.gif`.
    pub fn picture(&self, name: &str, locale: &str) -> Result<Vec<u8>, String> {
        let format = Format::of(name.as_ref()).and_then(Format::still).unwrap_or(Format::Gif);
        let (plan, subject) = match &self.outcome {
            Outcome::Solved(plan) if !name.starts_with("board") => (plan.clone(), Subject::Play),
            _ => (Plan::empty(self.puzzle.kind()), Subject::BareBoard),
        };
        let picture = pictures::draw(
            &Playback::new(&self.puzzle, &plan),
            subject,
            format,
            Language::of_locale(locale),
        );
        picture.map(|picture| picture.bytes).map_err(thrown)
    }
}

/// Each rule of a judge's that a board breaks.
fn breaches(judge: Judge, puzzle: &Puzzle) -> Vec<Message> {
    if judge.kind() != puzzle.kind() {
        return vec![say!("web-breach-puzzle", value = say!(format!("judge-{judge}")))];
    }
    let (Size { rows, columns, .. }, most) = (puzzle.size(), judge.max_size());
    let mut found = Vec::new();
    if rows > most.rows || columns > most.columns {
        found.push(say!("web-breach-size", limit = most.rows, value = format!("{rows}×{columns}")));
    }
    if puzzle.kind() == Kind::Tilt {
        let symbols = puzzle.symbols();
        for (piece, name) in [(b'R', "red"), (b'B', "blue"), (b'O', "hole")] {
            let count: usize = symbols.iter().map(|&symbol| usize::from(symbol == piece)).sum();
            let piece = say!(format!("web-breach-{name}"));
            found.extend(
                (count != 1).then(|| say!("web-breach-count", piece = piece, value = count)),
            );
        }
        let gap = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))).find(
            |&(row, column)| {
                let is_edge = [0, rows - 1].contains(&row) || [0, columns - 1].contains(&column);
                is_edge && symbols[row * columns + column] != b'#'
            },
        );
        found.extend(gap.map(|(row, column)| say!("web-breach-rim", row = row, column = column)));
    }
    found
}

/// A search for a board of a given size and length.
#[wasm_bindgen]
pub struct Generator(Boards);

#[wasm_bindgen]
impl Generator {
    /// Starts the search.
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: &str,
        rows: usize,
        columns: usize,
        moves: usize,
        seed: u32,
    ) -> Result<Self, String> {
        let boards = Order::new(kind(puzzle), Size::new(rows, columns))
            .seed(seed.into())
            .boards(Target::Moves(moves));
        boards.map(Self).map_err(|error| thrown(generate::refusal(error)))
    }

    /// Searches for a moment, and gives the board's text if it finds one.
    pub fn advance(&mut self) -> Result<Option<String>, String> {
        match self.0.next_within(GENERATING_SLICE) {
            Ok(board) => Ok(Some(board.to_string())),
            Err(Shortfall::NoMore) => Err(thrown(say!("generate-impossible"))),
            Err(_) => Ok(None),
        }
    }
}
