//! Mends a program whose answers are right, and which is only slow.

use tiltcart_hunt::{Code, Explanation, HuntError, Options, Report, Runner, Verified, verify};
use tiltcart_languages::Source;

use super::patch::Patch;
use crate::edits::{Lead, for_speed};
use crate::fix::{Repair, Stop};

/// No small board tells a quick edit from a slow one, so each of the few gets a whole fresh hunt.
pub async fn speed_up(
    runner: &dyn Runner,
    source: &Source,
    report: &Report,
    slowness: &Explanation,
    options: &Options<'_>,
) -> Result<Repair, HuntError> {
    let lead = Lead { judge: report.judge, faults: &[], explanation: Some(slowness) };
    let edits = for_speed(source, &lead);
    let tried = edits.len();
    for edit in edits {
        let fix = Patch::of(edit).fix(source, Vec::new(), &[]);
        let code = Code { text: fix.text.clone(), ..report.code.clone() };
        if let Verified::Passed { boards, too_costly: None, is_cut_short: false, .. } =
            verify(runner, source, code, options).await?
        {
            return Ok(Repair::Whole { fix, boards, slowdown: None, too_costly: None });
        }
    }
    Ok(Repair::Unfinished { stop: Stop::OutOfEdits, tried, partial: None })
}
