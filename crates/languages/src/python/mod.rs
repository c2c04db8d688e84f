//! Python.

mod sites;

use tiltcart_hunt::HuntError;

use crate::driver::script_with_driver;
use crate::line_numbers::numbers_after;
use crate::rejection::by_caret;
use crate::source::language::Handicap;
use crate::syntax::FileOpener;
use crate::syntax::Syntax;
use crate::workshop::words;
use crate::{Idioms, Language, Launch, Order, Source, Tool, Workshop};

pub static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    labels: &["python", "python3", "py3", "pypy", "pypy3"],
    signs: &["def ", "import ", " in range(", "input(", "print(", "elif ", "lambda "],
    reads_input: &["input(", "stdin", "open("],
    syntax: Syntax {
        grammar: || tree_sitter_python::LANGUAGE.into(),
        functions: &["function_definition", "lambda"],
        blocks: &["block", "module"],
        statements: &[
            "expression_statement",
            "return_statement",
            "break_statement",
            "continue_statement",
        ],
        ifs: &["if_statement", "elif_clause"],
        loops: &["for_statement", "while_statement"],
        runs_top_level: true,
        and: "and",
        numbers: &["integer"],
        lists: &["list", "tuple", "expression_list"],
        subscript: "subscript",
        strings: &["string"],
        arguments: "argument_list",
        file_openers: &[FileOpener::Opens("open")],
        absolute_path: Some("__import__('os').path.abspath('FILE')"),
    },
    idioms: Idioms {
        terminator: "",
        equal: "==",
        unequal: "!=",
        or: "or",
        not: "not ",
        truths: ["False", "True"],
        flag_declarer: "",
        has_labels: false,
        declarer: "",
        copies: &["{}.copy()", "[row[:] for row in {}]"],
        undoings: &[("add", "discard({})"), ("append", "pop()")],
        builds_globals_apart: false,
        watch: Some(crate::Watch {
            helpers: include_str!("watch.py"),
            goes_first: true,
            report: "TiltcartWatch.move({})",
            value: "{}",
            takes_any_value: true,
            switch: "TiltcartWatch.switch(({}), {nth})",
        }),
    },
    probed: Some(sites::probed),
    crash_line: |errors, file| numbers_after(errors, &format!("{file}\", line ")).last(),
    reword_rejection: by_caret,
    has_sanitizers: false,
    has_slow_headers: false,
    browser_slowdown: Some(3),
    handicap: Handicap::new((3, 2), (2, 32)),
    missing_library: Some("ModuleNotFoundError"),
    build,
};

const NAMES: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
/// Windows comes with a `python` that only points to its app store. The query weeds that out, and
/// also gets past launchers and version managers, which are slow to start.
const INTERPRETER: Tool = Tool {
    path_query: Some(&["-X", "utf8", "-c", "import sys; print(sys.executable)"]),
    ..Tool::new("TILTCART_PYTHON", NAMES)
};

fn build(source: &Source, order: Order, workshop: &dyn Workshop) -> Result<Launch, HuntError> {
    let driver = workshop.write("driver.py", include_str!("driver.py"))?;
    let driver = [workshop.find(&INTERPRETER)?, words!["-B", "-X", "utf8", driver]].concat();
    script_with_driver(&driver, source, |source| source.text().to_owned(), order, workshop)
}
