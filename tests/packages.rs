//! Statements, starter code and problem packages. `.ci/verify-packages` runs the format's own checker.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use tiltcart_hosting::programs;
use tiltcart_problem::{Board, Entry};

use crate::common::{Desk, finish, has, run};

#[test]
fn a_statement_has_its_rules_limits_and_examples() {
    insta::assert_snapshot!(run(&["statement", "--judge", "15644"], "").transcript());
    insta::assert_snapshot!(
        run(&["statement", "--judge", "250134", "--lang", "ko"], "").transcript()
    );
    assert_eq!(run(&["statement", "--judge", "250134", "--starter", "rs"], "").code, 2);
}

#[test]
fn a_statement_takes_a_bare_number_and_with_none_lists_the_problems() {
    let [bare, flagged] = [&["statement", "13460"][..], &["statement", "--judge", "13460"]];
    assert_eq!(run(bare, "").transcript(), run(flagged, "").transcript());
    let listed = run(&["statement"], "");
    assert_eq!((listed.code, listed.stdout.lines().count()), (0, 11));
    assert!(listed.stdout.contains("Programmers 169199 (Ricochet robot)"), "{}", listed.stdout);
    assert_eq!(run(&["statement", "--starter", "py"], "").code, 2);
    assert_eq!(run(&["statement", "13460", "--judge", "13459"], "").code, 2);
}

#[test]
fn starter_code_runs_as_it_is_and_with_no_warning() {
    let tools =
        [("py", "python3"), ("js", "node"), ("java", "javac"), ("c", "gcc"), ("cpp", "g++")];
    let desk = Desk::new();
    desk.write("13460", "3 5\n#####\n#BRO#\n#####\n")
        .write("250134", "[[1,4,3,2]]\n")
        .write("169199", "R../.G./...");
    for (extension, _) in tools.into_iter().filter(|tool| has(tool.1)) {
        for judge in ["13460", "250134", "169199"] {
            let name = format!("a.{extension}");
            desk.write(
                &name,
                run(&["statement", "--judge", judge, "--starter", extension], "").stdout,
            );
            let report = desk
                .hunt(&[&name, "--judge", judge, "--board", judge, "--json", "--show", "board"])
                .json();
            let starts_at = if judge == "13460" { "-1" } else { "0" };
            assert!(
                report["runs"][0]["got"] == starts_at && report["warning_ids"].is_null(),
                "{report}"
            );
        }
    }
}

#[test]
#[cfg(unix)]
fn a_solution_function_is_graded_unchanged_in_each_language() {
    let desk = Desk::new();
    assert_eq!(desk.run(&["package", "--judge", "250134", "-o", "carts"]).code, 0);
    assert_eq!(desk.read("carts/data/sample/4.in"), "3 3\n1 5 4\n2 5 0\n0 0 3\n");
    for (name, grader, tool, script) in [
        ("branches.py", "python3", "python3", "python3 main.py"),
        ("half_turns.js", "javascript", "node", "node main.js"),
        ("Carts.java", "java", "javac", "javac -encoding UTF-8 *.java && java Main"),
        ("masks.c", "c", "gcc", "gcc *.c && ./a.out"),
        ("tuples.cpp", "cpp", "g++", "g++ *.cpp && ./a.out"),
    ] {
        if has(tool) {
            let extension = name.rsplit('.').next().unwrap();
            // The corpus has its Java as an IDE leaves it, which Programmers would not take either.
            let source = crate::common::corpus(&format!("250134/{name}"), &[]).unwrap();
            let source = source.replace("class Carts", "class Solution").replace("package ", "// ");
            let folder = format!("carts/include/{grader}");
            desk.write(&format!("{folder}/Solution.{extension}"), source);
            let mut shell = Command::new("sh");
            shell.args(["-c", script]).current_dir(desk.path(&folder));
            let output = finish(
                assert_cmd::Command::from_std(shell)
                    .write_stdin(desk.read("carts/data/sample/4.in")),
            );
            assert_eq!(output.stdout, "5\n", "{name}: {}", output.transcript());
        }
    }
    let refused = desk.run(&["package", "--judge", "13460", "-o", "carts"]);
    assert!(
        refused.code == 2
            && refused.stderr.contains("--force")
            && desk.read("carts/problem.yaml").contains("250134")
    );
}

