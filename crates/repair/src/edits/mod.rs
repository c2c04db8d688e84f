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

/// The edits that take needless work out of a search.
pub fn for_speed(source: &Source, lead: &Lead) -> Vec<Edit> {
    faults::waste::edits(&code::Program::new(source, lead))
}
