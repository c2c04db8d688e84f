//! A module for each subcommand.

mod census;
mod check;
mod checker;
mod generate;
mod hunt;
mod package;
mod play;
mod render;
mod solve;
mod statement;
mod testset;
mod validate;

use crate::args::{self, Command};
use crate::exit::{Exit, Failure};
use crate::terminal::Terminal;

pub fn run(command: Command, terminal: Terminal) -> Result<Exit, Failure> {
    // A command that writes files has work left to do even if nobody reads its output. `solve`
    // starts watching only if a board is large, as the thread would outlast a small one.
    if matches!(
        command,
        Command::Check(_)
            | Command::Generate(_)
            | Command::Census(_)
            | Command::Hunt(args::Hunt { save: None, report: None, .. })
    ) {
        crate::signals::stop_when_output_closes();
    }
    match command {
        Command::Validate(arguments) => validate::run(&arguments, terminal),
        Command::Checker(arguments) => checker::run(&arguments, terminal),
        Command::Hunt(arguments) => hunt::run(&arguments, terminal),
        Command::Generate(arguments) => generate::run(&arguments, terminal),
        Command::Census(arguments) => census::run(&arguments, terminal),
        Command::Testset(arguments) => testset::run(&arguments, terminal),
        Command::Statement(arguments) => statement::run(&arguments, terminal),
        Command::Package(arguments) => package::run(&arguments, terminal),
        Command::Render(arguments) => render::run(&arguments, terminal),
        Command::Play(arguments) => play::run(&arguments, terminal),
        Command::Completions(arguments) => args::completions(arguments.shell, terminal.language),
        Command::Solve(arguments) => solve::run(&arguments, terminal),
        Command::Check(arguments) => check::run(&arguments, terminal),
    }
}
