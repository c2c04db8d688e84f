//! Tells that a program is too slow for its judge's largest boards, without running it on them.

use std::time::Duration;

use tiltcart_problem::Case;

use crate::explain::trace::Tracer;
use crate::run::session::Session;
use crate::supply::GROWING_SIDES;
use crate::{Ending, Grade, HuntError, Phase, Subject, Trial};

/// How long a growing board may take, beyond a few times what the smallest takes.
const PATIENCE: Duration = Duration::from_secs(1);
const START_UP_FACTOR: u32 = 3;
/// The largest board has to come to this many times the judge's limit. A browser is slower.
const NATIVE_MARGIN: f64 = 3.0;
const BROWSER_MARGIN: f64 = 30.0;
/// Any search grows as fast as the board's area does.
const LEAST_POWER: f64 = 2.0;
/// Small boards overstate how fast work grows, so only this share of a counted power is trusted.
const TRUSTED_SHARE: f64 = 0.75;

/// Whether a board that did not finish may only have been too large. On a smaller one, a program
/// is more likely stuck.
pub fn may_be_outgrown(case: &Case) -> bool {
    case.board.problem().supply.growing_board.is_some()
        && case.board.size().area() > GROWING_SIDES[0].pow(2)
}

/// The first of the growing boards that a program does not finish, if that shows that it could not
/// finish the largest in anything like the judge's time.
pub async fn outgrown<'a>(
    session: &mut Session<'a>,
    subject: Option<&dyn Subject>,
    tracer: &mut Option<Tracer<'a>>,
) -> Result<Option<Trial>, HuntError> {
    session.enter(Phase::Timing)?;
    let Some((mut trial, spent)) = first_unfinished(session).await? else { return Ok(None) };
    let judge = session.judge();
    let limit = subject
        .map_or(Duration::from_secs(judge.allowance.seconds), |subject| subject.limits(judge).time);
    let margin = if session.runner().is_native() { NATIVE_MARGIN } else { BROWSER_MARGIN };
    let scale = judge.problem.layout.max_size().rows as f64 / trial.case.board.size().rows as f64;
    let is_hopeless =
        |power: f64| spent.as_secs_f64() * scale.powf(power) > margin * limit.as_secs_f64();
    // A run that met the browser's own limit is held against a program only with its steps counted.
    if is_hopeless(LEAST_POWER) && !trial.met_runners_limit() {
        return Ok(Some(trial));
    }
    let Some(subject) = subject else { return Ok(None) };
    let tracer =
        tracer.get_or_insert_with(|| Tracer::build(session.runner(), session.code(), subject));
    let work = tracer.slowness(session, &trial.case).await?.analysis.work;
    let power = work.and_then(|work| work.power());
    if trial.met_runners_limit() {
        trial.run.ending = Ending::Timeout;
    }
    Ok(power.is_some_and(|power| is_hopeless(TRUSTED_SHARE * power)).then_some(trial))
}

/// That board's run, and how much of its time went on the search.
async fn first_unfinished(
    session: &mut Session<'_>,
) -> Result<Option<(Trial, Duration)>, HuntError> {
    let (whole, mut cases) =
        (session.options().board_time, session.judge().problem.growing_cases(&GROWING_SIDES));
    let Some(smallest) = cases.next() else { return Ok(None) };
    let first = session.run_alone(&smallest, session.time_limit()).await?;
    let limit = (PATIENCE + START_UP_FACTOR * first.run.time).min(whole);
    for case in cases.take_while(|_| first.grade == Grade::Right) {
        if session.record().grades.get(&case) == Some(&Grade::Right) {
            continue;
        }
        let trial = session.run_alone(&case, limit).await?;
        if trial.grade.is_unfinished() {
            let spent = trial.run.cpu_time.saturating_sub(first.run.cpu_time);
            return Ok(Some((trial, spent)));
        } else if trial.grade != Grade::Right {
            break;
        }
    }
    Ok(None)
}
