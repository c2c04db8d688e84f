//! Reads the shapes of a program that edits work on, and writes code in its own style.

#![expect(clippy::unused_self, reason = "every question about the code is asked in one way")]

mod conditions;
mod layout;
mod marks;
mod pieces;
mod shapes;

use std::ops::Deref;

use itertools::Itertools;
use tiltcart_languages::Source;
use tiltcart_problem::{Board, Problem, State};
use tiltcart_trace::SpelledHandover;
use tree_sitter::Node;

pub use self::marks::{Access, Table, Use};
use self::pieces::Mirror;
pub use self::shapes::Comparison;
use super::Lead;

/// A program, with what is known of its failure.
pub struct Program<'a> {
    source: &'a Source,
    pub lead: &'a Lead<'a>,
    mirror: Mirror,
    /// Its records of visits.
    pub tables: Vec<Table<'a>>,
}

impl Deref for Program<'_> {
    type Target = Source;

    fn deref(&self) -> &Source {
        self.source
    }
}

impl<'a> Program<'a> {
    pub fn new(source: &'a Source, lead: &'a Lead<'a>) -> Self {
        let handovers = lead.explanation.map_or(&[][..], |found| &found.analysis.handovers);
        let mirror = Mirror::new(source, lead.judge.problem, handovers);
        let mut program = Self { source, lead, mirror, tables: Vec::new() };
        program.tables = program.find_tables();
        program
    }

    pub fn problem(&self) -> &'static Problem {
        self.lead.judge.problem
    }

    /// What a move can cost in its problem.
    pub fn step_costs(&self) -> Vec<usize> {
        let problem = self.problem();
        let start = State::start(&Board::of_rows(problem, problem.hosted.samples[0].rows));
        let costs = |state: State| {
            state.moves().into_iter().map(move |(_, after)| after.cost() - state.cost())
        };
        start.reachable(20).into_iter().flat_map(costs).sorted().dedup().collect()
    }

    /// The code that the trace saw hand a position on, with its names for the pieces' cells.
    pub fn handovers(&self) -> Vec<(Node<'_>, &SpelledHandover)> {
        let spelled = self.lead.explanation.iter().flat_map(|found| &found.analysis.handovers);
        let node = |found: &SpelledHandover| {
            self.root().descendant_for_byte_range(found.span.start, found.span.end)
        };
        spelled.filter_map(|found| Some((node(found)?, found))).collect()
    }
}
