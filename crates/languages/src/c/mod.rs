//! C, and the way to build it, which C++ shares.

mod link;
mod long;
pub mod sites;
mod variants;
mod visual_studio;

use std::ffi::OsString;

use tiltcart_hunt::{Adaptation, HuntError, Purpose};
use tiltcart_problem::{Entry, Rows};

use crate::line_numbers::first_line_named;
use crate::source::language::Handicap;
use crate::syntax::FileOpener::Opens;
use crate::syntax::Syntax;
use crate::workshop::{BUILD_LIMIT, first_to_build, words};
use crate::{Executable, Idioms, Language, Launch, Order, Source, Tool, Workshop};

pub const SYNTAX: Syntax = Syntax {
    grammar: || tree_sitter_c::LANGUAGE.into(),
    functions: &["function_definition", "lambda_expression"],
    blocks: &["compound_statement", "case_statement"],
    statements: &[
        "expression_statement",
        "return_statement",
        "break_statement",
        "continue_statement",
        "declaration",
    ],
    ifs: &["if_statement"],
    loops: &["for_statement", "for_range_loop", "while_statement", "do_statement"],
    runs_top_level: false,
    and: "&&",
    numbers: &["number_literal"],
    lists: &["initializer_list"],
    subscript: "subscript_expression",
    strings: &["string_literal", "char_literal"],
    arguments: "argument_list",
    file_openers: &[Opens("open"), Opens("fopen"), Opens("freopen")],
    absolute_path: None,
};

pub static C: Language = Language {
    name: "C",
    extensions: &["c"],
    labels: &[],
    signs: &["#include", "int main", "scanf"],
    reads_input: &[],
    syntax: SYNTAX,
    idioms: Idioms {
        truths: ["0", "1"],
        flag_declarer: "int",
        builds_globals_apart: true,
        watch: Some(WATCH),
        ..Idioms::BRACES
    },
    probed: Some(|source| sites::probed(source, None)),
    crash_line: first_line_named,
    reword_rejection: |_, _, _| {},
    has_sanitizers: true,
    has_slow_headers: false,
    browser_slowdown: Some(2),
    handicap: Handicap::NONE,
    missing_library: None,
    build: |source, order, workshop| COMPILER.build(source, order, workshop),
};

pub const WATCH: crate::Watch = crate::Watch {
    helpers: include_str!("watch.h"),
    goes_first: true,
    report: "tiltcart_move({count}, {});",
    value: "(int)({})",
    takes_any_value: false,
    switch: "tiltcart_turn(!!({}), {nth})",
};

const COMPILER: Compiler = Compiler {
    tool: Tool::new("TILTCART_CC", &["gcc", "clang", "cc"]),
    language: "c",
    // GCC 14 made errors of these, which the judge's GCC 10 only warns of.
    dialects: &[
        "-std=gnu11 -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion \
                 -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-declaration-missing-parameter-type",
    ],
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
        order: Order,
        workshop: &dyn Workshop,
    ) -> Result<Launch, HuntError> {
        let (compiler, is_function) = (workshop.find(&self.tool)?, order.entry.is_function());
        if !source.has_function(if is_function { "solution" } else { "main" }) {
            return Err(HuntError::NoEntry);
        }
        workshop.write("driver.c", include_str!("driver.c"))?;
        let build = Build { compiler, language: self.language, source, order, workshop };
        if !order.variants.is_empty() {
            let variants = variants::build(&build, self.dialects)?;
            return Ok(Launch { variants, ..Launch::default() });
        }
        let dialect =
            first_to_build(self.dialects, |dialect| build.compile(source.text(), dialect))
                .map_err(|error| build.own_error(error, self.dialects))?;
        let adaptations = [
            dialect.contains("-include").then_some(Adaptation::Headers),
            visual_studio::portable(source, source.text()).map(|_| Adaptation::VisualStudio),
        ];
        let adaptations = adaptations.into_iter().flatten().collect();
        let Executable { path, server } = build.link("program", &[])?;
        let serve = server.map(|server| words![server]);
        Ok(Launch { once: words![path], serve, adaptations, ..Launch::default() })
    }
}

/// One program's build.
struct Build<'a> {
    compiler: Vec<OsString>,
    language: &'static str,
    source: &'a Source,
    order: Order<'a>,
    workshop: &'a dyn Workshop,
}

impl Build<'_> {
    fn run(&self, flags: &[Vec<OsString>]) -> Result<(), HuntError> {
        self.workshop.run(&[&self.compiler[..], &flags.concat()].concat(), BUILD_LIMIT)
    }

    fn purpose_flags(&self) -> Vec<OsString> {
        match self.order.purpose {
            Purpose::Verdict => words!["-O2"],
            Purpose::Experiment | Purpose::Trace => words!["-O0"],
            Purpose::LongExperiment => words!["-Og"],
            Purpose::Sanitize { checks_addresses } => {
                let checks = if checks_addresses { "address,undefined" } else { "undefined" };
                words!["-O0", "-g1", format!("-fsanitize={checks}"), "-fno-sanitize-recover=all"]
            }
        }
    }

    /// Why a program did not build. A missing brace upsets the driver that follows a `solution`, so
    /// that is compiled again alone.
    fn own_error(&self, error: HuntError, dialects: &[&str]) -> HuntError {
        let HuntError::Build(output) = &error else { return error };
        let is_ours = |line: &str| {
            line.contains(" error: ") && !line.contains(&self.source.language.file_name())
        };
        let is_users_build =
            self.order.entry.is_function() && self.order.purpose == Purpose::Verdict;
        if !is_users_build || !output.lines().any(is_ours) {
            return error;
        }
        let order = Order { entry: Entry::Main, ..self.order };
        let alone = Self { compiler: self.compiler.clone(), order, ..*self };
        match first_to_build(dialects, |dialect| alone.compile(self.source.text(), dialect)) {
            Err(own) => own,
            Ok(_) if output.contains("solution") => HuntError::NoEntry,
            Ok(_) => error,
        }
    }

    /// Compiles some text into `program.o`.
    fn compile(&self, text: &str, dialect: &str) -> Result<(), HuntError> {
        let file = self.source.language.file_name();
        let mut text =
            visual_studio::portable(self.source, text).unwrap_or_else(|| text.to_owned());
        if size_of::<std::ffi::c_long>() < 8 {
            text = long::widened(self.source, &text);
        }
        self.workshop.write(&file, &text)?;
        let takes_strings = self.order.entry.rows() == Some(Rows::Strings);
        let flags = words![
            "-w",
            // So that an error's column counts a tab as one.
            "-ftabstop=1",
            // As on the judge's x86. On Arm Linux a plain `char` cannot hold -1.
            "-fsigned-char",
            "-DONLINE_JUDGE",
            "-DBOJ",
            format!("-DTILTCART_STRINGS={}", u8::from(takes_strings)),
            format!("-DTILTCART_PROGRAM=\"{file}\""),
            "-idirafter",
            "fallback",
            "-iquote",
            self.source.folder(),
            "-c",
            "-o",
            "program.o",
            "-x",
            self.language,
            if self.order.entry.is_function() { "driver.c" } else { &file },
        ];
        let dialect = dialect.split_whitespace().map(OsString::from).collect();
        self.run(&[self.purpose_flags(), dialect, flags])
    }
}
