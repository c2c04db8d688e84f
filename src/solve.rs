//! `tiltcart solve`: answers every board in the input, in order.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use tiltcart_core::text::{ReadError, Reader};
use tiltcart_core::{Judge, Limits, Outcome, Puzzle};

use crate::exit::{Exit, Failure};
use crate::messages::grouped;
use crate::plan::Plan;
use crate::story::Story;
use crate::terminal::{self, BAD, GOOD, NOTICE, Status, json_line, paint};
use crate::{cli, draw, input, wording};

pub fn run(arguments: &cli::Solve) -> Result<Exit, Failure> {
    let status = Status::new();
    let limits =
        arguments.budget.limits(&status).max_moves(arguments.max_moves.unwrap_or(usize::MAX));
    let out = RefCell::new(terminal::stdout());
    let mut batch =
        Batch { arguments, limits, status, out: &out, exit: Exit::Fine, is_first: true };
    let stdin = [PathBuf::from("-")];
    let files = if arguments.files.is_empty() { &stdin[..] } else { &arguments.files };
    let result = files.iter().try_for_each(|path| batch.file(path));
    out.borrow_mut().flush()?;
    result.map(|()| batch.exit)
}

/// Prints the answers so far before waiting for more input, so that a pipeline never stalls.
struct Flushing<'a, W>(Box<dyn Read>, &'a RefCell<W>);

impl<W: Write> Read for Flushing<'_, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // The next write meets the same error, and reports it as one of output.
        let _ = self.1.borrow_mut().flush();
        self.0.read(buffer)
    }
}

struct Batch<'a, W> {
    arguments: &'a cli::Solve,
    limits: Limits,
    status: Status,
    out: &'a RefCell<W>,
    exit: Exit,
    is_first: bool,
}

#[derive(Serialize)]
struct Answer<'a> {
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

#[derive(Serialize)]
struct Invalid {
    status: &'static str,
    line: usize,
    column: usize,
    error: String,
}

