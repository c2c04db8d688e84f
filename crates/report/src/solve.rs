//! The answer to one board.

use std::io::{self, Write};

use anstyle::Style;
use serde::Serialize;
use tiltcart_core::{Outcome, Puzzle};

use crate::message::grouped;
use crate::playback::Playback;
use crate::writer::{BAD, GOOD, NOTICE, json_line, paint};
use crate::{Message, Plan, Writer, diagram, terms};

/// A board, and what the search made of it.
pub struct Answer<'a> {
    /// The board.
    pub puzzle: &'a Puzzle,
    /// A shortest plan, or why there is none.
    pub outcome: Outcome<Plan>,
    /// The cap on moves that the search had.
    pub max_moves: usize,
    /// How many shortest plans there are, if they were counted.
    pub plans: Option<u128>,
}

#[derive(Serialize)]
struct Line<'a> {
    puzzle: &'static str,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<&'a Plan>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest_plans: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest_plans_at_least: Option<u128>,
}

impl Answer<'_> {
    /// Writes it for scripts.
    pub fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (status, plan, at_least) = match &self.outcome {
            Outcome::Solved(plan) => ("solved", Some(plan), None),
            Outcome::Unsolvable => ("unsolvable", None, None),
            Outcome::OverMaxMoves => ("over_max_moves", None, None),
            Outcome::Unknown { at_least, .. } => ("unknown", None, Some(*at_least)),
        };
        let line = Line {
            puzzle: terms::kind_id(self.puzzle.kind()),
            status,
            moves: plan.map(Plan::moves),
            plan,
            at_least,
            shortest_plans: self.plans.filter(|&count| count < u128::MAX),
            shortest_plans_at_least: self.plans.filter(|&count| count == u128::MAX),
        };
        json_line(out, &line)
    }

    /// The board's name and its answer.
    pub fn summary(&self) -> Message {
        self.headline(|_, verdict| verdict)
    }

    fn headline(&self, paint: fn(Style, Message) -> Message) -> Message {
        let kind = self.puzzle.kind();
        let verdict = match &self.outcome {
            Outcome::Solved(plan) => {
                paint(GOOD, say!("solved", moves = terms::in_moves(kind, plan.moves())))
            }
            Outcome::Unsolvable => paint(BAD, say!("unsolvable")),
            Outcome::OverMaxMoves => {
                paint(NOTICE, say!("over-max-moves", moves = terms::moves(kind, self.max_moves)))
            }
            Outcome::Unknown { at_least, limit, .. } => {
                paint(NOTICE, terms::ran_out(kind, *limit, *at_least))
            }
        };
        join!(terms::board_name(self.puzzle), ": ", verdict)
    }

    /// Writes it for people.
    pub fn text(&self, out: &mut Writer) -> io::Result<()> {
        out.line(self.headline(paint))?;
        let Outcome::Solved(plan) = &self.outcome else { return diagram::board(out, self.puzzle) };
        out.line(say!("plan", plan = plan))?;
        match self.plans {
            Some(u128::MAX) => out.line(say!("plan-count-at-least", count = grouped(u128::MAX)))?,
            Some(count) => out.line(say!("plan-count", count = grouped(count)))?,
            None => {}
        }
        diagram::playback(out, &Playback::new(self.puzzle, plan))
    }
}

/// Writes, for scripts, that some input holds no valid board.
pub fn invalid_json(
    out: &mut dyn Write,
    line: usize,
    column: usize,
    cause: &Message,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Invalid {
        status: &'static str,
        line: usize,
        column: usize,
        error: String,
    }
    json_line(out, &Invalid { status: "invalid", line, column, error: cause.english() })
}
