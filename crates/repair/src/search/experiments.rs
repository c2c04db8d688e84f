//! Tries a few small edits, to learn which of the suspected lines the failures hang on.

use std::cmp::Reverse;
use std::ops::Range;
use std::pin::pin;
use std::time::Duration;

use futures_util::stream::{self, StreamExt, TryStreamExt};
use itertools::Itertools;
use tiltcart_hunt::{
    Explanation, Finding, Grade, HuntError, Options, Phase, Report, Runner, Subject, Verdict, hunt,
};
use tiltcart_languages::Source;
use tiltcart_trace::{
    Analysis, Experiment, Fork, Halt, Quote, Reason, Support, Suspect, Weight, rank,
};

use super::batch::Batch;
use super::patch::Patch;
use super::suite::{Score, Suite};
use crate::edits::{self, Edit, Lead};

/// How many edits are tried, and on how many failing and how many passing boards.
struct Extent {
    /// A later batch is tried only if no edit so far has mended every board.
    batches: &'static [usize],
    boards: usize,
}

const USUAL: Extent = Extent { batches: &[30, 70], boards: 16 };
/// For a search that is too long to trace, such as all 2^10 plays.
const LONG: Extent = Extent { batches: &[24], boards: 8 };
/// For one that takes seconds on any board, such as all 4^10.
const HEAVY: Extent = Extent { batches: &[12], boards: 3 };

/// How much of the second batch goes to each test whose forcing has helped.
const EDITS_A_FORK: usize = 6;
/// In C and C++, an edit outside any function takes a build of its own.
const MAX_OWN_BUILDS: usize = 1;

/// What the experiments showed of their edits, for a search for a fix to start from.
#[derive(Default)]
pub struct Experiments {
    /// The edits that mended every board that they were tried on.
    pub(super) whole: Vec<Edit>,
    /// Those that mended some boards or moves.
    pub(super) helpful: Vec<Edit>,
    /// The texts of the others.
    pub(super) useless: Vec<String>,
}

/// All that was tried.
#[derive(Default)]
struct Trials {
    /// Each edit, with its score if it mends some of the failing boards or moves.
    edits: Vec<(Edit, Option<Score>)>,
    /// The tests whose forcing put the wrong move right.
    switched: Vec<Suspect>,
}

/// Hunts a program, and ranks the causes of its failure again in the light of experiments.
///
/// # Errors
/// If it cannot be built or run, or the hunt is interrupted.
pub async fn examine(
    runner: &dyn Runner,
    source: Option<&Source>,
    options: &Options<'_>,
) -> Result<(Report, Experiments), HuntError> {
    let mut report = hunt(runner, source.map(|source| source as &dyn Subject), options).await?;
    let experiments = experiment_on(runner, source, &mut report, options).await?;
    Ok((report, experiments))
}

/// The part of [`examine`] that follows the hunt. Only the report's causes change.
///
/// # Errors
/// If the runner fails, or it is interrupted.
pub async fn experiment_on(
    runner: &dyn Runner,
    source: Option<&Source>,
    report: &mut Report,
    options: &Options<'_>,
) -> Result<Experiments, HuntError> {
    let (Some(finding), Some(source)) =
        (report.finding(), source.filter(|source| source.is_editable()))
    else {
        return Ok(Experiments::default());
    };
    let lab = Lab { runner, source, report, lead: Lead::of(finding, report.judge), options };
    let trials = lab.run(finding).await?;
    if let Verdict::Failed(finding) = &mut report.verdict
        && let Some(explanation) = &mut finding.explanation
    {
        rank_again(source, explanation, &trials);
    }
    let mut experiments = Experiments::default();
    for (edit, score) in trials.edits {
        match score {
            Some(score) if score.is_whole() => experiments.whole.push(edit),
            Some(_) => experiments.helpful.push(edit),
            None => experiments.useless.push(Patch::of(edit).apply(source)),
        }
    }
    Ok(experiments)
}

fn rank_again(source: &Source, explanation: &mut Explanation, trials: &Trials) {
    let analysis = &mut explanation.analysis;
    let line = |span: &Range<usize>| source.line_of(span.start);
    // Any edit can change what undefined behaviour does, so then only one of its own line counts.
    let is_undefined = |own: &&Suspect| matches!(own.reason, Reason::Halt(Halt::Undefined(_)));
    let undefined = analysis.suspects.iter().find(is_undefined).map(|own| line(&own.quote.span));
    let is_evidence =
        |own: &Experiment| undefined.is_none_or(|at| own.spans.iter().any(|span| line(span) == at));
    let scored = trials
        .edits
        .iter()
        .filter_map(|(edit, score)| experiment(source, analysis, edit, score.as_ref()?));
    let experiments = scored.filter(is_evidence).collect_vec();
    analysis.suspects.extend(trials.switched.iter().filter(|_| undefined.is_none()).cloned());
    explanation.causes = rank(source.text(), &analysis.suspects, &experiments);
}

