//! Writes an outline to a terminal.

use std::io;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::{Listing, Mark, Part, Tone};
use crate::playback::Playback;
use crate::writer::{
    BAD, BOLD, DIM, GOOD, NOTICE, as_warning, pad, paint, printable, printable_code,
};
use crate::{Message, Writer, diagram};

pub fn write(out: &mut Writer, part: Part, listing: Listing) -> io::Result<()> {
    match part {
        Part::Heading(tone, text) => {
            let style = match tone {
                Tone::Plain => Style::new(),
                Tone::Good => GOOD,
                Tone::Bad => BAD,
                Tone::Notice => NOTICE,
            };
            out.heading(paint(style, text))
        }
        Part::Paragraph(text) | Part::Error(text) => out.paragraph("", join!("\n", text)),
        Part::Detail(text) => out.paragraph("  ", text),
        Part::Item(text) => out.paragraph("  - ", text),
        Part::Warning(text) => out.paragraph("", join!("\n", as_warning(text))),
        Part::Input(board) => out.heading(board.to_string().trim_end()),
        Part::Example { input, output } => {
            out.heading(join!(paint(DIM, say!("statement-input")), "\n", input.trim_end()))?;
            out.heading(join!(paint(DIM, say!("statement-output")), "\n", output.trim_end()))
        }
        Part::Answers { right, got } => answers(out, [right, got]),
        Part::Output { heading, lines, is_cut } => {
            out.heading(heading)?;
            if is_cut {
                out.line(join!("  ", paint(DIM, say!("earlier-lines"))))?;
            }
            lines.into_iter().try_for_each(|line| out.line(join!("  ", paint(DIM, "|"), " ", line)))
        }
        Part::Source(marks) => source(out, listing, marks),
        Part::Cause(marks, text) => {
            source(out, listing, marks).and_then(|()| out.paragraph("  ", text))
        }
        Part::Play(board, plan) => diagram::playback(out, &Playback::new(&board, &plan)),
        Part::Moments(board, moments) => diagram::panels(out, &board, &moments),
        Part::Heat(board, counts) => diagram::heat(out, &board, &counts),
        Part::Diff(text) => diff(out, &text),
    }
}

fn answers(out: &mut Writer, values: [Message; 2]) -> io::Result<()> {
    let labels = [say!("right-answer"), say!("your-answer")].map(|label| out.text(label));
    let width = labels.iter().map(|label| label.width()).max().unwrap_or(0);
    out.line("")?;
    labels.iter().zip(values).try_for_each(|(label, value)| {
        out.line(join!("  ", pad(label, width), "  ", paint(BOLD, value)))
    })
}

/// Quotes the marked lines as a compiler would.
fn source(out: &mut Writer, listing: Listing, marks: Vec<Mark>) -> io::Result<()> {
    // A control character becomes one `?` for each of its bytes, so that the spans still fit.
    let safe = |letter: char| {
        let is_safe =
            "\n\t".contains(letter) || printable(&letter.to_string()).chars().count() == 1;
        if is_safe { letter.to_string() } else { "?".repeat(letter.len_utf8()) }
    };
    let (text, name) =
        (listing.text.chars().map(safe).collect::<String>(), printable(listing.name));
    let annotation = |(span, label): Mark| {
        AnnotationKind::Primary.span(span).label(label.map(|label| printable(&out.text(label))))
    };
    let snippet = Snippet::source(&text).path(&name).annotations(marks.into_iter().map(annotation));
    let renderer = Renderer::styled().term_width(out.columns.max(120));
    out.heading(renderer.render(&[Group::with_level(Level::ERROR).element(snippet)]))
}

fn diff(out: &mut Writer, text: &str) -> io::Result<()> {
    out.line("")?;
    text.lines().enumerate().try_for_each(|(index, line)| {
        // Tabs stay, so that the diff still applies.
        let safe = printable_code(line);
        out.line(match line.chars().next() {
            _ if index < 2 => paint(DIM, safe),
            Some('@') => paint(DIM, safe),
            Some('+') => paint(GOOD, safe),
            Some('-') => paint(BAD, safe),
            _ => join!(safe),
        })
    })
}
