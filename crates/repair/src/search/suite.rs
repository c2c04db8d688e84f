//! Tries variants of a program on the boards that it is known to fail and to pass.

use std::rc::Rc;
use std::time::Duration;

use itertools::Itertools;
use tiltcart_hunt::{Finding, Grade, HuntError, Purpose};
use tiltcart_languages::Source;
use tiltcart_problem::Case;
use tiltcart_trace::{NoStep, Shift};

use super::batch::Batch;
use super::budget;
use super::gauge::Gauge;
use super::patch::Patch;
use crate::edits::Lead;

/// A variant that mends none of this many failures is dropped at once. Nearly all are.
const FIRST_FAILURES: usize = 5;
/// An experiment is dropped sooner if it brings a crash to each of this many, as a crash can be slow.
const FIRST_CRASHES: usize = 2;
/// Two faults can cancel out on a board, so mending one of them may break this many, and one more
/// for every three that it mends.
const MAX_BROKEN: usize = 3;
/// Past the first boards, a variant is unlikely to be endless, and gets this much more time.
const LONG_LIMIT: Duration = Duration::from_secs(1);
/// The same for an experiment, which the report waits for.
const BRIEF_LIMIT: Duration = Duration::from_millis(250);
/// A slow variant is judged on the boards that it gets through for this much of the budget.
const MAX_COST: usize = 1500;

#[derive(Clone)]
pub struct Suite {
    pub failing: Vec<Case>,
    pub passing: Vec<Case>,
    /// Whether it is for experiments, which give up on a slow or crashing variant sooner.
    pub is_brief: bool,
    /// Whether the program itself crashes on the first failing board.
    pub is_of_crash: bool,
    /// What its variants are built for.
    pub purpose: Purpose,
    /// What judges their moves.
    pub gauge: Option<Rc<Gauge>>,
}

/// How a variant did.
#[derive(Clone, Default)]
pub struct Score {
    /// How many of the failing boards it gets right.
    pub mended: usize,
    /// How many of those cannot be won.
    pub mended_unwinnable: usize,
    /// The failing boards that it still fails.
    pub left: Vec<Case>,
    /// The passing boards that it fails.
    pub broken: Vec<Case>,
    /// Whether the edit made a quick program too slow to get through the boards.
    pub is_cut_short: bool,
    /// What it does to single moves on the first few failing boards, if those could be seen.
    pub moves: Option<Shift>,
    /// Whether it gets the first of those right, or the wrong step's move there.
    pub mends_step: bool,
}

impl Score {
    pub fn is_whole(&self) -> bool {
        self.left.is_empty() && self.broken.is_empty()
    }

    pub fn mends_moves(&self) -> bool {
        self.moves.is_some_and(|own| own.is_better(self.broken.len()))
    }

    /// The share of the failures that are gone, in percent, with each new one counting double. Moves
    /// that come right count for up to half of that, and boards for little if moves go wrong.
    pub fn progress(&self) -> usize {
        let boards = 100 * self.mended.saturating_sub(2 * self.broken.len())
            / (self.mended + self.left.len());
        match self.moves {
            Some(own) if self.mends_moves() => boards.max(15 + 35 * own.mended / own.wrong.max(1)),
            Some(own) if own.is_worse() => boards / 4,
            _ => boards,
        }
    }
}

/// At most so many of some boards, evenly spread.
fn spread(cases: &[Case], most: usize) -> Vec<Case> {
    cases.iter().step_by(cases.len().div_ceil(most).max(1)).cloned().collect()
}

impl Suite {
    pub fn new(finding: &Finding) -> Self {
        // The boards that the report shows come first, led by the wrong step's.
        // A second fault may show only on others.
        let (shown, others) = finding.failing.split_at(finding.failing.len().min(3));
        let far = others.iter().skip(others.len() / 3).step_by(others.len().div_ceil(3).max(1));
        let step = finding.explanation.iter().flat_map(|found| &found.analysis.step);
        let first = step.map(|step| Case::new(step.board.clone())).chain(shown.iter().cloned());
        let mut failing =
            first.unique().take(shown.len()).chain(far.cloned()).unique().collect_vec();
        let rest: Vec<Case> =
            finding.failing.iter().filter(|case| !failing.contains(case)).cloned().collect();
        failing.extend(rest);
        let is_of_crash = finding.trial.grade.ended_badly();
        let purpose = match finding.explanation.as_ref().map(|found| &found.analysis.step) {
            Some(Err(NoStep::TooLong)) => Purpose::LongExperiment,
            _ => Purpose::Experiment,
        };
        Self {
            failing,
            passing: finding.passing.clone(),
            is_brief: false,
            is_of_crash,
            purpose,
            gauge: None,
        }
    }

