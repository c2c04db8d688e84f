//! The places in a program where its instrumented copy reports.

use std::ops::Range;

/// A copy of a program with probes in it. docs/drivers.md has the format of what they write.
#[derive(Clone, Debug, Default)]
pub struct Instrumented {
    /// The copy's source.
    pub text: String,
    /// Each probe's place in the user's own text, by its number.
    pub sites: Vec<Site>,
    /// Each variable's name, by its number.
    pub variables: Vec<String>,
}

impl Instrumented {
    /// The probes fall silent after this many events, so that a long search still ends soon.
    pub const MAX_EVENTS: usize = 30_000;
    /// A value that takes more characters than this is reported only by its size.
    pub const MAX_VALUE: usize = 1200;
}

/// One probe.
#[derive(Clone, Debug)]
pub struct Site {
    /// What happens there.
    pub kind: SiteKind,
    /// Its bytes in the user's text. For a loop or a function, that is only the head.
    pub span: Range<usize>,
    /// The function that it is in. Top-level code is function 0.
    pub function: usize,
    /// The [`SiteKind::Loop`] sites round it in that function, the outermost first.
    pub loops: Vec<usize>,
    /// The [`SiteKind::Test`] site of the innermost `if` round it in that function.
    pub guard: Option<usize>,
    /// The variables that it reports.
    pub visible: Vec<usize>,
    /// Those that its own text names.
    pub mentions: Vec<usize>,
    /// The variables that it declares or assigns to.
    pub writes: Vec<usize>,
}

/// What a program is about to do at a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteKind {
    /// Run a function's body.
    Entry,
    /// Run a simple statement.
    Statement,
    /// Go on to the next round of a loop.
    Continue,
    /// Leave a loop.
    Break,
    /// Leave a function.
    Return,
    /// Start a loop.
    Loop,
    /// Start one round of a loop.
    Iteration,
    /// Test whether a loop goes on.
    LoopTest,
    /// Test the condition of an `if`.
    Test,
    /// Test a condition that keeps or drops one item, as in a comprehension or a lambda.
    Filter,
    /// Use the truth of a part of a condition. It reports that, and no variables.
    Operand,
    /// Put a value into a container. Its one variable stands for that value.
    Put,
}

impl SiteKind {
    pub(crate) fn is_jump(self) -> bool {
        matches!(self, Self::Continue | Self::Break | Self::Return)
    }
}
