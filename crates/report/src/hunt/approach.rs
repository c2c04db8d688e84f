//! An approach that cannot work, and the outline of a search that does.

use tiltcart_hunt::{Explanation, Report};
use tiltcart_problem::{Board, Judge};
use tiltcart_trace::{Approach, Cause, Decision, Misfit, Reason, Support, Use, Waste};

use super::step::cell;
use crate::outline::{Outline, Part, Tone};
use crate::{Message, terms};

/// The most steps that a problem's outline may have.
const MAX_STEPS: usize = 6;

pub fn id(approach: &Approach) -> &'static str {
    match approach {
        Approach::Apart => "searched-apart",
        Approach::OnePiece(_) => "one-piece",
        Approach::CellByCell(_) => "cell-by-cell",
        Approach::FirstWin(_) => "first-win",
        Approach::FirstArrival(_) => "first-arrival",
    }
}

pub fn name(Misfit { approach, board }: &Misfit) -> Message {
    say!(format!("approach-{}", id(approach))).about(board.problem())
}

/// What goes wrong on its board.
pub fn sentences(Misfit { approach, board }: &Misfit) -> Message {
    let why = format!("approach-{}-why", id(approach));
    let text = match approach {
        Approach::Apart => say!(why),
        Approach::OnePiece(None) | Approach::CellByCell(None) => say!(format!("{why}-not")),
        Approach::OnePiece(Some((plan, got))) => say!(why, plan = plan, cell = cell(*got)),
        Approach::CellByCell(Some(at)) => say!(why, cell = cell(*at)),
        Approach::FirstWin(plan) | Approach::FirstArrival(plan) => {
            say!(why, plan = plan, moves = terms::length(board, plan))
        }
    };
    text.about(board.problem())
}

/// Its board is given too, unless it is the last one that has been shown.
pub fn add(out: &mut Outline, misfit: &Misfit, shown: &Board) {
    out.push(Part::Heading(Tone::Notice, say!("approach-heading", name = name(misfit))));
    out.push(Part::Detail(sentences(misfit)));
    out.extend((misfit.board != *shown).then(|| Part::input(&misfit.board)));
}

/// Whether a small edit is unlikely to do, or no line to edit is known.
pub fn needs_outline(report: &Report) -> bool {
    let Some(Explanation { analysis, causes, .. }) = report.explanation() else {
        return report.finding().is_some();
    };
    let is_vague = |cause: &Cause| match cause.reason {
        Reason::Waste(Waste::Unmarks | Waste::Restarts(_) | Waste::Relaxes) => true,
        Reason::Experiment | Reason::LastWrite(Use::Answer) => analysis.step.is_err(),
        _ => false,
    };
    let is_mended = causes.iter().filter_map(|cause| cause.support).any(Support::is_whole);
    let is_stack =
        |cause: &Cause| matches!(cause.reason, Reason::Decision(Decision::TakesNewest { .. }));
    !is_mended
        && !causes.first().is_some_and(is_stack)
        && (analysis.misfit.is_some() || causes.first().is_none_or(is_vague))
}

/// What a position must hold, and then the steps of a search.
pub fn steps(judge: &'static Judge) -> impl Iterator<Item = Message> {
    let step = |id: String| say!(id, none = judge.impossible.to_string()).about(judge.problem);
    let numbered = (1..=MAX_STEPS).map(move |number| step(format!("outline-{number}")));
    let cap = judge.cap.map(|cap| say!("outline-cap", moves = terms::moves(judge.problem, cap)));
    [step("outline-position".into())].into_iter().chain(numbered.filter(Message::exists)).chain(cap)
}

pub fn outline(judge: &'static Judge) -> Outline {
    let heading = Part::Heading(Tone::Plain, say!("outline-heading"));
    [heading].into_iter().chain(steps(judge).map(Part::Item)).collect()
}
