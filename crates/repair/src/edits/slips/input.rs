//! Input that is read in another form than the judge gives it.

use tiltcart_problem::Entry;

use crate::Change;
use crate::edits::code::Program;
use crate::edits::{Edit, LIKELY};

/// Code that reads a row of cells with no spaces wrongly, and what to write there.
const MISREADINGS: [(&str, &str); 9] = [
    (".split()", ".strip()"),
    (".split(\" \")", ".split(\"\")"),
    (".split(' ')", ".split('')"),
    ("\"\\r\\n\"", "\"\\n\""),
    ("'\\r\\n'", "'\\n'"),
    ("\"%d\"", "\"%1d\""),
    ("\"%c\"", "\" %c\""),
    ("readline())", "readline().strip())"),
    ("input())", "input().strip())"),
];

pub fn edits(program: &Program) -> Vec<Edit> {
    // A program that has been followed through a search has read its board.
    let has_search = !program.handovers().is_empty();
    let is_worth_it = program.problem().entry == Entry::Main && !has_search;
    let text = program.slice(0..program.root().end_byte());
    let mend = |(old, new): (&'static str, &'static str)| {
        text.match_indices(old).map(move |(start, _)| {
            let change = Change::Replace { old: old.into(), new: new.into() };
            Edit::new(vec![(start..start + old.len(), new.into())], change, LIKELY)
        })
    };
    MISREADINGS.into_iter().filter(|_| is_worth_it).flat_map(mend).collect()
}
