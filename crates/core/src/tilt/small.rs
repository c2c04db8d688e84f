//! The search for one red and one blue marble within 8×8 cells, on bitboards.

use arrayvec::ArrayVec;

use super::{Board, Plan, Position};
use crate::{Cell, Direction, Outcome, Size};

pub const SIDE: usize = 8;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

/// The cells of a size, set in the top left corner.
pub fn rectangle(size: Size) -> u64 {
    (0..size.rows).map(|row| ((1 << size.columns) - 1) << (row * SIDE)).sum()
}

/// The neighbours of these cells.
pub fn around(cells: u64) -> u64 {
    cells << SIDE | cells >> SIDE | (cells << 1) & !FIRST_COLUMN | (cells >> 1) & !LAST_COLUMN
}

/// Walls and holes without marbles. The cell in row `r` and column `c` is bit `8 * r + c`.
#[derive(Clone, Copy)]
pub struct Layout {
    pub holes: u64,
    /// For each direction, the cells where a lone marble stops rolling, holes included.
    pub stops: [u64; 4],
}

impl Layout {
    /// `open` has the cells that are no wall.
    pub fn new(open: u64, holes: u64) -> Self {
        let can_roll =
            [open << 8, open >> 8, (open << 1) & !FIRST_COLUMN, (open >> 1) & !LAST_COLUMN];
        Self { holes, stops: can_roll.map(|rolls| open & !rolls | holes) }
    }

    fn of(board: &Board) -> Option<Self> {
        let (origin, size) = board.interior();
        if size.rows > SIDE || size.columns > SIDE {
            return None;
        }
        // The product gathers the low bit of each of eight bytes into its top byte.
        let gather = |bytes: u64| (bytes & FIRST_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let in_row = (1 << size.columns) - 1;
        let (mut open, mut holes) = (0, 0);
        for row in 0..size.rows {
            let first = board.size().index(Cell::new(origin.row + row, origin.column));
            let tiles = board.padded_tiles()[first..].first_chunk::<SIDE>()?;
            let bytes = u64::from_le_bytes(tiles.map(|tile| tile as u8));
            open |= (gather(!bytes) & in_row) << (row * SIDE);
            holes |= (gather(bytes >> 1) & in_row) << (row * SIDE);
        }
        Some(Self::new(open, holes))
    }

    #[inline]
    pub fn is_hole(&self, cell: u32) -> bool {
        self.holes >> cell & 1 != 0
    }

    /// Where a lone marble stops.
    #[inline]
    pub fn slide(&self, cell: u32, direction: Direction) -> u32 {
        let stops = self.stops[direction as usize];
        match direction {
            Direction::Up => cell - ((stops << (63 - cell)) & LAST_COLUMN).leading_zeros(),
            Direction::Down => cell + ((stops >> cell) & FIRST_COLUMN).trailing_zeros(),
            Direction::Left => cell - (stops << (63 - cell)).leading_zeros(),
            Direction::Right => cell + (stops >> cell).trailing_zeros(),
        }
    }

    /// Where red and blue stop, or `None` if blue drops.
    #[inline]
    pub fn tilt(&self, red: u32, blue: u32, direction: Direction) -> Option<(u32, u32)> {
        let (red_end, blue_end) = (self.slide(red, direction), self.slide(blue, direction));
        if self.is_hole(blue_end) {
            return None;
        }
        let step = direction.offset(SIDE) as i32;
        let back = if red_end == blue_end { -step } else { 0 };
        let (red_back, blue_back) = if (red < blue) == (step > 0) { (back, 0) } else { (0, back) };
        Some((red_end.wrapping_add_signed(red_back), blue_end.wrapping_add_signed(blue_back)))
    }
}

#[derive(Clone, Copy)]
struct Node {
    red: u8,
    blue: u8,
    parent: u16,
    tilt: Direction,
}

struct Search {
    layout: Layout,
    /// For each red cell, the blue cells seen with it.
    seen: [u64; 64],
}

type Queue = ArrayVec<Node, { 64 * 64 }>;

impl Search {
    /// Queues what one tilt leads to, and says whether that tilt wins.
    #[expect(clippy::inline_always, reason = "a constant direction compiles to a few shifts")]
    #[inline(always)]
    fn wins(&mut self, queue: &mut Queue, parent: usize, tilt: Direction) -> bool {
        let from = queue[parent];
        let Some((red, blue)) = self.layout.tilt(from.red.into(), from.blue.into(), tilt) else {
            return false;
        };
        let seen = &mut self.seen[red as usize % 64];
        if *seen >> blue & 1 == 0 {
            *seen |= 1 << blue;
            queue.push(Node { red: red as u8, blue: blue as u8, parent: parent as u16, tilt });
        }
        self.layout.is_hole(red)
    }
}

/// Searches breadth first, or gives `None` if the board or its marbles do not fit.
pub fn solve(board: &Board, position: &Position, max_moves: usize) -> Option<Outcome<Plan>> {
    use Direction::{Down, Left, Right, Up};

    let (red, blue) = position.lone_pair()?;
    let mut search = Search { layout: Layout::of(board)?, seen: [0; 64] };
    let (origin, _) = board.interior();
    let bit = |cell: Cell| ((cell.row - origin.row) * SIDE + cell.column - origin.column) as u8;
    let mut queue = Queue::new();
    queue.push(Node { red: bit(red), blue: bit(blue), parent: 0, tilt: Up });
    search.seen[usize::from(bit(red))] = 1 << bit(blue);

    let (mut head, mut level_end, mut moves) = (0, 0, 0);
    while head < queue.len() {
        if head == level_end {
            if moves == max_moves {
                return Some(Outcome::OverMaxMoves);
            }
            (level_end, moves) = (queue.len(), moves + 1);
        }
        // A second tilt along one axis ends where it would have without the first.
        let (first, vertical) = (head == 0, queue[head].tilt.is_vertical());
        let mut wins = |tilt| search.wins(&mut queue, head, tilt);
        if ((first || !vertical) && (wins(Up) || wins(Down)))
            || ((first || vertical) && (wins(Left) || wins(Right)))
        {
            return Some(Outcome::Solved(plan_to_last(&queue, moves)));
        }
        head += 1;
    }
    Some(Outcome::Unsolvable)
}

fn plan_to_last(queue: &[Node], moves: usize) -> Plan {
    let mut tilts = vec![Direction::Up; moves];
    let mut node = queue[queue.len() - 1];
    for tilt in tilts.iter_mut().rev() {
        *tilt = node.tilt;
        node = queue[usize::from(node.parent)];
    }
    Plan::new(tilts)
}
