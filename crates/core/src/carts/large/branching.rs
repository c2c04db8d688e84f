//! Turns a collision of two routes into a constraint for each cart. Every legal plan obeys at least
//! one of the two, so the search can try each in a branch of its own.

use super::constraints::Constraint;
use super::region::{FAR, Region};

/// The turns on which the routes share a cell or swap.
pub fn meetings(routes: [&[u32]; 2]) -> impl Iterator<Item = usize> {
    let at = move |turn: usize| routes.map(|route| route[turn.min(route.len() - 1)]);
    (1..routes[0].len().max(routes[1].len())).filter(move |&turn| {
        let ([red, blue], before) = (at(turn), at(turn - 1));
        red == blue || [blue, red] == before
    })
}

/// Red's constraint and blue's. Each rules out that cart's present route.
pub fn split(regions: &[Region; 2], routes: [&[u32]; 2], turn: usize) -> [Constraint; 2] {
    let now = turn as u32;
    if let Some(parked) = (0..2).find(|&cart| {
        routes[cart].len() - 1 <= turn && routes[1 - cart].get(turn) == Some(&regions[cart].goal)
    }) {
        // Either the cart arrives after this turn, or its goal is taken from this turn on.
        let cell = regions[parked].goal;
        let mut constraints = [Constraint { cell, from: None, first: now, last: FAR }; 2];
        constraints[parked] = Constraint { cell, from: None, first: 0, last: now };
        return constraints;
    }
    let [red, blue] = routes;
    // Find a step that the carts take in opposite directions: red's at `a`, and blue's at `b`.
    let opposed = |&(a, b): &(usize, usize)| {
        a < red.len() && b < blue.len() && red[a] == blue[b - 1] && red[a - 1] == blue[b]
    };
    let head_on = [(turn, turn), (turn, turn + 1), (turn + 1, turn)].into_iter().filter(opposed);
    let widest =
        head_on.filter_map(|step| corridor(regions, routes, step)).max_by_key(|constraints| {
            constraints[0].last - constraints[0].first + constraints[1].last - constraints[1].first
        });
    widest.unwrap_or([Constraint { cell: red[turn], from: None, first: now, last: now }; 2])
}

/// Constraints for a step that red takes on turn `a` and blue, the other way, on turn `b`.
///
/// ```text
/// R . # # # . B    In a corridor a cart can neither wait nor turn back. So the carts collide
/// . . . . . . .    whenever they enter within a few turns of each other, and one constraint can
/// . . # # # . .    keep a cart out for that whole run of turns.
/// ```
fn corridor(
    regions: &[Region; 2],
    [red, blue]: [&[u32]; 2],
    (a, b): (usize, usize),
) -> Option<[Constraint; 2]> {
    // Whether both routes are forced on past this cell of theirs, by the same neighbour.
    let is_forced = |at_red: usize, at_blue: usize| {
        let inside = (1..red.len() - 1).contains(&at_red) && (1..blue.len() - 1).contains(&at_blue);
        inside
            && regions.iter().all(|region| !region.is_junction(red[at_red]))
            && [red[at_red - 1], red[at_red + 1]] == [blue[at_blue + 1], blue[at_blue - 1]]
    };
    let ahead = (0..b).take_while(|&more| is_forced(a + more, b - 1 - more)).count();
    let behind = (0..a).take_while(|&more| is_forced(a - 1 - more, b + more)).count();
    // The middle of the corridor is the likeliest step to be a block by itself.
    let (a, b) =
        (a + ahead - usize::midpoint(ahead, behind), b - ahead + usize::midpoint(ahead, behind));
    let (ahead, behind) = (usize::midpoint(ahead, behind), (ahead + behind).div_ceil(2));

    // They meet if blue's turn is at most `blue_lag` after red's, and red's `red_lag` after blue's.
    // A cart that stops at the corridor's end bars it for good.
    let lag =
        |cells: usize, stops_there: bool| if stops_there { FAR / 2 } else { 2 * cells as u32 + 1 };
    let (blue_lag, red_lag) =
        (lag(ahead, a + ahead + 1 == red.len()), lag(behind, b + behind + 1 == blue.len()));
    let (red_turn, blue_turn) = (a as u32, b as u32);
    if blue_turn > red_turn + blue_lag || red_turn > blue_turn + red_lag {
        return None;
    }
    let red_first = (regions[0].earliest(red[a - 1]) + 1).max(blue_turn.saturating_sub(blue_lag));
    let blue_first = (regions[1].earliest(blue[b - 1]) + 1).max(red_turn.saturating_sub(red_lag));
    Some([
        Constraint {
            cell: red[a],
            from: Some(red[a - 1]),
            first: red_first,
            last: blue_first + red_lag,
        },
        Constraint {
            cell: blue[b],
            from: Some(blue[b - 1]),
            first: blue_first,
            last: red_first + blue_lag,
        },
    ])
}
