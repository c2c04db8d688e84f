//! The conditions that the trace has worked out from the right moves and the wrong ones.

use std::cmp::Ordering;

use tiltcart_trace::{Clause, Condition, Fork, Joint, Slip};

use crate::edits::code::Program;
use crate::edits::{Edit, RARE};

pub fn edits(program: &Program) -> Vec<Edit> {
    let forks = program.lead.explanation.iter().flat_map(|found| &found.analysis.forks);
    forks.flat_map(|fork| of_fork(program, fork)).collect()
}

pub fn of_fork(program: &Program, fork: &Fork) -> Vec<Edit> {
    let node = |span: &std::ops::Range<usize>| {
        program.root().descendant_for_byte_range(span.start, span.end)
    };
    let edit = |Condition { joint, clause }: &Condition| {
        let clause = written(program, clause);
        if let Joint::Instead(span) = joint {
            return Some(Edit::swap(program, node(span)?, &clause, RARE + 1));
        }
        let test = tiltcart_languages::unbracketed(node(&fork.span)?);
        let (is_and, own) = (*joint == Joint::And, program.text_of(test));
        let old = if program.is_and(test) == is_and { own.into() } else { program.grouped(test) };
        let edit = Edit::swap(program, test, &program.joined([old, clause], is_and), RARE);
        Some(Edit { slip: Some(Slip::MissingClause), ..edit })
    };
    fork.conditions.iter().filter_map(edit).collect()
}

fn written(program: &Program, clause: &Clause) -> String {
    let idioms = &program.language.idioms;
    match clause {
        Clause::Flag(name, is_set) => format!("{}{name}", if *is_set { "" } else { idioms.not }),
        Clause::Compare([one, other], order, holds) => {
            let signs = match order {
                Ordering::Equal => [idioms.unequal, idioms.equal],
                Ordering::Less => [">=", "<"],
                Ordering::Greater => ["<=", ">"],
            };
            format!("{one} {} {other}", signs[usize::from(*holds)])
        }
    }
}
