//! `tiltcart solve`: answers every board in the input, in order.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tiltcart_core::text::Reader;
use tiltcart_core::{Judge, Limits, Outcome, Puzzle};
use tiltcart_report::input::{cause, diagnostic, place};
use tiltcart_report::solve::{Answer, invalid_json};
use tiltcart_report::{Message, Plan, join, say, terms};

use crate::exit::{Exit, Failure};
use crate::terminal::{self, Status, Terminal};
use crate::{args, input};

pub fn run(arguments: &args::Solve, terminal: Terminal) -> Result<Exit, Failure> {
    let status = terminal.status();
    let limits = arguments
        .budget
        .limits(&status, terminal)
        .max_moves(arguments.max_moves.unwrap_or(usize::MAX));
    let out = RefCell::new(terminal::stdout());
    let mut batch =
        Batch { arguments, terminal, limits, status, out: &out, exit: Exit::Fine, is_first: true };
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
    arguments: &'a args::Solve,
    terminal: Terminal,
    limits: Limits,
    status: Status,
    out: &'a RefCell<W>,
    exit: Exit,
    is_first: bool,
}

impl<W: Write> Batch<'_, W> {
    fn file(&mut self, path: &Path) -> Result<(), Failure> {
        let source = match input::open(path, self.terminal) {
            Ok(source) => source,
            Err(error) => return self.refuse(error.clone(), (0, 0), &error),
        };
        let mut reader = Reader::new(Flushing(source, self.out));
        while let Some(board) = reader.next() {
            match &board {
                Ok(puzzle) => self.board(puzzle, || place(path, reader.line()))?,
                Err(error) => self.refuse(
                    diagnostic(path, error),
                    (error.line(), error.column()),
                    &cause(error.cause()),
                )?,
            }
        }
        Ok(())
    }

    fn refuse(
        &mut self,
        text: Message,
        (line, column): (usize, usize),
        cause: &Message,
    ) -> Result<(), Failure> {
        if self.arguments.judge.is_some() {
            return Err(Failure::Error(Exit::BadInput, text));
        }
        let mut out = self.out.borrow_mut();
        if self.arguments.json {
            invalid_json(&mut *out, line, column, cause)?;
        }
        out.flush()?;
        self.terminal.error(text);
        self.exit = Exit::BadInput;
        Ok(())
    }

    fn board(&mut self, puzzle: &Puzzle, place: impl Fn() -> String) -> Result<(), Failure> {
        // The marbles' four judges set the same boards.
        let is_judge_board =
            Judge::Boj13460.allows(puzzle) || Judge::Programmers250134.allows(puzzle);
        if !is_judge_board {
            // This one may be slow, and earlier answers should not wait for it.
            self.out.borrow_mut().flush()?;
        }
        self.status.clear();
        if let Some(judge) = self.arguments.judge {
            if !is_judge_board && judge.kind() == puzzle.kind() {
                let limits = say!(
                    format!("judge-limits-{}", terms::kind_id(puzzle.kind())),
                    judge = judge.id()
                );
                self.terminal.warn(join!(place(), ": ", limits));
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
        let is_unsolvable = matches!(outcome, Outcome::Unsolvable);
        let plans = count.flatten().or((self.arguments.count_plans && is_unsolvable).then_some(0));
        let answer =
            Answer { puzzle, outcome, max_moves: self.arguments.max_moves.unwrap_or(0), plans };
        let mut out = self.out.borrow_mut();
        if self.arguments.json {
            answer.json(&mut *out)?;
        } else {
            if !std::mem::take(&mut self.is_first) {
                writeln!(out)?;
            }
            answer.text(&mut self.terminal.writer(&mut *out))?;
        }
        if count == Some(None) {
            out.flush()?;
            self.terminal.warn(join!(place(), ": ", say!("plans-not-counted")));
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
            Some(Outcome::Solved(text)) => {
                // `writeln!` would take a tenth as long as solving the board.
                let mut out = self.out.borrow_mut();
                return Ok([&text, "\n"]
                    .iter()
                    .try_for_each(|part| out.write_all(part.as_bytes()))?);
            }
            Some(Outcome::Unknown { at_least, limit, .. }) => {
                (Exit::OutOfLimits, terms::ran_out(puzzle.kind(), limit, at_least))
            }
            _ => (
                Exit::BadInput,
                say!("other-puzzle", board = terms::board_name(puzzle), judge = judge.id()),
            ),
        };
        Err(Failure::Error(exit, join!(place(), ": ", reason)))
    }
}
