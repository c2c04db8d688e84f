//! The maze: the fewest cells from corner to corner, where there always is a route.

use tiltcart_core::Size;
use tiltcart_problem::hosted::{Edit, Hosted, Sample, Wrong, submissions};
use tiltcart_problem::{
    Allowance, Entry, Judge, Layout, Likeness, Motion, Output, Problem, Signs, Supply,
};

use crate::sites::BAEKJOON;
use crate::walks::faults::{self, Fault};
use crate::walks::{CORNER_TO_CORNER, Walk, boards, words};

pub static MAZE: Problem = Problem {
    id: "maze",
    layout: Layout { is_always_won: true, ..Layout::plain(b'1', b'0', 2..=100) },
    pieces: &[CORNER_TO_CORNER],
    motion: Motion::Step,
    has_tracks: false,
    rules: &Walk::CELLS,
    judges: &[Judge {
        id: "2178",
        problem: &MAZE,
        site: &BAEKJOON,
        titles: &["미로탐색"],
        cap: None,
        output: Output::Count,
        impossible: -1,
        allowance: Allowance { seconds: 1, memory: Some(192), is_assumed: false },
    }],
    usual_judge: 0,
    entry: Entry::Main,
    series_titles: &[],
    likeness,
    supply: Supply {
        varied_answers: [Some(11), Some(11), Some(13), Some(15), Some(17), Some(19)],
        ..boards::supply(["11/11", "111/101/111", "1111/1111/1111/1111"])
    },
    faults: &FAULTS,
    hosted: HOSTED,
    words: words!(),
};

/// Only its answers tell it from the other problems that read a grid of digits.
fn likeness(signs: &Signs) -> Likeness {
    if signs.is_for_digits_on_input() { Likeness::Unknown } else { Likeness::Contrary }
}

static FAULTS: [Fault; 5] = [
    faults::MISSING_DIRECTION,
    faults::STEPS_FOR_CELLS,
    faults::SIDES_SWAPPED,
    faults::DEPTH_FIRST,
    faults::NEWEST_FIRST,
];

const HOSTED: Hosted = Hosted {
    rules: 2,
    samples: &[
        Sample { rows: "110/011/001", lesson: "counts" },
        Sample { rows: "10111/10101/11101/00001", lesson: "doubles-back" },
    ],
    edges: &[(2, 2, Some(3)), (2, 100, Some(101)), (100, 2, Some(101)), (12, 12, Some(45))],
    answers: &[11, 13, 15, 17, 19, 21, 23, 25],
    answer_size: |round| Size::new(6 + round % 3, 6 + round % 5),
    programs: |_| {
        submissions(include_str!("programs/bfs.py"), include_str!("programs/bfs.cpp"), &WRONG, SLOW)
    },
};

const WRONG: [Wrong; 3] = [
    ("missing_direction", "it never goes left", &[("(y, x - 1), ", "")]),
    ("steps_for_cells", "it leaves the first cell out of the count", &[("0, 1)]", "0, 0)]")]),
    ("first_plan_found", "it takes the newest cell first", &[("popleft()", "pop()")]),
];

/// It marks a cell only on taking it from the queue.
const SLOW: &[Edit] = &[
    ("    unseen.remove((row, column))\n        ", ""),
    ("popleft()", "popleft()\n    unseen.discard((y, x))"),
];
