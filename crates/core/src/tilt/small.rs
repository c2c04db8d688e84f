//! The search for one red and one blue marble within 8×8 cells, over slide tables.
//!
//! A search takes well under a microsecond, so the tables are built a row at a time in the bytes
//! of a word, and the loop branches only to end: a mispredicted branch costs more than a tilt.

use super::bitboard::SIDE;
use super::{Board, Plan, Position};
use crate::{Cell, Direction, Outcome};

/// The stop of a marble that drops. A step either way from it is still past every cell.
const SUNK: u8 = 96;
const ONES: u64 = u64::from_le_bytes([1; SIDE]);
const COLUMNS: u64 = u64::from_le_bytes([0, 1, 2, 3, 4, 5, 6, 7]);

/// Where a lone marble stops, by direction and cell. Row `r` and column `c` are cell `8 * r + c`.
type Stops = [[[u8; SIDE]; SIDE]; 4];

fn stops(board: &Board) -> Option<Stops> {
    let (origin, size) = board.interior();
    if size.rows > SIDE || size.columns > SIDE {
        return None;
    }
    // Each byte is all ones for a cell of that kind.
    let (mut floors, mut holes) = ([0; SIDE], [0; SIDE]);
    let inside = u64::MAX >> (8 * (SIDE - size.columns));
    for row in 0..size.rows {
        let first = board.size().index(Cell::new(origin.row + row, origin.column));
        let tiles =
            u64::from_le_bytes(board.padded_tiles()[first..].first_chunk()?.map(|tile| tile as u8));
        floors[row] = ((!(tiles | tiles >> 1) & ONES) * 0xFF) & inside;
        holes[row] = ((tiles >> 1 & ONES) * 0xFF) & inside;
    }
    let cells = |row: usize| COLUMNS + ONES * (row * SIDE) as u64;
    // A floor cell with wall ahead is its own stop. Any other takes the stop of the cell ahead.
    let seed = |row: usize, open_ahead: u64| {
        (
            floors[row] & !open_ahead & cells(row) | holes[row] & (ONES * u64::from(SUNK)),
            floors[row] & open_ahead,
        )
    };
    let along_row = |row: usize, shift: fn(u64, u32) -> u64| {
        let start = seed(row, shift(floors[row] | holes[row], 8));
        [8, 16, 32]
            .iter()
            .fold(start, |(stops, rolls), &bits| {
                (stops | rolls & shift(stops, bits), rolls & shift(rolls, bits))
            })
            .0
    };
    let mut stops = Stops::default();
    let mut ahead = [(0, 0); 2];
    for row in 0..SIDE {
        for (way, row) in [row, SIDE - 1 - row].into_iter().enumerate() {
            let (own, rolls) = seed(row, ahead[way].0);
            ahead[way] = (floors[row] | holes[row], own | rolls & ahead[way].1);
            stops[way][row] = ahead[way].1.to_le_bytes();
        }
        stops[Direction::Left as usize][row] =
            along_row(row, |word, bits| word << bits).to_le_bytes();
        stops[Direction::Right as usize][row] =
            along_row(row, |word, bits| word >> bits).to_le_bytes();
    }
    Some(stops)
}

#[derive(Clone, Copy, Default)]
struct Node {
    red: u8,
    blue: u8,
    /// Four times the parent's place in the queue, plus the last tilt's in [`Direction::ALL`].
    link: u16,
}

/// Searches breadth first, or gives `None` if the board or its marbles do not fit.
pub fn solve(board: &Board, position: &Position, max_moves: usize) -> Option<Outcome<Plan>> {
    let (red, blue) = position.lone_pair()?;
    let stops = stops(board)?;
    let (origin, _) = board.interior();
    let number = |cell: Cell| ((cell.row - origin.row) * SIDE + cell.column - origin.column) as u8;
    let start = Node { red: number(red), blue: number(blue), link: 0 };
    // Clearing a queue for every pair of cells would take longer than most searches do.
    let outcome = search::<256>(&stops, start).or_else(|| search::<4096>(&stops, start))?;
    Some(outcome.and_then(|plan| {
        if plan.moves() > max_moves { Outcome::OverMaxMoves } else { Outcome::Solved(plan) }
    }))
}

/// `None` if the queue is too short.
#[inline(never)]
fn search<const QUEUE: usize>(stops: &Stops, start: Node) -> Option<Outcome<Plan>> {
    let mut queue = [Node::default(); QUEUE];
    // For each red cell, the blue cells seen with it.
    let mut seen = [0_u64; 64];
    seen[usize::from(start.red)] = 1 << start.blue;
    // A second tilt along one axis ends where it would have without the first, so each node is
    // tilted along the other axis only. The start is queued once for each.
    (queue[0], queue[1]) = (Node { link: Direction::Left as u16, ..start }, start);
    let (mut head, mut tail) = (0, 2);
    while head < tail && tail + 2 <= QUEUE {
        let node = queue[head % QUEUE];
        let first_tilt = usize::from(!node.link & 2);
        let step = [SIDE as u8, 1][first_tilt / 2];
        let blue_is_first = u8::from(node.blue < node.red).wrapping_neg();
        for (way, back, red_is_rear) in
            [(0, step, blue_is_first), (1, step.wrapping_neg(), !blue_is_first)]
        {
            let ends = stops[first_tilt + way].as_flattened();
            let (red, blue) = (ends[usize::from(node.red % 64)], ends[usize::from(node.blue % 64)]);
            let link = (4 * head + first_tilt + way) as u16;
            if (red == SUNK) & (blue != SUNK) {
                return Some(Outcome::Solved(plan(link, &queue)));
            }
            let back = std::hint::select_unpredictable(red == blue, back, 0);
            let next = Node {
                red: red.wrapping_add(back & red_is_rear),
                blue: blue.wrapping_add(back & !red_is_rear),
                link,
            };
            let bit = u64::from(blue != SUNK) << (next.blue % 64);
            let seen = &mut seen[usize::from(next.red % 64)];
            queue[tail % QUEUE] = next;
            tail += usize::from(bit & !*seen != 0);
            *seen |= bit;
        }
        head += 1;
    }
    (head == tail).then_some(Outcome::Unsolvable)
}

fn plan(last: u16, queue: &[Node]) -> Plan {
    // The first two places in the queue are the start.
    let before = |&link: &u16| (link / 4 >= 2).then(|| queue[usize::from(link / 4)].link);
    let mut tilts = Vec::with_capacity(16);
    tilts.extend(
        std::iter::successors(Some(last), before).map(|link| Direction::ALL[usize::from(link % 4)]),
    );
    tilts.reverse();
    Plan::new(tilts)
}
