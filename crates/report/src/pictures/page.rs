//! Puts an animation into one self-contained web page, with controls.

use super::animation::{Animation, LEAD_IN, SECONDS_A_MOVE};
use super::svg::{self, escape};
use crate::playback::Playback;
use crate::{Language, Message};

pub fn document(
    animation: &Animation,
    playback: &Playback,
    title: &str,
    language: Language,
) -> String {
    let text = |message: Message| escape(&message.text(language));
    let step =
        |moves| ["<button type=\"button\">", &text(playback.label(moves)), "</button>"].concat();
    format!(
        include_str!("page.html"),
        language = language.tag(),
        title = escape(title),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
        picture = svg::document(animation, title),
        steps = (0..=animation.moves).map(step).collect::<String>(),
        lead_in = LEAD_IN,
        seconds = SECONDS_A_MOVE,
        play = text(say!("page-play")),
        pause = text(say!("page-pause")),
        back = text(say!("page-back")),
        forward = text(say!("page-forward")),
        keys = text(say!("page-keys")),
    )
}
