//! A piece on its goal stays there: it takes no step, and its own mark is no bar to it.

use itertools::Itertools;
use tiltcart_languages::Replacement;
use tiltcart_languages::syntax::children;
use tiltcart_problem::{ByPiece, Piece, Remedy};
use tree_sitter::Node;

use super::collisions::same_cell;
use crate::Change;
use crate::edits::code::{Program, Use};
use crate::edits::{COMMON, Edit};

const MAX_CONDITIONS: usize = 8;
const MAX_DERIVED: usize = 3;

/// A way to say that a piece is on its goal, and to say that it is not.
#[derive(Clone)]
struct Arrival {
    is: String,
    is_not: String,
}

/// A test of a piece's track.
struct TrackTest<'a> {
    piece: Piece,
    node: Node<'a>,
    /// Its value if the cell has no mark.
    when_clear: bool,
}

pub fn edits(program: &Program) -> Vec<Edit> {
    let accesses = program.tables.iter().flat_map(|table| &table.accesses);
    let tests = accesses.filter_map(|access| {
        let Use::Test(node, when_clear) = access.usage else { return None };
        let (node, when_clear) = node
            .parent()
            .filter(|&outer| program.negand(outer).is_some())
            .map_or((node, when_clear), |outer| (outer, !when_clear));
        Some(TrackTest { piece: program.piece_of(access.node)?, node, when_clear })
    });
    let home = |node: Node| program.function_of(node).map(|home| home.start_byte());
    let mut by_function = tests.into_group_map_by(|test| home(test.node));
    let anchors = by_function.values().map(|tests| tests[0].node).sorted_by_key(Node::start_byte);
    // The tracks may be tested in a helper, and the steps still be taken in the search itself.
    let anchors = anchors.chain(program.handover_statements()).unique_by(|&node| home(node));
    let mut edits = Vec::new();
    for anchor in anchors.collect_vec() {
        let tests = by_function.remove(&home(anchor)).unwrap_or_default();
        for (index, arrival) in arrivals(program, anchor).iter().enumerate() {
            let stays = no_step(program, anchor, arrival);
            for joint in [None].into_iter().chain(joint_of(program, &tests).map(Some)) {
                let exempt = tests
                    .iter()
                    .map(|test| exempted(program, test, &arrival[test.piece], joint.is_some()));
                let exempt = exempt.chain(joint.clone()).collect_vec();
                let forms = [stays.clone(), exempt.clone(), [exempt, stays.clone()].concat()];
                edits.extend(forms.map(|form| {
                    Edit::new(form, Change::GoalRule, COMMON + index / 2).being(Remedy::Park)
                }));
            }
        }
    }
    edits
}

/// Each way to tell that the first piece has arrived, with the same for the second.
fn arrivals(program: &Program, near: Node) -> Vec<ByPiece<Arrival>> {
    let own = |test: Node| Arrival { is: program.grouped(test), is_not: program.negated(test) };
    let firsts = program.conditions_near(near).into_iter().filter(|&test| {
        let is_order = program
            .operands_of(test)
            .iter()
            .filter_map(|&part| program.comparison(part))
            .any(|test| test.operator.kind().contains(['<', '>']));
        program.piece_of(test) == Some(Piece(0))
            && !is_order
            && !program.text_of(test).contains(program.text_of(near))
    });
    let tested = firsts
        .sorted_by_key(|test| test.byte_range().len())
        .filter_map(|first| Some([first, program.twin_of(first)?].into_iter().map(own).collect()));
    let idioms = &program.language.idioms;
    let written = |is: String| {
        let is_not = if is.contains(program.language.syntax.and) {
            format!("{}({is})", idioms.not)
        } else {
            is.replace(idioms.equal, idioms.unequal)
        };
        Arrival { is, is_not }
    };
    let board = program.board().map(|(board, _)| board);
    let on_goal = |piece: Piece, cell: &[String]| {
        let cell = match cell {
            [row, column] => format!("[{row}][{column}]"),
            whole => format!("[{0}[0]][{0}[1]]", whole.first()?),
        };
        let goal = char::from(program.problem().pieces[piece.0].goal?.symbol()?);
        Some(written(format!("{}{cell} {} {goal}", board?, idioms.equal)))
    };
    let derived = program
        .handovers()
        .into_iter()
        .filter_map(|(_, handover)| Some((handover.current.as_ref()?, &handover.next)))
        .flat_map(|(current, next)| {
            [
                program.problem().by_piece(|piece| on_goal(piece, &current[piece])),
                program.problem().by_piece(|piece| {
                    same_cell(program, &next[piece], &current[piece]).map(written)
                }),
            ]
        });
    let before_step =
        program.problem().by_piece(|piece| on_goal(piece, &cell_before_step(program, piece)?));
    derived
        .chain([before_step])
        .filter_map(ByPiece::all)
        .unique_by(|arrival| arrival[Piece(0)].is.clone())
        .take(MAX_DERIVED)
        .chain(tested.take(MAX_CONDITIONS))
        .sorted_by_key(|arrival| arrival[Piece(0)].is.len())
        .collect()
}

