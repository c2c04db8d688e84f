//! C, and the way to build it, which C++ shares.

use std::ffi::OsString;

use tiltcart_core::Kind;
use tiltcart_hunt::{HuntError, Subject};

use crate::fixed_file::FileOpener::Opens;
use crate::syntax::Syntax;
use crate::workshop::{BUILD_LIMIT, first_to_build, words};
use crate::{JudgeLimits, Language, Launch, Source, Tool, Workshop};

pub const SYNTAX: Syntax = Syntax {
    grammar: || tree_sitter_c::LANGUAGE.into(),
    strings: &["string_literal", "char_literal"],
    arguments: "argument_list",
    file_openers: &[Opens("open"), Opens("fopen"), Opens("freopen")],
    absolute_path: None,
};

pub static C: Language = Language {
    name: "C",
    extensions: &["c"],
    syntax: SYNTAX,
    baekjoon_limits: JudgeLimits::baekjoon((1, 0), (1, 0)),
    missing_library: None,
    build: |source, kind, workshop| COMPILER.build(source, kind, workshop),
};

const COMPILER: Compiler = Compiler {
    tool: Tool::new("TILTCART_CC", &["gcc", "clang", "cc"]),
    language: "c",
    dialects: &["-std=gnu11"],
};

/// A compiler that takes GCC's flags.
pub struct Compiler {
    pub tool: Tool,
    /// The language's name after `-x`.
    pub language: &'static str,
    /// Sets of flags to try in turn, until the program builds.
    pub dialects: &'static [&'static str],
}

impl Compiler {
    pub fn build(
        &self,
        source: &Source,
        kind: Kind,
        workshop: &dyn Workshop,
    ) -> Result<Launch, HuntError> {
        let (compiler, is_function) = (workshop.find(&self.tool)?, kind == Kind::Carts);
        if !source.has_function(if is_function { "solution" } else { "main" }) {
            return Err(HuntError::NoEntry);
        }
        let run = |flags: &[Vec<OsString>]| {
            workshop.run(&[&compiler[..], &flags.concat()].concat(), BUILD_LIMIT)
        };
        let file = source.language.file_name();
        workshop.write(&file, source.text())?;
        workshop.write("driver.c", include_str!("driver.c"))?;
        first_to_build(self.dialects, |dialect| {
            let flags = words![
                "-O2",
                "-w",
                "-DONLINE_JUDGE",
                "-DBOJ",
                format!("-DTILTCART_PROGRAM=\"{file}\""),
                "-idirafter",
                "fallback",
                "-iquote",
                source.folder(),
                "-c",
                "-o",
                "program.o",
                "-x",
                self.language,
                if is_function { "driver.c" } else { &file },
            ];
            run(&[dialect.split_whitespace().map(OsString::from).collect(), flags])
        })?;
        // A relative name, as MinGW's linker cannot always open a path with Hangul in it.
        let program = format!("program{}", std::env::consts::EXE_SUFFIX);
        let link = |flags| run(&[words!["program.o", "-o", &program, "-lm"], flags]);
        // A static program starts several times faster, but not every system can link one.
        link(words!["-static"]).or_else(|_| link(Vec::new()))?;
        Ok(Launch { once: words![workshop.folder().join(program)], ..Launch::default() })
    }
}
