//! The start cells: a piece's letter left on the board, or its start left out of its track.

use itertools::Itertools;
use tiltcart_languages::Replacement;
use tiltcart_languages::syntax::{ancestors, children, descendants};
use tiltcart_problem::{PieceKind, Remedy};
use tiltcart_trace::program::Effect;
use tree_sitter::Node;

use crate::Change;
use crate::edits::code::{Access, Program, Use};
use crate::edits::{COMMON, Edit, RARE};

pub fn cleared(program: &Program) -> Vec<Edit> {
    let mut edits = vec![Edit::new(where_found(program), Change::ClearStarts, COMMON)];
    let tests = program
        .nodes()
        .map(|node| open_cell_tests(program, node))
        .filter(|forms| !forms.is_empty())
        .collect_vec();
    for form in 0..2 {
        let each = tests.iter().filter_map(|forms| forms.get(form)).collect_vec();
        edits.extend(Edit::together(&each));
        edits.extend(each.into_iter().cloned());
    }
    edits.into_iter().map(|edit| edit.being(Remedy::ClearStarts)).collect()
}

/// The last statement that runs when a cell is found to hold a symbol, and that cell.
fn finds<'a>(program: &Program, symbol: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
    let outer = symbol.parent()?;
    if let Some(test) = program.comparison(outer).filter(|test| test.operator.kind().contains("=="))
    {
        let branch = ancestors(outer)
            .find(|&branch| program.is_if(branch))
            .filter(|&branch| program.condition_of(branch) == Some(outer))?;
        return Some((
            program.body_of(branch).into_iter().rfind(|&last| !program.is_jump(last))?,
            if test.left == symbol { test.right } else { test.left },
        ));
    }
    let case = ancestors(symbol).take(2).find(|&case| program.is_block(case))?;
    let last = children(case).into_iter().rfind(|last| last.kind() == "expression_statement")?;
    let switch = ancestors(case).find(|outer| {
        outer.kind().starts_with("switch_") && outer.child_by_field_name("body").is_some()
    })?;
    Some((
        last,
        program
            .condition_of(switch)
            .or_else(|| children(switch.child_by_field_name("value")?).pop())?,
    ))
}

/// Where the program finds the pieces' letters, it turns their cells into floor.
fn where_found(program: &Program) -> Vec<Replacement> {
    let board = program.board().map(|(board, _)| board);
    let clear = |letter: Node| {
        let floor = program.text_of(letter).replace(
            program
                .symbols(letter)
                .filter(|own| program.problem().piece_starting_on(own).is_some())?,
            &char::from(program.problem().layout.floor).to_string(),
        );
        let (last, cell) = finds(program, letter)?;
        // The letter may have been seen in a copy of the cell, such as `line[j]`.
        let cell = match (program.element(cell), &loop_variables(program, last)[..]) {
            (Some((_, indexes)), _) if indexes.len() == 2 => program.text_of(cell).to_owned(),
            (_, [column, row, ..]) if program.element(cell).is_none() => {
                format!("{}[{row}][{column}]", board?)
            }
            _ => program.text_of(cell).to_owned(),
        };
        let is_scan = program
            .loops_around(last)
            .last()
            .is_some_and(|outer| outer.kind() != "while_statement");
        is_scan
            .then(|| program.insert_after(last, &program.terminated(&format!("{cell} = {floor}"))))
    };
    program.nodes().filter_map(clear).flatten().collect()
}

/// The variables of the loops round a node, the innermost first.
fn loop_variables<'a>(program: &'a Program, node: Node<'a>) -> Vec<&'a str> {
    let first_name =
        |round: Node<'a>| program.names_in(round).first().map(|&name| program.text_of(name));
    program.loops_around(node).into_iter().filter_map(first_name).collect()
}

