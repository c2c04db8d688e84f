//! What tiltcart knows of each programming language: how to recognise, read, adapt and build it.
//!
//! It starts no process itself. A language builds through a [`Workshop`], which a runner supplies.
//! This crate is internal to tiltcart. Its API may change in any release.

mod c;
mod cpp;
mod java;
mod javascript;
mod kotlin;
mod python;
mod rust;

mod built;
mod directions;
mod document;
mod driver;
mod fixed_file;
mod infer;
mod line_numbers;
mod probes;
mod rejection;
mod rewrite;
mod signs;
mod source;
mod subject;
pub mod syntax;
mod watch;
mod workshop;

use std::path::Path;

pub use built::{Built, build_result};
pub use directions::DirectionTable;
pub use document::{Document, may_hold_programs, programs_in};
pub use fixed_file::{Redirected, redirected};
pub use infer::infer_judge;
pub use probes::TRACE_FILE;
pub use source::language::{Idioms, Language, Order};
pub use source::structure::unbracketed;
pub use source::{Replacement, Source, spliced};
pub use watch::{MOVE_MARK, Watch};
pub use workshop::{Executable, INPUT_FILE, Launch, OUTPUT_FILE, Tool, Variant, Workshop};

/// Every language that has a driver.
pub static LANGUAGES: &[&Language] = &[
    &python::PYTHON,
    &c::C,
    &cpp::CPP,
    &java::JAVA,
    &javascript::JAVASCRIPT,
    &kotlin::KOTLIN,
    &rust::RUST,
];

impl Language {
    /// The language that a file's extension stands for.
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().copied().find(|language| language.extensions.contains(&&*extension))
    }

    /// The language that a code block's label stands for.
    pub fn labelled(label: &str) -> Option<&'static Self> {
        let label = label.to_ascii_lowercase();
        let has_label = |own: &&Self| [own.extensions, own.labels].concat().contains(&&*label);
        LANGUAGES.iter().copied().find(has_label)
    }
}
