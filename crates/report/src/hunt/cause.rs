//! Why a program fails: its wrong step, its named mistakes, and boards to compare.

use std::io;

use tiltcart_core::Judge;
use tiltcart_hunt::{Diagnosis, Finding, Grade, OrderDependence, Twin};

use super::quote::Listing;
use super::{phrases, step};
use crate::writer::{DIM, NOTICE, paint};
use crate::{Writer, terms};

pub fn write(
    out: &mut Writer,
    judge: Judge,
    finding: &Finding,
    listing: Listing,
) -> io::Result<()> {
    if finding.trial.grade == Grade::Timeout {
        out.paragraph("", join!("\n", say!("timeout-advice")))?;
    }
    let explanation = finding.explanation.as_ref();
    let crash = explanation.and_then(|explanation| explanation.crash.as_ref());
    if let Some(crash) = crash {
        out.heading(paint(
            NOTICE,
            say!("crash-heading", line = listing.line(&crash.span).to_string()),
        ))?;
        listing.quote(out, crash)?;
    }
    match explanation.map(|explanation| &explanation.step) {
        Some(Ok(found)) => step::write(out, found, listing, &finding.trial.case.puzzle)?,
        Some(Err(reason)) if crash.is_none() => {
            out.paragraph("", join!("\n", step::no_step(*reason)))?;
        }
        _ => {}
    }
    if let Some(order) = &finding.order {
        order_matters(out, judge, order, listing)?;
    }
    if let Some(diagnosis) = &finding.diagnosis {
        return mistakes(out, judge, diagnosis, finding);
    }
    let has_step = explanation.is_some_and(|explanation| explanation.step.is_ok());
    if finding.trial.grade.is_wrong_answer() && !finding.is_unsteady && !has_step {
        out.heading(paint(NOTICE, say!("no-fault-named")))?;
    }
    if !finding.patterns.is_empty() {
        out.heading(say!("in-common", failures = finding.failures))?;
    }
    finding
        .patterns
        .iter()
        .try_for_each(|pattern| out.paragraph("  - ", phrases::pattern(pattern)))?;
    finding.twin.as_ref().map_or(Ok(()), |twin| similar_board(out, twin))
}

fn order_matters(
    out: &mut Writer,
    judge: Judge,
    order: &OrderDependence,
    listing: Listing,
) -> io::Result<()> {
    let [first, second] = order.answers.map(|answer| answer.to_string());
    out.heading(paint(NOTICE, say!("order-heading")))?;
    let right = judge.number(order.case.fewest).to_string();
    out.paragraph("  ", say!("order-answers", first = first, second = second, right = right))?;
    out.heading(order.case.puzzle.to_string().trim_end())?;
    let marks: Vec<_> =
        order.tables.iter().map(|(span, text)| (span.clone(), text.clone())).collect();
    listing.marked(out, &marks)?;
    out.paragraph("  ", say!("order-cause"))
}

fn mistakes(
    out: &mut Writer,
    judge: Judge,
    diagnosis: &Diagnosis,
    finding: &Finding,
) -> io::Result<()> {
    for id in &diagnosis.faults {
        let name = paint(NOTICE, say!("likely-mistake", name = phrases::fault(id, "")));
        out.heading(join!(name, " ", paint(DIM, format!("[{id}]"))))?;
        out.paragraph("  ", phrases::fault(id, "-fix"))?;
        let example = finding
            .examples
            .iter()
            .find(|example| example.fault == *id && example.case != finding.trial.case);
        if let Some(example) = example {
            let right = judge.number(example.case.fewest).to_string();
            let board = terms::board_name(&example.case.puzzle);
            out.paragraph(
                "  ",
                say!("fault-example", board = board, right = right, got = example.got.to_string()),
            )?;
            out.heading(example.case.puzzle.to_string().trim_end())?;
        }
    }
    out.paragraph("", join!("\n", phrases::evidence(diagnosis)))?;
    if finding.unexplained > 0 {
        out.paragraph("", say!("also-unexplained", boards = finding.unexplained))?;
    }
    Ok(())
}

fn similar_board(out: &mut Writer, twin: &Twin) -> io::Result<()> {
    let text = match twin.cell {
        Some(cell) => say!("twin-cell", row = cell.row + 1, column = cell.column + 1),
        None => say!("twin-turned"),
    };
    out.paragraph("", join!("\n", text))?;
    out.heading(twin.case.puzzle.to_string().trim_end())
}
