//! JavaScript, on Node.

mod adapt;
mod sites;

use tiltcart_hunt::{Adaptation, HuntError};

use crate::driver::script_with_driver;
use crate::line_numbers::first_line_named;
use crate::rejection::without_wrapper;
use crate::source::language::Handicap;
use crate::syntax::FileOpener::Opens;
use crate::syntax::Syntax;
use crate::workshop::words;
use crate::{Idioms, Language, Launch, Order, Source, Tool, Workshop};

pub static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    labels: &["javascript", "node", "nodejs", "jsx"],
    signs: &["function ", "const ", "let ", "require(", "console.log", "=== ", "=>"],
    reads_input: &["stdin", "readFile"],
    syntax: Syntax {
        grammar: || tree_sitter_javascript::LANGUAGE.into(),
        functions: &[
            "function_declaration",
            "function_expression",
            "arrow_function",
            "method_definition",
            "generator_function",
            "generator_function_declaration",
        ],
        blocks: &["statement_block", "program", "switch_case", "switch_default"],
        statements: &[
            "expression_statement",
            "return_statement",
            "break_statement",
            "continue_statement",
            "lexical_declaration",
            "variable_declaration",
        ],
        ifs: &["if_statement"],
        loops: &["for_statement", "for_in_statement", "while_statement", "do_statement"],
        runs_top_level: true,
        and: "&&",
        numbers: &["number"],
        lists: &["array"],
        subscript: "subscript_expression",
        strings: &["string", "template_string"],
        arguments: "arguments",
        file_openers: &[
            Opens("open"),
            Opens("readFile"),
            Opens("readFileSync"),
            Opens("createReadStream"),
        ],
        absolute_path: None,
    },
    idioms: Idioms {
        equal: "===",
        unequal: "!==",
        flag_declarer: "let",
        has_labels: true,
        declarer: "const",
        copies: &["[...{}]", "new Set({})", "{}.map((row) => [...row])"],
        undoings: &[("add", "delete({})"), ("push", "pop()")],
        watch: Some(crate::Watch {
            helpers: include_str!("watch.cjs"),
            goes_first: true,
            report: "tiltcartWatch.move({});",
            value: "{}",
            takes_any_value: true,
            switch: "tiltcartWatch.turn(({}), {nth})",
        }),
        ..Idioms::BRACES
    },
    probed: Some(sites::probed),
    crash_line: first_line_named,
    reword_rejection: without_wrapper,
    has_sanitizers: false,
    has_slow_headers: false,
    browser_slowdown: Some(1),
    handicap: Handicap::new((3, 2), (2, 0)),
    missing_library: Some("Cannot find module"),
    build,
};

const NODE: Tool = Tool::new("TILTCART_NODE", &["node", "nodejs"]);

/// In KB. Baekjoon gives 65,536, but the stack of Node's own thread is smaller on some systems.
const STACK: &str = if cfg!(windows) {
    "--stack-size=7000"
} else if cfg!(target_os = "macos") {
    "--stack-size=60000"
} else {
    "--stack-size=65536"
};

fn build(source: &Source, order: Order, workshop: &dyn Workshop) -> Result<Launch, HuntError> {
    let driver = workshop.write("driver.cjs", include_str!("driver.cjs"))?;
    let driver = [workshop.find(&NODE)?, words![STACK, driver]].concat();
    let script = |source: &Source| adapt::as_function_body(source, order.entry);
    let adaptations = Vec::from_iter(adapt::is_module(source).then_some(Adaptation::Module));
    Ok(Launch { adaptations, ..script_with_driver(&driver, source, script, order, workshop)? })
}
