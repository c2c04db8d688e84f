//! Prints each part of a hunt's report as soon as it is ready.

use std::cell::Cell;
use std::io;

use tiltcart_hunt::{Basis, News, Occasion, Trial};
use tiltcart_problem::Judge;
use tiltcart_report::hunt::{self as report, Hunted, Written};
use tiltcart_report::writer::{BOLD, paint, printable};
use tiltcart_report::{Writer, join};

use crate::args;
use crate::terminal::{Status, Terminal};

pub struct Teller<'a> {
    pub status: Status,
    name: &'a str,
    arguments: &'a args::Hunt,
    terminal: Terminal,
    judge: Cell<Option<&'static Judge>>,
    written: Cell<Written>,
}

impl<'a> Teller<'a> {
    pub fn new(name: &'a str, arguments: &'a args::Hunt, terminal: Terminal) -> Self {
        let (judge, written) = Default::default();
        Self { status: terminal.status(), name, arguments, terminal, judge, written }
    }

    /// The judge that has been announced.
    pub fn judge(&self) -> Option<&'static Judge> {
        self.judge.get()
    }

    /// Heads the report, unless that has been done.
    pub fn announce(&self, judge: &'static Judge, basis: Basis) {
        if self.judge.replace(Some(judge)).is_none() {
            let heading =
                join!(paint(BOLD, printable(self.name)), ": ", report::choice(judge, basis));
            self.print(|out, _| out.line(heading));
        }
    }

    /// Prints a result if the report is going to begin with it, and says whether it has.
    pub fn result(&self, news: News, trial: &Trial) -> bool {
        let is_lasting = matches!(news.occasion, Occasion::Given | Occasion::FinalFailure);
        if is_lasting {
            self.announce(news.judge, news.basis);
            let time = self.arguments.board_time_limit;
            self.print(|out, written| written.add_trial(out, (news, trial), time));
        }
        is_lasting && !self.arguments.json
    }

    pub fn before_causes(&self, hunted: &Hunted) {
        self.print(|out, written| hunted.text_before_causes(out, written));
    }

    pub fn finish(self, hunted: &Hunted) -> io::Result<()> {
        self.terminal.print(|out| {
            if self.arguments.json {
                hunted.json(out.out)
            } else {
                hunted.text(out, self.written.get())
            }
        })
    }

    fn print(&self, write: impl FnOnce(&mut Writer, &mut Written) -> io::Result<()>) {
        let mut written = self.written.get();
        if !self.arguments.json {
            // A failure to print shows when the rest is written.
            let _ = self.status.suspend(|| self.terminal.print(|out| write(out, &mut written)));
        }
        self.written.set(written);
    }
}
