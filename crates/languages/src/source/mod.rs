//! A program's text, its syntax tree and its model.
//!
//! A [`Source`] has a [`Language`], and a language says how to lower and build a source.

pub mod language;
mod lowered;
pub mod spaces;
pub(crate) mod strays;
pub mod structure;

use std::cmp::Reverse;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use itertools::Itertools;
use tiltcart_hunt::HuntError;
use tree_sitter::{Node, Parser, Tree};

use self::lowered::Lowered;
use self::spaces::with_plain_spaces;
use crate::syntax::{children, descendants, field};
use crate::{Language, Launch, Order, Workshop};

/// No solution to these problems comes near either limit.
const MAX_BYTES: usize = 1 << 16;
const MAX_NESTING: usize = 150;

/// A program in a known language.
#[derive(Clone)]
pub struct Source {
    /// Where the user keeps it.
    pub path: PathBuf,
    /// Its language.
    pub language: &'static Language,
    /// The prose round it, if it comes from a post or a notebook.
    pub(crate) context: String,
    /// Whether it was given with no-break spaces or the like, where a judge would stumble on them.
    pub had_odd_spaces: bool,
    text: String,
    tree: Tree,
    lowered: OnceLock<Box<Lowered>>,
}

/// A range of bytes, and the text to put there.
pub type Replacement = (Range<usize>, String);

impl Source {
    /// Parses a program. Text that is not valid still gets a tree, with error nodes in it.
    #[expect(clippy::missing_panics_doc, reason = "the tests load every grammar")]
    pub fn new(path: PathBuf, language: &'static Language, text: &str) -> Self {
        let (text, spaces) = with_plain_spaces(&text.replace("\r\n", "\n").replace('\r', "\n"));
        let mut parser = Parser::new();
        parser.set_language(&(language.syntax.grammar)()).expect("the grammar fits the library");
        let tree = parser.parse(&text, None).expect("nothing cancels the parser");
        let source = Self {
            path,
            language,
            context: String::new(),
            had_odd_spaces: false,
            text,
            tree,
            lowered: OnceLock::new(),
        };
        Self { had_odd_spaces: source.needs_plain(&spaces), ..source }
    }

    /// The same text, taken for another language.
    #[must_use]
    pub fn in_language(&self, language: &'static Language) -> Self {
        let (context, had_odd_spaces) = (self.context.clone(), self.had_odd_spaces);
        Self { context, had_odd_spaces, ..Self::new(self.path.clone(), language, &self.text) }
    }

    /// Another version of the same file.
    #[must_use]
    pub fn with_text(&self, text: &str) -> Self {
        Self::new(self.path.clone(), self.language, text)
    }

    /// Builds it in a workshop.
    ///
    /// # Errors
    /// If a tool is missing, or it does not build.
    pub fn build(&self, order: Order, workshop: &dyn Workshop) -> Result<Launch, HuntError> {
        (self.language.build)(self, order, workshop)
    }

    /// Whether its language and its size let it be traced and edited.
    pub fn is_editable(&self) -> bool {
        fn is_shallow(node: Node, room: usize) -> bool {
            room > 0 && children(node).into_iter().all(|child| is_shallow(child, room - 1))
        }
        self.language.probed.is_some()
            && self.text.len() <= MAX_BYTES
            && is_shallow(self.root(), MAX_NESTING)
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn lowered(&self) -> &Lowered {
        self.lowered.get_or_init(|| Box::new(Lowered::of(self)))
    }

    /// Where its own imports are.
    pub(crate) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new("."))
    }

    /// The root of its syntax tree.
    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    /// Every node, in the order of the text.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        descendants(self.root())
    }

    /// A node's text.
    pub fn text_of(&self, node: Node) -> &str {
        &self.text[node.byte_range()]
    }

    /// The text of a node's field, such as a function's `name`. It is empty if there is none.
    pub(crate) fn field_text(&self, node: Node, name: &str) -> &str {
        field(node, name).map_or("", |part| self.text_of(part))
    }

    /// The string and character literals within a node.
    pub(crate) fn strings<'a>(&self, node: Node<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let kinds = self.language.syntax.strings;
        descendants(node).filter(|node| node.is_named() && kinds.contains(&node.kind()))
    }

    /// Whether the code defines or calls a function of this name.
    pub(crate) fn has_function(&self, name: &str) -> bool {
        self.nodes().any(|node| {
            node.kind().ends_with("identifier")
                && self.text_of(node) == name
                && self.text[node.end_byte()..].trim_start().starts_with(['(', '='])
        })
    }

    /// The text with some ranges replaced, and every line still where it was.
    pub(crate) fn replaced(&self, replacements: Vec<Replacement>) -> String {
        let breaks = |text: &str| text.matches('\n').count();
        let padded = replacements.into_iter().map(|(range, with)| {
            let lost = breaks(&self.text[range.clone()]).saturating_sub(breaks(&with));
            (range, with + &"\n".repeat(lost))
        });
        spliced(&self.text, &padded.collect::<Vec<_>>())
    }
}

/// Some text with ranges of it replaced. An insertion goes before a range that starts where it
/// does, and a range that starts within another goes with that one.
pub fn spliced<'a>(text: &str, replacements: impl IntoIterator<Item = &'a Replacement>) -> String {
    let order = |(range, _): &&Replacement| (range.start, !range.is_empty(), Reverse(range.end));
    let (mut result, mut done) = (String::new(), 0);
    for (range, with) in replacements.into_iter().sorted_by_key(order) {
        if range.start >= done {
            result.extend([&text[done..range.start], with]);
            done = range.end;
        }
    }
    result + &text[done..]
}

#[cfg(test)]
impl Source {
    pub(crate) fn example(path: &str, text: &str) -> Self {
        Self::new(path.into(), Language::of(Path::new(path)).unwrap(), text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digit_separator_starts_no_literal() {
        let source = Source::example("a.cpp", "int a = 1'000; int main() { return '#'; }");
        assert!(source.has_function("main"));
        let strings: Vec<_> = source.strings(source.root()).map(|at| source.text_of(at)).collect();
        assert_eq!(strings, ["'#'"]);
    }

    #[test]
    fn a_comment_or_string_holds_no_function() {
        for (path, text) in [
            ("a.py", "# solution(a)\nb = 'solution('"),
            ("a.c", "/* solution(a) */ char *b = \"solution(\";"),
            ("a.java", "class A { String b = \"solution(\"; } // solution(a)"),
            ("a.js", "const b = `solution(`, c = /solution(a)/;"),
        ] {
            assert!(!Source::example(path, text).has_function("solution"), "{path}");
        }
    }
}
