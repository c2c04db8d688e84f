//! A hunt's report for people.

use std::io;

use tiltcart_core::{Judge, Kind, Limits, Puzzle};
use tiltcart_hunt::{Coverage, Grade, Report, Trial, Verdict};
use unicode_width::UnicodeWidthStr;

use super::quote::Listing;
use super::{Hunted, Mending, cause, fix, phrases, warnings};
use crate::playback::Playback;
use crate::writer::{BAD, BOLD, DIM, GOOD, NOTICE, pad, paint};
use crate::{Message, Plan, Writer, diagram, terms};

const ERROR_LINES: usize = 12;
const PRINTED_LINES: usize = 200;

impl Hunted {
    /// Writes the report for people, if the program could be run.
    pub fn text(&self, out: &mut Writer) -> io::Result<()> {
        let Ok(report) = &self.result else { return Ok(()) };
        let listing = Listing { name: &self.name, text: &report.code.text };
        self.verdict(out, report, listing)?;
        warnings::write(out, report, listing)
    }

    fn verdict(&self, out: &mut Writer, report: &Report, listing: Listing) -> io::Result<()> {
        for given in &report.given {
            self.trial(out, report, given)?;
        }
        let given = report.given.len();
        match &report.verdict {
            Verdict::Failed(finding) if given == 0 => {
                self.trial(out, report, &finding.trial)?;
                if let Some(cause) = warnings::repeats(report, listing) {
                    out.paragraph("", join!("\n", cause))?;
                }
                cause::write(out, report.judge, finding, listing)?;
                match &self.mending {
                    Mending::Impossible => Ok(()),
                    Mending::NotAsked => out.paragraph("", join!("\n", say!("fix-offer"))),
                    Mending::NotFound => out.paragraph("", join!("\n", say!("fix-not-found"))),
                    Mending::Found(found, _) => fix::write(out, listing, found),
                }
            }
            Verdict::Failed(finding) => out.heading(paint(
                BAD,
                say!("given-failed", failures = finding.failures, boards = given),
            )),
            Verdict::Passed if given > 0 => {
                out.heading(paint(GOOD, say!("given-passed", boards = given)))
            }
            Verdict::Passed => pass(out, report),
            Verdict::Inconclusive => out.paragraph(
                "",
                paint(NOTICE, say!("hunt-inconclusive", boards = report.coverage.boards)),
            ),
        }
    }

    /// The board ready to paste, both answers, and for a failure the right play.
    fn trial(&self, out: &mut Writer, report: &Report, trial: &Trial) -> io::Result<()> {
        let puzzle = &*trial.case.puzzle;
        let verdict = phrases::verdict_name(phrases::grade_id(trial.grade));
        let style = if trial.grade == Grade::Right { GOOD } else { BAD };
        out.heading(paint(
            style,
            say!("trial-heading", verdict = verdict, board = terms::board_name(puzzle)),
        ))?;
        out.heading(puzzle.to_string())?;
        let got = match trial.grade {
            grade if grade.ended_badly() => phrases::ending(trial.run.ending, self.board_time),
            _ => phrases::answer(&trial.got),
        };
        let labels = [say!("right-answer"), say!("your-answer")].map(|label| out.text(label));
        let width = labels.iter().map(|label| label.width()).max().unwrap_or(0);
        for (label, value) in
            labels.iter().zip([phrases::answer(&terms::judge_output(report.judge, puzzle)), got])
        {
            out.line(join!("  ", pad(label, width), "  ", paint(BOLD, value)))?;
        }

        let shows_prints = !report.given.is_empty();
        if shows_prints {
            excerpt(out, say!("program-printed"), &trial.run.printed, PRINTED_LINES)?;
        }
        let most = if shows_prints { PRINTED_LINES } else { ERROR_LINES };
        excerpt(out, say!("program-errors"), &trial.run.errors, most)?;
        if trial.grade == Grade::TwoAnswers {
            out.paragraph("", join!("\n", say!("two-answers")))?;
        }
        if trial.grade == Grade::WrongPlan {
            wrong_plan(out, puzzle, &trial.got)?;
        }
        if trial.grade == Grade::Right { Ok(()) } else { right_play(out, report.judge, puzzle) }
    }
}

fn pass(out: &mut Writer, report: &Report) -> io::Result<()> {
    let Report { judge, coverage, .. } = report;
    let Coverage { boards, sizes, unsolvable, complete_up_to, set_aside, .. } = *coverage;
    let kind = judge.kind();
    out.heading(paint(
        GOOD,
        say!("hunt-passed", boards = boards, time = phrases::duration(coverage.time)),
    ))?;
    let moves = terms::moves(kind, coverage.most_moves);
    let facts = [
        Some(say!("covered-range", sizes = sizes, unsolvable = unsolvable, moves = moves)),
        (kind == Kind::Tilt).then(|| say!("covered-near-cap", boards = coverage.near_cap)),
        (complete_up_to > 0)
            .then(|| say!(format!("covered-all-{}", terms::kind_id(kind)), cells = complete_up_to)),
        (set_aside > 0).then(|| say!("covered-set-aside", boards = set_aside)),
    ];
    facts.into_iter().flatten().try_for_each(|fact| out.paragraph("  - ", fact))?;
    report
        .slowest
        .iter()
        .flat_map(warnings::costs)
        .try_for_each(|cost| out.paragraph("  - ", cost))?;
    out.paragraph(
        "",
        if report.warnings.is_empty() {
            say!("hunt-no-proof")
        } else {
            say!("hunt-passed-with-warnings")
        },
    )
}

fn excerpt(out: &mut Writer, heading: Message, text: &str, most: usize) -> io::Result<()> {
    let lines = phrases::lines(text);
    if lines.is_empty() {
        return Ok(());
    }
    out.heading(heading)?;
    let skipped = lines.len().saturating_sub(most);
    if skipped > 0 {
        out.line(join!("  ", paint(DIM, say!("earlier-lines"))))?;
    }
    lines
        .into_iter()
        .skip(skipped)
        .try_for_each(|line| out.line(join!("  ", paint(DIM, "|"), " ", line)))
}

fn wrong_plan(out: &mut Writer, puzzle: &Puzzle, got: &str) -> io::Result<()> {
    let words: Vec<String> = got.lines().skip(1).map(str::to_owned).collect();
    out.heading(say!("plan-is-wrong"))?;
    let Ok(plan) = Plan::parse(Kind::Tilt, &words) else { return Ok(()) };
    let playback = Playback::new(puzzle, &plan);
    if playback.illegal_move.is_some() {
        out.line(playback.ending())?;
    }
    diagram::playback(out, &playback)
}

fn right_play(out: &mut Writer, judge: Judge, puzzle: &Puzzle) -> io::Result<()> {
    let Some(plan) = Plan::shortest(puzzle, &Limits::new()).solved() else {
        out.heading(say!("no-right-play"))?;
        return diagram::board(out, puzzle);
    };
    out.heading(match judge.max_moves().filter(|&cap| plan.moves() > cap) {
        Some(cap) => say!("right-play-over-cap", moves = plan.moves(), cap = cap, plan = &plan),
        None => say!("right-play", plan = &plan),
    })?;
    diagram::playback(out, &Playback::new(puzzle, &plan))
}
