//! The outline of a hunt's report: the verdict, and the boards that it rests on.

use std::time::Duration;

use tiltcart_core::Limits;
use tiltcart_hunt::{Coverage, Grade, HuntError, Report, Trial, Verdict, Warning};
use tiltcart_problem::{Board, Judge, State};

use super::{
    Hunted, Mending, approach, causes, explanation, fix, no_win, phrases, progress, warnings, work,
};
use crate::outline::{MAX_SHOWN_CELLS, Outline, Part, Section, Stage, Tone};
use crate::playback::Playback;
use crate::{Message, plan, terms};

const ERROR_LINES: usize = 12;
const PRINTED_LINES: usize = 200;

/// The whole report, hint by hint. No section is empty.
pub fn story(hunted: &Hunted) -> Vec<Section> {
    let (listing, finding) = (hunted.listing(), hunted.finding());
    let report = match &hunted.result {
        Ok(report) => report,
        Err(error) => {
            return vec![Section { stage: Stage::Board, parts: not_run(error, hunted.judge) }];
        }
    };
    let mut board: Outline =
        hunted.before.iter().flat_map(|own| progress::outline(own, report)).collect();
    board.extend(opening(report, hunted.board_time));
    let mut step: Outline = finding.map(|own| explanation::step(own, listing)).unwrap_or_default();
    if step.is_empty() {
        board.extend(finding.into_iter().flat_map(explanation::lack_of_step));
    }
    let mut cause =
        finding.map(|own| explanation::cause(report.judge, own, listing)).unwrap_or_default();
    let mut warned = Vec::new();
    warnings::add(&mut warned, report, listing);
    // A program that is only slow has its warning first, as the rest explains that.
    if let Some(slowness) = &report.slowness {
        board.append(&mut warned);
        step.extend(slowness.analysis.work.iter().flat_map(work::outline));
        causes::add(&mut cause, slowness, listing, report.judge);
    }
    let fix = match &hunted.mending {
        Mending::Searched { repair, file, .. } => {
            fix::for_terminal(report.judge, listing, repair, file.as_ref())
        }
        Mending::NotAsked | Mending::Impossible => Vec::new(),
    };
    let outline = if hunted.needs_outline() { approach::outline(report.judge) } else { Vec::new() };
    let all = [
        (Stage::Board, board),
        (Stage::Step, step),
        (Stage::Cause, cause),
        (Stage::Outline, outline),
        (Stage::Fix, fix),
        (Stage::Board, warned),
    ];
    let sections = all.into_iter().map(|(stage, parts)| Section { stage, parts });
    sections.filter(|section| !section.parts.is_empty()).collect()
}

/// The user's own line comes before the compiler's words.
fn not_run(error: &HuntError, judge: Option<&'static Judge>) -> Outline {
    let mut out = vec![Part::Heading(Tone::Notice, phrases::verdict_name("build_error"))];
    if let HuntError::Rejected(rejection) = error
        && let Some(span) = rejection.span.clone()
    {
        out.push(Part::Source(vec![(span, Some(phrases::rejected_for(rejection)))]));
    }
    out.push(Part::Error(phrases::error(error, judge)));
    out
}

/// The verdict, and the boards that it rests on.
fn opening(report: &Report, board_time: Duration) -> Outline {
    let (judge, given) = (report.judge, report.given.len());
    let mut out: Outline =
        report.given.iter().flat_map(|run| trial(judge, run, board_time, true)).collect();
    match &report.verdict {
        Verdict::Failed(finding) if given == 0 => {
            out.extend(trial(judge, &finding.trial, board_time, false));
            let (boards, size) = (report.coverage.boards, judge.problem.layout.max_size());
            let outgrown = say!("outgrown", boards = boards, size = size.to_string());
            out.extend(finding.is_outgrown.then_some(Part::Paragraph(outgrown)));
        }
        Verdict::Failed(finding) => {
            let failures = report.given.iter().filter(|run| run.grade != Grade::Right).count();
            let heading = say!("given-failed", failures = failures, boards = given);
            out.push(Part::Heading(Tone::Bad, heading));
            if given > 1 {
                out.push(Part::Paragraph(say!("given-explained")));
                out.push(Part::input(&finding.trial.case.board));
            }
        }
        Verdict::Passed if given > 0 => {
            out.push(Part::Heading(Tone::Good, say!("given-passed", boards = given)));
        }
        Verdict::Passed => pass(&mut out, report),
        Verdict::Inconclusive => match &report.unjudged {
            Some(run) if given == 0 => out.extend(trial(judge, run, board_time, false)),
            Some(_) => {}
            None => out.push(Part::Heading(Tone::Notice, why_inconclusive(report))),
        },
    }
    out.extend(as_it_was_read(report));
    out
}

fn why_inconclusive(report: &Report) -> Message {
    let has_no_cap = report.warnings.iter().any(|warning| matches!(warning, Warning::NoCap(_)));
    let boards = report.coverage.boards;
    match report.known_judge() {
        None if matches!(report.warnings[..], [Warning::LikelyProblems(_)]) => {
            say!("hunt-likely-problem")
        }
        None => say!("hunt-other-problem"),
        Some(judge) if has_no_cap => {
            say!("hunt-hangs-on-cap", boards = boards).about(judge.problem)
        }
        Some(_) => say!("hunt-inconclusive", boards = boards),
    }
}

