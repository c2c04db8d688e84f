//! A program's text, however it was saved.

use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use encoding_rs::{EUC_KR, Encoding, UTF_8};
use regex_lite::Regex;

use crate::HuntError;

const MAX_BYTES: u64 = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
}

impl Language {
    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "js" | "cjs" | "mjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// The name of the private copy. It is not the user's, which may mean something to a compiler.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Python => "tiltcart_program.py",
            Self::C => "tiltcart_program.c",
            Self::Cpp => "tiltcart_program.cpp",
            Self::Java => "tiltcart_program.java",
            Self::JavaScript => "tiltcart_program.js",
        }
    }
}

/// Whether a file's name says that it is in a language that has a driver.
pub fn is_program(path: &Path) -> bool {
    Language::of(path).is_some()
}

#[derive(Clone)]
pub struct Source {
    /// Absolute.
    pub path: PathBuf,
    pub language: Language,
    /// With LF for every line ending.
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, HuntError> {
        let mut bytes = Vec::new();
        let file = std::fs::File::open(path).map_err(HuntError::Unreadable)?;
        let language = Language::of(path).ok_or(HuntError::UnknownLanguage)?;
        if file.take(MAX_BYTES).read_to_end(&mut bytes).map_err(HuntError::Unreadable)? as u64
            == MAX_BYTES
        {
            return Err(HuntError::Unreadable(io::ErrorKind::FileTooLarge.into()));
        }
        let guess = if Encoding::utf8_valid_up_to(&bytes) == bytes.len() { UTF_8 } else { EUC_KR };
        // A byte order mark overrides the guess.
        let text = guess.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { path: std::path::absolute(path)?, language, text })
    }

    /// Each comment and string literal, in order.
    pub fn comments_and_strings(&self) -> impl Iterator<Item = regex_lite::Match<'_>> {
        const STRINGS: &str =
            r#"(?s:""".*?"""|'''.*?'''|`[^`]*`)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
        static PYTHON: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("#.*|{STRINGS}")));
        static OTHERS: LazyLock<Regex> =
            LazyLock::new(|| pattern(&format!(r"//.*|/\*(?s:.*?)\*/|{STRINGS}")));
        if self.language == Language::Python { &PYTHON } else { &OTHERS }.find_iter(&self.text)
    }

    /// The text with spaces for every byte of its comments and strings.
    pub fn bare_code(&self) -> String {
        let mut code = self.text.clone();
        for found in self.comments_and_strings() {
            code.replace_range(found.range(), &" ".repeat(found.len()));
        }
        code
    }

    /// Replaces some text, and keeps the lines after it where they were. Text that is no longer
    /// than the old is padded, so that the bytes after it stay put too.
    pub fn replace(&mut self, range: Range<usize>, with: &str) {
        let breaks = "\n".repeat(self.text[range.clone()].matches('\n').count());
        let padding = " ".repeat(range.len().saturating_sub(with.len() + breaks.len()));
        self.text.replace_range(range, &[with, &breaks, &padding].concat());
    }
}

/// Where the bracket that opens at this byte of bare code closes, if one does.
pub fn closing(code: &str, open: usize) -> Option<usize> {
    let mut depth = 0_usize;
    for (index, byte) in code.bytes().enumerate().skip(open) {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth == 1 => return Some(index),
            _ if depth == 0 => break,
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// Compiles a pattern that is part of this program.
pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}
