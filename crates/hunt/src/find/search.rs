//! Looks for a failure, and makes sure of it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::pin::pin;
use std::time::Duration;

use futures_util::future::{Either, select};
use tiltcart_problem::Case;
use web_time::Instant;

use super::Failure;
use super::outgrown::{may_be_outgrown, outgrown};
use crate::explain::trace::Tracer;
use crate::find::shrink::shrink;
use crate::run::session::Session;
use crate::supply::{OPENING, Supply};
use crate::{Grade, HuntError, Isolation, Occasion, Phase, Subject, Trial};

/// Short, as each step in shrinking a board that does not finish costs a whole time limit.
const SHRINK_SLACK: Duration = Duration::from_secs(3);
/// While shrinking, a board counts as stuck after this many times the longest that any has needed.
const STUCK_FACTOR: u32 = 5;
const MIN_STUCK_TIME: Duration = Duration::from_millis(150);
/// In the opening, a board that takes longer is put off, so that a later failure need not wait for it.
const HASTY_LIMIT: Duration = Duration::from_millis(250);
/// A program that needs longer on this many is slow throughout, and then gets the usual limit.
const MAX_PUT_OFF: usize = 6;

/// Feeds a session from the supply, and can be stopped and taken up again without losing a board.
struct Searcher {
    supply: Supply,
    /// The boards that have been handed out and have not come back, each with its kind.
    in_flight: VecDeque<(usize, Case)>,
    /// The boards to hand out before any new ones.
    resumed: VecDeque<(usize, Case)>,
    /// While the search is hasty, the boards that it has put off.
    put_off: Option<Vec<(usize, Case)>>,
    failure: Option<Trial>,
    stops_when_unfinished: bool,
    finished: usize,
    largest_finished: usize,
    smallest_unfinished: usize,
    /// Whether the program is known to be too slow, so that larger boards would prove no more.
    is_outgrown: bool,
}

impl Searcher {
    /// A program that cannot finish large boards is first tried on enough small ones.
    fn is_too_large(&self, case: &Case) -> bool {
        let is_early = self.finished < OPENING && self.largest_finished < self.smallest_unfinished;
        (is_early || self.is_outgrown) && case.board.size().area() >= self.smallest_unfinished
    }

    fn boards_left(&self, session: &Session) -> usize {
        let most = session.options().max_boards;
        let is_short = self.is_outgrown || self.put_off.is_some();
        if is_short { most.min(OPENING) } else { most }.saturating_sub(self.finished)
    }

    async fn run(&mut self, session: &mut Session<'_>, time: Duration) -> Result<(), HuntError> {
        self.in_flight.append(&mut self.resumed);
        self.resumed = std::mem::take(&mut self.in_flight);
        session.enter(Phase::Searching)?;
        let mut budget = session.time_budget(time).at_most(self.boards_left(session));
        let searcher = RefCell::new(self);
        let cases = std::iter::from_fn(|| searcher.borrow_mut().next_board());
        let options = session.options();
        let receive = |trial: &Trial| {
            if options.suspects.first() == Some(&trial.case.board) && !trial.grade.is_unfinished() {
                options.tell(Occasion::Suspect, trial);
            }
            searcher.borrow_mut().receive(trial)
        };
        session.run_until(cases, &mut budget, receive).await?;
        Ok(())
    }

    fn next_board(&mut self) -> Option<Case> {
        for _ in 0..OPENING {
            let (kind, case) = self.resumed.pop_front().or_else(|| self.supply.draw())?;
            if !self.is_too_large(&case) {
                self.in_flight.push_back((kind, case.clone()));
                return Some(case);
            }
        }
        None
    }

    /// Takes note of a trial, and says whether to stop.
    fn receive(&mut self, trial: &Trial) -> bool {
        // Any boards ahead of this one were repeats, which the session has skipped.
        let mut sent = std::iter::from_fn(|| self.in_flight.pop_front());
        let (kind, _) = sent.find(|(_, case)| *case == trial.case).expect("it was handed out");
        let (area, is_unfinished) = (trial.case.board.size().area(), trial.grade.is_unfinished());
        if let Some(put_off) = self.put_off.as_mut().filter(|_| is_unfinished) {
            put_off.push((kind, trial.case.clone()));
            // A busy machine may have kept it waiting, and that must not change which failure is first.
            return put_off.len() == MAX_PUT_OFF || trial.run.cpu_time < HASTY_LIMIT * 2 / 3;
        } else if is_unfinished {
            self.supply.charge_unfinished(kind);
            self.smallest_unfinished = self.smallest_unfinished.min(area);
        } else {
            self.finished += 1;
            // A slow finish may be due to a raised limit, so it does not count here.
            if trial.run.time < Duration::from_secs(1) {
                self.largest_finished = self.largest_finished.max(area);
            }
        }
        if trial.grade.is_failure() {
            self.failure.get_or_insert_with(|| trial.clone());
        }
        self.failure.is_some() || (is_unfinished && self.stops_when_unfinished)
    }
}

