//! Tries a few small edits, to learn which of the suspected lines the failures hang on.

use std::ops::Range;

use futures_util::stream::{self, StreamExt, TryStreamExt};
use itertools::Itertools;
use tiltcart_hunt::{
    Code, Explanation, Finding, HuntError, Options, Phase, Report, Runner, Subject, Verdict, hunt,
};
use tiltcart_languages::{Replacement, Source};
use tiltcart_trace::{Experiment, Halt, Reason, Support, Weight, rank};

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
/// For a search that takes seconds on any board, such as all 4^10 plays.
const HEAVY: Extent = Extent { batches: &[12], boards: 3 };

/// What the experiments showed of their edits, for a search for a fix to start from.
#[derive(Default)]
pub struct Experiments {
    /// The edits that mended every board that they were tried on.
    pub(super) whole: Vec<Edit>,
    /// Those that mended some.
    pub(super) helpful: Vec<Edit>,
    /// The texts of the others.
    pub(super) useless: Vec<String>,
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
    let options = Options { judge: report.judge, ..*options };
    let (Verdict::Failed(finding), Some(source)) =
        (&mut report.verdict, source.filter(|source| source.is_editable()))
    else {
        return Ok((report, Experiments::default()));
    };
    let tried = try_edits(runner, source, &report.code, finding, &options).await?;
    if let Some(explanation) = &mut finding.explanation {
        let suspects = &explanation.analysis.suspects;
        // Any edit can change what undefined behaviour does, so then only one of its own line counts.
        let undefined = suspects
            .iter()
            .find(|suspect| matches!(suspect.reason, Reason::Halt(Halt::Undefined(_))));
        let is_evidence = |experiment: &Experiment| {
            let line = |span: &Range<usize>| source.line_of(span.start);
            undefined.is_none_or(|own| {
                experiment.spans.iter().any(|span| line(span) == line(&own.quote.span))
            })
        };
        let supported =
            tried.iter().filter_map(|(edit, score)| support(source, edit, score.as_ref()?));
        explanation.causes =
            rank(source.text(), suspects, &supported.filter(is_evidence).collect_vec());
    }
    let mut experiments = Experiments::default();
    for (edit, score) in tried {
        match score {
            Some(score) if score.is_whole() => experiments.whole.push(edit),
            Some(_) => experiments.helpful.push(edit),
            None => experiments.useless.push(Patch::of(edit).apply(source)),
        }
    }
    Ok((report, experiments))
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
    (!is_slow && !is_settled).then_some(if explanation.is_heavy() || is_unfinished {
        HEAVY
    } else {
        USUAL
    })
}

/// The likeliest edits, each with its score if it mends some of the failing boards.
async fn try_edits(
    runner: &dyn Runner,
    source: &Source,
    code: &Code,
    finding: &Finding,
    options: &Options<'_>,
) -> Result<Vec<(Edit, Option<Score>)>, HuntError> {
    let extent =
        finding.explanation.as_ref().and_then(|explanation| extent(source, finding, explanation));
    let Some(extent) = extent else { return Ok(Vec::new()) };
    let edits = edits::ranked(source, &Lead::of(finding, options.judge));
    let mut edits = edits.into_iter().filter(|edit| !edit.needs_own_build);
    let suite = Suite { is_brief: true, ..Suite::new(finding) }.thinned(extent.boards);
    let show_progress = |tried| {
        (options.watch)(Phase::Experimenting, tried).continue_value().ok_or(HuntError::Interrupted)
    };
    let mut tried: Vec<(Edit, Option<Score>)> = Vec::new();
    for &size in extent.batches {
        let batch = edits.by_ref().take(size).collect_vec();
        if batch.is_empty()
            || tried.iter().any(|found| found.1.as_ref().is_some_and(Score::is_whole))
        {
            break;
        }
        show_progress(tried.len())?;
        let variants = batch.iter().map(|edit| Patch::of(edit.clone()).apply(source)).collect();
        let code = Code { variants, ..code.clone() };
        let Some(built) = Batch::build(runner, options.judge, code, &suite).await? else {
            break;
        };
        // A slow program gets one batch, on a few boards.
        let mut suite =
            if built.is_slow { suite.clone().thinned(HEAVY.boards) } else { suite.clone() };
        // With undefined behaviour, just building it another way can put a board right.
        suite.failing = built.still_failing(suite.failing).await?;
        if suite.failing.is_empty() {
            break;
        }
        let scores = stream::iter(0..batch.len()).map(async |number| {
            show_progress(tried.len() + number)?;
            Ok::<_, HuntError>(suite.score(&built, number).await?.0)
        });
        let scores: Vec<_> = scores.buffered(4 * runner.concurrency()).try_collect().await?;
        tried.extend(batch.into_iter().zip(scores));
        if built.is_slow {
            break;
        }
    }
    Ok(tried)
}

/// An edit that was cut short does not speak for its lines, as how far it gets depends on the machine.
fn support(source: &Source, edit: &Edit, score: &Score) -> Option<Experiment> {
    let spans = places(source, edit);
    let lines = spans.iter().map(|span| source.line_of(span.start)).unique().count();
    let (mended, broken) = (score.mended, score.broken.len());
    let support = Support { mended, failing: mended + score.left.len(), broken, lines };
    (!score.is_cut_short).then_some(Experiment { spans, support })
}

/// The code that an edit changes. New lines stand for the line that they are put at, unless the edit
/// changes old code too, as one that moves a statement does.
fn places(source: &Source, edit: &Edit) -> Vec<Range<usize>> {
    let changed = |(range, text): &Replacement| {
        let is_within_line = !text.is_empty() && !text.contains('\n');
        let line = || source.line_of_code_at(range.start).filter(|_| is_within_line);
        source.code_within(range.clone()).or_else(line)
    };
    let code = edit.replacements.iter().filter_map(changed).unique().collect_vec();
    if code.is_empty() {
        edit.ranges().filter_map(|range| source.line_of_code_at(range.start)).unique().collect()
    } else {
        code
    }
}
