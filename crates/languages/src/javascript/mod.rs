//! JavaScript, on Node.

mod adapt;

use tiltcart_core::Kind;
use tiltcart_hunt::HuntError;

use crate::fixed_file::FileOpener::Opens;
use crate::syntax::Syntax;
use crate::workshop::{script_with_driver, words};
use crate::{JudgeLimits, Language, Launch, Source, Tool, Workshop};

pub static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    syntax: Syntax {
        grammar: || tree_sitter_javascript::LANGUAGE.into(),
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
    baekjoon_limits: JudgeLimits::baekjoon((3, 2), (2, 0)),
    missing_library: Some("Cannot find module"),
    build,
};

const NODE: Tool = Tool::new("TILTCART_NODE", &["node", "nodejs"]);

fn build(source: &Source, kind: Kind, workshop: &dyn Workshop) -> Result<Launch, HuntError> {
    let driver = workshop.write("driver.cjs", include_str!("driver.cjs"))?;
    let driver = [workshop.find(&NODE)?, words![driver]].concat();
    script_with_driver(&driver, source, adapt::as_function_body(source, kind), kind, workshop)
}
