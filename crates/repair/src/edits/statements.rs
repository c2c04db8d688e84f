//! A statement dropped or moved.

use tiltcart_hunt::Change;
use tiltcart_languages::Source;
use tiltcart_languages::syntax::children;
use tree_sitter::Node;

use super::layout::{insert_before, moved_beside, remove, siblings};
use super::{COMMON, Edit, RARE, UNLIKELY};

/// A longer statement is moved only by moving its neighbour past it.
const MAX_LINES: usize = 4;
const MAX_PLACES: usize = 3;

pub fn edits(source: &Source) -> Vec<Edit> {
    let syntax = &source.language.syntax;
    let is_movable = |node: &Node| {
        let is_code = syntax.statements.contains(&node.kind()) || syntax.ifs.contains(&node.kind());
        is_code
            && source.is_in_block(*node)
            && node.end_position().row - node.start_position().row < MAX_LINES
    };
    let mut edits = Vec::new();
    for statement in source.nodes().filter(is_movable) {
        let text = source.text_of(statement).to_owned();
        let is_test = syntax.ifs.contains(&statement.kind());
        edits.push(Edit::new(vec![remove(source, statement)], Change::Remove(text.clone()), RARE));
        for (target, cost) in destinations(source, statement) {
            let mut replacements =
                insert_before(source, target, &moved_beside(source, statement, target));
            replacements.push(remove(source, statement));
            // Tests in the wrong order are much commoner than other statements are.
            edits.push(Edit::new(
                replacements,
                Change::Move(text.clone()),
                if is_test { cost } else { cost + COMMON },
            ));
        }
    }
    edits
}

/// The statements that one could be put before: its near neighbours, the first of the loop that
/// follows it, or the loop that it is in.
fn destinations<'a>(source: &Source, statement: Node<'a>) -> Vec<(Node<'a>, usize)> {
    let (all, place) = siblings(source, statement);
    let is_loop = |node: &Node| source.language.syntax.loops.contains(&node.kind());
    let earlier = (1..=MAX_PLACES).filter_map(|far| {
        Some((*all.get(place.checked_sub(far)?)?, if far == 1 { COMMON } else { RARE }))
    });
    let later = (2..=MAX_PLACES + 1)
        .filter_map(|far| Some((*all.get(place + far)?, if far == 2 { RARE } else { UNLIKELY })));
    let body = all[place + 1..]
        .iter()
        .copied()
        .find(is_loop)
        .and_then(|next| next.child_by_field_name("body"));
    let inward = body.and_then(|body| {
        if source.is_block(body) { children(body).first().copied() } else { Some(body) }
    });
    let outward = statement.parent().and_then(|block| block.parent()).filter(is_loop);
    earlier
        .chain(later)
        .chain(inward.map(|first| (first, COMMON)))
        .chain(outward.map(|round| (round, RARE)))
        .collect()
}
