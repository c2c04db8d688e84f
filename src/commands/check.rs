//! `tiltcart check`: replays a plan, and says whether it wins and is shortest.

use std::io::Write;

use tiltcart_core::Outcome;
use tiltcart_report::Plan;
use tiltcart_report::check::{self as report, Verdict};
use tiltcart_report::playback::Playback;

use crate::exit::{Exit, Failure};
use crate::terminal::{self, Terminal};
use crate::{args, input};

pub fn run(arguments: &args::Check, terminal: Terminal) -> Result<Exit, Failure> {
    let puzzle = input::one_board(&arguments.file, terminal)?;
    let plan = Plan::parse(puzzle.kind(), &arguments.plan)?;
    let playback = Playback::new(&puzzle, &plan);
    let verdict = judge(&playback, arguments, terminal);
    let mut out = terminal::stdout();
    if arguments.json {
        report::json(&mut out, &playback, &verdict)?;
    } else {
        report::text(&mut terminal.writer(&mut out), &playback, &verdict)?;
    }
    out.flush()?;
    Ok(match verdict {
        Verdict::Shortest => Exit::Fine,
        Verdict::Unsure(_) => Exit::OutOfLimits,
        _ => Exit::Wrong,
    })
}

fn judge(playback: &Playback, arguments: &args::Check, terminal: Terminal) -> Verdict {
    if !playback.wins {
        return if playback.illegal_move.is_some() {
            Verdict::Illegal
        } else {
            Verdict::Unfinished
        };
    }
    let status = terminal.status();
    let shorter = Plan::shortest(
        playback.puzzle,
        &arguments.budget.limits(&status, terminal).max_moves(playback.moves - 1),
    );
    status.clear();
    match shorter {
        Outcome::Solved(plan) => Verdict::Longer(plan),
        Outcome::Unknown { at_least, .. } => Verdict::Unsure(at_least),
        Outcome::Unsolvable | Outcome::OverMaxMoves => Verdict::Shortest,
    }
}
