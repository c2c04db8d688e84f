//! The answer to one board.

use std::io::{self, Write};

use anstyle::Style;
use serde::Serialize;
use tiltcart_core::Outcome;
use tiltcart_problem::{Board, Plan, Problem, State};

use crate::message::grouped;
use crate::plan::Letters;
use crate::playback::Playback;
use crate::writer::{BAD, GOOD, NOTICE, json_line, paint};
use crate::{Message, Writer, diagram, terms};

/// What the search made of a board.
pub struct Answer {
    /// The board's problem.
    pub problem: &'static Problem,
    /// A shortest plan, or why there is none.
    pub outcome: Outcome<Plan>,
    /// That plan's cost, if it is not just its number of moves.
    pub cost: Option<usize>,
    /// The cap on moves that the search had.
    pub max_moves: usize,
    /// How many shortest plans there are, if they were counted.
    pub plans: Option<u128>,
}

#[derive(Serialize)]
struct Line {
    puzzle: &'static str,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<Letters>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest_plans: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest_plans_at_least: Option<u128>,
}

impl Answer {
    /// From a search of one board, with no count of its plans.
    pub fn new(start: &State, outcome: Outcome<Plan>, max_moves: usize) -> Self {
        let problem = start.board().problem();
        let cost = match &outcome {
            Outcome::Solved(plan) if !problem.counts_moves() => Some(start.total_after(plan)),
            _ => None,
        };
        Self { problem, outcome, cost, max_moves, plans: None }
    }

    /// Writes it for scripts.
    pub fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (status, plan, at_least) = match &self.outcome {
            Outcome::Solved(plan) => ("solved", Some(plan), None),
            Outcome::Unsolvable => ("unsolvable", None, None),
            Outcome::OverMaxMoves => ("over_max_moves", None, None),
            Outcome::Unknown { at_least, .. } => ("unknown", None, Some(*at_least)),
        };
        let line = Line {
            puzzle: self.problem.id,
            status,
            moves: plan.map(|plan| plan.moves.len()),
            cost: self.cost,
            plan: plan.map(Letters::of),
            at_least,
            shortest_plans: self.plans.filter(|&count| count < u128::MAX),
            shortest_plans_at_least: self.plans.filter(|&count| count == u128::MAX),
        };
        json_line(out, &line)
    }

    /// The board's name and its answer.
    pub fn summary(&self, board: &Board) -> Message {
        self.headline(board, |_, verdict| verdict)
    }

    fn headline(&self, board: &Board, paint: fn(Style, Message) -> Message) -> Message {
        let problem = self.problem;
        let verdict = match &self.outcome {
            Outcome::Solved(plan) => paint(GOOD, say!("solved", moves = terms::taken(board, plan))),
            Outcome::Unsolvable => paint(BAD, say!("unsolvable")),
            Outcome::OverMaxMoves => {
                paint(NOTICE, say!("over-max-moves", moves = terms::moves(problem, self.max_moves)))
            }
            Outcome::Unknown { at_least, limit, .. } => {
                paint(NOTICE, terms::ran_out(problem, *limit, *at_least))
            }
        };
        join!(terms::board_name(board), ": ", verdict)
    }

    /// Writes it for people.
    pub fn text(&self, out: &mut Writer, board: &Board) -> io::Result<()> {
        out.line(self.headline(board, paint))?;
        let Outcome::Solved(plan) = &self.outcome else { return diagram::board(out, board) };
        out.line(say!("plan", plan = plan))?;
        match self.plans {
            Some(u128::MAX) => out.line(say!("plan-count-at-least", count = grouped(u128::MAX)))?,
            Some(count) => out.line(say!("plan-count", count = grouped(count)))?,
            None => {}
        }
        diagram::playback(out, &Playback::new(board, plan))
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
