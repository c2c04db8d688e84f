//! A user's program: reading it, telling its judge, and building a private copy.

mod build;
mod fixed_file;
mod infer;
mod java;
mod source;
mod tools;

pub use build::{Built, build, command};
pub use fixed_file::redirected;
pub use infer::{Basis, infer_judge};
pub use source::{Source, is_program};
