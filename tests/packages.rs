//! Statements, starter code and problem packages. `.ci/verify-packages` runs the format's own checker.

mod common;

use std::process::Command;

use common::{Desk, finish, has, run};

#[test]
fn a_statement_has_its_rules_limits_and_examples() {
    insta::assert_snapshot!(run(&["statement", "--judge", "15644"], "").transcript());
    insta::assert_snapshot!(
        run(&["statement", "--judge", "250134", "--lang", "ko"], "").transcript()
    );
    assert_eq!(run(&["statement", "--judge", "250134", "--starter", "rs"], "").code, 2);
}

#[test]
fn starter_code_runs_as_it_is_and_with_no_warning() {
    let tools =
        [("py", "python3"), ("js", "node"), ("java", "javac"), ("c", "gcc"), ("cpp", "g++")];
    let desk = Desk::new();
    desk.write("13460", "3 5\n#####\n#BRO#\n#####\n").write("250134", "[[1,4,3,2]]\n");
    for (extension, _) in tools.into_iter().filter(|tool| has(tool.1)) {
        for judge in ["13460", "250134"] {
            let name = format!("a.{extension}");
            desk.write(
                &name,
                run(&["statement", "--judge", judge, "--starter", extension], "").stdout,
            );
            let output = desk.hunt(&[&name, "--judge", judge, "--board", judge, "--strict"]);
            assert_eq!(output.code, 0, "{}", output.transcript());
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
            let source = common::corpus(&format!("250134/{name}"), &[]).unwrap();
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
