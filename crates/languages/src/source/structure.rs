//! Questions about a syntax tree that have the same answer in every language.

use std::ops::Range;

use tree_sitter::Node;

use crate::Source;
use crate::syntax::{ancestors, children, descendants, field};

const LOGICAL: [&str; 4] = ["&&", "||", "and", "or"];
const RELATIONAL: [&str; 13] =
    ["<", "<=", ">", ">=", "==", "!=", "===", "!==", "in", "not in", "!", "not", "is"];

impl Source {
    /// A function's name, or that of the variable that it is assigned to.
    pub fn name_of(&self, function: Node) -> Option<&str> {
        let holder = function
            .parent()
            .filter(|outer| outer.kind().ends_with("declarator"))
            .unwrap_or(function);
        let declared = || self.names_in(field(holder, "declarator")?).first().copied();
        field(holder, "name").or_else(declared).map(|name| self.text_of(name))
    }

    /// Some of its text.
    pub fn slice(&self, bytes: Range<usize>) -> &str {
        &self.text()[bytes]
    }

    /// The line that a byte is on, from 1.
    pub fn line_of(&self, byte: usize) -> usize {
        self.text()[..byte].matches('\n').count() + 1
    }

    /// Its words and signs, without its comments.
    fn tokens(&self) -> impl Iterator<Item = Range<usize>> {
        let is_comment = |node: Node| node.kind().ends_with("comment");
        let leaves = self.nodes().filter(move |&node| node.child_count() == 0 && !is_comment(node));
        leaves
            .map(|node| node.byte_range())
            .filter(|token| !self.slice(token.clone()).trim().is_empty())
    }

    /// Some bytes without the space and the comments at their ends, unless that is all of them.
    pub fn code_within(&self, bytes: Range<usize>) -> Option<Range<usize>> {
        let within =
            self.tokens().map(|token| token.start.max(bytes.start)..token.end.min(bytes.end));
        within.filter(|part| !part.is_empty()).reduce(|first, last| first.start..last.end)
    }

    /// The code on a byte's line. A blank line or a comment gives the next line of code, and a lone
    /// `}` gives the line of code before it.
    pub fn line_of_code_at(&self, byte: usize) -> Option<Range<usize>> {
        let text = self.text();
        let line_around = |at: usize| {
            let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
            start..text[at..].find('\n').map_or(text.len(), |end| at + end)
        };
        let has_words = |code: &Range<usize>| text[code.clone()].contains(char::is_alphanumeric);
        let code_around = |token: Range<usize>| self.code_within(line_around(token.start));
        let start = line_around(byte).start;
        let next = self.tokens().find(|token| token.start >= start).and_then(code_around);
        next.filter(has_words).or_else(|| {
            self.tokens()
                .filter(|token| token.start < start && has_words(token))
                .last()
                .and_then(code_around)
        })
    }

    /// The white space at the start of the line on which a node starts.
    pub fn indent_of(&self, node: Node) -> &str {
        let line = &self.text()[node.start_byte() - node.start_position().column..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// Whether a node is a function, a method or a lambda.
    pub(crate) fn is_function(&self, node: Node) -> bool {
        self.language.syntax.functions.contains(&node.kind())
    }

    /// The innermost function round a node.
    pub fn function_of<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        ancestors(node).find(|&outer| self.is_function(outer))
    }

    /// Whether a node holds a list of statements.
    pub fn is_block(&self, node: Node) -> bool {
        self.language.syntax.blocks.contains(&node.kind())
    }

    /// Whether a node is one of a list of statements.
    pub fn is_in_block(&self, node: Node) -> bool {
        node.parent().is_some_and(|parent| self.is_block(parent))
    }

    /// Whether a node stands where a statement does, and is no part of a loop's head.
    pub fn is_statement(&self, node: Node) -> bool {
        let is_body = |parent: Node| {
            let syntax = &self.language.syntax;
            let is_control =
                syntax.loops.contains(&parent.kind()) || syntax.ifs.contains(&parent.kind());
            parent.kind() == "else_clause"
                || (is_control
                    && ["body", "consequence", "alternative"]
                        .iter()
                        .any(|name| field(parent, name) == Some(node)))
        };
        self.is_in_block(node) || node.parent().is_some_and(is_body)
    }

    /// The expression that an `if` or a loop tests, without the brackets that the language needs.
    pub fn condition_of<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        let condition = field(node, "condition")?;
        let inner = match condition.kind() {
            "parenthesized_expression" | "condition_clause" => children(condition).pop()?,
            _ => condition,
        };
        (!inner.kind().ends_with("statement") && inner.kind() != "declaration").then_some(inner)
    }

    /// The operator of a unary or binary expression.
    pub fn operator_of<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        let keyword = || node.child(0).filter(|_| node.kind() == "not_operator");
        ["operator", "operators"].iter().find_map(|name| field(node, name)).or_else(keyword)
    }

    /// Whether a node joins two conditions by "and" or "or".
    pub fn is_logical(&self, node: Node) -> bool {
        self.operator_of(node).is_some_and(|operator| LOGICAL.contains(&operator.kind()))
    }

    /// Whether an expression is plainly true or false.
    pub fn is_condition(&self, node: Node) -> bool {
        let node = unbracketed(node);
        self.is_logical(node)
            || self.operator_of(node).is_some_and(|operator| RELATIONAL.contains(&operator.kind()))
    }

    /// The parts of a condition between its "and"s and "or"s.
    pub fn operands_of<'a>(&self, condition: Node<'a>) -> Vec<Node<'a>> {
        let inner = unbracketed(condition);
        if !self.is_logical(inner) {
            return vec![condition];
        }
        children(inner).into_iter().flat_map(|side| self.operands_of(side)).collect()
    }

    /// What is between the brackets of a subscript.
    pub fn index_of<'a>(&self, subscript: Node<'a>) -> Option<Node<'a>> {
        let index = children(subscript).pop()?;
        if index.kind() == "subscript_argument_list" { children(index).pop() } else { Some(index) }
    }

    /// The left side of an assignment, or what `++` or `--` changes.
    pub fn target_of<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        match node.kind() {
            "update_expression" => children(node).pop(),
            kind if kind.contains("assignment") => field(node, "left"),
            _ => None,
        }
    }

    /// The names within a node, without those of fields.
    pub fn names_in<'a>(&'a self, node: Node<'a>) -> Vec<Node<'a>> {
        let is_name = |part: &Node| {
            let is_field = part.prev_sibling().is_some_and(|before| self.text_of(before) == ".");
            let is_shorthand = part.kind().starts_with("shorthand_property_identifier");
            (part.kind() == "identifier" || is_shorthand) && !is_field
        };
        descendants(node).filter(is_name).collect()
    }
}

/// An expression without any brackets round it.
pub fn unbracketed(mut node: Node) -> Node {
    while node.kind() == "parenthesized_expression"
        && let [inner] = children(node)[..]
    {
        node = inner;
    }
    node
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_a_blank_line_or_a_bracket_stands_for_the_nearest_code() {
        let text = "int main() {\n  // a = 1;\n\n  b = 2; // why\n  /* c */\n}\n";
        let source = Source::example("a.c", text);
        for near in ["// a", "\n  b", "why", "/* c", "}"] {
            let code = source.line_of_code_at(text.find(near).unwrap()).unwrap();
            assert_eq!(source.slice(code), "b = 2;", "{near}");
        }
        let (comment, end) = (text.find("// a").unwrap(), text.find("/* c").unwrap());
        assert_eq!(source.code_within(comment..comment + 3), None);
        assert_eq!(source.slice(source.code_within(comment..end).unwrap()), "b = 2;");
    }
}
