//! The `tiltcart` command.

#[cfg(target_os = "linux")]
mod allocator;
mod args;
mod commands;
mod exit;
mod files;
mod input;
mod signals;
mod terminal;

use std::process::ExitCode;

use crate::exit::Exit;
use crate::terminal::Terminal;

fn main() -> ExitCode {
    // The shells of Windows leave `*.py` for the program to expand.
    let arguments: Vec<_> = wild::args_os().collect();
    let terminal = Terminal { language: args::language(&arguments) };
    let exit = match args::parse(&arguments, terminal) {
        Ok(cli) => {
            commands::run(cli.command, terminal).unwrap_or_else(|failure| failure.report(terminal))
        }
        // To testlib, 2 would be the student's fault.
        Err(Exit::BadInput) if arguments.iter().any(|word| word == "--testlib") => {
            Exit::TestlibFailure
        }
        Err(exit) => exit,
    };
    exit.into()
}
