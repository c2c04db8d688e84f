//! Java.

mod adapt;
mod sites;

use std::cell::Cell;
use std::ffi::OsString;
use std::path::Path;

use itertools::Itertools;
use tiltcart_hunt::{Adaptation, HuntError, Purpose};
use tiltcart_problem::Entry;

use crate::driver::with_driver;
use crate::line_numbers::first_line_named;
use crate::rejection::by_caret;
use crate::source::language::Handicap;
use crate::source::strays::may_compile;
use crate::syntax::FileOpener::{Joins, Opens, Writes};
use crate::syntax::Syntax;
use crate::workshop::{BUILD_LIMIT, first_to_build, without_the_broken, words};
use crate::{Idioms, Language, Launch, Order, Source, Tool, Variant, Workshop};

pub static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    labels: &[],
    signs: &["import java.", "class ", "static ", "System.", "public "],
    reads_input: &[],
    syntax: Syntax {
        grammar: || tree_sitter_java::LANGUAGE.into(),
        functions: &["method_declaration", "lambda_expression"],
        blocks: &["block", "switch_block_statement_group"],
        statements: &[
            "expression_statement",
            "return_statement",
            "break_statement",
            "continue_statement",
            "local_variable_declaration",
        ],
        ifs: &["if_statement"],
        loops: &["for_statement", "enhanced_for_statement", "while_statement", "do_statement"],
        runs_top_level: false,
        and: "&&",
        numbers: &["decimal_integer_literal"],
        lists: &["array_initializer"],
        subscript: "array_access",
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
    idioms: Idioms {
        declarer: "var",
        flag_declarer: "boolean",
        has_labels: true,
        copies: &[
            "{}.clone()",
            "new java.util.HashSet<>({})",
            "java.util.Arrays.stream({}).map(boolean[]::clone).toArray(boolean[][]::new)",
            "java.util.Arrays.stream({}).map(int[]::clone).toArray(int[][]::new)",
            "java.util.Arrays.stream({}).map(char[]::clone).toArray(char[][]::new)",
        ],
        undoings: &[("add", "remove({})")],
        watch: Some(crate::Watch {
            helpers: include_str!("TiltcartWatch.java"),
            goes_first: false,
            report: "TiltcartWatch.move({});",
            value: "{}",
            takes_any_value: true,
            switch: "TiltcartWatch.turn({}, {nth})",
        }),
        ..Idioms::BRACES
    },
    probed: Some(sites::probed),
    crash_line: first_line_named,
    reword_rejection: by_caret,
    has_sanitizers: false,
    has_slow_headers: false,
    browser_slowdown: Some(3),
    handicap: Handicap::new((2, 1), (2, 16)),
    missing_library: None,
    build,
};

// An older `java` cannot load what a newer `javac` writes, so both come from one install.
static COMPILER: Tool = Tool { partner: Some(&RUNTIME), ..Tool::new("TILTCART_JAVAC", &["javac"]) };
static RUNTIME: Tool = Tool { partner: Some(&COMPILER), ..Tool::new("TILTCART_JAVA", &["java"]) };

const QUICK_COMPILER: &str = "-XX:TieredStopAtLevel=1";

