//! The first wrong step, in words and boards.

use tiltcart_core::Direction;
use tiltcart_problem::{Board, Breach, Move, Piece, Places, Point, Problem};
use tiltcart_trace::{Conclusion, Miss, NoStep, Step, StepKind};

use super::quote;
use crate::outline::{Listing, Outline, Part, Tone};
use crate::playback::{Frame, Playback, Scene, Token};
use crate::{Message, terms};

pub fn kind_id(kind: &StepKind) -> &'static str {
    match kind {
        StepKind::IllegalMove { .. } => "illegal-move",
        StepKind::MissedMove(_) => "missed-move",
        StepKind::WrongEnding(_) => "wrong-ending",
    }
}

/// The slide that the program gets wrong, if it is one slide.
pub fn way(step: &Step) -> Option<Direction> {
    match step.kind {
        StepKind::IllegalMove { way, .. } => way,
        StepKind::WrongEnding(Conclusion::Loses(way)) => Some(way),
        _ => None,
    }
}

/// What goes wrong, in a few sentences.
pub fn sentences(step: &Step, listing: Listing) -> Message {
    let (plan, line) = (&step.plan, listing.line(&step.quote.span).to_string());
    let (after, moves) = (terms::after(plan), terms::length(&step.board, plan));
    let direction = join!(way(step).map(terms::direction));
    let text = match step.kind {
        StepKind::IllegalMove { way: Some(_), breach, .. } if breach.rule.is_loss() => {
            say!("step-plays-on-lost", after = after, direction = direction, line = line)
        }
        StepKind::IllegalMove { way, breach, got } => {
            let second = got.pair().map(|[_, &second]| cell(second));
            let places = say!("places", first = cell(got[Piece(0)]), second = second);
            let id = match way {
                Some(_) => "step-illegal-slide",
                None if step.routes_apart => "step-routes-apart",
                None => "step-illegal-steps",
            };
            let what = say!(id, after = after, direction = direction, line = line, places = places);
            let advice = step.routes_apart.then(|| join!(" ", say!("step-search-together")));
            join!(what, " ", broken(plan.problem, breach), advice)
        }
        StepKind::MissedMove(miss) => {
            let how = match miss {
                Miss::Refused => say!("step-refused", line = line),
                Miss::Abandoned => say!("step-abandoned", line = line),
                Miss::NeverMade => say!("step-never-made", line = line),
            };
            join!(needed(step), " ", how)
        }
        StepKind::WrongEnding(conclusion) => match conclusion {
            Conclusion::OverCap => say!("step-over-cap", plan = plan, moves = moves, line = line),
            Conclusion::Loses(_) => {
                say!("step-loss-taken-for-win", after = after, direction = direction, line = line)
            }
            Conclusion::NotWon => say!("step-not-won", after = after, line = line),
            Conclusion::WinNotUsed | Conclusion::Miscounted if plan.moves.is_empty() => {
                say!("step-won-at-start", line = line)
            }
            Conclusion::WinNotUsed => {
                say!("step-win-not-used", plan = plan, moves = moves, line = line)
            }
            Conclusion::Miscounted => {
                say!("step-miscounted", plan = plan, moves = moves, line = line)
            }
            Conclusion::NoWin => say!("step-no-win", line = line),
        },
    };
    text.about(plan.problem)
}

/// Names the move that the program misses, which is the last of the step's play.
fn needed(step: &Step) -> Message {
    let Some((last, before)) = step.plan.split_last() else { return join!() };
    let (after, name) = (terms::after(&before), terms::move_name(before.problem, last));
    match last {
        Move::Slide(_) => say!("step-missed-slide", after = after, direction = name),
        Move::Steps(_) => say!("step-missed-steps", after = after, turn = name),
    }
}

/// A row and a column, counted from 0 as the axes and the program count them.
pub fn cell(at: Point) -> Message {
    if at == Point::NOWHERE {
        say!("no-cell")
    } else {
        join!(format!("({}, {})", at.row, at.column))
    }
}

