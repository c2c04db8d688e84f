//! Weighs what the trace showed of each line together with what changing it did.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;

use super::{Reason, Suspect, Weight};
use crate::quote::Quote;
use crate::tally::Shift;

/// The most lines that a report names.
pub const MAX_CAUSES: usize = 3;
/// An edit of more lines than this, such as one that renames a variable, mends some boards by chance.
const MAX_TELLING_LINES: usize = 2;
/// An edit that breaks some boards counts only if it gains this percentage of the failing ones.
const MIN_GAIN: usize = 25;
/// A share of fewer boards than this is much more often chance.
const MIN_BOARDS: usize = 8;
/// The weight that an edit needs to make its line a cause by itself.
const MIN_TELLING: usize = 12;
/// The most that an edit weighs if it leaves a board wrong.
const MAX_PARTIAL: usize = 85;

/// How a copy with one small edit did.
#[derive(Clone, Debug)]
pub struct Experiment {
    /// The bytes that the edit changes, the chief place first.
    pub spans: Vec<Range<usize>>,
    /// What it did.
    pub support: Support,
    /// What it takes to be amiss.
    pub slip: Option<Slip>,
    /// The chief place as it ran in the wrong move, if the edit puts that move or its board right.
    pub sighting: Option<Quote>,
}

/// What is amiss with a line, going by an edit that helps. It does not say what to write instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    /// Something else belongs in the place of this code.
    Mistaken(String),
    /// As that, and the copy of the code on these bytes, for another direction or piece, shows what.
    UnlikeCopy(String, Range<usize>),
    /// A comparison or a loop goes the wrong way round.
    Reversed,
    /// A condition lacks a part.
    MissingClause,
    /// A test is missing.
    MissingTest,
    /// A statement is missing.
    MissingStatement,
    /// This variable keeps a value from the loop's round before.
    NotReset(String),
    /// This code does harm.
    Needless(String),
    /// A statement runs too early or too late.
    Misplaced,
    /// Moves share this container.
    Shared(String),
    /// The record of visits leaves out a part of the position.
    NarrowKey,
    /// A position lacks the cells that its own play has visited.
    NoTracks,
    /// An array has the wrong size.
    WrongSize,
    /// A table of directions lacks one.
    MissingDirection,
    /// Code that is needed stands in a comment.
    CommentedOut,
}

/// What an edit did on the boards that it was tried on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Support {
    /// How many of the failing boards it put right.
    pub mended: usize,
    /// How many of those cannot be won.
    pub mended_unwinnable: usize,
    /// How many failing boards there were.
    pub failing: usize,
    /// How many boards that the program passes it broke. Two faults can cancel out on a board, so
    /// the right edit for one of them may.
    pub broken: usize,
    /// How many lines it changed, as one slip may stand on several.
    pub lines: usize,
    /// What it did to single moves, if those could be seen.
    pub moves: Option<Shift>,
    /// Whether it put the wrong step's move or its board right.
    pub mends_step: bool,
    /// Whether it is the repair of a named fault, or of something that is plainly amiss in the text.
    pub is_evident: bool,
}

/// A line to edit.
#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    /// The code, with the values that matter.
    pub quote: Quote,
    /// What the trace showed of it.
    pub reason: Reason,
    /// What the best edit of its line did, if one helped.
    pub support: Option<Support>,
    /// The bytes that this edit changes.
    pub edited: Vec<Range<usize>>,
    /// What that edit takes to be amiss, if it helped enough to say.
    pub slip: Option<Slip>,
}

impl Support {
    /// Whether it mended every board and broke none.
    pub fn is_whole(self) -> bool {
        self.mended > 0 && self.mended == self.failing && self.broken == 0
    }

    /// The share of the failing boards that it gained, in percent. Any edit that cripples the search
    /// puts right a board that cannot be won, so those count only if it breaks no other.
    fn gain(self) -> usize {
        let telling =
            if self.broken == 0 { self.mended } else { self.mended - self.mended_unwinnable };
        100 * telling.saturating_sub(self.broken) / self.failing.max(MIN_BOARDS)
    }

