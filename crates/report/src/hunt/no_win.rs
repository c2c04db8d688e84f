//! Why no play wins on a board.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use tiltcart_core::carts::{self, Cart, Maze};
use tiltcart_core::{Colour, Direction, Puzzle, tilt};

use crate::outline::{Outline, Part};
use crate::playback::{Playback, cart_name};
use crate::{Message, Plan, terms};

/// The reason, and a play that shows it if one does. The board is one that a judge could set.
pub fn outline(puzzle: &Arc<Puzzle>) -> Outline {
    let (reason, plan) = match &**puzzle {
        Puzzle::Tilt(board) => of_marbles(board),
        Puzzle::Carts(maze) => of_carts(puzzle, maze),
    };
    [Part::Detail(reason)]
        .into_iter()
        .chain(plan.map(|plan| Part::Play(puzzle.clone(), plan)))
        .collect()
}

fn of_marbles(board: &tilt::Board) -> (Message, Option<Plan>) {
    let red = |position: &tilt::Position| {
        position.marbles().iter().copied().find(|own| own.colour == Colour::Red)
    };
    let mut seen = HashSet::from([board.start().clone()]);
    let mut queue = VecDeque::from([(board.start().clone(), Vec::new())]);
    let (mut drops_both, mut drops_blue, mut red_moves) = (None, None, false);
    while let Some((position, tilts)) = queue.pop_front() {
        for way in Direction::ALL {
            let (after, tilts) = (board.tilt(&position, way), [&tilts[..], &[way]].concat());
            if red(&after).is_some_and(|red| red.dropped) {
                drops_both.get_or_insert(tilts);
                continue;
            }
            red_moves |= red(&after) != red(&position);
            if after.is_lost() {
                drops_blue.get_or_insert(tilts);
            } else if seen.insert(after.clone()) {
                queue.push_back((after, tilts));
            }
        }
    }
    let id = match (&drops_both, &drops_blue) {
        (Some(_), _) if !red_moves => "no-win-only-both",
        (Some(_), _) => "no-win-both",
        (None, Some(_)) => "no-win-blue",
        (None, None) => "no-win-red-never",
    };
    let Some(tilts) = drops_both.or(drops_blue) else { return (say!(id), None) };
    let (before, last) = (&tilts[..tilts.len() - 1], tilts[tilts.len() - 1]);
    let after = terms::after(&Plan::Tilt(tilt::Plan::new(before.to_vec())));
    (
        say!(id, after = after, direction = terms::direction(last)),
        Some(Plan::Tilt(tilt::Plan::new(tilts))),
    )
}

fn of_carts(puzzle: &Puzzle, maze: &Maze) -> (Message, Option<Plan>) {
    let routes: Result<Vec<_>, _> = maze
        .carts()
        .iter()
        .enumerate()
        .map(|(index, cart)| route(maze, cart).ok_or(index))
        .collect();
    let plan = match routes {
        Ok(routes) => Plan::Carts(carts::Plan::new(routes)),
        Err(cart) => return (say!("no-win-walled-in", cart = cart_name(cart)), None),
    };
    let playback = Playback::new(puzzle, &plan);
    let reason = playback.illegal_move.as_ref().map_or(join!(), |illegal| illegal.reason.clone());
    (say!("no-win-in-the-way", number = playback.moves + 1, reason = reason), Some(plan.clone()))
}

/// A cart's shortest route if it had the maze to itself.
fn route(maze: &Maze, cart: &Cart) -> Option<Vec<Direction>> {
    let (mut seen, mut queue) =
        (HashSet::from([cart.start]), VecDeque::from([(cart.start, Vec::new())]));
    while let Some((cell, steps)) = queue.pop_front() {
        if cell == cart.goal {
            return Some(steps);
        }
        for way in Direction::ALL {
            let next = maze
                .size()
                .neighbour(cell, way)
                .filter(|&next| !maze.is_wall(next) && seen.insert(next));
            queue.extend(next.map(|next| (next, [&steps[..], &[way]].concat())));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_hopeless_board_gets_its_own_reason() {
        for (board, reason) in [
            (
                "3 5\n#####\n#BRO#\n#####",
                "From the start, tilting right drops both marbles, and no other tilt moves red.",
            ),
            (
                "3 6\n######\n#.BRO#\n######",
                "tilting right drops both marbles. Every tilt that drops red drops blue too.",
            ),
            ("3 5\n#####\n#RBO#\n#####", "tilting right drops both marbles"),
            (
                "3 6\n######\n#R#BO#\n######",
                "tilting right drops blue, and no other play brings red to the hole.",
            ),
            (
                "3 6\n######\n#RB#O#\n######",
                "However the board is tilted, red never reaches the hole.",
            ),
            ("[[1,5,3],[2,5,5],[4,0,0]]", "The red cart is walled off from its goal."),
            ("[[1,2,4,3]]", "turn 2 breaks a rule. Both carts would be on row 0, column 2."),
        ] {
            let Part::Detail(text) = &outline(&Arc::new(board.parse().unwrap()))[0] else {
                panic!()
            };
            assert!(text.english().contains(reason), "{board}: {}", text.english());
        }
    }
}
