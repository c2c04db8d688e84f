//! What a program's code shows of its problem, whatever the file is named.

use std::collections::BTreeSet;

/// What was found in a program, in any language.
pub struct Signs {
    /// The characters in its short literals, such as `'#'`, `b"O"` and `"RBO"`.
    pub symbols: BTreeSet<char>,
    /// Its names, numbers and other tokens.
    pub tokens: BTreeSet<String>,
    /// The tokens that stand beside `==` or the like, as 5 does in `cell != 5` and `case 5`.
    pub tested: BTreeSet<String>,
    /// All of its text in lower case, comments included.
    pub text: String,
    /// Whether it has code that reads input.
    pub reads_input: bool,
    /// Whether it has a `solution` that takes something.
    pub has_solution: bool,
}

/// How much some code looks like a program for one problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It cannot be for this problem, whatever its folder or a comment says.
    Contrary,
    /// It shows nothing either way.
    Unknown,
    /// It has one of the problem's symbols, as programs for other problems may.
    Faint,
    /// It has the problem's signature, which other problems share.
    Signature,
    /// It is plainly for this problem.
    Plain,
}

impl Signs {
    /// Whether it has each of these symbols, as a literal or as a code that it tests for.
    pub fn has_all(&self, symbols: &str) -> bool {
        let is_tested = |symbol: char| self.tested.contains(&u32::from(symbol).to_string());
        // In `cell - 48 == 5`, 48 converts a digit, and is no test for `'0'`.
        let has =
            |own: char| self.symbols.contains(&own) || (!own.is_ascii_digit() && is_tested(own));
        symbols.chars().all(has)
    }

    /// Whether it could read a grid of digits from standard input: it has no symbol of a grid of
    /// letters, apart from those that may name directions.
    pub fn is_for_digits_on_input(&self) -> bool {
        self.reads_input && !self.has_all("#") && self.other_capitals("UDLRNSEW") == 0
    }

    /// How many capital letters it has as symbols, apart from these.
    pub fn other_capitals(&self, own: &str) -> usize {
        let capitals = self.symbols.iter().filter(|symbol| symbol.is_ascii_uppercase());
        capitals.filter(|&&capital| !own.contains(capital)).count()
    }
}
