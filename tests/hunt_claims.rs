//! What a step claims is true, on seeded mutants. docs/steps.md lists the claims.
//!
//! Each claim is held against the rules, and against a log that the mutant itself writes of what it
//! does. That log owes nothing to the probes or to the tracer.

mod common;

use std::ops::ControlFlow;
use std::process::Command;
use std::time::Duration;

use common::library;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use tiltcart_core::{Colour, Direction, Judge, Limits, Puzzle, carts, tilt};
use tiltcart_hunt::{Finding, Grade, Options, Verdict};
use tiltcart_languages::{Language, Source};
use tiltcart_trace::{BrokenRule, Conclusion, Places, Reason, Step, StepKind};

/// How many wrong mutants of each program are checked, and how many of those must get a step.
const MUTANTS: usize = 20;
const MIN_STEPS: usize = 12;

/// The slips that are made, each also the other way round.
const SLIPS: [(&str, &str); 19] = [
    (" and ", " or "),
    (" == ", " != "),
    (" >= ", " > "),
    (" > ", " < "),
    (" < ", " <= "),
    ("-= ", "+= "),
    ("dy[", "dx["),
    ("continue", "break"),
    ("continue", "pass"),
    (" + 1", " + 2"),
    ("(a, b", "(a, a"),
    ("c, d)", "c, b)"),
    ("[c][d]", "[a][d]"),
    ("[a][b]", "[a][d]"),
    ("reds", "blues"),
    ("10", "9"),
    ("(4)", "(3)"),
    ("discard", "add"),
    ("-1", "0"),
];

fn mutants(program: &str) -> Vec<String> {
    let part = program.find("differ between here").unwrap()..program.find("# and here").unwrap();
    let mut all = Vec::new();
    for (old, new) in SLIPS.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]) {
        for (at, _) in program.match_indices(old).filter(|found| part.contains(&found.0)) {
            let line = program[program[..at].rfind('\n').unwrap() + 1..].lines().next().unwrap();
            if !line.contains("note") {
                all.push([&program[..at], new, &program[at + old.len()..]].concat());
            }
        }
    }
    all.shuffle(&mut ChaCha8Rng::seed_from_u64(17));
    all
}

/// The finding of a mutant that gives a wrong number.
fn finding(text: &str, judge: Judge) -> Option<Box<Finding>> {
    let source = Source::new("a.py".into(), Language::labelled("python")?, text);
    // A mutant that loops or crashes is given up as soon as that is known.
    let is_unwanted = std::cell::Cell::new(false);
    let options = Options {
        search_time: Duration::from_secs(2),
        board_time: Duration::from_secs(1),
        found: &|_, trial| is_unwanted.set(!trial.grade.is_wrong_answer()),
        watch: &|phase, _| {
            let is_over = is_unwanted.get()
                || matches!(phase, tiltcart_hunt::Phase::Timing | tiltcart_hunt::Phase::Waiting);
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        },
        ..library::options(judge)
    };
    match library::hunt(&source, &source, &options).ok()?.verdict {
        Verdict::Failed(finding) if matches!(finding.trial.grade, Grade::WrongNumber(_)) => {
            Some(finding)
        }
        _ => None,
    }
}

/// The lines that a mutant logs on a board.
fn log(text: &str, puzzle: &Puzzle) -> Vec<String> {
    let desk = common::Desk::new();
    let call = if matches!(puzzle, Puzzle::Carts(_)) {
        format!("solution({puzzle})")
    } else {
        String::new()
    };
    desk.write("a.py", [text, &call].concat()).write("board", puzzle.to_string());
    let board = std::fs::File::open(desk.path("board")).unwrap();
    Command::new("python3")
        .arg(desk.path("a.py"))
        .env("LOG", desk.path("log"))
        .stdin(board)
        .output()
        .unwrap();
    desk.read("log").lines().map(String::from).collect()
}

fn numbers(places: Places) -> String {
    format!("{} {} {} {}", places.red.row, places.red.column, places.blue.row, places.blue.column)
}

fn marbles(position: &tilt::Position) -> String {
    let cell =
        |colour| position.marbles().iter().find(|marble| marble.colour == colour).unwrap().cell;
    let [red, blue] = [Colour::Red, Colour::Blue].map(cell);
    format!("{} {} {} {}", red.row, red.column, blue.row, blue.column)
}