    /// Whether single moves came right. An answer can come right by chance, and they seldom do.
    pub fn mends_moves(self) -> bool {
        self.moves.is_some_and(|own| own.is_better(self.broken))
    }

    /// Whether it shows what is amiss, and has not just put some answers right by chance.
    fn is_sure(self) -> bool {
        let is_clear = self.broken == 0 && self.gain() >= MIN_GAIN;
        let is_borne_out = self.is_evident || self.mends_moves();
        (self.is_whole() && (is_borne_out || self.failing >= MIN_BOARDS + MIN_BOARDS / 2))
            || (is_borne_out && (is_clear || self.gain() >= 2 * MIN_GAIN))
    }

    /// An edit that mends every board outweighs anything that the trace shows. One that mends a part
    /// counts as strong evidence if it mends half, or if it mends the wrong moves.
    fn weight(self) -> usize {
        let by_moves = self
            .moves
            .filter(|_| self.mends_moves())
            .map_or(0, |own| 10 + 35 * own.mended / own.wrong.max(1) + 10 * own.further.min(2));
        let is_borne_out = self.is_evident || by_moves > 0;
        let by_boards = match self {
            _ if self.is_whole() => return 100,
            _ if self.moves.is_some_and(Shift::is_worse) => return 0,
            _ if self.lines > MAX_TELLING_LINES && !is_borne_out => self.gain() / 10,
            _ if self.mended == 0 => 0,
            _ if self.broken == 0 => 10 + 7 * self.gain() / 10,
            _ if self.gain() >= MIN_GAIN || by_moves > 0 => 6 * self.gain() / 10,
            _ => 0,
        };
        // A later fault has to wait for the one that the step shows.
        let own = (by_boards + by_moves).min(MAX_PARTIAL);
        if self.mends_step { own } else { 2 * own / 3 }
    }
}

impl Weight {
    fn points(self) -> usize {
        match self {
            Self::Involved => 15,
            Self::Likely => 30,
            Self::Strong => 50,
            Self::Decisive => 70,
        }
    }
}

