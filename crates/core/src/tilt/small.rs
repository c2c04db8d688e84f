//! The breadth-first search for one red and one blue marble within 8×8 cells.

use super::bitboard::SIDE;
use super::slides::{self, ACROSS, SUNK, Stops};
use super::{Board, Plan, Position};
use crate::{Cell, Direction, Outcome};

/// Clearing a queue for every pair of cells would take longer than most searches do.
const SHORT_QUEUE: usize = 192;
const WHOLE_QUEUE: usize = 4096;

// With the cells apart, each is read and written in one instruction, and never shifted into a pair.
#[repr(C, packed)]
#[derive(Clone, Copy, Default)]
struct Node {
    red: u8,
    /// Twice a note on how it was reached, plus 1 if the last tilt was down or right.
    link: u16,
    blue: u8,
}

/// Fills in the stops and gives the start, or `None` if the board or its marbles do not fit.
#[inline]
fn prepare(stops: &mut Stops, board: &Board, position: &Position) -> Option<Node> {
    let (red, blue) = position.lone_pair()?;
    let (origin, _) = board.interior();
    slides::fill(stops, board)?;
    let number = |cell: Cell| ((cell.row - origin.row) * SIDE + cell.column - origin.column) as u8;
    Some(Node { red: number(red), blue: number(blue), link: 0 })
}

/// Finds a shortest plan, or gives `None` if the board or its marbles do not fit.
pub fn solve(board: &Board, position: &Position, max_moves: usize) -> Option<Outcome<Plan>> {
    fn with_queue<const N: usize>(stops: &Stops, start: Node) -> Result<Option<Plan>, QueueIsFull> {
        let mut queue = [Node::default(); N];
        // Each node notes its parent's place in the queue.
        let last = search(stops, start, &mut queue, |_, place| Some(2 * place as u16))?;
        Ok(last.map(|last| plan(last, &queue)))
    }
    let stops = &mut Stops::default();
    let start = prepare(stops, board, position)?;
    Some(
        match with_queue::<SHORT_QUEUE>(stops, start)
            .or_else(|_| with_queue::<WHOLE_QUEUE>(stops, start))
            .ok()?
        {
            Some(plan) if plan.moves() > max_moves => Outcome::OverMaxMoves,
            Some(plan) => Outcome::Solved(plan),
            None => Outcome::Unsolvable,
        },
    )
}

/// The fewest tilts, or [`Outcome::OverMaxMoves`] if `max_moves` do not win, whether or not more
/// would. That is all that a judge asks. It gives `None` for a board that needs [`solve`].
pub fn fewest_within(board: &Board, max_moves: usize) -> Option<Outcome<usize>> {
    let stops = &mut Stops::default();
    let start = prepare(stops, board, board.start())?;
    let last_link = 2 * max_moves.min(SHORT_QUEUE) as u16;
    // Each node notes its number of tilts.
    let deeper = |node: Node, _| (node.link < last_link).then_some((node.link | 1) + 1);
    let last = search(stops, start, &mut [Node::default(); SHORT_QUEUE], deeper).ok()?;
    Some(last.map_or(Outcome::OverMaxMoves, |link| Outcome::Solved(usize::from(link / 2))))
}

struct QueueIsFull;

/// Gives the link of the winning tilt, if there is one. From a node and its place in the queue,
/// `note` makes its children's link without the tilt, or ends the search.
#[inline(never)]
fn search<const N: usize>(
    stops: &Stops,
    start: Node,
    queue: &mut [Node; N],
    note: impl Fn(Node, usize) -> Option<u16>,
) -> Result<Option<u16>, QueueIsFull> {
    // For each red cell, the blue cells seen with it.
    let mut seen = [0_u64; 64];
    seen[usize::from(start.red % 64)] = 1 << start.blue;
    (queue[0], queue[1]) =
        (start, Node { red: start.red + ACROSS, blue: start.blue + ACROSS, link: 0 });
    let (mut head, mut tail) = (0, 2);
    while head < tail {
        if tail > N - 2 {
            return Err(QueueIsFull);
        }
        let node = queue[head];
        let Some(note) = note(node, head) else { break };
        let ends = stops.each_ref().map(|stops| {
            [node.red, node.blue].map(|cell| stops.as_flattened()[usize::from(cell % SUNK)])
        });
        let mut push = |[red, blue]: [u8; 2], link| {
            // Whether a position is new cannot be predicted, so no branch depends on it.
            queue[tail] = Node { red, link, blue };
            let seen = &mut seen[usize::from(red % 64)];
            tail += (!*seen >> (blue % 64) & 1) as usize;
            *seen |= 1 << (blue % 64);
        };
        for (way, [red, blue]) in [(0, ends[0]), (1, ends[1])] {
            if blue < SUNK {
                if red >= SUNK {
                    return Ok(Some(note + way));
                }
                push(
                    if red == blue {
                        std::hint::cold_path();
                        // Hiding the node stops the compiler from doing this work for every tilt.
                        side_by_side(std::hint::black_box(node), way, red)
                    } else {
                        [red, blue]
                    },
                    note + way,
                );
            }
        }
        head += 1;
    }
    Ok(None)
}

/// Where red and blue rest when a tilt sends both to one stop.
#[inline]
fn side_by_side(from: Node, way: u16, stop: u8) -> [u8; 2] {
    let step = if from.red < ACROSS { SIDE as u8 } else { 1 };
    let (behind, is_red_first) = if way == 0 {
        (stop + step, from.red < from.blue)
    } else {
        (stop - step, from.red > from.blue)
    };
    if is_red_first { [stop, behind] } else { [behind, stop] }
}

fn plan(last: u16, queue: &[Node]) -> Plan {
    let parent = |link: u16| queue[usize::from(link / 2)];
    // The first two places in the queue are the start, once for each axis.
    let before = |&link: &u16| (link / 2 >= 2).then(|| parent(link).link);
    let tilt =
        |link| Direction::ALL[2 * usize::from(parent(link).red / ACROSS) + usize::from(link % 2)];
    let mut tilts = Vec::with_capacity(16);
    tilts.extend(std::iter::successors(Some(last), before).map(tilt));
    tilts.reverse();
    Plan::new(tilts)
}
