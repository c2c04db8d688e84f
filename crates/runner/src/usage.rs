//! The memory and processor time of a process and its descendants.
//!
//! Polling works on every system, where a limit on address space would stop Java and Node from
//! starting.

use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

#[derive(Default)]
pub struct Usage {
    /// The most resident memory seen, in bytes.
    pub peak_memory: Option<u64>,
    /// The processor time at the last sample, and how long the run had lasted then.
    last: (Duration, Duration),
}

impl Usage {
    pub fn sample(&mut self, root: u32, elapsed: Duration) {
        let (mut system, root) = (System::new(), Pid::from_u32(root));
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let ancestors = |pid: Pid| {
            std::iter::successors(Some(pid), |&pid| system.process(pid)?.parent()).take(64)
        };
        let family = || {
            system
                .processes()
                .values()
                .filter(|process| ancestors(process.pid()).any(|pid| pid == root))
        };
        let milliseconds = family().map(sysinfo::Process::accumulated_cpu_time).sum();
        self.peak_memory = self.peak_memory.max(Some(family().map(sysinfo::Process::memory).sum()));
        self.last = (self.last.0.max(Duration::from_millis(milliseconds)), elapsed);
    }

    /// For a run that lasted this long. What came after the last sample counts in full.
    pub fn cpu_time(&self, elapsed: Duration) -> Duration {
        self.last.0 + elapsed.saturating_sub(self.last.1)
    }
}
