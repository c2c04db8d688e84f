//! A version of the program that is still wrong, and what is left to try on it.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};

use itertools::Itertools;
use tiltcart_hunt::Finding;
use tiltcart_languages::Source;
use tiltcart_problem::Judge;

use super::patch::{MAX_EDITS, Patch};
use super::suite::{Score, Suite};
use crate::edits::{self, Edit, Lead};

/// The first batch is small, as the fix is often among the first few edits.
const BATCHES: [usize; 4] = [20, 60, 100, 200];
/// Each of these needs a build of its own in C and C++.
const MAX_OUTSIDE_FUNCTIONS: usize = 2;
/// An edit that mends less than this percentage of the failures is not built on.
const MIN_PROGRESS: usize = 5;
const CLEAR_PROGRESS: usize = 15;
/// The batches that are tried before an edit that is not convincing is built on.
const PATIENCE: usize = 3;
/// A doubtful candidate gets one batch for every so many of another's.
const DOUBT: usize = 2;
/// So many of the best edits are tried in pairs, with each other and with the named faults' repairs.
const PAIRED: usize = 5;
const PAIRED_REPAIRS: usize = 8;

pub struct Candidate {
    /// The edits that led here.
    pub patch: Patch,
    pub suite: Suite,
    pub batches: usize,
    /// Whether the last of those edits may have helped only by chance.
    pub is_doubtful: bool,
    /// Whether each of those edits has surely helped.
    pub is_sure: bool,
    /// Further edits, the likeliest first.
    pending: VecDeque<Patch>,
    /// The likeliest of those that are the repair of a named fault.
    repairs: Vec<Patch>,
    /// Further edits that mended a part, the best first.
    helpful: Vec<(Patch, Score)>,
    /// The failures that were left by each edit that has been built on.
    followed: Vec<Score>,
}

/// Edits that mended a part, and are worth building on.
pub struct Promising {
    pub patch: Patch,
    pub score: Score,
    pub is_doubtful: bool,
    /// Whether they can be offered as a part of a fix, even with no named fault to show for it.
    pub is_sure: bool,
}

impl Candidate {
    pub fn new(patch: Patch, source: &Source, finding: &Finding, judge: &'static Judge) -> Self {
        let lead = Lead::of(finding, judge);
        let edits = edits::ranked(source, &lead).into_iter();
        let pending: VecDeque<Patch> =
            edits.filter_map(|edit| patch.on_original(edit)).map(Patch::of).collect();
        let repairs = lead.faults.iter().flat_map(|fault| {
            let own = pending.iter().filter(|patch| patch.edits[0].repairs.contains(fault));
            own.take(PAIRED_REPAIRS).cloned()
        });
        Self {
            repairs: repairs.collect(),
            suite: Suite::new(finding).gauged(source, &patch, &lead),
            batches: 0,
            is_doubtful: false,
            is_sure: true,
            helpful: Vec::new(),
            followed: Vec::new(),
            patch,
            pending,
        }
    }

    /// The candidate with the least of this goes next.
    pub fn effort(&self) -> usize {
        if self.is_doubtful { DOUBT * (self.batches + 1) } else { self.batches }
    }

    pub fn has_edits_left(&self) -> bool {
        !self.pending.is_empty()
    }

    /// The next further edits, each by itself and with the earlier ones. No text is tried twice.
    pub fn next_batch(
        &mut self,
        original: &Source,
        tried: &mut HashSet<String>,
    ) -> Vec<(Patch, Patch)> {
        let (mut batch, mut postponed, mut outside) = (Vec::new(), Vec::new(), 0);
        while batch.len() < BATCHES[self.batches.min(BATCHES.len() - 1)]
            && let Some(further) = self.pending.pop_front()
        {
            let Some(whole) = self.patch.and(&further) else { continue };
            let needs_own_build = further.edits.iter().any(|edit| edit.needs_own_build);
            if needs_own_build && outside == MAX_OUTSIDE_FUNCTIONS {
                postponed.push(further);
            } else if tried.insert(whole.apply(original)) {
                outside += usize::from(needs_own_build);
                batch.push((further, whole));
            }
        }
        self.try_first(postponed);
        self.batches += 1;
        batch
    }

