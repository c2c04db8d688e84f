//! The library declares nothing that the JDK lacks, and `lacking.txt` has all that the library lacks.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use itertools::Itertools;
use tiltcart_java::Compiler;

use crate::{has_tools, printed};

const LACKING: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/library/lacking.txt");
const PACKAGES: [&str; 12] = [
    "java.lang",
    "java.io",
    "java.util",
    "java.util.function",
    "java.util.stream",
    "java.util.regex",
    "java.util.concurrent",
    "java.util.concurrent.atomic",
    "java.nio.charset",
    "java.math",
    "java.text",
    "java.awt",
];

/// With `UPDATE_LACKING=1` it adds to the file, which holds what Java 17 and Java 25 have.
#[test]
fn the_library_is_a_part_of_the_jdks() {
    if !has_tools() {
        return;
    }
    let packages = PACKAGES.map(|own| (own.to_owned(), Vec::new()));
    let ours = packages.into_iter().chain(Compiler::default().declarations()).collect_vec();
    let lister = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/jdk/Declarations.java");
    let theirs = printed(Command::new("java").arg(lister).args(ours.iter().map(|own| &own.0)));
    let (mut invented, mut lacking) = (Vec::new(), Vec::new());
    for ((name, own), theirs) in ours.iter().zip_eq(theirs.lines()) {
        let theirs: BTreeSet<_> = theirs.split(' ').collect();
        invented.extend(
            own.iter()
                .filter(|own| !theirs.contains(own.as_str()))
                .map(|own| format!("{name}.{own}")),
        );
        let missing = theirs.iter().filter(|&&member| !own.iter().any(|own| own == member));
        let names: BTreeSet<_> = missing.filter_map(|own| own.split('(').next()).collect();
        lacking.push((name, names));
    }
    assert!(invented.is_empty(), "{invented:#?}");
    let listed = std::fs::read_to_string(LACKING).unwrap();
    let listed: BTreeMap<_, _> = listed.lines().filter_map(|line| line.split_once(':')).collect();
    let with_listed = |(name, mut names): (&String, BTreeSet<_>)| {
        names.extend(listed.get(name.as_str()).into_iter().flat_map(|own| own.split_whitespace()));
        format!("{name}:{}\n", names.iter().join(" "))
    };
    let whole: String = lacking.into_iter().map(with_listed).collect();
    if std::env::var_os("UPDATE_LACKING").is_some() {
        std::fs::write(LACKING, &whole).unwrap();
    }
    // A JDK of another version may have more, which is no fault of a change.
    assert!(
        std::env::var_os("CI").is_none() || whole == std::fs::read_to_string(LACKING).unwrap(),
        "run with UPDATE_LACKING=1"
    );
}
