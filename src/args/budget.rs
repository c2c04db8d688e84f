//! The flags that limit the search of one board.

use std::ops::ControlFlow;
use std::time::Duration;

use clap::Args;
use tiltcart_core::Limits;
use tiltcart_report::say;

use super::values;
use crate::terminal::{Status, Terminal};

#[derive(Args)]
pub struct Budget {
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    memory_limit: Option<usize>,
}

impl Budget {
    pub fn is_unset(&self) -> bool {
        self.time_limit.is_none() && self.memory_limit.is_none()
    }

    /// Limits that stay within the machine's free memory, and show progress on `status`.
    pub fn limits(&self, status: &Status, terminal: Terminal) -> Limits {
        let status = status.clone();
        let mut limits = Limits::new().watch(move |progress| {
            status.show(|| {
                say!("searching", moves = progress.at_least, memory = progress.memory >> 20)
            });
            ControlFlow::Continue(())
        });
        if let Some(time) = self.time_limit {
            limits = limits.time(time);
        }
        match (self.memory_limit, free_memory()) {
            (Some(asked), Some(free)) if asked > free / 8 * 7 => {
                terminal.warn(say!("memory-lowered", memory = (free / 8 * 7) >> 20));
                limits.memory(free / 8 * 7)
            }
            (Some(asked), _) => limits.memory(asked),
            (None, Some(free)) => limits.memory(free / 2),
            (None, None) => limits,
        }
    }
}

fn free_memory() -> Option<usize> {
    let mut system = sysinfo::System::new();
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    let in_container = system
        .cgroup_limits()
        .map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    usize::try_from(system.available_memory().min(in_container)).ok().filter(|&free| free > 0)
}
