//! Why a program was not compiled.

use crate::syntax::Node;

pub type Result<T> = std::result::Result<T, Refusal>;

/// The first thing that keeps a program from running.
#[derive(Debug)]
pub struct Refusal {
    /// What it is.
    pub fault: Fault,
    /// The byte that it is at, unless that is not known.
    pub place: Option<usize>,
}

/// Whose fault a refusal is.
#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    /// The program's. javac refuses it too, in words like these.
    Error(String),
    /// This compiler's, which lacks this class, method or construct.
    Limit(String),
}

impl Refusal {
    /// Laid out as javac does, so that one reader serves both. A limit is in the words that
    /// `tiltcart-languages` looks for.
    pub fn as_javac(&self, file: &str, text: &str) -> String {
        let message = match &self.fault {
            Fault::Error(message) => message.clone(),
            Fault::Limit(what) => format!("not on the page: {what}"),
        };
        let Some(place) = self.place else { return format!("error: {message}\n") };
        let start = text[..place].rfind('\n').map_or(0, |at| at + 1);
        let (number, line) = (text[..start].lines().count() + 1, text[start..].lines().next());
        let margin = " ".repeat(text[start..place].chars().count());
        format!("{file}:{number}: error: {message}\n{}\n{margin}^\n", line.unwrap_or_default())
    }
}

impl Node<'_> {
    pub fn error<T>(self, message: impl Into<String>) -> Result<T> {
        Err(Refusal { fault: Fault::Error(message.into()), place: Some(self.start()) })
    }

    /// An error, unless something holds.
    pub fn require(self, holds: bool, message: impl FnOnce() -> String) -> Result<()> {
        if holds { Ok(()) } else { self.error(message()) }
    }

    pub fn limit<T>(self, what: impl Into<String>) -> Result<T> {
        Err(Refusal { fault: Fault::Limit(what.into()), place: Some(self.start()) })
    }

    /// A limit that is named by the start of its own code.
    pub fn beyond<T>(self) -> Result<T> {
        const SHOWN: usize = 40;
        let line = self.text().lines().next().unwrap_or_default();
        self.limit(line[..line.floor_char_boundary(SHOWN)].trim_end())
    }
}
