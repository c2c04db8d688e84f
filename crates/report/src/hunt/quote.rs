//! Quotes of the user's source, and what its variables held.

use itertools::Itertools;
use tiltcart_problem::{Axis, Problem};
use tiltcart_trace::{Quote, Role, Shown};

use crate::outline::{Mark, Outline, Part};
use crate::writer::printable;
use crate::{Message, terms};

/// The lines of a quote, with its deciding parts marked, and then its values.
pub fn outline(quote: &Quote) -> Outline {
    [Part::Source(marks(quote))].into_iter().chain(values(quote).map(Part::Detail)).collect()
}

pub fn marks(quote: &Quote) -> Vec<Mark> {
    if quote.operands.is_empty() {
        return vec![(quote.span.clone(), None)];
    }
    let label = |is_true| if is_true { say!("operand-true") } else { say!("operand-false") };
    quote.operands.iter().map(|(span, is_true)| (span.clone(), Some(label(*is_true)))).collect()
}

pub fn shown(value: &Shown) -> Message {
    match value {
        Shown::Text(text) => join!(printable(text)),
        Shown::Size(lengths) => say!("value-size", size = lengths.iter().join("x")),
    }
}

/// As [`shown`], in no language.
pub fn brief(value: &Shown) -> String {
    match value {
        Shown::Text(text) => text.clone(),
        Shown::Size(lengths) => format!("<{}>", lengths.iter().join("x")),
    }
}

/// What a quote's variables held.
pub fn values(quote: &Quote) -> Option<Message> {
    with_notes(quote, |_| None)
}

/// The same, with what they stand for where that is known.
pub fn values_of(quote: &Quote, problem: &'static Problem) -> Option<Message> {
    with_notes(quote, |name| {
        let own = quote.roles.iter().find(|own| own.0 == name)?;
        Some(join!(" (", role(own.1, problem), ")"))
    })
}

fn with_notes(quote: &Quote, note: impl Fn(&str) -> Option<Message>) -> Option<Message> {
    let each = quote
        .values
        .iter()
        .map(|(name, value)| join!("`", printable(name), "` = ", shown(value), note(name)));
    (!quote.values.is_empty()).then(|| say!("values-seen", values = Message::list(each, ", ")))
}

/// Such as "red's row".
pub fn role(role: Role, problem: &'static Problem) -> Message {
    match role {
        Role::Coordinate(piece, Axis::Row) => {
            say!("role-row", piece = terms::piece(problem, piece))
        }
        Role::Coordinate(piece, Axis::Column) => {
            say!("role-column", piece = terms::piece(problem, piece))
        }
        Role::Side(Axis::Row) => say!("role-rows"),
        Role::Side(Axis::Column) => say!("role-columns"),
    }
}

pub fn truth(is_true: bool) -> Message {
    if is_true { say!("truth-true") } else { say!("truth-false") }
}