struct Search {
    searcher: Searcher,
    start: Instant,
    /// A board that did not finish even alone, with the whole limits.
    stuck: Option<Trial>,
    /// Whether a board that was set aside has finished alone, slowly. The program is then costly
    /// rather than stuck, and larger boards prove no more.
    is_costly: bool,
    retries: usize,
}

impl Search {
    fn new(session: &Session) -> Self {
        let suspects =
            session.options().suspects.iter().filter(|board| session.judge().allows(board));
        let searcher = Searcher {
            supply: Supply::new(session.judge(), session.options().seed),
            in_flight: VecDeque::new(),
            resumed: suspects.map(|board| (0, Case::new(board.clone()))).collect(),
            put_off: None,
            failure: None,
            stops_when_unfinished: true,
            finished: 0,
            largest_finished: 0,
            smallest_unfinished: usize::MAX,
            is_outgrown: false,
        };
        Self { searcher, start: session.runner().now(), stuck: None, is_costly: false, retries: 0 }
    }

    fn time_left(&self, session: &Session) -> Duration {
        session.options().search_time.saturating_sub(session.runner().now() - self.start)
    }

    /// Runs the opening with a short limit. The boards that it puts off are the next to be tried.
    async fn open(&mut self, session: &mut Session<'_>) -> Result<Option<Failure>, HuntError> {
        let usual = session.time_limit();
        session.set_time_limit(HASTY_LIMIT.min(usual));
        self.searcher.put_off = Some(Vec::new());
        self.searcher.run(session, self.time_left(session)).await?;
        let put_off = self.searcher.put_off.take().unwrap_or_default();
        session.forget_unfinished();
        let failure = confirm(session, self.searcher.failure.take()).await?;
        // Shrinking would meet more boards that do not end.
        if failure.is_none() || put_off.is_empty() {
            session.set_time_limit(usual);
        }
        // They get their time back, so that even a short search sees a hang.
        self.start = (self.start + HASTY_LIMIT * put_off.len() as u32).min(session.runner().now());
        put_off.into_iter().rev().for_each(|board| self.searcher.in_flight.push_front(board));
        Ok(failure)
    }

