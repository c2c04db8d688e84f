//! The statements that last wrote a wrong cell, a wrong result of a move, or a wrong answer.

use itertools::Itertools;

use super::{Investigation, Suspect, Use, Weight};
use crate::flow::{EventId, Trace, between};
use crate::program::SiteKind;
use crate::quote::name;
use crate::search::{Run, copies};
use crate::step::{Conclusion, Focus, StepKind, WrongCoordinate};

impl Investigation<'_> {
    pub(super) fn last_writes(&self) -> Vec<Suspect> {
        match &self.found.focus {
            Focus::Position { wrong, .. } => self.cell_writes(wrong),
            Focus::Output(output) => self.answer_writes(*output),
            // No test takes a cell for the win if its entry in a table is simply given as the answer.
            Focus::Win(win) if self.is_entry_given(*win) => {
                let output = self.inquiry.tree.run.output;
                output.map(|output| gives_answer(self.trace, output, output)).into_iter().collect()
            }
            _ => Vec::from_iter(self.overwrite()),
        }
    }

    fn is_entry_given(&self, win: EventId) -> bool {
        let trace = self.trace;
        self.found.step.kind == StepKind::WrongEnding(Conclusion::NotWon)
            && trace.is_write(win)
            && *trace.kind(trace.operands(win)[0]) == SiteKind::Index
    }

    /// For a loss that is taken for a win, a result that the move set twice. `fell = ball` keeps
    /// only the last piece to drop.
    fn overwrite(&self) -> Option<Suspect> {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let StepKind::WrongEnding(Conclusion::Loses(_)) = self.found.step.kind else { return None };
        let attempt = |event: EventId| self.inquiry.search.slides.around(tree, trace[event].scope);
        let is_result = |event: EventId| {
            *trace.kind(event) == SiteKind::Assign
                && *trace.kind(trace.operands(event)[0]) != SiteKind::Index
                && trace.guard(event).is_some_and(|test| attempt(test) == attempt(event))
        };
        self.nearest_first().into_iter().filter(|&write| is_result(write)).find_map(|write| {
            let lost = trace[write].replaced.filter(|&lost| is_result(lost))?;
            let is_lost = attempt(lost).is_some_and(|own| Some(own) == attempt(write))
                && trace.contents(lost) != trace.contents(write)
                && between(lost, write).all(|event| !trace.sources(event).contains(&lost));
            let used_for = Use::Overwrite(name(trace, write));
            is_lost.then(|| {
                Suspect::at(trace, write, used_for, Weight::Strong).resting_on(trace, &[lost])
            })
        })
    }

    /// The statements that worked out the wrong coordinates, the latest first.
    fn cell_writes(&self, wrong: &[WrongCoordinate]) -> Vec<Suspect> {
        let StepKind::IllegalMove { way, breach, .. } = self.found.step.kind else {
            return Vec::new();
        };
        // A step onto a wall, or a slide that loses, is worked out rightly, and only lacks a test.
        let weight = match way {
            Some(_) if !breach.rule.is_loss() => Weight::Involved,
            None if breach.rule.is_wrong_length() => Weight::Likely,
            _ => return Vec::new(),
        };
        let write = |own| Some((self.inquiry.computing(self.found.node, own)?, own.piece));
        let writes = wrong.iter().filter_map(write).sorted().rev();
        writes
            .map(|(write, piece)| Suspect::at(self.trace, write, Use::Cell(piece), weight))
            .collect()
    }

    /// The statements that the wrong answer came through, from the round that gave it to the output.
    fn answer_writes(&self, output: EventId) -> Vec<Suspect> {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let Some(answer) = tree.run.answer else { return Vec::new() };
        let (chain, answering) = (copies(trace, output, answer), tree.answering(output, answer));
        let after_round = chain.iter().copied().take_while(|&event| Some(event) != answering);
        let later = after_round.filter(|&event| is_statement(trace, event)).collect_vec();
        let gives = |event| gives_answer(trace, event, output);
        // A global that nothing wrote has the value that it was declared with.
        let declared = chain.last().filter(|_| answering.is_none()).and_then(|&read| {
            let SiteKind::Variable(variable) = *trace.kind(read) else { return None };
            let declaration = trace.outline.program.variables[variable].declaration.clone();
            let has_value = trace.outline.source[declaration.clone()].contains('=');
            has_value.then(|| gives(read).quoting(declaration))
        });
        let writes = answering.into_iter().chain(later.into_iter().rev()).chain([output]);
        let mut suspects = declared.into_iter().chain(writes.map(gives)).collect_vec();
        suspects[0].weight = Weight::Likely;
        if tree.run.claims_win {
            suspects.splice(..0, self.miscount().into_iter().chain(self.counter(&chain)));
        }
        suspects
    }
}

/// Where a wrong answer was made, for a program with no step. `answer = search()` only passes it on,
/// and the line that says "no way" is seldom at fault, so `impossible` is not followed.
pub fn answer_source(run: &Run, impossible: i64) -> Option<Suspect> {
    let (trace, output) = (&run.trace, run.output?);
    let chain = copies(trace, output, run.answer.filter(|&answer| answer != impossible)?);
    let passes_on = |event: EventId| {
        trace.operands(event).last().is_some_and(|&value| trace[value].callee.is_some())
    };
    let makers = chain.into_iter().filter(|&event| is_statement(trace, event) && !passes_on(event));
    let source = makers.find_or_first(|&event| trace.is_write(event)).unwrap_or(output);
    Some(gives_answer(trace, source, output))
}

/// The write that a read saw, as a suspect for what the reading line did.
pub fn feeding(trace: &Trace, write: EventId, read: EventId, weight: Weight) -> Suspect {
    let used_for = Use::Line(trace.span(read), name(trace, read));
    Suspect::at(trace, write, used_for, weight).resting_on(trace, &[read])
}

fn gives_answer(trace: &Trace, event: EventId, output: EventId) -> Suspect {
    Suspect::at(trace, event, Use::Answer, Weight::Involved).resting_on(trace, &[output])
}

fn is_statement(trace: &Trace, event: EventId) -> bool {
    use SiteKind::{Assign, Choice, Return, Update};
    matches!(trace.kind(event), Assign | Update(_) | Return | Choice)
}
