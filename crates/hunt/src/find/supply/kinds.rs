//! Kinds of board that need no model of a fault.

use std::collections::VecDeque;
use std::time::Duration;

use itertools::Itertools;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tiltcart_core::generate::{Boards, Order, Target, every_board};
use tiltcart_core::{Judge, Kind, Size};

use crate::Case;
use crate::puzzles::{Cases, LongBoards, Profile};

/// A board that has to be searched for takes longer to make than a quick program takes to run it.
/// So after this many of a kind, each also comes in all its rotations and mirror images.
const SPARINGLY_TURNED: usize = 600;

/// The sizes up to `largest` with room for the pieces, by their cells inside any rim.
fn sizes(kind: Kind, largest: Size) -> Vec<(usize, Size)> {
    let (rim, pieces) = (2 * Profile::of(kind).rim, Profile::of(kind).pieces.len());
    let all = (rim + 1..=largest.rows).cartesian_product(rim + 1..=largest.columns);
    let sized =
        all.map(|(rows, columns)| ((rows - rim) * (columns - rim), Size::new(rows, columns)));
    sized.filter(|size| size.0 >= pieces).sorted_by_key(|size| size.0).collect()
}

/// The sizes of which every board is worth trying, by their cells inside any rim.
pub fn small_sizes(kind: Kind) -> Vec<(usize, Size)> {
    let Profile { small_size, small_cells, .. } = *Profile::of(kind);
    sizes(kind, small_size).into_iter().filter(|size| size.0 <= small_cells).collect()
}

/// Every small board. Those with as many cells are shuffled, so that any few are a fair sample.
pub fn small(kind: Kind, seed: u64) -> impl Iterator<Item = Case> {
    let groups =
        small_sizes(kind).into_iter().into_group_map().into_iter().sorted_by_key(|group| group.0);
    groups.flat_map(move |(_, sizes)| {
        let mut boards: Vec<_> =
            sizes.into_iter().flat_map(|size| every_board(kind, size)).collect();
        boards.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        boards.into_iter().map(Case::new)
    })
}

/// Random boards of each size in turn, without end.
pub fn random(kind: Kind, largest: Size, seed: u64) -> impl Iterator<Item = Case> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let Profile { floor, wall, pieces, rim, .. } = *Profile::of(kind);
    let small = small_sizes(kind);
    let sizes: Vec<_> =
        sizes(kind, largest).into_iter().filter(|size| !small.contains(size)).collect();
    sizes.into_iter().cycle().filter_map(move |(cells, size)| {
        let walls = random.random_range(0..40_u32);
        let mut inner = pieces.to_vec();
        inner.resize_with(cells, || if random.random_ratio(walls, 100) { wall } else { floor });
        inner.shuffle(&mut random);
        let is_inside = |row, column| {
            (rim..size.rows - rim).contains(&row) && (rim..size.columns - rim).contains(&column)
        };
        let symbol = |cell: tiltcart_core::Cell| {
            is_inside(cell.row, cell.column).then(|| inner.pop()).flatten().unwrap_or(wall)
        };
        Case::from_symbols(kind, size, &size.cells().map(symbol).collect::<Vec<_>>())
    })
}

/// Boards with long answers, which random ones seldom have.
pub fn long(judge: Judge, seed: u64) -> impl Iterator<Item = Case> {
    let order = move |LongBoards { size, moves, count }| {
        let boards = Order::new(judge.kind(), size).seed(seed).boards(Target::Moves(moves));
        Some((boards.ok()?, count))
    };
    let orders = (Profile::of(judge.kind()).long_boards)(judge);
    let mut streams: VecDeque<(Boards, usize)> = orders.into_iter().filter_map(order).collect();
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let boards = std::iter::from_fn(move || {
        loop {
            let (mut stream, count) = streams.pop_front()?;
            // With no time limit, a seed gives the same boards on any machine.
            if let Ok(board) = stream.next_within(Duration::MAX) {
                streams.extend((count > 1).then_some((stream, count - 1)));
                return Some(board);
            }
        }
    });
    // A fault may depend on the order of directions, so each board comes turned two ways or more.
    boards.enumerate().flat_map(move |(index, board)| {
        let mut images: Vec<_> = board.images().collect();
        images.shuffle(&mut random);
        images.truncate(if index < SPARINGLY_TURNED { 2 } else { usize::MAX });
        images.into_iter().map(Case::new)
    })
}

/// The same boards, with the later ones turned every way.
pub fn turned(cases: impl Iterator<Item = Case>) -> impl Iterator<Item = Case> {
    cases.enumerate().flat_map(|(index, case)| {
        let others = (index >= SPARINGLY_TURNED).then(|| case.puzzle.images().skip(1));
        std::iter::once(case).chain(others.into_iter().flatten().map(Case::new))
    })
}

/// Boards that are quick for a model and varied enough to show any fault, small ones first.
pub fn mixed(judge: Judge, seed: u64) -> Cases {
    let kind = judge.kind();
    let Profile { model_size, long_every, .. } = *Profile::of(kind);
    let mut plain = small(kind, seed).interleave(random(kind, model_size, seed));
    let mut long = long(judge, seed);
    // The long boards are slow to make, and the first several hundred are enough.
    let is_long = move |index: usize| {
        long_every.is_some_and(|every| index.is_multiple_of(every)) && index < 6000
    };
    Box::new((1..).filter_map(move |index| if is_long(index) { long.next() } else { plain.next() }))
}
