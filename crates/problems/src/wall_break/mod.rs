//! Breaking a wall: the fewest cells from corner to corner, through at most one wall.

use tiltcart_core::Size;
use tiltcart_problem::hosted::{Edit, Hosted, Sample, Wrong, submissions};
use tiltcart_problem::{
    Allowance, Entry, Judge, Layout, Likeness, LongBoards, Motion, Output, Problem, Remedy, Signs,
    Supply,
};

use crate::sites::BAEKJOON;
use crate::walks::faults::{self, Fault};
use crate::walks::{CORNER_TO_CORNER, Ground, Phase, Walk, boards, words};

const BROKEN: Phase = 1;

pub static WALL_BREAK: Problem = Problem {
    id: "wall-break",
    layout: Layout::plain(b'0', b'1', 1..=1000),
    pieces: &[CORNER_TO_CORNER],
    motion: Motion::Step,
    has_tracks: false,
    rules: &RULES,
    judges: &[Judge {
        id: "2206",
        problem: &WALL_BREAK,
        site: &BAEKJOON,
        titles: &["벽부수고이동하기", "벽부수고이동"],
        cap: None,
        output: Output::Count,
        impossible: -1,
        allowance: Allowance { seconds: 2, memory: Some(192), is_assumed: false },
    }],
    usual_judge: 0,
    entry: Entry::Main,
    series_titles: &[],
    likeness,
    supply: SUPPLY,
    faults: &FAULTS,
    hosted: HOSTED,
    words: words!(),
};

const RULES: Walk = Walk {
    phases: 2,
    enter: |phase, _, ground| match ground {
        Ground::Wall => (phase != BROKEN).then_some(BROKEN),
        _ => Some(phase),
    },
    ..Walk::CELLS
};

/// Only its answers tell it from the other problems that read a grid of digits.
fn likeness(signs: &Signs) -> Likeness {
    if signs.is_for_digits_on_input() { Likeness::Unknown } else { Likeness::Contrary }
}

const SUPPLY: Supply = Supply {
    varied_answers: [None, None, Some(11), Some(11), Some(13), Some(13)],
    long_boards: |_| [(5, 7, 13, 100), (7, 5, 13, 100), (8, 8, 19, 60)].map(LongBoards::new).into(),
    growing_board: Some(|own, side| boards::drawn(own, Size::new(side, side), boards::PILLARS)),
    ..boards::supply(["01/00", "001/100/110", "0000/0110/0110/0000"])
};

static FAULTS: [Fault; 11] = [
    Fault::search("one-mark-for-a-cell", &[|program| program.shares_marks = true])
        .mended_by(&[Remedy::SplitMarks]),
    Fault::rule("no-wall-broken", &[|program| program.walk.enter = Walk::CELLS.enter]),
    Fault::rule("many-walls-broken", &[|program| program.walk.enter = |_, _, _| Some(0)])
        .mended_by(&[Remedy::AddClause]),
    Fault::rule(
        "wall-must-be-broken",
        &[|program| program.walk.may_finish = |phase| phase == BROKEN],
    ),
    Fault::rule("start-is-goal", &[|program| program.misses_start = true])
        .on_one_board()
        .mended_by(&[Remedy::WinAtStart]),
    faults::MISSING_DIRECTION,
    faults::STEPS_FOR_CELLS,
    faults::NO_ROUTE,
    faults::SIDES_SWAPPED,
    faults::DEPTH_FIRST,
    faults::NEWEST_FIRST,
];

const HOSTED: Hosted = Hosted {
    rules: 3,
    samples: &[
        Sample { rows: "010/110/000", lesson: "breaks" },
        Sample { rows: "0101/0010", lesson: "saves" },
        Sample { rows: "011/111/110", lesson: "shut" },
    ],
    edges: &[
        (1, 1, Some(1)),
        (1, 3, Some(3)),
        (4, 1, None),
        (1, 1000, None),
        (2, 2, Some(3)),
        (12, 12, Some(29)),
    ],
    answers: &[11, 12, 13, 14, 15, 17],
    answer_size: |round| Size::new(6 + round % 3, 6 + round % 5),
    programs: |_| {
        submissions(include_str!("programs/bfs.py"), include_str!("programs/bfs.cpp"), &WRONG, SLOW)
    },
};

const WRONG: [Wrong; 3] = [
    (
        "one_mark_for_a_cell",
        "a cell has one mark",
        &[("[bytearray(len(cells)) for _ in range(2)]", "[bytearray(len(cells))] * 2")],
    ),
    ("no_wall_broken", "it breaks no wall", &[("after < 2", "after < 1")]),
    ("first_plan_found", "it takes the newest cell first", &[("popleft()", "pop()")]),
];

/// It marks a position only on taking it from the queue.
const SLOW: &[Edit] = &[
    ("    seen[after][step] = 1\n            ", ""),
    ("popleft()", "popleft()\n        seen[broken][cell] = 1"),
];
