//! An outline as a web page that needs no other file.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tiltcart_problem::Board;

use super::{Listing, Mark, Part, Tone, Voice, picture};
use crate::playback::{Frame, Playback};
use crate::{Message, view};

const STYLE: &str = concat!(
    include_str!("../../assets/theme.css"),
    include_str!("../../assets/board.css"),
    include_str!("../../assets/report.css"),
    include_str!("../../assets/replay.css"),
    include_str!("../../assets/handout.css"),
);
/// Whatever a program's text holds, the page can load and reach nothing.
pub const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn document(voice: Voice, title: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(voice.language.tag()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { main.card.report { h1 { (title) } (body) } }
        }
    };
    page.into_string()
}

pub fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Notice => "notice",
    }
}

pub struct Page<'a> {
    pub voice: Voice,
    pub listing: Listing<'a>,
}

impl Page<'_> {
    fn prose(&self, message: &Message) -> Markup {
        html! {
            @for (piece, is_code) in self.voice.pieces(message) { @if is_code { code { (piece) } } @else { (piece) } }
        }
    }

    pub fn part(&self, part: Part) -> Markup {
        html! {
            @match part {
                Part::Heading(tone, text) => h3 class=(tone_class(tone)) { (self.prose(&text)) },
                Part::Paragraph(text) | Part::Detail(text) => p { (self.prose(&text)) },
                Part::Item(text) => p.item { (self.prose(&text)) },
                Part::Warning(text) => p.warning { b { (self.prose(&say!("warning-label"))) } (self.prose(&text)) },
                Part::Error(text) => pre.error { (self.voice.text(&text)) },
                Part::Input(board) => div.input {
                    (self.picture(&board, Frame::opening(&board)))
                    pre.copyable { (board.to_string().trim_end()) }
                },
                Part::Example { input, output } => div.example {
                    figure { figcaption { (self.prose(&say!("statement-input"))) } pre { (input.trim_end()) } }
                    figure { figcaption { (self.prose(&say!("statement-output"))) } pre { (output) } }
                },
                Part::Answers { right, got } => dl.answers {
                    div { dt { (self.prose(&say!("right-answer"))) } dd { (self.voice.text(&right)) } }
                    div { dt { (self.prose(&say!("your-answer"))) } dd { (self.voice.text(&got)) } }
                },
                Part::Output { heading, lines, is_cut } => {
                    p { (self.prose(&heading)) @if is_cut { " " (self.prose(&say!("earlier-lines"))) } }
                    pre { (lines.join("\n")) }
                },
                Part::Source(marks) => (self.source(marks)),
                Part::Cause(marks, text) => div.cause { (self.source(marks)) p { (self.prose(&text)) } },
                Part::Play(board, plan) => (self.figures(&board, Playback::new(&board, &plan).panels())),
                Part::Moments(board, frames) => (self.figures(&board, frames)),
                Part::Heat(board, counts) => (picture::board(&board, &self.voice.text(&say!("work-map")), &picture::heat(board.size(), &counts))),
                Part::Diff(diff) => pre.diff {
                    @for line in diff.lines().skip(2) {
                        @if line.starts_with('+') { ins { (line) } }
                        @else if line.starts_with('-') { del { (line) } }
                        @else { span { (line) } }
                    }
                },
            }
        }
    }

    fn picture(&self, board: &Board, frame: Frame) -> Markup {
        picture::board(board, &self.voice.text(&frame.label), &picture::layer(&frame.into()))
    }

    fn figures(&self, board: &Board, frames: Vec<Frame>) -> Markup {
        html! {
            div.figures.moments {
                @for frame in frames { figure { figcaption { (self.prose(&frame.label)) } (self.picture(board, frame)) } }
            }
        }
    }

    fn source(&self, marks: Vec<Mark>) -> Markup {
        html! {
            div.source {
                @for (span, label) in marks {
                    @let view::Mark { line, pieces: [before, marked, after], .. } = self.listing.marked((span, None));
                    div {
                        span.aside { (line) }
                        code { (before.trim_start()) mark { (marked) } (after) }
                        @if let Some(label) = label { em { (self.voice.text(&label)) } }
                    }
                }
            }
        }
    }
}
