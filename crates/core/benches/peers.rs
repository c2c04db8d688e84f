//! Times both solvers beside textbook methods, on the same boards and in the same run.
//!
//! `cargo bench -p tiltcart-core --features threads` runs it all, and `-- WORD` only the rows with
//! that word. `BENCH_SEED` is the first of five seeds, and `BENCH_SECONDS` is each board's time limit.

#[path = "../tests/support/mod.rs"]
mod support;
#[path = "peers/textbook.rs"]
mod textbook;

use std::hint::black_box;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use support::{Dice, Grid};
use tiltcart_core::{Kind, Limits, Outcome, Puzzle, Size};

type Peer = fn(&Grid) -> textbook::Answer;

struct Family {
    name: &'static str,
    kind: Kind,
    boards: usize,
    draw: fn(&mut Dice) -> Grid,
    peer: Option<Peer>,
}

const fn family(
    name: &'static str,
    kind: Kind,
    boards: usize,
    draw: fn(&mut Dice) -> Grid,
    peer: Option<Peer>,
) -> Family {
    Family { name, kind, boards, draw, peer }
}

const FAMILIES: [Family; 14] = [
    family(
        "judge tilt 10x10, BFS",
        Kind::Tilt,
        50_000,
        |dice| dice.tilt(8, 8, 0.25, "RBO").with_rim(),
        Some(textbook::marble_pairs),
    ),
    family(
        "judge carts 4x4, backtracking",
        Kind::Carts,
        20_000,
        |dice| dice.maze(4, 4, 0.2),
        Some(textbook::backtracking),
    ),
    family(
        "tilt 30x30, A*",
        Kind::Tilt,
        200,
        |dice| dice.tilt(30, 30, 0.25, "RBO"),
        Some(textbook::tilt_astar),
    ),
    family(
        "tilt 100x100, A*",
        Kind::Tilt,
        40,
        |dice| dice.tilt(100, 100, 0.25, "RBO"),
        Some(textbook::tilt_astar),
    ),
    family(
        "tilt 300x300, A*",
        Kind::Tilt,
        10,
        |dice| dice.tilt(300, 300, 0.25, "RBO"),
        Some(textbook::tilt_astar),
    ),
    family(
        "tilt 1000x1000, A*",
        Kind::Tilt,
        10,
        |dice| dice.tilt(1000, 1000, 0.25, "RBO"),
        Some(textbook::tilt_astar),
    ),
    family(
        "tilt 100x100 3 marbles, A*",
        Kind::Tilt,
        10,
        |dice| dice.tilt(100, 100, 0.25, "RRBO"),
        Some(textbook::tilt_astar),
    ),
    family(
        "tilt 20x20 5 marbles, A*",
        Kind::Tilt,
        20,
        |dice| dice.tilt(20, 20, 0.22, "RRRBBO"),
        Some(textbook::tilt_astar),
    ),
    family(
        "tilt 9x9 12 marbles, A*",
        Kind::Tilt,
        20,
        |dice| dice.tilt(9, 9, 0.2, "RRRRRRRBBBBBO"),
        Some(textbook::tilt_astar),
    ),
    family(
        "carts rooms 4, A*",
        Kind::Carts,
        40,
        |dice| dice.rooms(4, 6),
        Some(textbook::carts_astar),
    ),
    family("carts rooms 12", Kind::Carts, 40, |dice| dice.rooms(12, 24), None),
    family("carts rooms 120", Kind::Carts, 10, |dice| dice.rooms(120, 240), None),
    family("carts field 100x100", Kind::Carts, 40, |dice| dice.maze(100, 100, 0.3), None),
    family("carts field 1000x1000", Kind::Carts, 20, |dice| dice.maze(1000, 1000, 0.3), None),
];

/// A few hard boards make up most of a ratio, so one seed says little.
const SEEDS: u64 = 5;

