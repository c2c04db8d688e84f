//! Terms that several reports share.

use tiltcart_core::{Direction, Limit};
use tiltcart_problem::{Board, Judge, Move, Piece, Plan, Problem, State};

use crate::Message;

/// Such as "Baekjoon 13460 (Marble Escape 2)".
pub fn judge_name(judge: &Judge) -> Message {
    say!(format!("judge-{judge}")).about(judge.problem)
}

/// Such as "7x7 tilt board".
pub fn board_name(board: &Board) -> Message {
    say!("board-name", size = board.size().to_string()).about(board.problem())
}

/// Such as "Red marble" or "Wall".
pub fn symbol_name(problem: &'static Problem, symbol: u8) -> Message {
    let name = match symbol {
        _ if symbol == problem.layout.wall => say!("symbol-wall"),
        _ if symbol == problem.layout.floor => say!("symbol-floor"),
        _ => say!(format!("symbol-{}", char::from(symbol))),
    };
    name.about(problem)
}

/// Such as "red".
pub fn piece(problem: &'static Problem, piece: Piece) -> Message {
    say!(format!("piece-{}", piece.0)).about(problem)
}

/// Such as "The red cart", to begin a sentence with. With no piece, it is empty.
pub fn subject(problem: &'static Problem, piece: Option<Piece>) -> Message {
    piece.map_or(join!(), |piece| say!(format!("piece-subject-{}", piece.0)).about(problem))
}

/// Such as "5 tilts".
pub fn moves(problem: &'static Problem, count: usize) -> Message {
    say!("moves", count = count).about(problem)
}

/// Such as "in 5 tilts". Korean has a different verb for each problem.
pub fn in_moves(problem: &'static Problem, count: usize) -> Message {
    say!("in-moves", count = count).about(problem)
}

/// An answer in its problem's own measure, such as "5 tilts", "7 cells" or "a cost of 900".
pub fn amount(problem: &'static Problem, cost: usize) -> Message {
    if problem.counts_moves() {
        moves(problem, cost)
    } else {
        say!("cost", count = cost).about(problem)
    }
}

/// What a play comes to, such as "in 5 tilts" or "in 6 moves (7 cells)".
pub fn taken(board: &Board, plan: &Plan) -> Message {
    join!(in_moves(board.problem(), plan.moves.len()), cost_aside(board, plan))
}

/// A play's length, such as "5 tilts" or "6 moves (7 cells)".
pub fn length(board: &Board, plan: &Plan) -> Message {
    join!(moves(board.problem(), plan.moves.len()), cost_aside(board, plan))
}

/// A play's cost in brackets, unless that is just its number of moves.
pub fn cost_aside(board: &Board, plan: &Plan) -> Option<Message> {
    let cost = || amount(board.problem(), State::start(board).total_after(plan));
    (!board.problem().counts_moves()).then(|| join!(" (", cost(), ")"))
}

/// That a limit ran out, and the bound proven by then.
pub fn ran_out(problem: &'static Problem, limit: Limit, at_least: usize) -> Message {
    let moves = moves(problem, at_least);
    if limit == Limit::Memory {
        say!("out-of-memory", moves = moves)
    } else {
        say!("out-of-time", moves = moves)
    }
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

/// A direction, or "stays".
pub fn way(way: Option<Direction>) -> Message {
    way.map_or(say!("direction-stay"), direction)
}

/// Such as "left", or "red left, blue stays".
pub fn move_name(problem: &'static Problem, played: Move) -> Message {
    match played.ways()[..] {
        [first, second] => say!("routes", first = way(first), second = way(second)).about(problem),
        ref ways => way(ways[0]),
    }
}

/// Such as "After LD", or "From the start".
pub fn after(plan: &Plan) -> Message {
    if plan.moves.is_empty() { say!("step-at-start") } else { say!("step-after", plan = plan) }
}
