//! Builds and simplifies conditions.

use itertools::Itertools;
use tiltcart_languages::syntax::{ancestors, children};
use tiltcart_languages::{Replacement, unbracketed};
use tree_sitter::Node;

use super::Program;

/// Each comparison, and the one that is true when it is false.
const OPPOSITES: [[&str; 2]; 5] =
    [["==", "!="], ["===", "!=="], ["<", ">="], [">", "<="], ["in", "not in"]];

/// A condition, once some of its parts are known.
enum Simplified {
    Known(bool),
    Text(String),
}

impl Program<'_> {
    pub fn is_and(&self, node: Node) -> bool {
        self.operator_of(node).is_some_and(|operator| matches!(operator.kind(), "&&" | "and"))
    }

    /// The parts of a condition between its outermost "and"s.
    pub fn conjuncts<'n>(&self, condition: Node<'n>) -> Vec<Node<'n>> {
        let inner = unbracketed(condition);
        if !self.is_and(inner) {
            return vec![condition];
        }
        children(inner).into_iter().flat_map(|side| self.conjuncts(side)).collect()
    }

    /// What a "not" is applied to.
    pub fn negand<'n>(&self, node: Node<'n>) -> Option<Node<'n>> {
        self.operator_of(node).filter(|operator| matches!(operator.kind(), "!" | "not"))?;
        children(node).pop()
    }

    /// A condition's text, in brackets if it joins others.
    pub fn grouped(&self, node: Node) -> String {
        let text = self.text_of(node);
        if self.is_logical(node) { format!("({text})") } else { text.to_owned() }
    }

    /// The opposite of a condition, as a person would write it.
    pub fn negated(&self, node: Node) -> String {
        let node = unbracketed(node);
        let opposite =
            self.operator_of(node).filter(|_| children(node).len() == 2).and_then(|operator| {
                let pair = OPPOSITES.iter().find(|pair| pair.contains(&operator.kind()))?;
                Some((operator, pair[usize::from(pair[0] == operator.kind())]))
            });
        match (self.negand(node), opposite) {
            (Some(inner), _) => self.grouped(unbracketed(inner)),
            (_, Some((operator, other))) => self.text_with(node, operator, other),
            _ if self.operator_of(node).is_some() && self.is_condition(node) => {
                format!("{}({})", self.language.idioms.not, self.text_of(node))
            }
            _ => format!("{}{}", self.language.idioms.not, self.text_of(node)),
        }
    }

    /// The opposite of `other`, which is a condition's text for the other piece.
    pub fn negated_like(&self, node: Node, other: &str) -> String {
        let test = self.comparison(node).map(|test| test.operator.kind());
        let pair = test.and_then(|own| OPPOSITES.iter().find(|pair| pair.contains(&own)));
        match (test.zip(pair), self.negand(node)) {
            (Some((own, pair)), _) => other.replacen(own, pair[usize::from(pair[0] == own)], 1),
            (_, Some(_)) => other.replacen(self.language.idioms.not, "", 1),
            _ if self.operator_of(node).is_some() => {
                format!("{}({other})", self.language.idioms.not)
            }
            _ => format!("{}{other}", self.language.idioms.not),
        }
    }

    /// Some conditions joined by "and", or by "or".
    pub fn joined(&self, parts: impl IntoIterator<Item = String>, is_and: bool) -> String {
        let operator = if is_and { self.language.syntax.and } else { self.language.idioms.or };
        parts.into_iter().join(&format!(" {operator} "))
    }

    /// A condition with another joined to it, in brackets where it needs them: `(a or b) and c`.
    pub fn extended(&self, node: Node, parts: [String; 2], is_and: bool) -> String {
        let binds_otherwise = |outer: Node| {
            (self.is_logical(outer) && self.is_and(outer) != is_and) || self.negand(outer).is_some()
        };
        let text = self.joined(parts, is_and);
        if node.parent().is_some_and(binds_otherwise) { format!("({text})") } else { text }
    }

    /// The conditions that the function round a node tests, whole and in parts.
    pub fn conditions_near<'n>(&'n self, node: Node<'n>) -> Vec<Node<'n>> {
        let home = self.function_of(node);
        let tested = |outer: Node<'n>| match outer.kind() {
            "conditional_expression" if outer.child_by_field_name("condition").is_none() => {
                outer.named_child(1)
            }
            _ if self.is_loop(outer) => None,
            _ => self.condition_of(outer),
        };
        let wholes = self.nodes().filter_map(tested).filter(|&test| self.function_of(test) == home);
        let all = wholes.flat_map(|whole| [whole].into_iter().chain(self.operands_of(whole)));
        let plain = all.map(unbracketed).map(|test| self.negand(test).map_or(test, unbracketed));
        plain.unique_by(|&test| self.text_of(test)).collect()
    }

    /// Rewrites the tests that some conditions are in, for when each is known to have this value.
    pub fn assuming(&self, known: &[(Node, bool)]) -> Option<Vec<Replacement>> {
        let holder = |&(node, _): &(Node<'_>, bool)| {
            let test = ancestors(node)
                .find(|&outer| self.is_statement(outer))
                .filter(|&outer| self.is_if(outer))?;
            Some(test.byte_range())
        };
        let ranges = known.iter().map(holder).collect::<Option<Vec<_>>>()?;
        let tests =
            self.nodes().filter(|&node| self.is_if(node) && ranges.contains(&node.byte_range()));
        let rewritten = tests.map(|test| {
            let condition = self.condition_of(test)?;
            let has_else = test.child_by_field_name("alternative").is_some();
            match self.simplified(condition, known) {
                Simplified::Text(text) => Some(vec![(condition.byte_range(), text)]),
                Simplified::Known(false) if !has_else => Some(vec![self.remove(test)]),
                Simplified::Known(true) if !has_else && test.kind() == "if_statement" => {
                    self.unwrapped(test)
                }
                Simplified::Known(_) => None,
            }
        });
        Some(rewritten.collect::<Option<Vec<_>>>()?.concat())
    }

    fn simplified(&self, node: Node, known: &[(Node, bool)]) -> Simplified {
        use Simplified::{Known, Text};
        if let Some(&(_, value)) = known.iter().find(|found| found.0 == node) {
            return Known(value);
        }
        let holds_one = known.iter().any(|found| ancestors(found.0).contains(&node));
        match children(node)[..] {
            [inner] if holds_one => match self.simplified(inner, known) {
                Known(value) => Known(value != self.negand(node).is_some()),
                Text(text) => Text(self.text_with(node, inner, &text)),
            },
            [left, right] if holds_one && self.is_logical(node) => {
                match (self.simplified(left, known), self.simplified(right, known)) {
                    (Known(value), other) | (other, Known(value)) => {
                        if value == self.is_and(node) {
                            other
                        } else {
                            Known(value)
                        }
                    }
                    (Text(one), Text(other)) => Text(
                        [&one, self.slice(left.end_byte()..right.start_byte()), &other].concat(),
                    ),
                }
            }
            _ => Text(self.text_of(node).to_owned()),
        }
    }
}
