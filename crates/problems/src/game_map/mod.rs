//! The game map: the fewest cells from corner to corner, for a function that is given the grid.

use tiltcart_core::Size;
use tiltcart_problem::hosted::{Edit, Hosted, Sample, Wrong, submissions};
use tiltcart_problem::{
    Allowance, Entry, Judge, Layout, Likeness, Motion, Output, Problem, Rows, Signs,
};

use crate::sites::{PROGRAMMERS, PROGRAMMERS_ALLOWANCE};
use crate::walks::faults::{self, Fault};
use crate::walks::{CORNER_TO_CORNER, Walk, boards, words};

pub static GAME_MAP: Problem = Problem {
    id: "game-map",
    layout: Layout { min_cells: 2, ..Layout::plain(b'1', b'0', 1..=100) },
    pieces: &[CORNER_TO_CORNER],
    motion: Motion::Step,
    has_tracks: false,
    rules: &Walk::CELLS,
    judges: &[Judge {
        id: "1844",
        problem: &GAME_MAP,
        site: &PROGRAMMERS,
        titles: &["게임맵최단거리", "gamemap"],
        cap: None,
        output: Output::Count,
        impossible: -1,
        allowance: ALLOWANCE,
    }],
    usual_judge: 0,
    entry: Entry::Solution { parameter: "maps", rows: Rows::Numbers },
    series_titles: &[],
    likeness,
    supply: boards::supply(["11/11", "111/101/111", "1111/1111/1111/1111"]),
    faults: &FAULTS,
    hosted: HOSTED,
    words: words!(),
};

/// It has tests of efficiency, whose limit is not published, and is well below the site's usual one.
const ALLOWANCE: Allowance = Allowance { seconds: 2, ..PROGRAMMERS_ALLOWANCE };

/// Its code has nothing of its own, as any walk over a grid of 0 and 1 looks the same.
fn likeness(signs: &Signs) -> Likeness {
    match () {
        () if !signs.has_solution || signs.other_capitals("UDLRNSEW") > 0 => Likeness::Contrary,
        () if signs.tokens.contains("maps") => Likeness::Signature,
        () => Likeness::Unknown,
    }
}

static FAULTS: [Fault; 6] = [
    faults::MISSING_DIRECTION,
    faults::STEPS_FOR_CELLS,
    faults::NO_ROUTE,
    faults::SIDES_SWAPPED,
    faults::DEPTH_FIRST,
    faults::NEWEST_FIRST,
];

const HOSTED: Hosted = Hosted {
    rules: 2,
    samples: &[
        Sample { rows: "110/011/001", lesson: "counts" },
        Sample { rows: "10111/10101/11101/00001", lesson: "doubles-back" },
        Sample { rows: "110/101/011", lesson: "shut" },
    ],
    edges: &[
        (1, 2, Some(2)),
        (2, 1, Some(2)),
        (2, 2, None),
        (1, 100, Some(100)),
        (100, 1, None),
        (12, 12, Some(45)),
    ],
    answers: &[11, 13, 15, 17, 19, 21, 23, 25],
    answer_size: |round| Size::new(6 + round % 3, 6 + round % 5),
    programs: |_| {
        submissions(include_str!("programs/bfs.py"), include_str!("programs/bfs.cpp"), &WRONG, SLOW)
    },
};

const WRONG: [Wrong; 3] = [
    ("missing_direction", "it never goes up", &[("(y - 1, x), ", "")]),
    ("steps_for_cells", "it leaves the first cell out of the count", &[("0, 1)]", "0, 0)]")]),
    ("first_plan_found", "it takes the newest cell first", &[("popleft()", "pop()")]),
];

/// It marks a cell only on taking it from the queue.
const SLOW: &[Edit] = &[
    ("    unseen.remove((row, column))\n            ", ""),
    ("popleft()", "popleft()\n        unseen.discard((y, x))"),
];
