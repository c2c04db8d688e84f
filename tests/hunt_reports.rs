//! What a learner or a tutor may ask for besides the report: hints, a replay, handouts and watching.

mod common;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use common::{BINARY, Desk, corpus};
use serde_json::{Value, json};

const BOARD: &str = "4 5\n#####\n#R..#\n#B#O#\n#####\n";
const BLUE_IGNORED: (&str, &str) = ("if b == 위치[\"O\"]:", "if False:");

fn wrong_program() -> Option<String> {
    common::has("node").then(|| include_str!("../examples/marbles_bfs.js").to_owned())
}

#[test]
fn a_right_program_is_replayed_on_the_users_board() {
    let Some(source) = corpus("13460/bfs.py", &[]) else { return };
    let desk = Desk::new();
    desk.write("13460.py", source).write("board", BOARD);
    let report = desk.hunt(&["13460.py", "--board", "board", "--replay", "--json"]).json();
    let positions = report["replay"].as_array().unwrap();
    assert_eq!((&report["verdict"], &report["replay_input"]), (&json!("passed"), &json!(BOARD)));
    assert_eq!(
        (&positions[0]["parent"], &positions[0]["at"]),
        (&Value::Null, &json!([[1, 1], [2, 1]]))
    );
    assert!(
        positions.iter().any(|own| own["parent"] == 0 && own["at"] == json!([[1, 3], [2, 1]])),
        "{report}"
    );
    assert!(positions.iter().all(|own| own["wrong"] == false && own["line"].is_u64()));
}

#[test]
fn a_program_with_no_search_is_replayed_line_by_line() {
    if common::has("python3") {
        let desk = Desk::new();
        desk.write("13460.py", "rows, columns = map(int, input().split())\nprint(rows - 2)\n")
            .write("board", BOARD);
        let text = desk.hunt(&["13460.py", "--board", "board", "--replay"]).stdout;
        assert!(
            text.contains("rows = 4, columns = 5") && text.contains("just the lines"),
            "{text}"
        );
    }
}

#[test]
fn each_hint_gives_no_more_than_was_asked_for() {
    let Some(source) = wrong_program() else { return };
    let desk = Desk::new();
    desk.write("a.js", source);
    let board = desk.hunt(&["a.js", "--show", "board", "--report", "out"]).stdout;
    for text in [board.clone(), desk.read("out/1-a.js.md"), desk.read("out/1-a.js.html")] {
        assert!(
            text.contains("#BRO#") && !text.contains("First wrong step") && !text.contains("ikel"),
            "{text}"
        );
    }
    assert!(board.contains("--show step"));
    let step = desk.hunt(&["a.js", "--show", "step", "--json"]).json();
    assert!(
        step["step"].is_object() && step["causes"].is_null() && step["diagnoses"] == json!([]),
        "{step}"
    );
}

#[test]
fn a_class_gets_its_handouts_and_none_is_replaced_unasked() {
    let Some(right) = corpus("13460/bfs.py", &[]) else { return };
    let desk = Desk::new();
    desk.write("13460/김.py", &right)
        .write("13460/=noisy.py", format!("print('start')\n{right}"))
        .write("13460/wrong.py", corpus("13460/bfs.py", &[BLUE_IGNORED]).unwrap())
        .write("13460/broken.py", "print(")
        .write("board", "3 5\n#####\n#BRO#\n#####\n");
    let words = ["13460", "--board", "board", "--report", "out"];
    assert_eq!(desk.hunt(&words).code, 2);
    insta::assert_snapshot!(desk.read("out/roster.csv").replace('\\', "/").replace('\r', ""));
    let index = desk.read("out/index.html");
    assert!(
        index.contains("Right, but a judge may reject it (1 of 4)")
            && index.contains(">Passed (1 of 4)")
    );
    assert!(desk.read("out/3-wrong.py.html").contains("id=\"replay-data\""));

    desk.write("out/3-wrong.py.md", "my notes");
    let refused = desk.hunt(&words);
    assert!(refused.stdout.is_empty() && refused.stderr.contains("--force"));
    assert_eq!(desk.read("out/3-wrong.py.md"), "my notes");
}

#[test]
fn a_saved_file_is_hunted_again_with_its_counterexample_first() {
    let only_on_wide_boards = ("\nbfs()", "\nprint(0) if m == 10 else bfs()");
    let Some(source) = corpus("13460/bfs.py", &[only_on_wide_boards]) else { return };
    let desk = Desk::new();
    desk.write("13460.py", &source);
    let mut command = Command::new(BINARY);
    command.args(["hunt", "13460.py", "--watch", "--json"]).current_dir(desk.path(""));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut next = || lines.next().unwrap().unwrap().parse::<Value>().unwrap();
    let first = next();
    // As many editors save: a new file takes the old one's place.
    desk.write("new", format!("{source}\n# still wrong\n"));
    std::fs::rename(desk.path("new"), desk.path("13460.py")).unwrap();
    let second = next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first["found_at"].as_u64() > Some(1) && second["found_at"] == 1, "{first}\n{second}");
}
