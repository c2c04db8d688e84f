//! The robot's examples, tests and package.

use tiltcart_core::Size;
use tiltcart_problem::hosted::{Edit, Hosted, Sample, Wrong, submissions};

pub const HOSTED: Hosted = Hosted {
    rules: 3,
    samples: &[
        Sample { rows: "R..D/..../..G.", lesson: "stops" },
        Sample { rows: "RG../..../D...", lesson: "passes" },
        Sample { rows: "R.../.G../....", lesson: "open-goal" },
    ],
    edges: &[
        (3, 3, Some(1)),
        (3, 3, None),
        (3, 100, Some(3)),
        (100, 3, Some(3)),
        (12, 12, Some(20)),
        (100, 100, Some(25)),
    ],
    answers: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    answer_size: |round| Size::new(6 + round % 5, 10 - round % 4),
    programs: |_| {
        submissions(include_str!("programs/bfs.py"), include_str!("programs/bfs.cpp"), &WRONG, SLOW)
    },
};

const WRONG: [Wrong; 4] = [
    (
        "passing_the_goal_wins",
        "the goal stops a slide",
        &[("!= \"D\":", "!= \"D\" and cells[y, x] != \"G\":")],
    ),
    ("start_cell_blocks", "the start stops a slide", &[("!= \"D\":", "not in \"DR\":")]),
    (
        "visited_cell_stops_slide",
        "a cell that it has stopped on stops a slide",
        &[("!= \"D\":", "!= \"D\" and (y + down, x + right) not in moves:")],
    ),
    ("first_plan_found", "it takes the newest position first", &[("popleft()", "pop()")]),
];

/// It queues a cell whether or not it has been there.
const SLOW: &[Edit] = &[("    queue.append((y, x))", "queue.append((y, x))")];
