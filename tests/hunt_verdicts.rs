//! What a judge would hold against a program, and the files that people keep programs in.

use serde_json::Value;
use tiltcart_hunt::Basis;
use tiltcart_languages::{Language, Source, infer_judge};

use crate::common::{BRIEFLY, Desk, command, corpus, finish, has};

const BOARD: &str = "3 5\n#####\n#ROB#\n#####\n";

fn hunt(name: &str, edits: &[(&str, &str)], flags: &[&str]) -> Option<Value> {
    let desk = Desk::new();
    desk.write(name, corpus(name, edits)?).write("board", BOARD);
    Some(desk.hunt(&[&[name, "--json"], flags].concat()).json())
}

fn warns(report: &Value, id: &str) -> bool {
    report["warning_ids"].as_array().is_some_and(|ids| ids.contains(&id.into()))
}

#[test]
fn a_second_answer_is_wrong_and_an_error_while_loading_is_a_crash() {
    for (name, edit, verdict) in [
        ("13460/bfs.py", ("exit()", "return print(-1)"), "wrong_answer"),
        ("250134/bfs.py", ("def solution", "STEPS = no_such_name\ndef solution"), "crash"),
    ] {
        let Some(report) = hunt(name, &[edit], &[]) else { continue };
        let is_found_early = matches!(report["found_at"].as_u64(), Some(1..=500));
        assert!(report["verdict"] == verdict && is_found_early, "{report}");
    }
}

#[test]
fn a_missing_library_is_no_crash_on_a_given_board_either() {
    let edit = ("from collections", "from no_such_library");
    for flags in [&[][..], &["--board", "board"]] {
        let Some(report) = hunt("13460/bfs.py", &[edit], flags) else { return };
        assert_eq!(report["verdict"], "build_error", "{report}");
    }
}

#[test]
fn too_much_memory_and_undefined_behaviour_are_warnings_that_strict_fails() {
    let hoard = "static volatile char big[700 << 20];\nfor (int i = 0; n * m == 100 && i < 700 << 20; i += 64) big[i] = 1;";
    let overflow = "volatile int sum = 2147483640; sum += n;";
    let Some(right) = corpus("13460/queue.c", &[]) else { return };
    let (head, body) = right.split_at(right.find("for (int y = 0; y < n && scanf").unwrap());
    let mut cases = vec![(hoard, "too-much-memory")];
    // MinGW has no sanitizers.
    cases.extend((!cfg!(windows)).then_some((overflow, "undefined-behaviour")));
    for (start, id) in cases {
        let desk = Desk::new();
        desk.write("13460.c", [head, start, body].concat());
        let output = desk.hunt(&[&["13460.c", "--json", "--strict"], BRIEFLY].concat());
        let report = output.json();
        assert!(
            output.code == 1 && report["verdict"] != "wrong_answer" && warns(&report, id),
            "{report}"
        );
        assert_eq!(report["slowest"]["limit"], 2);
    }
}

#[test]
fn a_program_that_reads_or_prints_nothing_is_told_so() {
    for (text, id) in [("print(1)", "ignores-input"), ("input()", "prints-nothing")] {
        if has("python3") {
            let report = Desk::new().write("13460.py", text).hunt(&["13460.py", "--json"]).json();
            assert!(warns(&report, id), "{report}");
        }
    }
}

#[test]
fn a_starter_that_reads_its_board_is_not_told_otherwise() {
    if has("node") {
        let starter = include_str!("../crates/report/starters/lines/main.js");
        let report = Desk::new().write("13460.js", starter).hunt(&["13460.js", "--json"]).json();
        assert!(report["verdict"] == "wrong_answer" && report["warning_ids"].is_null(), "{report}");
    }
}

#[test]
fn what_a_judge_allows_is_not_held_against_a_program() {
    for (name, edit) in [
        (
            "13460/levels.js",
            (
                "main(lines);",
                "const deep = (n) => (n ? 1 + deep(n - 1) : 0);\ndeep(20000);\nPromise.resolve().then(() => main(lines));",
            ),
        ),
        (
            "13460/levels.js",
            ("main(lines);", "console.log = (x) => process.stdout.end(x + '\\n');\nmain(lines);"),
        ),
        (
            "13460/queue.c",
            (
                "int main(void) {",
                "main() { volatile char pad[20 << 20]; pad[0] = pad[sizeof pad - 1] = 1;",
            ),
        ),
        (
            "13460/bfs.py",
            (
                "\nbfs()",
                "\nimport concurrent.futures as f\npool = f.ThreadPoolExecutor()\npool.submit(bfs)",
            ),
        ),
    ] {
        let Some(report) = hunt(name, &[edit], &["--board", "board"]) else { continue };
        assert!(report["verdict"] == "passed" && report["warning_ids"].is_null(), "{report}");
    }
}

