//! The `tiltcart` command.

#[macro_use]
mod messages;

mod census;
mod check;
mod cli;
mod draw;
mod exit;
mod files;
mod generate;
mod hunt;
mod input;
mod plan;
mod play;
mod render;
mod solve;
mod story;
mod terminal;
mod testset;
mod usage;
mod values;
mod wording;

use std::process::ExitCode;

use crate::cli::Command;
use crate::exit::{Exit, Failure};

fn main() -> ExitCode {
    // The shells of Windows leave `*.py` for the program to expand.
    let arguments: Vec<_> = wild::args_os().collect();
    messages::choose_language(&arguments);
    let exit = match usage::parse(&arguments) {
        Ok(cli) => run(cli.command).unwrap_or_else(Failure::report),
        Err(exit) => exit,
    };
    exit.into()
}

fn run(command: Command) -> Result<Exit, Failure> {
    match command {
        Command::Hunt(arguments) => hunt::run(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Census(arguments) => census::run(&arguments),
        Command::Testset(arguments) => testset::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Completions(arguments) => usage::completions(arguments.shell),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
    }
}
