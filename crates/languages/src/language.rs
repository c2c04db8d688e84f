//! What each language's folder has to say.

use std::path::Path;
use std::time::Duration;

use tiltcart_core::{Judge, Kind};
use tiltcart_hunt::HuntError;

use crate::prober::Prober;
use crate::syntax::Syntax;
use crate::{LANGUAGES, Launch, Order, Source, Workshop};

/// A programming language.
pub struct Language {
    /// Its usual name.
    pub name: &'static str,
    /// Its files' extensions in lower case, the usual one first.
    pub(crate) extensions: &'static [&'static str],
    /// What its syntax tree looks like.
    pub syntax: Syntax,
    /// How it writes the code that a fix may add.
    pub idioms: Idioms,
    pub(crate) prober: &'static dyn Prober,
    /// What Baekjoon allows it on 13459 and 13460.
    pub(crate) baekjoon_limits: JudgeLimits,
    /// What a running program prints when a library is not installed.
    pub(crate) missing_library: Option<&'static str>,
    pub(crate) build: fn(&Source, Order, &dyn Workshop) -> Result<Launch, HuntError>,
}

/// How a language writes a few things. `{}` stands for an expression.
pub struct Idioms {
    /// What ends a statement.
    pub terminator: &'static str,
    /// Goes on to the next round of a loop if a condition holds.
    pub skip_if: &'static str,
    /// The operator that compares two numbers.
    pub equal: &'static str,
    /// What declares a variable whose type is not known.
    pub declarer: &'static str,
    /// Ways to copy a container.
    pub copies: &'static [&'static str],
    /// Methods that add an item, each with the call that takes it out again.
    pub undoings: &'static [(&'static str, &'static str)],
    /// Whether a variant that changes something outside a function needs a build of its own.
    pub builds_globals_apart: bool,
}

impl Idioms {
    /// What the languages with braces have in common.
    pub(crate) const BRACES: Self = Self {
        terminator: ";",
        skip_if: "if ({}) continue;",
        equal: "==",
        declarer: "int",
        copies: &[],
        undoings: &[],
        builds_globals_apart: false,
    };
}

/// What a judge allows for one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JudgeLimits {
    /// The time.
    pub time: Duration,
    /// The memory in MB, if that is known.
    pub memory: Option<u64>,
}

impl JudgeLimits {
    /// Baekjoon gives C 2 s and 512 MB. For another language it multiplies each, and then adds to
    /// it, so each argument is a factor and an addend.
    pub(crate) const fn baekjoon(time: (u64, u64), memory: (u64, u64)) -> Self {
        let time = Duration::from_secs(2 * time.0 + time.1);
        Self { time, memory: Some(512 * memory.0 + memory.1) }
    }
}

impl Language {
    /// The language that a file's extension stands for.
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().copied().find(|language| language.extensions.contains(&&*extension))
    }

    /// The name of the private copy. It is not the user's, which may mean something to a compiler.
    pub fn file_name(&self) -> String {
        format!("tiltcart_program.{}", self.extensions[0])
    }

    /// What a judge allows this language. 15644 and 15653 are assumed to be like 13460.
    /// Programmers publishes no limits, and its users report about ten seconds.
    pub fn limits(&self, judge: Judge) -> JudgeLimits {
        match judge.kind() {
            Kind::Tilt => self.baekjoon_limits,
            Kind::Carts => JudgeLimits { time: Duration::from_secs(10), memory: None },
        }
    }

    /// Whether a crashed program's standard error says that a library is not installed.
    pub fn lacks_library(&self, errors: &str) -> bool {
        self.missing_library.is_some_and(|sign| errors.contains(sign))
    }
}
