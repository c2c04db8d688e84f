//! Rust.

use tiltcart_hunt::HuntError;
use tiltcart_problem::{Entry, Rows};
use tree_sitter::Node;
#[cfg(target_family = "wasm")]
use tree_sitter_c::LANGUAGE;
#[cfg(not(target_family = "wasm"))]
use tree_sitter_rust::LANGUAGE;

use crate::line_numbers::first_line_named;
use crate::source::language::Handicap;
use crate::syntax::FileOpener::Opens;
use crate::syntax::{Syntax, ancestors, children, field};
use crate::workshop::{BUILD_LIMIT, first_to_build, words};
use crate::{Idioms, Language, Launch, Order, Source, Tool, Workshop};

pub static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    labels: &["rust"],
    signs: &["fn ", "let mut ", "use std::", "println!", "Vec<"],
    reads_input: &[],
    syntax: Syntax {
        functions: &["function_item"],
        strings: &["string_literal", "char_literal"],
        arguments: "arguments",
        file_openers: &[Opens("File::open"), Opens("fs::read_to_string")],
        ..Syntax::unprobed(|| LANGUAGE.into())
    },
    idioms: Idioms::BRACES,
    probed: None,
    crash_line: first_line_named,
    reword_rejection: |_, _, _| {},
    has_sanitizers: false,
    has_slow_headers: false,
    browser_slowdown: None,
    // Not established, so those of C stand in.
    handicap: Handicap { is_assumed: true, ..Handicap::NONE },
    missing_library: None,
    build,
};

const COMPILER: Tool = Tool::new("TILTCART_RUSTC", &["rustc"]);

fn build(source: &Source, order: Order, workshop: &dyn Workshop) -> Result<Launch, HuntError> {
    let (compiler, file) = (workshop.find(&COMPILER)?, source.language.file_name());
    let text = match order.entry {
        // The driver would be blamed for a bracket that is left open.
        Entry::Solution { rows, .. } => with_driver(source, rows)
            .filter(|_| !(source.root().has_error() && source.unmatched_bracket().is_some())),
        Entry::Main => function(source, "main").map(|_| source.text().to_owned()),
    };
    // Text that does not parse is left for the compiler to explain.
    let text = text.or_else(|| source.root().has_error().then(|| source.text().to_owned()));
    workshop.write(&file, &text.ok_or(HuntError::NoEntry)?)?;
    let program = format!("program{}", std::env::consts::EXE_SUFFIX);
    first_to_build(["2021", "2024", "2018"], |edition| {
        let flags =
            words!["-O", "--cap-lints", "allow", "--edition", edition, "-o", &program, &file];
        workshop.run(&[&compiler[..], &flags].concat(), BUILD_LIMIT)
    })
    .map_err(|error| match &error {
        HuntError::Build(output) if is_in_driver(source, output) => HuntError::NoEntry,
        _ => error,
    })?;
    Ok(Launch { once: words![workshop.folder().join(program)], ..Launch::default() })
}

/// Whether the first error is in the driver, which means that `solution` takes something else.
fn is_in_driver(source: &Source, output: &str) -> bool {
    first_line_named(output, &source.language.file_name())
        .is_some_and(|line| line > source.text().lines().count() + 1)
}

fn function<'a>(source: &'a Source, name: &str) -> Option<Node<'a>> {
    let mut functions = source.nodes().filter(|node| node.kind() == "function_item");
    functions.find(|&function| source.field_text(function, "name") == name)
}

/// The program with a `main` that passes the board as its `solution` takes it, in place of its own.
fn with_driver(source: &Source, rows: Rows) -> Option<String> {
    let solution = function(source, "solution")?;
    let parameter = children(field(solution, "parameters")?).pop()?;
    let taken = source.text_of(field(parameter, "type")?);
    let borrow =
        ["&mut ", "&"].into_iter().find(|borrow| taken.starts_with(borrow)).unwrap_or_default();
    let owner = ancestors(solution)
        .find(|outer| outer.kind() == "impl_item")
        .and_then(|block| field(block, "type"));
    let path = owner.map_or(String::new(), |owner| format!("{}::", source.text_of(owner)));
    let own_main = function(source, "main").and_then(|main| field(main, "name"));
    let renamed = source.replaced(Vec::from_iter(
        own_main.map(|name| (name.byte_range(), "tiltcart_users_main".into())),
    ));
    let row = match rows {
        Rows::Numbers => {
            "row.matches(char::is_numeric).map(|code| code.parse().unwrap()).collect::<Vec<_>>()"
        }
        Rows::Strings => "row.into()",
    };
    let driver = include_str!("driver.rs.in").replace("ROW", row);
    Some(renamed + "\n" + &driver.replace("CALL", &format!("{path}solution({borrow}board)")))
}
