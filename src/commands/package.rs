//! `tiltcart package`: writes a problem as a Kattis problem package.

use std::io::Write;

use tiltcart_report::say;
use tiltcart_report::statement::package;
use tiltcart_report::writer::path_name;

use super::testset::choose_tests;
use crate::exit::{Exit, Failure};
use crate::terminal::{self, Terminal};
use crate::{args, files};

pub fn run(arguments: &args::Package, terminal: Terminal) -> Result<Exit, Failure> {
    let args::Package { judge, ref output, seed, force } = *arguments;
    // The likeliest refusal comes before the wait.
    files::check_free(&output.join("problem.yaml"), force)?;
    let contents = package::files(judge, &choose_tests(judge, seed, terminal), terminal.language)?;
    let contents: Vec<_> =
        contents.into_iter().map(|(path, bytes)| (output.join(path), bytes)).collect();
    files::write_all(&contents, force)?;

    let is_plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit();
    let folder = output.canonicalize().unwrap_or_default();
    if !folder.file_name().unwrap_or_default().to_string_lossy().chars().all(is_plain) {
        terminal.warn(say!("package-odd-name"));
    }
    let mut out = terminal::stdout();
    terminal
        .writer(&mut out)
        .paragraph("", say!("package-written", judge = judge.id(), path = path_name(output)))?;
    out.flush()?;
    Ok(Exit::Fine)
}
