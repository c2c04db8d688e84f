//! `tiltcart solve`: answers every board in the input, in order.

use std::cell::{OnceCell, RefCell};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tiltcart_core::text::Reader;
use tiltcart_core::{Judge, Limits, Outcome, Puzzle};
use tiltcart_report::input::{cause, diagnostic, place};
use tiltcart_report::solve::{Answer, invalid_json};
use tiltcart_report::{Message, Plan, join, say, terms};

use crate::exit::{Exit, Failure};
use crate::terminal::{self, Status, Terminal};
use crate::{args, input, signals};

pub fn run(arguments: &args::Solve, terminal: Terminal) -> Result<Exit, Failure> {
    let status = terminal.status();
    let out = RefCell::new(terminal::stdout());
    let limits = OnceCell::new();
    let small_limits =
        arguments.budget.is_unset().then(|| Limits::new().max_moves(max_moves(arguments)));
    let mut batch = Batch {
        arguments,
        terminal,
        limits: &limits,
        small_limits: small_limits.as_ref(),
        status,
        out: &out,
        exit: Exit::Fine,
        is_first: true,
    };
    let stdin = [PathBuf::from("-")];
    let files = if arguments.files.is_empty() { &stdin[..] } else { &arguments.files };
    let result = files.iter().try_for_each(|path| batch.file(path));
    out.borrow_mut().flush()?;
    result.map(|()| batch.exit)
}

fn max_moves(arguments: &args::Solve) -> usize {
    arguments.max_moves.unwrap_or(usize::MAX)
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
    /// Made when first needed, as asking for the free memory takes longer than a small board.
    limits: &'a OnceCell<Limits>,
    /// For a judge's board, which needs no guard unless the user asks for one.
    small_limits: Option<&'a Limits>,
    status: Status,
    out: &'a RefCell<W>,
    exit: Exit,
    is_first: bool,
}

impl<'a, W: Write> Batch<'a, W> {
    fn limits(&self, is_judge_board: bool) -> &'a Limits {
        self.small_limits.filter(|_| is_judge_board).unwrap_or_else(|| {
            self.limits.get_or_init(|| {
                signals::stop_when_output_closes();
                self.arguments
                    .budget
                    .limits(&self.status, self.terminal)
                    .max_moves(max_moves(self.arguments))
            })
        })
    }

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
        let limits = self.limits(is_judge_board);
        if let Some(judge) = self.arguments.judge {
            if !is_judge_board && judge.kind() == puzzle.kind() {
                let rule = say!(
                    format!("judge-limits-{}", terms::kind_id(puzzle.kind())),
                    judge = judge.id()
                );
                self.terminal.warn(join!(place(), ": ", rule));
            }
            return self.for_judge(judge, puzzle, limits, place);
        }
        let outcome = Plan::shortest(puzzle, limits);
        let is_counted = self.arguments.count_plans && matches!(outcome, Outcome::Solved(_));
        let count = is_counted.then(|| puzzle.count_plans(limits).solved());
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
        limits: &Limits,
        place: impl Fn() -> String,
    ) -> Result<(), Failure> {
        let answer = judge.answer(puzzle, limits);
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
