//! The user's source, quoted as a compiler would.

use std::io;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use tiltcart_hunt::{Quote, Shown};

use crate::writer::printable;
use crate::{Message, Writer};

const MAX_VALUES: usize = 10;

/// A program's name and text.
#[derive(Clone, Copy)]
pub struct Listing<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl Listing<'_> {
    /// The line on which some bytes start, from 1.
    pub fn line(self, span: &Range<usize>) -> usize {
        self.text[..span.start].matches('\n').count() + 1
    }

    /// Writes the lines of a quote, with its deciding parts marked, and then its values.
    pub fn quote(self, out: &mut Writer, quote: &Quote) -> io::Result<()> {
        let label =
            |is_true| out.text(if is_true { say!("operand-true") } else { say!("operand-false") });
        let mut marks: Vec<_> =
            quote.operands.iter().map(|(span, is_true)| (span.clone(), label(*is_true))).collect();
        if marks.is_empty() {
            marks.push((quote.span.clone(), String::new()));
        }
        self.marked(out, &marks)?;
        values(quote).map_or(Ok(()), |values| out.paragraph("  ", values))
    }

    /// Writes the lines that hold some spans, each with its label.
    pub fn marked(self, out: &mut Writer, marks: &[(Range<usize>, String)]) -> io::Result<()> {
        // As many bytes as before, so that the spans still fit.
        let safe = |letter: char| {
            let is_safe =
                "\n\t".contains(letter) || printable(&letter.to_string()).chars().count() == 1;
            if is_safe { letter.to_string() } else { "?".repeat(letter.len_utf8()) }
        };
        let (text, name) = (self.text.chars().map(safe).collect::<String>(), printable(self.name));
        let annotations = marks.iter().map(|(span, label)| {
            AnnotationKind::Primary
                .span(span.clone())
                .label((!label.is_empty()).then(|| printable(label)))
        });
        let snippet = Snippet::source(&text).path(&name).annotations(annotations);
        let renderer = Renderer::styled().term_width(out.columns.max(120));
        out.heading(renderer.render(&[Group::with_level(Level::ERROR).element(snippet)]))
    }
}

pub fn shown(value: &Shown) -> Message {
    match value {
        Shown::Text(text) => join!(printable(text)),
        Shown::Size(lengths) => {
            say!(
                "value-size",
                size = lengths.iter().map(u64::to_string).collect::<Vec<_>>().join("x")
            )
        }
    }
}

/// What a quote's variables held.
pub fn values(quote: &Quote) -> Option<Message> {
    let each = quote
        .values
        .iter()
        .take(MAX_VALUES)
        .map(|(name, value)| join!(printable(name), " = ", shown(value)));
    each.reduce(|list, next| join!(list, ", ", next))
        .map(|values| say!("values-seen", values = values))
}
