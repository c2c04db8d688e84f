//! What a problem's statement, test set and package need besides its words.

use tiltcart_core::Size;

use crate::Judge;

/// A problem as a host sets it.
pub struct Hosted {
    /// How many rules its statement lists.
    pub rules: usize,
    /// Its worked examples. Each shows a rule that programs often miss.
    pub samples: &'static [Sample],
    /// Tests for faults that no model has, as rows, columns and the answer: the smallest,
    /// narrowest and largest sizes, with short, long and no answers.
    pub edges: &'static [(usize, usize, Option<usize>)],
    /// A test set has a board for each of these answers, up to the judge's cap.
    pub answers: &'static [usize],
    /// The sizes to look for those in, by turns.
    pub answer_size: fn(usize) -> Size,
    /// The right, wrong and slow programs of a package, and any validator of its output.
    pub programs: fn(&Judge) -> Vec<File>,
}

/// A worked example.
pub struct Sample {
    /// Its board, for [`crate::Board::of_rows`].
    pub rows: &'static str,
    /// What it shows. Its problem's words need `statement-lesson-ID`.
    pub lesson: &'static str,
}

/// A file's path within its package, and its text.
pub type File = (String, String);
/// Some text of a source, and what takes its place.
pub type Edit = (&'static str, &'static str);
/// A wrong program's name, what it does, and the edits that make it from a right one in Python.
pub type Wrong = (&'static str, &'static str, &'static [Edit]);

/// A source with some edits made.
pub fn edited(source: &str, edits: &[Edit]) -> String {
    edits.iter().fold(source.to_owned(), |text, (old, new)| {
        debug_assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    })
}

/// A wrong submission, made from a right one.
pub fn wrong(right: &str, (name, fault, edits): Wrong) -> File {
    let text = edited(right, edits).replacen("\n# ", &format!("\n# Wrong, as {fault}.\n# "), 1);
    (format!("submissions/wrong_answer/{name}.py"), text)
}

/// A package's usual submissions: a right one in Python and in C++, and some made from the first.
pub fn submissions(python: &str, cpp: &str, faults: &[Wrong], slow: &[Edit]) -> Vec<File> {
    let slow = edited(python, slow).replacen("\n# ", "\n# A slow copy of this search.\n# ", 1);
    // Taking from a list's front slows as the list grows, so that time runs out before memory does.
    let slow = slow
        .replace("from collections import deque\n", "")
        .replace("deque(", "list(")
        .replace("popleft()", "pop(0)");
    let fixed = [
        ("submissions/accepted/bfs.py".into(), python.into()),
        ("submissions/accepted/bfs.cpp".into(), cpp.into()),
        ("submissions/time_limit_exceeded/slow.py".into(), slow),
    ];
    faults.iter().map(|&fault| wrong(python, fault)).chain(fixed).collect()
}
