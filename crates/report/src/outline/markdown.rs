//! An outline as Markdown, in which the user's text stays text.

use std::io;

use itertools::Itertools;

use super::{Listing, Mark, Part, Voice};
use crate::playback::Playback;
use crate::writer::printable_code;
use crate::{Message, Writer, diagram, view};

const COLUMNS: usize = 80;

/// Text in which nothing is markup.
pub fn escaped(text: &str) -> String {
    let escape = |letter: char| match letter {
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '#' | '|' | '~' | '$' => {
            format!("\\{letter}")
        }
        '\n' => " ".into(),
        _ => letter.into(),
    };
    text.chars().map(escape).collect()
}

/// A block whose fence is longer than any run of backticks in it.
pub fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat((longest + 1).max(3));
    format!("{fence}{language}\n{}\n{fence}", text.trim_matches('\n'))
}

/// Whole lines, with nothing in them that a terminal would obey.
pub fn without_controls(text: &str) -> String {
    text.lines().map(|line| printable_code(line) + "\n").collect()
}

pub struct Text<'a> {
    pub voice: Voice,
    pub listing: Listing<'a>,
}

impl Text<'_> {
    pub fn prose(&self, message: &Message) -> String {
        let piece = |(piece, is_code): (String, bool)| {
            if is_code { format!("`{}`", piece.replace('\n', " ")) } else { escaped(&piece) }
        };
        // Two spans of code with nothing between them would be read as one with a longer fence.
        self.voice.pieces(message).into_iter().map(piece).join("").replace("``", "` `")
    }

    /// What the terminal would draw, without its colours.
    pub fn drawn(&self, draw: impl FnOnce(&mut Writer) -> io::Result<()>) -> String {
        let mut bytes = Vec::new();
        // Writing to memory cannot fail.
        let _ =
            draw(&mut Writer { out: &mut bytes, language: self.voice.language, columns: COLUMNS });
        fenced("text", &anstream::adapter::strip_str(&String::from_utf8_lossy(&bytes)).to_string())
    }

    fn source(&self, marks: Vec<Mark>) -> String {
        let mark = |(span, label)| (self.listing.marked((span, None)), label);
        let marked = marks.into_iter().map(mark).collect_vec();
        let line =
            |mark: &view::Mark| format!("{:>3} | {}", mark.line, mark.pieces.concat().trim());
        let lines = marked.iter().map(|(mark, _)| line(mark)).unique();
        let labels = marked.iter().filter_map(|(mark, label)| {
            Some(format!("    = {}: {}", mark.pieces[1], self.voice.text(label.as_ref()?)))
        });
        fenced("text", &lines.chain(labels).join("\n"))
    }

    pub fn part(&self, part: Part) -> String {
        match part {
            Part::Heading(_, text) => format!("## {}", self.prose(&text)),
            Part::Paragraph(text) | Part::Detail(text) => self.prose(&text),
            Part::Item(text) => format!("- {}", self.prose(&text)),
            Part::Warning(text) => {
                format!("**{}** {}", self.prose(&say!("warning-label")), self.prose(&text))
            }
            Part::Error(text) => fenced("text", &self.voice.text(&text)),
            Part::Input(board) => fenced("text", &board.to_string()),
            Part::Example { input, output } => {
                [input, output].map(|text| fenced("text", &text)).join("\n\n")
            }
            Part::Answers { right, got } => {
                let item = |label: Message, answer: Message| {
                    format!("- {}: {}", self.prose(&label), escaped(&self.voice.text(&answer)))
                };
                [item(say!("right-answer"), right), item(say!("your-answer"), got)].join("\n")
            }
            Part::Output { heading, lines, is_cut } => {
                let heading =
                    if is_cut { join!(heading, " ", say!("earlier-lines")) } else { heading };
                format!("{}\n\n{}", self.prose(&heading), fenced("text", &lines.join("\n")))
            }
            Part::Source(marks) => self.source(marks),
            Part::Cause(marks, text) => format!("{}\n\n{}", self.source(marks), self.prose(&text)),
            Part::Play(board, plan) => {
                self.drawn(|out| diagram::playback(out, &Playback::new(&board, &plan)))
            }
            Part::Moments(board, frames) => self.drawn(|out| diagram::panels(out, &board, &frames)),
            Part::Heat(board, counts) => self.drawn(|out| diagram::heat(out, &board, &counts)),
            Part::Diff(diff) => fenced("diff", &diff),
        }
    }
}
