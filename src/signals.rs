//! Turns the signals that would end the process into a flag, so that it can tidy up first.

use std::sync::atomic::{AtomicBool, Ordering};

/// Set once the process has been asked to end.
pub static STOPPED: AtomicBool = AtomicBool::new(false);

pub fn is_stopped() -> bool {
    STOPPED.load(Ordering::Relaxed)
}

/// If a handler cannot be set, its signal still ends the process, though without tidying up.
pub fn catch() {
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
