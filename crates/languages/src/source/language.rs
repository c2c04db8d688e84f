//! What each language's folder has to say.

use std::time::Duration;

use tiltcart_hunt::{HuntError, JudgeLimits, Purpose, Rejection};
use tiltcart_problem::{Entry, Judge};
use tiltcart_trace::program::Program;

use crate::Watch;
use crate::syntax::Syntax;
use crate::{Launch, Source, Workshop};

/// A programming language.
pub struct Language {
    /// Its usual name.
    pub name: &'static str,
    /// Its files' extensions in lower case, the usual one first.
    pub(crate) extensions: &'static [&'static str],
    /// Other names for it after a Markdown fence, in lower case.
    pub(crate) labels: &'static [&'static str],
    /// Text that its programs often have and others' seldom do, for a file with no telling name.
    pub(crate) signs: &'static [&'static str],
    /// Text that shows a script reading its input. A compiled program is known by its `main`.
    pub(crate) reads_input: &'static [&'static str],
    /// What its syntax tree looks like.
    pub syntax: Syntax,
    /// How it writes the code that a fix may add.
    pub idioms: Idioms,
    /// Lowers a program to its model, and makes the copy that records a trace. Without this, its
    /// programs get no wrong step and no fix.
    pub(crate) probed: Option<fn(&Source) -> Probed>,
    /// The line of a file that a crash's message blames, given the message and the file's name.
    pub(crate) crash_line: fn(&str, &str) -> Option<usize>,
    /// Mends what the usual reading of a failed build gets wrong, given the file's name.
    pub(crate) reword_rejection: fn(&Source, &str, &mut Rejection),
    pub(crate) has_sanitizers: bool,
    /// Whether every build spends a second or two on the standard headers.
    pub(crate) has_slow_headers: bool,
    /// About how many times slower it runs in a browser, if it runs there at all.
    pub browser_slowdown: Option<u32>,
    pub(crate) handicap: Handicap,
    /// What a running program prints when a library is not installed.
    pub(crate) missing_library: Option<&'static str>,
    pub(crate) build: fn(&Source, Order, &dyn Workshop) -> Result<Launch, HuntError>,
}

/// The text of a copy with probes, and its sites.
pub type Probed = (String, Program);

/// What to build from a source.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    /// How the judge calls it.
    pub entry: Entry,
    /// What the build is for.
    pub purpose: Purpose,
    /// Edited versions to build along with it.
    pub variants: &'a [Source],
}

/// What a site that favours slow languages gives one, where it gives C a limit. Each pair is a
/// factor, and what is then added.
#[derive(Clone, Copy)]
pub struct Handicap {
    pub seconds: (u64, u64),
    pub memory: (u64, u64),
    /// Whether it was not established.
    pub is_assumed: bool,
}

impl Handicap {
    pub const NONE: Self = Self::new((1, 0), (1, 0));

    pub const fn new(seconds: (u64, u64), memory: (u64, u64)) -> Self {
        Self { seconds, memory, is_assumed: false }
    }
}

/// How a language writes a few things. `{}` stands for an expression.
pub struct Idioms {
    /// What ends a statement.
    pub terminator: &'static str,
    /// The operator that compares two numbers.
    pub equal: &'static str,
    /// Its opposite.
    pub unequal: &'static str,
    /// The operator for "or".
    pub or: &'static str,
    /// What goes before a condition to negate it.
    pub not: &'static str,
    /// False and true.
    pub truths: [&'static str; 2],
    /// What declares a variable that holds one of those.
    pub flag_declarer: &'static str,
    /// Whether `continue` may name an outer loop.
    pub has_labels: bool,
    /// What declares a variable whose type is not known.
    pub declarer: &'static str,
    /// Ways to copy a container.
    pub copies: &'static [&'static str],
    /// Methods that add an item, each with the call that takes it out again.
    pub undoings: &'static [(&'static str, &'static str)],
    /// Whether a variant that changes something outside a function needs a build of its own.
    pub builds_globals_apart: bool,
    /// How to watch an edited copy.
    pub watch: Option<Watch>,
}

impl Idioms {
    /// What the languages with braces have in common.
    pub(crate) const BRACES: Self = Self {
        terminator: ";",
        equal: "==",
        unequal: "!=",
        or: "||",
        not: "!",
        truths: ["false", "true"],
        flag_declarer: "bool",
        has_labels: false,
        declarer: "int",
        copies: &[],
        undoings: &[],
        builds_globals_apart: false,
        watch: None,
    };
}

impl Language {
    /// Its files' usual extension.
    pub fn extension(&self) -> &'static str {
        self.extensions[0]
    }

    /// The name of the private copy. It is not the user's, which may mean something to a compiler.
    pub fn file_name(&self) -> String {
        format!("tiltcart_program.{}", self.extension())
    }

    /// What a judge allows this language.
    pub fn limits(&self, judge: &Judge) -> JudgeLimits {
        let own = if judge.site.favours_slow_languages { self.handicap } else { Handicap::NONE };
        let scaled = |limit: u64, (factor, more): (u64, u64)| limit * factor + more;
        JudgeLimits {
            time: Duration::from_secs(scaled(judge.allowance.seconds, own.seconds)),
            memory: judge.allowance.memory.map(|memory| scaled(memory, own.memory)),
            are_assumed: judge.allowance.is_assumed || own.is_assumed,
        }
    }

    /// Whether a crashed program's standard error says that a library is not installed.
    pub fn lacks_library(&self, errors: &str) -> bool {
        self.missing_library.is_some_and(|sign| errors.contains(sign))
    }
}
