//! Tries edits in batches, the likeliest first, and chains those that mend only a part.

mod batch;
mod budget;
mod candidate;
mod confirm;
mod experiments;
mod gauge;
mod patch;
mod speed;
mod suite;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::time::Duration;

use futures_util::stream::{self, StreamExt};
use tiltcart_hunt::{
    Basis, Explanation, Finding, HuntError, Options, Phase, Report, Runner, Subject, Verdict, hunt,
};
use tiltcart_languages::Source;
use tiltcart_problem::Case;

use self::batch::Batch;
use self::budget::Budget;
use self::candidate::{Candidate, Promising};
use self::confirm::Confirmed;
pub use self::experiments::{Experiments, examine, experiment_on};
use self::patch::Patch;
use self::suite::{Score, Suite};
use crate::fix::{Partial, Repair, Stop};

/// The slack of a hunt that only has to explain a partly mended program.
const EXPLAINING_TIME: Duration = Duration::from_secs(3);

/// Looks for a few small edits after which a program passes a fresh hunt. `None` if it is
/// neither wrong nor slow, or cannot be edited.
///
/// # Errors
/// If the runner fails, or the search is interrupted.
pub async fn repair(
    runner: &dyn Runner,
    source: &Source,
    report: &Report,
    experiments: &Experiments,
    options: &Options<'_>,
) -> Result<Option<Repair>, HuntError> {
    let options = Options {
        judge: report.judge,
        basis: Basis::Given,
        boards: &[],
        suspects: &[],
        found: &|_, _| {},
        ..*options
    };
    let finding = match (report.finding(), report.explanation()) {
        _ if !source.is_editable() => return Ok(None),
        (Some(finding), _) if !finding.is_outgrown => finding,
        (_, Some(slowness)) => {
            return speed::speed_up(runner, source, report, slowness, &options).await.map(Some);
        }
        (_, None) => return Ok(None),
    };
    let mut search = Search {
        runner,
        original: source,
        report,
        finding,
        options,
        budget: Budget::new(runner, source),
        tried: experiments.useless.iter().cloned().chain([source.text().to_owned()]).collect(),
        partial: None,
        slow: None,
        refuted: None,
    };
    // The hunt of a search that is too long to trace has used up some of the user's patience.
    if finding.explanation.as_ref().is_some_and(Explanation::is_heavy) {
        search.budget.charge_hunt();
    }
    // The experiments may have found it already. If not, they show where to begin.
    if let Some(edit) = experiments.whole.first() {
        let patch = Patch::of(edit.clone());
        match search.confirm(patch.clone(), &Suite::new(finding)).await? {
            Confirmed::Fix(repair) => return Ok(Some(repair)),
            Confirmed::Counterexample(case) => search.refuted = Some((patch.apply(source), case)),
            Confirmed::Refused => drop(search.tried.insert(patch.apply(source))),
        }
    }
    let mut first = Candidate::new(Patch::default(), source, finding, report.judge);
    first.try_first(
        experiments.whole.iter().chain(&experiments.helpful).cloned().map(Patch::of).collect(),
    );
    search.run(first).await.map(Some)
}

struct Search<'a> {
    runner: &'a dyn Runner,
    original: &'a Source,
    report: &'a Report,
    finding: &'a Finding,
    options: Options<'a>,
    budget: Budget<'a>,
    /// The texts that have been tried, and the program's own.
    tried: HashSet<String>,
    /// The edits to offer if no whole fix is found.
    partial: Option<(Patch, Partial)>,
    /// A fix to fall back on, which is right but makes the program much slower.
    slow: Option<Repair>,
    /// The experiments' best text, and the board on which a fresh hunt has seen it fail.
    refuted: Option<(String, Case)>,
}

impl<'a> Search<'a> {
    async fn run(&mut self, first: Candidate) -> Result<Repair, HuntError> {
        let mut candidates = vec![first];
        let stop = loop {
            // The candidates take turns, and a new one first catches up.
            let open = candidates.iter_mut().rev().filter(|candidate| candidate.has_edits_left());
            let Some(candidate) = open.min_by_key(|candidate| candidate.effort()) else {
                break Stop::OutOfEdits;
            };
            if self.budget.is_spent() {
                break Stop::OutOfBudget;
            } else if let Some(repair) = self.try_batch(candidate).await? {
                return Ok(repair);
            }
            candidate.queue_pairs();
            if let Some(promising) = candidate.next_to_follow() {
                self.keep_if_sure(&promising);
                if !self.budget.is_spent() {
                    candidates.extend(self.follow(promising).await?);
                }
            }
        };
        let (tried, partial) = (self.tried.len() - 1, self.shown_part().await?);
        Ok(self.slow.take().unwrap_or(Repair::Unfinished { stop, tried, partial }))
    }

