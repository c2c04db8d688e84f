//! Parses the command line, with help and errors in the user's language.

use std::error::Error;
use std::ffi::OsString;
use std::io::Write;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, CommandFactory, Parser};

use clap_complete::Shell;

use crate::cli::Cli;
use crate::exit::{Exit, Failure};
use crate::messages::Message;
use crate::terminal::{self, BOLD, paint, printable};

/// The parsed command, or else the exit after printing help or an error.
pub fn parse(arguments: &[OsString]) -> Result<Cli, Exit> {
    // The catalogue is loaded only when there is something to say.
    Cli::try_parse_from(arguments).map_err(|plain| {
        let error = described().try_get_matches_from(arguments).err().unwrap_or(plain);
        match error.kind() {
            ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
                let _ = write!(anstream::stdout(), "{}", error.render().ansi());
                Exit::Fine
            }
            ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
                terminal::note(described().render_help().ansi());
                Exit::BadInput
            }
            _ => {
                terminal::error(explain(&error));
                if let Some(near) =
                    context(&error, &[ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand])
                {
                    terminal::note(say!("usage-suggestion", near = near));
                }
                terminal::note(say!("usage-see-help"));
                Exit::BadInput
            }
        }
    })
}

/// Prints the script that completes the command line in a shell.
pub fn completions(shell: Shell) -> Result<Exit, Failure> {
    // Gathered first, as the generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut described(), "tiltcart", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Exit::Fine)
}

/// The command with all its help.
fn described() -> Command {
    let command = Cli::command().subcommand_help_heading(say!("heading-commands").to_string());
    describe(command).mut_subcommands(describe)
}

fn describe(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let examples = say!(format!("help-{name}-examples")).to_string().replace('\n', "\n  ");
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}\n\n{}\n  {examples}\n",
        paint(BOLD, say!("heading-usage")),
        paint(BOLD, say!("heading-examples")),
    );
    command
        .about(say!(format!("help-{name}")).to_string())
        .help_template(template)
        .allow_negative_numbers(true)
        .mut_args(|argument| {
            let heading = if argument.is_positional() {
                say!("heading-arguments")
            } else {
                say!("heading-options")
            };
            let (help, has_value) =
                (argument_help(&name, &argument).to_string(), argument.get_action().takes_values());
            argument
                .help(help)
                .help_heading(heading.to_string())
                .hide_possible_values(has_value)
                .hide_default_value(has_value)
        })
}

/// A subcommand's own words for an argument, or else the words that all share.
fn argument_help(command: &str, argument: &Arg) -> Message {
    let id = argument.get_id().as_str().replace('_', "-");
    Some(say!(format!("help-{command}-{id}")))
        .filter(Message::exists)
        .unwrap_or_else(|| say!(format!("help-any-{id}")))
}

fn context(error: &clap::Error, kinds: &[ContextKind]) -> Option<String> {
    kinds.iter().find_map(|&kind| error.get(kind)).map(|value| printable(&value.to_string()))
}

fn explain(error: &clap::Error) -> Message {
    let part = |kind| context(error, &[kind]).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            say!("usage-unknown-command", name = part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => say!("usage-unknown-argument", argument = argument),
        ErrorKind::MissingRequiredArgument => say!("usage-missing", argument = argument),
        ErrorKind::ArgumentConflict if part(ContextKind::PriorArg) == argument => {
            say!("usage-repeated", argument = argument)
        }
        ErrorKind::ArgumentConflict => {
            say!("usage-conflict", argument = argument, other = part(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => say!("usage-no-value", argument = argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let wanted = error.source().map_or_else(
                || say!("want-one-of", choices = part(ContextKind::ValidValue)).to_string(),
                ToString::to_string,
            );
            say!("usage-bad-value", argument = argument, value = value, wanted = wanted)
        }
        _ => say!("usage-other", argument = argument),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_argument_has_help() {
        // A message that the catalogue lacks is a panic in a debug build.
        let command = super::described();
        assert!(
            command
                .get_subcommands()
                .flat_map(clap::Command::get_arguments)
                .all(|a| a.get_help().is_some())
        );
        command.debug_assert();
    }
}
