//! Looks for the board on which a program is slowest, and measures it there.

use std::time::Duration;

use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::run::record::Timed;
use crate::run::session::Session;
use crate::{Ending, Grade, HuntError, Phase, Slowest, Subject, Trial};
use tiltcart_problem::Case;
use tiltcart_problem::generate::neighbour;

/// The hill climb toward slower boards gets the search's time divided by this.
const CLIMB_SHARE: u32 = 10;
/// The neighbours that are tried in each round of the climb.
const NEIGHBOURS: usize = 8;
/// Below this, differences in time are mostly noise.
const MIN_CLIMB_TIME: Duration = Duration::from_millis(10);

/// Finds and times the slowest board. Any wrong answer on the way stays in the session's record.
pub(crate) async fn slowest(
    session: &mut Session<'_>,
    subject: Option<&dyn Subject>,
) -> Result<Option<Slowest>, HuntError> {
    let options = session.options();
    let Some(subject) = subject.filter(|_| session.runner().is_native()) else {
        return Ok(None);
    };
    session.enter(Phase::Timing)?;
    let (limits, from_search) = (subject.limits(options.judge), session.record().slowest.clone());
    let climbed = climb(session, options.search_time / CLIMB_SHARE).await?;
    let mut finalists = climbed.stopped;
    let set_aside = session.record().with_grade(Grade::is_unfinished);
    finalists.extend(set_aside.into_iter().rfind(|case| !finalists.contains(case)));
    if finalists.is_empty() {
        // The search's slowest board may only have met a pause of the machine, so it is timed again.
        let is_rival =
            |rival: &Timed| climbed.best.as_ref().is_none_or(|best| rival.time > 2 * best.time);
        let rival = from_search.filter(is_rival);
        finalists.extend(climbed.best.into_iter().chain(rival).map(|finalist| finalist.case));
    }
    let mut slowest: Option<Slowest> = None;
    for case in finalists {
        let Trial { case, run, .. } =
            session.run_alone(&case, options.board_time.min(3 * limits.time)).await?;
        let is_finished = !matches!(run.ending, Ending::Timeout | Ending::OutOfMemory { .. });
        let memory = run.memory.map(|bytes| bytes >> 20);
        let measured = Slowest { case, time: run.cpu_time, memory, is_finished, limits };
        // Huge boards take long, and differ little.
        if measured.is_unfit() || measured.is_huge() {
            return Ok(Some(measured));
        } else if slowest.as_ref().is_none_or(|other| measured.time > other.time) {
            slowest = Some(measured);
        }
    }
    Ok(slowest)
}

#[derive(Default)]
struct Climbed {
    /// The slowest board that it finished.
    best: Option<Timed>,
    /// The boards that it did not finish in the usual time.
    stopped: Vec<Case>,
}

impl Climbed {
    fn note(&mut self, trial: &Trial) {
        if trial.grade.is_unfinished() {
            self.stopped.push(trial.case.clone());
        } else if self.best.as_ref().is_none_or(|best| trial.run.time > best.time) {
            self.best = Some(Timed { time: trial.run.time, case: trial.case.clone() });
        }
    }
}

/// Times a heavy board for each way of searching, and then boards near the slowest so far, until
/// one does not finish.
async fn climb(session: &mut Session<'_>, time: Duration) -> Result<Climbed, HuntError> {
    let (judge, seed) = (session.judge(), session.options().seed);
    let (mut random, mut climbed) = (ChaCha8Rng::seed_from_u64(seed), Climbed::default());
    // The search has already run some of this seed's heavy boards, so another seed is used.
    let mut cases = (judge.problem.supply.heavy_boards)(judge.problem, !seed).collect_vec();
    let whole = session.time_budget(time);
    // Each heavy board gets its turn, as which is the slowest depends on the program.
    let turns = session.time_limit() * (cases.len() as u32 + 1);
    let mut round = session.time_budget(turns.min(session.options().search_time));
    loop {
        let has_failed = |trial: &Trial| {
            climbed.note(trial);
            trial.grade.is_failure()
        };
        let failure = session.run_until(cases, &mut round, has_failed).await?;
        let goes_on = failure.is_none() && climbed.stopped.is_empty() && session.can_afford(&whole);
        // One cell makes no difference to the time of a board that is heavy by its shape.
        let goes_on = goes_on && judge.problem.supply.growing_board.is_none();
        let best = climbed.best.as_ref().filter(|best| goes_on && best.time >= MIN_CLIMB_TIME);
        let Some(Timed { case, .. }) = best else { return Ok(climbed) };
        cases = (0..NEIGHBOURS).filter_map(|_| neighbour(case, &mut random)).collect();
        round = session.time_budget(time);
    }
}
