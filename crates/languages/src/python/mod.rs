//! Python.

use tiltcart_core::Kind;
use tiltcart_hunt::{HuntError, Subject};

use crate::fixed_file::FileOpener;
use crate::syntax::Syntax;
use crate::workshop::{script_with_driver, words};
use crate::{JudgeLimits, Language, Launch, Source, Tool, Workshop};

pub static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    syntax: Syntax {
        grammar: || tree_sitter_python::LANGUAGE.into(),
        strings: &["string"],
        arguments: "argument_list",
        file_openers: &[FileOpener::Opens("open")],
        absolute_path: Some("__import__('os').path.abspath('FILE')"),
    },
    baekjoon_limits: JudgeLimits::baekjoon((3, 2), (2, 32)),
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

fn build(source: &Source, kind: Kind, workshop: &dyn Workshop) -> Result<Launch, HuntError> {
    let driver = workshop.write("driver.py", include_str!("driver.py"))?;
    let driver = [workshop.find(&INTERPRETER)?, words!["-B", "-X", "utf8", driver]].concat();
    script_with_driver(&driver, source, source.text().to_owned(), kind, workshop)
}
