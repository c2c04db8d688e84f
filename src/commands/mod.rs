//! A module for each subcommand.

mod census;
mod check;
mod generate;
mod hunt;
mod play;
mod render;
mod solve;
mod testset;

use crate::args::{self, Command};
use crate::exit::{Exit, Failure};
use crate::terminal::Terminal;

pub fn run(command: Command, terminal: Terminal) -> Result<Exit, Failure> {
    match command {
        Command::Hunt(arguments) => hunt::run(&arguments, terminal),
        Command::Generate(arguments) => generate::run(&arguments, terminal),
        Command::Census(arguments) => census::run(&arguments, terminal),
        Command::Testset(arguments) => testset::run(&arguments, terminal),
        Command::Render(arguments) => render::run(&arguments, terminal),
        Command::Play(arguments) => play::run(&arguments, terminal),
        Command::Completions(arguments) => args::completions(arguments.shell, terminal.language),
        Command::Solve(arguments) => solve::run(&arguments, terminal),
        Command::Check(arguments) => check::run(&arguments, terminal),
    }
}
