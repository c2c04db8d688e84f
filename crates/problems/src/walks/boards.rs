//! Boards that random ones seldom are: open, winding, narrow or very large.

use tiltcart_core::{Cell, Size};
use tiltcart_problem::generate::of_sizes;
use tiltcart_problem::{Board, Case, Cases, Judge, Load, LongBoards, Problem, Supply};

/// The longest side of a board that is run for its answer. Larger ones are for time and memory.
const ORDINARY_SIDE: usize = 100;

/// Says which cells of a board are walls.
pub type Pattern = fn(Size, Cell) -> bool;

pub const OPEN: Pattern = |_, _| false;
/// As many walls as can stand alone, for a program that works on each wall in turn.
pub const PILLARS: Pattern = |_, cell| cell.row % 2 == 1 && cell.column % 2 == 1;
/// The last cell is walled off, so that a search cannot stop early.
const SHUT: Pattern =
    |size, cell| (1..=2).contains(&(size.rows + size.columns - 2 - cell.row - cell.column));
/// One passage from side to side, for the longest answer and the deepest recursion.
const WINDING: Pattern = |size, cell| {
    let gap = if cell.row % 4 == 1 { size.columns - 1 } else { 0 };
    cell.row % 2 == 1 && cell.row + 1 < size.rows && cell.column != gap
};
/// The same with walls that are too thick to break through.
const THICK: Pattern = |size, cell| {
    let gap = if cell.row % 6 < 3 { size.columns - 1 } else { 0 };
    cell.row % 3 != 0 && cell.row + 2 < size.rows && cell.column != gap
};

pub const fn supply(easy_boards: [&'static str; 3]) -> Supply {
    Supply {
        small_size: Size::new(4, 4),
        small_cells: 12,
        // Backtracking over every route takes seconds on an open board that is larger.
        quick_cells: 150,
        has_mazes: true,
        // The mazes among the random boards have long answers, and are far quicker to make.
        long_every: None,
        varied_answers: [None, None, Some(11), Some(13), Some(15), Some(17)],
        long_boards: long,
        urgent_boards: extremes,
        heavy_boards: |problem, _| Box::new(heavy(problem)),
        heaviest_boards: |problem, _| heavy(problem).map(with_load).collect(),
        growing_board: Some(|problem, side| drawn(problem, Size::new(side, side), OPEN)),
        ..Supply::usual(easy_boards)
    }
}

/// A board with these walls. Its markers are as far from one another as the corners allow.
pub fn drawn(problem: &'static Problem, size: Size, is_wall: Pattern) -> Board {
    let (layout, last) = (&problem.layout, size.area() - 1);
    let symbol = |cell| if is_wall(size, cell) { layout.wall } else { layout.floor };
    let mut symbols: Vec<_> = size.cells().map(symbol).collect();
    (symbols[0], symbols[last]) = (layout.floor, layout.floor);
    for (index, &marker) in [0, last, 1].into_iter().zip(layout.markers) {
        symbols[index] = marker;
    }
    Board::new(problem, size, symbols)
}

fn legal(board: Board) -> Option<Case> {
    board.flaws().is_empty().then(|| Case::new(board))
}

/// Routes that double back.
fn long(_: &Judge) -> Vec<LongBoards> {
    // Rows, columns, the answer, and how many to make.
    [(5, 5, 13, 30), (5, 7, 15, 100), (7, 5, 15, 100), (8, 8, 21, 60)].map(LongBoards::new).into()
}

/// The judge's narrowest sizes and its longest routes, on which a table or a bound that is too
/// small shows.
fn extremes(problem: &'static Problem, seed: u64) -> Cases {
    let (least, most) = problem.layout.sides.clone().into_inner();
    let narrow = [Size::new(least, most), Size::new(most, least)];
    let largest = Size::new(most.min(ORDINARY_SIDE), most.min(ORDINARY_SIDE));
    let winding = [WINDING, THICK].into_iter().map(move |own| drawn(problem, largest, own));
    let straight = narrow.into_iter().map(move |size| drawn(problem, size, WINDING));
    let random = of_sizes(problem, narrow.into_iter().filter(|size| size.rows < 3), seed);
    // The passage may end in either bottom corner, and a marker is farthest away at its end.
    let mut symbols = drawn(problem, largest, WINDING).symbols().to_vec();
    symbols.swap(largest.area() - largest.columns, largest.area() - 1);
    let winding = winding.chain([Board::new(problem, largest, symbols)]);
    Box::new(winding.chain(straight).filter_map(legal).chain(random))
}

fn heavy(problem: &'static Problem) -> impl Iterator<Item = Case> {
    let board = move |pattern| drawn(problem, problem.layout.max_size(), pattern);
    [PILLARS, OPEN, SHUT, THICK].into_iter().map(board).filter_map(legal)
}

fn with_load(case: Case) -> (Case, Load) {
    let wall = case.board.problem().layout.wall;
    let open = case.board.symbols().iter().filter(|&&symbol| symbol != wall).count();
    (case, Load::Cells(open))
}