#[test]
fn a_post_gives_each_of_its_programs_with_the_posts_own_lines() {
    let Some(right) = corpus("250134/bfs.py", &[]) else { return };
    let broken = right.replace("    n, m =", "    maze[99]\n    n, m =");
    let post =
        format!("# 수레 움직이기\n\n```python\n{right}```\n\n다시:\n\n```python\n{broken}```\n");
    let reports = Desk::new()
        .write("post.md", &post)
        .hunt(&[&["post.md", "--json"], BRIEFLY].concat())
        .lines();
    assert_eq!(
        (&reports[0]["program"], &reports[0]["verdict"]),
        (&"post.md#1".into(), &"passed".into())
    );
    assert_eq!(
        reports[1]["crash"]["line"],
        post.lines().position(|line| line.contains("maze[99]")).unwrap() + 1
    );
}

#[test]
fn a_program_on_standard_input_is_given_its_judge_by_what_it_prints() {
    let yes_or_no = [("len(path) + 1", "1"), ("print(-1)", "print(0)")];
    for (edits, judge) in
        [(&[][..], "13460"), (&yes_or_no, "13459"), (&[(">= 10", ">= 9999")], "15653")]
    {
        let Some(source) = corpus("13460/bfs.py", edits) else { return };
        let _turn = crate::common::take_turn(false);
        let output =
            finish(command(&[&["hunt", "-", "--json"], BRIEFLY].concat()).write_stdin(source));
        let report = output.json();
        assert_eq!(report["judge"], judge, "{report}");
        let ending = if judge == "15653" { ("inconclusive", 3) } else { ("passed", 0) };
        assert_eq!((report["verdict"].as_str().unwrap(), output.code), ending, "{report}");
        assert_eq!(warns(&report, "assumed-judge"), judge == "15653", "{report}");
        if judge == "15653" {
            let board = report["past_cap_input"].as_str().unwrap();
            let answer = |judge| crate::common::run(&["solve", "--judge", judge], board).stdout;
            assert!(answer("13460") == "-1\n" && answer("15653") != "-1\n", "{board}");
        }
    }
}

#[test]
fn a_program_that_fits_no_judge_is_held_to_the_usual_one() {
    for (edit, verdict) in [
        (("len(path) + 1", "len(path)"), "wrong_answer"),
        (("n, m = map", "n, m = mapp"), "crash"),
        (("\nbfs()", "\nwhile True: pass"), "timeout"),
    ] {
        let Some(source) = corpus("13460/bfs.py", &[edit]) else { return };
        let limit = if verdict == "timeout" { "0.3" } else { "15" };
        let flags = [
            "a.py",
            "--json",
            "--board",
            "board",
            "--time-limit",
            "0.2",
            "--board-time-limit",
            limit,
        ];
        let report = Desk::new().write("a.py", source).write("board", BOARD).hunt(&flags).json();
        assert_eq!((&report["judge"], &report["verdict"]), (&"13460".into(), &verdict.into()));
        assert!(warns(&report, "assumed-judge"), "{report}");
    }
}

#[test]
fn a_program_for_another_problem_is_told_so() {
    let with_plan = [("print(len(path) + 1)", "print(len(path) + 1); print(path + name)")];
    for (name, edits, judge, own) in [
        ("250134/bfs.py", &[][..], "13460", "250134"),
        ("250134/masks.c", &[], "13460", "250134"),
        ("13460/bfs.py", &[], "250134", "13460"),
        ("13460/bfs.py", &[], "15644", "13460"),
        ("13460/bfs.py", &with_plan, "13460", "15644"),
    ] {
        let board: &[&str] = if judge == "250134" { &[] } else { &["--board", "board"] };
        let flags = [&["--judge", judge, "--time-limit", "0.2"], board].concat();
        let Some(report) = hunt(name, edits, &flags) else { continue };
        assert!(report.to_string().contains(&format!("If it is, add --judge {own}")), "{report}");
    }
}

