//! Standard output and error, and the line of progress.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use anstream::AutoStream;
use indicatif::ProgressBar;
use tiltcart_report::writer::{as_error, as_warning};
use tiltcart_report::{Language, Message, Value, Writer};

/// Standard output, buffered. It drops colour unless that goes to a terminal that wants it.
pub fn stdout() -> BufWriter<AutoStream<io::Stdout>> {
    BufWriter::with_capacity(1 << 16, anstream::stdout())
}

/// As [`stdout`], for text that has no colour to look for.
pub fn plain_stdout() -> BufWriter<AutoStream<io::Stdout>> {
    BufWriter::with_capacity(1 << 16, AutoStream::always_ansi(io::stdout()))
}

/// Speaks to the user in their language.
#[derive(Clone, Copy)]
pub struct Terminal {
    pub language: Language,
}

impl Terminal {
    /// A writer that fills the terminal's width, or 80 columns of a pipe or a file.
    pub fn writer(self, out: &mut dyn Write) -> Writer<'_> {
        let columns = terminal_size::terminal_size_of(io::stdout())
            .map_or(80, |(width, _)| usize::from(width.0));
        Writer { out, language: self.language, columns }
    }

    /// Writes to standard output, and flushes it.
    pub fn print(self, write: impl FnOnce(&mut Writer) -> io::Result<()>) -> io::Result<()> {
        let mut out = stdout();
        write(&mut self.writer(&mut out))?;
        out.flush()
    }

    /// Writes a line to standard error. If that is closed, there is nobody left to tell.
    pub fn note(self, text: impl Into<Value>) {
        let _ = self.writer(&mut anstream::stderr()).line(text);
    }

    pub fn error(self, text: impl Into<Value>) {
        self.note(as_error(text));
    }

    pub fn warn(self, text: impl Into<Value>) {
        self.note(as_warning(text));
    }

    pub fn status(self) -> Status {
        let spinner =
            || Spinner { due: Instant::now() + Status::DELAY, bar: None, language: self.language };
        Status(io::stderr().is_terminal().then(|| Arc::new(Mutex::new(spinner()))))
    }
}

/// A line of progress on standard error. It shows only on a terminal, and only for slow work.
#[derive(Clone)]
pub struct Status(Option<Arc<Mutex<Spinner>>>);

struct Spinner {
    due: Instant,
    bar: Option<ProgressBar>,
    language: Language,
}

impl Status {
    const DELAY: Duration = Duration::from_millis(400);
    const INTERVAL: Duration = Duration::from_millis(100);

    pub fn show(&self, text: impl FnOnce() -> Message) {
        if let Some(mut spinner) = self.0.as_ref().and_then(|spinner| spinner.try_lock().ok())
            && Instant::now() >= spinner.due
        {
            spinner.due = Instant::now() + Self::INTERVAL;
            let text = text().text(spinner.language);
            let bar = spinner.bar.get_or_insert_with(ProgressBar::new_spinner);
            bar.set_message(text);
            bar.tick();
        }
    }

    /// Shows `text` while work that reports no progress of its own goes on.
    pub fn during<R>(&self, text: impl Fn() -> Message + Sync, work: impl FnOnce() -> R) -> R {
        if self.0.is_none() {
            return work();
        }
        let (working, waiter) = mpsc::channel::<()>();
        let text = &text;
        let result = std::thread::scope(|scope| {
            scope.spawn(move || {
                while waiter.recv_timeout(Self::INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
                    self.show(text);
                }
            });
            let _working = working;
            work()
        });
        self.clear();
        result
    }

    /// Keeps the line away while something is printed.
    pub fn suspend<R>(&self, print: impl FnOnce() -> R) -> R {
        let mut spinner = self.0.as_ref().and_then(|spinner| spinner.lock().ok());
        if let Some(bar) = spinner.as_mut().and_then(|spinner| spinner.bar.take()) {
            bar.finish_and_clear();
        }
        print()
    }

    /// Wipes the line, and starts the wait again for the next piece of work.
    #[inline]
    pub fn clear(&self) {
        if let Some(mut spinner) = self.0.as_ref().and_then(|spinner| spinner.lock().ok()) {
            spinner.due = Instant::now() + Self::DELAY;
            if let Some(bar) = spinner.bar.take() {
                bar.finish_and_clear();
            }
        }
    }
}
