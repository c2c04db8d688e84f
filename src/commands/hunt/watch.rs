//! Hunts again whenever a program is saved, under `--watch`.
//!
//! The files are polled. The system sends no event for a save on a network drive, or on a Windows
//! drive under WSL, and none to a link's folder when its target is saved.

use std::cell::Cell;
use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

use tiltcart_problem::Board;
use tiltcart_report::hunt::Standing;
use tiltcart_report::input::{cannot_read, is_stdin};
use tiltcart_report::say;

use super::hunter::{Hunter, Pursuit};
use super::{hunt_and_tell, programs};
use crate::exit::{Exit, Failure};
use crate::signals;

/// The time between polls. An editor saves in several steps, and has finished once two polls agree.
const INTERVAL: Duration = Duration::from_millis(150);
/// How many of one hunt's failing boards are remembered, and how many in all.
const NEW_SUSPECTS: usize = 10;
const MAX_SUSPECTS: usize = 50;

/// What is known of a program from its earlier hunts.
#[derive(Default)]
struct Past {
    /// Its file, as it was last reported on.
    bytes: Option<Rc<[u8]>>,
    /// The boards that it has failed, the latest first.
    suspects: Vec<Board>,
    /// What was wrong with it then.
    standing: Option<Standing>,
}

pub fn run(hunter: &Hunter) -> Result<Exit, Failure> {
    let (paths, terminal) = (&hunter.arguments.paths, hunter.terminal);
    if paths.iter().any(|path| is_stdin(path)) {
        return Err(say!("watch-needs-file").into());
    }
    for path in paths {
        // The file may be created later, but a missing folder is a mistake.
        let folder = Path::new(".").join(path.parent().unwrap_or(path));
        let failed = |error| say!("watch-failed", cause = cannot_read(&folder, &error));
        folder.metadata().map_err(failed)?;
    }
    let mut pasts: HashMap<String, Past> = HashMap::new();
    signals::catch();
    while !signals::is_stopped() {
        let (mut before, mut has_told) = (Some(stamps(paths)), false);
        // A folder that has lost its last program may soon have one again.
        let found =
            programs::find(paths, terminal).inspect_err(|cause| terminal.error(cause.clone()));
        for program in found.unwrap_or_default() {
            let past = pasts.entry(program.name.clone()).or_default();
            let (path, bytes) = (program.path.clone(), program.bytes.clone());
            if past.bytes.as_ref() == Some(&bytes) {
                continue;
            }
            let last_look = Cell::new(Instant::now());
            let is_unwanted =
                || signals::is_stopped() || is_replaced(path.as_deref(), &bytes, &last_look);
            let pursuit = Pursuit {
                suspects: &past.suspects,
                before: past.standing.as_ref(),
                is_unwanted: &is_unwanted,
            };
            let Some((hunted, _)) = hunt_and_tell(hunter, program, pursuit)? else {
                before = None;
                break;
            };
            let mut suspects: Vec<_> =
                hunted.failing_boards().take(NEW_SUSPECTS).cloned().collect();
            past.suspects.retain(|old| !suspects.contains(old));
            suspects.append(&mut past.suspects);
            suspects.truncate(MAX_SUSPECTS);
            (*past, has_told) =
                (Past { bytes: Some(bytes), suspects, standing: hunted.standing() }, true);
            if !hunter.arguments.json {
                writeln!(anstream::stdout())?;
            }
        }
        if has_told {
            terminal.note(say!("watch-waiting"));
        }
        wait_for_change(paths, before.as_ref());
    }
    Ok(signals::exit())
}

/// Each file, with its length and the time of its last save if it is there.
type Stamps = Vec<(PathBuf, Option<(u64, SystemTime)>)>;

fn stamps(paths: &[PathBuf]) -> Stamps {
    let stamp = |path: PathBuf| {
        let found = path.metadata().and_then(|own| Ok((own.len(), own.modified()?)));
        (path, found.ok())
    };
    programs::files(paths).into_iter().map(stamp).collect()
}

/// Waits until the files differ from `before` and are quiet again, or the command is stopped.
fn wait_for_change(paths: &[PathBuf], before: Option<&Stamps>) {
    let (mut last, mut next_look) = (None, Instant::now());
    while !signals::is_stopped() {
        std::thread::sleep(INTERVAL);
        let start = Instant::now();
        if start < next_look {
            continue;
        }
        let now = Some(stamps(paths));
        if now == last && now.as_ref() != before {
            return;
        }
        // A large folder, or a slow drive, is looked at for a tenth of the time at most.
        (last, next_look) = (now, start + 10 * start.elapsed());
    }
}

/// Whether a program's file has other bytes by now. It is asked often, and reads seldom.
fn is_replaced(path: Option<&Path>, bytes: &[u8], last_look: &Cell<Instant>) -> bool {
    if last_look.get().elapsed() < INTERVAL {
        return false;
    }
    let is_replaced = path.is_some_and(|path| std::fs::read(path).is_ok_and(|now| now != bytes));
    if !is_replaced {
        last_look.set(Instant::now());
    }
    is_replaced
}
