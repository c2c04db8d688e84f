//! The statements that last wrote a wrong cell, a wrong result of a move, or a wrong answer.

use std::ops::Range;

use itertools::Itertools;
use tiltcart_problem::Piece;

use super::count::counter;
use super::{Investigation, Reason, Suspect, Use, Weight};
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
        let write = |own: &WrongCoordinate| {
            let write = self.inquiry.computing(self.found.node, own);
            Some((write.or_else(|| self.letter_write(own.piece))?, own.piece))
        };
        let writes = wrong.iter().filter_map(write).sorted().rev();
        writes
            .map(|(write, piece)| Suspect::at(self.trace, write, Use::Cell(piece), weight))
            .collect()
    }

    /// Where a grid keeps the pieces, the last write of the wrong move that put a piece's letter into it.
    fn letter_write(&self, piece: Piece) -> Option<EventId> {
        let (trace, problem) = (self.trace, self.inquiry.tree.problem());
        self.wrong_move().into_iter().find(|&event| {
            let letter = trace[event].value.as_ref().and_then(|value| value.text());
            *trace.kind(event) == SiteKind::Assign
                && self.inquiry.pair(trace.operands(event)[0]).is_some()
                && letter.and_then(|own| problem.piece_starting_on(own)) == Some(piece)
        })
    }

    /// The statements that the wrong answer came through, from the round that gave it to the output.
    fn answer_writes(&self, output: EventId) -> Vec<Suspect> {
        let (trace, tree) = (self.trace, self.inquiry.tree);
        let Some(answer) = tree.run.answer else { return Vec::new() };
        let (chain, answering) = (copies(trace, output, answer), tree.answering(output, answer));
        let after_round = chain.iter().copied().take_while(|&event| Some(event) != answering);
        let later = after_round.filter(|&event| is_statement(trace, event)).collect_vec();
        let gives = |event| gives_answer(trace, event, output);
        let declared = chain.last().filter(|_| answering.is_none());
        let declared =
            declared.and_then(|&read| Some(gives(read).quoting(declaration(trace, read)?)));
        let writes = answering.into_iter().chain(later.into_iter().rev()).chain([output]);
        let mut suspects = declared.into_iter().chain(writes.map(gives)).collect_vec();
        suspects[0].weight = Weight::Likely;
        if tree.run.claims_win {
            suspects.splice(..0, self.miscount().into_iter().chain(counter(trace, &chain)));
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
    let is_all_of_it = |own: &Suspect| matches!(own.reason, Reason::LastWrite(Use::Count(times)) if times > 1 && Some(times as i64) >= run.answer);
    if let Some(found) =
        first_value(trace, &chain).or_else(|| counter(trace, &chain).filter(is_all_of_it))
    {
        return Some(found);
    }
    let makers = chain.into_iter().filter(|&event| is_statement(trace, event) && !passes_on(event));
    let source = makers.find_or_first(|&event| trace.is_write(event)).unwrap_or(output);
    Some(gives_answer(trace, source, output))
}

/// A global that nothing wrote has the value that it was declared with.
fn declaration(trace: &Trace, read: EventId) -> Option<Range<usize>> {
    let SiteKind::Variable(variable) = *trace.kind(read) else { return None };
    let span = trace.outline.program.variables[variable].declaration.clone();
    trace.outline.source[span.clone()].contains('=').then_some(span)
}

/// An answer that `best = min(best, count)` has never changed, as `best` began too low.
fn first_value(trace: &Trace, chain: &[EventId]) -> Option<Suspect> {
    let keeps_it = |&write: &EventId| {
        let mut parts =
            trace.assigned_value(write).into_iter().flat_map(|own| trace.expression(own));
        parts.any(|part| trace.is_read(part) && name(trace, part) == name(trace, write))
    };
    let (write, &origin) = (chain.iter().copied().find(keeps_it)?, chain.last()?);
    let span = match trace.kind(origin) {
        SiteKind::Constant(_) => trace.span(origin),
        _ => declaration(trace, origin)?,
    };
    let is_unchanged = name(trace, origin) == name(trace, write)
        || chain
            .iter()
            .rfind(|&&own| trace.is_write(own))
            .is_some_and(|&own| name(trace, own) == name(trace, write));
    let suspect = Suspect::at(trace, origin, Use::FirstValue(trace.span(write)), Weight::Likely);
    (is_unchanged && trace.number(origin) == trace.number(write))
        .then(|| suspect.resting_on(trace, &[write]).quoting(span))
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