fn is_true_of_marbles(board: &tilt::Board, step: &Step, log: &[String]) -> bool {
    let (play, mut positions) = (&step.routes[0], vec![board.start().clone()]);
    for &tilt in play {
        let before = positions.last().unwrap();
        assert!(!before.is_won() && !before.is_lost() && board.tilt(before, tilt) != *before);
        positions.push(board.tilt(before, tilt));
    }
    let (end, fewest) =
        (positions.last().unwrap(), board.solve(&Limits::new()).solved().map(|plan| plan.moves()));
    let attempt =
        |verb: &str, from, tilt: Direction| format!("{verb} {} {}", marbles(from), tilt as usize);
    let last = |verb: &str| attempt(verb, &positions[play.len() - 1], play[play.len() - 1]);
    let has = |start: String| log.iter().any(|line| line.starts_with(&start));
    let has_played = |moves: usize| {
        (0..moves).all(|at| {
            log.iter().any(|line| {
                line.starts_with(&format!("queues {}", marbles(&positions[at])))
                    && line.ends_with(&marbles(&positions[at + 1]))
            })
        })
    };
    match step.kind {
        StepKind::IllegalMove { tilt: Some(tilt), got, rule } => {
            let right = board.tilt(end, tilt);
            let has_got = ["rolls", "queues"]
                .iter()
                .any(|verb| has(format!("{} {}", attempt(verb, end, tilt), numbers(got))));
            has_played(play.len())
                && has_got
                && if rule == BrokenRule::BlueDropped {
                    right.is_lost()
                } else {
                    marbles(&right) != numbers(got)
                }
        }
        StepKind::MissedMove(_) => {
            let left = board
                .solve_from(end, &Limits::new())
                .solved()
                .map(|plan| plan.moves() + play.len());
            let has_made = has(format!("{} {}", last("queues"), marbles(end))) || has(last("wins"));
            has_played(play.len() - 1) && left == fewest && !has_made
        }
        StepKind::WrongEnding(Conclusion::OverCap) => {
            end.is_won() && play.len() > 10 && has(last("wins"))
        }
        StepKind::WrongEnding(Conclusion::BlueDrops(tilt)) => {
            board.tilt(end, tilt).is_lost() && has(attempt("wins", end, tilt))
        }
        StepKind::WrongEnding(Conclusion::NotWon) => !end.is_won() && has("wins".into()),
        StepKind::WrongEnding(Conclusion::Miscounted) => {
            Some(play.len()) == fewest && end.is_won() && has(last("wins"))
        }
        StepKind::WrongEnding(Conclusion::WinNotUsed) => {
            end.is_won() && (has(last("wins")) || has(last("queues")))
        }
        StepKind::WrongEnding(Conclusion::NoWin) => {
            fewest.is_none_or(|moves| moves > 10) && !has("wins".into())
        }
        StepKind::IllegalMove { tilt: None, .. } => false,
    }
}

fn is_true_of_carts(maze: &carts::Maze, step: &Step, log: &[String]) -> bool {
    let cells = |position: &carts::Position| {
        position
            .cells()
            .map(|cell| format!(" {} {}", cell.row, cell.column))
            .collect::<Vec<_>>()
            .concat()
    };
    let (turns, mut end) = (step.routes.iter().map(Vec::len).max().unwrap(), maze.start());
    let (mut play, mut before) = (cells(&end), String::new());
    for turn in 0..turns {
        end = maze.turn(&end, &[0, 1].map(|cart| step.routes[cart].get(turn).copied())).unwrap();
        before.clone_from(&play);
        play += &cells(&end);
    }
    let has = |line: String| log.contains(&line);
    let fewest = |from| maze.solve_from(from, &Limits::new()).solved().map(|plan| plan.moves());
    match step.kind {
        StepKind::IllegalMove { got, .. } => {
            let ways = || Direction::ALL.into_iter().map(Some).chain([None]);
            let mut legal = ways()
                .flat_map(|red| ways().map(move |blue| [red, blue]))
                .filter_map(|turn| maze.turn(&end, &turn).ok());
            has(format!("enters{play} {}", numbers(got)))
                && legal.all(|next| cells(&next).trim() != numbers(got))
        }
        StepKind::MissedMove(_) => {
            has(format!("enters{before}"))
                && !has(format!("enters{play}"))
                && fewest(&end).map(|left| left + turns) == fewest(&maze.start())
        }
        StepKind::WrongEnding(Conclusion::NotWon) => {
            !maze.is_won(&end) && has(format!("wins{play}"))
        }
        StepKind::WrongEnding(Conclusion::Miscounted) => {
            maze.is_won(&end) && has(format!("wins{play}"))
        }
        StepKind::WrongEnding(Conclusion::WinNotUsed) => {
            maze.is_won(&end) && has(format!("enters{play}"))
        }
        StepKind::WrongEnding(Conclusion::NoWin) => fewest(&end).is_none(),
        StepKind::WrongEnding(_) => false,
    }
}

fn check(program: &str, judge: Judge) {
    if !common::has("python3") {
        return;
    }
    let wrong =
        mutants(program).into_iter().filter_map(|text| Some((finding(&text, judge)?, text)));
    let mut steps = 0;
    for (finding, text) in wrong.take(MUTANTS) {
        let explanation = finding.explanation.unwrap();
        let Ok(step) = &explanation.analysis.step else { continue };
        let log = log(&text, &step.puzzle);
        let is_true = match &*step.puzzle {
            Puzzle::Tilt(board) => is_true_of_marbles(board, step, &log),
            Puzzle::Carts(maze) => is_true_of_carts(maze, step, &log),
        };
        let changed = text.lines().zip(program.lines()).find(|lines| lines.0 != lines.1);
        assert!(is_true, "{changed:?}\n{step:?}\n{log:?}");
        for suspect in &explanation.analysis.suspects {
            let quoted = &text[suspect.quote.span.clone()];
            let is_apt = match &suspect.reason {
                Reason::Cap(number) => {
                    quoted.contains("tilts") && quoted.contains(&number.to_string())
                }
                Reason::FindsMark(mark) | Reason::Marks(mark) | Reason::LeavesBehind(mark) => {
                    [".add(", ".discard("]
                        .iter()
                        .any(|write| text[mark.written.clone()].contains(write))
                }
                // Neither program has any of these.
                Reason::OneCart
                | Reason::SetsOnce(_)
                | Reason::SeesStartLetter(_)
                | Reason::NumbersCell
                | Reason::Overwrites(_) => false,
                _ => true,
            };
            assert!(is_apt, "{changed:?}\n{quoted}: {suspect:?}");
        }
        steps += 1;
    }
    assert!(steps >= MIN_STEPS, "only {steps} mutants get a step");
}

#[test]
fn every_claim_about_a_marble_mutant_is_true() {
    check(include_str!("logged/marbles.py"), Judge::Boj13460);
}

#[test]
fn every_claim_about_a_cart_mutant_is_true() {
    check(include_str!("logged/carts.py"), Judge::Programmers250134);
}
