//! Loops, tests, calls and subscripts, whatever the language.

use itertools::Itertools;
use tiltcart_languages::syntax::{ancestors, children, descendants};
use tiltcart_languages::{spliced, unbracketed};
use tiltcart_problem::Rows;
use tiltcart_trace::program::Effect;
use tree_sitter::Node;

use super::Program;

const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];

#[derive(Clone, Copy)]
pub struct Comparison<'a> {
    pub left: Node<'a>,
    pub operator: Node<'a>,
    pub right: Node<'a>,
}

pub struct Call<'a> {
    pub receiver: Option<Node<'a>>,
    pub name: Node<'a>,
    pub arguments: Vec<Node<'a>>,
}

impl Program<'_> {
    pub fn is_loop(&self, node: Node) -> bool {
        self.language.syntax.loops.contains(&node.kind())
    }

    pub fn is_if(&self, node: Node) -> bool {
        self.language.syntax.ifs.contains(&node.kind())
    }

    /// Whether a statement leaves the code that it is in, or the whole program.
    pub fn is_jump(&self, node: Node) -> bool {
        let exits = || descendants(node).any(|part| self.effect_of(part) == Effect::Exit);
        matches!(node.kind(), "return_statement" | "break_statement" | "continue_statement")
            || (node.kind() == "expression_statement" && exits())
    }

    /// The loops round a node within its function, the innermost first.
    pub fn loops_around<'n>(&self, node: Node<'n>) -> Vec<Node<'n>> {
        let within = ancestors(node)
            .take_while(|outer| !self.language.syntax.functions.contains(&outer.kind()));
        within.filter(|&outer| self.is_loop(outer)).collect()
    }

    /// The innermost statement that a node is, or is in.
    pub fn statement_of<'n>(&self, node: Node<'n>) -> Option<Node<'n>> {
        let is_whole = |&outer: &Node| {
            self.is_statement(outer) && !self.is_block(outer) && !outer.kind().ends_with("clause")
        };
        [node].into_iter().chain(ancestors(node)).find(is_whole)
    }

    /// The statements of a loop or a function, or those that an `if` runs when it is true.
    pub fn body_of<'n>(&self, node: Node<'n>) -> Vec<Node<'n>> {
        let body =
            node.child_by_field_name("consequence").or_else(|| node.child_by_field_name("body"));
        body.map_or(
            Vec::new(),
            |body| if self.is_block(body) { children(body) } else { vec![body] },
        )
    }

    /// Whether a node is an `if` with no `else` that ends in a jump.
    pub fn is_guard(&self, node: Node) -> bool {
        node.kind() == "if_statement"
            && node.child_by_field_name("alternative").is_none()
            && self.body_of(node).last().is_some_and(|&last| self.is_jump(last))
    }

    /// The statements of the block that a statement is in, and its place among them.
    pub fn siblings<'n>(&self, statement: Node<'n>) -> (Vec<Node<'n>>, usize) {
        let block = statement.parent().filter(|&block| self.is_block(block));
        let all = block.map_or(vec![statement], children);
        let place = all.iter().position(|&other| other == statement).unwrap_or(0);
        (all, place)
    }

    /// A node's text, with other text in the place of one of its parts.
    pub fn text_with(&self, node: Node, part: Node, new: &str) -> String {
        self.text_with_all(node, [(part, new.to_owned())])
    }

    /// The same for several parts. A part within another goes with that one.
    pub fn text_with_all<'n>(
        &self,
        node: Node,
        changes: impl IntoIterator<Item = (Node<'n>, String)>,
    ) -> String {
        let start = node.start_byte();
        let replacements = changes
            .into_iter()
            .map(|(part, new)| (part.start_byte() - start..part.end_byte() - start, new));
        spliced(self.text_of(node), &replacements.collect_vec())
    }

    pub fn number(&self, node: Node) -> Option<i64> {
        self.text_of(unbracketed(node)).parse().ok()
    }

    /// What stands between the quotes of a string or a character.
    pub fn symbols(&self, node: Node) -> Option<&str> {
        let is_string = node.is_named() && self.language.syntax.strings.contains(&node.kind());
        is_string.then(|| self.text_of(node).trim_matches(['"', '\'']))
    }

    /// Whether a node is the literal for one of a board's symbols, which may be a number.
    pub fn is_symbol(&self, node: Node, symbol: char) -> bool {
        let is_number = self.problem().entry.rows() == Some(Rows::Numbers);
        let text = if is_number { Some(self.text_of(node)) } else { self.symbols(node) };
        text.is_some_and(|text| text.chars().eq([symbol]))
    }

    pub fn comparison<'n>(&self, node: Node<'n>) -> Option<Comparison<'n>> {
        let operator =
            self.operator_of(node).filter(|operator| COMPARISONS.contains(&operator.kind()))?;
        let [left, right] = children(node)[..] else { return None };
        Some(Comparison { left, operator, right })
    }

    pub fn call<'n>(&self, node: Node<'n>) -> Option<Call<'n>> {
        let arguments = children(node.child_by_field_name("arguments")?);
        let Some(callee) = node.child_by_field_name("function") else {
            let (receiver, name) =
                (node.child_by_field_name("object"), node.child_by_field_name("name")?);
            return Some(Call { receiver, name, arguments });
        };
        Some(match children(callee)[..] {
            [receiver, name] => Call { receiver: Some(receiver), name, arguments },
            _ => Call { receiver: None, name: callee, arguments },
        })
    }

    /// The array and the indexes of `a[i][j]`, if the node is all of such an expression.
    pub fn element<'n>(&self, node: Node<'n>) -> Option<(Node<'n>, Vec<Node<'n>>)> {
        let is_subscript = |node: &Node| node.kind() == self.language.syntax.subscript;
        let is_indexed = node
            .parent()
            .is_some_and(|outer| is_subscript(&outer) && outer.named_child(0) == Some(node));
        let levels = std::iter::successors(Some(node), |outer| outer.named_child(0))
            .take_while(is_subscript)
            .collect_vec();
        let indexes =
            levels.iter().rev().map(|&level| self.index_of(level)).collect::<Option<_>>()?;
        Some((levels.last()?.named_child(0)?, indexes)).filter(|_| !is_indexed)
    }

    /// What an assignment or a declarator gives a value to, and the value.
    pub fn definition<'n>(&self, node: Node<'n>) -> Option<(Node<'n>, Node<'n>)> {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "assignment" | "assignment_expression"
                if field("operator").is_none_or(|operator| operator.kind() == "=") =>
            {
                field("left").zip(field("right"))
            }
            "variable_declarator" => field("name").zip(field("value")),
            "init_declarator" => field("declarator").zip(field("value")),
            _ => None,
        }
    }

    /// The first value that a variable is given, also as one of several in `a, b = c, d`.
    pub fn value_of(&self, name: Node) -> Option<Node<'_>> {
        let paired = |(target, value): (Node<'_>, _)| {
            let is_it = |own: Node| self.is_same_name(own, name);
            let place = children(target).into_iter().position(is_it);
            match place.filter(|_| target.kind().contains("pattern")) {
                Some(place) => children(value).get(place).copied(),
                None => is_it(target).then_some(value),
            }
        };
        self.nodes().filter_map(|node| self.definition(node)).find_map(paired)
    }

    /// The value that a call or a `<<` prints, if it is worked out and not written as it stands.
    pub fn printed(&self, node: Node) -> Option<Node<'_>> {
        let is_worked_out = |&value: &Node| {
            !self.names_in(value).is_empty() && !self.text_of(value).ends_with("endl")
        };
        (self.effect_of(node) == Effect::Print)
            .then(|| self.arguments_of(node))?
            .into_iter()
            .rfind(is_worked_out)
    }

    /// The array whose cells are compared with a wall, and how the wall is written.
    pub fn board(&self) -> Option<(&str, &str)> {
        let is_literal = |node: Node| self.is_symbol(node, self.problem().layout.wall.into());
        let is_wall = |side: Node| {
            let is_constant = self.text_of(side).chars().all(char::is_uppercase);
            is_literal(side) || (is_constant && self.value_of(side).is_some_and(is_literal))
        };
        let mut tests = self
            .nodes()
            .filter_map(|node| self.comparison(node))
            .filter(|test| is_wall(test.right));
        tests.find_map(|test| {
            Some((self.text_of(self.element(test.left)?.0), self.text_of(test.right)))
        })
    }

    /// The statements in which a function calls itself.
    pub fn recursive_calls(&self) -> Vec<Node<'_>> {
        let is_recursive = |&node: &Node| {
            let own = || self.function_of(node).and_then(|function| self.name_of(function));
            self.call(node).is_some_and(|call| own() == Some(self.text_of(call.name)))
        };
        self.nodes()
            .filter(is_recursive)
            .filter_map(|call| self.statement_of(call))
            .unique()
            .collect()
    }

    /// The statements that hand a position on: as the trace saw them, or else by their looks.
    pub fn handover_statements(&self) -> Vec<Node<'_>> {
        let seen = self
            .handovers()
            .into_iter()
            .filter_map(|(node, _)| self.statement_of(node))
            .collect_vec();
        if !seen.is_empty() {
            return seen;
        }
        let is_put = |&node: &Node| {
            self.effect_of(node) == Effect::Put
                && self
                    .loops_around(node)
                    .last()
                    .is_some_and(|outer| outer.kind() == "while_statement")
        };
        let puts = self.nodes().filter(is_put).filter_map(|put| self.statement_of(put));
        puts.chain(self.recursive_calls()).collect()
    }
}
