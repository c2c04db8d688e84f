//! What edits must show before they are offered, as a whole fix or as a part of one.

use std::time::Duration;

use futures_util::future::try_join_all;
use itertools::Itertools;
use tiltcart_hunt::{Code, Diagnosis, Finding, HuntError, Options, Verified, verify};
use tiltcart_problem::Case;

use super::Search;
use super::candidate::Promising;
use super::patch::Patch;
use super::suite::Suite;
use crate::edits::Edit;
use crate::fix::{Change, Partial, Repair};

/// A fix is too slow if a board takes this many times as long as before, and over the floor.
const MAX_SLOWDOWN: u32 = 10;
const SLOW_FLOOR: Duration = Duration::from_millis(10);

pub enum Confirmed {
    Fix(Repair),
    Counterexample(Case),
    /// It is too slow, or does not build as the judge would build it.
    Refused,
}

impl Search<'_> {
    /// Drops any edit that is not needed, and hunts the rest afresh.
    pub(super) async fn confirm(
        &mut self,
        patch: Patch,
        suite: &Suite,
    ) -> Result<Confirmed, HuntError> {
        if let Some((_, case)) =
            self.refuted.take_if(|(text, _)| *text == patch.apply(self.original))
        {
            return Ok(Confirmed::Counterexample(case));
        }
        let mut known = Suite::new(self.finding);
        known.passing.extend(suite.failing.iter().chain(&suite.passing).cloned());
        let cases = known.failing.iter().chain(&known.passing).unique().cloned().collect_vec();
        let boards = self.own_boards(&patch, &cases).await?;
        let (mut fewer, mut needed) = (patch.clone(), boards.clone());
        while fewer.edits.len() > 1
            && let Some(idle) = needed.iter().position(Option::is_none)
        {
            fewer = fewer.without(idle);
            needed = self.own_boards(&fewer, &cases).await?;
        }
        if fewer.edits.len() < patch.edits.len()
            && let fix @ Confirmed::Fix(_) = self.hunt_afresh(&fewer, &needed, &cases).await?
        {
            return Ok(fix);
        }
        self.hunt_afresh(&patch, &boards, &cases).await
    }

    /// For each of several edits, the simplest of some boards that is right with all of them, and
    /// wrong without that one.
    async fn own_boards(
        &self,
        patch: &Patch,
        cases: &[Case],
    ) -> Result<Vec<Option<Case>>, HuntError> {
        let others = (0..patch.edits.len()).map(|index| patch.without(index)).collect_vec();
        if others.len() == 1 {
            return Ok(Vec::new());
        }
        let Some(built) = self.build(patch, &others, &Suite::new(self.finding)).await? else {
            return Ok(Vec::new());
        };
        let cases = cases.iter().sorted_by_cached_key(|case| case.complexity()).collect_vec();
        let own_board = async |number| {
            for &case in &cases {
                if !built.passes(number, case).await? && built.unedited_passes(case).await? {
                    return Ok::<_, HuntError>(Some(case.clone()));
                }
            }
            Ok(None)
        };
        try_join_all((0..others.len()).map(own_board)).await
    }

    async fn hunt_afresh(
        &mut self,
        patch: &Patch,
        boards: &[Option<Case>],
        cases: &[Case],
    ) -> Result<Confirmed, HuntError> {
        self.budget.charge_hunt();
        let options = Options {
            // Another seed, so that the edits are judged on boards that did not choose them.
            seed: self.options.seed.wrapping_add(1),
            suspects: &cases.iter().map(|case| case.board.clone()).collect_vec(),
            ..self.options
        };
        let fix = patch.fix(self.original, self.faults(), boards);
        let code = Code { text: fix.text.clone(), ..self.report.code.clone() };
        Ok(match verify(self.runner, self.original, code, &options).await? {
            Verified::Passed { boards, mean_time, is_cut_short, too_costly } => {
                let is_slower = self.is_much_slower(mean_time, is_cut_short);
                let is_slowed =
                    is_slower || (too_costly.is_some() && patch.edits.iter().any(prunes_less));
                let slowdown = is_slower.then_some([self.report.coverage.mean_time, mean_time]);
                let repair = Repair::Whole { fix, boards, slowdown, too_costly };
                if !is_slowed {
                    return Ok(Confirmed::Fix(repair));
                }
                // A fault may have cut the search short, as a start cell taken for a wall does.
                if !is_slower || patch.edits.iter().all(|edit| self.is_named_repair(edit)) {
                    self.slow.get_or_insert(repair);
                }
                self.budget.charge_slow_hunt();
                Confirmed::Refused
            }
            Verified::Failed(case) => Confirmed::Counterexample(case),
            Verified::Unfit => {
                self.budget.charge_slow_hunt();
                Confirmed::Refused
            }
        })
    }

    /// Whether an edit is the repair of a named fault, and does not just stop pruning the search.
    fn is_named_repair(&self, edit: &Edit) -> bool {
        !prunes_less(edit) && self.faults().iter().any(|fault| edit.repairs.contains(fault))
    }

    /// A right search with tracks is exponential, so one that prunes wrongly is far quicker than any fix.
    fn is_much_slower(&self, mean_time: Duration, is_cut_short: bool) -> bool {
        (!self.options.judge.problem.has_tracks || is_cut_short)
            && mean_time > SLOW_FLOOR.max(MAX_SLOWDOWN * self.report.coverage.mean_time)
    }

    /// Keeps edits to offer in case no whole fix is found, if they are shown to remove a fault.
    pub(super) fn keep_if_proven(&mut self, patch: &Patch, after: &Finding) {
        let (before, left) = (self.finding.diagnosis.as_ref(), after.diagnosis.as_ref());
        let Some(mended) = faults_removed(before, left) else { return };
        let left = left.iter().flat_map(|diagnosis| diagnosis.faults.clone()).collect();
        self.keep(
            patch,
            Partial {
                fix: patch.fix(self.original, mended, &[]),
                left,
                board: after.trial.case.clone(),
            },
        );
    }

    /// The same, if the moves or the answers bear them out.
    pub(super) fn keep_if_sure(&mut self, Promising { patch, score, is_sure, .. }: &Promising) {
        if let Some(board) =
            score.left.iter().min_by_key(|case| case.complexity()).filter(|_| *is_sure)
        {
            let fix = patch.fix(self.original, Vec::new(), &[]);
            self.keep(patch, Partial { fix, left: Vec::new(), board: board.clone() });
        }
    }

    fn keep(&mut self, patch: &Patch, new: Partial) {
        let worth =
            |own: &Partial| (own.fix.mended.len(), own.fix.changes.len(), !own.left.is_empty());
        if self.partial.as_ref().is_none_or(|best| worth(&new) > worth(&best.1)) {
            self.partial = Some((patch.clone(), new));
        }
    }

    /// The part of a fix that has been kept, with each edit's own board.
    pub(super) async fn shown_part(&mut self) -> Result<Option<Partial>, HuntError> {
        let Some((patch, partial)) = self.partial.take() else { return Ok(None) };
        let boards = self.own_boards(&patch, &self.finding.failing).await?;
        let fix = patch.fix(self.original, partial.fix.mended, &boards);
        Ok(Some(Partial { fix, ..partial }))
    }
}

