//! A statement dropped or moved, or a variable that is not set afresh in each round.

use itertools::Itertools;
use tiltcart_languages::syntax::{ancestors, descendants};
use tiltcart_problem::Remedy;
use tiltcart_trace::Slip;
use tree_sitter::Node;

use crate::Change;
use crate::edits::code::Program;
use crate::edits::{COMMON, Edit, LIKELY, RARE, UNLIKELY};

/// A longer statement is moved only by moving its neighbour past it.
const MAX_LINES: usize = 8;
const MAX_PLACES: usize = 3;

/// Before a statement, or after it.
#[derive(Clone, Copy)]
enum Place<'a> {
    Before(Node<'a>),
    After(Node<'a>),
}

pub fn edits(program: &Program) -> Vec<Edit> {
    let is_movable = |node: &Node| {
        (program.language.syntax.statements.contains(&node.kind()) || node.kind() == "if_statement")
            && program.is_in_block(*node)
            && node.end_position().row - node.start_position().row < MAX_LINES
    };
    let mut edits = Vec::new();
    for statement in program.nodes().filter(is_movable) {
        let text = program.text_of(statement).to_owned();
        let remedy = program.is_guard(statement).then_some(Remedy::MoveTest);
        let twin =
            program.twin_of(statement).filter(|twin| twin.start_byte() > statement.start_byte());
        let groups = twin.map(|twin| vec![statement, twin]).into_iter().chain([vec![statement]]);
        for group in groups {
            if !statement.kind().ends_with("declaration") {
                let removals = group.iter().map(|&own| program.remove(own)).collect();
                edits.push(Edit::new(removals, Change::Remove(text.clone()), RARE).being(remedy));
            }
            let places = destinations(program, statement).into_iter().filter(|_| {
                twin.is_none_or(|twin| twin.parent() == statement.parent()) || group.len() == 1
            });
            edits.extend(places.filter_map(|(place, cost)| {
                Some(moved(program, &group, place, cost)?.being(remedy))
            }));
        }
    }
    edits.extend(program.nodes().filter_map(|node| branches_exchanged(program, node)));
    edits.extend(program.nodes().filter_map(|node| else_dropped(program, node)));
    edits.extend(resets(program));
    edits.extend(uncommented(program));
    edits
}

fn moved(program: &Program, group: &[Node], place: Place, cost: usize) -> Option<Edit> {
    let text = group.iter().map(|&statement| program.dedented(statement)).join("\n");
    let (anchor, inserted) = match place {
        Place::Before(next) => (next, program.insert_before(next, &text)),
        Place::After(last) => (last, program.insert_after(last, &text)),
    };
    let is_inward = program.loops_around(anchor).len() > program.loops_around(group[0]).len();
    // A copy that is used on the way to its new place has to be made in both.
    let is_used_before = |statement: Node| {
        let Some((target, _)) = statement.named_child(0).and_then(|own| program.definition(own))
        else {
            return false;
        };
        let between = statement.end_byte()..anchor.start_byte();
        let names = program.names_in(statement.parent().unwrap_or(statement)).into_iter();
        let mut names = names.filter(|name| between.contains(&name.start_byte()));
        is_inward && names.any(|name| program.is_same_name(name, target))
    };
    let leaving = group.iter().filter(|&&statement| !is_used_before(statement)).collect_vec();
    let change = match leaving.first() {
        Some(&&first) if leaving.len() == group.len() => {
            Change::Move(program.text_of(first).into())
        }
        _ => Change::Add(text),
    };
    let removals = leaving.iter().map(|&&statement| program.remove(statement));
    let is_of_copy =
        ["copy(", "clone("].iter().any(|call| program.text_of(group[0]).contains(call));
    let cost = if is_of_copy && is_inward { LIKELY } else { cost };
    (!group.contains(&anchor))
        .then(|| Edit::new(inserted.into_iter().chain(removals).collect(), change, cost))
}

/// Past its near neighbours, into a loop that follows it, or out of the block that it is in.
fn destinations<'a>(program: &'a Program, statement: Node<'a>) -> Vec<(Place<'a>, usize)> {
    let (all, at) = program.siblings(statement);
    // Tests in the wrong order are much commoner than other statements are.
    let extra = if program.is_if(statement) { 0 } else { COMMON };
    let earlier = (1..=MAX_PLACES).filter_map(|far| {
        Some((
            Place::Before(all[at.checked_sub(far)?]),
            extra + if far == 1 { COMMON } else { RARE },
        ))
    });
    let later = (1..=MAX_PLACES).filter_map(|far| {
        Some((Place::After(*all.get(at + far)?), extra + if far == 1 { RARE } else { UNLIKELY }))
    });
    let mut places = earlier.chain(later).collect_vec();

    let defined = descendants(statement)
        .filter_map(|part| program.definition(part))
        .flat_map(|(target, _)| program.names_in(target));
    let defined = defined.collect_vec();
    let uses = |node: Node| defined.iter().any(|&name| program.mentions(node, name));
    let next_loop = all[at + 1..]
        .iter()
        .copied()
        .find(|&next| program.is_loop(next) && (defined.is_empty() || uses(next)));
    let inner_loops = next_loop
        .into_iter()
        .flat_map(descendants)
        .filter(|&inner| program.is_loop(inner) && (uses(inner) || Some(inner) == next_loop));
    for body in inner_loops.take(MAX_PLACES).map(|inner| program.body_of(inner)) {
        // A copy goes just before its first use, after the tests that skip the round.
        let targets = [body.first().copied(), body.iter().copied().find(|&user| uses(user))];
        places.extend(
            targets.into_iter().flatten().map(|target| {
                (Place::Before(target), if defined.is_empty() { RARE } else { COMMON })
            }),
        );
    }
    let owner = ancestors(statement)
        .find(|&outer| program.is_in_block(outer))
        .filter(|&outer| program.is_loop(outer) || program.is_if(outer));
    places.extend(owner.map(|owner| (Place::Before(owner), RARE + extra)));
    places.extend(
        owner
            .filter(|_| at + MAX_PLACES >= all.len())
            .map(|owner| (Place::After(owner), RARE + extra)),
    );
    places
}

