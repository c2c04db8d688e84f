//! Standard output and error: colour, widths, progress, and text that is safe to show.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use indicatif::ProgressBar;
use unicode_width::UnicodeWidthStr;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default().bold();

/// Standard output, buffered. It drops colour unless that goes to a terminal that wants it.
pub fn stdout() -> BufWriter<AutoStream<io::Stdout>> {
    BufWriter::with_capacity(1 << 16, anstream::stdout())
}

pub fn json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn note(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn error(text: impl Display) {
    note(format!("{} {text}", paint(BAD, say!("error-label"))));
}

pub fn warn(text: impl Display) {
    note(format!("{} {text}", paint(NOTICE, say!("warning-label"))));
}

/// The columns to fill, which are 80 for a pipe or a file.
pub fn columns() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| usize::from(width.0))
}

/// Writes prose, broken at spaces to fit the terminal. `indent` may end in a bullet.
pub fn paragraph(out: &mut impl Write, indent: &str, text: impl Display) -> io::Result<()> {
    let hanging = " ".repeat(indent.len());
    let options = textwrap::Options::new(columns().min(100))
        .initial_indent(indent)
        .subsequent_indent(&hanging);
    writeln!(
        out,
        "{}",
        textwrap::fill(
            &text.to_string(),
            options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation)
        )
    )
}

/// Pads to a width in terminal columns, of which a Hangul syllable takes two.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

/// The user's text on one line, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let show = |letter: char| match letter {
        '\t' => " ".to_owned(),
        _ if letter.is_control()
            || matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}') =>
        {
            letter.escape_default().to_string()
        }
        _ => letter.to_string(),
    };
    text.chars().map(show).collect()
}

pub fn path_name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// A line of progress on standard error. It shows only on a terminal, and only for slow work.
#[derive(Clone)]
pub struct Status(Option<Arc<Mutex<Spinner>>>);

struct Spinner {
    due: Instant,
    bar: Option<ProgressBar>,
}

impl Status {
    const DELAY: Duration = Duration::from_millis(400);
    const INTERVAL: Duration = Duration::from_millis(100);

    pub fn new() -> Self {
        let spinner =
            || Arc::new(Mutex::new(Spinner { due: Instant::now() + Self::DELAY, bar: None }));
        Self(io::stderr().is_terminal().then(spinner))
    }

    pub fn show<T: Display>(&self, text: impl FnOnce() -> T) {
        if let Some(mut spinner) = self.0.as_ref().and_then(|spinner| spinner.try_lock().ok())
            && Instant::now() >= spinner.due
        {
            spinner.due = Instant::now() + Self::INTERVAL;
            let bar = spinner.bar.get_or_insert_with(ProgressBar::new_spinner);
            bar.set_message(text().to_string());
            bar.tick();
        }
    }

    /// Shows `text` while work that reports no progress of its own goes on.
    pub fn during<T: Display, R>(
        &self,
        text: impl Fn() -> T + Sync,
        work: impl FnOnce() -> R,
    ) -> R {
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

    /// Wipes the line, and starts the wait again for the next piece of work.
    pub fn clear(&self) {
        if let Some(mut spinner) = self.0.as_ref().and_then(|spinner| spinner.lock().ok()) {
            spinner.due = Instant::now() + Self::DELAY;
            if let Some(bar) = spinner.bar.take() {
                bar.finish_and_clear();
            }
        }
    }
}
