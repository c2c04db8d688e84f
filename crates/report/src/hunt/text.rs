//! A hunt's report in a terminal.

use std::io;

use super::{Hunted, Stage, replay, verdict};
use crate::outline::terminal::write;
use crate::writer::{BOLD, paint};
use crate::{Writer, diagram};

impl Hunted {
    /// Writes the report for people, if the program could be run.
    pub fn text(&self, out: &mut Writer) -> io::Result<()> {
        if self.result.is_err() {
            return Ok(());
        }
        let (shown, withheld): (Vec<_>, Vec<_>) =
            verdict::story(self).into_iter().partition(|own| own.stage <= self.stage);
        for part in shown.into_iter().flat_map(|section| section.parts) {
            write(out, part, self.listing())?;
        }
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
