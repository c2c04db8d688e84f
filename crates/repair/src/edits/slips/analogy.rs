//! Code that was copied for each direction or piece, and a word in one copy that breaks the pattern.

use itertools::Itertools;
use tiltcart_trace::Slip;
use tree_sitter::Node;

use crate::edits::code::Program;
use crate::edits::{COMMON, Edit};

/// Shorter statements are alike by chance.
const MIN_WORDS: usize = 12;
const MAX_COPIES: usize = 8;
const MAX_EDITS: usize = 12;
/// The signs that change from one direction to the next, in their families.
const SIGNS: [&[&str]; 4] = [&["<", ">", "<=", ">="], &["+", "-"], &["+=", "-="], &["++", "--"]];

pub fn edits(program: &Program) -> Vec<Edit> {
    let blocks =
        program.nodes().filter(|&node| program.is_statement(node) || program.is_block(node));
    let copies = blocks.map(|node| words(program, node)).filter(|own| own.len() >= MIN_WORDS);
    let groups = copies
        .into_group_map_by(|own| own.iter().map(|&word| sort_of(program, word)).collect_vec());
    let groups = groups.into_values().filter(|group| (2..=MAX_COPIES).contains(&group.len()));
    // The longest copies show the pattern best.
    let groups =
        groups.sorted_by_key(|group| (std::cmp::Reverse(group[0].len()), group[0][0].start_byte()));
    let odd = groups.flat_map(|group| {
        let pairs =
            group.iter().permutations(2).flat_map(|pair| renamed(program, pair[0], pair[1]));
        pairs.chain(turned(program, &group)).collect_vec()
    });
    let edit = |Odd { word, right, model }: Odd| Edit {
        slip: Some(Slip::UnlikeCopy(program.text_of(word).into(), model.byte_range())),
        ..Edit::swap(program, word, right, COMMON - 1)
    };
    odd.unique_by(|own| (own.word, own.right)).take(MAX_EDITS).map(edit).collect()
}

/// A word that breaks the pattern, what the pattern calls for, and its counterpart in another copy.
struct Odd<'a> {
    word: Node<'a>,
    right: &'a str,
    model: Node<'a>,
}

/// A number is one word with its sign, so that `-1` can stand where a copy has `1`.
fn words<'a>(program: &Program, node: Node<'a>) -> Vec<Node<'a>> {
    if node.is_extra() {
        Vec::new()
    } else if node.child_count() == 0
        || program.number(node).is_some()
        || program.symbols(node).is_some()
    {
        vec![node]
    } else {
        node.children(&mut node.walk()).flat_map(|part| words(program, part)).collect()
    }
}

fn sort_of<'a>(program: &Program, word: Node<'a>) -> &'a str {
    let family = SIGNS.iter().find(|family| family.contains(&word.kind()));
    if program.number(word).is_some() { "number" } else { family.map_or(word.kind(), |own| own[0]) }
}

/// A name of one copy that becomes the same other name everywhere in the second but once.
fn renamed<'a>(program: &'a Program, model: &[Node<'a>], copy: &[Node<'a>]) -> Vec<Odd<'a>> {
    let names = model.iter().zip(copy).filter(|pair| pair.0.kind().ends_with("identifier"));
    let by_name = names.into_group_map_by(|pair| program.text_of(*pair.0));
    let odd = by_name.into_iter().sorted_by_key(|group| group.0).filter_map(|(name, pairs)| {
        let (left, changed): (Vec<_>, Vec<_>) =
            pairs.into_iter().partition(|own| program.text_of(*own.1) == name);
        let right = changed.iter().map(|own| program.text_of(*own.1)).all_equal_value().ok()?;
        let [(&model, &word)] = left[..] else { return None };
        (changed.len() >= 2).then_some(Odd { word, right, model })
    });
    odd.collect()
}

/// A sign that turns round between two of four copies, as from up to down, and not between the others.
fn turned<'a>(program: &'a Program, group: &[Vec<Node<'a>>]) -> Vec<Odd<'a>> {
    let [first, second, third, fourth] = group else { return Vec::new() };
    let odd =
        itertools::izip!(first, second, third, fourth).filter_map(|(&one, &two, &three, &four)| {
            let signs = [one, two, three, four];
            let alone = signs
                .iter()
                .filter(|own| signs.iter().filter(|other| other.kind() == own.kind()).count() == 1);
            let &model = alone.exactly_one().ok()?;
            let others = signs.into_iter().filter(move |&word| word != model);
            Some(others.map(move |word| Odd { word, right: program.text_of(model), model }))
        });
    odd.flatten().collect()
}
