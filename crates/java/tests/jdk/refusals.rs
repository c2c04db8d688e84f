//! What javac refuses is refused here on the same line, and what it takes is at worst a limit.

use std::process::Command;

use tiltcart_java::{Compiler, Fault};

use crate::has_tools;

/// Each line is the members of a class, and after `// ` what is said of them.
const CASES: &str = include_str!("../programs/refused.txt");

#[test]
fn an_error_is_javacs_too_and_a_limit_is_not() {
    let (compiler, folder) = (Compiler::default(), tempfile::tempdir().unwrap());
    let (mut cases, mut wrong) = (Vec::new(), Vec::new());
    for (nth, line) in CASES.lines().enumerate() {
        let (members, said) = line.rsplit_once("// ").unwrap();
        let text =
            format!("import java.util.*; import java.io.*;\nclass Case{nth} {{\n{members}\n}}\n");
        let refusal = compiler.compile(&text).err();
        let words = refusal.as_ref().map(|own| own.as_javac("A.java", &text)).unwrap_or_default();
        let is_placed = words.starts_with("A.java:3:") || words.starts_with("error: reached end");
        wrong.extend((!words.contains(said) || !is_placed).then(|| format!("{line}: {words}")));
        std::fs::write(folder.path().join(format!("Case{nth}.java")), text).unwrap();
        cases.push((
            format!("Case{nth}.java"),
            refusal.is_some_and(|own| matches!(own.fault, Fault::Error(_))),
            line,
        ));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    if !has_tools() {
        return;
    }
    let each = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/jdk/CompileEach.java");
    let files = cases.iter().map(|own| &own.0);
    let verdicts = crate::printed(Command::new("java").arg(each).args(files).current_dir(&folder));
    for ((_, is_error, line), verdict) in itertools::zip_eq(cases, verdicts.lines()) {
        assert_eq!(is_error, verdict == "refused", "{line}");
    }
}
