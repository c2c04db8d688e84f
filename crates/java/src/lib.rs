//! Compiles the Java that learners write to JavaScript, which `runtime/machine.mjs` runs.
//!
//! A program behaves as on the JDK, or is declined. The part of the JDK's library that it may use is
//! written in Java, in `library`, and compiled here too. docs/java.md has the method.
//! This crate is internal to tiltcart. Its API may change in any release.

mod body;
mod calls;
mod constant;
mod declare;
mod define;
mod entry;
mod implied;
mod jdk;
mod literal;
mod model;
mod names;
mod refusal;
mod syntax;
mod unit;

use std::sync::LazyLock;

use itertools::Itertools;

use self::model::Classes;
pub use self::refusal::{Fault, Refusal};
use self::syntax::Parsed;
use self::unit::Unit;

const LIBRARY: &str = concat!(
    include_str!("../library/objects.java"),
    include_str!("../library/exceptions.java"),
    include_str!("../library/boxes.java"),
    include_str!("../library/math.java"),
    include_str!("../library/text.java"),
    include_str!("../library/system.java"),
    include_str!("../library/functions.java"),
    include_str!("../library/collections.java"),
    include_str!("../library/lists.java"),
    include_str!("../library/queues.java"),
    include_str!("../library/maps.java"),
    include_str!("../library/arrays.java"),
    include_str!("../library/helpers.java"),
    include_str!("../library/streams.java"),
    include_str!("../library/input.java"),
    include_str!("../library/output.java"),
);

/// Holds the library's declarations, which are read once for all programs.
pub struct Compiler {
    library: Classes<'static>,
}

/// A program that compiles.
pub struct Compiled {
    /// The body of a function of the runtime's helpers and the library's classes.
    pub script: String,
    /// The first line that uses something which came after Java 11.
    pub newer_line: Option<usize>,
}

impl Default for Compiler {
    fn default() -> Self {
        static PARSED: LazyLock<Parsed<'static>> = LazyLock::new(|| Parsed::new(LIBRARY));
        let mut unit = Unit::for_library(Classes::default());
        let declared = PARSED.root().and_then(|root| unit.declare_file(root));
        declared.unwrap_or_else(|refusal| panic!("{}", refusal.as_javac("library", LIBRARY)));
        Self { library: unit.classes }
    }
}

impl Compiler {
    /// The body of a function of the runtime's helpers, which publishes the library's classes.
    ///
    /// # Panics
    /// If the library does not compile, which the tests rule out.
    pub fn library(&self) -> String {
        let mut unit = Unit::for_library(self.library.clone());
        let classes = unit.classes.ids().filter(|&id| unit.classes[id].outer.is_none());
        let classes = classes.collect_vec();
        let script = unit.define_all(&classes);
        let script = script.unwrap_or_else(|own| panic!("{}", own.as_javac("library", LIBRARY)));
        let names = self.library.ids().map(|id| &self.library[id].script_name).join(",");
        format!("{script}\n$publish({{{names}}});\n{}", unit.literal_script())
    }

    /// Compiles one file.
    ///
    /// # Errors
    /// At its first error, or the first thing that is beyond this compiler.
    pub fn compile(&self, text: &str) -> Result<Compiled, Refusal> {
        let parsed = Parsed::new(text);
        let mut unit = Unit::for_program(self.library.clone());
        let classes = unit.declare_file(parsed.root()?)?;
        let script = unit.define_all(&classes)?;
        Ok(Compiled {
            script: format!("{script}\n{}\n{}", unit.literal_script(), unit.entries()),
            newer_line: unit.newer_line,
        })
    }

    /// Each class of the library that a program may name, with what it may use of it, as in
    /// `add(int,Object)`. A test holds this against the JDK.
    pub fn declarations(&self) -> Vec<(String, Vec<String>)> {
        jdk::declarations(&self.library)
    }
}
