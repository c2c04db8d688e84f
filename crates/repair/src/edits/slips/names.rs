//! Another variable or field in place of one.

use itertools::Itertools;
use tiltcart_languages::syntax::{ancestors, children};
use tiltcart_problem::Remedy;
use tree_sitter::Node;

use crate::Change;
use crate::edits::code::Program;
use crate::edits::{COMMON, Edit, LIKELY, RARE, UNLIKELY};

/// How likely one name is to be written for another: `dx` for `dy` is, and `dx` for `queue` is not.
fn confusion(program: &Program, one: &str, other: &str) -> Option<usize> {
    if program.for_other_piece(one) == Some(other) {
        return Some(COMMON);
    }
    let (one, other) = (one.to_lowercase(), other.to_lowercase());
    let opposites = [("row", "col"), ("first", "second"), ("height", "width"), ("rows", "columns")];
    let is_opposite = opposites.iter().any(|(left, right)| {
        one.replace(left, right) == other || other.replace(left, right) == one
    });
    // People write `i` for `j`, or `n` for `m`, far more often than `i` for `n`.
    let is_pair = ["ijk", "nm", "xy", "rc", "hw", "abcde"]
        .iter()
        .any(|letters| letters.contains(&one) && letters.contains(&other));
    match strsim::levenshtein(&one, &other) {
        _ if is_opposite => Some(COMMON),
        0 | 1 if one.len() > 1 || is_pair => Some(COMMON),
        1 => Some(RARE),
        2 if one.len() > 2 => Some(RARE + COMMON),
        _ if one.ends_with(&other) || other.ends_with(&one) => Some(RARE),
        _ => None,
    }
}

/// Whether a name is once in the head of each of two nested loops, as when both run to the number of rows.
fn is_outer_bound_too(program: &Program, name: Node) -> bool {
    let is_in_head = |own: Node, of: Node| {
        of.child_by_field_name("body").is_some_and(|body| own.end_byte() <= body.start_byte())
    };
    let [inner, outer, ..] = program.loops_around(name)[..] else { return false };
    let is_same = |other: Node| program.text_of(other) == program.text_of(name);
    let has_it_once = |of: Node| {
        program.names_in(of).into_iter().filter(|&own| is_in_head(own, of) && is_same(own)).count()
            == 1
    };
    inner.kind() == outer.kind()
        && is_in_head(name, inner)
        && has_it_once(inner)
        && has_it_once(outer)
}

pub fn edits(program: &Program) -> Vec<Edit> {
    let mut edits = fields(program);
    for name in program.names_in(program.root()) {
        let (old, variables) = (program.text_of(name), program.variables_at(name));
        let Some(own) = variables.iter().find(|variable| variable.name == old) else { continue };
        let statement = ancestors(name).find(|&outer| program.is_statement(outer)).unwrap_or(name);
        // Only names on the same line change together, so the body of a loop or an `if` is left out.
        let alike = program.names_in(statement).into_iter().filter(|&other| {
            program.text_of(other) == old && other.start_position().row == name.start_position().row
        });
        let alike = alike.collect_vec();
        for other in
            variables.iter().filter(|other| other.name != old && other.type_name == own.type_name)
        {
            let cost = match confusion(program, old, &other.name) {
                Some(COMMON) if is_outer_bound_too(program, name) => LIKELY,
                cost => cost.unwrap_or(UNLIKELY + RARE),
            };
            let is_stride = name
                .parent()
                .and_then(|outer| program.operator_of(outer))
                .is_some_and(|operator| ["*", "/", "//", "%"].contains(&operator.kind()));
            let edit = Edit::swap(program, name, &other.name, cost)
                .being(is_stride.then_some(Remedy::OtherSide));
            if alike.len() > 1 && alike[0] == name {
                let replacements =
                    alike.iter().map(|node| (node.byte_range(), other.name.clone())).collect();
                edits.push(Edit { replacements, cost: cost + 1, ..edit.clone() });
            }
            // `row < m and column < n` has each of two names in the other's place.
            let in_line = program.names_in(statement).into_iter();
            let mut partners = in_line.filter(|&own| program.text_of(own) == other.name);
            if let Some(partner) = partners.next().filter(|partner| {
                cost <= RARE
                    && alike.len() == 1
                    && name.start_byte() < partner.start_byte()
                    && partner.start_position().row == name.start_position().row
            }) {
                let both = vec![
                    (name.byte_range(), other.name.clone()),
                    (partner.byte_range(), old.into()),
                ];
                let (old, new) =
                    (format!("{old}, {}", other.name), format!("{}, {old}", other.name));
                let is_bound = name.parent().and_then(|outer| program.comparison(outer)).is_some();
                let swap = Edit::new(
                    both,
                    Change::Replace { old, new },
                    cost + if is_bound { 0 } else { RARE },
                );
                edits.push(swap.being(is_bound.then_some(Remedy::OtherSide)));
            }
            edits.push(edit);
        }
    }
    edits.extend(program.nodes().filter_map(|node| exchange(program, node)));
    edits
}

fn fields(program: &Program) -> Vec<Edit> {
    let is_field = |node: &Node| {
        let is_called = node
            .next_sibling()
            .or_else(|| node.parent()?.next_sibling())
            .is_some_and(|next| next.kind() == program.language.syntax.arguments);
        node.prev_sibling().is_some_and(|before| [".", "->"].contains(&before.kind())) && !is_called
    };
    let uses = program.nodes().filter(is_field).collect_vec();
    let names = uses.iter().map(|&node| program.text_of(node)).unique().collect_vec();
    let others = uses
        .iter()
        .cartesian_product(&names)
        .filter(|&(&node, &other)| program.text_of(node) != other);
    others
        .filter_map(|(&node, other)| {
            Some(Edit::swap(
                program,
                node,
                other,
                confusion(program, program.text_of(node), other)?,
            ))
        })
        .collect()
}

/// `a[y][x]` for `a[x][y]`, or two arguments in the other order.
fn exchange(program: &Program, node: Node) -> Option<Edit> {
    let syntax = &program.language.syntax;
    let index = |subscript: Node<'_>| program.index_of(subscript).map(|index| index.byte_range());
    let (first, second) = match children(node)[..] {
        [inner, _] if node.kind() == syntax.subscript && inner.kind() == syntax.subscript => {
            (index(inner)?, index(node)?)
        }
        [first, second]
            if node.kind() == syntax.arguments || syntax.lists.contains(&node.kind()) =>
        {
            (first.byte_range(), second.byte_range())
        }
        _ => return None,
    };
    let (one, other) =
        (program.slice(first.clone()).to_owned(), program.slice(second.clone()).to_owned());
    let change = Change::Replace { old: format!("{one}, {other}"), new: format!("{other}, {one}") };
    Some(Edit::new(vec![(first, other), (second, one)], change, RARE))
}