#[test]
fn a_program_with_no_sign_of_a_known_problem_is_not_judged() {
    let counts_ones = "def solution(maze):\n    return sum(row.count(1) for row in maze)";
    let widest_row =
        "n, m = map(int, input().split())\nprint(max(input().count('.') for _ in range(n)))";
    let adds = "# 백준 1000\nprint(sum(map(int, open(0).read().split())))";
    for (tool, name, text) in [
        ("python3", "solution.py", counts_ones),
        ("python3", "a.py", widest_row),
        ("python3", "13460/1000.py", adds),
        ("python3", "a.py", "while True: pass"),
        ("node", "a.js", "function solution(brown, yellow) { return [brown, yellow]; }"),
        (
            "g++",
            "a.cpp",
            "#include <string>\nint solution(std::string word) { return word.size(); }",
        ),
    ] {
        if has(tool) {
            let output = Desk::new().write(name, text).hunt(&[name, "--json", "--replay", "--fix"]);
            let report = output.json();
            assert_eq!((output.code, &report["verdict"]), (3, &"inconclusive".into()), "{report}");
            assert_eq!(report["warning_ids"], serde_json::json!(["other-problem"]), "{report}");
            assert!(["judge", "input", "replay"].iter().all(|field| report[field].is_null()));
            let warning = report["warnings"][0].as_str().unwrap();
            assert!(["13460", "250134", "--judge"].iter().all(|word| warning.contains(word)));
        }
    }
}

#[test]
fn answers_that_follow_the_rules_are_evidence_enough() {
    let disguise = [("'R'", "chr(81 + 1)"), ("\"R\"", "chr(81 + 1)"), ("13460", "")];
    let Some(wrong) = corpus("13460/bfs.py", &[(">= 10", "> 10")]) else { return };
    let wrong = disguise.iter().fold(wrong, |text, (old, new)| text.replace(old, new));
    let source = Source::new("a.py".into(), Language::labelled("py").unwrap(), &wrong);
    assert_eq!(infer_judge(&source, tiltcart_problems::PROBLEMS).1, Basis::Unfounded);
    let report = Desk::new().write("a.py", wrong).hunt(&["a.py", "--json"]).json();
    assert!(report["judge"] == "13460" && report["verdict"] == "wrong_answer", "{report}");
}

#[test]
fn a_cart_program_may_read_its_maze_as_a_package_gives_it() {
    let reader = "\nrows, _ = map(int, input().split())\nprint(search([list(map(int, input().split())) for _ in range(rows)]))\n";
    let own_test = "answer = solution([[1, 4], [0, 0], [2, 3]])\nprint(answer)";
    let edits = [("def solution(", "def search("), ("r == b or ", ""), (own_test, "")];
    let Some(wrong) = corpus("250134/bfs.py", &edits) else { return };
    let desk = Desk::new();
    let flags =
        [&["a.py", "--judge", "250134", "--json", "--fix", "--save", "out"], BRIEFLY].concat();
    let report = desk.write("a.py", wrong + reader).hunt(&flags).json();
    assert!(report["step"]["kind"] == "illegal-move" && report["fix"].is_object(), "{report}");
    let solved = desk.run(&["solve", "--judge", "250134", "out/a-1.in"]);
    assert_eq!(solved.stdout, desk.read("out/a-1.ans"));
    assert!(!desk.read("out/a-1.in").contains('['));
}

#[test]
fn a_limit_that_no_judge_has_published_is_called_assumed() {
    let Some(right) = corpus("13460/bfs.py", &[]) else { return };
    for (judge, words) in [("13460", "The judge allows 8.0 s"), ("15653", "tiltcart assumes 8.0 s")]
    {
        let text = if judge == "15653" { right.replace(">= 10", ">= 9999") } else { right.clone() };
        let flags = [&["a.py", "--judge", judge], BRIEFLY].concat();
        let printed = Desk::new().write("a.py", text).hunt(&flags).stdout;
        let printed = printed.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(printed.contains(words), "{printed}");
    }
}

#[test]
fn a_tutor_keeps_each_students_folder_and_hears_what_was_skipped() {
    let Some(wrong) = corpus("250134/bfs.py", &[("r == b or ", "")]) else { return };
    let desk = Desk::new();
    desk.write("반/가/a.py", &wrong).write("반/나/a.py", &wrong).write("반/다/a.swift", "");
    let output = desk.hunt(&["반", "--save", "out", "--json"]);
    assert!(output.stderr.contains("a.swift is skipped"), "{}", output.transcript());
    for (report, student) in output.lines().iter().zip(["가", "나"]) {
        assert_eq!(report["input"], desk.read(&format!("out/{student}/a-1.in")));
        assert_eq!(report["expected"], desk.read(&format!("out/{student}/a-1.ans")).trim());
    }
}

