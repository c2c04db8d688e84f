//! `tiltcart testset`: writes a judge's test set as numbered `.in` and `.ans` files.

use std::io::Write;

use tiltcart_report::writer::path_name;
use tiltcart_report::{say, terms};

use crate::exit::{Exit, Failure};
use crate::terminal::{self, Terminal};
use crate::{args, files};

pub fn run(arguments: &args::Testset, terminal: Terminal) -> Result<Exit, Failure> {
    let args::Testset { judge, ref output, ref answers, seed, force } = *arguments;
    let cases = terminal
        .status()
        .during(|| say!("testset-choosing"), || tiltcart_hunt::test_set(judge, seed));
    let mut contents = Vec::new();
    for (case, number) in cases.iter().zip(1..) {
        contents.push((output.join(format!("{number:02}.in")), case.puzzle.to_string()));
        contents.push((
            output.join(format!("{number:02}.{answers}")),
            terms::judge_output(judge, &case.puzzle) + "\n",
        ));
    }
    // Checked first, so that a refusal leaves no half of a set.
    contents.iter().try_for_each(|(path, _)| files::check_free(path, force))?;
    files::make_folder(output)?;
    contents.iter().try_for_each(|(path, text)| files::write(path, text.as_bytes(), force))?;

    let mut stdout = terminal::stdout();
    let mut out = terminal.writer(&mut stdout);
    out.line(say!(
        "testset-written",
        count = cases.len(),
        judge = judge.id(),
        path = path_name(output)
    ))?;
    if answers == "ans" {
        out.paragraph("", say!("testset-for-oj"))?;
    }
    if judge == tiltcart_core::Judge::Boj15644 {
        out.paragraph("", say!("testset-any-plan"))?;
    }
    stdout.flush()?;
    Ok(Exit::Fine)
}
