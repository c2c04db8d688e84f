//! How often a search takes up each cell, and how that grows with the board.

use itertools::Itertools;
use tiltcart_problem::{Board, Piece, Places, State};

use crate::search::{MAX_SEARCHED, Tree};

/// A search that tests its mark on taking a position up meets it once from each side.
const USUAL_TIMES: usize = 4;
/// A search that keeps each position's depth may go on from one up to ten times. A board on which
/// one is taken up this often shows the waste plainly.
const PLAIN_TIMES: usize = 20;

/// A search that takes up some positions far too often.
#[derive(Clone, Debug)]
pub struct Work {
    /// The board that shows it.
    pub board: Board,
    /// The places that it takes up most often.
    pub places: Places,
    /// How often.
    pub times: usize,
    /// How many different positions have those places.
    pub enough: usize,
    /// How often it takes up each cell, row by row, if there is just one piece.
    pub by_cell: Option<Vec<usize>>,
    /// Whether the search went on past what was counted.
    pub is_cut: bool,
    /// The side of each board, and the positions taken up there. The last count may be cut short.
    pub growth: Vec<(usize, usize)>,
}

impl Work {
    /// From searches on boards of growing size, with the search that shows the waste best. Pieces
    /// that have tracks rightly come to the same cells by different ways, so they do not count.
    pub(crate) fn of<'a>(trees: &'a [Tree<'a>]) -> Option<(Self, &'a Tree<'a>)> {
        let seen = trees.iter().take_while_inclusive(|tree| !tree.trace.is_cut);
        let seen = seen.filter(|tree| !tree.problem().has_tracks).collect_vec();
        let total = |tree: &&Tree| (tree.board.size().rows, taken_up(tree).count());
        let growth = seen.iter().map(total).collect_vec();
        let each = seen.iter().filter_map(|&tree| Some((Self::on(tree, growth.clone())?, tree)));
        each.take_while_inclusive(|(work, _)| work.times < PLAIN_TIMES)
            .max_by_key(|(work, _)| work.times)
    }

    fn on(tree: &Tree, growth: Vec<(usize, usize)>) -> Option<Self> {
        let (board, counts) = (tree.board.clone(), taken_up(tree).counts());
        let places = taken_up(tree).max_by_key(|places| counts[places])?;
        let (times, is_walk) = (counts[&places], board.problem().is_walk());
        let states = State::start(&board).reachable(MAX_SEARCHED);
        let enough = states.iter().filter(|state| state.is_at(places)).count().max(1);
        let by_cell = (board.problem().pieces.len() == 1).then(|| {
            let mut all = vec![0; board.size().area()];
            for cell in taken_up(tree).filter_map(|own| own[Piece(0)].cell(board.size())) {
                all[board.index(cell)] += 1;
            }
            all
        });
        let is_waste = times > USUAL_TIMES * enough && (is_walk || times >= PLAIN_TIMES);
        let is_cut = tree.trace.is_cut;
        is_waste.then_some(Self { board, places, times, enough, by_cell, is_cut, growth })
    }

    /// The power of a board's side that the work grew by, between the last two boards.
    pub fn power(&self) -> Option<f64> {
        let [(side, taken), (larger, more)] = *self.growth.last_chunk()?;
        Some((more as f64 / taken.max(1) as f64).ln() / (larger as f64 / side as f64).ln())
    }
}

/// The places of each legal position that has a round.
fn taken_up<'a>(tree: &'a Tree) -> impl Iterator<Item = Places> + 'a {
    let legal = tree.nodes.iter().filter(|node| !node.rounds.is_empty() && node.state().is_some());
    legal.filter_map(|node| node.places)
}
