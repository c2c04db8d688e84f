//! What a search for a fix adds to the report for scripts.

use serde::Serialize;
use tiltcart_problem::Problem;
use tiltcart_repair::{Fix, Repair};

use super::Mending;
use super::fix::{self, Diff};
use super::json::SlowestRun;
use crate::outline::Listing;

#[derive(Default, Serialize)]
pub struct Fixes<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<Whole<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    no_fix: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    partial_fix: Option<Partial<'a>>,
}

#[derive(Serialize)]
struct Change {
    diff: String,
    diff_applies: bool,
    text: String,
    edits: Vec<OneEdit>,
}

#[derive(Serialize)]
struct OneEdit {
    lines: Vec<usize>,
    text: String,
    /// A board that is wrong without it.
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<String>,
}

#[derive(Serialize)]
struct Whole<'a> {
    #[serde(flatten)]
    edits: Change,
    boards: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<&'a str>,
    /// A board on which the edited program is over the judge's limits.
    #[serde(skip_serializing_if = "Option::is_none")]
    too_slow: Option<SlowestRun>,
}

#[derive(Serialize)]
struct Partial<'a> {
    #[serde(flatten)]
    edits: Change,
    /// The ids of the faults that are left.
    left: &'a [&'static str],
    /// A board that it still fails.
    input: String,
}

impl<'a> Fixes<'a> {
    pub fn of(problem: &'static Problem, mending: &'a Mending, listing: Listing) -> Self {
        let Mending::Searched { repair, file, saved } = mending else { return Self::default() };
        let edits = |found: &Fix| {
            let Diff { text: diff, applies } = fix::diff(listing, found, file.as_ref());
            let each = found.changes.iter().map(|own| OneEdit {
                lines: own.lines.clone(),
                text: fix::edit_text(problem, own).english(),
                input: own.board.as_ref().map(|case| case.board.to_string()),
            });
            Change {
                diff,
                diff_applies: applies,
                text: fix::why(problem, repair).english(),
                edits: each.collect(),
            }
        };
        match &**repair {
            Repair::Whole { fix, boards, .. } => Self {
                fix: Some(Whole {
                    edits: edits(fix),
                    boards: *boards,
                    path: saved.as_deref(),
                    too_slow: repair.too_costly().map(SlowestRun::of),
                }),
                ..Self::default()
            },
            Repair::Unfinished { stop, tried, partial } => Self {
                fix: None,
                no_fix: Some(fix::shortfall(*stop, *tried).english()),
                partial_fix: partial.as_ref().map(|partial| Partial {
                    edits: edits(&partial.fix),
                    left: &partial.left,
                    input: partial.board.board.to_string(),
                }),
            },
        }
    }
}