/// What one seed's boards came to.
#[derive(Default)]
struct Tally {
    settled: usize,
    total: Duration,
    /// These three are of the boards that both settled.
    peer_settled: usize,
    ours: Duration,
    theirs: Duration,
    peak: usize,
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

fn main() {
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    println!(
        "| Boards, and peer | Settled | Mean time | Peak MiB | Peer settled | Worst seed | Best seed |\n|---|---|---|---|---|---|---|"
    );
    for family in
        FAMILIES.iter().filter(|family| words.iter().all(|word| family.name.contains(word)))
    {
        let first = setting("BENCH_SEED", 2026);
        let tallies: Vec<Tally> =
            (first..first + SEEDS).map(|seed| measure(family, seed)).collect();
        print_row(family, &tallies);
    }
}

fn print_row(family: &Family, tallies: &[Tally]) {
    let sum = |count: fn(&Tally) -> usize| tallies.iter().map(count).sum::<usize>();
    let (settled, boards) = (sum(|tally| tally.settled), family.boards * tallies.len());
    let mean = tallies.iter().map(|tally| tally.total).sum::<Duration>() / settled.max(1) as u32;
    let peak = tallies.iter().map(|tally| tally.peak).max().unwrap_or(0).div_ceil(1 << 20);
    let compared = tallies.iter().filter(|tally| tally.peer_settled > 0);
    let mut ratios: Vec<f64> =
        compared.map(|tally| tally.theirs.div_duration_f64(tally.ours)).collect();
    ratios.sort_by(f64::total_cmp);
    let peer = ratios.first().zip(ratios.last()).map_or("| |".to_owned(), |(worst, best)| {
        format!("{} | {worst:.1}× | {best:.1}×", sum(|tally| tally.peer_settled))
    });
    println!("| {} | {settled} of {boards} | {mean:.1?} | {peak} | {peer} |", family.name);
}

fn measure(family: &Family, seed: u64) -> Tally {
    let mut dice = Dice::new(seed);
    let grids: Vec<Grid> = (0..family.boards).map(|_| (family.draw)(&mut dice)).collect();
    let validate = |grid: &Grid| {
        Puzzle::new(family.kind, Size::new(grid.rows, grid.columns), &grid.cells).unwrap()
    };
    let puzzles: Vec<Puzzle> = grids.iter().map(validate).collect();
    let peak = Arc::new(AtomicUsize::new(0));
    let watched = Arc::clone(&peak);
    let time_limit = Duration::from_secs(setting("BENCH_SECONDS", 5));
    let limits = Limits::new().time(time_limit).watch(move |progress| {
        watched.fetch_max(progress.memory, Ordering::Relaxed);
        ControlFlow::Continue(())
    });

    // Tiny boards are timed in runs, so that the clock costs nothing.
    let run = family.boards.div_ceil(200);
    let mut tally = Tally::default();
    for (grids, puzzles) in grids.chunks(run).zip(puzzles.chunks(run)) {
        let (outcomes, time) = timed(puzzles, |puzzle| puzzle.fewest_moves(&limits));
        if outcomes.iter().any(|outcome| matches!(outcome, Outcome::Unknown { .. })) {
            continue;
        }
        tally.settled += grids.len();
        tally.total += time;
        let Some((answers, peer_time)) = family.peer.map(|peer| timed(grids, peer)) else {
            continue;
        };
        if let Ok(answers) = answers.into_iter().collect::<Result<Vec<_>, _>>() {
            assert!(outcomes.into_iter().map(Outcome::solved).eq(answers), "the peer disagrees");
            tally.peer_settled += grids.len();
            tally.ours += time;
            tally.theirs += peer_time;
        }
    }
    Tally { peak: peak.load(Ordering::Relaxed), ..tally }
}

fn timed<B, A>(boards: &[B], solve: impl Fn(&B) -> A) -> (Vec<A>, Duration) {
    let start = Instant::now();
    let answers = boards.iter().map(|board| black_box(solve(black_box(board)))).collect();
    (answers, start.elapsed())
}
