//! Keeps what a hunt found, under `--save`.

use std::path::{Path, PathBuf};

use tiltcart_core::Judge;
use tiltcart_hunt::Case;
use tiltcart_report::writer::path_name;
use tiltcart_report::{Message, say, terms};

use crate::files;

/// Keeps a board and its answer, and says where.
pub fn board(
    folder: &Path,
    program: Option<&Path>,
    case: &Case,
    judge: Judge,
) -> Result<Message, Message> {
    let stem =
        program.and_then(Path::file_stem).map_or(judge.id().into(), |stem| stem.to_string_lossy());
    let texts = [case.puzzle.to_string(), terms::judge_output(judge, &case.puzzle) + "\n"];
    files::make_folder(folder)?;
    let paths =
        |number| ["in", "ans"].map(|extension| folder.join(format!("{stem}-{number}.{extension}")));
    let [input, _] = write_numbered(paths, texts.each_ref().map(String::as_bytes))?;
    Ok(say!("hunt-saved", path = path_name(&input)))
}

/// Keeps a mended copy under the program's own name, or a numbered one if that is taken, as it is
/// when the folder is the program's own.
pub fn mended(folder: &Path, program: &Path, text: &str) -> Result<PathBuf, Message> {
    let stem = program.file_stem().unwrap_or_default().to_string_lossy();
    let extension =
        program.extension().map_or(String::new(), |extension| format!(".{}", extension.display()));
    let suffix = |number| if number == 1 { String::new() } else { format!("-{number}") };
    let [path] = write_numbered(
        |number| [folder.join(format!("{stem}{}{extension}", suffix(number)))],
        [text.as_bytes()],
    )?;
    Ok(path)
}

/// Writes files under the first number whose names are free, or that hold just this already.
fn write_numbered<const N: usize>(
    paths: impl Fn(u64) -> [PathBuf; N],
    contents: [&[u8]; N],
) -> Result<[PathBuf; N], Message> {
    let mut number = 1;
    loop {
        let paths = paths(number);
        let mut files = paths.iter().zip(contents);
        if files.clone().all(|(path, bytes)| std::fs::read(path).is_ok_and(|old| old == bytes)) {
            return Ok(paths);
        }
        if !paths.iter().any(|path| files::is_taken(path)) {
            files.try_for_each(|(path, bytes)| files::write(path, bytes, false))?;
            return Ok(paths);
        }
        number += 1;
    }
}
