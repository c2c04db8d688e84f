//! A hunt's report for people.

use std::io::{self, Write};

use tiltcart_core::{Judge, Kind, Limits, Puzzle};
use tiltcart_hunt::{Coverage, Finding, Mark, Report, Trial, Verdict};
use unicode_width::UnicodeWidthStr;

use super::words;
use crate::messages::Message;
use crate::plan::Plan;
use crate::story::Story;
use crate::terminal::{BAD, BOLD, DIM, GOOD, NOTICE, pad, paint, paragraph};
use crate::{cli, draw, wording};

const ERROR_LINES: usize = 12;
const PRINTED_LINES: usize = 200;

pub fn report(out: &mut impl Write, report: &Report, arguments: &cli::Hunt) -> io::Result<()> {
    for warning in &report.warnings {
        paragraph(
            out,
            "",
            format!("{} {}", paint(NOTICE, say!("warning-label")), words::warning(warning)),
        )?;
    }
    for given in &report.given {
        trial(out, report.judge, given, arguments)?;
    }
    match &report.verdict {
        Verdict::Failed(finding) if report.given.is_empty() => {
            trial(out, report.judge, &finding.trial, arguments)?;
            cause(out, finding)
        }
        Verdict::Failed(finding) => writeln!(
            out,
            "\n{}",
            paint(
                BAD,
                say!("given-failed", failures = finding.failures, boards = report.given.len())
            )
        ),
        Verdict::Passed if !report.given.is_empty() => {
            writeln!(out, "\n{}", paint(GOOD, say!("given-passed", boards = report.given.len())))
        }
        Verdict::Passed => pass(out, report.judge, &report.coverage),
        Verdict::Inconclusive => paragraph(
            out,
            "",
            paint(NOTICE, say!("hunt-inconclusive", boards = report.coverage.boards)),
        ),
    }
}

fn pass(out: &mut impl Write, judge: Judge, coverage: &Coverage) -> io::Result<()> {
    let Coverage {
        boards,
        sizes,
        unsolvable,
        most_moves,
        near_cap,
        complete_up_to,
        set_aside,
        slowest,
        time,
    } = *coverage;
    writeln!(
        out,
        "\n{}",
        paint(GOOD, say!("hunt-passed", boards = boards, time = words::duration(time)))
    )?;
    let is_tilt = judge.kind() == Kind::Tilt;
    let facts = [
        Some(say!(
            "covered-range",
            sizes = sizes,
            unsolvable = unsolvable,
            moves = wording::moves(judge.kind(), most_moves)
        )),
        is_tilt.then(|| say!("covered-near-cap", boards = near_cap)),
        (complete_up_to > 0).then(|| {
            say!(format!("covered-all-{}", wording::kind_id(judge.kind())), cells = complete_up_to)
        }),
        Some(say!("covered-slowest", time = words::duration(slowest))),
        (set_aside > 0).then(|| say!("covered-set-aside", boards = set_aside)),
    ];
    facts.into_iter().flatten().try_for_each(|fact| paragraph(out, "  - ", fact))?;
    paragraph(out, "", say!("hunt-no-proof"))
}

/// The board ready to paste, both answers, and for a failure the right play.
fn trial(
    out: &mut impl Write,
    judge: Judge,
    trial: &Trial,
    arguments: &cli::Hunt,
) -> io::Result<()> {
    let puzzle = &*trial.case.puzzle;
    let verdict = words::verdict_name(words::mark_id(trial.mark));
    let style = if trial.mark == Mark::Right { GOOD } else { BAD };
    writeln!(
        out,
        "\n{}\n\n{puzzle}",
        paint(style, say!("trial-heading", verdict = verdict, board = wording::board_name(puzzle)))
    )?;
    let on_one_line =
        |text: &str| words::lines(text).into_iter().take(4).collect::<Vec<_>>().join(" ");
    let got = match trial.mark {
        mark if mark.ended_badly() => {
            words::ending(trial.run.ending, arguments.board_time_limit).to_string()
        }
        _ if trial.got.is_empty() => say!("printed-nothing").to_string(),
        _ => on_one_line(&trial.got),
    };
    let rows = [
        (say!("right-answer").to_string(), on_one_line(&wording::judge_output(judge, puzzle))),
        (say!("your-answer").to_string(), got),
    ];
    let width = rows.iter().map(|row| row.0.width()).max().unwrap_or(0);
    rows.iter().try_for_each(|(label, value)| {
        writeln!(out, "  {}  {}", pad(label, width), paint(BOLD, value))
    })?;

    let shows_prints = arguments.board.is_some();
    if shows_prints {
        excerpt(out, &say!("program-printed"), &trial.run.printed, PRINTED_LINES)?;
    }
    excerpt(
        out,
        &say!("program-errors"),
        &trial.run.errors,
        if shows_prints { PRINTED_LINES } else { ERROR_LINES },
    )?;
    if trial.mark == Mark::WrongPlan {
        wrong_plan(out, puzzle, &trial.got)?;
    }
    if trial.mark == Mark::Right { Ok(()) } else { right_play(out, judge, puzzle) }
}

