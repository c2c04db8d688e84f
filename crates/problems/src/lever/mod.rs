//! The lever: walk to the lever, and then to the exit.

use tiltcart_core::Size;
use tiltcart_problem::hosted::{Edit, Hosted, Sample, Wrong, submissions};
use tiltcart_problem::{
    Board, Entry, Judge, Landmark, Layout, Likeness, Motion, Output, PieceKind, Problem, Remedy,
    Rows, Signs, Style, Supply,
};

use crate::sites::{PROGRAMMERS, PROGRAMMERS_ALLOWANCE};
use crate::walks::faults::{self, Fault};
use crate::walks::model::{Leftover, Order, Program};
use crate::walks::{CORNER_TO_CORNER, Ground, Phase, WALKER, Walk, boards, words};

const PULLED: Phase = 1;

pub static LEVER: Problem = Problem {
    id: "lever",
    layout: Layout { markers: b"SLE", ..Layout::plain(b'O', b'X', 5..=100) },
    pieces: &[PieceKind {
        start: Landmark::Symbol(b'S'),
        goal: Some(Landmark::Symbol(b'E')),
        ..CORNER_TO_CORNER
    }],
    motion: Motion::Step,
    has_tracks: false,
    rules: &RULES,
    judges: &[Judge {
        id: "159993",
        problem: &LEVER,
        site: &PROGRAMMERS,
        titles: &["미로탈출"],
        cap: None,
        output: Output::Count,
        impossible: -1,
        allowance: PROGRAMMERS_ALLOWANCE,
    }],
    usual_judge: 0,
    entry: Entry::Solution { parameter: "maps", rows: Rows::Strings },
    series_titles: &[],
    likeness,
    supply: Supply {
        varied_answers: [None, None, Some(4), Some(7), Some(10), Some(13)],
        ..boards::supply([
            "SLEXX/XXXXX/XXXXX/XXXXX/XXXXX",
            "SOLOE/XXXXX/XXXXX/XXXXX/XXXXX",
            "SOOOL/XXXXO/XXXXO/XXXXO/XXXXE",
        ])
    },
    faults: &FAULTS,
    hosted: HOSTED,
    words: words!(),
};

const RULES: Walk = Walk {
    phases: 2,
    enter: |phase, _, ground| enter(phase, ground),
    may_finish: |phase| phase == PULLED,
    ..Walk::STEPS
};

fn enter(phase: Phase, ground: Ground) -> Option<Phase> {
    (ground != Ground::Wall).then_some(if ground == Ground::Marker(b'L') { PULLED } else { phase })
}

/// `S`, `E` and `L` may be directions, but few programs have them with `X` or `O`.
fn likeness(signs: &Signs) -> Likeness {
    let has_board = signs.has_all("SLX") || signs.has_all("SLO") || signs.has_all("LEX");
    match () {
        () if has_board && signs.other_capitals("SLEXO") == 0 => Likeness::Plain,
        () if signs.has_all("L") && signs.tokens.contains("maps") => Likeness::Signature,
        () if signs.has_all("L") => Likeness::Unknown,
        () => Likeness::Contrary,
    }
}

static FAULTS: [Fault; 11] = [
    Fault::rule("lever-skipped", &[|program| program.walk.may_finish = |_| true]),
    Fault::rule(
        "exit-blocks",
        &[|program| {
            program.walk.enter = |phase, _, ground| {
                enter(phase, ground).filter(|_| phase == PULLED || ground != Ground::Marker(b'E'))
            };
        }],
    )
    .mended_by(&[Remedy::ClearStarts]),
    Fault::rule(
        "start-cells-block",
        &[|program| {
            program.walk.enter =
                |phase, _, ground| enter(phase, ground).filter(|_| ground != Ground::Marker(b'S'));
        }],
    )
    .mended_by(&[Remedy::ClearStarts]),
    Fault::search(
        "marks-kept-past-lever",
        &[|program| restarts(program, Leftover::Marks), |program| program.shares_marks = true],
    )
    .mended_by(&[Remedy::SplitMarks]),
    Fault::search("queue-kept-past-lever", &[|program| restarts(program, Leftover::Queue)]),
    Fault::rule(
        "failed-leg-added",
        &[
            |program| program.without_win = |board| leg(board, 0)?.checked_sub(1),
            |program| program.without_win = |board| leg(board, 1)?.checked_sub(1),
            |program| program.without_win = |board| leg(board, 0).or(leg(board, 1))?.checked_sub(1),
        ],
    )
    .or(&[|program| program.without_win = |board| leg(board, 0)])
    .whole()
    .mended_by(&[Remedy::Rejoin, Remedy::AddClause]),
    faults::MISSING_DIRECTION,
    faults::NO_ROUTE,
    faults::SIDES_SWAPPED,
    faults::DEPTH_FIRST,
    faults::NEWEST_FIRST,
];

fn restarts(program: &mut Program, leftover: Leftover) {
    faults::marks_once(program, Order::Oldest);
    program.leftover = Some(leftover);
}

/// The fewest steps from the start to the lever (0), or from there to the exit (1).
fn leg(board: &Board, number: usize) -> Option<usize> {
    let stops = [board.starts().next()?.1, board.waypoints().next()?, board.goal(WALKER)?];
    Program::right(Walk::STEPS).cost_between(
        board,
        stops[number],
        stops[number + 1],
        Style::new(0, 0),
    )
}

const HOSTED: Hosted = Hosted {
    rules: 3,
    samples: &[
        Sample { rows: "SOOXE/XXOXO/XXLOO/XXXXX/XXXXX", lesson: "in-order" },
        Sample { rows: "SEOOL/XXXXX/XXXXX/XXXXX/XXXXX", lesson: "passes-exit" },
        Sample { rows: "SOEXL/OOOXO/XXXXO/OOOOO/OOOOO", lesson: "shut" },
    ],
    edges: &[
        (5, 5, Some(2)),
        (5, 5, None),
        (5, 100, Some(60)),
        (100, 5, Some(60)),
        (12, 12, Some(45)),
    ],
    answers: &[2, 4, 6, 9, 12, 15, 18, 21],
    answer_size: |round| Size::new(6 + round % 5, 10 - round % 4),
    programs: |_| {
        submissions(include_str!("programs/bfs.py"), include_str!("programs/bfs.cpp"), &WRONG, SLOW)
    },
};

const WRONG: [Wrong; 4] = [
    ("lever_skipped", "it leaves without the lever", &[(" and is_pulled:", ":")]),
    ("start_cell_blocks", "it never crosses the start", &[("!= \"X\":", "not in \"XS\":")]),
    (
        "marks_kept_past_lever",
        "a cell has one mark",
        &[("if after not in", "if after[:2] not in"), ("add(after)", "add(after[:2])")],
    ),
    ("first_plan_found", "it takes the newest cell first", &[("popleft()", "pop()")]),
];

/// It marks a position only on taking it from the queue.
const SLOW: &[Edit] = &[
    ("    seen.add(after)\n                ", ""),
    ("popleft()", "popleft()\n        seen.add((y, x, is_pulled))"),
];
