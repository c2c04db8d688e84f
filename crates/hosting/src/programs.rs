//! The programs of a problem package: the problem's own, a validator, and any graders.

use tiltcart_problem::hosted::File;
use tiltcart_problem::{Judge, Problem, Rows};

/// The graders for one type of board, each with its place in a package.
macro_rules! graders {
    ($rows:literal) => {
        [
            ("python3/main.py", include_str!("../graders/main.py")),
            ("javascript/main.js", include_str!("../graders/main.js")),
            ("cpp/grader.cpp", include_str!(concat!("../graders/", $rows, "/grader.cpp"))),
            ("c/grader.c", include_str!(concat!("../graders/", $rows, "/grader.c"))),
            ("java/Main.java", include_str!(concat!("../graders/", $rows, "/Main.java"))),
        ]
    };
}

/// Every program of a judge's package.
pub fn programs(judge: &Judge) -> Vec<File> {
    let graders = judge.problem.entry.rows().map(|rows| match rows {
        Rows::Numbers => graders!("numbers"),
        Rows::Strings => graders!("strings"),
    });
    let graders =
        graders.into_iter().flatten().map(|(path, text)| (format!("include/{path}"), text.into()));
    let validator = ("input_validators/validate.py".into(), validator(judge.problem));
    (judge.problem.hosted.programs)(judge).into_iter().chain([validator]).chain(graders).collect()
}

/// `validate.py`, with the problem's own value in each of its constants.
fn validator(problem: &Problem) -> String {
    let layout = &problem.layout;
    let quoted = |symbols: &[u8]| format!("{:?}", String::from_utf8_lossy(symbols));
    let gap: &[u8] = if problem.entry.rows() == Some(Rows::Numbers) { b" " } else { b"" };
    let truth = |is_true: bool| if is_true { "True" } else { "False" }.to_owned();
    let values = [
        ("SIDES", format!("range({}, {})", layout.sides.start(), layout.sides.end() + 1)),
        ("WALL", quoted(&[layout.wall])),
        ("FLOOR", quoted(&[layout.floor])),
        ("MARKERS", quoted(layout.markers)),
        ("RIM", layout.rim.to_string()),
        ("GAP", quoted(gap)),
        ("MIN_CELLS", layout.min_cells.to_string()),
        ("IS_SQUARE", truth(layout.is_square)),
        ("HAS_OPEN_CORNERS", truth(problem.starts_in_a_corner())),
        ("HAS_ROUTE", truth(layout.is_always_won)),
    ];
    let line = |line: &str| {
        let own = values.iter().find(|(name, _)| line.starts_with(&format!("{name} = ")));
        own.map_or(format!("{line}\n"), |(name, value)| format!("{name} = {value}\n"))
    };
    include_str!("../validate.py").lines().map(line).collect()
}
