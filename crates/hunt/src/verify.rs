//! Tests an edited program on fresh boards, and explains nothing.

use std::time::Duration;

use itertools::Itertools;
use tiltcart_problem::Case;

use crate::checks::slowest::slowest;
use crate::run::session::Session;
use crate::supply::{OPENING, Supply};
use crate::{Code, Grade, HuntError, Options, Phase, Runner, Slowest, Subject, Trial};

/// How many boards are tried after those that are aimed at the known faults.
const FURTHER_BOARDS: usize = 12_000;
/// A slow program gets through fewer of those, as they have no more time than this.
const FURTHER_TIME: Duration = Duration::from_secs(3);
/// A slow program may not get through the aimed boards. With fewer than this, it has shown nothing.
const MIN_BOARDS: usize = 100;
/// See `Budget`.
const OPENING_SLACK: Duration = Duration::from_secs(8);
/// A right search may take many seconds on a large open board. So large boards come only after the
/// opening, and only one in this many is tried.
const LARGE_SHARE: usize = 10;

/// How an edited program did on fresh boards.
pub enum Verified {
    /// It was right on all that it finished.
    Passed {
        /// How many those were.
        boards: usize,
        /// How long a run took on average.
        mean_time: Duration,
        /// Whether it was too slow to get through the boards that are aimed at the known faults.
        is_cut_short: bool,
        /// The board on which it is over the judge's limits or was stopped, if one was found.
        too_costly: Option<Slowest>,
    },
    /// It failed this board, or did not finish it even alone.
    Failed(Case),
    /// It does not build, or is too slow to get through enough boards.
    Unfit,
}

/// Tries the options' suspects, and then the boards of a hunt, the heavy ones too.
///
/// # Errors
/// If the runner fails, or the hunt is interrupted.
pub async fn verify(
    runner: &dyn Runner,
    subject: &dyn Subject,
    code: Code,
    options: &Options<'_>,
) -> Result<Verified, HuntError> {
    let watch = |_, boards| (options.watch)(Phase::Verifying, boards);
    let options = Options { watch: &watch, ..*options };
    let mut session = match Session::build(runner, code, options).await {
        Err(error) if error.is_failed_build() => return Ok(Verified::Unfit),
        built => built?,
    };
    let mut supply = Supply::new(options.judge, options.seed);
    let mut small = (&mut supply).filter(Case::is_quick);
    // A search that outgrows its boards gets through most if the smallest come first.
    let sorted = if options.judge.problem.supply.growing_board.is_some() { OPENING } else { 0 };
    let first = (&mut small).take(sorted).sorted_by_key(|case| case.board.size().area());
    let small = first.chain(small);
    let mut cases = options.suspects.iter().cloned().map(Case::new).chain(small);
    let has_failed = |trial: &Trial| trial.grade.is_failure();
    let opening = options.suspects.len() + OPENING;

    let mut budget = session.budget(opening, OPENING_SLACK);
    session.run_until(&mut cases, &mut budget, |trial| trial.grade != Grade::Right).await?;
    if let Some(case) = failure(&mut session).await? {
        return Ok(Verified::Failed(case));
    }
    // A board that was stopped has passed alone, so others that are stopped prove nothing.
    if session.record().count(Grade::is_unfinished) > 0 {
        let missing = OPENING.saturating_sub(session.record().grades.len());
        let mut budget = session.budget(missing, OPENING_SLACK / 2);
        session.run_until(&mut cases, &mut budget, has_failed).await?;
    }
    if let Some(case) = session.record().simplest(Grade::is_failure) {
        return Ok(Verified::Failed(case));
    } else if session.record().count(|grade| grade == Grade::Right) < MIN_BOARDS {
        return Ok(Verified::Unfit);
    }
    let is_cut_short = session.record().grades.len() < OPENING;
    let further =
        supply.enumerate().filter(|(index, case)| case.is_quick() || index % LARGE_SHARE == 0);
    let most = FURTHER_BOARDS.min(options.max_boards.saturating_sub(OPENING));
    let mut budget = session.time_budget(FURTHER_TIME.min(options.search_time)).at_most(most);
    session.run_until(further.map(|(_, case)| case), &mut budget, has_failed).await?;
    // The heavy boards would swamp the mean.
    let mean_time = session.record().mean_time();
    // Where programs cannot be timed, a board that was stopped must at least finish alone.
    let mut failed = if runner.is_native() {
        session.record().simplest(Grade::is_failure)
    } else {
        failure(&mut session).await?
    };
    let mut too_costly = None;
    if failed.is_none() {
        let timed = slowest(&mut session, Some(subject)).await?;
        too_costly = timed.filter(Slowest::is_unfit);
        failed = session.record().simplest(Grade::is_failure);
    }
    let boards = session.record().count(|grade| grade == Grade::Right);
    let passed = Verified::Passed { boards, mean_time, is_cut_short, too_costly };
    Ok(failed.map_or(passed, Verified::Failed))
}

/// A board that failed, or else the simplest that was stopped, if it does not pass alone either.
async fn failure(session: &mut Session<'_>) -> Result<Option<Case>, HuntError> {
    let record = session.record();
    match (record.simplest(Grade::is_failure), record.simplest(Grade::is_unfinished)) {
        (None, Some(case)) => {
            let trial = session.run_alone(&case, session.options().board_time).await?;
            Ok((trial.grade != Grade::Right && !trial.met_runners_limit()).then_some(case))
        }
        (failed, _) => Ok(failed),
    }
}
