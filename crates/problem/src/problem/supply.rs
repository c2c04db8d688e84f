//! What a problem says of the boards to test programs on.

use tiltcart_core::Size;

use crate::{Board, Case, Judge, Problem};

/// Boards that are made only when they are asked for.
pub type Boards = Box<dyn Iterator<Item = Board>>;
/// The same, with their answers.
pub type Cases = Box<dyn Iterator<Item = Case>>;
/// A fact about a board. Its problem's words need `pattern-ID`.
pub type Condition = (&'static str, fn(&Case) -> bool);

/// Where a hunt and a test set get their boards. A seed always gives the same ones.
pub struct Supply {
    /// Every board is worth trying if it fits in this size...
    pub small_size: Size,
    /// ...and has at most this many cells inside the rim.
    pub small_cells: usize,
    /// The largest random board that is quick for a model.
    pub model_size: Size,
    /// The most cells on which a plain search is always quick.
    pub quick_cells: usize,
    /// With `Some(12)`, every twelfth board that the models are run on has a long answer.
    pub long_every: Option<usize>,
    /// The weight of small boards in a search. The kinds not named here weigh 7 together.
    pub small_share: u32,
    /// The weight of boards with long answers.
    pub long_share: u32,
    /// Roughly how long a board takes to run, counting the smallest as one.
    pub cost: fn(&Case) -> u64,
    /// Boards with different answers, which nearly any attempt gets right, for [`Board::of_rows`].
    pub easy_boards: [&'static str; 3],
    /// Whether every other random board is a maze, as scattered walls seldom force a detour.
    pub has_mazes: bool,
    /// A small size that has boards with each of the next field's answers.
    pub varied_size: Size,
    /// Answers that no program gets right by chance.
    pub varied_answers: [Option<usize>; 6],
    /// The sizes of the boards on which a traced program shows how it keeps positions.
    pub calibration_sizes: [Size; 6],
    /// Every board of a size.
    pub every: fn(&'static Problem, Size) -> Boards,
    /// Boards of a size with this answer, or with none, from a seed.
    pub with_answer: fn(&'static Problem, Size, Option<usize>, u64) -> Boards,
    /// The boards with long answers to make for a judge.
    pub long_boards: fn(&Judge) -> Vec<LongBoards>,
    /// The few boards of a seed that even a very slow program must get.
    pub urgent_boards: fn(&'static Problem, u64) -> Cases,
    /// A few boards of a seed on which programs are slow.
    pub heavy_boards: fn(&'static Problem, u64) -> Cases,
    /// The heaviest boards that a long search from a seed finds.
    pub heaviest_boards: fn(&'static Problem, u64) -> Vec<(Case, Load)>,
    /// A heavy board with any odd side, on which to see how a search's work grows.
    pub growing_board: Option<fn(&'static Problem, usize) -> Board>,
    /// A quick board that takes well over the usual cap, if there is a cap.
    pub past_cap: fn() -> Option<Case>,
    /// How often a model may disagree with a program that it still explains, as a share of the
    /// boards that the program fails. Programs search in more orders than a model's styles have.
    pub model_tolerance: f64,
    /// What failing boards may have in common. Of each list, only the first that holds is reported.
    pub conditions: &'static [&'static [Condition]],
}

impl Problem {
    /// Its [`Supply::easy_boards`].
    pub fn easy_cases(&'static self) -> Vec<Case> {
        self.supply.easy_boards.map(|rows| Case::new(Board::of_rows(self, rows))).into()
    }

    /// Its [`Supply::growing_board`] with each of these sides that its judges allow.
    pub fn growing_cases(&'static self, sides: &[usize]) -> impl Iterator<Item = Case> {
        let allowed = sides.iter().filter(|side| self.layout.sides.contains(side));
        allowed.filter_map(move |&side| Some(Case::new((self.supply.growing_board?)(self, side))))
    }

    /// Its [`Supply::every`].
    pub fn every_board(&'static self, size: Size) -> Boards {
        (self.supply.every)(self, size)
    }

    /// Its [`Supply::with_answer`].
    pub fn boards_with(&'static self, size: Size, answer: Option<usize>, seed: u64) -> Boards {
        (self.supply.with_answer)(self, size, answer, seed)
    }
}

/// A request for boards of one size and answer.
pub struct LongBoards {
    /// Their size.
    pub size: Size,
    /// Their answer.
    pub moves: usize,
    /// How many. The last few of a rare kind are slow to find, so not all are asked for.
    pub count: usize,
}

impl LongBoards {
    /// From rows, columns, moves and count.
    pub fn new((rows, columns, moves, count): (usize, usize, usize, usize)) -> Self {
        Self { size: Size::new(rows, columns), moves, count }
    }
}

/// How much work a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Load {
    /// A breadth-first search meets this many positions.
    Positions(usize),
    /// The board has this many open cells.
    Cells(usize),
    /// A search that remembers no positions tries this many plays.
    Plays(usize),
}
