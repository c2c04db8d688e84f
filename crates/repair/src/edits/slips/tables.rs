//! A table of directions made whole, and an array made larger.

use itertools::Itertools;
use tiltcart_languages::Source;
use tiltcart_languages::syntax::{children, descendants};
use tiltcart_problem::Remedy;
use tree_sitter::Node;

use crate::Change;
use crate::edits::code::Program;
use crate::edits::{COMMON, Edit, LIKELY, RARE};

/// Room for a queue of every position of a judge's board.
const POSITIONS: usize = 10_000;

pub fn edits(program: &Program) -> Vec<Edit> {
    let mut edits = directions(program);
    edits.extend(larger_arrays(program, program.problem().layout.max_size().rows));
    edits
}

/// The changes to one or two numbers after which the tables hold each of the four steps once.
fn directions(source: &Source) -> Vec<Edit> {
    let number = |node: Node| source.text_of(node).replace(' ', "").parse::<i64>().ok();
    let numbers_in = |item| {
        descendants(item).filter(|&part| {
            number(part).is_some() && part.parent().is_none_or(|outer| number(outer).is_none())
        })
    };
    let tables = source
        .direction_tables()
        .iter()
        .map(|table| table.items.map(|item| numbers_in(item).collect_vec()))
        .collect_vec();
    // Either one table of pairs, or one of rows and one of columns.
    let steps = (0..4)
        .map(|way| tables.iter().flat_map(|table| table[way].clone()).collect_vec())
        .collect_vec();
    let nodes = steps.concat();
    let values = nodes.iter().filter_map(|&node| number(node)).collect_vec();
    let is_whole = |values: &[i64]| {
        values
            .chunks(2)
            .sorted()
            .eq([[-1, 0], [0, -1], [0, 1], [1, 0]].iter().map(|step| &step[..]))
    };
    if steps.iter().any(|step| step.len() != 2) || is_whole(&values) {
        // Steps such as `-width` are left to plainer edits.
        let items = source
            .direction_tables()
            .into_iter()
            .flat_map(|table| table.items)
            .filter(|_| !is_whole(&values));
        let signed = |item: Node| {
            source
                .text_of(item)
                .strip_prefix('-')
                .map_or(format!("-{}", source.text_of(item)), String::from)
        };
        let others = items.flat_map(|item| {
            [signed(item), "1".into(), "-1".into()].map(|new| Edit::swap(source, item, &new, RARE))
        });
        return others.collect();
    }
    let changes = (0..values.len())
        .cartesian_product(-1..=1)
        .filter(|&(place, new)| values[place] != new)
        .collect_vec();
    let mending = |count| {
        changes.iter().copied().combinations(count).filter(|changes| {
            let mut values = values.clone();
            for &(place, new) in changes {
                values[place] = new;
            }
            is_whole(&values)
        })
    };
    let fewest = Some(mending(1).collect_vec())
        .filter(|found| !found.is_empty())
        .unwrap_or_else(|| mending(2).collect());
    let edit = |changes: Vec<(usize, i64)>| {
        Edit::new(
            changes
                .iter()
                .map(|&(place, new)| (nodes[place].byte_range(), new.to_string()))
                .collect(),
            Change::Directions,
            LIKELY,
        )
        .being(Remedy::AllDirections)
    };
    fewest.into_iter().map(edit).collect()
}

/// Each array whose written size is too small for a board or a queue, made large enough.
fn larger_arrays(source: &Source, side: usize) -> Vec<Edit> {
    // A string needs room for its terminator.
    let room = side + 1;
    let size = |node: Node<'_>| {
        let length = match node.kind() {
            "array_declarator" => node.child_by_field_name("size")?,
            "dimensions_expr" => *children(node).first()?,
            _ => return None,
        };
        Some((length.byte_range(), source.text_of(length).parse::<usize>().ok()?))
    };
    let is_array = |node: &Node| {
        node.kind() == "array_creation_expression"
            || (size(*node).is_some()
                && node.kind() == "array_declarator"
                && node.parent().and_then(size).is_none())
    };
    let arrays = source
        .nodes()
        .filter(|node| is_array(node) && node.next_sibling().is_none_or(|next| next.kind() != "="));
    let enlarged = |array: Node| {
        let sizes = descendants(array).filter_map(size).collect_vec();
        // An array far longer than a board's side, such as `q[100]`, is taken for a queue.
        let wanted = |length: usize| {
            if length > 2 * room { POSITIONS.max(length) } else { room.max(length) }
        };
        let replacements = sizes
            .iter()
            .filter(|size| size.1 > 2 && wanted(size.1) > size.1)
            .map(|(range, length)| (range.clone(), wanted(*length).to_string()));
        let replacements = replacements.collect_vec();
        // Sizes that fit two pieces, four directions or the largest board are seldom at fault.
        let is_odd = sizes.iter().any(|size| ![2, 4, side].contains(&size.1));
        (!replacements.is_empty())
            .then(|| Edit::new(replacements, Change::Enlarge, if is_odd { LIKELY } else { COMMON }))
    };
    arrays.filter_map(enlarged).collect()
}
