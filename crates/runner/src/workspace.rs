//! The temporary folder of one hunt, and the processes started in it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};
use tempfile::TempDir;
use tiltcart_hunt::Run;

use crate::process::{Process, Quota};

/// Every descendant inherits this variable, which finds those that leave their process group.
const TAG: &str = "TILTCART_WORKSPACE";
/// Baekjoon lets the stack fill its 512 MB.
const JUDGES_STACK: u64 = 512 << 20;

pub struct Workspace {
    root: TempDir,
    places: AtomicUsize,
    has_short_stack: bool,
    interrupted: &'static AtomicBool,
}

impl Workspace {
    pub fn new(interrupted: &'static AtomicBool) -> io::Result<Self> {
        let has_short_stack = raise_stack_limit()? < JUDGES_STACK;
        let root = tempfile::Builder::new()
            .prefix("tiltcart-")
            .tempdir_in(std::path::absolute(std::env::temp_dir())?)?;
        Ok(Self { root, places: AtomicUsize::new(0), has_short_stack, interrupted })
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    pub fn new_place(self: &Arc<Self>) -> io::Result<Place> {
        let folder = self.root.path().join(self.places.fetch_add(1, Ordering::Relaxed).to_string());
        fs::create_dir(&folder)?;
        Ok(Place { workspace: Arc::clone(self), folder })
    }
}

/// Each program inherits the limit from this process. It gives the limit that was set.
#[cfg(unix)]
fn raise_stack_limit() -> io::Result<u64> {
    let (_, hard) = rlimit::Resource::STACK.get()?;
    let limit = hard.min(JUDGES_STACK);
    rlimit::Resource::STACK.set(limit, hard).map(|()| limit)
}

/// On Windows each executable has its own.
#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it stands in for the one above")]
fn raise_stack_limit() -> io::Result<u64> {
    Ok(JUDGES_STACK)
}

impl Drop for Workspace {
    fn drop(&mut self) {
        let mut tag = OsString::from(format!("{TAG}="));
        tag.push(self.root.path());
        let environments =
            ProcessRefreshKind::nothing().without_tasks().with_environ(UpdateKind::Always);
        // A stray may start another while it is being stopped.
        for _ in 0..20 {
            let mut system = System::new();
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, environments);
            let strays =
                system.processes().values().filter(|process| process.environ().contains(&tag));
            if strays.filter(|stray| stray.kill()).count() == 0 {
                break;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

/// A private folder to build or run in.
pub struct Place {
    workspace: Arc<Workspace>,
    pub folder: PathBuf,
}

impl Place {
    pub fn command(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&self.folder);
        command.env(TAG, self.workspace.root.path()).env("ONLINE_JUDGE", "true");
        // Memory that is never freed is no fault in a program that is about to end.
        command.env("ASAN_OPTIONS", "detect_leaks=0");
        // A judge has none, and Node parses them at every start, which then takes three times as long.
        command.env_remove("NODE_EXTRA_CA_CERTS");
        for variable in ["TMPDIR", "TMP", "TEMP"] {
            command.env(variable, &self.folder);
        }
        // Java cannot load a class with a Korean name in the C locale.
        if cfg!(target_os = "linux") {
            command.env("LC_ALL", "C.UTF-8");
        }
        command
    }

    pub fn is_interrupted(&self) -> bool {
        self.workspace.is_interrupted()
    }

    /// Whether programs get less stack than the judge's, as on macOS.
    pub fn has_short_stack(&self) -> bool {
        self.workspace.has_short_stack
    }

    /// Runs a process to its end. `None` means that it was abandoned or interrupted.
    pub fn run_once(
        &self,
        mut command: Command,
        input: Option<File>,
        quota: Quota,
        abandon: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        command.stdin(input.map_or_else(Stdio::null, Stdio::from)).stderr(Stdio::piped());
        Process::start(command)?.await_run(quota, &|| abandon() || self.is_interrupted())
    }
}
