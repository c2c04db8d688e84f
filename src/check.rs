//! `tiltcart check`: replays a plan, and says whether it wins and is shortest.

use std::io::{self, Write};

use serde::Serialize;
use tiltcart_core::Outcome;

use crate::exit::{Exit, Failure};
use crate::plan::Plan;
use crate::story::Story;
use crate::terminal::{self, BAD, GOOD, NOTICE, Status, json_line, paint};
use crate::{cli, draw, input, wording};

enum Verdict {
    Shortest,
    Longer(Plan),
    /// It wins, and a limit ran out when no plan was known to be shorter than this.
    Unsure(usize),
    Unfinished,
    Illegal,
}

#[derive(Serialize)]
struct Report {
    puzzle: &'static str,
    status: &'static str,
    legal_moves: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
}

pub fn run(arguments: &cli::Check) -> Result<Exit, Failure> {
    let puzzle = input::one_board(&arguments.file)?;
    let plan = Plan::parse(puzzle.kind(), &arguments.plan)?;
    let story = Story::new(&puzzle, &plan);
    let verdict = judge(&story, &arguments.budget);
    let mut out = terminal::stdout();
    if arguments.json {
        json_line(&mut out, &report(&story, &verdict))?;
    } else {
        tell(&mut out, &story, &verdict)?;
    }
    out.flush()?;
    Ok(match verdict {
        Verdict::Shortest => Exit::Fine,
        Verdict::Unsure(_) => Exit::OutOfLimits,
        _ => Exit::Wrong,
    })
}

fn judge(story: &Story, budget: &cli::Budget) -> Verdict {
    if !story.wins {
        return if story.breach.is_some() { Verdict::Illegal } else { Verdict::Unfinished };
    }
    let status = Status::new();
    let shorter = Plan::shortest(story.puzzle, &budget.limits(&status).max_moves(story.moves - 1));
    status.clear();
    match shorter {
        Outcome::Solved(plan) => Verdict::Longer(plan),
        Outcome::Unknown { at_least, .. } => Verdict::Unsure(at_least),
        Outcome::Unsolvable | Outcome::OverMaxMoves => Verdict::Shortest,
    }
}

fn report(story: &Story, verdict: &Verdict) -> Report {
    let (status, fewest, at_least) = match verdict {
        Verdict::Shortest => ("shortest", Some(story.moves), None),
        Verdict::Longer(plan) => ("not_shortest", Some(plan.moves()), None),
        Verdict::Unsure(at_least) => ("wins", None, Some(*at_least)),
        Verdict::Unfinished => ("unfinished", None, None),
        Verdict::Illegal => ("illegal", None, None),
    };
    let rule = story.breach.as_ref().map(|breach| breach.id);
    Report {
        puzzle: wording::kind_id(story.plan.kind()),
        status,
        legal_moves: story.moves,
        fewest,
        at_least,
        rule,
    }
}

fn tell(out: &mut impl Write, story: &Story, verdict: &Verdict) -> io::Result<()> {
    let moves = |count| wording::moves(story.plan.kind(), count);
    let taken = moves(story.moves);
    let (style, message) = match (verdict, &story.breach) {
        (_, Some(breach)) => {
            (BAD, say!("check-illegal", number = story.moves + 1, reason = breach.reason.clone()))
        }
        (Verdict::Shortest, _) => (GOOD, say!("check-shortest", moves = taken)),
        (Verdict::Longer(plan), _) => (
            NOTICE,
            say!(
                "check-longer",
                moves = taken,
                fewest = moves(plan.moves()),
                plan = plan.to_string()
            ),
        ),
        (Verdict::Unsure(at_least), _) => {
            (NOTICE, say!("check-unsure", moves = taken, fewest = moves(*at_least)))
        }
        (Verdict::Unfinished | Verdict::Illegal, _) => {
            (BAD, say!("check-unfinished", moves = taken))
        }
    };
    writeln!(out, "{}", paint(style, message))?;
    draw::story(out, story)
}
