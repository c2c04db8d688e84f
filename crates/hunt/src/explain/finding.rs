//! A failure, and what is known of its cause.

use tiltcart_problem::Case;

use crate::{Diagnosis, Example, Explanation, OrderDependence, Pattern, Trial, Twin};

/// A failure, and what is known of its cause.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The smallest failure found, or the first given board that fails, from a fresh process.
    pub trial: Trial,
    /// Whether the program also gave another result on this board.
    pub is_unsteady: bool,
    /// Whether it is right on every board that it finishes, and was stopped early on this one,
    /// which already shows that it is too slow for the judge's largest.
    pub is_outgrown: bool,
    /// The faults that explain every wrong answer, if some do.
    pub diagnosis: Option<Diagnosis>,
    /// What the failures of this kind have in common.
    pub patterns: Vec<Pattern>,
    /// How many boards failed with this verdict, counting those that were run as evidence.
    pub failures: usize,
    /// How many failed in a way that the diagnosis does not cover, such as a crash.
    pub unexplained: usize,
    /// What watching it run showed, if it was watched.
    pub explanation: Option<Explanation>,
    /// A board on which the order of its directions changes its answer.
    pub order: Option<OrderDependence>,
    /// A board for each fault, if it has several.
    pub examples: Vec<Example>,
    /// A very similar board that it gets right, if no fault is named.
    pub twin: Option<Twin>,
    /// A sample of the boards that it fails, the smallest first.
    pub failing: Vec<Case>,
    /// A sample of those that it passes.
    pub passing: Vec<Case>,
}
