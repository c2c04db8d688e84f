//! Puts a film into one self-contained web page, with controls.

use super::film::{Film, LEAD_IN, SECONDS_A_MOVE};
use super::svg::{self, escape};
use crate::messages::{Message, language};
use crate::story::Story;

pub fn document(film: &Film, story: &Story, title: &str) -> String {
    let text = |message: Message| escape(&message.to_string());
    let step =
        |moves| ["<button type=\"button\">", &escape(&story.label(moves)), "</button>"].concat();
    format!(
        include_str!("page.html"),
        language = language().tag(),
        title = escape(title),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
        picture = svg::document(film, title),
        steps = (0..=film.moves).map(step).collect::<String>(),
        lead_in = LEAD_IN,
        seconds = SECONDS_A_MOVE,
        play = text(say!("page-play")),
        pause = text(say!("page-pause")),
        back = text(say!("page-back")),
        forward = text(say!("page-forward")),
        keys = text(say!("page-keys")),
    )
}
