//! A fix as a diff, with what each of its edits does.

use itertools::Itertools;
use similar::TextDiff;
use tiltcart_core::text::decode;
use tiltcart_problem::{Judge, Problem};
use tiltcart_repair::{Change, Fix, Partial, Placed, Repair, Stop};

use super::slips::code;
use super::{phrases, warnings};
use crate::Message;
use crate::outline::{Listing, Outline, Part, Tone};

/// The user's own file, before and after a fix.
pub struct EditedFile {
    /// Its path, as a diff names it.
    pub name: String,
    /// Its bytes.
    pub before: Vec<u8>,
    /// Its bytes with the fix.
    pub after: Vec<u8>,
    /// Whether its no-break spaces were made plain too, as it would not run with them.
    pub is_cleaned: bool,
}

/// A unified diff.
pub struct Diff {
    pub text: String,
    /// Whether `patch` and `git apply` make the mended file from it.
    pub applies: bool,
}

/// Bytes that are not UTF-8 come out as replacement characters.
fn unified(name: &str, before: &[u8], after: &[u8]) -> String {
    // Without the tab, `patch` takes the name to end at its first space.
    let name = format!("{name}{}", if name.contains(' ') { "\t" } else { "" });
    TextDiff::from_lines(before, after)
        .unified_diff()
        .context_radius(2)
        .header(&name, &name)
        .to_string()
}

/// The diff of the user's own file if text can carry it, and otherwise that of the program in it.
pub fn diff(listing: Listing, fix: &Fix, file: Option<&EditedFile>) -> Diff {
    let own = file.filter(|file| !file.is_cleaned).and_then(|file| {
        let text = unified(&file.name, &file.before, &file.after);
        let has_bare_returns = decode(&file.before).replace("\r\n", "").contains('\r');
        let applies = !text.contains(['\0', char::REPLACEMENT_CHARACTER]) && !has_bare_returns;
        applies.then_some(Diff { text, applies })
    });
    own.unwrap_or_else(|| Diff {
        text: unified(listing.name, listing.text.as_bytes(), fix.text.as_bytes()),
        applies: false,
    })
}

fn edit(Placed { change: what, lines, .. }: &Placed) -> Message {
    let id = if lines.len() == 1 { "fix-on-line" } else { "fix-on-lines" };
    say!(id, lines = lines.iter().join(", "), change = change(what))
}

/// What the edits cost in time, if that is much.
fn costs(repair: &Repair) -> impl Iterator<Item = Message> {
    let slower = match *repair {
        Repair::Whole { slowdown: Some(times), .. } => {
            let [before, after] = times.map(phrases::duration);
            Some(say!("fix-slower", before = before, after = after))
        }
        _ => None,
    };
    slower.into_iter().chain(repair.too_costly().into_iter().flat_map(warnings::costs))
}

/// A sentence for each edit, and then their costs.
pub fn why(problem: &'static Problem, repair: &Repair) -> Message {
    let edits = repair.fix().into_iter().flat_map(|fix| fix.changes.iter().map(edit));
    Message::list(edits.chain(costs(repair)), " ").about(problem)
}

/// One edit's own sentence.
pub fn edit_text(problem: &'static Problem, placed: &Placed) -> Message {
    edit(placed).about(problem)
}

/// As [`why`], but each of several edits stands by itself, with the board that needs it.
fn one_by_one(judge: &'static Judge, repair: &Repair) -> Outline {
    let changes = repair.fix().map_or(&[][..], |fix| &fix.changes);
    if changes.len() < 2 {
        return vec![Part::Paragraph(why(judge.problem, repair))];
    }
    let mut out = Vec::new();
    for (number, placed) in (1_usize..).zip(changes) {
        let needs = placed.board.as_ref().map(|case| {
            join!(" ", say!("fix-own-board", right = judge.number(case.fewest).to_string()))
        });
        let text = say!("fix-edit", number = number, count = changes.len(), edit = edit(placed));
        out.push(Part::Paragraph(join!(text, needs).about(judge.problem)));
        out.extend(placed.board.iter().map(|case| Part::input(&case.board)));
    }
    out.extend(costs(repair).map(|own| Part::Paragraph(own.about(judge.problem))));
    out
}