#[test]
fn an_oversize_board_is_reported_and_the_rest_are_run() {
    let Some(right) = corpus("250134/bfs.py", &[]) else { return };
    let desk = Desk::new();
    desk.write("a.py", right).write("boards", "[[1,2,3,4,0]]\n[[1,2,3,4]]\n");
    let output = desk.hunt(&["a.py", "--board", "boards", "--json"]);
    assert!(output.code == 2 && output.stderr.contains("board 1 of --board"));
    assert_eq!(output.json()["runs"][0]["verdict"], "passed");
}

#[test]
fn a_missing_temporary_folder_is_not_the_programs_fault() {
    let mut hunt = command(&["hunt", "examples/carts_backtracking.py", "--json"]);
    let output = finish(hunt.env("TMPDIR", "no/such").env("TMP", "no/such"));
    assert!(
        output.code == 2 && output.stdout.is_empty() && output.stderr.contains("temporary folder")
    );
}

#[test]
fn the_first_given_board_that_fails_is_explained_as_it_is() {
    let (right, shares) = ("[[1,2,3,4]]\n", "[[1,2,4,3],[5,5,5,5]]\n");
    let Some(wrong) = corpus("250134/bfs.py", &[("r == b or ", "")]) else { return };
    let desk = Desk::new();
    desk.write("a.py", &wrong).write("boards", [right, shares, "[[1,2,4,3]]\n"].concat());
    let output = desk.hunt(&["a.py", "--board", "boards", "--json"]);
    let report = output.json();
    assert!(output.code == 1 && report["boards"] == 3, "{report}");
    assert_eq!(report["runs"].as_array().unwrap().len(), 3);
    assert!(report["input"] == shares && report["step"]["input"] == shares, "{report}");
    assert_eq!(report["diagnoses"][0]["id"], "shared-cell");
    let text = desk.hunt(&["a.py", "--board", "boards"]).stdout;
    assert!(
        text.contains("Boards failed: 2 of 3") && text.contains("The carts share a cell"),
        "{text}"
    );

    // The verdict is the worst board's, even if a milder failure comes before it.
    let crashes = wrong.replace("    n, m =", "    maze[0][3]\n    n, m =");
    desk.write("a.py", crashes).write("boards", ["[[1,2],[3,4]]\n", shares].concat());
    let report = desk.hunt(&["a.py", "--board", "boards", "--json"]).json();
    assert!(report["verdict"] == "wrong_answer" && report["input"] == shares, "{report}");
    assert!(report["explained_input"] == "[[1,2],[3,4]]\n" && report["crash"].is_object());
}

/// A program's answers on a maze that takes two turns.
fn on_a_maze(name: &str, source: &str) -> Value {
    let desk = Desk::new();
    desk.write(name, source).write("maze", "[[1,2,3,4]]");
    desk.hunt(&[name, "--json", "--judge", "250134", "--board", "maze", "--time-limit", "0.2"])
        .json()
}

#[test]
fn solution_is_found_however_it_is_defined() {
    for (tool, source) in [
        ("python3", "def solution(maze): return solution.best\nsolution.best = 2\n"),
        ("python3", "solution = lambda maze, n=2: n and 1 + solution(maze, n - 1)\n"),
        (
            "python3",
            "def solution(m): return 1\nsolution = (lambda f: lambda m: f(m) + 1)(solution)",
        ),
        ("python3", "n = []\nsolution = lambda m: n.append(0) or len(n) + 1\nprint(solution(0))"),
        ("node", "n = 1;\nsolution = maze => ++n;\nconsole.log(solution([]));"),
        ("node", "let solution;\nsolution = function (maze) { return 2; };"),
        ("node", "globalThis.solution = (maze) => 2;"),
        ("node", "if (true) { solution = (maze) => 2; }"),
    ] {
        if has(tool) {
            let report = on_a_maze("pasted", source);
            assert_eq!(report["verdict"], "passed", "{source}\n{report}");
        }
    }
}

#[test]
fn no_break_spaces_are_read_with_a_warning() {
    if has("python3") {
        let report = on_a_maze("pasted", &"def solution(maze):\n  return 2".replace(' ', "\u{A0}"));
        assert!(
            report["verdict"] == "passed" && warns(&report, "judge-would-not-build"),
            "{report}"
        );
    }
}

#[test]
fn a_limit_is_reported_as_itself() {
    let long = format!("def solution(maze): return 1\n#{}", "x".repeat(1 << 16));
    assert!(on_a_maze("a", &long.repeat(2))["error"].to_string().contains("128 KiB"));
    assert!(on_a_maze("a.html", "<pre></pre>")["error"].to_string().contains("HTML"));
    if has("python3") {
        assert!(on_a_maze("a.py", &long)["no_step"].to_string().contains("64 KiB"));
    }
}
