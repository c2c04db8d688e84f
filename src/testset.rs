//! `tiltcart testset`: writes a judge's test set as numbered `.in` and `.ans` files.

use std::io::Write;

use crate::exit::{Exit, Failure};
use crate::terminal::{self, Status, path_name};
use crate::{cli, files, wording};

pub fn run(arguments: &cli::Testset) -> Result<Exit, Failure> {
    let cli::Testset { judge, ref output, ref answers, seed, force } = *arguments;
    let cases =
        Status::new().during(|| say!("testset-choosing"), || tiltcart_hunt::test_set(judge, seed));
    let mut contents = Vec::new();
    for (case, number) in cases.iter().zip(1..) {
        contents.push((output.join(format!("{number:02}.in")), case.puzzle.to_string()));
        contents.push((
            output.join(format!("{number:02}.{answers}")),
            wording::judge_output(judge, &case.puzzle) + "\n",
        ));
    }
    // Checked first, so that a refusal leaves no half of a set.
    contents.iter().try_for_each(|(path, _)| files::check_free(path, force))?;
    files::make_folder(output)?;
    contents.iter().try_for_each(|(path, text)| files::write(path, text.as_bytes(), force))?;

    let mut out = terminal::stdout();
    writeln!(
        out,
        "{}",
        say!("testset-written", count = cases.len(), judge = judge.id(), path = path_name(output))
    )?;
    if answers == "ans" {
        terminal::paragraph(&mut out, "", say!("testset-for-oj"))?;
    }
    if judge == tiltcart_core::Judge::Boj15644 {
        terminal::paragraph(&mut out, "", say!("testset-any-plan"))?;
    }
    out.flush()?;
    Ok(Exit::Fine)
}