/// At most three lines, the likeliest first. Among equals, the order of the suspects decides, and
/// then that of the experiments. docs/performance.md says how often the first is right.
pub fn rank(source: &str, suspects: &[Suspect], experiments: &[Experiment]) -> Vec<Cause> {
    let line = |span: &Range<usize>| source[..span.start].matches('\n').count();
    let best_edit = |wanted: usize| {
        let own =
            experiments.iter().filter(|own| own.spans.iter().any(|span| line(span) == wanted));
        own.rev().max_by_key(|own| own.support.weight()).filter(|own| own.support.weight() > 0)
    };
    let seen = suspects.iter().sorted_by_key(|suspect| Reverse(suspect.weight));
    let seen = seen.map(|own| (own.quote.clone(), own.reason.clone(), own.weight.points()));
    let telling = experiments.iter().filter(|own| own.support.weight() >= MIN_TELLING);
    let tried = telling.sorted_by_key(|own| Reverse(own.support.weight())).filter_map(|own| {
        let quote = own.sighting.clone().or_else(|| own.spans.first().cloned().map(Quote::of))?;
        Some((quote, Reason::Experiment, 0))
    });
    let weighed = |(quote, reason, points): (Quote, Reason, usize)| {
        let edit = best_edit(line(&quote.span));
        let weight = edit.map_or(0, |own| own.support.weight());
        let is_chief = |own: &&Experiment| line(&own.spans[0]) == line(&quote.span);
        let slip = edit
            .filter(is_chief)
            .filter(|own| own.support.is_sure())
            .and_then(|own| own.slip.clone());
        let edited = edit.map(|own| own.spans.clone()).unwrap_or_default();
        let support = edit.map(|own| own.support);
        (points + weight, Cause { quote, reason, support, edited, slip })
    };
    let lines = seen.chain(tried).unique_by(|found| line(&found.0.span)).map(weighed);
    let lines = lines.sorted_by_key(|found| Reverse(found.0)).take(MAX_CAUSES).collect_vec();
    // Beside a clear cause, a line that the fault merely passes through only distracts.
    let is_clear = lines.first().is_some_and(|first| first.0 >= Weight::Decisive.points());
    let least = if is_clear { Weight::Likely.points() } else { 0 };
    let mut causes =
        lines.into_iter().filter(|found| found.0 >= least).map(|found| found.1).collect_vec();
    // Edits that mend the same step are rivals, and at most one of them can be the slip.
    let rivals = causes
        .iter_mut()
        .filter(|own| own.slip.is_some() && own.support.is_some_and(|own| own.mends_step));
    rivals.skip(1).for_each(|own| own.slip = None);
    causes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Halt;

    #[test]
    fn an_edit_of_many_lines_makes_one_a_cause_only_if_it_mends_every_board() {
        let span = |line: usize| 2 * line..2 * line + 1;
        let edit = |line, mended, lines| Experiment {
            spans: vec![span(line)],
            support: Support { mended, failing: 16, lines, mends_step: true, ..Support::default() },
            slip: None,
            sighting: None,
        };
        let seen = Suspect::reported(span(0), Halt::Crashes, Weight::Involved);
        let causes =
            rank("a\nb\nc\nd\n", &[seen], &[edit(1, 15, 3), edit(2, 6, 2), edit(3, 16, 3)]);
        let spans = causes.into_iter().map(|cause| cause.quote.span).collect_vec();
        assert_eq!(spans, [span(3), span(2)]);
    }

    #[test]
    fn an_edit_that_breaks_boards_counts_only_for_a_clear_gain() {
        let edit = |line: usize, mended, broken| Experiment {
            spans: vec![2 * line..2 * line + 1, 8..9],
            support: Support { mended, failing: 16, broken, lines: 2, ..Support::default() },
            slip: None,
            sighting: None,
        };
        let causes = rank("a\nb\nc\nd\ne\n", &[], &[edit(0, 6, 3), edit(1, 8, 1), edit(2, 8, 0)]);
        let starts = causes.into_iter().map(|cause| cause.quote.span.start).collect_vec();
        assert_eq!(starts, [4, 2]);
    }

    #[test]
    fn of_two_edits_that_mend_one_step_only_the_better_names_a_slip() {
        let edit = |line: usize, mended| Experiment {
            spans: vec![2 * line..2 * line + 1, 8..9],
            support: Support {
                mended,
                failing: 16,
                lines: 2,
                mends_step: true,
                is_evident: true,
                ..Support::default()
            },
            slip: Some(Slip::Reversed),
            sighting: None,
        };
        let causes = rank("a\nb\nc\nd\ne\n", &[], &[edit(0, 8), edit(1, 16)]);
        let slips =
            causes.into_iter().map(|cause| (cause.quote.span.start, cause.slip)).collect_vec();
        assert_eq!(slips, [(2, Some(Slip::Reversed)), (0, None)]);
    }

    #[test]
    fn moves_outweigh_answers_that_come_right_by_chance() {
        let edit = |line: usize, support| Experiment {
            spans: vec![2 * line..2 * line + 1, 8..9],
            support,
            slip: None,
            sighting: None,
        };
        let tried = Support { failing: 16, lines: 1, mends_step: true, ..Support::default() };
        let by_moves = Support {
            moves: Some(Shift { wrong: 4, mended: 4, gained: 4, ..Shift::default() }),
            ..tried
        };
        let cripples =
            Support { mended: 12, moves: Some(Shift { lost: 9, ..Shift::default() }), ..tried };
        let gives_up = Support { mended: 12, mended_unwinnable: 12, broken: 2, ..tried };
        let causes = rank(
            "a\nb\nc\nd\ne\n",
            &[],
            &[edit(0, cripples), edit(1, gives_up), edit(2, by_moves)],
        );
        assert_eq!(causes.into_iter().map(|cause| cause.quote.span.start).collect_vec(), [4]);
    }
}
