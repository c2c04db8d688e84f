//! Turns the signals that would end the process into a flag, so that it can tidy up first.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::exit::Exit;

/// Set once the process has been asked to end.
pub static STOPPED: AtomicBool = AtomicBool::new(false);

/// Whether the command tidies up when it is asked to end.
static IS_CATCHING: AtomicBool = AtomicBool::new(false);
static IS_OUTPUT_CLOSED: AtomicBool = AtomicBool::new(false);

/// How a command that has been stopped exits. A closed pipe is no failure.
pub fn exit() -> Exit {
    if IS_OUTPUT_CLOSED.load(Ordering::Relaxed) { Exit::Fine } else { Exit::Interrupted }
}

/// Ends a long search when its pipe or terminal goes away. On Windows its next write does that.
pub fn stop_when_output_closes() {
    #[cfg(unix)]
    std::thread::spawn(|| {
        use rustix::event::{PollFd, PollFlags, poll};
        let stdout = std::io::stdout();
        let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        // A command that has just written its last line gets to exit with its own code.
        std::thread::sleep(std::time::Duration::from_millis(500));
        if watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP) && !is_stopped() {
            IS_OUTPUT_CLOSED.store(true, Ordering::Relaxed);
            STOPPED.store(true, Ordering::Relaxed);
            if !IS_CATCHING.load(Ordering::Relaxed) {
                std::process::exit(0);
            }
        }
    });
}

pub fn is_stopped() -> bool {
    STOPPED.load(Ordering::Relaxed)
}

/// If a handler cannot be set, its signal still ends the process, though without tidying up.
pub fn catch() {
    IS_CATCHING.store(true, Ordering::Relaxed);
    let stop = || STOPPED.store(true, Ordering::Relaxed);
    // Ctrl-C, SIGTERM, and a terminal or console that closes.
    let _ = ctrlc::set_handler(stop);
    #[cfg(unix)]
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(other_fatal_signals()) {
        std::thread::spawn(move || signals.forever().for_each(|_| stop()));
    }
}

/// The rest of those that signal(7) lists as fatal, apart from the faults of the process itself.
#[cfg(unix)]
fn other_fatal_signals() -> Vec<i32> {
    use libc::{SIGALRM, SIGPROF, SIGQUIT, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU, SIGXFSZ};
    let everywhere =
        [SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ, SIGVTALRM, SIGPROF].into_iter();
    #[cfg(target_os = "linux")]
    let everywhere =
        everywhere.chain([libc::SIGIO, libc::SIGPWR]).chain(libc::SIGRTMIN()..=libc::SIGRTMAX());
    everywhere.collect()
}