/// The failing board as the program got it, if that is not its judge's own form.
fn as_it_was_read(report: &Report) -> Option<Part> {
    let board = &report.failure()?.case.board;
    let input = Some(report.code.entry.input(board)).filter(|input| *input != board.to_string())?;
    excerpt(say!("program-read"), &input, PRINTED_LINES)
}

/// The board ready to paste, both answers, and for a failure the right play.
pub fn trial(
    judge: &'static Judge,
    trial: &Trial,
    board_time: Duration,
    shows_prints: bool,
) -> Outline {
    let (board, id) = (&trial.case.board, phrases::trial_id(trial));
    let tone = match id {
        "passed" => Tone::Good,
        "inconclusive" => Tone::Notice,
        _ => Tone::Bad,
    };
    let got = if trial.grade.ended_badly() {
        phrases::ending_of(trial, board_time)
    } else {
        phrases::answer(&trial.got)
    };
    let (verdict, name) = (phrases::verdict_name(id), terms::board_name(board));
    let mut out = vec![
        Part::Heading(tone, say!("trial-heading", verdict = verdict, board = name)),
        Part::input(board),
        Part::Answers { right: phrases::answer(&judge.answer(board)), got },
    ];
    if shows_prints {
        out.extend(excerpt(say!("program-printed"), &trial.run.printed, PRINTED_LINES));
    }
    let error_lines = if shows_prints { PRINTED_LINES } else { ERROR_LINES };
    out.extend(excerpt(say!("program-errors"), &trial.run.errors, error_lines));
    match trial.grade {
        Grade::Right => return out,
        Grade::TwoAnswers => out.push(Part::Paragraph(say!("two-answers"))),
        Grade::WrongPlan => wrong_plan(&mut out, board, &trial.got),
        _ if id == "inconclusive" => out.push(Part::Paragraph(say!("unsupported-advice"))),
        _ => {}
    }
    // A route says nothing of why a search for it was slow.
    let is_slow = trial.grade.is_unfinished() && judge.problem.is_walk();
    if !is_slow && board.size().area() <= MAX_SHOWN_CELLS {
        out.extend(right_play(judge, board));
    }
    out
}

fn pass(out: &mut Outline, report: &Report) {
    let (problem, covered) = (report.judge.problem, &report.coverage);
    let Coverage { boards, sizes, unsolvable, complete_up_to, set_aside, .. } = *covered;
    let time = phrases::duration(covered.time);
    out.push(Part::Heading(Tone::Good, say!("hunt-passed", boards = boards, time = time)));
    let moves = terms::amount(problem, covered.most_moves);
    let facts = [
        Some(say!("covered-range", sizes = sizes, unsolvable = unsolvable, moves = moves)),
        covered.near_cap.map(|boards| say!("covered-near-cap", boards = boards)),
        (complete_up_to > 0).then(|| say!("covered-all", cells = complete_up_to)),
        (set_aside > 0).then(|| say!("covered-set-aside", boards = set_aside)),
    ];
    // Costs that are over a limit are given with their warning.
    let costs = report.slowest.iter().filter(|own| !own.is_too_costly()).flat_map(warnings::costs);
    let facts = facts.into_iter().flatten().chain(costs);
    out.extend(facts.map(|fact| Part::Item(fact.about(problem))));
    out.push(Part::Paragraph(if report.warnings.is_empty() {
        say!("hunt-no-proof")
    } else {
        say!("hunt-passed-with-warnings")
    }));
}

fn excerpt(heading: Message, text: &str, most: usize) -> Option<Part> {
    let mut lines = phrases::lines(text);
    let is_cut = lines.drain(..lines.len().saturating_sub(most)).count() > 0;
    (!lines.is_empty()).then_some(Part::Output { heading, lines, is_cut })
}

fn wrong_plan(out: &mut Outline, board: &Board, got: &str) {
    let words: Vec<String> = got.lines().skip(1).map(str::to_owned).collect();
    out.push(Part::Heading(Tone::Plain, say!("plan-is-wrong")));
    let Ok(plan) = plan::parse(board.problem(), &words) else { return };
    let playback = Playback::new(board, &plan);
    out.extend(playback.illegal_move.is_some().then(|| Part::Detail(playback.ending())));
    out.push(Part::Play(board.clone(), plan));
}

/// A shortest play, or why there is none.
fn right_play(judge: &'static Judge, board: &Board) -> Outline {
    let Some(plan) = State::start(board).shortest(&Limits::new()).solved() else {
        let title = Part::Heading(Tone::Plain, say!("no-right-play"));
        return [title].into_iter().chain(no_win::outline(board)).collect();
    };
    let title = match judge.cap.filter(|&cap| plan.moves.len() > cap) {
        Some(cap) => say!("right-play-over-cap", moves = plan.moves.len(), cap = cap, plan = &plan),
        None if plan.moves.is_empty() => return Vec::new(),
        None => join!(say!("right-play", plan = &plan), terms::cost_aside(board, &plan)),
    };
    vec![Part::Heading(Tone::Plain, title.about(judge.problem)), Part::Play(board.clone(), plan)]
}
