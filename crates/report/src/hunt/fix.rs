//! A fix as a diff, with the reason why it works.

use similar::TextDiff;
use tiltcart_hunt::{Change, Fix, Reason};

use super::outline::{Outline, Part, Tone, heading};
use super::quote::Listing;
use super::step;
use crate::Message;
use crate::writer::printable;

const MAX_QUOTED: usize = 60;

/// A unified diff, which `patch` and `git apply` take.
pub fn diff(listing: Listing, fix: &Fix) -> String {
    let diff = TextDiff::from_lines(listing.text, &fix.text);
    diff.unified_diff().context_radius(2).header(listing.name, listing.name).to_string()
}

/// A sentence for each edit.
pub fn why(fix: &Fix) -> Message {
    let sentence = |reason: &Reason| {
        let effect = reason.step.as_ref().map_or(say!("fix-effect-unknown"), |kind| {
            say!(format!("fix-effect-{}", step::kind_id(kind)))
        });
        say!("fix-reason", change = change(&reason.change), effect = effect)
    };
    fix.reasons
        .iter()
        .map(sentence)
        .reduce(|first, next| join!(first, " ", next))
        .unwrap_or(join!())
}

fn change(change: &Change) -> Message {
    let code = |text: &str| {
        let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let more = if line.chars().count() > MAX_QUOTED { "..." } else { "" };
        printable(&line.chars().take(MAX_QUOTED).collect::<String>()) + more
    };
    match change {
        Change::Replace { old, new } => say!("change-replace", old = code(old), new = code(new)),
        Change::Remove(text) => say!("change-remove", code = code(text)),
        Change::Move(text) => say!("change-move", code = code(text)),
        Change::Copy(name) => say!("change-copy", code = code(name)),
        Change::Enlarge => say!("change-enlarge"),
        Change::Directions => say!("change-directions"),
        Change::Undo => say!("change-undo"),
        Change::Restore => say!("change-restore"),
        Change::SharedCellRule => say!("change-shared-cell"),
        Change::SwapRule => say!("change-swap"),
        Change::LimitRule => say!("change-limit"),
        Change::OtherPiece => say!("change-other-piece"),
        Change::ClearStarts => say!("change-clear-starts"),
    }
}

pub fn outline(listing: Listing, fix: &Fix) -> Outline {
    vec![
        heading(Tone::Good, say!("fix-heading", boards = fix.boards)),
        Part::Diff(diff(listing, fix)),
        Part::Paragraph(why(fix)),
    ]
}
