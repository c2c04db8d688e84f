//! The marbles' examples, tests and packages.

use tiltcart_core::Size;
use tiltcart_problem::hosted::{Edit, File, Hosted, Sample, Wrong, edited, wrong};
use tiltcart_problem::{Judge, Output};

pub const HOSTED: Hosted = Hosted {
    rules: 4,
    samples: &[
        Sample { rows: "######/#R..##/#B#.O#/######", lesson: "rolls" },
        Sample { rows: "#######/#R...B#/####O##/#######", lesson: "blocks" },
        Sample { rows: "######/#B.RO#/######", lesson: "both-drop" },
        Sample { rows: "#######/#.O##.#/#...#R#/#.#..B#/#######", lesson: "eleven" },
    ],
    edges: &[
        (3, 5, Some(1)),
        (3, 10, None),
        (3, 10, Some(1)),
        (5, 3, None),
        (4, 4, Some(2)),
        (10, 3, Some(1)),
        (10, 10, Some(1)),
        (5, 10, Some(9)),
        (10, 5, Some(10)),
        (10, 10, Some(10)),
        (10, 10, Some(11)),
        (10, 10, Some(12)),
        (10, 10, Some(40)),
        (10, 10, None),
    ],
    answers: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    answer_size: |round| Size::new(6 + round % 5, 10 - round % 4),
    programs,
};

const WRONG: [Wrong; 6] = [
    (
        "blue_drop_ignored",
        "it wins although blue drops too",
        &[("if blue == hole:", "if blue == hole and red != hole:")],
    ),
    (
        "blue_drop_ends_search",
        "it gives up when any tilt drops blue",
        &[("hole:\n                continue", "hole:\n                return \"\"")],
    ),
    (
        "marbles_pass",
        "it steps the wrong marble back",
        &[("red_distance > blue_distance", "red_distance < blue_distance")],
    ),
    (
        "red_only_visited",
        "it remembers only where red has been",
        &[
            ("{start}", "{start[0]}"),
            ("if (red, blue) not in", "if red not in"),
            ("add((red, blue))", "add(red)"),
        ],
    ),
    (
        "separate_visited",
        "it remembers each marble's cells apart",
        &[
            ("{start}", "{(\"R\", start[0]), (\"B\", start[1])}"),
            ("(red, blue) not in seen", "(\"R\", red) not in seen or (\"B\", blue) not in seen"),
            ("add((red, blue))", "update([(\"R\", red), (\"B\", blue)])"),
        ],
    ),
    ("stops_at_nine", "it allows only nine tilts", &[("len(plan) >= LIMIT", "len(plan) >= 9")]),
];
const OVER_LIMIT: Wrong =
    ("allows_eleven", "it allows an eleventh tilt", &[("len(plan) >= LIMIT", "len(plan) > LIMIT")]);
const NEEDLESS_LIMIT: Wrong =
    ("stops_at_ten", "it keeps 13460's limit", &[("len(plan) >= LIMIT", "len(plan) >= 10")]);

/// The sources are for 13460, and the other judges' programs are edits of them.
fn programs(judge: &Judge) -> Vec<File> {
    const PRINT: &str = "print(len(plan) or -1)";
    const WRITE: &str = "(plan.empty() ? -1 : int(plan.size())) << \"\\n\"";
    // A board has fewer than 10,000 positions, so that limit is none.
    let (python, cpp): (&[Edit], &[Edit]) = match (judge.output, judge.cap) {
        (Output::YesOrNo, _) => {
            (&[(PRINT, "print(1 if plan else 0)")], &[(WRITE, "(plan.empty() ? 0 : 1) << \"\\n\"")])
        }
        (Output::CountAndPlan, _) => (
            &[(PRINT, "print(f\"{len(plan)}\\n{plan}\" if plan else -1)")],
            &[(
                WRITE,
                "(plan.empty() ? \"-1\" : std::to_string(plan.size()) + \"\\n\" + plan) << \"\\n\"",
            )],
        ),
        (_, None) => (
            &[("LIMIT = 10", "LIMIT = 10_000  # more than a board has positions")],
            &[("LIMIT = 10;", "LIMIT = 10000;  // more than a board has positions")],
        ),
        _ => (&[], &[]),
    };
    let right = edited(include_str!("programs/bfs.py"), python);
    let of_limit = if judge.cap.is_some() { OVER_LIMIT } else { NEEDLESS_LIMIT };
    let mut files: Vec<_> =
        WRONG.into_iter().chain([of_limit]).map(|fault| wrong(&right, fault)).collect();
    files.extend([
        ("submissions/accepted/bfs.py".into(), right),
        ("submissions/accepted/bfs.cpp".into(), edited(include_str!("programs/bfs.cpp"), cpp)),
        (
            "submissions/time_limit_exceeded/every_plan.py".into(),
            edited(include_str!("programs/every_plan.py"), python),
        ),
    ]);
    if judge.output == Output::CountAndPlan {
        let file = |name, text: &str| (format!("output_validators/any_plan/{name}"), text.into());
        files.push(file("validate.py", include_str!("programs/validate_output.py")));
        files.push(file("run", include_str!("programs/run")));
    }
    files
}
