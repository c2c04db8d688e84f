//! Boards, plays and messages as data for the web page. `web/src/views.ts` has the same shapes.

use serde_json::{Value, json};
use tiltcart_core::{Cell, Colour, Puzzle};

use crate::playback::{Frame, Playback, Token};
use crate::{Language, Message, terms};

/// A message in every language, so that the page can switch without asking again.
pub fn text(message: &Message) -> Value {
    let message = message.for_page();
    json!({ "en": message.text(Language::En), "ko": message.text(Language::Ko) })
}

/// A board's cells, and its text in the judge's format.
pub fn board(puzzle: &Puzzle) -> Value {
    json!({
        "kind": terms::kind_id(puzzle.kind()),
        "rows": puzzle.size().rows,
        "columns": puzzle.size().columns,
        "symbols": String::from_utf8_lossy(&puzzle.symbols()),
        "text": puzzle.to_string(),
    })
}

/// A board, and each moment of a play on it.
pub fn play(playback: &Playback) -> Value {
    json!({ "board": board(playback.puzzle), "frames": frames(&playback.frames().collect::<Vec<_>>()) })
}

/// Some moments of a play.
pub fn frames(frames: &[Frame]) -> Value {
    let cells =
        |cells: &[Cell]| cells.iter().map(|cell| json!([cell.row, cell.column])).collect::<Value>();
    let token = |token: &Token| {
        let colour = if token.colour == Colour::Red { "red" } else { "blue" };
        json!({ "colour": colour, "trail": cells(&token.trail), "dropped": token.dropped })
    };
    let frame = |frame: &Frame| json!({ "label": text(&frame.label), "tokens": frame.scene.iter().map(token).collect::<Value>(), "marks": cells(&frame.marks) });
    frames.iter().map(frame).collect()
}
