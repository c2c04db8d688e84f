//! Finds compilers and interpreters.

use std::ffi::{OsStr, OsString};

use crate::HuntError;

pub struct Tool {
    variable: &'static str,
    names: &'static [&'static str],
}

// On Windows, `python3` is often a stub that opens the app store.
const PYTHON_NAMES: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
pub const PYTHON: Tool = Tool { variable: "TILTCART_PYTHON", names: PYTHON_NAMES };
pub const CC: Tool = Tool { variable: "TILTCART_CC", names: &["gcc", "clang", "cc"] };
pub const CXX: Tool = Tool { variable: "TILTCART_CXX", names: &["g++", "clang++", "c++"] };
pub const JAVAC: Tool = Tool { variable: "TILTCART_JAVAC", names: &["javac"] };
pub const JAVA: Tool = Tool { variable: "TILTCART_JAVA", names: &["java"] };
pub const NODE: Tool = Tool { variable: "TILTCART_NODE", names: &["node", "nodejs"] };

impl Tool {
    /// The words that start it. Its variable may hold a path, or a command with flags.
    pub fn find(&self) -> Result<Vec<OsString>, HuntError> {
        let missing = |name: &str| HuntError::MissingTool {
            name: name.to_owned(),
            variable: Some(self.variable),
        };
        let Some(chosen) =
            std::env::var(self.variable).ok().filter(|chosen| !chosen.trim().is_empty())
        else {
            return self
                .names
                .iter()
                .find_map(locate)
                .map(|path| vec![path])
                .ok_or_else(|| missing(self.names[0]));
        };
        let with_flags = || {
            let mut words = split(&chosen)?.into_iter().map(OsString::from);
            Some(std::iter::once(locate(words.next()?)?).chain(words).collect())
        };
        locate(&chosen).map(|path| vec![path]).or_else(with_flags).ok_or_else(|| missing(&chosen))
    }
}

/// The absolute path of a program, as workers run in folders of their own.
pub fn locate(name: impl AsRef<OsStr>) -> Option<OsString> {
    std::path::absolute(which::which(name).ok()?).ok().map(OsString::from)
}

/// Splits a command as this system's shell does. On Windows a backslash is part of a path.
fn split(command: &str) -> Option<Vec<String>> {
    if cfg!(windows) { Some(winsplit::split(command)) } else { shlex::split(command) }
}
