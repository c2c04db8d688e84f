//! The tests of the wrong move, for experiments that force each to go the other way.
//!
//! Code that should have run and did not is in no slice. Forcing the test before it finds it
//! (predicate switching: Zhang and others, "Towards Locating Execution Omission Errors").

use std::ops::Range;

use itertools::Itertools;

use super::condition::Condition;
use super::{Investigation, Reason, Suspect, Weight};
use crate::flow::{EventId, between};
use crate::program::SiteKind;
use crate::search::is_branch;
use crate::step::{Conclusion, Focus, StepKind};

/// Each needs a copy of the program, so only the last few are forced.
const MAX_FORKS: usize = 8;

/// One run of a test in the wrong move.
#[derive(Clone, Debug)]
pub struct Fork {
    /// The bytes of its condition.
    pub span: Range<usize>,
    /// Which of that test's runs on the step's board it is, from 1.
    pub nth: usize,
    /// What it is if forcing it puts the move right. That tells nothing where the step is no more
    /// than the test's own result.
    pub suspect: Option<Suspect>,
    /// Changes that would turn it here and leave it alone in the right moves, the likeliest first.
    pub conditions: Vec<Condition>,
}

impl Investigation<'_> {
    /// The latest first.
    pub fn forks(&self) -> Vec<Fork> {
        let trace = self.trace;
        let is_varying = |test: EventId| {
            trace
                .expression(test)
                .into_iter()
                .any(|part| trace.is_read(part) || trace[part].callee.is_some())
        };
        // A loop that does not follow a piece only copies or searches the board.
        let is_scan = |test: EventId| {
            let role = |part| self.inquiry.search.roles.of(self.inquiry.tree, part);
            let mut roles = trace.expression(test).into_iter().filter_map(role);
            !is_branch(trace, test)
                && roles.clone().next().is_some()
                && roles.all(|own| own.piece().is_none())
        };
        let tests = self.wrong_move().into_iter().filter(|&event| {
            *trace.kind(event) == SiteKind::Test
                && trace.truth(event).is_some()
                && is_varying(event)
                && !is_scan(event)
        });
        // A helper that is called for each piece has a last run for each.
        let tests = tests
            .unique_by(|&test| (trace[test].site, trace.frame(test)))
            .take(MAX_FORKS)
            .collect_vec();
        // A step onto a forbidden cell is stopped by forcing any test at all.
        let is_telling = |test: EventId| match (&self.found.step.kind, &self.found.focus) {
            (StepKind::IllegalMove { way, breach, .. }, _) => {
                way.is_some() && !breach.rule.is_loss()
            }
            (StepKind::MissedMove(_), &Focus::Test(own)) => {
                self.inquiry.tree.problem().slides()
                    && !trace
                        .reasons(own)
                        .iter()
                        .any(|part| trace.expression(test).contains(&part.0))
            }
            (StepKind::WrongEnding(Conclusion::WinNotUsed), Focus::Output(_)) => true,
            _ => false,
        };
        let conditions = self.conditions(&tests);
        let fork = |(&test, conditions): (&EventId, Vec<Condition>)| Fork {
            span: trace.span(test),
            nth: between(EventId::new(0), test + 1)
                .filter(|&own| trace[own].site == trace[test].site)
                .count(),
            suspect: trace.truth(test).filter(|_| is_telling(test)).map(|outcome| {
                self.with_roles(Suspect::at(
                    trace,
                    test,
                    Reason::Switched { outcome, is_by_answer: false },
                    Weight::Likely,
                ))
            }),
            conditions,
        };
        tests.iter().zip(conditions).map(fork).collect()
    }
}