/// For a quick and quiet start, and for UTF-8 whatever the system's code page. The `sun.` properties are
/// those of Java 18 and before.
const JVM_FLAGS: [&str; 9] = [
    "-XX:+UseSerialGC",
    QUICK_COMPILER,
    "-XX:-UsePerfData",
    "-XX:-PrintWarnings",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

fn build(source: &Source, order: Order, workshop: &dyn Workshop) -> Result<Launch, HuntError> {
    let (file, plain) = (source.language.file_name(), adapt::as_any_file(source));
    let (mut variants, mut adaptations) =
        (Vec::new(), adapt::judge_objections(source, order.entry));
    if order.variants.is_empty() {
        let bare = plain.with_text(&adapt::without_tests(&plain));
        let is_newer = Cell::new(false);
        let ways = [
            (plain.text().to_owned(), &[][..]),
            (bare.text().to_owned(), &[Adaptation::ProjectCode]),
            (adapt::with_imports(&plain), &[Adaptation::Imports]),
            (adapt::with_imports(&bare), &[Adaptation::ProjectCode, Adaptation::Imports]),
        ];
        // Baekjoon compiles with `--release 11`. Most programs pass that, and so are compiled once.
        let is_judged = order.entry == Entry::Main && order.purpose == Purpose::Verdict;
        let (_, needed) = first_to_build(ways.into_iter().unique_by(|way| way.0.clone()), |way| {
            workshop.write(&file, &way.0)?;
            let strict = is_judged.then(|| compile(&words!["--release", "11", &file], workshop));
            let Some(Err(HuntError::Build(errors))) = strict else {
                return strict.unwrap_or_else(|| compile(&words![&file], workshop));
            };
            // Before Java 11, it is the flag that is refused, and not the file.
            compile(&words![&file], workshop).inspect(|()| is_newer.set(errors.contains(&file)))
        })?;
        adaptations.extend(is_newer.get().then_some(Adaptation::NewerJava));
        adaptations.extend(needed);
    } else {
        workshop.write(&file, &fully_adapted(source))?;
        variants = build_variants(source, order.variants, &file, workshop)?;
    }
    let launch = launch(&workshop.folder().join("classes"), order.entry, workshop)?;
    Ok(Launch { variants, adaptations, ..launch })
}

fn fully_adapted(source: &Source) -> String {
    adapt::with_imports(&source.with_text(&adapt::without_tests(&adapt::as_any_file(source))))
}

/// Gives each variant a package, `v0`, `v1` and so on, so that one run of `javac` builds them all.
fn build_variants(
    original: &Source,
    variants: &[Source],
    program: &str,
    workshop: &dyn Workshop,
) -> Result<Vec<Variant>, HuntError> {
    for (number, variant) in variants.iter().enumerate() {
        let text = fully_adapted(variant);
        workshop.write(&format!("variant{number}.java"), &format!("package v{number}; {text}"))?;
    }
    let built = without_the_broken(may_compile(original, variants), |numbers| {
        // In a file, as Windows limits the length of a command.
        let files = numbers.iter().map(|number| format!("variant{number}.java")).join("\n");
        workshop.write("files", &files)?;
        // One short line for each error, and no stopping at the first kind of error.
        let flags = words!["-XDrawDiagnostics", "-XDshould-stop.ifError=FLOW", "-Xmaxerrs", "9999"];
        compile(&[flags, words![program, "@files"]].concat(), workshop)
    })?;
    Ok((0..variants.len())
        .map(|number| if built.contains(&number) { Variant::Served } else { Variant::Broken })
        .collect())
}

/// Compiles the driver and some files into the folder `classes`.
pub fn compile(files: &[OsString], workshop: &dyn Workshop) -> Result<(), HuntError> {
    workshop.write("Driver.java", include_str!("Driver.java"))?;
    // Java 8 does not make the folder itself.
    workshop.write("classes/tiltcart/empty", "")?;
    let jvm_flags = JVM_FLAGS.map(|flag| OsString::from(format!("-J{flag}")));
    let flags =
        words!["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", "classes", "Driver.java"];
    workshop.run(&[&workshop.find(&COMPILER)?[..], &jvm_flags, &flags, files].concat(), BUILD_LIMIT)
}

/// How to start a program whose classes are in a folder or a jar, once the driver is compiled.
pub fn launch(program: &Path, entry: Entry, workshop: &dyn Workshop) -> Result<Launch, HuntError> {
    // With the working folder, for a program that reads its fixed file as a resource.
    let (classes, separator) =
        (workshop.folder().join("classes"), if cfg!(windows) { ";" } else { ":" });
    let class_path =
        [classes.as_os_str(), program.as_os_str(), ".".as_ref()].join(separator.as_ref());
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
    let driver = [workshop.find(&RUNTIME)?, JVM_FLAGS.map(OsString::from).to_vec(), flags].concat();
    let mut launch = with_driver(&driver, &words![program], entry, workshop)?;
    // A run by itself may be timed, so it gets the optimising compiler that a judge's has.
    launch.once.retain(|word| word != QUICK_COMPILER);
    Ok(launch)
}
