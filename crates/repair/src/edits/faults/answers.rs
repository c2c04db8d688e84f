//! The answer itself: off by one, never printed, or wrong where no play wins or none is needed.

use itertools::Itertools;
use tiltcart_languages::syntax::{children, descendants};
use tiltcart_problem::{Piece, Remedy};
use tiltcart_trace::SpelledHandover;
use tree_sitter::Node;

use crate::Change;
use crate::edits::code::Program;
use crate::edits::{COMMON, Edit, LIKELY};

pub fn edits(program: &Program) -> Vec<Edit> {
    let printed = program.nodes().filter_map(|node| program.printed(node)).collect_vec();
    let returned = program
        .nodes()
        .filter(|node| node.kind() == "return_statement")
        .filter_map(|node| children(node).pop());
    let given = printed.iter().copied().chain(returned).collect_vec();
    let is_given = |name: Node| given.iter().any(|&value| program.mentions(value, name));
    let stored = program
        .nodes()
        .filter_map(|node| program.definition(node))
        .filter(|&(target, _)| is_given(target))
        .map(|(_, value)| value);
    let mut edits = given
        .iter()
        .copied()
        .chain(stored)
        .flat_map(|value| off_by_one(program, value))
        .collect_vec();
    let none = program.lead.judge.impossible;
    if none != 0 {
        // `int answer;` starts at 0.
        let unset = program.names_in(program.root()).into_iter().filter(|&name| {
            name.parent().is_some_and(|outer| {
                outer.kind() == "declaration"
                    || (outer.kind() == "variable_declarator" && outer.child_count() == 1)
            }) && is_given(name)
        });
        edits.extend(unset.map(|name| {
            Edit::swap(program, name, &format!("{} = {none}", program.text_of(name)), COMMON)
        }));
    }
    edits.extend(when_the_queue_runs_out(program, &printed, &none.to_string()));
    edits
}

fn off_by_one(program: &Program, count: Node) -> Vec<Edit> {
    let is_plain = !program.names_in(count).is_empty()
        && descendants(count)
            .all(|part| program.operator_of(part).is_none() && program.call(part).is_none())
        && !program.language.syntax.lists.contains(&count.kind());
    let sum = |sign| {
        let (old, end) = (program.text_of(count).to_owned(), count.end_byte());
        Edit::new(
            vec![(end..end, format!(" {sign} 1"))],
            Change::Replace { new: format!("{old} {sign} 1"), old },
            COMMON + 2,
        )
        .being(Remedy::Recount)
    };
    ["+", "-"].into_iter().filter(|_| is_plain).map(sum).collect()
}

/// After the search's loop, that number is printed as the program's other answers are, or returned.
fn when_the_queue_runs_out(program: &Program, printed: &[Node], none: &str) -> Vec<Edit> {
    let searches = program
        .handover_statements()
        .into_iter()
        .filter_map(|handover| program.loops_around(handover).pop())
        .unique();
    let last = searches.filter(|&search| {
        program.is_in_block(search) && program.siblings(search).0.last() == Some(&search)
    });
    let endings = last.flat_map(|search| {
        let own = printed.iter().find(|value| search.byte_range().contains(&value.start_byte()));
        let print = own
            .and_then(|&value| Some(program.text_with(program.statement_of(value)?, value, none)));
        print
            .into_iter()
            .chain([program.terminated(&format!("return {none}"))])
            .map(move |text| (search, text))
    });
    endings
        .map(|(search, text)| {
            Edit::new(program.insert_after(search, &text), Change::Add(text), LIKELY)
        })
        .collect()
}

/// The test that takes a move for the win, made of the present cell too, before the moves.
pub fn at_start(program: &Program) -> Vec<Edit> {
    let first_cost = program.problem().rules.first_cost().to_string();
    let copy = |(handover, spelled): (Node, &SpelledHandover)| {
        let (next, present) = (&spelled.next[Piece(0)], &spelled.current.as_ref()?[Piece(0)]);
        let place_of = |part: Node| next.iter().position(|own| own == program.text_of(part));
        let of_present = |clause: Node| {
            let changes = descendants(clause)
                .filter_map(|part| Some((part, present.get(place_of(part)?)?.clone())))
                .collect_vec();
            (!changes.is_empty()).then(|| program.text_with_all(clause, changes))
        };
        let moves = *program.loops_around(handover).first()?;
        descendants(moves).filter(|&test| program.is_guard(test)).find_map(|test| {
            let mut body = program.body_of(test).into_iter().flat_map(descendants);
            let answer = body.find_map(|part| match part.kind() {
                "return_statement" => children(part).pop(),
                _ => program.printed(part),
            })?;
            let condition = program.condition_of(test)?;
            let clauses = program.conjuncts(condition);
            // A clause with no cell in it is about the move, and no move has been made yet.
            let clauses = clauses.into_iter().filter_map(of_present).collect_vec();
            clauses.first()?;
            let changes =
                [(condition, program.joined(clauses, true)), (answer, first_cost.clone())];
            let margin = format!("\n{}", program.indent_of(test));
            let text = program.text_with_all(test, changes).replace(&margin, "\n");
            Some(Edit::new(program.insert_before(moves, &text), Change::Add(text), LIKELY))
        })
    };
    let edits = program.handovers().into_iter().filter_map(copy);
    edits.map(|edit| edit.being(Remedy::WinAtStart)).collect()
}
