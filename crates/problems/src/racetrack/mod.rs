//! The racetrack: the cheapest road from corner to corner, where a corner costs extra.

use tiltcart_core::{Direction, Size};
use tiltcart_problem::hosted::{Edit, Hosted, Sample, Wrong, submissions};
use tiltcart_problem::{
    Entry, Judge, Layout, Likeness, LongBoards, Motion, Output, Problem, Remedy, Rows, Signs,
    Supply,
};

use crate::sites::{PROGRAMMERS, PROGRAMMERS_ALLOWANCE};
use crate::walks::faults::{self, Fault};
use crate::walks::model::{Order, Revisits};
use crate::walks::{CORNER_TO_CORNER, Ground, Phase, Walk, boards, words};

const STRAIGHT: usize = 100;
const CORNER: usize = 500;

/// The phases: no step has been made, or the last one was along a column, or along a row.
const UNMOVED: Phase = 0;
const UPRIGHT: Phase = 1;
const LEVEL: Phase = 2;

pub static RACETRACK: Problem = Problem {
    id: "racetrack",
    layout: Layout { is_square: true, is_always_won: true, ..Layout::plain(b'0', b'1', 3..=25) },
    pieces: &[CORNER_TO_CORNER],
    motion: Motion::Step,
    has_tracks: false,
    rules: &RULES,
    judges: &[Judge {
        id: "67259",
        problem: &RACETRACK,
        site: &PROGRAMMERS,
        titles: &["경주로건설", "경주로"],
        cap: None,
        output: Output::Count,
        impossible: -1,
        allowance: PROGRAMMERS_ALLOWANCE,
    }],
    usual_judge: 0,
    entry: Entry::Solution { parameter: "board", rows: Rows::Numbers },
    series_titles: &[],
    likeness,
    supply: SUPPLY,
    faults: &FAULTS,
    hosted: HOSTED,
    words: words!(),
};

const RULES: Walk = Walk {
    phases: 3,
    enter: |_, way, ground| (ground != Ground::Wall).then_some(axis(way)),
    cost: |phase, way| price(phase != UNMOVED && phase != axis(way)),
    ..Walk::STEPS
};

fn axis(way: Direction) -> Phase {
    if matches!(way, Direction::Up | Direction::Down) { UPRIGHT } else { LEVEL }
}

fn price(is_turn: bool) -> usize {
    STRAIGHT + if is_turn { CORNER } else { 0 }
}

fn likeness(signs: &Signs) -> Likeness {
    let has = |number: usize| signs.tokens.contains(&number.to_string());
    let has_prices = has(STRAIGHT) && (has(CORNER) || has(STRAIGHT + CORNER));
    match () {
        () if !signs.has_solution || signs.has_all("#") => Likeness::Contrary,
        () if has_prices => Likeness::Plain,
        () => Likeness::Unknown,
    }
}

const SUPPLY: Supply = Supply {
    model_size: Size::new(7, 7),
    varied_answers: [Some(1500), Some(2000), Some(2500), Some(3000), Some(3200), Some(3500)],
    calibration_sizes: [
        Size::new(6, 6),
        Size::new(7, 7),
        Size::new(5, 5),
        Size::new(8, 8),
        Size::new(7, 7),
        Size::new(6, 6),
    ],
    long_boards: |_| [(6, 6, 3700, 60), (8, 8, 5100, 60)].map(LongBoards::new).into(),
    ..boards::supply(["000/110/110", "011/001/100", "0000/0110/0110/0000"])
};

static FAULTS: [Fault; 7] = [
    Fault::search(
        "one-cost-for-a-cell",
        &[
            |program| program.shares_marks = true,
            |program| (program.shares_marks, program.revisits) = (true, Revisits::IfNoDearer),
        ],
    )
    .elusive()
    .mended_by(&[Remedy::SplitMarks]),
    Fault::search(
        "first-arrival-kept",
        &[
            |program| program.stops_at_first_win = true,
            |program| program.revisits = Revisits::Never,
            |program| {
                faults::marks_once(program, Order::Oldest);
                program.shares_marks = true;
            },
        ],
    )
    .elusive()
    .mended_by(&[Remedy::Continue]),
    Fault::rule(
        "first-step-turns",
        &[
            |program| program.walk.cost = |phase, way| price(phase != axis(way)),
            |program| program.walk.cost = |phase, way| price(phase.max(UPRIGHT) != axis(way)),
            |program| {
                program.walk.cost =
                    |phase, way| price((phase == UPRIGHT) != (axis(way) == UPRIGHT));
            },
        ],
    )
    .whole(),
    Fault::rule(
        "corner-replaces-step",
        &[|program| {
            program.walk.cost = |phase, way| (RULES.cost)(phase, way).min(CORNER);
        }],
    )
    .whole(),
    faults::MISSING_DIRECTION,
    faults::DEPTH_FIRST,
    faults::NEWEST_FIRST,
];

const HOSTED: Hosted = Hosted {
    rules: 3,
    samples: &[
        Sample { rows: "000/010/000", lesson: "one-corner" },
        Sample { rows: "00000/00110/10010/11000/11100", lesson: "longer" },
    ],
    edges: &[(3, 3, Some(900)), (3, 3, Some(1900)), (12, 12, Some(7400))],
    answers: &[1500, 2000, 2500, 3000, 3200, 3500, 3700, 4200],
    answer_size: |_| Size::new(6, 6),
    programs: |_| {
        submissions(include_str!("programs/bfs.py"), include_str!("programs/bfs.cpp"), &WRONG, SLOW)
    },
};

const WRONG: [Wrong; 3] = [
    (
        "one_cost_for_a_cell",
        "a cell has one cost for both headings",
        &[("key = (y, x, is_level)", "key = (y, x)")],
    ),
    ("first_step_turns", "a first step down costs a corner", &[(", (0, 0, 0, False)]", "]")]),
    ("corner_replaces_step", "a corner's step is free", &[("else 600", "else 500")]),
];

/// It keeps no marks.
const SLOW: &[Edit] = &[("        done.add(key)\n", "")];
