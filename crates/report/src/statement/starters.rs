//! Code that takes a problem's input, and has no search yet.

use tiltcart_problem::{Entry, Problem, Rows};

use crate::view::Starter;

macro_rules! files {
    ($folder:literal: $($language:literal $stem:literal $extension:literal),*) => {
        vec![$((
            $language,
            $extension,
            include_str!(concat!("../../starters/", $folder, "/", $stem, ".", $extension)),
        )),*]
    };
    ($folder:literal) => {
        files!($folder: "Python" "solution" "py", "C++" "solution" "cpp", "C" "solution" "c",
            "JavaScript" "solution" "js", "Java" "Solution" "java")
    };
}

/// A problem's starter in each language that its judges take.
pub fn starters(problem: &Problem) -> Vec<Starter> {
    let (files, name) = match problem.entry {
        Entry::Solution { parameter, rows: Rows::Numbers } => (files!("numbers"), parameter),
        Entry::Solution { parameter, rows: Rows::Strings } => (files!("strings"), parameter),
        Entry::Main => {
            let files = files!("lines": "Python" "main" "py", "C++" "main" "cpp", "C" "main" "c",
                "JavaScript" "main" "js", "Java" "Main" "java", "Kotlin" "main" "kt",
                "Rust" "main" "rs");
            (files, "board")
        }
    };
    let starter = |(language, extension, text): (_, _, &str)| Starter {
        language,
        extension,
        text: text.replace("board", name),
    };
    files.into_iter().map(starter).collect()
}
