//! Hunts again whenever a program is saved, under `--watch`.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use tiltcart_core::Puzzle;
use tiltcart_report::input::is_stdin;
use tiltcart_report::writer::printable;
use tiltcart_report::{Message, say};

use super::hunter::{Hunter, Pursuit};
use super::{hunt_and_tell, programs};
use crate::exit::{Exit, Failure};
use crate::signals;

/// An editor saves in several steps, and has finished once it has been quiet for this long.
const QUIET: Duration = Duration::from_millis(150);
/// How many of one hunt's failing boards are remembered, and how many in all.
const NEW_SUSPECTS: usize = 10;
const MAX_SUSPECTS: usize = 50;

/// What is known of a program from its earlier hunts.
#[derive(Default)]
struct Past {
    /// Its file, as it was last reported on.
    bytes: Option<Rc<[u8]>>,
    /// The boards that it has failed, the latest first.
    suspects: Vec<Puzzle>,
}

pub fn run(hunter: &Hunter) -> Result<Exit, Failure> {
    let (paths, terminal) = (&hunter.arguments.paths, hunter.terminal);
    if paths.iter().any(|path| is_stdin(path)) {
        return Err(say!("watch-needs-file").into());
    }
    let (_watcher, changes) = watch(paths.iter().map(AsRef::as_ref))?;
    let mut pasts: HashMap<String, Past> = HashMap::new();
    signals::catch();
    while !signals::is_stopped() {
        let mut has_told = false;
        // A folder that has lost its last program may soon have one again.
        let found =
            programs::find(paths, terminal).inspect_err(|cause| terminal.error(cause.clone()));
        for program in found.unwrap_or_default() {
            let past = pasts.entry(program.name.clone()).or_default();
            let (path, bytes) = (program.path.clone(), program.bytes.clone());
            if past.bytes.as_ref() == Some(&bytes) {
                continue;
            }
            let is_unwanted =
                || signals::is_stopped() || changes.has_replaced(path.as_deref(), &bytes);
            let pursuit = Pursuit { suspects: &past.suspects, is_unwanted: &is_unwanted };
            let Some((hunted, _)) = hunt_and_tell(hunter, program, pursuit)? else { break };
            let mut suspects: Vec<_> =
                hunted.failing_boards().take(NEW_SUSPECTS).cloned().collect();
            past.suspects.retain(|old| !suspects.contains(old));
            suspects.append(&mut past.suspects);
            suspects.truncate(MAX_SUSPECTS);
            (*past, has_told) = (Past { bytes: Some(bytes), suspects }, true);
            if !hunter.arguments.json {
                writeln!(anstream::stdout())?;
            }
        }
        if has_told {
            terminal.note(say!("watch-waiting"));
        }
        changes.wait();
    }
    Ok(signals::exit())
}

struct Changes {
    events: Receiver<()>,
    /// Whether an event has been taken since the files were last listed.
    is_pending: std::cell::Cell<bool>,
}

/// Many editors save by putting a new file in the old one's place, so a file's folder is watched.
fn watch<'a>(
    paths: impl Iterator<Item = &'a Path>,
) -> Result<(RecommendedWatcher, Changes), Message> {
    let failure =
        |error: notify::Error| say!("watch-failed", cause = printable(&error.to_string()));
    let (sender, events) = channel();
    let tell = move |event: notify::Result<notify::Event>| {
        // Reading a file is an event too.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            let _ = sender.send(());
        }
    };
    let mut watcher = notify::recommended_watcher(tell).map_err(failure)?;
    for path in paths {
        let (folder, mode) = match path.parent().filter(|_| !path.is_dir()) {
            Some(folder) => (Path::new(".").join(folder), RecursiveMode::NonRecursive),
            None => (path.to_owned(), RecursiveMode::Recursive),
        };
        watcher.watch(&folder, mode).map_err(failure)?;
    }
    Ok((watcher, Changes { events, is_pending: false.into() }))
}

impl Changes {
    /// Whether a file no longer has these bytes. It is read only if something has happened.
    fn has_replaced(&self, path: Option<&Path>, bytes: &[u8]) -> bool {
        let has_news = self.events.try_iter().count() > 0;
        self.is_pending.set(self.is_pending.get() || has_news);
        has_news && path.is_some_and(|path| std::fs::read(path).is_ok_and(|now| now != bytes))
    }

    /// Waits until something has changed and things are quiet again, or the command is stopped.
    fn wait(&self) {
        let mut has_changed = self.is_pending.take();
        while !signals::is_stopped() {
            match self.events.recv_timeout(QUIET) {
                Ok(()) => has_changed = true,
                Err(_) if has_changed => return,
                Err(_) => {}
            }
        }
    }
}
