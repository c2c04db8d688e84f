//! The lines to edit, each with the sentence that links it to the wrong step.

use itertools::Itertools;
use tiltcart_hunt::Explanation;
use tiltcart_problem::{Axis, Judge, Piece, Problem};
use tiltcart_trace::{Cause, Decision, Halt, Held, Lapse, Leftover, Reason, Use, Waste};

use super::{quote, rules, slips, step};
use crate::outline::{Listing, Outline, Part, Tone};
use crate::writer::printable;
use crate::{Message, terms};

pub fn add(out: &mut Outline, found: &Explanation, listing: Listing, judge: &'static Judge) {
    if !found.causes.is_empty() {
        out.push(Part::Heading(Tone::Notice, say!("causes-heading", count = found.causes.len())));
    }
    let texts = found.causes.iter().zip(sentences(found, listing, judge));
    out.extend(texts.map(|(cause, text)| Part::Cause(quote::marks(&cause.quote), text)));
}

/// For each cause: the rule, what its line does instead, its values, and what editing it did. A rule
/// or an edit's result is given only the first time.
pub fn sentences(found: &Explanation, listing: Listing, judge: &'static Judge) -> Vec<Message> {
    use Lapse::{SetsOnce, UndoesWrongly, Writes};
    let (problem, mut told) = (judge.problem, Vec::new());
    let of_cause = |(index, cause): (usize, &Cause)| {
        let rule =
            rules::broken_by(cause, &found.analysis, judge).filter(|own| !told.contains(own));
        told.extend(rule.clone());
        let names_its_value =
            matches!(cause.reason, Reason::Leftover(Writes | SetsOnce | UndoesWrongly, _));
        let names_the_slip = matches!(
            cause.reason,
            Reason::NeverTrue(_) | Reason::MixedAxes { .. } | Reason::NoEffect
        );
        let is_same_edit =
            |own: &&Cause| own.edited == cause.edited && own.support == cause.support;
        let edited = |support| match found.causes[..index].iter().find(is_same_edit) {
            Some(first) => {
                say!("cause-same-edit", line = listing.line(&first.quote.span).to_string())
            }
            None => slips::edited(support),
        };
        let parts = [
            rule,
            seen(&cause.reason, listing, problem),
            cause.slip.as_ref().filter(|_| !names_the_slip).map(|own| slips::amiss(own, listing)),
            quote::values_of(&cause.quote, problem).filter(|_| !names_its_value),
            cause.support.map(edited),
        ];
        Message::list(parts.into_iter().flatten(), " ").about(problem)
    };
    found.causes.iter().enumerate().map(of_cause).collect()
}

fn seen(reason: &Reason, listing: Listing, problem: &'static Problem) -> Option<Message> {
    let line = |span| listing.line(span).to_string();
    Some(match reason {
        Reason::Decision(decision) => decided(decision, listing, problem),
        Reason::LastWrite(Use::Cell(piece)) => {
            say!("cause-computes", piece = terms::piece(problem, *piece))
        }
        Reason::LastWrite(Use::Answer) => say!("cause-gives-answer"),
        Reason::LastWrite(Use::Count(times)) => say!("cause-counts", times = *times),
        Reason::LastWrite(Use::Price { play, added, cost }) => {
            let (last, before) = play.split_last()?;
            let (after, turn) = (terms::after(&before), terms::move_name(problem, last));
            let [added, cost] = [added.to_string(), cost.to_string()];
            say!("cause-prices", after = after, turn = turn, added = added, cost = cost)
        }
        Reason::LastWrite(Use::FirstCount { first, right }) => {
            say!("cause-starts-count", first = first.to_string(), right = *right)
        }
        Reason::LastWrite(Use::Start(at)) => say!("cause-starts-search", cell = step::cell(*at)),
        Reason::LastWrite(Use::Line(reader, name)) => {
            say!("cause-feeds", name = printable(name), line = line(reader))
        }
        Reason::LastWrite(Use::Overwrite(name)) => say!("cause-overwrites", name = printable(name)),
        Reason::Leftover(lapse, leftover) => left(*lapse, leftover, listing),
        Reason::SharedKey { marked, found, phases: Some(phases), .. } => {
            let [one, other] = phases.map(|phase| say!(format!("phase-{phase}")));
            let (marked, found) = (line(marked), line(found));
            say!("cause-shares-phases", marked = marked, found = found, one = one, other = other)
        }
        Reason::SharedKey { marked, found, has_same_cells, .. } => {
            let id = if *has_same_cells { "cause-shares-cells" } else { "cause-shares-key" };
            say!(id, marked = line(marked), found = line(found))
        }
        Reason::NeverTrue(symbol) => {
            let known = problem
                .layout
                .symbols()
                .into_iter()
                .map(|own| format!("`{}`", char::from(own)))
                .join(", ");
            say!("cause-never-finds", symbol = symbol.to_string(), symbols = known)
        }
        Reason::NeverPasses { outcome, skipped } => {
            say!("cause-never-passes", outcome = quote::truth(*outcome), line = line(skipped))
        }
        Reason::MixedAxes { roles, is_index } => {
            let [one, other] = roles.map(|own| quote::role(own, problem));
            if *is_index {
                say!("cause-one-axis-twice", role = one)
            } else {
                say!("cause-mixes-axes", one = one, other = other)
            }
        }
        Reason::Unlike { outcome: Some(outcome), there } => {
            let [here, other] = [*outcome, !outcome].map(quote::truth);
            say!("cause-unlike-test", here = here, there = other, line = line(there))
        }
        Reason::Unlike { outcome: None, there } => say!("cause-unlike-loop", line = line(there)),
        &Reason::Switched { outcome, is_by_answer } => {
            let id = if is_by_answer { "cause-switched-answer" } else { "cause-switched-move" };
            say!(id, outcome = quote::truth(outcome))
        }
        Reason::LastWrite(Use::FirstValue(write)) => say!("cause-first-value", line = line(write)),
        Reason::Fix => say!("cause-in-fix"),
        &Reason::Contrast { wrong: [bad, wrong], right: [good, right] } => {
            say!("cause-runs-when-wrong", bad = bad, wrong = wrong, good = good, right = right)
        }
        Reason::Halt(Halt::Loops) => say!("cause-loops"),
        Reason::Halt(Halt::Crashes) => say!("cause-crashes"),
        Reason::Halt(Halt::Undefined(words)) => say!("cause-undefined", message = printable(words)),
        Reason::NoEffect => say!("cause-no-effect"),
        Reason::Waste(waste) => wasted(waste, listing),
        Reason::Experiment => return None,
    })
}

