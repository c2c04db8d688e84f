//! The `tiltcart` command.

#[macro_use]
mod messages;

mod check;
mod cli;
mod draw;
mod exit;
mod input;
mod plan;
mod solve;
mod story;
mod terminal;
mod usage;
mod values;
mod wording;

use std::process::ExitCode;

use crate::cli::Command;
use crate::exit::{Exit, Failure};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    messages::choose_language(&arguments);
    let exit = match usage::parse(&arguments) {
        Ok(cli) => run(cli.command).unwrap_or_else(Failure::report),
        Err(exit) => exit,
    };
    exit.into()
}

fn run(command: Command) -> Result<Exit, Failure> {
    match command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
    }
}