/// The rule that a move breaks, with no word of the cell.
pub fn broken(problem: &'static Problem, breach: Breach) -> Message {
    let (id, piece) = (breach.rule.id(), terms::subject(problem, breach.piece));
    say!(format!("broken-{id}"), piece = piece).about(problem).or(format!("rule-{id}"))
}

pub fn no_step(reason: NoStep) -> Message {
    if reason == NoStep::TooLarge {
        say!("hunt-too-large")
    } else {
        say!("no-step", cause = lack(reason))
    }
}

/// What kept a program from being followed.
pub fn lack(reason: NoStep) -> Message {
    match reason {
        NoStep::TooLarge => say!("no-step-too-large"),
        NoStep::OtherProblem => say!("no-step-other-problem"),
        NoStep::NoProbes => say!("no-step-no-probes"),
        NoStep::Unsupported => say!("no-step-unsupported"),
        NoStep::Differs => say!("no-step-differs"),
        NoStep::TooLong => say!("no-step-too-long"),
        NoStep::NoPositions => say!("no-step-no-positions"),
        NoStep::Apart => say!("no-step-apart"),
        NoStep::Unproven => say!("no-step-unproven"),
    }
}

/// Adds a step. Its board is given too, unless it is the one that has been shown already.
pub fn add(out: &mut Outline, step: &Step, listing: Listing, shown: &Board) {
    let (id, board) = (kind_id(&step.kind), step.board.clone());
    out.push(Part::Heading(Tone::Notice, say!(format!("step-heading-{id}"))));
    if board == *shown {
        out.push(Part::Detail(sentences(step, listing)));
    } else {
        out.extend([
            Part::Detail(say!("step-other-board")),
            Part::input(&board),
            Part::Paragraph(sentences(step, listing)),
        ]);
    }
    out.extend(quote::outline(&step.quote));
    let moments = moments(step);
    out.extend((!moments.is_empty()).then_some(Part::Moments(board, moments)));
}

/// The boards to show.
fn moments(step: &Step) -> Vec<Frame> {
    let (board, frame) = (&step.board, Frame::plain);
    let mut played: Vec<Scene> = Playback::new(board, &step.plan).scenes().collect();
    let Some(last) = played.pop() else { return Vec::new() };
    let at_rest = |token: &Token| token.clone().moved(board, Point::of(token.cell()));
    let before = |scene: &Scene| frame(say!("panel-before"), scene.iter().map(at_rest).collect());
    let by_the_rules = way(step).and_then(|way| {
        let longer = step.plan.then(Move::Slide(way));
        Some(frame(say!("panel-rules"), Playback::new(board, &longer).frames().last()?.scene))
    });
    let frames = match step.kind {
        StepKind::IllegalMove { got, .. } => {
            vec![Some(before(&last)), by_the_rules, Some(as_the_program_has_it(board, &last, got))]
        }
        StepKind::MissedMove(_) => {
            vec![played.last().map(before), Some(frame(say!("panel-missed"), last))]
        }
        StepKind::WrongEnding(Conclusion::Loses(_)) => vec![Some(before(&last)), by_the_rules],
        StepKind::WrongEnding(Conclusion::NotWon) => vec![Some(frame(say!("panel-program"), last))],
        StepKind::WrongEnding(_) => Vec::new(),
    };
    frames.into_iter().flatten().collect()
}

/// The pieces where the program puts them, with a mark if they share a cell. A piece that is off
/// the board is not drawn.
fn as_the_program_has_it(board: &Board, before: &Scene, got: Places) -> Frame {
    let token = |piece: Piece| {
        let alone = Token { dropped: false, ..Token::new(board, piece, got[piece])? };
        let has_trail = !board.problem().slides();
        Some(if has_trail { before[piece.0].clone().moved(board, got[piece]) } else { alone })
    };
    let scene: Scene = got.pieces().filter_map(token).collect();
    let marks = scene.first().filter(|_| got.share_a_cell()).map(Token::cell).into_iter().collect();
    Frame { label: say!("panel-program"), scene, marks }
}