fn decided(decision: &Decision, listing: Listing, problem: &'static Problem) -> Message {
    let named = |piece: &Piece| terms::piece(problem, *piece);
    match decision {
        Decision::Refuses => say!("cause-refuses"),
        Decision::Leaves => say!("cause-leaves"),
        Decision::ListsMoves => say!("cause-lists-moves"),
        Decision::AcceptsWin => say!("cause-accepts-win"),
        Decision::MissesWin => say!("cause-misses-win"),
        Decision::Cap(Some(number)) => say!("cause-cap", number = number.to_string()),
        Decision::Cap(None) => say!("cause-no-cap"),
        Decision::LetsThrough => say!("cause-lets-through"),
        Decision::NoGuard => say!("cause-no-check"),
        Decision::Orders { tie: None, .. } => say!("cause-orders"),
        Decision::Orders { tie: Some((axis, number)), .. } => {
            let axes = if *axis == Axis::Row { say!("axis-rows") } else { say!("axis-columns") };
            say!("cause-orders-by-tie", axes = axes, number = number.to_string())
        }
        Decision::GoesFirst { piece, .. } => say!("cause-goes-first", piece = named(piece)),
        Decision::NeverParted(moves) => say!("cause-never-parted", count = *moves),
        Decision::Unpaired(piece) => {
            say!("cause-unpaired", piece = named(piece), other = named(&piece.other()))
        }
        Decision::EndsLastSlide(piece) => say!("cause-ends-last-roll", piece = named(piece)),
        Decision::MissesStart { piece, at, rounds } => {
            say!(
                "cause-misses-start",
                piece = named(piece),
                cell = step::cell(*at),
                count = *rounds
            )
        }
        Decision::LeavesLetter(piece) => say!("cause-leaves-letter", piece = named(piece)),
        Decision::Shortcut => say!("cause-shortcut"),
        Decision::NoWinTest => say!("cause-no-win-test"),
        Decision::SingleStep => say!("cause-single-step"),
        Decision::TakesNewest { taken, waiting } => {
            let [taken, waiting] = [taken, waiting].map(|&own| terms::moves(problem, own));
            say!("cause-takes-newest", taken = taken, waiting = waiting)
        }
        Decision::EndsSlide(piece) => say!("cause-ends-roll", piece = named(piece)),
        Decision::StopsAtLetter(piece) => {
            let letter = problem.pieces[piece.0]
                .start
                .symbol()
                .map(char::from)
                .into_iter()
                .collect::<String>();
            say!("cause-start-letter", letter = letter, piece = named(piece))
        }
        Decision::OnePiece => say!("cause-one-piece"),
        Decision::Within(test) => say!("cause-decides", line = listing.line(test).to_string()),
    }
}

fn left(lapse: Lapse, leftover: &Leftover, listing: Listing) -> Message {
    let id = match lapse {
        Lapse::Writes => "cause-leaves-behind",
        Lapse::Finds => "cause-finds-mark",
        Lapse::SetsOnce => "cause-sets-once",
        Lapse::Shares => "cause-shares",
        Lapse::NotUndone => "cause-not-undone",
        Lapse::SkipsUndo => "cause-skips-undo",
        Lapse::UndoesWrongly => "cause-undoes-wrongly",
    };
    let name = printable(&leftover.name);
    let state = match &leftover.held {
        Held::Value(value) => say!("leftover-value", name = name, value = quote::shown(value)),
        Held::Key => say!("leftover-key", name = name),
        Held::NoKey => say!("leftover-no-key", name = name),
        Held::Other => say!("leftover-other", name = name),
    };
    let when = leftover.way.map_or(say!("leftover-other-move"), |way| {
        say!("leftover-slide", direction = terms::direction(way))
    });
    say!(id, state = state, when = when, line = listing.line(&leftover.written).to_string())
}

fn wasted(waste: &Waste, listing: Listing) -> Message {
    match waste {
        Waste::MarksLate(test) => say!("cause-marks-late", line = listing.line(test).to_string()),
        Waste::Unmarks => say!("cause-unmarks"),
        Waste::KeepsTies => say!("cause-keeps-ties"),
        Waste::Relaxes => say!("cause-relaxes"),
        Waste::NoMark => say!("cause-no-mark"),
        Waste::HandsOnAgain => say!("cause-hands-on-again"),
        Waste::Restarts(times) => say!("cause-restarts", times = *times),
        Waste::Scans(name) => say!("cause-scans", name = printable(name)),
    }
}
