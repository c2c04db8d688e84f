//! The command line. Its help comes from the catalogue, by way of [`crate::usage`].

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgAction, Args, Parser, Subcommand};
use tiltcart_core::{Judge, Limits};

use crate::messages::Language;
use crate::terminal::{self, Status};
use crate::values;

#[derive(Parser)]
#[command(name = "tiltcart", bin_name = "tiltcart", version, about = None, long_about = None)]
#[command(disable_help_flag = true, disable_version_flag = true, disable_help_subcommand = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, value_name = "en|ko", display_order = 100)]
    lang: Option<Language>,
    #[arg(short, long, global = true, action = ArgAction::Help, display_order = 101)]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, display_order = 102)]
    version: Option<bool>,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(Solve),
    Check(Check),
}

#[derive(Args)]
pub struct Solve {
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[arg(long, value_name = "ID", value_parser = values::judge, conflicts_with = "json")]
    pub judge: Option<Judge>,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "N", value_parser = values::number::<usize>, allow_negative_numbers = true)]
    pub max_moves: Option<usize>,
    #[arg(long)]
    pub count_plans: bool,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(Args)]
pub struct Check {
    pub file: PathBuf,
    #[arg(required = true)]
    pub plan: Vec<String>,
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub budget: Budget,
}

// What the search of one board may spend.
#[derive(Args)]
pub struct Budget {
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = values::bytes, allow_negative_numbers = true)]
    memory_limit: Option<usize>,
}

impl Budget {
    /// Limits that stay within the machine's free memory, and show progress on `status`.
    pub fn limits(&self, status: &Status) -> Limits {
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
                terminal::warn(say!("memory-lowered", memory = (free / 8 * 7) >> 20));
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
