//! Another operator, constant or symbol.

use itertools::Itertools;
use tiltcart_languages::syntax::{ancestors, children};
use tiltcart_problem::Remedy;
use tree_sitter::Node;

use crate::edits::code::Program;
use crate::edits::{COMMON, Edit, RARE, UNLIKELY};

/// Tokens that people mix up, what it costs to try one for another, and the kind of that edit.
const CONFUSED: &[(&[&str], usize, Option<Remedy>)] = &[
    (&["<", "<="], COMMON, None),
    (&[">", ">="], COMMON, None),
    (&["<", ">"], COMMON, Some(Remedy::Flip)),
    (&["&&", "||"], COMMON, Some(Remedy::Rejoin)),
    (&["and", "or"], COMMON, Some(Remedy::Rejoin)),
    (&["+", "-"], COMMON, None),
    (&["+=", "-="], COMMON, None),
    (&["min", "max"], COMMON, None),
    (&["==", "!="], COMMON, None),
    (&["===", "!=="], COMMON, None),
    // Where dropping the statement does as well, that reads better.
    (&["true", "false"], RARE + 1, None),
    (&["True", "False"], RARE + 1, None),
    (&["in", "not in"], RARE, None),
    (&["++", "--"], RARE, None),
    (&["<", "<=", ">", ">="], RARE, None),
    (&["+", "*"], RARE, None),
    (&["=", "+="], RARE, None),
    (&["==", ">=", ">", "<="], UNLIKELY, None),
    (&["===", ">=", ">", "<="], UNLIKELY, None),
    (&["=", "=="], UNLIKELY, None),
    (&["|", "&", "^"], UNLIKELY, None),
    (&["/", "%"], UNLIKELY, None),
    (&["pop", "popleft"], COMMON, Some(Remedy::OtherEnd)),
    (&["pop", "shift"], COMMON, Some(Remedy::OtherEnd)),
    (&["append", "appendleft"], RARE, Some(Remedy::OtherEnd)),
    (&["pollLast", "poll"], RARE, Some(Remedy::OtherEnd)),
    (&["copy", "deepcopy"], RARE, Some(Remedy::Copy)),
];

pub fn edits(program: &Program) -> Vec<Edit> {
    let (syntax, tables) = (&program.language.syntax, program.direction_tables());
    let mut edits = Vec::new();
    for node in program.nodes() {
        // `tables` has better edits for these, and an array that is too small needs more than one.
        let is_elsewhere = |outer: Node| {
            tables.iter().any(|table| table.node == outer) || outer.kind() == "array_declarator"
        };
        if (node.child_count() == 0 || node.kind() == "not in")
            && !ancestors(node).any(is_elsewhere)
        {
            edits.extend(confusions(program, node));
            if syntax.numbers.contains(&node.kind()) {
                let others = numbers(program, program.text_of(node)).into_iter();
                edits
                    .extend(others.map(|(number, cost)| {
                        Edit::swap(program, node, &number.to_string(), cost)
                    }));
            }
        }
        edits.extend(symbols(program, node));
        edits.extend(without_or_with_one(program, node));
    }
    edits
}

fn confusions(program: &Program, node: Node) -> Vec<Edit> {
    let text = program.text_of(node);
    let is_operator = node.parent().is_some_and(|outer| {
        program.operator_of(outer) == Some(node)
            || ["update_expression", "assignment"].contains(&outer.kind())
    });
    let groups =
        CONFUSED.iter().filter(|group| (is_operator || node.is_named()) && group.0.contains(&text));
    let swaps = groups.flat_map(|&(group, cost, remedy)| {
        let others = group.iter().filter(move |&&other| other != text);
        others.map(move |other| Edit::swap(program, node, other, cost).being(remedy))
    });
    swaps.collect()
}

fn numbers(program: &Program, text: &str) -> Vec<(i64, usize)> {
    let number = match text.parse::<i64>() {
        Ok(number @ -20..=20) => number,
        Ok(number) => return large_numbers(program, number),
        Err(_) => return Vec::new(),
    };
    let mut others =
        vec![(number + 1, COMMON), (number - 1, if number == 0 { RARE } else { COMMON })];
    // The problem's own numbers: its cap on moves. Small ones are cells' codes or counts of directions.
    let problem = program.problem();
    let known = match problem.usual_cap() {
        Some(cap) if number > 5 => vec![cap as i64, cap as i64 + 1],
        _ if number > 5 => Vec::new(),
        _ => vec![3, 4, 5],
    };
    others.extend(
        known
            .into_iter()
            .filter(|other| number > 1 && (other - number).abs() > 1)
            .map(|other| (other, RARE)),
    );
    others.extend((number == 1).then_some((-1, RARE)));
    others
}

/// Another of the problem's prices, or a bound that no answer reaches.
fn large_numbers(program: &Program, number: i64) -> Vec<(i64, usize)> {
    const BOUND: i64 = 100_000_000;
    let costs = program.step_costs().into_iter().map(|cost| cost as i64).collect_vec();
    let prices = match costs[..] {
        [cheap, dear] => vec![cheap, dear, dear - cheap],
        _ => Vec::new(),
    };
    if prices.contains(&number) {
        return prices.into_iter().filter(|&own| own != number).map(|own| (own, COMMON)).collect();
    }
    let may_be_reached = number < BOUND && program.problem().usual_cap().is_none();
    Vec::from_iter(may_be_reached.then_some((BOUND, COMMON + 2)))
}

/// Another symbol of the board.
fn symbols(program: &Program, literal: Node) -> Vec<Edit> {
    let known = program.problem().layout.symbols();
    let is_symbol = |content: &&str| matches!(content.as_bytes(), [own] if known.contains(own));
    let Some(content) = program.symbols(literal).filter(is_symbol) else { return Vec::new() };
    let others =
        known.iter().map(|&own| char::from(own).to_string()).filter(|other| other != content);
    others
        .map(|other| {
            Edit::swap(program, literal, &program.text_of(literal).replace(content, &other), RARE)
        })
        .collect()
}

/// `count + 1` without its 1, a product with one, and `pop()` from the other end of a list.
fn without_or_with_one(program: &Program, node: Node) -> Option<Edit> {
    let operator = program.operator_of(node).map_or("", |operator| operator.kind());
    if let ("+" | "-", &[left, right]) = (operator, &children(node)[..]) {
        return (program.number(right) == Some(1))
            .then(|| Edit::swap(program, node, program.text_of(left), RARE));
    }
    let text = program.text_of(node);
    // `rows * columns` is no bound for "not reached", as a route may have just so many cells.
    let is_stored = node.parent().and_then(|outer| program.definition(outer)).is_some();
    if operator == "*" && is_stored && children(node).iter().all(|own| own.kind() == "identifier") {
        return Some(Edit::swap(program, node, &format!("{text} + 1"), RARE));
    }
    let is_last_out =
        program.call(node).is_some() && text.ends_with(".pop()") && !program.has_braces();
    is_last_out.then(|| {
        Edit::swap(program, node, &text.replace(".pop()", ".pop(0)"), COMMON)
            .being(Remedy::OtherEnd)
    })
}