    /// Searches until a board fails, or one that did not finish has been tried again.
    async fn advance<'a>(
        &mut self,
        session: &mut Session<'a>,
        subject: Option<&dyn Subject>,
        tracer: &mut Option<Tracer<'a>>,
    ) -> Result<(), HuntError> {
        let may_retry = self.stuck.is_none() && !self.is_costly;
        self.searcher.stops_when_unfinished = may_retry;
        self.searcher.run(session, self.time_left(session)).await?;
        match session.record().simplest(Grade::is_unfinished) {
            Some(case) if may_retry && session.record().count(Grade::is_failure) == 0 => {
                if self.retries == 0
                    && may_be_outgrown(&case)
                    && let Some(trial) = outgrown(session, subject, tracer).await?
                {
                    return self.finish_on_small_boards(session, trial).await;
                }
                self.retry(session, case).await
            }
            _ => Ok(()),
        }
    }

    /// A program that is too slow may be wrong as well, and that would matter more.
    async fn finish_on_small_boards(
        &mut self,
        session: &mut Session<'_>,
        outgrown: Trial,
    ) -> Result<(), HuntError> {
        let (usual, searcher) = (session.time_limit(), &mut self.searcher);
        searcher.smallest_unfinished =
            searcher.smallest_unfinished.min(outgrown.case.board.size().area());
        (searcher.is_outgrown, searcher.stops_when_unfinished) = (true, false);
        self.stuck = Some(outgrown);
        session.set_time_limit(usual / 4);
        searcher.run(session, session.options().slack()).await?;
        session.set_time_limit(usual);
        Ok(())
    }

    /// Shrinks an unfinished board and reruns it with the full limits, while the search goes on.
    async fn retry(&mut self, session: &mut Session<'_>, case: Case) -> Result<(), HuntError> {
        let (usual, whole) = (session.time_limit(), session.options().board_time);
        let is_first = self.retries == 0 && session.record().slowest.is_some();
        let short = (STUCK_FACTOR * session.record().longest_time()).max(MIN_STUCK_TIME);
        let limit = if is_first { short.min(usual) } else { usual };
        self.retries += 1;
        session.enter(Phase::Shrinking)?;
        session.set_time_limit(limit);
        let simplest = shrink(session, case.clone(), SHRINK_SLACK.min(whole)).await?;
        session.set_time_limit(usual);
        self.searcher.stops_when_unfinished = false;
        let area = simplest.board.size().area();
        self.searcher.smallest_unfinished = self.searcher.smallest_unfinished.min(area);

        let alone = session.runner().run(session.job(&simplest, Isolation::Alone, whole));
        let time_left = self.time_left(session);
        let alone = match select(alone, pin!(self.searcher.run(session, time_left))).await {
            Either::Left((run, _)) => Either::Left(std::future::ready(run)),
            Either::Right((searched, alone)) => Either::Right(searched.map(|()| alone)?),
        };
        if self.searcher.failure.is_some() {
            return Ok(());
        }
        session.enter(Phase::Waiting)?;
        let trial = session.add(simplest, alone.await?.ok_or(HuntError::Interrupted)?);
        if trial.grade.is_unfinished() {
            self.stuck = Some(trial);
        } else if trial.run.time < limit / 8 {
            // It is quick in a process of its own, so the shared process was to blame.
            session.distrust_driver(&trial);
            self.searcher.smallest_unfinished = usize::MAX;
        } else if trial.run.time < usual / 2 && trial.case != case {
            // The short limit stopped a board that does finish, so the next retry starts again from
            // the unshrunk board.
            session.forget(|other, grade| grade.is_unfinished() && *other != case);
        } else {
            self.is_costly = true;
            session.set_time_limit((trial.run.time * 2).clamp(usual, whole));
        }
        Ok(())
    }
}

/// Searches until a failure is confirmed or the time or the boards are up. A board that never
/// finishes counts only if none gets a wrong answer or a crash.
pub async fn search<'a>(
    session: &mut Session<'a>,
    subject: Option<&dyn Subject>,
    tracer: &mut Option<Tracer<'a>>,
) -> Result<Option<Failure>, HuntError> {
    let mut search = Search::new(session);
    if let Some(failure) = search.open(session).await? {
        return Ok(Some(failure));
    }
    loop {
        search.advance(session, subject, tracer).await?;
        if let Some(failure) = confirm(session, search.searcher.failure.take()).await? {
            return Ok(Some(failure));
        }
        let never_finishes = search.stuck.is_some() && session.record().slowest.is_none();
        let is_over =
            search.time_left(session).is_zero() || search.searcher.boards_left(session) == 0;
        let is_outgrown = search.searcher.is_outgrown;
        if never_finishes || is_over || is_outgrown {
            // `distrust_driver` may have dropped it from the record, so it is added again.
            let stuck = search.stuck.map(|trial| session.add(trial.case, trial.run));
            return Ok(stuck.map(|trial| Failure { is_outgrown, ..Failure::steady(trial) }));
        }
    }
}

/// Runs the failure just seen, or else any on record, again in an ordinary process.
pub async fn confirm(
    session: &mut Session<'_>,
    seen: Option<Trial>,
) -> Result<Option<Failure>, HuntError> {
    let case = seen.as_ref().map(|trial| trial.case.clone());
    let Some(case) = case.or_else(|| session.record().simplest(Grade::is_failure)) else {
        return Ok(None);
    };
    let (was_shared, before) = (session.shares_processes(), session.record().grades[&case]);
    let again = session.run_alone(&case, session.options().board_time).await?;
    if again.grade.rank() != before.rank() {
        session.distrust_driver(&again);
    }
    if again.grade.is_failure() {
        return Ok(Some(Failure::steady(again)));
    }
    // A failure in an ordinary process counts even if it does not repeat.
    Ok(seen.filter(|_| !was_shared).map(Failure::unsteady))
}
