//! The slips that any program may have, whatever it solves.

mod analogy;
mod cells;
mod clauses;
pub mod conditions;
mod input;
mod loops;
mod names;
mod repeats;
mod statements;
mod tables;
mod tokens;

use super::Edit;
use super::code::Program;

pub fn edits(program: &Program) -> Vec<Edit> {
    let mut edits = tokens::edits(program);
    edits.extend(names::edits(program));
    // Tried before the edit at a single site, which might pass just by disabling a check.
    edits.splice(..0, repeats::edits(program, &edits));
    edits.extend(analogy::edits(program));
    edits.extend(cells::edits(program));
    edits.extend(clauses::edits(program));
    edits.extend(input::edits(program));
    edits.extend(statements::edits(program));
    edits.extend(tables::edits(program));
    edits.extend(loops::edits(program));
    edits.extend(conditions::edits(program));
    edits
}