/// Every file and folder in a folder, itself included.
fn names_in(folder: &Path) -> BTreeSet<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    entries.map(|entry| entry.path().strip_prefix(folder).unwrap().into()).collect()
}

#[test]
fn a_package_replaces_another_problems_and_keeps_the_users_files() {
    let desk = Desk::new();
    let package = |judge, folder| desk.run(&["package", "--judge", judge, "-o", folder, "--force"]);
    package("15644", "used");
    check_output_validator(&desk, &desk.path("used/output_validators/any_plan"));
    let (edited, added) = ("submissions/accepted/bfs.cpp", "data/secret/mine.in");
    desk.write(&format!("used/{edited}"), "mine").write(&format!("used/{added}"), "mine");
    // The checksum is that of an empty file.
    let list = desk.read("used/tiltcart-package") + "00000000 ../outside\n";
    desk.write("used/tiltcart-package", list).write("outside", "");

    let output = package("250134", "used");
    let list = desk.read("used/tiltcart-package");
    let listed = list.lines().map(|line| line.split_once(' ').unwrap().1);
    let files = listed.chain([edited, added, "tiltcart-package"]);
    let expected = files.flat_map(|name| Path::new(name).ancestors()).map(PathBuf::from).collect();
    assert_eq!(names_in(&desk.path("used")), expected);
    assert!(!list.contains("output_validators") && !list.contains("bfs"), "{list}");
    assert!(output.stderr.contains("bfs.cpp") && output.stderr.contains("mine.in"));
    assert!(output.code == 0 && desk.path("outside").exists());

    std::fs::remove_file(desk.path("used/tiltcart-package")).unwrap();
    assert_eq!(package("15644", "used").code, 2);
    assert!(desk.read("used/problem.yaml").contains("250134"));
}

/// CI runs this on Python 3.8 too.
#[test]
fn what_is_shipped_in_python_runs() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    let python = std::env::var("TILTCART_PYTHON").unwrap_or("python3".into());
    for judge in ["15644", "250134", "169199", "1844", "2178", "159993", "2206", "67259"]
        .map(crate::common::library::judge_of)
    {
        let hosted = &judge.problem.hosted;
        let sample = Entry::Main.input(&Board::of_rows(judge.problem, hosted.samples[1].rows));
        let starter = (
            "starter.py".to_owned(),
            tiltcart_report::statement::starters(judge.problem).remove(0).text,
        );
        desk.write("in", &sample).write("ans", "2\n");
        for (name, text) in programs(judge).into_iter().chain([starter]) {
            if text.starts_with("#!/usr/bin/env python3") || name == "starter.py" {
                desk.write("a.py", text).write("solution.py", "");
                let mut command = assert_cmd::Command::new(&python);
                command.args(["a.py", "in", "ans", "."]).current_dir(desk.path(""));
                let output = finish(command.write_stdin(sample.clone()));
                assert!([0, 42, 43].contains(&output.code), "{name}: {}", output.transcript());
            }
        }
    }
}

/// Runs it as each of two judges does: by its `run` script, and as a module.
fn check_output_validator(desk: &Desk, folder: &Path) {
    if !cfg!(unix) || !has("python3") {
        return;
    }
    desk.write("in", "4 6\n######\n#R.#B#\n#.O###\n######\n").write("ans", "2\nRD\n");
    let as_dmoj = "import sys, types, validate\n\
        case = types.SimpleNamespace(input_data=open('in', 'rb').read)\n\
        sys.exit(42 if validate.check(sys.stdin.buffer.read(), b'2 RD', case=case, batch=0) else 43)";
    for (output, code) in [("2\nDR\n", 42), ("2\nRU\n", 43)] {
        let mut domjudge = assert_cmd::Command::new(folder.join("run"));
        let mut dmoj = assert_cmd::Command::new("python3");
        domjudge.args(["in", "ans", "./"]);
        dmoj.args(["-B", "-c", as_dmoj]).env("PYTHONPATH", folder);
        for command in [&mut domjudge, &mut dmoj] {
            let found = finish(command.current_dir(desk.path("")).write_stdin(output));
            assert_eq!(found.code, code, "{}", found.transcript());
        }
    }
}