/// For `board[nr][nc]` after `nr = r + dr` and `nc = c + dc`, the texts `r` and `c`.
fn cell_before_step(program: &Program, piece: Piece) -> Option<Vec<String>> {
    let (board, _) = program.board()?;
    let before = |&index: &Node| {
        let sum = program.value_of(index).filter(|&sum| is_sum(program, sum))?;
        let own = children(sum).into_iter().find(|&term| program.piece_of(term) == Some(piece))?;
        Some(program.text_of(own).to_owned())
    };
    let cells = program.nodes().filter_map(|node| program.element(node));
    cells
        .filter(|cell| program.text_of(cell.0) == board)
        .find_map(|(_, indexes)| indexes.iter().map(before).collect())
}

fn is_sum(program: &Program, node: Node) -> bool {
    program.operator_of(node).is_some_and(|operator| matches!(operator.kind(), "+" | "+="))
}

/// In `seen_first && seen_second` a piece may go back alone, so the "and" has to be an "or".
fn joint_of(program: &Program, tests: &[TrackTest]) -> Option<Replacement> {
    let [one, other] = tests else { return None };
    let joint = one.node.parent().filter(|&outer| {
        Some(outer) == other.node.parent() && program.is_and(outer) != one.when_clear
    })?;
    let operator =
        if one.when_clear { program.language.syntax.and } else { program.language.idioms.or };
    Some((program.operator_of(joint)?.byte_range(), operator.into()))
}

fn exempted(
    program: &Program,
    test: &TrackTest,
    arrival: &Arrival,
    is_joined: bool,
) -> Replacement {
    let guard = if test.when_clear { &arrival.is } else { &arrival.is_not };
    let parts = [guard.clone(), program.text_of(test.node).to_owned()];
    let text = if is_joined {
        format!("({})", program.joined(parts, !test.when_clear))
    } else {
        program.extended(test.node, parts, !test.when_clear)
    };
    (test.node.byte_range(), text)
}

/// Each `row + dr[i]` of a piece, with a step of 0 once it has arrived.
fn no_step(program: &Program, near: Node, arrival: &ByPiece<Arrival>) -> Vec<Replacement> {
    let stopped = |sum: Node| {
        let (&[cell, step], true) = (&children(sum)[..], is_sum(program, sum)) else { return None };
        let is = &arrival[program.piece_of(cell).filter(|_| program.number(step).is_none())?].is;
        let text = program.text_of(step);
        Some((
            step.byte_range(),
            if program.has_braces() {
                format!("({is} ? 0 : {text})")
            } else {
                format!("(0 if {is} else {text})")
            },
        ))
    };
    program
        .nodes()
        .filter(|&node| program.function_of(node) == program.function_of(near))
        .filter_map(stopped)
        .collect()
}
