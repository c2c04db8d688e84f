//! The syntax tree, with nodes that know their text.

use tree_sitter::{Parser, Tree};

use crate::refusal::{Fault, Refusal, Result};

/// The compiler recurses as deep as the tree is, and the browser's stack is small.
const MAX_DEPTH: usize = 400;
/// The parser puts all that it cannot place into one node. The start of a longer one says little.
const MAX_ERROR_LINES: usize = 2;

pub struct Parsed<'a> {
    tree: Tree,
    text: &'a str,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    inner: tree_sitter::Node<'a>,
    source: &'a str,
}

impl<'a> Parsed<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&tree_sitter_java::LANGUAGE.into()).expect("the grammar fits");
        let mut parse =
            |bytes: &[u8]| parser.parse(bytes, None).expect("nothing cancels the parser");
        let (tree, mut bytes) = (parse(text.as_bytes()), text.as_bytes().to_vec());
        // The parser may take `(a) + b` for a cast, which it never is in Java. The brackets can just go.
        let is_no_cast = |node: &Node| {
            node.kind() == "cast_expression"
                && node.field("type").is_some_and(|own| own.kind().ends_with("type_identifier"))
                && node.field("value").is_some_and(|own| own.text().starts_with(['+', '-']))
        };
        for (node, _) in walk(&tree, text).filter(|own| is_no_cast(&own.0)) {
            node.find("(")
                .into_iter()
                .chain(node.find(")"))
                .for_each(|own| bytes[own.start()] = b' ');
        }
        Self { tree: if bytes == text.as_bytes() { tree } else { parse(&bytes) }, text }
    }

    /// The root of a tree that has no errors, and is not too deep.
    pub fn root(&self) -> Result<Node<'_>> {
        let root = Node { inner: self.tree.root_node(), source: self.text };
        if root.inner.has_error() {
            return root.syntax_error();
        }
        walk(&self.tree, self.text)
            .find(|own| own.1 > MAX_DEPTH)
            .map_or(Ok(root), |own| own.0.beyond())
    }
}

/// Every node, with its depth.
fn walk<'a>(tree: &'a Tree, source: &'a str) -> impl Iterator<Item = (Node<'a>, usize)> {
    let (mut cursor, mut depth) = (tree.walk(), 0);
    std::iter::from_fn(move || {
        if cursor.goto_first_child() {
            depth += 1;
        } else {
            while !cursor.goto_next_sibling() {
                depth -= cursor.goto_parent().then_some(1)?;
            }
        }
        Some((Node { inner: cursor.node(), source }, depth))
    })
}

impl<'a> Node<'a> {
    pub fn kind(self) -> &'a str {
        self.inner.kind()
    }

    pub fn text(self) -> &'a str {
        &self.source[self.inner.byte_range()]
    }

    pub fn start(self) -> usize {
        self.inner.start_byte()
    }

    /// Its first line, from 1.
    pub fn line(self) -> usize {
        self.inner.start_position().row + 1
    }

    /// Its last token, such as a block's closing brace.
    pub fn end(self) -> Self {
        self.tokens().pop().unwrap_or(self)
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.inner.child_by_field_name(name).map(|inner| Self { inner, ..self })
    }

    /// A field that the grammar requires.
    pub fn part(self, name: &str) -> Self {
        self.field(name).expect("a tree with no errors has every required field")
    }

    pub fn fields(self, name: &str) -> Vec<Self> {
        let mut cursor = self.inner.walk();
        let all = self.inner.children_by_field_name(name, &mut cursor);
        all.filter(tree_sitter::Node::is_named).map(|inner| Self { inner, ..self }).collect()
    }

    /// Its children, with keywords and punctuation.
    pub fn tokens(self) -> Vec<Self> {
        let mut cursor = self.inner.walk();
        let all = self.inner.children(&mut cursor).filter(|own| own.is_error() || !own.is_extra());
        all.map(|inner| Self { inner, ..self }).collect()
    }

    pub fn children(self) -> Vec<Self> {
        self.tokens().into_iter().filter(|own| own.inner.is_named()).collect()
    }

    /// The first child, of a node that the grammar gives one.
    pub fn first(self) -> Self {
        self.children()[0]
    }

    /// The first child of a kind, which may be a keyword.
    pub fn find(self, kind: &str) -> Option<Self> {
        self.tokens().into_iter().find(|own| own.kind() == kind)
    }

    /// The children of its first child of a kind, if it has one.
    pub fn within(self, kind: &str) -> Vec<Self> {
        self.find(kind).map(Self::children).unwrap_or_default()
    }

    pub fn has_modifier(self, word: &str) -> bool {
        self.find("modifiers").is_some_and(|all| all.find(word).is_some())
    }

    pub fn has_annotation(self, text: &str) -> bool {
        self.within("modifiers").iter().any(|own| own.text() == text)
    }

    /// Whether it stands as an operand, with no brackets round it.
    pub fn is_bare_operand(self) -> bool {
        self.inner.parent().is_some_and(|parent| match parent.kind() {
            "ternary_expression" => parent.child_by_field_name("consequence") != Some(self.inner),
            kind => matches!(kind, "binary_expression" | "unary_expression" | "cast_expression"),
        })
    }

    pub fn unbracketed(self) -> Self {
        if self.kind() == "parenthesized_expression" { self.first().unbracketed() } else { self }
    }

    fn syntax_error<T>(self) -> Result<T> {
        let inner = |node: &Self| node.tokens().into_iter().find(|own| own.inner.has_error());
        let node = std::iter::successors(Some(self), inner).last().unwrap_or(self);
        let count = |kind: char| self.source.matches(kind).count();
        let is_short = node.inner.end_position().row + 1 - node.line() < MAX_ERROR_LINES;
        let (message, is_placed) = match node.kind() {
            "}" if node.inner.is_missing() => ("reached end of file while parsing".into(), false),
            kind if node.inner.is_missing() => (format!("'{kind}' expected"), true),
            _ if !is_short && count('{') > count('}') => {
                ("reached end of file while parsing".into(), false)
            }
            _ => ("illegal syntax".into(), is_short),
        };
        Err(Refusal { fault: Fault::Error(message), place: is_placed.then_some(node.start()) })
    }
}
