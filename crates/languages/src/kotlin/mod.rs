//! Kotlin. Its classes run under Java's driver.

use tiltcart_hunt::{Adaptation, HuntError};
#[cfg(target_family = "wasm")]
use tree_sitter_c::LANGUAGE;
#[cfg(not(target_family = "wasm"))]
use tree_sitter_kotlin_ng::LANGUAGE;

use crate::line_numbers::first_line_named;
use crate::source::language::Handicap;
use crate::syntax::FileOpener::{Joins, Opens};
use crate::syntax::{Syntax, children};
use crate::workshop::{BUILD_LIMIT, words};
use crate::{Idioms, Language, Launch, Order, Source, Tool, Workshop, java};

pub static KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    labels: &["kotlin"],
    signs: &["fun ", "val ", "readLine()", "readln()", "println("],
    reads_input: &[],
    syntax: Syntax {
        functions: &["function_declaration"],
        strings: &["string_literal", "character_literal"],
        arguments: "value_arguments",
        file_openers: &[Joins("File"), Opens("FileReader"), Opens("FileInputStream")],
        ..Syntax::unprobed(|| LANGUAGE.into())
    },
    idioms: Idioms::BRACES,
    probed: None,
    crash_line: first_line_named,
    reword_rejection: |_, _, _| {},
    has_sanitizers: false,
    has_slow_headers: false,
    browser_slowdown: None,
    handicap: Handicap::new((2, 1), (2, 16)),
    missing_library: None,
    build,
};

const COMPILER: Tool = Tool::new("TILTCART_KOTLINC", &["kotlinc"]);

fn build(source: &Source, order: Order, workshop: &dyn Workshop) -> Result<Launch, HuntError> {
    let package = children(source.root()).into_iter().find(|node| node.kind() == "package_header");
    let file = source.language.file_name();
    let removal = package.map(|line| (line.byte_range(), String::new()));
    workshop.write(&file, &source.replaced(Vec::from_iter(removal)))?;
    // The jar holds Kotlin's library too, which each way of installing keeps in another place.
    let flags = words![file, "-nowarn", "-include-runtime", "-d", "program.jar"];
    workshop.run(&[workshop.find(&COMPILER)?, flags].concat(), BUILD_LIMIT)?;
    java::compile(&[], workshop)?;
    let launch = java::launch(&workshop.folder().join("program.jar"), order.entry, workshop)?;
    Ok(Launch { adaptations: Vec::from_iter(package.map(|_| Adaptation::Package)), ..launch })
}
