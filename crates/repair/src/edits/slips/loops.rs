//! A loop that runs the wrong way round, and a queue that is taken from the wrong end.

use itertools::Itertools;
use tiltcart_languages::syntax::{children, descendants};
use tiltcart_problem::Remedy;
use tree_sitter::Node;

use crate::Change;
use crate::edits::code::Program;
use crate::edits::{COMMON, Edit, RARE};

/// The names that have to change together for a stack to become a queue.
const OLDEST_FIRST: [&[(&str, &str)]; 5] = [
    &[("pop_back", "pop_front"), ("back", "front")],
    &[("top", "front"), ("stack", "queue")],
    &[("removeLast", "removeFirst"), ("getLast", "getFirst"), ("peekLast", "peekFirst")],
    &[("addFirst", "addLast"), ("offerFirst", "offerLast")],
    &[("push", "add"), ("Stack", "ArrayDeque")],
];

pub fn edits(program: &Program) -> Vec<Edit> {
    let mut edits = OLDEST_FIRST.iter().filter_map(|names| renamed(program, names)).collect_vec();
    // The order of a scan matters only where it moves one piece before another.
    if program.problem().slides() && program.problem().pieces.len() > 1 {
        let loops = program.nodes().filter(|&node| program.is_loop(node));
        edits.extend(loops.filter_map(|node| reversed(program, node)));
    }
    edits
}

fn renamed(program: &Program, names: &[(&str, &str)]) -> Option<Edit> {
    let new = |node: Node| names.iter().find(|own| own.0 == program.text_of(node)).map(|own| own.1);
    let words = program.nodes().filter(|node| node.kind().ends_with("identifier"));
    let changes = words.filter_map(|node| Some((node, new(node)?))).collect_vec();
    let is_called = |node: Node| node.prev_sibling().is_some_and(|dot| dot.kind() == ".");
    let &(first, to) = changes.iter().find(|own| own.1 == names[0].1 && is_called(own.0))?;
    let others =
        changes.iter().filter(|own| own.0 != first).map(|own| (own.0.byte_range(), own.1.into()));
    let mut edit = Edit::swap(program, first, to, COMMON).being(Remedy::OtherEnd);
    edit.replacements.extend(others);
    Some(edit)
}

/// Some code with a number added, folded into any that it ends in.
fn plus(program: &Program, node: Node, added: i64) -> String {
    let sign = program.operator_of(node).map(|operator| operator.kind());
    let (rest, own) = match (program.number(node), sign, &children(node)[..]) {
        (Some(number), ..) => return (number + added).to_string(),
        (_, Some(sign @ ("+" | "-")), &[left, right])
            if let Some(number) = program.number(right) =>
        {
            (left, if sign == "+" { number } else { -number })
        }
        _ => (node, 0),
    };
    match (program.text_of(rest), own + added) {
        (rest, 0) => rest.into(),
        (rest, sum) => format!("{rest} {} {}", if sum < 0 { '-' } else { '+' }, sum.abs()),
    }
}

fn reversed(program: &Program, node: Node) -> Option<Edit> {
    let replacements = if let Some(range) = node.child_by_field_name("right") {
        program.call(range).filter(|call| program.text_of(call.name) == "range")?;
        vec![(range.byte_range(), format!("reversed({})", program.text_of(range)))]
    } else {
        let field =
            |names: [&str; 2]| names.into_iter().find_map(|name| node.child_by_field_name(name));
        let (_, first) =
            descendants(field(["init", "initializer"])?).find_map(|own| program.definition(own))?;
        let (test, update) =
            (program.comparison(program.condition_of(node)?)?, field(["update", "increment"])?);
        let (sign, past, old, new) = match test.operator.kind() {
            "<" => (">=", -1, "++", "--"),
            "<=" => (">=", 0, "++", "--"),
            ">" => ("<=", 1, "--", "++"),
            ">=" => ("<=", 0, "--", "++"),
            _ => return None,
        };
        let step = Some(program.text_of(update)).filter(|text| text.contains(old))?;
        vec![
            (first.byte_range(), plus(program, test.right, past)),
            (
                test.operator.start_byte()..test.right.end_byte(),
                format!("{sign} {}", program.text_of(first)),
            ),
            (update.byte_range(), step.replace(old, new)),
        ]
    };
    Some(Edit::new(replacements, Change::Reverse, RARE).being(Remedy::Flip))
}
