//! `tiltcart census`: counts every judge board of a size by its answer.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::ControlFlow;

use serde::Serialize;
use tiltcart_core::{Census, CensusError, Kind};
use unicode_width::UnicodeWidthStr;

use crate::exit::{Exit, Failure};
use crate::messages::grouped;
use crate::terminal::{self, BOLD, Status, json_line, pad, paint};
use crate::{cli, wording};

const BAR: u64 = 40;

#[derive(Serialize)]
struct Table {
    puzzle: &'static str,
    boards: u64,
    unsolvable: u64,
    by_moves: BTreeMap<usize, u64>,
    hardest: Option<String>,
}

pub fn run(arguments: &cli::Census) -> Result<Exit, Failure> {
    let (kind, status) = (arguments.puzzle, Status::new());
    let census = Census::take(kind, arguments.size, |done| {
        status.show(|| say!("census-progress", percent = (done * 100.0) as usize));
        ControlFlow::Continue(())
    });
    status.clear();
    let census = census.map_err(|error| match error {
        CensusError::TooLarge { magnitude, .. } => {
            let boards =
                format!("{:.1} x 10^{}", 10_f64.powf(magnitude.fract()), magnitude.trunc());
            say!(format!("census-too-large-{}", wording::kind_id(kind)), boards = boards)
        }
        _ => say!("size-too-small"),
    })?;
    let mut out = terminal::stdout();
    if arguments.json {
        let (boards, unsolvable, hardest) =
            (census.boards(), census.unsolvable(), census.hardest().map(ToString::to_string));
        json_line(
            &mut out,
            &Table {
                puzzle: wording::kind_id(kind),
                boards,
                unsolvable,
                by_moves: census.by_moves().collect(),
                hardest,
            },
        )?;
    } else {
        histogram(&mut out, kind, &census, &arguments.size.to_string())?;
    }
    out.flush()?;
    Ok(Exit::Fine)
}

fn histogram(out: &mut impl Write, kind: Kind, census: &Census, size: &str) -> io::Result<()> {
    let total = grouped(census.boards().into());
    writeln!(
        out,
        "{}\n",
        paint(
            BOLD,
            say!(
                format!("census-heading-{}", wording::kind_id(kind)),
                size = size,
                boards = total.clone()
            )
        )
    )?;
    let solved =
        census.by_moves().map(|(moves, boards)| (wording::moves(kind, moves).to_string(), boards));
    let rows: Vec<_> =
        solved.chain([(say!("unsolvable").to_string(), census.unsolvable())]).collect();
    let (width, most) =
        rows.iter().fold((0, 1), |(width, most), row| (row.0.width().max(width), row.1.max(most)));
    for (label, boards) in rows {
        let (count, percent) =
            (grouped(boards.into()), 100.0 * boards as f64 / census.boards() as f64);
        let bar = "#".repeat(((boards * BAR + most / 2) / most) as usize);
        writeln!(
            out,
            "{}",
            format!(
                "  {}  {count:>digits$}  {percent:5.1}%  {bar}",
                pad(&label, width),
                digits = total.len()
            )
            .trim_end()
        )?;
    }
    census
        .hardest()
        .map_or(Ok(()), |puzzle| write!(out, "\n{}\n\n{puzzle}", say!("census-hardest")))
}
