//! One slip at several sites. People copy a line with its slip, and then change its names.

use itertools::Itertools;
use tiltcart_languages::syntax::descendants;
use tiltcart_problem::Remedy;
use tree_sitter::Node;

use crate::Change;
use crate::edits::code::Program;
use crate::edits::{COMMON, Edit, RARE};

/// Past this many, comparisons are flipped only with their own mirror images.
const MAX_PAIRED: usize = 8;

/// How alike the code round two sites is, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Likeness {
    /// `row * n` and `row * n`.
    Text,
    /// `one[0] * n` and `other[0] * n`.
    Shape,
    /// `row * n` and `n * next.y`.
    Operator,
}

pub fn edits(program: &Program, single: &[Edit]) -> Vec<Edit> {
    let sites = single.iter().filter(|edit| edit.cost <= RARE + COMMON).filter_map(|edit| {
        let [(range, new)] = &edit.replacements[..] else { return None };
        Some((program.root().descendant_for_byte_range(range.start, range.end)?, new, edit))
    });
    let keyed = sites.flat_map(|(node, new, edit)| {
        let key = move |likeness| {
            Some(((likeness, context(program, node, likeness)?, program.text_of(node), new), edit))
        };
        [Likeness::Text, Likeness::Shape, Likeness::Operator].into_iter().filter_map(key)
    });
    let groups = keyed.into_group_map().into_iter().sorted_by(|one, other| one.0.cmp(&other.0));
    let repeated = groups.filter_map(|((likeness, ..), group)| {
        let replacements =
            group.iter().map(|edit| edit.replacements[0].clone()).unique().collect_vec();
        let cost = group[0].cost.saturating_sub(1) + likeness as usize;
        (replacements.len() > 1).then(|| Edit { replacements, cost, ..group[0].clone() })
    });
    repeated.chain(flips(program)).collect()
}

fn context(program: &Program, node: Node, likeness: Likeness) -> Option<String> {
    let outer = node.parent()?;
    let spelled = |leaf: Node| match leaf {
        _ if leaf == node => "@",
        _ if likeness == Likeness::Shape && leaf.kind().ends_with("identifier") => "_",
        _ => program.text_of(leaf),
    };
    if likeness == Likeness::Operator {
        return program
            .operator_of(outer)
            .filter(|&operator| operator != node)
            .map(|operator| operator.kind().into());
    }
    Some(descendants(outer).filter(|part| part.child_count() == 0).map(spelled).join(" "))
}

/// The tests of which piece is ahead come in mirrored pairs, and are often wrong on one axis.
fn flips(program: &Program) -> Vec<Edit> {
    let flipped = |operator: Node| {
        let text = program.text_of(operator);
        (
            operator.byte_range(),
            if text.starts_with('<') { text.replace('<', ">") } else { text.replace('>', "<") },
        )
    };
    let orders = program.nodes().filter_map(|node| program.comparison(node)).filter(|test| {
        let [left, right] = [test.left, test.right].map(|side| program.piece_of(side));
        test.operator.kind().starts_with(['<', '>'])
            && left.zip(right).is_some_and(|(left, right)| left != right)
    });
    let orders = orders.collect_vec();
    let axes = orders.iter().into_group_map_by(|test| {
        [test.left, test.right].map(|side| program.text_of(side)).into_iter().sorted().collect_vec()
    });
    let axes = axes
        .into_iter()
        .sorted_by(|one, other| one.0.cmp(&other.0))
        .map(|axis| (axis.1, COMMON - 1));
    let pairs = orders
        .iter()
        .combinations(2)
        .filter(|_| orders.len() <= MAX_PAIRED)
        .map(|pair| (pair, COMMON + 1));
    let groups = axes
        .chain([(orders.iter().collect(), COMMON)])
        .chain(pairs)
        .filter(|group| group.0.len() > 1);
    let edit = |(group, cost): (Vec<&_>, usize)| {
        let operators =
            group.iter().map(|test: &&crate::edits::code::Comparison| flipped(test.operator));
        Edit::new(operators.collect(), Change::Flip, cost).being(Remedy::Flip)
    };
    groups.map(edit).collect()
}
