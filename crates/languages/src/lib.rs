//! What tiltcart knows of each programming language: how to recognise, read, adapt and build it.
//!
//! It starts no process itself. A language builds through a [`Workshop`], which a runner supplies.
//! This crate is internal to tiltcart. Its API may change in any release.

mod c;
mod cpp;
mod java;
mod javascript;
mod python;

mod fixed_file;
mod infer;
mod language;
mod source;
mod syntax;
mod workshop;

pub use fixed_file::{Redirected, redirected};
pub use infer::infer_judge;
pub use language::{JudgeLimits, Language};
pub use source::Source;
pub use workshop::{INPUT_FILE, Launch, OUTPUT_FILE, Tool, Workshop};

/// Every language that has a driver.
pub static LANGUAGES: &[&Language] =
    &[&python::PYTHON, &c::C, &cpp::CPP, &java::JAVA, &javascript::JAVASCRIPT];