/// Whether an edit may put answers right only by making the search try more.
fn prunes_less(edit: &Edit) -> bool {
    matches!(edit.change, Change::DropVisited(_) | Change::Remove(_))
}

/// The named faults that are gone, if the program's wrong answers are now all explained by fewer
/// faults than before, and by no new one.
fn faults_removed(
    before: Option<&Diagnosis>,
    after: Option<&Diagnosis>,
) -> Option<Vec<&'static str>> {
    let after = after.filter(|after| !after.has_unnamed)?;
    let Some(before) = before else { return Some(Vec::new()) };
    let new = after.faults.iter().filter(|fault| !before.faults.contains(fault)).count();
    let gone = before.faults.iter().copied().filter(|fault| !after.faults.contains(fault));
    let count = |diagnosis: &Diagnosis| diagnosis.faults.len() + usize::from(diagnosis.has_unnamed);
    (new <= usize::from(before.has_unnamed) && count(after) < count(before)).then(|| gone.collect())
}

#[cfg(test)]
mod tests {
    use tiltcart_hunt::Strength;

    use super::*;

    #[test]
    fn a_part_is_proven_only_by_fewer_faults_and_no_new_one() {
        let named = |faults: &[&'static str], has_unnamed| Diagnosis {
            faults: faults.to_vec(),
            has_unnamed,
            may_depend_on_order: false,
            strength: Strength::Exact,
            boards: 900,
            failures: 90,
        };
        let both = named(&["swap", "may-revisit"], false);
        for (after, removed) in [
            (Some(named(&["may-revisit"], false)), Some(vec!["swap"])),
            (Some(named(&["may-revisit"], true)), None),
            (Some(named(&["shared-cell"], false)), None),
            (Some(both.clone()), None),
            (None, None),
        ] {
            assert_eq!(faults_removed(Some(&both), after.as_ref()), removed, "{after:?}");
        }
    }
}
