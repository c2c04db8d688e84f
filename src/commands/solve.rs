//! `tiltcart solve`: answers every board in the input, in order.

use std::cell::{OnceCell, RefCell};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tiltcart_core::text::Reader;
use tiltcart_core::{Judge, Limits, Outcome, Puzzle};
use tiltcart_problem::read::{Misreading, Reading, Slip};
use tiltcart_problem::{Board, State};
use tiltcart_problems::puzzles::{self, board_of, problem_of};
use tiltcart_report::input::{diagnostic, place, slip};
use tiltcart_report::solve::{Answer, invalid_json};
use tiltcart_report::{Message, join, say, terms};

use crate::exit::{Exit, Failure};
use crate::terminal::{self, Status, Terminal};
use crate::{args, input, signals};

pub fn run(arguments: &args::Solve, terminal: Terminal) -> Result<Exit, Failure> {
    let status = terminal.status();
    let out = RefCell::new(if arguments.judge.is_some() {
        terminal::plain_stdout()
    } else {
        terminal::stdout()
    });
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

fn other_problem(board: &Board, judge: &str) -> Message {
    say!("other-puzzle", board = terms::board_name(board), judge = judge)
}

/// Prints the answers so far before waiting for more input, so that a pipeline never stalls.
struct Flushing<'a, W> {
    source: Box<dyn Read>,
    out: &'a RefCell<W>,
}

impl<W: Write> Read for Flushing<'_, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // The next write meets the same error, and reports it as one of output.
        let _ = self.out.borrow_mut().flush();
        self.source.read(buffer)
    }
}