    /// One that judges moves too, for `source`, which is the user's program with `patch`.
    pub fn gauged(self, source: &Source, patch: &Patch, lead: &Lead) -> Self {
        let first = &self.failing[..self.failing.len().min(FIRST_FAILURES)];
        Self { gauge: Gauge::new(source, patch, lead, first).map(Rc::new), ..self }
    }

    /// With at most this many failing boards, and as many passing ones, of every size.
    pub fn thinned(mut self, most: usize) -> Self {
        let rest = self.failing.split_off(self.failing.len().min(FIRST_FAILURES).min(most));
        self.failing.extend(spread(&rest, most).into_iter().take(most - self.failing.len()));
        Self { passing: spread(&self.passing, most), ..self }
    }

    /// A few boards of each sort, to time the program on.
    pub fn sample(&self) -> Vec<Case> {
        let [first, last] = [self.passing.first(), self.passing.last()];
        self.failing.iter().take(FIRST_FAILURES).chain(first).chain(last).cloned().collect()
    }

    /// The variant's score, unless it is no better than the program, and what its runs cost.
    pub async fn score(
        &self,
        batch: &Batch<'_>,
        number: usize,
    ) -> Result<(Option<Score>, usize), HuntError> {
        let (first, rest) = self.failing.split_at(self.failing.len().min(FIRST_FAILURES));
        let passing = self.passing.iter().map(|case| (case, false));
        let order = first
            .iter()
            .map(|case| (case, true))
            .chain(passing.interleave(rest.iter().map(|case| (case, true))));
        let (mut score, mut cost, mut crashes) = (Score::default(), 0, 0);
        let (mut shift, mut has_moves) = (Shift::default(), false);
        let is_brief = self.is_brief && !batch.is_slow;
        let later_limit = if is_brief { BRIEF_LIMIT } else { LONG_LIMIT };
        for (index, (case, was_failing)) in order.enumerate() {
            let is_early = index < first.len() + 2 * MAX_BROKEN;
            let extra = if is_early { Duration::ZERO } else { later_limit };
            let run = batch.try_on(number, case, extra).await?;
            cost += budget::cost_of(&run.trial);
            let grade = run.trial.grade;
            score.mends_step |= index == 0 && (grade == Grade::Right || batch.mends_move(&run));
            if let Some([before, after]) = batch.both_moves(&run) {
                shift.add(before, after, grade == Grade::Right && batch.can_be_won(case));
                has_moves |= !after.is_empty();
                score.moves = has_moves.then_some(shift);
            }
            match (was_failing, grade == Grade::Right) {
                (true, true) => {
                    score.mended += 1;
                    score.mended_unwinnable += usize::from(!batch.can_be_won(case));
                }
                (true, false) => score.left.push(case.clone()),
                (false, false) => score.broken.push(case.clone()),
                (false, true) => {}
            }
            crashes += usize::from(is_brief && !self.is_of_crash && grade.ended_badly());
            let is_hopeless = grade.is_unfinished()
                || (index + 1 == FIRST_CRASHES && crashes == FIRST_CRASHES)
                || (grade.ended_badly() && !was_failing)
                || (index + 1 >= first.len() && score.mended == 0 && !score.mends_moves())
                || score.broken.len() > MAX_BROKEN + score.mended / 3;
            if is_brief && !is_early && grade == Grade::Timeout {
                return Ok((Some(Score { is_cut_short: true, ..score }), cost));
            } else if is_hopeless {
                return Ok((None, cost));
            } else if !is_early && cost > MAX_COST {
                score.is_cut_short = !batch.is_slow;
                break;
            }
        }
        Ok((Some(score), cost))
    }
}
