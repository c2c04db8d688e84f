//! Test data for someone who hosts a problem: `testset`, `validate` and `checker`.

mod common;

use std::process::Command;

use common::{BINARY, Desk, corpus, has};

const BOARD: &str = "4 6\n######\n#R.#B#\n#.O###\n######\n";

#[test]
fn validate_names_the_first_fault_of_each_file() {
    let desk = Desk::new();
    desk.write("good", BOARD)
        .write("crlf", BOARD.replace('\n', "\r\n"))
        .write("zero", BOARD.replace('O', "0"));
    assert_eq!(desk.run(&["validate", "--judge", "13460", "good"]).code, 0);
    insta::assert_snapshot!(
        desk.run(&["validate", "--judge", "13460", "crlf", "good", "zero"]).transcript()
    );
}

#[test]
fn the_checker_takes_any_shortest_plan_and_nothing_more() {
    let desk = Desk::new();
    desk.write("in", BOARD).write("ans", "2\nRD\n");
    for (output, code) in [
        ("2\nRD\n", 0),
        ("2 \r\nDR", 0),
        ("2\nRU\n", 1),
        ("3\nURD\n", 1),
        ("02\nRD", 1),
        ("2\nRD\n-1", 1),
        ("", 1),
    ] {
        assert_eq!(
            desk.write("out", output)
                .run(&["checker", "--judge", "15644", "in", "out", "ans"])
                .code,
            code,
            "{output}"
        );
    }
    assert_eq!(
        desk.write("ans", "-1").run(&["checker", "--judge", "15644", "in", "out", "ans"]).code,
        2
    );
}

/// The largest number that the index gives before this word.
fn most(index: &str, word: &str) -> usize {
    let before =
        index.lines().filter_map(|line| line.split_once(word)?.0.split_whitespace().last());
    before.map(|number| number.replace(',', "").parse().unwrap()).max().unwrap()
}

#[test]
fn a_maze_test_strains_backtracking() {
    let desk = Desk::new();
    desk.run(&["testset", "--judge", "250134", "-o", "test"]);
    assert!(most(&desk.read("test/INDEX"), " calls") > 100_000);
}

#[test]
fn a_whole_set_runs_under_online_judge_tools() {
    let desk = Desk::new();
    desk.run(&["testset", "--judge", "15644", "-o", "test", "--answers", "out"]);
    let index = desk.read("test/INDEX");
    assert!(most(&index, " positions") > 700, "{index}");
    let inputs: Vec<_> = index.lines().map(|line| format!("test/{}.in", &line[..2])).collect();
    assert_eq!(
        desk.run(
            &["validate", "--judge", "15644"]
                .into_iter()
                .chain(inputs.iter().map(String::as_str))
                .collect::<Vec<_>>()
        )
        .code,
        0
    );

    let with_plan = ("print(len(path) + 1)", "print(len(path) + 1, path + name, sep='\\n')");
    // A queue that holds too few passes every test but the heavy ones.
    let small_queue =
        ("        if len(path)", "        assert len(seen) < 400\n        if len(path)");
    for (edits, is_right) in [(&[with_plan][..], true), (&[with_plan, small_queue], false)] {
        let Some(program) = corpus("13460/bfs.py", edits).filter(|_| has("oj")) else { return };
        desk.write("my.py", program);
        let checker = format!("\"{BINARY}\" checker --judge 15644");
        let oj = Command::new("oj")
            .args(["test", "-c", "python3 my.py", "--judge-command", &checker])
            .current_dir(desk.path(""))
            .output()
            .unwrap();
        let log = String::from_utf8_lossy(&oj.stdout);
        assert!(
            oj.status.success() == is_right && log.contains(&format!("{} cases", inputs.len())),
            "{log}"
        );
    }
}
