//! `tiltcart render`: draws a board and a plan as an animated SVG, a GIF or a web page.

use std::io::Write;

use tiltcart_core::Outcome;
use tiltcart_report::pictures::{self, Format};
use tiltcart_report::playback::Playback;
use tiltcart_report::writer::path_name;
use tiltcart_report::{Plan, join, say, terms};

use crate::exit::{Exit, Failure};
use crate::terminal::{self, Terminal};
use crate::{args, files, input};

pub fn run(arguments: &args::Render, terminal: Terminal) -> Result<Exit, Failure> {
    let output = &arguments.output;
    let format =
        Format::of(output).ok_or_else(|| say!("render-format", path = path_name(output)))?;
    files::check_free(output, arguments.force)?;
    let puzzle = input::one_board(&arguments.file, terminal)?;
    let kind = puzzle.kind();
    let given =
        (!arguments.plan.is_empty()).then(|| Plan::parse(kind, &arguments.plan)).transpose()?;
    let status = terminal.status();
    let outcome = given.map_or_else(
        || Plan::shortest(&puzzle, &arguments.budget.limits(&status, terminal)),
        Outcome::Solved,
    );
    status.clear();
    let (plan, is_unsolvable) = match outcome {
        Outcome::Solved(plan) => (plan, false),
        Outcome::Unknown { at_least, limit, .. } => {
            return Err(Failure::Error(Exit::OutOfLimits, terms::ran_out(kind, limit, at_least)));
        }
        Outcome::Unsolvable | Outcome::OverMaxMoves => (Plan::empty(kind), true),
    };

    let playback = Playback::new(&puzzle, &plan);
    let draw = || pictures::draw(&playback, is_unsolvable, format, terminal.language);
    let picture = status.during(|| say!("render-progress"), draw)?;
    files::write(output, &picture.bytes, arguments.force)?;
    if let Some(cropping) = picture.cropping {
        terminal.warn(cropping);
    }
    let mut out = terminal::stdout();
    terminal.writer(&mut out).line(join!(
        picture.title,
        "\n",
        say!("render-written", path = path_name(output))
    ))?;
    out.flush()?;
    Ok(if playback.wins || is_unsolvable { Exit::Fine } else { Exit::Wrong })
}
