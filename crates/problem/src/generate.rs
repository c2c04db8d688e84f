//! Makes boards for any problem: all of a size, at random, or by hill climbing.

use itertools::Itertools;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tiltcart_core::{Cell, Direction, Size};

use crate::{Board, Boards, Case, Layout, Load, Move, Position, Problem, Supply};

impl Supply {
    /// What suits a search of one piece. It has no long, urgent or heavy boards.
    pub const fn usual(easy_boards: [&'static str; 3]) -> Self {
        Self {
            small_size: Size::new(3, 3),
            small_cells: 9,
            model_size: Size::new(8, 8),
            quick_cells: usize::MAX,
            long_every: Some(12),
            small_share: 2,
            long_share: 3,
            cost: |case| 1 + case.board.size().area() as u64 / 60,
            easy_boards,
            has_mazes: false,
            varied_size: Size::new(6, 6),
            varied_answers: [None, None, Some(1), Some(2), Some(3), Some(4)],
            calibration_sizes: [
                Size::new(6, 7),
                Size::new(7, 5),
                Size::new(5, 8),
                Size::new(8, 6),
                Size::new(7, 6),
                Size::new(6, 8),
            ],
            every,
            with_answer,
            long_boards: |_| Vec::new(),
            urgent_boards: |_, _| Box::new(std::iter::empty()),
            heavy_boards: |_, _| Box::new(std::iter::empty()),
            heaviest_boards: |_, _| Vec::new(),
            growing_board: None,
            past_cap: || None,
            model_tolerance: 1.0 / 3.0,
            conditions: &[],
        }
    }
}

/// The legal sizes up to `largest`, as (cells inside the rim, size), the fewest cells first.
fn sizes(layout: &Layout, largest: Size) -> Vec<(usize, Size)> {
    let least = *layout.sides.start();
    let sides = (least..=largest.rows).cartesian_product(least..=largest.columns);
    sides
        .map(|(rows, columns)| Size::new(rows, columns))
        .filter(|&size| layout.allows(size))
        .map(|size| (inner_cells(layout, size), size))
        .filter(|&(cells, _)| cells >= layout.markers.len())
        .sorted_by_key(|&(cells, _)| cells)
        .collect()
}

/// The sizes of which every board is worth trying, as (cells inside the rim, size).
pub fn small_sizes(problem: &Problem) -> Vec<(usize, Size)> {
    let mut all = sizes(&problem.layout, problem.supply.small_size);
    all.retain(|size| size.0 <= problem.supply.small_cells);
    all
}

/// A board's symbols, from those inside its rim in reverse order.
fn with_rim(layout: &Layout, size: Size, mut inner: Vec<u8>) -> Vec<u8> {
    let symbol = |Cell { row, column }| {
        layout.is_inside(size, row, column).then(|| inner.pop()).flatten().unwrap_or(layout.wall)
    };
    size.cells().map(symbol).collect()
}

fn inner_cells(layout: &Layout, size: Size) -> usize {
    (size.rows - 2 * layout.rim) * (size.columns - 2 * layout.rim)
}

/// Every board of a small size.
pub fn every(problem: &'static Problem, size: Size) -> Boards {
    let layout = &problem.layout;
    let cells = inner_cells(layout, size);
    let placings = (0..cells).permutations(layout.markers.len());
    let all = placings.cartesian_product(0..1_u64 << (cells - layout.markers.len()));
    Box::new(all.filter_map(move |(placing, mut walls)| {
        let symbol = |cell| {
            if let Some(marker) = placing.iter().position(|&own| own == cell) {
                return layout.markers[marker];
            }
            let is_wall = walls & 1 != 0;
            walls >>= 1;
            if is_wall { layout.wall } else { layout.floor }
        };
        Board::legal(problem, size, with_rim(layout, size, (0..cells).map(symbol).collect()))
    }))
}

/// A random board for each of these sizes, which is a maze or has walls scattered over it.
pub fn of_sizes(
    problem: &'static Problem,
    sizes: impl Iterator<Item = Size>,
    seed: u64,
) -> impl Iterator<Item = Case> {
    boards_of_sizes(problem, sizes, seed).map(Case::new)
}

fn boards_of_sizes(
    problem: &'static Problem,
    sizes: impl Iterator<Item = Size>,
    seed: u64,
) -> impl Iterator<Item = Board> {
    let (layout, mut random) = (&problem.layout, ChaCha8Rng::seed_from_u64(seed));
    sizes.filter_map(move |size| {
        let is_maze = problem.supply.has_mazes && random.random();
        let mut symbols = (if is_maze { maze } else { scattered })(layout, size, &mut random);
        if problem.starts_in_a_corner() {
            (symbols[0], symbols[size.area() - 1]) = (layout.floor, layout.floor);
        }
        Board::legal(problem, size, symbols)
    })
}

/// Up to two fifths of the cells are walls.
fn scattered(layout: &Layout, size: Size, random: &mut ChaCha8Rng) -> Vec<u8> {
    let walls = random.random_range(0..40_u32);
    let cell = || if random.random_ratio(walls, 100) { layout.wall } else { layout.floor };
    let mut inner = layout.markers.to_vec();
    inner.resize_with(inner_cells(layout, size), cell);
    inner.shuffle(random);
    with_rim(layout, size, inner)
}

/// Winding passages that are dug depth first from the top left, with a few holes between them.
fn maze(layout: &Layout, size: Size, random: &mut ChaCha8Rng) -> Vec<u8> {
    let index = |cell: Cell| cell.row * size.columns + cell.column;
    let around = |cell| Direction::ALL.into_iter().filter_map(move |way| size.neighbour(cell, way));
    let (mut symbols, mut dug) = (vec![layout.wall; size.area()], Vec::new());
    let (mut stack, holes) = (vec![Cell::new(0, 0)], random.random_range(0..8_u32));
    while let Some(cell) = stack.pop() {
        let openings = around(cell).filter(|&own| symbols[index(own)] == layout.floor).count();
        if symbols[index(cell)] == layout.wall && (openings < 2 || random.random_ratio(holes, 100))
        {
            symbols[index(cell)] = layout.floor;
            dug.push(index(cell));
            let first = stack.len();
            stack.extend(around(cell));
            stack[first..].shuffle(random);
        }
    }
    dug.shuffle(random);
    for (cell, &marker) in dug.into_iter().zip(layout.markers) {
        symbols[cell] = marker;
    }
    symbols
}

/// Random boards of each size up to `largest` in turn, apart from the small ones, without end.
pub fn random(problem: &'static Problem, largest: Size, seed: u64) -> impl Iterator<Item = Case> {
    random_boards(problem, largest, seed).map(Case::new)
}

/// As [`random`], without the time that it takes to solve them.
pub fn random_boards(
    problem: &'static Problem,
    largest: Size,
    seed: u64,
) -> impl Iterator<Item = Board> {
    let (small, mut all) = (small_sizes(problem), sizes(&problem.layout, largest));
    all.retain(|size| !small.contains(size));
    boards_of_sizes(problem, all.into_iter().map(|size| size.1).cycle(), seed)
}

/// Random boards of just this size, without end.
pub fn of_size(problem: &'static Problem, size: Size, seed: u64) -> impl Iterator<Item = Case> {
    of_sizes(problem, std::iter::repeat(size), seed)
}

/// Boards with this answer, climbed to from random ones. They end when many climbs in a row fail.
pub fn with_answer(
    problem: &'static Problem,
    size: Size,
    answer: Option<usize>,
    seed: u64,
) -> Boards {
    const TRIES: usize = 200;
    let mut ends = climbs_to_answer(problem, size, answer, seed);
    let next = move || ends.by_ref().take(TRIES).flatten().next();
    Box::new(std::iter::from_fn(next).unique())
}

/// One short climb after another, each with its board if it gets to this answer. The size is legal.
pub fn climbs_to_answer(
    problem: &'static Problem,
    size: Size,
    answer: Option<usize>,
    seed: u64,
) -> impl Iterator<Item = Option<Board>> {
    const STEPS: usize = 300;
    const FAR: usize = 1000;
    let unit = problem.rules.cost(&Position::at([]), Move::Slide(Direction::Up));
    let nearness = move |case: &Case| match (case.fewest, answer) {
        (Some(own), Some(wanted)) => FAR / (1 + own.abs_diff(wanted).div_ceil(unit)),
        (own, wanted) => FAR * usize::from(own == wanted),
    };
    of_size(problem, size, seed).zip(0..).map(move |(start, nth)| {
        let end = climb_to(FAR, start, STEPS, seed.wrapping_add(nth), nearness);
        (end.fewest == answer).then_some(end.board)
    })
}

/// The board with one cell turned from floor to wall or back, or with one marker moved.
pub fn neighbour(case: &Case, random: &mut ChaCha8Rng) -> Option<Case> {
    let (problem, size) = (case.board.problem(), case.board.size());
    let (Layout { floor, wall, rim, .. }, mut symbols) =
        (&problem.layout, case.board.symbols().to_vec());
    // As `u32`, so that a seed gives the same board whatever the width of `usize`.
    let mut inside =
        |length: usize| random.random_range(*rim as u32..(length - rim) as u32) as usize;
    let [one, other] = [(); 2].map(|()| inside(size.rows) * size.columns + inside(size.columns));
    match symbols[one] {
        symbol if symbol == *floor && one % 2 == other % 2 => symbols[one] = *wall,
        symbol if symbol == *wall && one % 2 == other % 2 => symbols[one] = *floor,
        _ => symbols.swap(one, other),
    }
    Case::legal(problem, size, symbols)
}

/// The best board met on a walk that takes any step up, and a small step down now and then.
pub fn climb(start: Case, steps: usize, seed: u64, score: impl Fn(&Case) -> usize) -> Case {
    climb_to(usize::MAX, start, steps, seed, score)
}

fn climb_to(
    enough: usize,
    start: Case,
    steps: usize,
    seed: u64,
    score: impl Fn(&Case) -> usize,
) -> Case {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let (mut here_score, mut here) = (score(&start), start);
    let (mut best_score, mut best) = (here_score, here.clone());
    for step in 0..steps {
        if best_score >= enough {
            break;
        }
        let Some(next) = neighbour(&here, &mut random).filter(|next| *next != here) else {
            continue;
        };
        let next_score = score(&next);
        // The percentage that may be lost falls from 10 to 0 along the walk.
        if next_score * (100 + 10 * (steps - step) / steps) >= here_score * 100 {
            (here_score, here) = (next_score, next);
            if here_score > best_score {
                (best_score, best) = (here_score, here.clone());
            }
        }
    }
    best
}

/// The heaviest few among the first several of some boards, which come as (effort, board).
pub fn heaviest(
    scored: impl Iterator<Item = (usize, Case)>,
    load: fn(usize) -> Load,
) -> impl Iterator<Item = (Case, Load)> {
    const TRIED: usize = 8;
    const KEPT: usize = 3;
    let kept = scored.take(TRIED).k_largest_by_key(KEPT, |&(effort, _)| effort);
    kept.map(move |(effort, case)| (case, load(effort)))
}
