//! Stands in for the search and the shrinking when the user gives the boards.

use tiltcart_problem::Case;

use super::survey::survey;
use crate::run::session::Session;
use crate::supply::Witnesses;
use crate::{Grade, HuntError, Occasion, Trial};

/// Runs each given board that the judge could set. The record then holds those alone.
pub async fn run_given(session: &mut Session<'_>) -> Result<Vec<Trial>, HuntError> {
    let (options, mut trials) = (session.options(), Vec::new());
    session.forget(|_, _| true);
    for board in options.boards.iter().filter(|board| options.judge.allows(board)) {
        let trial = session.run_alone(&Case::new(board.clone()), options.board_time).await?;
        options.tell(Occasion::Given, &trial);
        trials.push(trial);
    }
    Ok(trials)
}

/// Runs the other boards that a diagnosis of a given one needs.
pub async fn gather_evidence(
    session: &mut Session<'_>,
    witnesses: &mut Witnesses,
    given: &Trial,
) -> Result<(), HuntError> {
    // No model runs for ever, and every other board might use up its time limit too.
    if given.grade.is_unfinished() {
        return Ok(());
    }
    let options = session.options();
    survey(session, witnesses).await?;
    // A failure that the driver caused must not count as evidence.
    let failures = session.record().with_grade(Grade::is_failure);
    let Some(other) = failures.iter().find(|&case| *case != given.case) else { return Ok(()) };
    let seen = session.record().grades[other];
    let again = session.run_alone(other, options.board_time).await?;
    if again.grade.rank() != seen.rank() && session.shares_processes() {
        session.distrust_driver(given);
        survey(session, witnesses).await?;
    }
    Ok(())
}