/// The `else if` that follows an `if`, if there is one.
fn next_branch<'a>(program: &Program, test: Node<'a>) -> Option<Node<'a>> {
    let other =
        test.child_by_field_name("alternative").filter(|_| test.kind() == "if_statement")?;
    Some(if other.kind() == "else_clause" { other.named_child(0)? } else { other })
        .filter(|&next| program.is_if(next))
}

/// `if a ... else if b ...` with `b` tested first.
fn branches_exchanged(program: &Program, test: Node) -> Option<Edit> {
    let parts = |branch: Node<'_>| {
        Some(
            program.condition_of(branch)?.start_byte()
                ..branch.child_by_field_name("consequence")?.end_byte(),
        )
    };
    let (first, second) = (parts(test)?, parts(next_branch(program, test)?)?);
    let [one, other] = [&first, &second].map(|range| program.slice(range.clone()).to_owned());
    let change = Change::Move(program.text_of(next_branch(program, test)?).into());
    Some(Edit::new(vec![(first, other), (second, one)], change, RARE).being(Remedy::MoveTest))
}

/// An `else if` whose test has to be made in either case.
fn else_dropped(program: &Program, test: Node) -> Option<Edit> {
    let next = next_branch(program, test)?;
    if !program.has_braces() {
        return Some(Edit::swap(program, next.child(0)?, "if", RARE));
    }
    let gap = test.child_by_field_name("consequence")?.end_byte()..next.start_byte();
    let change = Change::Replace { old: "else if".into(), new: "if".into() };
    Some(Edit::new(vec![(gap, format!("\n{}", program.indent_of(test)))], change, RARE))
}

/// Lines of code that were turned into comments, and not turned back.
fn uncommented(program: &Program) -> Vec<Edit> {
    let is_jump = |text: &str| {
        let first = text.trim_start_matches(['#', ' ', '\t']).split(' ').next();
        first.is_some_and(|word| ["return", "continue", "break"].contains(&word))
    };
    let is_code = |comment: &Node| {
        let text = program.text_of(*comment);
        comment.kind().ends_with("comment")
            && program.indent_of(*comment).len() == comment.start_position().column
            && text.is_ascii()
            && !text.contains("print")
            && (text.contains('=') || text.ends_with([':', ';', '{', '}']) || is_jump(text))
    };
    let lines = program.nodes().filter(is_code).map(|comment| vec![comment]);
    let runs = lines.coalesce(|run, next| {
        let is_next = run
            .last()
            .is_some_and(|last| last.start_position().row + 1 == next[0].start_position().row);
        if is_next { Ok([run, next].concat()) } else { Err((run, next)) }
    });
    let edit = |run: Vec<Node>| {
        let first = program.text_of(run[0]);
        let sign = first.len() - first.trim_start_matches(['#', '/']).trim_start().len();
        let signs = run.iter().map(|line| {
            (line.start_byte()..line.end_byte().min(line.start_byte() + sign), String::new())
        });
        Edit::new(signs.collect(), Change::Uncomment, LIKELY)
    };
    runs.map(edit).collect()
}

/// Flags that one round sets and the next still sees, cleared as each round begins.
fn resets(program: &Program) -> Vec<Edit> {
    let definitions = program.nodes().filter_map(|node| program.definition(node));
    let raised = definitions.filter(|&(target, value)| {
        target.kind() == "identifier" && program.truth(value) == Some(true)
    });
    let flags = raised.collect_vec();
    let mut edits = Vec::new();
    for round in program.nodes().filter(|&node| program.is_loop(node)) {
        let body = program.body_of(round);
        let is_in_body =
            |&part: &Node| program.statement_of(part).is_some_and(|own| body.contains(&own));
        let own = descendants(round).filter(is_in_body).filter_map(|part| program.definition(part));
        let set_here = own.map(|(target, _)| target).collect_vec();
        let stale = flags.iter().filter(|&&(flag, _)| {
            program.mentions(round, flag)
                && !set_here.iter().any(|&own| program.is_same_name(own, flag))
        });
        let cleared = |&(flag, raised): &(Node, Node)| {
            let is_number = program.number(raised).is_some();
            let unset = if is_number { "0" } else { program.language.idioms.truths[0] };
            program.terminated(&format!("{} = {unset}", program.text_of(flag)))
        };
        let each = stale.map(|own| (program.text_of(own.0), cleared(own))).unique().collect_vec();
        let all = (each.len() > 1).then(|| (each[0].0, each.iter().map(|own| &own.1).join("\n")));
        for (flag, text) in all.into_iter().chain(each) {
            edits.extend(body.first().map(|&first| Edit {
                slip: Some(Slip::NotReset(flag.into())),
                ..Edit::new(program.insert_before(first, &text), Change::Add(text), COMMON + 2)
            }));
        }
    }
    edits
}