struct Batch<'a, W> {
    arguments: &'a args::Solve,
    terminal: Terminal,
    /// Made when first needed, as asking for the free memory takes longer than a small board.
    limits: &'a OnceCell<Limits>,
    /// For a board of a judge's size, which needs no limit on memory unless the user sets one.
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
                let limits = self.arguments.budget.limits(&self.status, self.terminal);
                limits.max_moves(max_moves(self.arguments))
            })
        })
    }

    fn file(&mut self, path: &Path) -> Result<(), Failure> {
        let core_judge = self.arguments.judge.and_then(|judge| Judge::from_id(judge.id));
        let named = self.arguments.judge.map(|judge| judge.problem).or(self.arguments.problem);
        if named.is_some_and(|problem| puzzles::kind_of(problem).is_none()) {
            let mut all = input::readings(path, named, self.terminal)?;
            return all.try_for_each(|reading| self.any_board(path, reading));
        }
        let source = match input::open(path, self.terminal) {
            Ok(source) => source,
            Err(error) => return self.refuse(error.clone(), (0, 0), &error),
        };
        let mut reader = Reader::new(Flushing { source, out: self.out });
        let mut may_be_another = path.is_file();
        while let Some(board) = reader.next() {
            match board {
                Ok(ref puzzle) => self.puzzle(puzzle, core_judge, || place(path, reader.line()))?,
                Err(_) if may_be_another && let Some(all) = self.as_another_problem(path) => {
                    return all.into_iter().try_for_each(|reading| self.any_board(path, reading));
                }
                Err(error) => self.misread(path, &error.into())?,
            }
            may_be_another = false;
        }
        Ok(())
    }

    /// The boards of a file that core's reader refuses, if they are all another problem's, or
    /// could be any of several.
    fn as_another_problem(&self, path: &Path) -> Option<Vec<Reading>> {
        let all = input::readings(path, None, self.terminal).ok()?;
        let is_other = |reading: &Reading| {
            reading.as_ref().err().is_none_or(|error| matches!(error.slip, Slip::Ambiguous(_)))
        };
        all.map(|reading| Some(reading).filter(is_other)).collect()
    }

    fn misread(&mut self, path: &Path, error: &Misreading) -> Result<(), Failure> {
        self.refuse(diagnostic(path, error), (error.line, error.column), &slip(&error.slip))
    }

    /// Answers a board by its problem's own search. Those of core's puzzles have a quicker way.
    fn any_board(&mut self, path: &Path, reading: Reading) -> Result<(), Failure> {
        let (place, board) = match reading {
            Ok((line, board)) => (place(path, line), board),
            Err(error) => return self.misread(path, &error),
        };
        if self.arguments.count_plans {
            return Err(join!(place, ": ", say!("plans-not-for-problem")).into());
        }
        if let Some(judge) = self.arguments.judge.filter(|judge| judge.problem != board.problem()) {
            return Err(join!(place, ": ", other_problem(&board, judge.id)).into());
        }
        let start = State::start(&board);
        let outcome = match start.shortest(&Limits::new()) {
            // A cheapest play need not be one with the fewest moves.
            Outcome::Solved(plan)
                if self.arguments.max_moves.is_some()
                    && start.total_after(&plan) > start.cost() + plan.moves.len() =>
            {
                return Err(join!(place, ": ", say!("max-moves-not-for-problem")).into());
            }
            Outcome::Solved(plan) if plan.moves.len() > max_moves(self.arguments) => {
                Outcome::OverMaxMoves
            }
            outcome => outcome,
        };
        let Some(judge) = self.arguments.judge else {
            let answer = Answer::new(&start, outcome, max_moves(self.arguments));
            return self.print(&answer, || board.clone());
        };
        if !judge.allows(&board) {
            self.warn_of_limits(judge, place);
        }
        Ok(writeln!(self.out.borrow_mut(), "{}", judge.answer_with(&start, outcome.solved()))?)
    }

    fn warn_of_limits(&self, judge: &tiltcart_problem::Judge, place: String) {
        let warning = say!("judge-limits", judge = judge.id).about(judge.problem);
        self.terminal.warn(join!(place, ": ", warning));
    }

    fn print(&mut self, answer: &Answer, board: impl Fn() -> Board) -> Result<(), Failure> {
        let mut out = self.out.borrow_mut();
        if self.arguments.json {
            return Ok(answer.json(&mut *out)?);
        }
        if !std::mem::take(&mut self.is_first) {
            writeln!(out)?;
        }
        Ok(answer.text(&mut self.terminal.writer(&mut *out), &board())?)
    }

    /// Reports input that is no board. Under `--judge` that ends the run.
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

    fn puzzle(
        &mut self,
        puzzle: &Puzzle,
        judge: Option<Judge>,
        place: impl Fn() -> String,
    ) -> Result<(), Failure> {
        // The marbles' four judges set the same boards.
        let is_judge_board =
            Judge::Boj13460.allows(puzzle) || Judge::Programmers250134.allows(puzzle);
        if !is_judge_board {
            // This one may be slow, and earlier answers should not wait for it.
            self.out.borrow_mut().flush()?;
            self.status.clear();
        }
        let limits = self.limits(is_judge_board);
        if let Some(judge) = judge {
            if !is_judge_board
                && judge.kind() == puzzle.kind()
                && let Some(own) = self.arguments.judge
            {
                self.warn_of_limits(own, place());
            }
            return self.for_judge(judge, puzzle, limits, place);
        }
        let outcome = puzzles::shortest(puzzle, limits);
        let is_counted = self.arguments.count_plans && matches!(outcome, Outcome::Solved(_));
        let count = is_counted.then(|| puzzle.count_plans(limits).solved());
        self.status.clear();
        if matches!(outcome, Outcome::Unknown { .. }) || count == Some(None) {
            self.exit = self.exit.max(Exit::OutOfLimits);
        }
        let is_unsolvable = matches!(outcome, Outcome::Unsolvable);
        let plans = count.flatten().or((self.arguments.count_plans && is_unsolvable).then_some(0));
        let (problem, max_moves) = (problem_of(puzzle.kind()), max_moves(self.arguments));
        self.print(&Answer { problem, outcome, cost: None, max_moves, plans }, || {
            board_of(puzzle)
        })?;
        if count == Some(None) {
            self.out.borrow_mut().flush()?;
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
                out.write_all(text.as_bytes())?;
                return Ok(out.write_all(b"\n")?);
            }
            Some(Outcome::Unknown { at_least, limit, .. }) => {
                (Exit::OutOfLimits, terms::ran_out(problem_of(puzzle.kind()), limit, at_least))
            }
            _ => (Exit::BadInput, other_problem(&board_of(puzzle), judge.id())),
        };
        Err(Failure::Error(exit, join!(place(), ": ", reason)))
    }
}