fn excerpt(out: &mut impl Write, heading: &Message, text: &str, most: usize) -> io::Result<()> {
    let lines = words::lines(text);
    if lines.is_empty() {
        return Ok(());
    }
    writeln!(out, "\n{heading}")?;
    let skipped = lines.len().saturating_sub(most);
    if skipped > 0 {
        writeln!(out, "  {}", paint(DIM, say!("earlier-lines")))?;
    }
    lines[skipped..].iter().try_for_each(|line| writeln!(out, "  {} {line}", paint(DIM, '|')))
}

fn wrong_plan(out: &mut impl Write, puzzle: &Puzzle, got: &str) -> io::Result<()> {
    let words: Vec<String> = got.lines().skip(1).map(str::to_owned).collect();
    writeln!(out, "\n{}", say!("plan-is-wrong"))?;
    let Ok(plan) = Plan::parse(Kind::Tilt, &words) else { return Ok(()) };
    let story = Story::new(puzzle, &plan);
    if let Some(breach) = &story.breach {
        writeln!(
            out,
            "{}",
            say!("check-illegal", number = story.moves + 1, reason = breach.reason.clone())
        )?;
    }
    draw::story(out, &story)
}

fn right_play(out: &mut impl Write, judge: Judge, puzzle: &Puzzle) -> io::Result<()> {
    let Some(plan) = Plan::shortest(puzzle, &Limits::new()).solved() else {
        writeln!(out, "\n{}", say!("no-right-play"))?;
        return draw::board(out, puzzle);
    };
    let heading = match judge.max_moves().filter(|&cap| plan.moves() > cap) {
        Some(cap) => {
            say!("right-play-over-cap", moves = plan.moves(), cap = cap, plan = plan.to_string())
        }
        None => say!("right-play", plan = plan.to_string()),
    };
    writeln!(out, "\n{heading}")?;
    draw::story(out, &Story::new(puzzle, &plan))
}

fn cause(out: &mut impl Write, finding: &Finding) -> io::Result<()> {
    if finding.trial.mark == Mark::Timeout {
        writeln!(out)?;
        paragraph(out, "", say!("timeout-advice"))?;
    }
    if finding.is_unsteady {
        writeln!(out)?;
        paragraph(out, "", say!("unsteady"))?;
    }
    if let Some(diagnosis) = &finding.diagnosis {
        for id in &diagnosis.faults {
            writeln!(
                out,
                "\n{} {}",
                paint(NOTICE, say!("likely-mistake", name = words::fault(id, ""))),
                paint(DIM, format!("[{id}]"))
            )?;
            paragraph(out, "  ", words::fault(id, "-fix"))?;
        }
        writeln!(out)?;
        paragraph(out, "", words::evidence(diagnosis))?;
        if finding.unexplained > 0 {
            paragraph(out, "", say!("also-unexplained", boards = finding.unexplained))?;
        }
        return Ok(());
    }
    if finding.trial.mark.is_wrong_answer() && !finding.is_unsteady {
        writeln!(out, "\n{}", paint(NOTICE, say!("no-fault-named")))?;
    }
    if !finding.patterns.is_empty() {
        writeln!(out, "\n{}", say!("in-common", failures = finding.failures))?;
    }
    finding.patterns.iter().try_for_each(|pattern| paragraph(out, "  - ", words::pattern(pattern)))
}
