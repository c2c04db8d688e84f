//! A container that sibling branches share, where each needs its own.

use itertools::Itertools;
use tiltcart_hunt::Subject;
use tiltcart_languages::syntax::children;
use tiltcart_problem::Remedy;
use tree_sitter::Node;

use crate::Change;
use crate::edits::code::Program;
use crate::edits::{COMMON, Edit, RARE};

/// A shallow copy of a grid still shares its rows.
const SHALLOW: [(&str, &str); 8] = [
    ("", ".copy()"),
    ("", "[:]"),
    ("", ".clone()"),
    ("", ".slice()"),
    ("list(", ")"),
    ("copy.copy(", ")"),
    ("copy(", ")"),
    ("[...", "]"),
];

/// A copy of a container where it is passed on or assigned, alone or with the other piece's.
pub fn edits(program: &Program) -> Vec<Edit> {
    let syntax = &program.language.syntax;
    let is_container = |name: &Node| {
        name.next_sibling()
            .is_some_and(|next| ["[", ".", "subscript_argument_list"].contains(&next.kind()))
    };
    let containers =
        program.nodes().filter(is_container).map(|name| program.text_of(name)).collect_vec();
    let aliased = |node: Node<'_>| {
        let text = program.text_of(node);
        let shallow = SHALLOW
            .iter()
            .find_map(|(before, after)| text.strip_prefix(before)?.strip_suffix(after));
        let cost = if shallow.is_some() { COMMON } else { RARE };
        // `copy[r] = grid[r]` hands a row on, and copies nothing.
        let is_row = |outer: Node| {
            let has_one_index = |own| program.element(own).is_some_and(|found| found.1.len() == 1);
            program
                .definition(outer)
                .is_some_and(|(to, from)| has_one_index(to) && has_one_index(from))
        };
        let is_row = node.parent().is_some_and(is_row);
        let cost = if is_row { COMMON } else { cost };
        shallow
            .or((is_row || containers.contains(&text)).then_some(text))
            .map(|name| (node.byte_range(), name, cost))
    };
    let mut edits = Vec::new();
    for holder in program.nodes() {
        let passed = match program.definition(holder) {
            Some((_, value)) => [value]
                .into_iter()
                .chain(program.twin_of(value).filter(|&twin| twin != value))
                .collect(),
            None if holder.kind() == syntax.arguments || syntax.lists.contains(&holder.kind()) => {
                children(holder)
            }
            None => Vec::new(),
        };
        let aliases = passed.into_iter().filter_map(aliased).collect_vec();
        let groups =
            (1..=aliases.len().min(2)).rev().flat_map(|count| aliases.iter().combinations(count));
        for (group, copy) in groups.cartesian_product(program.language.idioms.copies) {
            let copy = program.with_short_names(copy);
            let replacements = group
                .iter()
                .map(|(range, name, _)| (range.clone(), copy.replace("{}", name)))
                .collect();
            edits.push(Edit::new(
                replacements,
                Change::Copy(group.iter().map(|alias| alias.1).join(", ")),
                group[0].2,
            ));
        }
        // In C++ it is the parameter that makes an alias.
        if let (Some(mark), "reference_declarator") = (holder.child(0), holder.kind())
            && holder.parent().is_some_and(|outer| outer.kind() == "parameter_declaration")
        {
            let name = program.text_of(holder).trim_start_matches(['&', ' ']).to_owned();
            let is_spaced = program.text()[..mark.start_byte()].ends_with(' ')
                || program.text()[mark.end_byte()..].starts_with(' ');
            edits.push(Edit::new(
                vec![(mark.byte_range(), if is_spaced { "" } else { " " }.into())],
                Change::Copy(name),
                COMMON,
            ));
        }
    }
    edits.into_iter().map(|edit| edit.being(Remedy::Copy)).collect()
}
