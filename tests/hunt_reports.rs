//! What a learner or a tutor may ask for besides the report: hints, a replay, handouts and watching.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::common::{BINARY, Desk, corpus};

const BOARD: &str = "4 5\n#####\n#R..#\n#B#O#\n#####\n";
const BLUE_IGNORED: (&str, &str) = ("if b == 위치[\"O\"]:", "if False:");

fn wrong_program() -> Option<String> {
    crate::common::has("node").then(|| include_str!("../examples/marbles_bfs.js").to_owned())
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
fn a_cell_times_a_direction_is_not_taken_for_a_cell() {
    if !crate::common::has("node") {
        return;
    }
    let desk = Desk::new();
    desk.write("13460.js", include_str!("programs/front_by_product.js"));
    desk.write("board", "5 6\n######\n#R..##\n#B#..#\n#..#O#\n######\n");
    let report = desk.hunt(&["13460.js", "--board", "board", "--replay", "--json"]).json();
    let positions = report["replay"].as_array().unwrap();
    let first = positions.iter().take(3).map(|position| &position["at"]).collect::<Vec<_>>();
    assert_eq!(json!(first), json!([[[1, 1], [2, 1]], [[1, 3], [2, 1]], [[2, 1], [3, 1]]]));
    assert!(positions.iter().all(|position| position["wrong"] == false), "{report}");
}

#[test]
fn a_program_with_no_search_is_replayed_line_by_line() {
    if crate::common::has("python3") {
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
    insta::assert_snapshot!(desk.read("out/roster.csv").replace('\r', ""));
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

fn names_in(desk: &Desk, folder: &str) -> Vec<String> {
    let files = desk.path(folder).read_dir().unwrap();
    let mut names: Vec<_> =
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn reports_inside_the_class_are_never_hunted_and_old_ones_go() {
    let Some(right) = corpus("13460/bfs.py", &[]) else { return };
    let wrong = corpus("13460/bfs.py", &[BLUE_IGNORED]).unwrap();
    let desk = Desk::new();
    desk.write("board", "3 5\n#####\n#BRO#\n#####\n");
    let hunt = |more: &[&str]| {
        desk.hunt(&[&["class", "--judge", "13460", "--board", "board", "--json"], more].concat())
    };
    desk.write("class/a.py", &wrong).write("class/b.py", &wrong).write("class/c.py", &wrong);
    assert_eq!(hunt(&["--report", "class/out"]).code, 1);

    let report = desk.read("class/out/3-c.py.md");
    desk.write("class/c.py", &right)
        .write("class/handed back.txt", &report)
        .write("class/out/2-b.py.md", desk.read("class/out/2-b.py.md") + "My notes.")
        .write("class/old/1-c.py.md", report.replace("tiltcart hunt: ", ""))
        .write("class/old/1-c.py.html", desk.read("class/out/3-c.py.html"))
        .write("class/post.md", format!("# 13460\n\n## 전체 코드\n\n```py\n{right}```\n"));
    for gone in ["class/a.py", "class/b.py"] {
        std::fs::remove_file(desk.path(gone)).unwrap();
    }
    for more in [&[][..], &["--report", "class"], &["--report", "class/out", "--force"]] {
        let output = hunt(more);
        assert_eq!((output.code, output.lines().len()), (0, 2), "{}", output.transcript());
        let is_warned = output.stderr.contains("2-b.py.md");
        assert_eq!(is_warned, more.contains(&"--force"), "{}", output.stderr);
    }
    assert_eq!(
        names_in(&desk, "class/out").join(" "),
        "1-c.py.html 1-c.py.md 2-b.py.md 2-post.md.html 2-post.md.md index.html roster.csv tiltcart-reports"
    );
}

#[test]
fn a_handout_holds_no_private_folder_and_no_terminal_escape() {
    if !crate::common::has("python3") || !crate::common::has("gcc") {
        return;
    }
    let desk = Desk::new();
    let class = "the_tutor & co/secret/class";
    let crash = "import helper, sys\ninput()  # \x1b[2J\u{9b}\u{202e}\nhere = sys.path[-1]\nprint('\x1b[31m', here)\nhelper.fail()\n";
    desk.write(&format!("{class}/kim/a.py"), crash)
        .write(&format!("{class}/kim/helper.py"), "def fail():\n    raise OSError(__file__)\n")
        .write(&format!("{class}/lee/a.c"), "#include \"own.h\"\nint main() {}\n")
        .write(&format!("{class}/lee/own.h"), "int broken = ;\n")
        .write("board", BOARD);
    let [python, c] = ["kim/a.py", "lee/a.c"].map(|name| desk.path(class).join(name));
    let [python, c] = [python.to_str().unwrap(), c.to_str().unwrap()];
    let flags = ["--judge", "13460", "--board", "board", "--report"];
    desk.hunt(&[&flags[..], &["files", python, c]].concat());
    desk.hunt(&[&flags[..], &["command", "--", "python3", python]].concat());
    assert!(desk.read("files/1-kim_a.py.md").contains("helper.py\", line 2"));
    assert!(desk.read("files/2-lee_a.c.md").contains("own.h:1"));
    for folder in ["files", "command"] {
        for name in names_in(&desk, folder) {
            let text = desk.read(&format!("{folder}/{name}"));
            let leak = text.lines().find(|line| line.contains("secret") || line.contains("tutor "));
            assert_eq!(leak, None, "{name}");
            let is_markdown = text.starts_with('#');
            assert!(!(is_markdown && text.contains(['\x1b', '\u{9b}', '\u{202e}'])), "{text:?}");
        }
    }
}

#[test]
#[cfg(unix)]
fn a_save_is_seen_through_a_link() {
    if !crate::common::has("python3") {
        return;
    }
    for named in ["class/13460.py", "class"] {
        let desk = Desk::new();
        desk.write("elsewhere/a.py", "print(7)").write("board", BOARD).write("class/.keep", "");
        std::os::unix::fs::symlink("../elsewhere/a.py", desk.path("class/13460.py")).unwrap();
        let mut command = Command::new(BINARY);
        command.args(["hunt", named, "--judge", "13460", "--board", "board", "--watch", "--json"]);
        command.current_dir(desk.path("")).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let (lines, (sender, reports)) =
            (BufReader::new(child.stdout.take().unwrap()).lines(), std::sync::mpsc::channel());
        std::thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|own| sender.send(own))
        });
        let next = || {
            let line = reports.recv_timeout(std::time::Duration::from_mins(1)).ok()?;
            Some(line.parse::<Value>().ok()?["runs"][0]["got"].clone())
        };
        let first = next();
        desk.write("elsewhere/a.py", "print(8)");
        let second = next();
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!([first, second], [Some(json!("7")), Some(json!("8"))], "{named}");
    }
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

#[test]
fn a_pipe_gets_the_board_before_the_program_is_traced() {
    let desk = Desk::new();
    // The traced copy waits for the gate. If the board waited for the trace, there would be no step.
    let waiting = format!(
        "import os, time\n\
         while os.path.exists('tiltcart-trace.txt') and not os.path.exists('{}'): time.sleep(0.1)\n",
        desk.path("gate").display().to_string().escape_default()
    );
    let Some(source) = corpus("13460/bfs.py", &[BLUE_IGNORED]) else { return };
    desk.write("13460.py", waiting + &source);
    let mut command = Command::new(BINARY);
    command.args(["hunt", "13460.py", "--show", "step"]).env("LC_ALL", "C.UTF-8");
    let mut child = command.current_dir(desk.path("")).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("right answer")));
    desk.write("gate", "");
    let rest = lines.collect::<Vec<_>>().join("\n");
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(rest.contains("First wrong step") && !rest.contains("right answer"), "{rest}");
}