    fn show_progress(&self) -> Result<(), HuntError> {
        let watched = (self.options.watch)(Phase::Fixing, self.tried.len());
        watched.continue_value().ok_or(HuntError::Interrupted)
    }

    fn faults(&self) -> Vec<&'static str> {
        self.finding.diagnosis.iter().flat_map(|diagnosis| diagnosis.faults.clone()).collect()
    }

    async fn build(
        &self,
        base: &Patch,
        patches: &[Patch],
        suite: &Suite,
    ) -> Result<Option<Batch<'a>>, HuntError> {
        self.show_progress()?;
        Batch::of(self.runner, self.report, self.original, (base, patches), suite).await
    }

    async fn try_batch(&mut self, candidate: &mut Candidate) -> Result<Option<Repair>, HuntError> {
        let (batch, wholes): (Vec<Patch>, Vec<Patch>) =
            candidate.next_batch(self.original, &mut self.tried).into_iter().unzip();
        if batch.is_empty() {
            return Ok(None);
        }
        let apart =
            batch.iter().filter(|patch| patch.edits.iter().any(|edit| edit.needs_own_build));
        self.budget.charge_batch(batch.len(), apart.count());
        let Some(built) = self.build(&candidate.patch, &wholes, &candidate.suite).await? else {
            return Ok(None);
        };
        let mut next = 0;
        while let Some((number, mut score)) =
            self.next_whole(candidate, &built, &batch, next).await?
        {
            next = number + 1;
            match self.confirm(wholes[number].clone(), &candidate.suite).await? {
                Confirmed::Fix(repair) => return Ok(Some(repair)),
                Confirmed::Refused => {}
                Confirmed::Counterexample(case) => {
                    if built.unedited_passes(&case).await? {
                        candidate.suite.passing.insert(0, case);
                    } else {
                        // It mended all that was known, so the program may have a rarer fault too.
                        candidate.suite.failing.insert(0, case.clone());
                        score.left.push(case);
                        candidate.note(batch[number].clone(), score);
                    }
                }
            }
        }
        Ok(None)
    }

    /// Scores a batch's variants from one on, up to the first that mends all and breaks nothing.
    async fn next_whole(
        &self,
        candidate: &mut Candidate,
        built: &Batch<'_>,
        batch: &[Patch],
        first: usize,
    ) -> Result<Option<(usize, Score)>, HuntError> {
        let suite = &candidate.suite.clone();
        let scores = stream::iter(first..batch.len())
            .map(async |number| (number, suite.score(built, number).await));
        // Results are taken, and charged, in order, so the number of workers changes nothing.
        let mut scores = scores.buffered(4 * self.runner.concurrency());
        while !self.budget.is_spent()
            && let Some((number, scored)) = scores.next().await
        {
            self.show_progress()?;
            let (score, cost) = scored?;
            self.budget.charge(cost);
            match score {
                Some(score) if score.is_whole() => return Ok(Some((number, score))),
                Some(score) => candidate.note(batch[number].clone(), score),
                None => {}
            }
        }
        Ok(None)
    }

    /// Explains a partly mended program afresh, so that its own causes and faults lead from there.
    async fn follow(
        &mut self,
        Promising { patch, score, is_doubtful, is_sure }: Promising,
    ) -> Result<Option<Candidate>, HuntError> {
        self.budget.charge_hunt();
        if self.finding.explanation.as_ref().is_some_and(Explanation::is_heavy) {
            self.budget.charge_slow_hunt();
        }
        let source = self.original.with_text(&patch.apply(self.original));
        let failing = score.left.iter().chain(&score.broken);
        let Some(board) = failing.min_by_key(|case| case.complexity()) else { return Ok(None) };
        let tried = self.tried.len();
        let options = Options {
            search_time: EXPLAINING_TIME,
            boards: std::slice::from_ref(&board.board),
            watch: &|_, _| (self.options.watch)(Phase::Fixing, tried),
            ..self.options
        };
        let finding = match hunt(self.runner, Some(&source), &options).await {
            Ok(Report { verdict: Verdict::Failed(finding), .. }) => finding,
            Err(error @ (HuntError::Interrupted | HuntError::System(_))) => return Err(error),
            _ => return Ok(None),
        };
        self.keep_if_proven(&patch, &finding);
        let mut candidate = Candidate::new(patch, &source, &finding, self.options.judge);
        (candidate.is_doubtful, candidate.is_sure) = (is_doubtful, is_sure);
        if is_sure {
            self.budget.allow_batch();
        }
        Ok(Some(candidate))
    }
}