impl<W: Write> Batch<'_, W> {
    fn file(&mut self, path: &Path) -> Result<(), Failure> {
        let source = match input::open(path) {
            Ok(source) => source,
            Err(error) => return self.refuse(error.to_string(), (0, 0), error.english()),
        };
        let mut reader = Reader::new(Flushing(source, self.out));
        while let Some(board) = reader.next() {
            match &board {
                Ok(puzzle) => self.board(puzzle, || input::place(path, reader.line()))?,
                Err(error) => self.invalid(path, error)?,
            }
        }
        Ok(())
    }

    fn invalid(&mut self, path: &Path, error: &ReadError) -> Result<(), Failure> {
        self.refuse(
            input::diagnostic(path, error),
            (error.line(), error.column()),
            input::cause(error.cause()).english(),
        )
    }

    fn refuse(
        &mut self,
        text: String,
        (line, column): (usize, usize),
        error: String,
    ) -> Result<(), Failure> {
        if self.arguments.judge.is_some() {
            return Err(Failure::Error(Exit::BadInput, text));
        }
        let mut out = self.out.borrow_mut();
        if self.arguments.json {
            json_line(&mut *out, &Invalid { status: "invalid", line, column, error })?;
        }
        out.flush()?;
        terminal::error(text);
        self.exit = Exit::BadInput;
        Ok(())
    }

    fn board(&mut self, puzzle: &Puzzle, place: impl Fn() -> String) -> Result<(), Failure> {
        let is_judge_board = Judge::ALL.iter().any(|judge| judge.allows(puzzle));
        if !is_judge_board {
            // This one may be slow, and earlier answers should not wait for it.
            self.out.borrow_mut().flush()?;
        }
        self.status.clear();
        if let Some(judge) = self.arguments.judge {
            if !is_judge_board && judge.kind() == puzzle.kind() {
                let limits = say!(
                    format!("judge-limits-{}", wording::kind_id(puzzle.kind())),
                    judge = judge.id()
                );
                terminal::warn(format!("{}: {limits}", place()));
            }
            return self.for_judge(judge, puzzle, place);
        }
        let outcome = Plan::shortest(puzzle, &self.limits);
        let is_counted = self.arguments.count_plans && matches!(outcome, Outcome::Solved(_));
        let count = is_counted.then(|| puzzle.count_plans(&self.limits).solved());
        self.status.clear();
        if matches!(outcome, Outcome::Unknown { .. }) || count == Some(None) {
            self.exit = self.exit.max(Exit::OutOfLimits);
        }
        if self.arguments.json {
            self.for_scripts(puzzle, &outcome, count.flatten())?;
        } else {
            self.for_people(puzzle, &outcome, count.flatten())?;
        }
        if count == Some(None) {
            self.out.borrow_mut().flush()?;
            terminal::warn(format!("{}: {}", place(), say!("plans-not-counted")));
        }
        Ok(())
    }

    /// A board with no answer ends the run, so that no later answer lands on the wrong line.
    fn for_judge(
        &self,
        judge: Judge,
        puzzle: &Puzzle,
        place: impl Fn() -> String,
    ) -> Result<(), Failure> {
        let answer = judge.answer(puzzle, &self.limits);
        self.status.clear();
        let (exit, reason) = match answer {
            Some(Outcome::Solved(text)) => return Ok(writeln!(self.out.borrow_mut(), "{text}")?),
            Some(Outcome::Unknown { at_least, limit, .. }) => {
                (Exit::OutOfLimits, wording::ran_out(puzzle.kind(), limit, at_least))
            }
            _ => (
                Exit::BadInput,
                say!("other-puzzle", board = wording::board_name(puzzle), judge = judge.id()),
            ),
        };
        Err(Failure::Error(exit, format!("{}: {reason}", place())))
    }

    fn for_scripts(
        &self,
        puzzle: &Puzzle,
        outcome: &Outcome<Plan>,
        count: Option<u128>,
    ) -> io::Result<()> {
        let (status, plan, at_least) = match outcome {
            Outcome::Solved(plan) => ("solved", Some(plan), None),
            Outcome::Unsolvable => ("unsolvable", None, None),
            Outcome::OverMaxMoves => ("over_max_moves", None, None),
            Outcome::Unknown { at_least, .. } => ("unknown", None, Some(*at_least)),
        };
        let count = count.or((self.arguments.count_plans && status == "unsolvable").then_some(0));
        let answer = Answer {
            puzzle: wording::kind_id(puzzle.kind()),
            status,
            moves: plan.map(Plan::moves),
            plan,
            at_least,
            shortest_plans: count.filter(|&count| count < u128::MAX),
            shortest_plans_at_least: count.filter(|&count| count == u128::MAX),
        };
        json_line(&mut *self.out.borrow_mut(), &answer)
    }

    fn for_people(
        &mut self,
        puzzle: &Puzzle,
        outcome: &Outcome<Plan>,
        count: Option<u128>,
    ) -> io::Result<()> {
        let out = &mut *self.out.borrow_mut();
        if !std::mem::take(&mut self.is_first) {
            writeln!(out)?;
        }
        let moves = |count| wording::moves(puzzle.kind(), count);
        let verdict = match outcome {
            Outcome::Solved(plan) => paint(GOOD, say!("solved", moves = moves(plan.moves()))),
            Outcome::Unsolvable => paint(BAD, say!("unsolvable")),
            Outcome::OverMaxMoves => paint(
                NOTICE,
                say!("over-max-moves", moves = moves(self.arguments.max_moves.unwrap_or(0))),
            ),
            Outcome::Unknown { at_least, limit, .. } => {
                paint(NOTICE, wording::ran_out(puzzle.kind(), *limit, *at_least))
            }
        };
        writeln!(out, "{}: {verdict}", wording::board_name(puzzle))?;
        let Outcome::Solved(plan) = outcome else { return draw::board(out, puzzle) };
        writeln!(out, "{}", say!("plan", plan = plan.to_string()))?;
        match count {
            Some(u128::MAX) => {
                writeln!(out, "{}", say!("plan-count-at-least", count = grouped(u128::MAX)))?;
            }
            Some(count) => writeln!(out, "{}", say!("plan-count", count = grouped(count)))?,
            None => {}
        }
        draw::story(out, &Story::new(puzzle, plan))
    }
}
