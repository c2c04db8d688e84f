//! The edits to try on a program, and how likely each is. No edit knows anything of any one board.
//!
//! `slips` has the edits that any program might need, and `faults` the remedies for the faults of
//! grid searches. Both read and write programs through `code`.

mod code;
mod faults;
mod rank;
mod slips;
#[cfg(test)]
mod tests;

use std::ops::Range;

use itertools::Itertools;
use tiltcart_hunt::Subject;
use tiltcart_languages::{Replacement, Source, spliced};
use tiltcart_problem::Remedy;
use tiltcart_trace::{Fork, Slip};
use tree_sitter::Node;

pub use self::rank::Lead;
#[cfg(test)]
pub use self::tests::example;
use crate::Change;

/// Edits are tried in order of cost: one of these, which is lower for the slips that people make
/// more often, plus the edit's distance from the cause.
const LIKELY: usize = 0;
const COMMON: usize = 3;
const RARE: usize = 8;
const UNLIKELY: usize = 16;

#[derive(Clone)]
pub struct Edit {
    pub replacements: Vec<Replacement>,
    pub change: Change,
    pub cost: usize,
    /// Its kind, if a problem's faults can call for that.
    remedy: Option<Remedy>,
    /// The ids of the faults that do.
    pub repairs: Vec<&'static str>,
    /// Whether trying it may take a build of its own.
    pub needs_own_build: bool,
    /// What it takes to be amiss, where its change does not tell.
    slip: Option<Slip>,
}

impl Edit {
    pub fn new(replacements: Vec<Replacement>, change: Change, cost: usize) -> Self {
        let replacements = replacements.into_iter().unique().collect();
        Self {
            replacements,
            change,
            cost,
            remedy: None,
            repairs: Vec::new(),
            needs_own_build: false,
            slip: None,
        }
    }

    /// One node's text becomes another.
    fn swap(source: &Source, node: Node, new: &str, cost: usize) -> Self {
        let change = Change::Replace { old: source.text_of(node).to_owned(), new: new.to_owned() };
        Self::new(vec![(node.byte_range(), new.to_owned())], change, cost)
    }

    /// Some edits made all at once, and told and ranked as the first is.
    fn together(edits: &[&Self]) -> Option<Self> {
        let replacements =
            edits.iter().flat_map(|edit| edit.replacements.clone()).unique().collect();
        edits.first().map(|&first| Self { replacements, ..first.clone() })
    }

    fn being(self, remedy: impl Into<Option<Remedy>>) -> Self {
        Self { remedy: remedy.into(), ..self }
    }

    /// Whether it is a named fault's repair, or mends what is plainly amiss in the text.
    pub fn is_evident(&self) -> bool {
        self.cost <= rank::UNNAMED + LIKELY
    }

    /// What it takes to be amiss, without what it puts there.
    pub fn slip(&self) -> Option<Slip> {
        use Change as C;
        self.slip.clone().or(Some(match &self.change {
            C::Replace { .. } if self.remedy == Some(Remedy::AddClause) => Slip::MissingClause,
            C::Replace { old, .. } => Slip::Mistaken(old.clone()),
            C::Add(text) if text.starts_with("if") => Slip::MissingTest,
            C::SharedCellRule | C::SwapRule | C::GoalRule => Slip::MissingTest,
            C::Add(_) | C::Undo | C::Restore(_) | C::MarkStarts | C::ClearStarts => {
                Slip::MissingStatement
            }
            C::Remove(text) | C::DropVisited(text) => Slip::Needless(text.clone()),
            C::Move(_) => Slip::Misplaced,
            C::Copy(name) => Slip::Shared(name.clone()),
            C::Flip | C::Reverse => Slip::Reversed,
            C::Uncomment => Slip::CommentedOut,
            C::PairKey | C::SplitMarks { .. } => Slip::NarrowKey,
            C::Tracks => Slip::NoTracks,
            C::Enlarge => Slip::WrongSize,
            C::Directions => Slip::MissingDirection,
            C::LimitRule | C::NextDirection | C::UseSet(_) => return None,
        }))
    }

    /// The code that it changes. New lines stand for the line that they are put at, unless it changes
    /// old code too, as an edit that moves a statement does.
    pub fn places(&self, source: &Source) -> Vec<Range<usize>> {
        let changed = |(range, text): &Replacement| {
            let is_within_line = !text.is_empty() && !text.contains('\n');
            let line = || source.line_of_code_at(range.start).filter(|_| is_within_line);
            source.code_within(range.clone()).or_else(line)
        };
        let code = self.replacements.iter().filter_map(changed).unique().collect_vec();
        if code.is_empty() {
            self.ranges().filter_map(|range| source.line_of_code_at(range.start)).unique().collect()
        } else {
            code
        }
    }

    /// Whether it clears a flag that a test reads.
    pub fn resets_flag_of(&self, source: &Source, fork: &Fork) -> bool {
        let mut words =
            source.slice(fork.span.clone()).split(|own: char| !own.is_alphanumeric() && own != '_');
        matches!(&self.slip, Some(Slip::NotReset(flag)) if words.contains(flag.as_str()))
    }

    /// The bytes that it replaces.
    pub fn ranges(&self) -> impl Iterator<Item = Range<usize>> {
        self.replacements.iter().map(|(range, _)| range.clone())
    }
}

/// Every edit, the likeliest first. No two give the same text.
pub fn ranked(source: &Source, lead: &Lead) -> Vec<Edit> {
    let program = code::Program::new(source, lead);
    let mut edits = faults::edits(&program);
    edits.extend(slips::edits(&program));
    for edit in &mut edits {
        let faults =
            edit.remedy.into_iter().flat_map(|own| lead.judge.problem.faults_mended_by(own));
        edit.repairs = faults.map(|fault| fault.id).collect();
    }
    rank::by_evidence(source, lead, &mut edits);
    let hasher = std::hash::RandomState::new();
    let outcome = |edit: &Edit| {
        std::hash::BuildHasher::hash_one(&hasher, spliced(source.text(), &edit.replacements))
    };
    edits
        .into_iter()
        .filter(|edit| !edit.replacements.is_empty())
        .take(rank::MAX_EDITS)
        .unique_by(outcome)
        .collect()
}

/// The changes to some tests of the wrong move that the trace has worked out.
pub fn conditions(source: &Source, lead: &Lead, forks: &[&Fork]) -> Vec<Edit> {
    let program = code::Program::new(source, lead);
    let edits = forks.iter().flat_map(|fork| slips::conditions::of_fork(&program, fork));
    edits.map(|edit| Edit { cost: rank::UNNAMED + edit.cost, ..edit }).collect()
}

/// Puts some statements each before the one that has the code on some bytes.
pub fn insertions(
    source: &Source,
    lead: &Lead,
    statements: &[(Range<usize>, String)],
) -> Vec<Replacement> {
    let program = code::Program::new(source, lead);
    let place = |span: &Range<usize>| {
        program.statement_of(source.root().descendant_for_byte_range(span.start, span.end)?)
    };
    let placed = statements.iter().filter_map(|(span, text)| Some((place(span)?, text)));
    placed
        .unique_by(|own| own.0)
        .flat_map(|(next, text)| program.insert_before(next, text))
        .collect()
}

/// The edits that take needless work out of a search.
pub fn for_speed(source: &Source, lead: &Lead) -> Vec<Edit> {
    faults::waste::edits(&code::Program::new(source, lead))
}
