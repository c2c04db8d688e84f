//! The methods that a textbook or a good contest entry would use.
#![expect(clippy::unnecessary_wraps, reason = "all peers share one signature")]

use std::collections::VecDeque;

use pathfinding::prelude::{astar, bfs};

use crate::support::{Grid, STEPS};

/// A* expands this many positions at most, which takes some seconds.
const PATIENCE: usize = 2_000_000;
const FAR: usize = usize::MAX / 4;

pub struct GaveUp;
pub type Answer = Result<Option<usize>, GaveUp>;

/// Breadth-first search over marble pairs, rolling a cell at a time. It needs a rim.
pub fn marble_pairs(grid: &Grid) -> Answer {
    let (hole, width) = (grid.find(b'O'), grid.columns as isize);
    let roll = move |mut cell: usize, step: isize| {
        while cell != hole && grid.cells[cell.wrapping_add_signed(step)] != b'#' {
            cell = cell.wrapping_add_signed(step);
        }
        cell
    };
    let successors = |&(red, blue): &(usize, usize)| {
        [-width, width, -1, 1].into_iter().filter_map(move |step| {
            match (roll(red, step), roll(blue, step)) {
                (_, end) if end == hole => None,
                (end, other) if end != other => Some((end, other)),
                (end, _) if end.abs_diff(red) > end.abs_diff(blue) => {
                    Some((end.wrapping_add_signed(-step), end))
                }
                (end, _) => Some((end, end.wrapping_add_signed(-step))),
            }
        })
    };
    Ok(bfs(&(grid.find(b'R'), grid.find(b'B')), successors, |&(red, _)| red == hole)
        .map(|path| path.len() - 1))
}

/// Tries all 16 joint moves in every position, and keeps the best.
pub fn backtracking(grid: &Grid) -> Answer {
    fn search(
        near: &[[Option<usize>; 4]],
        goals: [usize; 2],
        at: [usize; 2],
        visited: &mut [[bool; 2]],
    ) -> usize {
        if at == goals {
            return 0;
        }
        let mut best = FAR;
        let ways = |cart: usize| {
            if at[cart] == goals[cart] {
                [Some(at[cart]), None, None, None]
            } else {
                near[at[cart]]
            }
        };
        for red in ways(0).into_iter().flatten() {
            for blue in ways(1).into_iter().flatten() {
                if visited[red][0] || visited[blue][1] || red == blue || [blue, red] == at {
                    continue;
                }
                (visited[red][0], visited[blue][1]) = (red != goals[0], blue != goals[1]);
                best = best.min(1 + search(near, goals, [red, blue], visited));
                (visited[red][0], visited[blue][1]) = (false, false);
            }
        }
        best
    }
    let (starts, goals) = (b"12".map(|code| grid.find(code)), b"34".map(|code| grid.find(code)));
    let mut visited = vec![[false; 2]; grid.cells.len()];
    (visited[starts[0]][0], visited[starts[1]][1]) = (true, true);
    Ok(Some(search(&neighbours(grid), goals, starts, &mut visited)).filter(|&turns| turns < FAR))
}

fn neighbours(grid: &Grid) -> Vec<[Option<usize>; 4]> {
    let near = |cell| {
        STEPS.map(|step| grid.step(cell, step).filter(|&to| !b"5#".contains(&grid.cells[to])))
    };
    (0..grid.cells.len()).map(near).collect()
}

fn distances(sources: &[Vec<usize>], from: usize) -> Vec<usize> {
    let (mut distances, mut queue) = (vec![FAR; sources.len()], VecDeque::from([from]));
    distances[from] = 0;
    while let Some(cell) = queue.pop_front() {
        for &source in &sources[cell] {
            if distances[source] == FAR {
                distances[source] = distances[cell] + 1;
                queue.push_back(source);
            }
        }
    }
    distances
}

