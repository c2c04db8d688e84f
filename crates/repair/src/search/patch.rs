//! Several edits to one program, none of which touches another.

use std::ops::Range;

use itertools::Itertools;
use tiltcart_hunt::Subject;
use tiltcart_languages::{Replacement, Source, spliced};
use tiltcart_problem::Case;
use tiltcart_trace::{Cause, Quote, Reason};

use crate::edits::Edit;
use crate::fix::{Fix, Placed};

/// A repeated slip counts as one.
pub const MAX_EDITS: usize = 4;

/// Every edit is written against the user's own text. So any can be left out again, and none can
/// undo another.
#[derive(Clone, Default)]
pub struct Patch {
    pub edits: Vec<Edit>,
}

pub fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}

impl Patch {
    pub fn of(edit: Edit) -> Self {
        Self { edits: vec![edit] }
    }

    pub fn replacements(&self) -> impl Iterator<Item = &Replacement> {
        self.edits.iter().flat_map(|edit| &edit.replacements)
    }

    pub fn apply(&self, original: &Source) -> String {
        spliced(original.text(), self.replacements())
    }

    /// The edits of both, unless they clash or are too many.
    pub fn and(&self, other: &Self) -> Option<Self> {
        let clashes = |one: &Replacement| {
            other.replacements().any(|another| overlap(&one.0, &another.0) || one == another)
        };
        let edits = [&self.edits[..], &other.edits].concat();
        (edits.len() <= MAX_EDITS && !self.replacements().any(clashes)).then_some(Self { edits })
    }

    pub fn without(&self, index: usize) -> Self {
        let mut rest = self.clone();
        rest.edits.remove(index);
        rest
    }

    /// An edit of the patched text, as an edit of the original. `None` if it touches this patch.
    pub fn on_original(&self, mut edit: Edit) -> Option<Edit> {
        let own = self.replacements().sorted_by_key(|(range, _)| (range.start, range.end));
        let own = own.collect_vec();
        for (range, _) in &mut edit.replacements {
            let mut growth = 0_isize;
            for (old, with) in &own {
                let start = old.start.saturating_add_signed(growth);
                if overlap(range, &(start..start + with.len())) {
                    return None;
                } else if start + with.len() > range.start {
                    break;
                }
                growth += with.len() as isize - old.len() as isize;
            }
            let start = range.start.saturating_add_signed(-growth);
            *range = start..start + range.len();
        }
        Some(edit)
    }

    /// What to tell the user.
    /// `boards` has each edit's own, as far as those are known.
    pub fn fix(
        &self,
        original: &Source,
        mended: Vec<&'static str>,
        boards: &[Option<Case>],
    ) -> Fix {
        let mut changes: Vec<Placed> = Vec::new();
        for (index, edit) in self.edits.iter().enumerate() {
            let lines = edit.ranges().map(|range| original.line_of(range.start));
            let as_cause = |span| Cause {
                quote: Quote::of(span),
                reason: Reason::Fix,
                support: None,
                edited: Vec::new(),
                slip: edit.slip(),
            };
            changes.push(Placed {
                change: edit.change.clone(),
                lines: lines.sorted().dedup().collect(),
                board: boards.get(index).cloned().flatten(),
                cause: edit.places(original).into_iter().next().map(as_cause),
            });
        }
        Fix { text: self.apply(original), changes, mended }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Change;
    use crate::edits::example;

    fn edit(text: &str, old: &str, new: &str) -> Edit {
        let start = text.find(old).unwrap();
        Edit::new(vec![(start..start + old.len(), new.into())], Change::Add(new.into()), 0)
    }

    #[test]
    fn a_later_edit_is_moved_onto_the_original_unless_it_touches_an_earlier_one() {
        let source = example("a.py", "a = 1\nb = 2\nc = 3\n");
        let first = Patch::of(edit(source.text(), "b = 2", "long = 22"));
        let patched = first.apply(&source);
        for (old, new, both, alone) in [
            ("3", "4", "a = 1\nlong = 22\nc = 4\n", "a = 1\nb = 2\nc = 4\n"),
            ("1", "0", "a = 0\nlong = 22\nc = 3\n", "a = 0\nb = 2\nc = 3\n"),
        ] {
            let second = first.on_original(edit(&patched, old, new)).unwrap();
            let chain = first.and(&Patch::of(second)).unwrap();
            assert_eq!([chain.apply(&source), chain.without(0).apply(&source)], [both, alone]);
        }
        assert!(first.on_original(edit(&patched, "22", "2")).is_none());
        assert!(first.and(&Patch::of(edit(source.text(), "2", "5"))).is_none());
    }
}
