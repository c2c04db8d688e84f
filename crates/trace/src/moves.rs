//! Holds the cells that a program has its pieces in against the move that it was making.

use itertools::Itertools;
use tiltcart_core::Direction;
use tiltcart_problem::{Board, Breach, ByPiece, Move, Piece, Places, Point, Rule, State, Tile};

/// How far along a direction a cell lies.
fn along(at: Point, way: Direction) -> i64 {
    let unit = Point::default().stepped(way);
    at.row * unit.row + at.column * unit.column
}

/// Which of the lines in that direction it lies on.
fn line(at: Point, way: Direction) -> i64 {
    if matches!(way, Direction::Up | Direction::Down) { at.column } else { at.row }
}

/// The result of a slide from any cells, whether or not a play leads to them.
fn slid(board: &Board, from: Places, way: Direction) -> Places {
    let mut position = tiltcart_problem::Position::at(from);
    let moved = board.problem().rules.advance(board, &mut position, Move::Slide(way));
    moved.map_or(from, |()| position.places())
}

/// Where a piece would stop with no other on the board.
pub fn slid_alone(board: &Board, from: Point, way: Direction) -> Point {
    let next = |&at: &Point| {
        Some(at.stepped(way)).filter(|&to| board.is_in_play(at) && board.tile(to) != Tile::Wall)
    };
    std::iter::successors(Some(from), next).last().unwrap_or(from)
}

/// Whether one piece is in the way of another in a slide.
pub fn are_in_the_way(board: &Board, from: Places, way: Direction) -> bool {
    slid(board, from, way) != from.map(|at| slid_alone(board, at, way))
}

/// Whether one piece, sliding alone, would get as far as the other's cell.
pub fn meet(board: &Board, from: Places, way: Direction) -> bool {
    let crosses = |&at: &Point, &other: &Point| {
        let passed = along(at, way)..=along(slid_alone(board, at, way), way);
        line(at, way) == line(other, way) && passed.contains(&along(other, way))
    };
    from.pair().is_some_and(|[one, other]| crosses(one, other) || crosses(other, one))
}

/// Whether one move could lead from some places to others, whatever was played before.
pub fn could_follow(board: &Board, from: Places, to: Places) -> bool {
    if !board.problem().slides() {
        let length = |piece| i64::from(!board.is_parked(piece, from[piece]));
        // From a corner, only the walls tell a row from a column.
        let is_open = |piece| board.tile(to[piece]) != Tile::Wall;
        return from.pieces().all(|piece| from[piece].distance(to[piece]) == length(piece))
            && (!board.problem().starts_in_a_corner() || from.pieces().all(is_open));
    }
    let in_play = |places: Places| places.map(|at| board.is_in_play(at).then_some(at));
    Direction::ALL.into_iter().any(|way| in_play(slid(board, from, way)) == in_play(to))
}

/// Whether places look like the work of a move with a slip in it. No piece has stepped further than
/// a cell. Or every piece has kept to its line, and one has slid to within a cell of where it should.
pub fn resembles_move(board: &Board, from: Places, to: Places) -> bool {
    if !board.problem().slides() {
        return from.pieces().all(|piece| from[piece].distance(to[piece]) <= 1);
    }
    let resembles = |way| {
        let right = slid(board, from, way);
        let keeps_line = |piece| line(from[piece], way) == line(to[piece], way);
        let is_near = |piece| to[piece] != from[piece] && to[piece].distance(right[piece]) <= 1;
        from.pieces().all(keeps_line) && from.pieces().any(is_near)
    };
    Direction::ALL.into_iter().any(resembles)
}

/// The one direction in which pieces have gone, whether or not they stopped where they should. One
/// that has left both its row and its column may only have been taken off the board.
pub fn displacement(from: Places, to: Places) -> Option<Direction> {
    let goes = |piece: Piece, way: Direction| {
        line(from[piece], way) == line(to[piece], way)
            && along(from[piece], way) < along(to[piece], way)
    };
    let ways = Direction::ALL.into_iter();
    ways.filter(|&way| from.pieces().any(|piece| goes(piece, way))).exactly_one().ok()
}

/// The one slide that takes a piece from its cell to just where a program has put it.
pub fn evident_slide(state: &State, got: Places) -> Option<Direction> {
    let before = state.places();
    let fits = |&way: &Direction| {
        let right = state.after(Move::Slide(way)).map(|after| after.places());
        right.is_some_and(|right| {
            got.pieces().any(|piece| right[piece] == got[piece] && got[piece] != before[piece])
        })
    };
    Direction::ALL.into_iter().filter(fits).exactly_one().ok()
}

/// Why a program may not go on from its result of a slide. `None` if it may.
pub fn broken_slide(before: &State, way: Direction, got: Places) -> Option<Breach> {
    let (board, right) = (before.board(), before.after(Move::Slide(way))?);
    if right.is_at(got) {
        return right.loss();
    }
    let (from, to) = (before.places(), right.places());
    let wrong = got.pieces().filter(|&piece| {
        to[piece] != got[piece] && (board.is_in_play(to[piece]) || board.is_in_play(got[piece]))
    });
    let leaves_line = |&piece: &Piece| line(got[piece], way) != line(from[piece], way);
    if let Some(piece) = wrong.clone().find(leaves_line) {
        return Some(Breach::by(piece, Rule::LeavesLine, got[piece]));
    }
    if let (Some([&one, &other]), Some([&one_was, &other_was])) = (got.pair(), from.pair()) {
        let order = |one, other| along(one, way).cmp(&along(other, way));
        let are_in_line = line(one, way) == line(other, way);
        if one == other && board.is_in_play(one) {
            return Some(Breach::between(Rule::SharedCell, [one]));
        } else if are_in_line && one != other && order(one, other) != order(one_was, other_was) {
            return Some(Breach::between(Rule::Passing, got));
        }
    }
    let piece = wrong.min()?;
    let is_short = along(got[piece], way) < along(to[piece], way);
    Some(Breach::by(piece, if is_short { Rule::StopsShort } else { Rule::GoesTooFar }, got[piece]))
}

/// Every rule that is broken by stepping some of the pieces to these cells.
pub fn breaches(state: &State, cells: ByPiece<Option<Point>>) -> Vec<Breach> {
    state.board().problem().rules.breaches(state.board(), state.position(), cells)
}

/// The first rule that is broken by stepping all of the pieces to these cells, if one is.
pub fn broken_steps(state: &State, got: Places) -> Option<Breach> {
    let from = state.places();
    let jumper = got.pieces().find(|&piece| from[piece].distance(got[piece]) > 1);
    let jump = jumper.map(|piece| Breach::by(piece, Rule::Jumps, got[piece]));
    jump.or_else(|| breaches(state, got.map(Some)).first().copied())
}
