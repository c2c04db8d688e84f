//! Names the faults behind a program's wrong answers, from its behaviour alone.

mod fit;
mod patterns;

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use itertools::Itertools;

use self::fit::{Evidence, Fit};
pub use self::patterns::{Pattern, patterns};
use crate::session::Session;
use crate::shrink::relatives;
use crate::supply::{Witnesses, mixed};
use crate::{HuntError, Mark};

const THINKING_TIME: Duration = Duration::from_secs(20);
const WITNESSES: usize = 600;
const OTHERS: usize = 300;
/// Relatives of failing boards are tried until so many have failed.
const WANTED_FAILURES: usize = 40;

/// How closely a program follows a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// It gives the model's answer on every board.
    Exact,
    /// Each wrong answer is the model's in some order of search, though no one order gives all.
    SomeOrder,
    /// Each wrong answer is the model's, or now and then between that and the right one. The model
    /// is also wrong where the program is right.
    Sometimes,
}

/// The simplest set of faults that explains every wrong number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The faults' ids.
    pub faults: Vec<&'static str>,
    /// Whether there is one more fault, for which several candidates fit equally well.
    pub has_unnamed: bool,
    /// How closely the program follows the model.
    pub strength: Strength,
    /// The boards on which the two were compared.
    pub boards: usize,
    /// How many of those the program got wrong.
    pub failures: usize,
}

/// Runs the program on boards that tell the faults apart, and on relatives of its failures.
pub fn gather(
    session: &mut Session,
    witnesses: &mut Witnesses,
    time: Duration,
) -> Result<(), HuntError> {
    let start = Instant::now();
    let others = mixed(session.judge, session.options.seed).step_by(7).take(OTHERS);
    session.run_each(witnesses.take(WITNESSES).interleave(others), time * 3 / 4, |_| false)?;
    let mut tried = Vec::new();
    loop {
        let failures = session.record.with_mark(Mark::is_failure);
        let next = failures.iter().find(|&case| !tried.contains(case));
        let Some(case) =
            next.filter(|_| failures.len() < WANTED_FAILURES && start.elapsed() < time)
        else {
            return Ok(());
        };
        session.run_each(
            relatives(session.judge, case),
            time.saturating_sub(start.elapsed()),
            |_| false,
        )?;
        tried.push(case.clone());
    }
}

/// Finds the best models, running more boards while several with different faults fit.
pub fn diagnose(
    session: &mut Session,
    witnesses: &mut Witnesses,
    time: Duration,
) -> Result<Option<Diagnosis>, HuntError> {
    let ids = |fit: &Fit| fit.model.faults.iter().map(|fault| fault.id).collect::<Vec<_>>();
    let (start, interrupted) = (Instant::now(), session.options.interrupted);
    let gives_up = || start.elapsed() > THINKING_TIME || interrupted.load(Ordering::Relaxed);
    for rounds_left in (0..3).rev() {
        let evidence = Evidence::new(session.judge, &session.record.marks);
        let fits: Vec<Fit> = evidence.best_fits(&gives_up).into_iter().unique_by(ids).collect();
        let Some((best, rivals)) = fits.split_first() else { break };
        if rounds_left > 0 {
            let pairs = rivals
                .iter()
                .take(4)
                .map(|rival| [(&best.model, best.style), (&rival.model, rival.style)]);
            let cases: Vec<_> = pairs.flat_map(|pair| witnesses.between(pair, 12)).collect();
            if !cases.is_empty() {
                session.run_each(cases.into_iter(), time, |_| false)?;
                continue;
            }
        }
        let equals =
            rivals.iter().filter(|rival| rival.disagreements <= best.disagreements * 3 / 2);
        let faults = equals.fold(ids(best), |shared, rival| {
            shared.into_iter().filter(|id| ids(rival).contains(id)).collect()
        });
        let (boards, failures) = evidence.counts();
        let has_unnamed = faults.len() < best.model.faults.len();
        return Ok((!faults.is_empty()).then_some(Diagnosis {
            faults,
            has_unnamed,
            strength: best.strength,
            boards,
            failures,
        }));
    }
    Ok(None)
}

#[cfg(test)]
mod tests;
