//! Holds the compiler and its library against a real JDK.

mod declarations;
mod expressions;
mod programs;
mod refusals;

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tiltcart_java::Compiler;

/// Whether the JDK and Node are installed. In CI they have to be.
fn has_tools() -> bool {
    let has_all = ["java", "javac", "node"].iter().all(|tool| which::which(tool).is_ok());
    assert!(has_all || std::env::var_os("CI").is_none(), "java, javac and node are needed");
    if !has_all {
        println!("SKIPPED: java, javac and node are needed");
    }
    has_all
}

fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// What a program with a class `Main` prints on the JDK.
fn on_jdk(text: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("Main.java"), text).unwrap();
    printed(
        Command::new("javac")
            .args(["-encoding", "UTF-8", "-nowarn", "Main.java"])
            .current_dir(&folder),
    );
    printed(
        Command::new("java")
            .args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "Main"])
            .current_dir(&folder),
    )
}

/// How a program ends here on each of some inputs, with what it has `printed` and its `errors`.
fn here(text: &str, inputs: &[&str]) -> Vec<Value> {
    let compiler = Compiler::default();
    let compiled =
        compiler.compile(text).unwrap_or_else(|own| panic!("{}", own.as_javac("Main.java", text)));
    let runs = json!([{ "script": compiled.script, "shape": "stdin", "inputs": inputs }]);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(
        &file,
        json!({ "library": compiler.library(), "runs": runs, "limit": 20_000 }).to_string(),
    )
    .unwrap();
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/run.mjs");
    let results = printed(Command::new("node").arg(script).stdin(file.reopen().unwrap()));
    serde_json::from_str::<Vec<_>>(&results).unwrap().remove(0)
}

/// It also runs twice here, as a second board has to find fresh static state.
fn assert_same(text: &str) {
    let wanted = on_jdk(text);
    assert!(!wanted.is_empty());
    for run in here(text, &["", ""]) {
        let own = run["printed"].as_str().unwrap();
        let differences: Vec<_> =
            own.lines().zip(wanted.lines()).filter(|pair| pair.0 != pair.1).take(20).collect();
        assert!(differences.is_empty(), "here, and on the JDK: {differences:#?}");
        assert!(run["ending"] == 0 && own == wanted, "{} {}", run["ending"], run["errors"]);
    }
}
