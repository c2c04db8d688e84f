//! Hill climbing over boards, to find those that cost a search very much or very little.

use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tiltcart_core::{Kind, Size};

use super::kinds::random;
use crate::Case;
use crate::puzzles::{Grid, Load, Profile};

/// The board with one cell turned from floor to wall or back, or with one piece moved.
pub fn neighbour(case: &Case, random: &mut ChaCha8Rng) -> Option<Case> {
    let (kind, size, mut symbols) = (case.puzzle.kind(), case.puzzle.size(), case.puzzle.symbols());
    let Profile { floor, wall, rim, .. } = *case.profile();
    // As `u32`, so that a seed gives the same board whatever the width of `usize`.
    let mut inside =
        |length: usize| random.random_range(rim as u32..(length - rim) as u32) as usize;
    let [one, other] = [(); 2].map(|()| inside(size.rows) * size.columns + inside(size.columns));
    match symbols[one] {
        symbol if symbol == floor && one % 2 == other % 2 => symbols[one] = wall,
        symbol if symbol == wall && one % 2 == other % 2 => symbols[one] = floor,
        _ => symbols.swap(one, other),
    }
    Case::from_symbols(kind, size, &symbols)
}

/// The best board met on a walk that takes any step up, and a small step down now and then.
pub fn climb(start: Case, steps: usize, seed: u64, score: impl Fn(&Case) -> usize) -> Case {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut here = (score(&start), start);
    let mut best = here.clone();
    for step in 0..steps {
        let next = neighbour(&here.1, &mut random).filter(|next| *next != here.1);
        let Some(next) = next else { continue };
        let next = (score(&next), next);
        // The percentage that may be lost falls from 10 to 0 along the walk.
        if next.0 * (100 + 10 * (steps - step) / steps) >= here.0 * 100 {
            here = next;
            if here.0 > best.0 {
                best = here.clone();
            }
        }
    }
    best.1
}

/// Random boards of just this size, for climbs to start from.
pub fn starts(kind: Kind, size: Size, seed: u64) -> impl Iterator<Item = Case> {
    random(kind, size, seed).filter(move |case| case.puzzle.size() == size)
}

/// The few that take most effort among the ends of several climbs, each with that effort.
pub fn best_climbs(
    ends: impl Iterator<Item = Case>,
    effort: fn(&Grid) -> usize,
    load: fn(usize) -> Load,
) -> impl Iterator<Item = (Case, Load)> {
    const CLIMBS: usize = 8;
    const KEPT: usize = 3;
    let scored = ends.take(CLIMBS).map(|case| (effort(&Grid::new(&case.puzzle)), case));
    scored.k_largest_by_key(KEPT, |scored| scored.0).map(move |(effort, case)| (case, load(effort)))
}
