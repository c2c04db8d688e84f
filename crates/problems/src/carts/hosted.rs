//! The carts' examples, tests and package.

use tiltcart_core::Size;
use tiltcart_problem::Judge;
use tiltcart_problem::hosted::{File, Hosted, Sample, Wrong, wrong};

pub const HOSTED: Hosted = Hosted {
    rules: 4,
    samples: &[
        Sample { rows: "103/245", lesson: "stays" },
        Sample { rows: "1234", lesson: "follows" },
        Sample { rows: "1432", lesson: "no-swap" },
        Sample { rows: "154/250/003", lesson: "crosses" },
    ],
    edges: &[
        (1, 4, Some(2)),
        (4, 1, None),
        (2, 2, Some(1)),
        (2, 4, Some(6)),
        (4, 2, Some(6)),
        (4, 4, Some(1)),
        (3, 4, Some(9)),
        (4, 3, Some(8)),
        (4, 4, Some(6)),
        (4, 4, Some(12)),
        (4, 4, None),
    ],
    // No maze of the judge's takes more.
    answers: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    answer_size: |_| Size::new(4, 4),
    programs,
};

const WRONG: [Wrong; 7] = [
    (
        "shared_cell",
        "the carts may share a cell",
        &[("if new_red == new_blue:\n                        continue\n                    ", "")],
    ),
    (
        "swap",
        "the carts may swap",
        &[(
            "if new_red == blue and new_blue == red:\n                        continue\n                    ",
            "",
        )],
    ),
    (
        "no_following",
        "neither cart may enter the cell that the other leaves",
        &[("blue and new_blue == red", "blue or new_blue == red")],
    ),
    (
        "start_not_visited",
        "a cart may go back to its start",
        &[("1 << red_start, 1 << blue_start", "0, 0")],
    ),
    (
        "may_wait",
        "a cart may wait",
        &[("not track >> step & 1]", "not track >> step & 1] + [cell]")],
    ),
    ("must_arrive_together", "no cart can stay on its goal", &[("return [cell]", "return []")]),
    (
        "shared_track",
        "each cart keeps off the other's track",
        &[
            ("red_goal, red_track)", "red_goal, red_track | blue_track)"),
            ("blue_goal, blue_track)", "blue_goal, red_track | blue_track)"),
        ],
    ),
];

/// What makes a `solution` an ordinary program, for a judge that has no graders.
const PYTHON_MAIN: &str = "\n\nheight, _ = map(int, input().split())\nprint(solution([list(map(int, input().split())) for _ in range(height)]))\n";

fn programs(_: &Judge) -> Vec<File> {
    let right = [include_str!("programs/search.py"), PYTHON_MAIN].concat();
    let slow = [include_str!("programs/every_plan.py"), PYTHON_MAIN].concat();
    let fixed = [
        ("submissions/accepted/function_alone.py", include_str!("programs/search.py")),
        ("submissions/accepted/function_alone.cpp", include_str!("programs/backtracking.cpp")),
        ("submissions/accepted/search.py", &right),
        ("submissions/time_limit_exceeded/every_plan.py", &slow),
    ];
    let fixed = fixed.map(|(path, text)| (path.into(), text.into()));
    WRONG.into_iter().map(|fault| wrong(&right, fault)).chain(fixed).collect()
}
