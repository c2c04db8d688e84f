//! A hunt's report in a terminal.

use std::io;
use std::time::Duration;

use tiltcart_hunt::{News, Occasion, Trial};

use super::{Hunted, Stage, replay, verdict};
use crate::outline::terminal::write;
use crate::outline::{Listing, Outline};
use crate::writer::{BOLD, paint};
use crate::{Writer, diagram};

/// How much of a report has been written. Its first parts are ready long before the rest.
#[derive(Clone, Copy, Default)]
pub struct Written {
    parts: usize,
}

impl Written {
    /// Writes a result that the report is going to begin with: a given board's, or the final failure.
    pub fn add_trial(
        &mut self,
        out: &mut Writer,
        (news, trial): (News, &Trial),
        board_time: Duration,
    ) -> io::Result<()> {
        let parts = verdict::trial(news.judge, trial, board_time, news.occasion == Occasion::Given);
        self.parts += parts.len();
        parts.into_iter().try_for_each(|part| write(out, part, Listing::default()))
    }

    /// Writes those of a report's first parts that are new.
    fn extend_to(&mut self, out: &mut Writer, parts: Outline, listing: Listing) -> io::Result<()> {
        let old = self.parts;
        self.parts = old.max(parts.len());
        parts.into_iter().skip(old).try_for_each(|part| write(out, part, listing))
    }
}

impl Hunted {
    /// Writes the report up to its wrong step, which no experiment changes.
    pub fn text_before_causes(&self, out: &mut Writer, written: &mut Written) -> io::Result<()> {
        // The warnings, which come last, are of the first stage too.
        let stages = [Stage::Board, Stage::Step].into_iter().filter(|&own| own <= self.stage);
        let early = verdict::story(self).into_iter().zip(stages);
        let parts =
            early.take_while(|(own, stage)| own.stage == *stage).flat_map(|(own, _)| own.parts);
        written.extend_to(out, parts.collect(), self.listing())
    }

    /// Writes the rest of the report for people, if the program could be run.
    pub fn text(&self, out: &mut Writer, mut written: Written) -> io::Result<()> {
        if self.result.is_err() {
            return Ok(());
        }
        let (shown, withheld): (Vec<_>, Vec<_>) =
            verdict::story(self).into_iter().partition(|own| own.stage <= self.stage);
        let parts = shown.into_iter().flat_map(|section| section.parts);
        written.extend_to(out, parts.collect(), self.listing())?;
        match self.replay.as_ref().filter(|_| self.shows_replay) {
            Some(Ok(replay)) => {
                out.heading(paint(BOLD, say!("replay-heading")))?;
                if self.lead_board() != Some(&replay.board) {
                    diagram::board(out, &replay.board)?;
                }
                replay::write_table(out, replay, self.listing())?;
            }
            Some(Err(reason)) => out.paragraph("", join!("\n", replay::why_none(*reason)))?,
            None => {}
        }
        let offer = match withheld.first().map(|section| section.stage) {
            Some(Stage::Step) => Some(say!("hint-offer-step")),
            Some(Stage::Outline) => Some(say!("hint-offer-outline")),
            Some(_) => Some(say!("hint-offer-cause")),
            None => self.can_fix().then(|| say!("fix-offer")),
        };
        offer.into_iter().try_for_each(|offer| out.paragraph("", join!("\n", offer)))
    }
}
