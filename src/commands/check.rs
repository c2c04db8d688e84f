//! `tiltcart check`: replays a plan, and says whether it wins and is shortest.

use tiltcart_core::Outcome;
use tiltcart_problem::State;
use tiltcart_report::check::{self as report, Verdict};
use tiltcart_report::plan;
use tiltcart_report::playback::Playback;

use crate::exit::{Exit, Failure};
use crate::terminal::Terminal;
use crate::{args, input};

pub fn run(arguments: &args::Check, terminal: Terminal) -> Result<Exit, Failure> {
    let board = input::one_board(&arguments.file, arguments.problem, terminal)?;
    let plan = plan::parse(board.problem(), &arguments.plan)?;
    let playback = Playback::new(&board, &plan);
    let verdict = judge(&playback, arguments, terminal);
    terminal.print(|writer| {
        if arguments.json {
            report::json(writer.out, &playback, &verdict)
        } else {
            report::text(writer, &playback, &verdict)
        }
    })?;
    Ok(match verdict {
        Verdict::Shortest => Exit::Fine,
        Verdict::Unsure(_) => Exit::OutOfLimits,
        _ => Exit::Wrong,
    })
}

fn judge(playback: &Playback, arguments: &args::Check, terminal: Terminal) -> Verdict {
    if playback.illegal_move.is_some() {
        return Verdict::Illegal;
    } else if !playback.wins {
        return Verdict::Unfinished;
    }
    let status = terminal.status();
    let limits =
        arguments.budget.limits(&status, terminal).max_moves(playback.moves.saturating_sub(1));
    let start = State::start(playback.board);
    let shorter = start.shortest(&limits);
    status.clear();
    match shorter {
        Outcome::Solved(plan) if start.total_after(&plan) < start.total_after(playback.plan) => {
            Verdict::Longer(plan)
        }
        Outcome::Unknown { at_least, .. } => Verdict::Unsure(at_least),
        Outcome::Solved(_) | Outcome::Unsolvable | Outcome::OverMaxMoves => Verdict::Shortest,
    }
}
