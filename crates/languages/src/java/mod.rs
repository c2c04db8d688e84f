//! Java.

mod adapt;

use std::ffi::OsString;
use std::path::Path;

use tiltcart_core::Kind;
use tiltcart_hunt::{HuntError, Subject};

use crate::fixed_file::FileOpener::{Joins, Opens, Writes};
use crate::syntax::Syntax;
use crate::workshop::{BUILD_LIMIT, first_to_build, with_driver, words};
use crate::{JudgeLimits, Language, Launch, Source, Tool, Workshop};

pub static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    syntax: Syntax {
        grammar: || tree_sitter_java::LANGUAGE.into(),
        strings: &["string_literal", "character_literal"],
        arguments: "argument_list",
        file_openers: &[
            Joins("File"),
            Joins("Paths.get"),
            Joins("Path.of"),
            Opens("FileReader"),
            Opens("FileInputStream"),
            Writes("FileWriter"),
            Writes("FileOutputStream"),
        ],
        absolute_path: None,
    },
    baekjoon_limits: JudgeLimits::baekjoon((2, 1), (2, 16)),
    missing_library: None,
    build,
};

// An older `java` cannot load what a newer `javac` writes, so both come from one install.
static COMPILER: Tool = Tool { partner: Some(&RUNTIME), ..Tool::new("TILTCART_JAVAC", &["javac"]) };
static RUNTIME: Tool = Tool { partner: Some(&COMPILER), ..Tool::new("TILTCART_JAVA", &["java"]) };

/// For a quick and quiet start, and for UTF-8 whatever the system's code page. The `sun.` properties are
/// those of Java 18 and before.
const JVM_FLAGS: [&str; 9] = [
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-XX:-PrintWarnings",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

fn build(source: &Source, kind: Kind, workshop: &dyn Workshop) -> Result<Launch, HuntError> {
    let (file, plain) = (source.language.file_name(), adapt::as_any_file(source));
    let mut texts = vec![plain.text().to_owned(), adapt::without_tests(&plain)];
    texts.dedup();
    first_to_build(texts, |text| {
        workshop.write(&file, &text)?;
        compile(&words![&file], workshop)
    })?;
    with_driver(&driver(workshop)?, &words![workshop.folder().join("classes")], kind, workshop)
}

/// Compiles the driver and some files into the folder `classes`.
fn compile(files: &[OsString], workshop: &dyn Workshop) -> Result<(), HuntError> {
    workshop.write("Driver.java", include_str!("Driver.java"))?;
    // Java 8 does not make the folder itself.
    workshop.write("classes/tiltcart/empty", "")?;
    let jvm_flags = JVM_FLAGS.map(|flag| OsString::from(format!("-J{flag}")));
    let flags =
        words!["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", "classes", "Driver.java"];
    workshop.run(&[&workshop.find(&COMPILER)?[..], &jvm_flags, &flags, files].concat(), BUILD_LIMIT)
}

fn driver(workshop: &dyn Workshop) -> Result<Vec<OsString>, HuntError> {
    // With the working folder, for a program that reads its fixed file as a resource.
    let class_path = std::env::join_paths([&workshop.folder().join("classes"), Path::new(".")])
        .map_err(std::io::Error::other)?;
    // The heap may outgrow hunt's own limit on memory, which is then what stops it.
    let flags = words![
        "-Xmn64m",
        "-XX:MaxRAMPercentage=75.0",
        "-DONLINE_JUDGE=true",
        "-Dline.separator=\n",
        "-cp",
        class_path,
        "tiltcart.Driver"
    ];
    Ok([workshop.find(&RUNTIME)?, JVM_FLAGS.map(OsString::from).to_vec(), flags].concat())
}