/// How far to experiment, unless there is no need or no use.
fn extent(source: &Source, finding: &Finding, explanation: &Explanation) -> Option<Extent> {
    let is_unfinished = finding.trial.grade.is_unfinished();
    // Each run of a program that is merely slow would take its whole limit.
    let is_slow = is_unfinished && explanation.analysis.endless.is_none();
    let decisive =
        explanation.analysis.suspects.iter().filter(|suspect| suspect.weight == Weight::Decisive);
    let is_settled =
        decisive.map(|suspect| source.line_of(suspect.quote.span.start)).all_equal_value().is_ok();
    (!is_slow && !is_settled).then_some(match explanation.is_heavy() {
        _ if is_unfinished => HEAVY,
        true => LONG,
        false => USUAL,
    })
}

struct Lab<'a> {
    runner: &'a dyn Runner,
    source: &'a Source,
    report: &'a Report,
    lead: Lead<'a>,
    options: &'a Options<'a>,
}

impl Lab<'_> {
    fn show_progress(&self, tried: usize) -> Result<(), HuntError> {
        let watched = (self.options.watch)(Phase::Experimenting, tried);
        watched.continue_value().ok_or(HuntError::Interrupted)
    }

    /// Tries the likeliest edits. The first batch also forces each test of the wrong move, and the
    /// second begins with the edits of those that this has borne out.
    async fn run(&self, finding: &Finding) -> Result<Trials, HuntError> {
        let (source, mut trials) = (self.source, Trials::default());
        let Some(explanation) = self.lead.explanation else { return Ok(trials) };
        let Some(extent) = extent(source, finding, explanation) else { return Ok(trials) };
        let mut edits = edits::ranked(source, &self.lead);
        // That is worth it only for a named fault's repair, where the trace has no line to show.
        let mut own_builds = if explanation.causes.is_empty() { 0..MAX_OWN_BUILDS } else { 0..0 };
        edits.retain(|edit| {
            !edit.needs_own_build || (edit.is_evident() && own_builds.next().is_some())
        });
        let suite = Suite { is_brief: true, ..Suite::new(finding) }.thinned(extent.boards);
        let unedited = Patch::default();
        let suite = suite.gauged(source, &unedited, &self.lead);
        let forks = explanation
            .analysis
            .forks
            .iter()
            .filter(|own| own.suspect.is_some() && suite.gauge.is_some());
        let mut forks = forks.collect_vec();
        for &size in extent.batches {
            let is_mended =
                trials.edits.iter().any(|own| own.1.as_ref().is_some_and(Score::is_whole));
            if edits.is_empty() || is_mended {
                break;
            }
            self.show_progress(trials.edits.len())?;
            let mut batch = edits.drain(..size.min(edits.len())).collect_vec();
            let switches =
                forks.iter().filter_map(|fork| Some(suite.gauge.as_ref()?.switch(source, fork)));
            let patches = batch.iter().cloned().map(Patch::of).chain(switches).collect_vec();
            let built = Batch::of(self.runner, self.report, source, (&unedited, &patches), &suite);
            let Some(built) = built.await? else { break };
            let borne_out =
                self.force(&built, batch.len(), std::mem::take(&mut forks), &suite).await?;
            // A slow program gets one short batch, on a few boards.
            let mut suite = suite.clone();
            if built.is_slow {
                suite = suite.thinned(HEAVY.boards);
                batch.truncate(if explanation.is_heavy() { HEAVY.batches[0] } else { size });
            }
            // With undefined behaviour, just building it another way can put a board right.
            suite.failing = built.still_failing(suite.failing).await?;
            if suite.failing.is_empty() {
                break;
            }
            let scores = self.score(&built, &batch, &suite, trials.edits.len()).await?;
            trials.edits.extend(batch.into_iter().zip(scores));
            let (forks, suspects): (Vec<_>, Vec<_>) = borne_out.into_iter().unzip();
            // Many a test gives the right answer by chance when it is forced, but seldom just one.
            let is_alone = suspects.len() == 1;
            trials.switched.extend(
                suspects.into_iter().filter(|own| is_alone || own.weight > Weight::Involved),
            );
            edits = self.nearest_first(edits, &forks);
            if built.is_slow {
                break;
            }
        }
        Ok(trials)
    }

    /// Scores a batch's edits in order, until one mends every board and none of the rest could
    /// outrank it.
    async fn score(
        &self,
        built: &Batch<'_>,
        edits: &[Edit],
        suite: &Suite,
        tried: usize,
    ) -> Result<Vec<Option<Score>>, HuntError> {
        let runs = stream::iter(0..edits.len()).map(async |number| {
            self.show_progress(tried + number)?;
            Ok::<_, HuntError>(suite.score(built, number).await?.0)
        });
        let mut runs = pin!(runs.buffered(2 * self.runner.concurrency()));
        let standings = edits.iter().map(|edit| self.standing(edit)).collect_vec();
        let (mut scores, mut leader) = (Vec::new(), None);
        while let Some(score) = runs.try_next().await? {
            let number = scores.len();
            let is_whole = score.as_ref().is_some_and(|own| own.is_whole() && !own.is_cut_short);
            let is_sure = is_whole && self.lines(&edits[number]).all_equal();
            leader = leader.max(is_sure.then_some(standings[number]));
            scores.push(score);
            if leader.is_some_and(|best| standings[number + 1..].iter().all(|&own| own <= best)) {
                break;
            }
        }
        Ok(scores)
    }

    fn lines(&self, edit: &Edit) -> impl Iterator<Item = usize> {
        edit.places(self.source).into_iter().map(|span| self.source.line_of(span.start))
    }

    /// How high the trace alone ranks an edit's lines.
    fn standing(&self, edit: &Edit) -> Option<(Weight, Reverse<usize>)> {
        let lines = self.lines(edit).collect_vec();
        let suspects = self.lead.explanation.iter().flat_map(|own| &own.analysis.suspects);
        let is_there = |own: &Suspect| lines.contains(&self.source.line_of(own.quote.span.start));
        let there = suspects.enumerate().filter(|(_, own)| is_there(own));
        there.map(|(index, own)| (own.weight, Reverse(index))).max()
    }

    /// Some edits, led by a few for each of the tests whose forcing has helped, and then by the conditions
    /// worked out for the others. Forcing one run does not help if the search makes that move again.
    fn nearest_first(&self, mut edits: Vec<Edit>, forks: &[&Fork]) -> Vec<Edit> {
        let mut near = edits::conditions(self.source, &self.lead, forks);
        for fork in forks {
            near.extend(edits.extract_if(.., |edit| edit.resets_flag_of(self.source, fork)));
            let is_within =
                |edit: &mut Edit| edit.ranges().any(|own| fork.span.contains(&own.start));
            near.extend(edits.extract_if(.., is_within).take(EDITS_A_FORK));
        }
        let all = self.lead.explanation.iter().flat_map(|own| &own.analysis.forks);
        let others = all.filter(|own| forks.iter().all(|fork| fork.span != own.span)).collect_vec();
        [near, edits::conditions(self.source, &self.lead, &others), edits].concat()
    }

    /// The forks, whose variants begin at `first`, that put the wrong move or its board right.
    async fn force<'f>(
        &self,
        built: &Batch<'_>,
        first: usize,
        forks: Vec<&'f Fork>,
        suite: &Suite,
    ) -> Result<Vec<(&'f Fork, Suspect)>, HuntError> {
        let mut found = Vec::new();
        for (number, fork) in (first..).zip(forks) {
            let (Some(case), Some(mut suspect)) = (suite.failing.first(), fork.suspect.clone())
            else {
                continue;
            };
            let run = built.try_on(number, case, Duration::ZERO).await?;
            let is_by_move = built.mends_move(&run);
            if let Reason::Switched { is_by_answer, .. } = &mut suspect.reason {
                *is_by_answer = !is_by_move;
            }
            // Any test that drops a move seems to mend one that should have moved nothing.
            let right_move = self.lead.explanation.and_then(|own| own.analysis.right_move);
            let is_telling = is_by_move && right_move.is_some_and(|[from, to]| from != to);
            suspect.weight = if is_telling { Weight::Likely } else { Weight::Involved };
            found
                .extend((is_by_move || run.trial.grade == Grade::Right).then_some((fork, suspect)));
        }
        Ok(found)
    }
}

/// An edit that was cut short does not speak for its lines, as how far it gets depends on the machine.
fn experiment(
    source: &Source,
    analysis: &Analysis,
    edit: &Edit,
    score: &Score,
) -> Option<Experiment> {
    let spans = edit.places(source);
    let support = Support {
        mended: score.mended,
        mended_unwinnable: score.mended_unwinnable,
        failing: score.mended + score.left.len(),
        broken: score.broken.len(),
        lines: spans.iter().map(|span| source.line_of(span.start)).unique().count(),
        moves: score.moves,
        mends_step: score.mends_step,
        is_evident: edit.is_evident(),
    };
    let chief = spans.first()?;
    let is_there = |own: &&Quote| {
        source.line_of(own.span.start) == source.line_of(chief.start)
            && own.span.start < chief.end
            && chief.start < own.span.end
    };
    let sighting = analysis.sightings.iter().find(is_there).filter(|_| score.mends_step).cloned();
    (!score.is_cut_short).then(|| Experiment { spans, support, slip: edit.slip(), sighting })
}