fn change(change: &Change) -> Message {
    match change {
        Change::Replace { old, new } => say!("change-replace", old = code(old), new = code(new)),
        Change::Add(text) => say!("change-add", code = code(text)),
        Change::Remove(text) => say!("change-remove", code = code(text)),
        Change::Move(text) => say!("change-move", code = code(text)),
        Change::Copy(name) => say!("change-copy", code = code(name)),
        Change::Flip => say!("change-flip"),
        Change::Reverse => say!("change-reverse"),
        Change::Enlarge => say!("change-enlarge"),
        Change::Directions => say!("change-directions"),
        Change::Undo => say!("change-undo"),
        Change::Restore(names) => say!("change-restore", code = code(names)),
        Change::SharedCellRule => say!("change-shared-cell"),
        Change::SwapRule => say!("change-swap"),
        Change::GoalRule => say!("change-goal"),
        Change::LimitRule => say!("change-limit"),
        Change::NextDirection => say!("change-next-direction"),
        Change::PairKey => say!("change-pair-key"),
        Change::DropVisited(name) => say!("change-drop-visited", code = code(name)),
        Change::SplitMarks { table, by } => {
            say!("change-split-marks", table = code(table), code = code(by))
        }
        Change::UseSet(name) => say!("change-use-set", code = code(name)),
        Change::Tracks => say!("change-tracks"),
        Change::Uncomment => say!("change-uncomment"),
        Change::MarkStarts => say!("change-mark-starts"),
        Change::ClearStarts => say!("change-clear-starts"),
    }
}

/// Why there is no whole fix.
pub fn shortfall(stop: Stop, tried: usize) -> Message {
    match stop {
        Stop::OutOfEdits if tried == 0 => say!("fix-needs-rewrite"),
        Stop::OutOfEdits => say!("fix-out-of-edits", tried = tried),
        Stop::OutOfBudget => say!("fix-out-of-budget", tried = tried),
    }
}

/// What a search found. `reading_only` is said after a diff.
pub fn outline(
    judge: &'static Judge,
    repair: &Repair,
    diff: Option<String>,
    reading_only: Option<Message>,
) -> Outline {
    let count = repair.fix().map_or(0, |fix| fix.changes.len());
    let mut out = vec![match repair {
        Repair::Whole { boards, too_costly: Some(_), .. } => {
            Part::Heading(Tone::Notice, say!("fix-heading-too-costly", boards = *boards))
        }
        Repair::Whole { boards, .. } => {
            Part::Heading(Tone::Good, say!("fix-heading", boards = *boards, count = count))
        }
        Repair::Unfinished { stop, tried, .. } => Part::Paragraph(shortfall(*stop, *tried)),
    }];
    let partial = match repair {
        Repair::Unfinished { partial, .. } => partial.as_ref(),
        Repair::Whole { .. } => None,
    };
    out.extend(partial.map(|_| Part::Heading(Tone::Notice, say!("fix-partial"))));
    if let Some(diff) = diff {
        out.push(Part::Diff(diff));
        out.extend(one_by_one(judge, repair));
        out.extend(repair.too_costly().map(|slowest| Part::input(&slowest.case.board)));
        out.extend(reading_only.map(Part::Paragraph));
    }
    if let Some(Partial { fix, left, board }) = partial {
        let named = |id: &'static str, faults: &[&str]| {
            let each = faults
                .iter()
                .map(|fault| say!(id, fault = phrases::fault(judge.problem, fault, "")));
            each.map(Part::Item).collect_vec()
        };
        out.extend(named("fix-mends", &fix.mended).into_iter().chain(named("fix-leaves", left)));
        out.extend([Part::Paragraph(say!("fix-still-fails")), Part::input(&board.board)]);
    }
    out
}

/// As [`outline`], for a terminal, from which a diff is copied without its carriage returns.
pub fn for_terminal(
    judge: &'static Judge,
    listing: Listing,
    repair: &Repair,
    file: Option<&EditedFile>,
) -> Outline {
    let own = repair.fix().map(|fix| diff(listing, fix, file));
    let applies = own.as_ref().is_some_and(|diff| diff.applies && !diff.text.contains('\r'));
    outline(judge, repair, own.map(|diff| diff.text), (!applies).then(|| say!("fix-reading-only")))
}