    pub fn try_first(&mut self, further: Vec<Patch>) {
        further.into_iter().rev().for_each(|patch| self.pending.push_front(patch));
    }

    /// Notes further edits that mended a part. Among equals, the one that was tried first is best.
    pub fn note(&mut self, further: Patch, score: Score) {
        if score.progress() >= MIN_PROGRESS {
            self.helpful.push((further, score));
            self.helpful.sort_by_key(|(patch, score)| Reverse(merit(patch, score)));
        }
    }

    /// Queues pairs of edits that might each mend a fault, which is cheaper than a hunt after each.
    pub fn queue_pairs(&mut self) {
        let best = self.helpful.iter().unique_by(|found| &found.1.left).take(PAIRED).collect_vec();
        let complementary =
            best.iter().cartesian_product(&self.helpful).filter_map(|(one, other)| {
                let both_fail =
                    one.1.left.iter().filter(|case| other.1.left.contains(case)).count();
                (2 * both_fail < one.1.left.len().min(other.1.left.len()))
                    .then_some((&one.0, &other.0))
            });
        let with_repairs =
            best.iter().take(2).map(|found| &found.0).cartesian_product(&self.repairs);
        let is_another_fault = |(one, other): &(&Patch, &Patch)| {
            !one.edits
                .iter()
                .any(|edit| edit.repairs.iter().any(|id| other.edits[0].repairs.contains(id)))
        };
        let pairs = with_repairs.filter(is_another_fault).chain(complementary.take(BATCHES[0]));
        let pairs = pairs.filter_map(|(one, other)| one.and(other)).collect();
        self.try_first(pairs);
    }

    /// The best further edits that have not been built on. Ones that leave the same failures as an
    /// earlier choice would only lead the same way.
    pub fn next_to_follow(&mut self) -> Option<Promising> {
        // One edit that mends everything is better than two, so a doubtful one has to wait.
        // Nor is it stacked on another, as enough of them will mend some boards by chance.
        let has_waited = (self.batches >= PATIENCE || !self.has_edits_left()) && !self.is_doubtful;
        let found = self.helpful.iter().find_map(|(further, score)| {
            let whole = self.patch.and(further).filter(|whole| whole.edits.len() < MAX_EDITS)?;
            let is_new = self.followed.iter().all(|old| old.left != score.left);
            let is_doubtful = !is_convincing(further, score);
            (is_new && (has_waited || !is_doubtful)).then(|| Promising {
                patch: whole,
                score: score.clone(),
                is_doubtful,
                is_sure: self.is_sure && is_sure(further, score),
            })
        })?;
        self.followed.push(found.score.clone());
        Some(found)
    }
}

fn is_convincing(further: &Patch, score: &Score) -> bool {
    let is_evident = further.edits.iter().all(Edit::is_evident);
    score.progress() >= CLEAR_PROGRESS
        && (score.broken.is_empty() || is_evident || score.mends_moves())
}

/// Answers alone can come right by chance, so the moves or a named fault have to bear the edit out.
fn is_sure(further: &Patch, score: &Score) -> bool {
    let is_evident = further.edits.iter().all(Edit::is_evident);
    score.broken.is_empty()
        && (score.mends_moves() || (is_evident && score.progress() >= CLEAR_PROGRESS))
}

/// An edit that breaks nothing, is evident or mends moves is likelier to be a true mend
/// than one that happens to put more boards right.
fn merit(further: &Patch, score: &Score) -> isize {
    let is_evident = further.edits.iter().all(Edit::is_evident);
    let unlikeliness: usize = further.edits.iter().map(|edit| edit.cost).sum();
    let signs = [score.broken.is_empty(), is_evident, score.mends_moves()];
    (score.progress() + 30 * signs.into_iter().filter(|&own| own).count()) as isize
        - 2 * unlikeliness as isize
}
