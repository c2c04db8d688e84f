//! Points a program that reads or writes a fixed file at the worker's own files.

use super::source::{Source, pattern};
use crate::run::{INPUT_FILE, OUTPUT_FILE};

/// A copy of the program with its file names replaced.
pub struct Redirected {
    pub source: Source,
    /// The first name replaced.
    pub name: String,
    pub reads_file: bool,
    pub writes_file: bool,
}

/// `None` if the program names no file. Whether it really uses one is for a trial to show.
pub fn redirected(source: &Source) -> Option<Redirected> {
    let has_extension = pattern(r"(?i)\.(txt|in|inp|input|out|dat)$");
    let opens = pattern(
        r"(open|File|FileReader|FileWriter|FileInputStream|readFileSync|[io]fstream\s+\w+)\s*\(\s*r?$",
    );
    let is_written = pattern(r#"^\s*,\s*['"][wa]"#);
    let is_output = pattern(r"(?i)out[^/\\]*$");
    let mut copy = Redirected {
        source: source.clone(),
        name: String::new(),
        reads_file: false,
        writes_file: false,
    };
    let literals: Vec<_> = source
        .comments_and_strings()
        .filter(|found| found.as_str().starts_with(['"', '\'', '`']))
        .collect();
    for literal in literals.into_iter().rev() {
        let name = &literal.as_str()[1..literal.len() - 1];
        let before = source.text[..literal.start()].rsplit('\n').next().unwrap_or_default();
        let is_file = has_extension.is_match(name) || opens.is_match(before);
        if !is_file || name.starts_with("/dev/") || name.contains('\n') {
            continue;
        }
        let writes = is_written.is_match(&source.text[literal.end()..]) || is_output.is_match(name);
        // In `folder + "/input.txt"`, the folder is the worker's.
        let joint = if before.trim_end().ends_with('+') && name.starts_with(['/', '\\']) {
            "/"
        } else {
            ""
        };
        let file = if writes { OUTPUT_FILE } else { INPUT_FILE };
        copy.source
            .text
            .replace_range(literal.start() + 1..literal.end() - 1, &format!("{joint}{file}"));
        name.clone_into(&mut copy.name);
        (copy.reads_file, copy.writes_file) =
            (copy.reads_file || !writes, copy.writes_file || writes);
    }
    (copy.reads_file || copy.writes_file).then_some(copy)
}
