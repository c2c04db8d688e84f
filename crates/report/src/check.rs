//! Whether a plan wins, and is shortest.

use std::io::{self, Write};

use serde::Serialize;
use tiltcart_problem::{Plan, State};

use crate::playback::Playback;
use crate::writer::{BAD, GOOD, NOTICE, json_line, paint};
use crate::{Writer, diagram, terms};

/// What a plan comes to.
pub enum Verdict {
    /// It wins, and no plan is shorter.
    Shortest,
    /// It wins, but this plan is shorter.
    Longer(Plan),
    /// It wins, and a limit ran out when no plan was known to be shorter than this.
    Unsure(usize),
    /// It is legal, but does not win.
    Unfinished,
    /// It breaks a rule.
    Illegal,
}

#[derive(Serialize)]
struct Report {
    puzzle: &'static str,
    status: &'static str,
    legal_moves: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
}

/// Writes the verdict for scripts.
pub fn json(out: &mut dyn Write, playback: &Playback, verdict: &Verdict) -> io::Result<()> {
    let cost = |plan| Some(State::start(playback.board).total_after(plan));
    let (status, fewest, at_least) = match verdict {
        Verdict::Shortest => ("shortest", cost(playback.plan), None),
        Verdict::Longer(plan) => ("not_shortest", cost(plan), None),
        Verdict::Unsure(at_least) => ("wins", None, Some(*at_least)),
        Verdict::Unfinished => ("unfinished", None, None),
        Verdict::Illegal => ("illegal", None, None),
    };
    let rule = playback.illegal_move.as_ref().map(|illegal_move| illegal_move.id);
    let (puzzle, legal_moves) = (playback.plan.problem.id, playback.moves);
    json_line(out, &Report { puzzle, status, legal_moves, fewest, at_least, rule })
}

/// Writes the verdict and the play for people.
pub fn text(out: &mut Writer, playback: &Playback, verdict: &Verdict) -> io::Result<()> {
    let moves = |count| terms::moves(playback.plan.problem, count);
    let taken = terms::taken(playback.board, playback.plan);
    out.line(match verdict {
        Verdict::Shortest => {
            paint(GOOD, say!("check-shortest", moves = taken).about(playback.plan.problem))
        }
        Verdict::Longer(plan) => paint(
            NOTICE,
            say!(
                "check-longer",
                moves = taken,
                fewest = terms::length(playback.board, plan),
                plan = plan
            ),
        ),
        Verdict::Unsure(at_least) => {
            paint(NOTICE, say!("check-unsure", moves = taken, fewest = moves(*at_least)))
        }
        Verdict::Unfinished | Verdict::Illegal => paint(BAD, playback.ending()),
    })?;
    diagram::playback(out, playback)
}
