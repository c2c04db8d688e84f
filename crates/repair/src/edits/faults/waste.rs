//! The repairs for what a trace has shown to be needless work, or a statement that does nothing.

use std::ops::Range;

use itertools::Itertools;
use tiltcart_languages::syntax::{children, descendants};
use tiltcart_trace::{Reason, Waste};
use tree_sitter::Node;

use crate::Change;
use crate::edits::code::{Program, Use};
use crate::edits::{COMMON, Edit, LIKELY};

pub fn edits(program: &Program) -> Vec<Edit> {
    let node =
        |span: &Range<usize>| program.root().named_descendant_for_byte_range(span.start, span.end);
    let suspects = program.lead.explanation.iter().flat_map(|own| &own.analysis.suspects);
    let repairs = suspects.filter_map(|suspect| {
        let own = node(&suspect.quote.span)?;
        match &suspect.reason {
            Reason::Waste(Waste::MarksLate(test)) => {
                Some(vec![marked_early(program, own, node(test)?)?])
            }
            Reason::Waste(Waste::NoMark | Waste::HandsOnAgain) => missing_mark(program, own),
            Reason::Waste(Waste::KeepsTies) => Some(vec![without_ties(program, own)?]),
            Reason::Waste(Waste::Scans(name)) => Some(vec![as_set(program, name)?]),
            Reason::NoEffect => Some(made_to_write(program, own)),
            _ => None,
        }
    });
    repairs.flatten().sorted_by_key(|edit| edit.cost).collect()
}

/// Marks what the test reads, just before each handover that follows it.
fn marked_early(program: &Program, mark: Node, test: Node) -> Option<Edit> {
    let statement = program.statement_of(mark)?;
    let (old, new) = if let Some((target, _)) = program.definition(mark) {
        (target, test)
    } else {
        let key = program.call(test).and_then(|call| call.arguments.first().copied());
        (*program.call(mark)?.arguments.first()?, key.or(test.named_child(0))?)
    };
    let text = program.text_with(statement, old, program.text_of(new));
    let later = program.handover_statements().into_iter();
    let later = later.filter(|handover| handover.start_byte() > test.start_byte());
    let added = later.flat_map(|handover| program.insert_before(handover, &text)).collect();
    Some(Edit::new(added, Change::Add(text), LIKELY))
}

/// For a search that lacks half of the usual marking: a mark where it only tests an entry, or a test
/// where it only writes one.
fn missing_mark(program: &Program, handover: Node) -> Option<Vec<Edit>> {
    let (statement, moves) =
        (program.statement_of(handover)?, *program.loops_around(handover).first()?);
    let table = |entry: Node| {
        Some(program.text_of(program.element(entry).filter(|own| own.1.len() == 2)?.0))
    };
    let is_for_next = |entry: &Node| {
        table(*entry).is_some()
            && program
                .names_in(*entry)
                .into_iter()
                .skip(1)
                .all(|key| program.mentions(handover, key))
    };
    let writes =
        program.nodes().filter_map(|node| Some((node, program.definition(node)?))).collect_vec();
    let is_in_moves = |node: Node| moves.byte_range().contains(&node.start_byte());
    let entries = descendants(moves).filter(is_for_next).unique_by(|&own| program.text_of(own));
    let added = entries.flat_map(|entry| {
        let (text, own) = (
            program.text_of(entry),
            writes.iter().filter(|(_, (target, _))| table(*target) == table(entry)),
        );
        let (inside, outside): (Vec<_>, Vec<_>) = own.partition(|&&(write, _)| is_in_moves(write));
        let first = inside.first().and_then(|&&(write, _)| program.statement_of(write));
        if let Some(write) = first {
            let place = if write.start_byte() < statement.start_byte() { write } else { statement };
            let place =
                if program.siblings(statement).0.contains(&place) { place } else { statement };
            return ["> 1", "> 0"]
                .map(|test| (place, program.skip_if(&format!("{text} {test}"))))
                .to_vec();
        }
        // The start's mark shows what a mark is.
        let at_start =
            outside.into_iter().filter(|&&(write, _)| program.loops_around(write).is_empty());
        at_start
            .map(|(_, (_, value))| {
                (statement, program.terminated(&format!("{text} = {}", program.text_of(*value))))
            })
            .collect()
    });
    let edit = |(place, text): (Node, String)| {
        Edit::new(program.insert_before(place, &text), Change::Add(text), COMMON)
    };
    Some(added.map(edit).collect())
}

/// `<` for `<=` where the test lets a position in, and `<=` for `<` where it turns one away.
fn without_ties(program: &Program, test: Node) -> Option<Edit> {
    let operator = program.comparison(test)?.operator;
    let old = program.text_of(operator);
    let new = old.strip_suffix('=').map_or(format!("{old}="), str::to_owned);
    Some(Edit::swap(program, operator, &new, LIKELY))
}

/// A Python list of visited cells as a set, with tuples for its keys.
fn as_set(program: &Program, name: &str) -> Option<Edit> {
    let table = program.tables.iter().find(|table| table.name == name && !program.has_braces())?;
    let tupled = |key: Node| {
        let text = program.text_of(key);
        if key.kind() == "list" { format!("({})", &text[1..text.len() - 1]) } else { text.into() }
    };
    let mut replacements = Vec::new();
    for access in &table.accesses {
        replacements.push((access.keys[0].byte_range(), tupled(access.keys[0])));
        if let Use::Mark(put) = access.usage {
            replacements.push((program.call(put)?.name.byte_range(), "add".into()));
        }
    }
    let made = program.nodes().filter_map(|node| program.definition(node));
    for (_, value) in made.filter(|&(target, _)| program.text_of(target) == name) {
        let first = children(value).pop().filter(|_| value.kind() == "list");
        let set = first.map_or("set()".into(), |first| format!("{{{}}}", tupled(first)));
        replacements.push((value.byte_range(), set));
    }
    Some(Edit::new(replacements, Change::UseSet(name.into()), LIKELY))
}

/// `=` for `==`, or a mark where an entry stands alone.
fn made_to_write(program: &Program, idle: Node) -> Vec<Edit> {
    if let Some(test) = program.comparison(idle) {
        return vec![Edit::swap(program, test.operator, "=", LIKELY)];
    }
    let write = |value| format!("{} = {value}", program.text_of(idle));
    ["1", program.language.idioms.truths[1]]
        .map(|value| Edit::swap(program, idle, &write(value), LIKELY))
        .into()
}