/// A test for floor, as one for anything but a wall, or but a wall and the hole. That holds
/// however the letters were found, and also where the rows cannot be changed.
fn open_cell_tests(program: &Program, test: Node) -> Vec<Edit> {
    let problem = program.problem();
    let [floor, wall] = [problem.layout.floor, problem.layout.wall].map(char::from);
    let is_passable = |own: char| {
        let is_marker = problem.layout.markers.iter().any(|&marker| own == marker.into());
        own == floor || (is_marker && problem.piece_starting_on(&own.to_string()).is_none())
    };
    let is_open = |&literal: &Node| {
        program
            .symbols(literal)
            .is_some_and(|own| own.contains(floor) && own.chars().all(is_passable))
    };
    let operator = program.operator_of(test).map_or("", |operator| operator.kind());
    let (cell, literal, is_negated) = match (program.call(test), &children(test)[..]) {
        (Some(call), _)
            if call.arguments.len() == 1 && program.effect_of(test) == Effect::Lookup =>
        {
            (call.arguments[0], call.receiver, false)
        }
        (_, &[cell, literal]) if ["==", "===", "in", "!=", "!==", "not in"].contains(&operator) => {
            (cell, Some(literal), operator.starts_with(['!', 'n']))
        }
        _ => return Vec::new(),
    };
    // In `cell in ("O", target)`, the floor's own literal shows how to write the wall's.
    let first_open = |own| [own].into_iter().chain(children(own)).find(is_open);
    let Some(literal) = literal.and_then(first_open) else { return Vec::new() };
    let (idioms, quote) = (&program.language.idioms, &program.text_of(literal)[..1]);
    let differs = |symbol| {
        format!(
            "{} {} {quote}{symbol}{quote}",
            program.text_of(cell),
            if is_negated { idioms.equal } else { idioms.unequal }
        )
    };
    let or_hole = problem
        .layout
        .hole
        .map(|hole| program.extended(test, [differs(wall), differs(hole.into())], !is_negated));
    [differs(wall)]
        .into_iter()
        .chain(or_hole)
        .map(|form| Edit::swap(program, test, &form, RARE))
        .collect()
}

/// Each piece's start is marked where it is found, or each position as it is taken up.
pub fn marked(program: &Program) -> Vec<Edit> {
    let mark_of = |piece| {
        let mut own = program
            .tables
            .iter()
            .flat_map(|table| &table.accesses)
            .filter(|access| program.piece_of(access.node) == Some(piece));
        own.rfind(|access| matches!(access.usage, Use::Mark(_)))
    };
    let Some(marks) = program.problem().each_piece().map(mark_of).collect::<Option<Vec<_>>>()
    else {
        return Vec::new();
    };
    let at_start = |(kind, mark): (&PieceKind, &&Access)| {
        let mut found = program
            .nodes()
            .filter(|&node| {
                kind.start.symbol().is_some_and(|own| program.is_symbol(node, own.into()))
            })
            .filter_map(|node| finds(program, node));
        let (last, cell) = found.find_map(|(last, cell)| Some((last, program.element(cell)?.1)))?;
        let cell = cell.iter().map(|&index| program.text_of(index).to_owned()).collect_vec();
        Some(program.insert_after(last, &mark_at(program, mark, &cell)?))
    };
    let found = program.problem().pieces.iter().zip(&marks).filter_map(at_start).collect_vec();
    let groups = [found.concat()].into_iter().chain(found);
    let taken_up = program.handovers().into_iter().filter_map(|(node, handover)| {
        let current = handover.current.as_ref()?;
        let lines = marks
            .iter()
            .zip(current.pieces())
            .map(|(mark, piece)| mark_at(program, mark, &current[piece]));
        let outermost = program
            .loops_around(node)
            .into_iter()
            .rfind(|round| round.kind() != "while_statement")?;
        Some(program.insert_before(outermost, &lines.collect::<Option<Vec<_>>>()?.join("\n")))
    });
    let edit = |replacements, cost| {
        Edit::new(replacements, Change::MarkStarts, cost).being(Remedy::MarkStarts)
    };
    groups.map(|group| edit(group, COMMON)).chain(taken_up.map(|group| edit(group, RARE))).collect()
}

/// A statement like one that makes a mark, for another cell.
fn mark_at(program: &Program, mark: &Access, cell: &[String]) -> Option<String> {
    let keys = mark.keys.iter().copied().filter(|&key| program.number(key).is_none());
    let is_tuple = |key: &Node| program.language.syntax.lists.contains(&key.kind());
    let keys =
        keys.flat_map(|key| if is_tuple(&key) { children(key) } else { vec![key] }).collect_vec();
    let changes = match (&keys[..], cell) {
        ([key], [row, column]) if descendants(*key).count() == 1 => {
            vec![(*key, format!("({row}, {column})"))]
        }
        _ if keys.len() == cell.len() => keys.iter().copied().zip(cell.iter().cloned()).collect(),
        _ => return None,
    };
    let place = program.text_with_all(mark.node, changes);
    Some(program.terminated(&match mark.usage {
        Use::Mark(write) if mark.is_array => {
            format!("{place} = {}", program.text_of(program.assigned_value(write)))
        }
        _ => place,
    }))
}
