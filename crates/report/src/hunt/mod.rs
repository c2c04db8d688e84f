//! What a hunt found.

mod approach;
mod causes;
mod explanation;
mod fix;
mod fix_json;
mod handout;
mod json;
mod lessons_json;
mod no_win;
mod page;
mod phrases;
mod progress;
mod quote;
mod replay;
mod rules;
mod slips;
mod step;
mod summary;
mod text;
mod verdict;
mod warnings;
mod work;

use std::time::Duration;

use tiltcart_hunt::{HuntError, Report, Verdict};
use tiltcart_problem::{Board, Judge};
use tiltcart_repair::Repair;
use tiltcart_trace::NoStep;
use tiltcart_trace::replay::Replay;

pub use self::fix::EditedFile;
pub use self::handout::{Class, INDEX, ROSTER, starts_handout};
pub use self::page::{fix_view, news_view};
pub use self::phrases::{choice, error, first_failure, phase, unread};
pub use self::progress::Standing;
pub use self::replay::{replay_view, why_none as no_replay};
pub use self::summary::summary;
pub use self::text::Written;
use crate::outline::Listing;
pub use crate::view::Stage;

/// A replay, or why there is none.
pub type Followed = Result<Replay, NoStep>;

/// One program's hunt, with what the user asked for.
pub struct Hunted {
    /// The program, as the user named it.
    pub name: String,
    /// Its judge, unless that was unclear.
    pub judge: Option<&'static Judge>,
    /// The seed that chose the boards.
    pub seed: u64,
    /// How long one board could take.
    pub board_time: Duration,
    /// What came of it.
    pub result: Result<Report, HuntError>,
    /// What came of looking for a fix.
    pub mending: Mending,
    /// Its replay, if one was wanted.
    pub replay: Option<Followed>,
    /// Whether the user asked for that replay. If not, it is only for the handouts.
    pub shows_replay: bool,
    /// The last hint to give.
    pub stage: Stage,
    /// What was wrong with it before its last edit, if it has been hunted before.
    pub before: Option<Standing>,
}

impl Hunted {
    /// A program that could not be hunted.
    pub fn failed(name: &str, error: HuntError) -> Self {
        Self {
            name: name.into(),
            judge: None,
            seed: 0,
            board_time: Duration::ZERO,
            result: Err(error),
            mending: Mending::Impossible,
            replay: None,
            shows_replay: false,
            stage: Stage::Fix,
            before: None,
        }
    }

    /// Drops the recordings and the replay. Those of a whole class would fill the memory.
    #[must_use]
    pub fn without_recordings(mut self) -> Self {
        if let Ok(Report { verdict: Verdict::Failed(finding), .. }) = &mut self.result {
            finding.explanation.iter_mut().for_each(|explanation| explanation.evidence = None);
        }
        Self { replay: None, ..self }
    }

    /// A sample of the boards that it fails, the smallest first.
    pub fn failing_boards(&self) -> impl Iterator<Item = &Board> {
        self.finding().into_iter().flat_map(|finding| &finding.failing).map(|case| &case.board)
    }

    /// What the hunt after the next edit has to compare with. A program that did not run changes nothing.
    pub fn standing(&self) -> Option<Standing> {
        match &self.result {
            Ok(report) if report.given.is_empty() => Standing::of(report),
            _ => self.before.clone(),
        }
    }

    fn finding(&self) -> Option<&tiltcart_hunt::Finding> {
        self.result.as_ref().ok()?.finding()
    }

    /// Whether to give the outline of a search that works, as no small edit is known to do.
    fn needs_outline(&self) -> bool {
        let is_mended = matches!(&self.mending, Mending::Searched { repair, .. } if matches!(**repair, Repair::Whole { too_costly: None, .. }));
        !is_mended && self.result.as_ref().is_ok_and(approach::needs_outline)
    }

    /// Whether to offer a search for a fix.
    fn can_fix(&self) -> bool {
        let was_searched = self.result.as_ref().is_ok_and(|report| report.given.is_empty());
        let is_slow = self.result.as_ref().is_ok_and(|report| report.slowness.is_some());
        was_searched
            && (self.finding().is_some() || is_slow)
            && matches!(self.mending, Mending::NotAsked)
    }

    /// The one board that the report is about, if there is just one.
    fn lead_board(&self) -> Option<&Board> {
        match &self.result.as_ref().ok()?.given[..] {
            [] => Some(&self.finding()?.trial.case.board),
            [only] => Some(&only.case.board),
            _ => None,
        }
    }

    fn verdict_id(&self) -> &'static str {
        self.result.as_ref().map_or("build_error", phrases::verdict_id)
    }

    fn listing(&self) -> Listing<'_> {
        let text = match &self.result {
            Ok(report) => &report.code.text,
            Err(HuntError::Rejected(rejection)) => &rejection.text,
            Err(_) => "",
        };
        Listing { name: &self.name, text }
    }

    /// A replay marks the wrong step, so it waits for that hint unless it was asked for.
    fn may_show_replay(&self) -> bool {
        self.shows_replay || self.stage >= Stage::Step || self.finding().is_none()
    }
}

/// What came of looking for a fix.
pub enum Mending {
    /// The user did not ask for one.
    NotAsked,
    /// It has no source, or none that can be edited.
    Impossible,
    /// One was searched for.
    Searched {
        /// What came of that.
        repair: Box<Repair>,
        /// The user's file with the edits, if they could be made in it.
        file: Option<EditedFile>,
        /// Where the mended copy was saved.
        saved: Option<String>,
    },
}

impl Mending {
    /// What a search found, before any file is edited or saved.
    pub fn searched(repair: Repair) -> Self {
        Self::Searched { repair: repair.into(), file: None, saved: None }
    }
}
