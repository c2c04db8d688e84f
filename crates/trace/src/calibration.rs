//! Which boards make a program show how it keeps positions.

use std::ops::Range;

use itertools::Itertools;
use tiltcart_core::{Limits, Size};
use tiltcart_problem::{Board, Piece, Places, State};

/// A search of this many positions has every kind of move, and its trace is still short.
const POSITIONS: Range<usize> = 10..30;
/// The same for a walk, whose positions take less work.
const WALK_POSITIONS: Range<usize> = 16..48;
/// How many of the boards can be won. The rest cannot, so that the whole search is seen.
pub const WINNABLE: usize = 4;

/// A walk of this many steps has gone some way along both axes.
const MIN_STEPS: usize = 8;

/// Picks a board of each size from a supply. Each has a small search, and starts unlike the others'
/// if it can, so that no variable matches a coordinate on all of them by chance.
pub fn calibration_boards(sizes: &[Size], mut supply: impl Iterator<Item = Board>) -> Vec<Board> {
    let mut starts = Vec::<Places>::new();
    let choose = |(index, &size)| {
        let board = supply.find(|board| {
            let (state, problem) = (State::start(board), board.problem());
            let moves = || state.shortest(&Limits::new()).solved().map(|plan| plan.moves.len());
            board.size() == size
                && (problem.starts_in_a_corner() || is_unlike(state.places(), &starts))
                && match moves() {
                    moves if index >= WINNABLE && !problem.layout.is_always_won => moves.is_none(),
                    moves if problem.is_walk() => moves >= Some(MIN_STEPS),
                    moves => matches!(moves, Some(3 | 4)),
                }
                && has_a_telling_search(&state)
        })?;
        starts.push(State::start(&board).places());
        Some(board)
    };
    sizes.iter().enumerate().filter_map(choose).collect()
}

fn is_unlike(start: Places, others: &[Places]) -> bool {
    let numbers = start.into_iter().flat_map(|at| [at.row, at.column]);
    numbers.unique().count() > start.pieces().count()
        && others.iter().all(|other| start.pieces().all(|piece| other[piece] != start[piece]))
}

/// Whether a search meets the cases that are no win: a loss, and each piece waiting on its goal.
fn has_a_telling_search(start: &State) -> bool {
    let board = start.board();
    let positions = if board.problem().is_walk() { WALK_POSITIONS } else { POSITIONS };
    let states = start.clone().reachable(positions.end);
    let waits = |piece: Piece| {
        let is_waiting = |state: &State| {
            board.is_parked(piece, state.places()[piece]) && !state.moves().is_empty()
        };
        !board.problem().pieces[piece.0].parks || states.iter().any(is_waiting)
    };
    positions.contains(&states.len())
        && (board.problem().layout.hole.is_none() || states.iter().any(State::is_lost))
        && (start.best_total().is_some() || board.problem().each_piece().all(waits))
}
