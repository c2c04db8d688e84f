//! Terms that several reports share.

use tiltcart_core::{Direction, Judge, Kind, Limit, Limits, Outcome, Puzzle};

use crate::{Message, Plan};

/// A puzzle's name in JSON and on the command line.
pub fn kind_id(kind: Kind) -> &'static str {
    if kind == Kind::Tilt { "tilt" } else { "carts" }
}

/// Such as "7x7 tilt board".
pub fn board_name(puzzle: &Puzzle) -> Message {
    let size = puzzle.size().to_string();
    if puzzle.kind() == Kind::Tilt {
        say!("tilt-board", size = size)
    } else {
        say!("cart-maze", size = size)
    }
}

/// Such as "5 tilts".
pub fn moves(kind: Kind, count: usize) -> Message {
    if kind == Kind::Tilt { say!("tilts", count = count) } else { say!("turns", count = count) }
}

/// That a limit ran out, and the bound proven by then.
pub fn ran_out(kind: Kind, limit: Limit, at_least: usize) -> Message {
    let moves = moves(kind, at_least);
    if limit == Limit::Memory {
        say!("out-of-memory", moves = moves)
    } else {
        say!("out-of-time", moves = moves)
    }
}

/// What a judge expects printed for a board that it could set.
pub fn judge_output(judge: Judge, puzzle: &Puzzle) -> String {
    judge.answer(puzzle, &Limits::new()).and_then(Outcome::solved).unwrap_or_default()
}

/// Such as "left".
pub fn direction(direction: Direction) -> Message {
    match direction {
        Direction::Up => say!("direction-up"),
        Direction::Down => say!("direction-down"),
        Direction::Left => say!("direction-left"),
        Direction::Right => say!("direction-right"),
    }
}

/// Such as "red left, blue stays".
pub fn turn(steps: [Option<Direction>; 2]) -> Message {
    let [red, blue] = steps.map(|step| step.map_or(say!("direction-stay"), direction));
    say!("routes", red = red, blue = blue)
}

/// Such as "After LD", or "From the start".
pub fn after(plan: &Plan) -> Message {
    if plan.moves() == 0 { say!("step-at-start") } else { say!("step-after", plan = plan) }
}

/// Such as "in 5 tilts". Korean has a different verb for each puzzle.
pub fn in_moves(kind: Kind, count: usize) -> Message {
    if kind == Kind::Tilt {
        say!("in-tilts", count = count)
    } else {
        say!("in-turns", count = count)
    }
}
