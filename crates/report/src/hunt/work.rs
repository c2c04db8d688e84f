//! The needless work of a slow search, on a small board.

use tiltcart_problem::Piece;
use tiltcart_trace::Work;

use super::step::cell;
use crate::outline::{Outline, Part, Tone};
use crate::{Message, terms};

/// A wider heat map would not fit a terminal.
const MAX_COLUMNS: usize = 15;

/// How often the search takes up the position that it takes up most.
pub fn sentences(work: &Work) -> Message {
    let (board, first) = (terms::board_name(&work.board), cell(work.places[Piece(0)]));
    let often = match work.places.pair() {
        Some([_, &second]) => {
            let places = say!("places", first = first, second = cell(second));
            say!("work-position", board = board, places = places, times = work.times)
        }
        None => say!("work-cell", board = board, cell = first, times = work.times),
    };
    let enough = match work.enough {
        1 => say!("work-enough-once"),
        count => say!("work-enough", count = count),
    };
    let cut = work.is_cut.then(|| join!(" ", say!("work-cut")));
    join!(often, enough, cut).about(work.board.problem())
}

/// Those sentences, with a heat map if the board is small.
pub fn outline(work: &Work) -> Outline {
    let counts = work.by_cell.clone().filter(|_| work.board.size().columns <= MAX_COLUMNS);
    let map = counts.map(|counts| Part::Heat(work.board.clone(), counts));
    let words = [Part::Heading(Tone::Notice, say!("work-heading")), Part::Detail(sentences(work))];
    words.into_iter().chain(map).collect()
}
