//! What an experiment says of a line: what is amiss there, and how much the edit put right. Neither
//! gives the edit away.

use itertools::Itertools;
use tiltcart_trace::{Slip, Support};

use crate::Message;
use crate::outline::Listing;
use crate::writer::printable;

const MAX_QUOTED: usize = 60;

/// The start of some code, on one line.
pub fn code(text: &str) -> String {
    let line = text.split_whitespace().join(" ");
    let more = if line.chars().count() > MAX_QUOTED { "..." } else { "" };
    printable(&line.chars().take(MAX_QUOTED).collect::<String>()) + more
}

pub fn amiss(slip: &Slip, listing: Listing) -> Message {
    match slip {
        Slip::Mistaken(old) => say!("slip-mistaken", code = code(old)),
        Slip::UnlikeCopy(old, model) => {
            say!("slip-unlike-copy", code = code(old), line = listing.line(model).to_string())
        }
        Slip::Reversed => say!("slip-reversed"),
        Slip::MissingClause => say!("slip-missing-clause"),
        Slip::MissingTest => say!("slip-missing-test"),
        Slip::MissingStatement => say!("slip-missing-statement"),
        Slip::NotReset(name) => say!("slip-not-reset", code = code(name)),
        Slip::Needless(text) => say!("slip-needless", code = code(text)),
        Slip::Misplaced => say!("slip-misplaced"),
        Slip::Shared(name) => say!("slip-shared", code = code(name)),
        Slip::NarrowKey => say!("slip-narrow-key"),
        Slip::NoTracks => say!("slip-no-tracks"),
        Slip::WrongSize => say!("slip-wrong-size"),
        Slip::MissingDirection => say!("slip-missing-direction"),
        Slip::CommentedOut => say!("slip-commented-out"),
    }
}

pub fn edited(support: Support) -> Message {
    let Support { mended, failing, broken, lines, .. } = support;
    let edit = if lines == 1 { say!("edit-here") } else { say!("edit-several", lines = lines) };
    let mends = match support.moves.filter(|_| support.mends_moves() && mended == 0) {
        Some(own) if own.mended > 0 => {
            say!("cause-edit-mends-moves", edit = edit, mended = own.mended, wrong = own.wrong)
        }
        Some(_) => say!("cause-edit-gets-further", edit = edit),
        None if failing == 1 => say!("cause-edit-mends-one", edit = edit),
        None if mended == failing => say!("cause-edit-mends-all", edit = edit, failing = failing),
        None => say!("cause-edit-mends-some", edit = edit, mended = mended, failing = failing),
    };
    if broken == 0 { mends } else { join!(mends, " ", say!("cause-edit-breaks", broken = broken)) }
}