fn patient_astar<S: Clone + Eq + std::hash::Hash>(
    start: &S,
    successors: impl Fn(&S) -> Vec<S>,
    bound: impl Fn(&S) -> usize,
) -> Answer {
    let mut expanded = 0;
    let alive = |state: &S| {
        successors(state).into_iter().filter(|next| bound(next) < FAR).map(|next| (next, 1))
    };
    let found = astar(start, alive, &bound, |state| {
        expanded += 1;
        expanded > PATIENCE || bound(state) == 0
    });
    if expanded > PATIENCE { Err(GaveUp) } else { Ok(found.map(|(_, cost)| cost)) }
}

/// A* with slide tables, guided by a lone marble that may stop short of a wall.
pub fn tilt_astar(grid: &Grid) -> Answer {
    let (near, hole) = (neighbours(grid), grid.find(b'O'));
    let mut start: Vec<(usize, u8)> =
        grid.cells.iter().copied().enumerate().filter(|(_, cell)| b"RB".contains(cell)).collect();
    start.sort_unstable();
    let mut stops = vec![[0; 4]; near.len()];
    let mut sources = vec![Vec::new(); near.len()];
    for (cell, way) in (0..near.len())
        .filter(|&cell| grid.cells[cell] != b'#')
        .flat_map(|cell| (0..4).map(move |way| (cell, way)))
    {
        let path: Vec<usize> =
            std::iter::successors(Some(cell), |&at| near[at][way].filter(|_| at != hole)).collect();
        stops[cell][way] = path[path.len() - 1];
        let ends = if stops[cell][way] == hole { 1 } else { start.len() };
        path.iter().rev().take(ends).for_each(|&end| sources[end].push(cell));
    }
    let bounds = distances(&sources, hole);
    let tilt = |marbles: &Vec<(usize, u8)>, way: usize| {
        let mut after = Vec::with_capacity(marbles.len());
        for &(cell, colour) in marbles {
            let stop = stops[cell][way];
            if stop != hole {
                let ahead = marbles.iter().filter(|other| {
                    stops[other.0][way] == stop && other.0.abs_diff(stop) < cell.abs_diff(stop)
                });
                after.push((ahead.fold(stop, |at, _| near[at][way ^ 1].unwrap()), colour));
            } else if colour == b'B' {
                return None;
            }
        }
        after.sort_unstable();
        Some(after)
    };
    let bound = |marbles: &Vec<(usize, u8)>| {
        marbles.iter().filter(|marble| marble.1 == b'R').map(|red| bounds[red.0]).max().unwrap_or(0)
    };
    patient_astar(&start, |marbles| (0..4).filter_map(|way| tilt(marbles, way)).collect(), bound)
}

/// A* over both carts' cells and tracks, guided by the longer solo distance. Up to 128 cells.
pub fn carts_astar(grid: &Grid) -> Answer {
    let near: Vec<Vec<usize>> =
        neighbours(grid).iter().map(|ways| ways.iter().flatten().copied().collect()).collect();
    let goals = b"34".map(|code| grid.find(code));
    let to_goal = goals.map(|goal| distances(&near, goal));
    let moves = |(at, track): (usize, u128), goal: usize| -> Vec<(usize, u128)> {
        let steps =
            near[at].iter().filter(|&&to| track >> to & 1 == 0).map(|&to| (to, track | 1 << to));
        if at == goal { vec![(at, 0)] } else { steps.collect() }
    };
    let successors = |&[red, blue]: &[(usize, u128); 2]| {
        let pairs = moves(red, goals[0])
            .into_iter()
            .flat_map(|r| moves(blue, goals[1]).into_iter().map(move |b| [r, b]));
        pairs.filter(|[r, b]| r.0 != b.0 && (r.0, b.0) != (blue.0, red.0)).collect()
    };
    let start = b"12".map(|code| (grid.find(code), 1 << grid.find(code)));
    patient_astar(&start, successors, |[red, blue]| to_goal[0][red.0].max(to_goal[1][blue.0]))
}
