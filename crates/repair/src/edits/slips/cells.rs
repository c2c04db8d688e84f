//! The wrong cell: the other axis, the other piece, or the cell ahead in place of the present one.

use itertools::Itertools;
use tiltcart_languages::syntax::{children, descendants};
use tiltcart_problem::Remedy;
use tree_sitter::Node;

use crate::edits::code::Program;
use crate::edits::{COMMON, Edit, LIKELY, RARE};

/// How a name on one axis differs from that on the other.
const AXES: [[&str; 2]; 7] =
    [["row", "col"], ["Row", "Col"], ["x", "y"], ["X", "Y"], ["r", "c"], ["R", "C"], ["i", "j"]];
/// Only so many other cells of an array are tried in the place of one.
const MAX_CELLS: usize = 3;

pub fn edits(program: &Program) -> Vec<Edit> {
    let names = program
        .nodes()
        .filter(|node| node.kind().ends_with("identifier"))
        .map(|node| program.text_of(node))
        .unique()
        .collect_vec();
    let mut edits = Vec::new();
    for node in program.nodes() {
        let is_step = is_step(program, node);
        if is_step || program.comparison(node).is_some() {
            let cost = if is_ruled_out(program, node) { LIKELY } else { RARE };
            let others = on_other_axis(program, &names, node).into_iter().map(|text| (text, cost));
            let others = others.chain(program.mirrored(node).into_iter().map(|text| (text, RARE)));
            edits
                .extend(others.map(|(text, cost)| {
                    Edit::swap(program, node, &text, cost).being(Remedy::Flip)
                }));
        }
        edits
            .extend(is_step.then(|| mismatched_steps(program, &names, node)).into_iter().flatten());
        edits.extend(
            other_cells(program, node)
                .iter()
                .map(|text| Edit::swap(program, node, text, COMMON + 2)),
        );
    }
    edits
}

fn is_step(program: &Program, node: Node) -> bool {
    program.operator_of(node).is_some_and(|operator| matches!(operator.kind(), "+=" | "-="))
}

/// Some code with each name that has an axis changed to the other one.
fn on_other_axis<'n>(program: &Program, names: &[&str], node: Node<'n>) -> Option<String> {
    let other = |name: Node<'n>| {
        let text = program.text_of(name);
        let mut forms = AXES
            .iter()
            .flat_map(|&[one, other]| [(one, other), (other, one)])
            .filter_map(|(old, new)| {
                let at = text.rfind(old)?;
                Some([&text[..at], new, &text[at + old.len()..]].concat())
            });
        // The index of a direction, as in `dx[i]`, has no axis.
        let is_index = name.parent().is_some_and(|outer| {
            outer.kind().starts_with("subscript") && program.index_of(outer) == Some(name)
        });
        forms.find(|form| names.contains(&&**form)).filter(|_| !is_index).map(|form| (name, form))
    };
    let changes = descendants(node)
        .filter(|part| part.kind().ends_with("identifier"))
        .filter_map(other)
        .collect_vec();
    (!changes.is_empty()).then(|| program.text_with_all(node, changes))
}

/// Whether a test such as `a < b` runs only once `a == b` has been found.
fn is_ruled_out(program: &Program, node: Node) -> bool {
    let sides = |test: Node| {
        program.comparison(test).map(|test| {
            [test.left, test.right]
                .map(|side| program.text_of(side))
                .into_iter()
                .sorted()
                .collect_vec()
        })
    };
    let outer = program.statement_of(node).and_then(|own| {
        program.statement_of(own.parent()?).filter(|&outer| program.body_of(outer).contains(&own))
    });
    outer.and_then(|outer| program.condition_of(outer)).is_some_and(|equality| {
        program.comparison(equality).is_some_and(|test| test.operator.kind().starts_with("=="))
            && sides(equality) == sides(node)
    })
}

/// A step is two statements, one for each axis. If the two differ in more than that, one is wrong.
fn mismatched_steps(program: &Program, names: &[&str], second: Node) -> Vec<Edit> {
    let before =
        second.parent().and_then(|statement| statement.prev_named_sibling()?.named_child(0));
    let Some(first) = before.filter(|&first| is_step(program, first)) else { return Vec::new() };
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let is_near = |text: &str, own: Node| {
        strsim::levenshtein(&squeezed(text), &squeezed(program.text_of(own))) == 1
    };
    let mend = |(right, wrong): (Node, Node)| {
        let text = on_other_axis(program, names, right).filter(|text| is_near(text, wrong))?;
        Some(Edit::swap(program, wrong, &text, if wrong == second { LIKELY } else { COMMON }))
    };
    [(first, second), (second, first)].into_iter().filter_map(mend).collect()
}

/// In a test of `board[y + dy][x + dx]`: the cell without the step, and others that are read nearby.
fn other_cells(program: &Program, node: Node) -> Vec<String> {
    let is_tested = node.parent().and_then(|outer| program.comparison(outer)).is_some();
    let Some((array, indexes)) =
        program.element(node).filter(|found| is_tested && found.1.len() == 2)
    else {
        return Vec::new();
    };
    let base = |index: &Node| {
        program.text_of(if program.operator_of(*index).is_some() {
            children(*index)[0]
        } else {
            *index
        })
    };
    let unstepped = format!("{}[{}]", program.text_of(array), indexes.iter().map(base).join("]["));
    let home = program.function_of(node).unwrap_or(program.root());
    let alike = descendants(home).filter(|&other| {
        program.element(other).is_some_and(|found| {
            program.text_of(found.0) == program.text_of(array) && found.1.len() == 2
        })
    });
    let nearest = alike
        .sorted_by_key(|other| other.start_byte().abs_diff(node.start_byte()))
        .map(|other| program.text_of(other).to_owned());
    [unstepped]
        .into_iter()
        .chain(nearest)
        .unique()
        .filter(|text| text != program.text_of(node))
        .take(MAX_CELLS)
        .collect()
}
