//! `tiltcart render`: draws a board and a plan as a picture.

use tiltcart_core::Outcome;
use tiltcart_problem::{Plan, State};
use tiltcart_report::pictures::{self, Format, Subject};
use tiltcart_report::playback::Playback;
use tiltcart_report::writer::path_name;
use tiltcart_report::{join, plan, say, terms};

use crate::exit::{Exit, Failure};
use crate::terminal::Terminal;
use crate::{args, files, input};

pub fn run(arguments: &args::Render, terminal: Terminal) -> Result<Exit, Failure> {
    let output = &arguments.output;
    let mut format =
        Format::of(output).ok_or_else(|| say!("render-format", path = path_name(output)))?;
    if arguments.still {
        format = format.still().ok_or_else(|| say!("render-not-still"))?;
    }
    files::check_free(output, arguments.force)?;
    let board = input::one_board(&arguments.file, arguments.problem, terminal)?;
    let problem = board.problem();
    let is_bare = arguments.still && arguments.plan.is_none();
    let given = match arguments.plan.as_deref() {
        _ if is_bare => Some(Plan::empty(problem)),
        None | Some([]) => None,
        Some(words) => Some(plan::parse(problem, words)?),
    };
    let status = terminal.status();
    let outcome = given.map_or_else(
        || State::start(&board).shortest(&arguments.budget.limits(&status, terminal)),
        Outcome::Solved,
    );
    status.clear();
    let (plan, subject) = match outcome {
        Outcome::Solved(plan) => (plan, if is_bare { Subject::BareBoard } else { Subject::Play }),
        Outcome::Unknown { at_least, limit, .. } => {
            let cause = terms::ran_out(problem, limit, at_least);
            return Err(Failure::Error(Exit::OutOfLimits, cause));
        }
        Outcome::Unsolvable | Outcome::OverMaxMoves => (Plan::empty(problem), Subject::Unsolvable),
    };

    let playback = Playback::new(&board, &plan);
    let draw = || pictures::draw(&playback, subject, format, terminal.language);
    let picture = status.during(|| say!("render-progress"), draw)?;
    files::write(output, &picture.bytes, arguments.force)?;
    if let Some(cropping) = picture.cropping {
        terminal.warn(cropping);
    }
    let written = say!("render-written", path = path_name(output));
    terminal.print(|out| out.line(join!(picture.title, "\n", written)))?;
    Ok(if playback.wins || subject != Subject::Play { Exit::Fine } else { Exit::Wrong })
}
