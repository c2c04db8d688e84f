//! Adds and removes statements in the user's own layout.

use tiltcart_hunt::Subject;
use tiltcart_languages::syntax::children;
use tiltcart_languages::{Replacement, Source};
use tree_sitter::Node;

fn starts_line(source: &Source, node: Node) -> bool {
    source.indent_of(node).len() == node.start_position().column
}

/// What follows a node on its last line.
fn rest_of_line<'a>(source: &'a Source, node: Node) -> &'a str {
    source.text()[node.end_byte()..].split('\n').next().unwrap_or_default()
}

fn is_last_on_line(source: &Source, node: Node) -> bool {
    let rest = rest_of_line(source, node).trim_start();
    rest.is_empty() || rest.starts_with("//") || rest.starts_with('#')
}

/// A statement's text, with the terminator that the language needs.
pub fn terminated(source: &Source, text: &str) -> String {
    [text, source.language.idioms.terminator].concat()
}

/// What stands between two statements on one line.
pub fn separator(source: &Source) -> &'static str {
    if source.language.idioms.terminator.is_empty() { "; " } else { " " }
}

pub fn insert_before(source: &Source, statement: Node, text: &str) -> Vec<Replacement> {
    let (start, end) = (statement.start_byte(), statement.end_byte());
    if !source.is_in_block(statement) {
        return vec![(start..start, format!("{{ {text} ")), (end..end, " }".into())];
    }
    let gap = if starts_line(source, statement) {
        format!("\n{}", source.indent_of(statement))
    } else {
        separator(source).into()
    };
    vec![(start..start, format!("{text}{gap}"))]
}

pub fn insert_after(source: &Source, statement: Node, text: &str) -> Vec<Replacement> {
    let (start, end) = (statement.start_byte(), statement.end_byte());
    if !source.is_in_block(statement) {
        return vec![(start..start, "{ ".into()), (end..end, format!(" {text} }}"))];
    }
    if starts_line(source, statement) && is_last_on_line(source, statement) {
        let end = end + rest_of_line(source, statement).len();
        return vec![(end..end, format!("\n{}{text}", source.indent_of(statement)))];
    }
    vec![(end..end, format!("{}{text}", separator(source)))]
}

/// Takes a statement out, with its lines if it has them to itself.
pub fn remove(source: &Source, statement: Node) -> Replacement {
    let (start, end, rest) =
        (statement.start_byte(), statement.end_byte(), rest_of_line(source, statement));
    let is_alone = statement.parent().is_some_and(|block| children(block).len() == 1);
    if is_alone && source.language.idioms.terminator.is_empty() {
        return (start..end, "pass".into());
    }
    if starts_line(source, statement) && rest.trim().is_empty() {
        return (
            start - source.indent_of(statement).len()
                ..source.text().len().min(end + rest.len() + 1),
            String::new(),
        );
    }
    (start..end + rest.len() - rest.trim_start_matches([';', ' ']).len(), String::new())
}

/// A statement's text, indented to stand beside another.
pub fn moved_beside(source: &Source, statement: Node, other: Node) -> String {
    source.text_of(statement).replace(
        &format!("\n{}", source.indent_of(statement)),
        &format!("\n{}", source.indent_of(other)),
    )
}

/// The statements of the block that a statement is in, and its place among them.
pub fn siblings<'a>(source: &Source, statement: Node<'a>) -> (Vec<Node<'a>>, usize) {
    let all = statement
        .parent()
        .filter(|&block| source.is_block(block))
        .map_or(vec![statement], children);
    let place = all.iter().position(|&other| other == statement).unwrap_or(0);
    (all, place)
}

/// A statement that goes on to the next round of a loop if a condition holds.
pub fn skip_if(source: &Source, condition: &str) -> String {
    source.language.idioms.skip_if.replace("{}", condition)
}
