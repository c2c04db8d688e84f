//! A test that can never be true, as in `cell == '0'` where the boards have the letter `O`.

use itertools::Itertools;

use super::{Reason, Suspect, Weight};
use crate::flow::{EventId, Trace};
use crate::program::{Operator, SiteKind};
use crate::search::Run;

/// The first line that compares cells with a letter or a digit which is on no board.
pub fn never_true(runs: &[Run]) -> Option<Suspect> {
    let symbols = runs.first()?.board.problem().layout.symbols();
    let is_symbol = |letter: char| symbols.iter().any(|&own| letter == own.into());
    let all = runs
        .iter()
        .flat_map(|run| run.trace.events.indices().map(move |event| (&run.trace, event)));
    let comparisons =
        all.filter_map(|(trace, event)| Some((trace, event, compared(trace, event)?)));
    let by_site = comparisons.into_group_map_by(|&(trace, event, _)| trace[event].site);
    by_site.into_iter().sorted_by_key(|(site, _)| *site).find_map(|(_, seen)| {
        let (trace, event, Compared { constant, .. }) = seen[0];
        let values = seen.iter().map(|(.., own)| own.value).collect::<Option<Vec<_>>>()?;
        // A variable that holds `U`, `D`, `L` or `R` is no cell, though two of those may be symbols.
        let are_cells =
            values.iter().all(|&own| is_symbol(own)) && values.contains(&symbols[1].into());
        // A look-alike of a symbol is no stray test: it was meant to match.
        let weight =
            if constant == '0' && is_symbol('O') { Weight::Decisive } else { Weight::Strong };
        let suspect = || Suspect::at(trace, event, Reason::NeverTrue(constant), weight);
        (are_cells && constant.is_ascii_alphanumeric() && !is_symbol(constant))
            .then(|| suspect().without_values())
    })
}

/// The two sides of `==` or `!=`, of which one is a literal of one character.
#[derive(Clone, Copy)]
struct Compared {
    constant: char,
    /// The other side, if that was one character too.
    value: Option<char>,
}

fn compared(trace: &Trace, event: EventId) -> Option<Compared> {
    let (SiteKind::Operation(Operator::Equality), &[left, right]) =
        (trace.kind(event), trace.operands(event))
    else {
        return None;
    };
    let letter = |side: EventId| trace[side].value.as_ref()?.text()?.chars().exactly_one().ok();
    let is_constant = |side: EventId| matches!(trace.kind(side), SiteKind::Constant(_));
    let (constant, other) =
        [(right, left), (left, right)].into_iter().find(|sides| is_constant(sides.0))?;
    Some(Compared { constant: letter(constant)?, value: letter(other) })
}

/// A statement that ran and only reads or compares, as `seen[y][x] == True` does.
pub fn idle_statement(run: &Run) -> Option<Suspect> {
    let (trace, outline) = (&run.trace, run.trace.outline);
    let is_idle = |site| {
        let span = outline.span(site);
        let before = outline.source[..span.start].trim_end_matches([' ', '\t']);
        let after = outline.source[span.end..].trim_start_matches([' ', '\t']);
        let is_in_block = outline.parent(site).is_some_and(|owner| match outline.kind(owner) {
            SiteKind::Arm(_) => {
                outline.parent(owner).is_some_and(|own| *outline.kind(own) == SiteKind::If)
            }
            kind => matches!(kind, SiteKind::Iteration | SiteKind::Function(_)),
        });
        matches!(outline.kind(site), SiteKind::Index | SiteKind::Operation(Operator::Equality))
            && is_in_block
            && before.ends_with(['\n', ';', '{', ')', ':'])
            && after.starts_with(['\n', '\r', ';', '#'])
    };
    // In C such a statement has no probe, and only its parts are seen to run.
    let (event, site) =
        trace.events.indices().unique_by(|&event| trace[event].site).find_map(|event| {
            let mut sites =
                [trace[event].site].into_iter().chain(outline.parent(trace[event].site));
            Some((event, sites.find(|&site| is_idle(site))?))
        })?;
    Some(Suspect::at(trace, event, Reason::NoEffect, Weight::Decisive).quoting(outline.span(site)))
}
