//! The parts of a hunt's report, as messages that both people and JSON get.

use std::time::Duration;

use itertools::Itertools;
use tiltcart_hunt::{
    Basis, Diagnosis, Ending, Finding, Grade, HuntError, Pattern, Phase, Rejection, Report,
    Shortcoming, Strength, Trial, Unread, Verdict,
};
use tiltcart_problem::{Entry, Judge, Problem};

use crate::input::io_cause;
use crate::outline::Stage;
use crate::writer::{clipped, printable};
use crate::{Message, terms};

const BUILD_LINES: usize = 30;
const LINE_WIDTH: usize = 300;

pub fn verdict_id(report: &Report) -> &'static str {
    match report.verdict {
        Verdict::Passed => "passed",
        _ => report.failure().map_or("inconclusive", trial_id),
    }
}

pub fn trial_id(trial: &Trial) -> &'static str {
    match trial.grade {
        _ if trial.met_runners_limit() => "inconclusive",
        Grade::Right => "passed",
        Grade::Crash | Grade::OutOfMemory => "crash",
        Grade::Timeout => "timeout",
        Grade::WrongNumber(_) | Grade::WrongPlan | Grade::TwoAnswers | Grade::NoAnswer => {
            "wrong_answer"
        }
    }
}

pub fn verdict_name(id: &str) -> Message {
    say!(format!("verdict-{}", id.replace('_', "-")))
}

/// The judge, and why it was chosen.
pub fn choice(judge: &'static Judge, basis: Basis) -> Message {
    let judge = terms::judge_name(judge);
    match basis {
        Basis::Given => judge,
        Basis::Path | Basis::SeriesTitle => say!("chosen-by-path", judge = judge),
        Basis::Text => say!("chosen-by-text", judge = judge),
        Basis::Unfounded => say!("chosen-none"),
        Basis::Symbols | Basis::Behaviour => say!("chosen-by-behaviour", judge = judge),
        Basis::Shape | Basis::Signature => say!("chosen-by-shape", judge = judge),
    }
}

/// How to hold a program to another judge.
pub fn choose(judge: &'static Judge) -> Message {
    say!("choose-judge", number = judge.id)
}

pub fn other_judge(other: &'static Judge) -> Message {
    say!("warning-other-judge", judge = terms::judge_name(other), advice = choose(other))
}

/// What a hunt is doing.
pub fn phase(phase: Phase, boards: usize) -> Message {
    match phase {
        Phase::Building => say!("phase-building"),
        Phase::Searching => say!("phase-searching", boards = boards),
        Phase::SearchingFurther => say!("phase-searching-further", boards = boards),
        Phase::Tracing => say!("phase-tracing"),
        Phase::Timing => say!("phase-timing"),
        Phase::Sanitizing => say!("phase-sanitizing"),
        Phase::Experimenting => say!("phase-experimenting"),
        Phase::Fixing => say!("phase-fixing", edits = boards),
        Phase::Verifying => say!("phase-verifying", boards = boards),
        Phase::Waiting => say!("phase-waiting"),
        Phase::Diagnosing => say!("phase-diagnosing", boards = boards),
        Phase::Shrinking => say!("phase-shrinking", boards = boards),
    }
}

/// A program's or compiler's lines, made safe to show.
pub fn lines(text: &str) -> Vec<String> {
    text.trim_end().lines().map(|line| clipped(line, LINE_WIDTH)).collect()
}

/// An answer on one line.
pub fn answer(text: &str) -> Message {
    if text.is_empty() {
        return say!("printed-nothing");
    }
    join!(lines(text).into_iter().take(4).join(" "))
}

/// Why a program could not be tested.
pub fn error(error: &HuntError, judge: Option<&'static Judge>) -> Message {
    match error {
        HuntError::Unreadable(error) => say!("hunt-unreadable", cause = io_cause(error)),
        HuntError::UnknownLanguage => say!("hunt-unknown-language"),
        HuntError::Unread(cause) => unread(*cause),
        HuntError::UnclearJudge => say!("hunt-unclear-judge"),
        HuntError::MissingTool { name, variable: Some(variable) } => {
            say!("hunt-missing-tool", name = printable(name), variable = *variable)
        }
        HuntError::MissingTool { name, variable: None } => {
            say!("hunt-missing-command", name = printable(name))
        }
        HuntError::Build(output) => build_failed(output),
        HuntError::Rejected(rejection) if rejection.lacking.is_some() => say!("page-limit"),
        HuntError::Rejected(rejection) => {
            let cause = rejection.bracket.map(|_| join!(": ", rejected_for(rejection)));
            join!(build_failed(&rejection.output), cause)
        }
        HuntError::BuildStopped(how, limit) => {
            say!("hunt-build-failed", output = ending(*how, *limit))
        }
        HuntError::NoEntry => match judge.map(|judge| (judge.id, judge.problem.entry)) {
            Some((judge, Entry::Solution { parameter, .. })) => {
                say!("hunt-no-solution", parameter = parameter, judge = judge)
            }
            _ => say!("hunt-no-main"),
        },
        HuntError::OtherJudge(other) => {
            join!(self::error(&HuntError::NoEntry, judge), ". ", other_judge(other))
        }
        HuntError::IllegalBoard(index) => say!("hunt-illegal-board", number = index + 1),
        HuntError::System(error) => say!("hunt-no-workspace", cause = io_cause(error)),
        HuntError::Interrupted => say!("hunt-stopped"),
    }
}

fn build_failed(output: &str) -> Message {
    say!("hunt-build-failed", output = lines(output).into_iter().take(BUILD_LINES).join("\n"))
}

/// The first error of a failed build.
pub fn rejected_for(rejection: &Rejection) -> Message {
    match (rejection.bracket, &rejection.lacking) {
        (_, Some(what)) => say!("page-lacks", what = printable(what)),
        (Some(bracket), _) => say!("hunt-unmatched-bracket", bracket = bracket.to_string()),
        _ => join!(lines(&rejection.message).concat()),
    }
}

/// Why a file, or a part of it, was not searched for programs.
pub fn unread(cause: Unread) -> Message {
    match cause {
        Unread::Size(limit) => say!("hunt-large-file", limit = limit),
        Unread::Html => say!("hunt-html"),
        Unread::Blocks(limit) => say!("hunt-many-blocks", limit = limit),
        Unread::Length(limit) => say!("hunt-long-text", limit = limit),
    }
}

pub fn duration(time: Duration) -> Message {
    if time.as_secs() == 0 {
        say!("milliseconds", number = time.as_micros().div_ceil(1000) as usize)
    } else {
        say!("seconds", number = format!("{:.1}", time.as_secs_f64()))
    }
}

/// How a run ended. One that was stopped may have had less than the whole `limit`.
pub fn ending_of(trial: &Trial, limit: Duration) -> Message {
    ending(
        trial.run.ending,
        Some(trial.run.time).filter(|time| !time.is_zero()).map_or(limit, |time| time.min(limit)),
    )
}

fn ending(ending: Ending, limit: Duration) -> Message {
    match ending {
        Ending::Exit(status) => match status.cast_unsigned() {
            // Windows ends a crashed process with an NTSTATUS value, from Microsoft's [MS-ERREF].
            0xC000_0005 => say!("ending-segfault"),
            0xC000_00FD => say!("ending-stack-overflow"),
            0xC000_0094 => say!("ending-division"),
            0xC000_0374 | 0xC000_0409 => say!("ending-abort"),
            code @ 0xC000_0000..0xD000_0000 => say!("ending-windows", code = format!("{code:#X}")),
            _ => say!("ending-exit", status = status.to_string()),
        },
        Ending::Signal(6) => say!("ending-abort"),
        Ending::Signal(8) => say!("ending-division"),
        Ending::Signal(11) => say!("ending-segfault"),
        Ending::Signal(number) => say!("ending-signal", number = number.to_string()),
        Ending::Unsupported(Shortcoming::Stack) => say!("ending-short-stack"),
        Ending::Unsupported(Shortcoming::Memory) => say!("ending-browser-memory"),
        Ending::Unsupported(Shortcoming::Speed) => say!("ending-browser-speed"),
        Ending::Unsupported(Shortcoming::Feature) => say!("ending-browser-feature"),
        Ending::Timeout => say!("ending-timeout", limit = duration(limit)),
        Ending::OutOfMemory { limit } => say!("ending-memory", limit = limit as usize),
    }
}

/// With no `part`, a fault's name, and with `-fix`, what to change.
pub fn fault(problem: &'static Problem, id: &str, part: &str) -> Message {
    say!(format!("fault-{id}{part}")).about(problem)
}

pub fn evidence(diagnosis: &Diagnosis) -> Message {
    let (boards, count) = (diagnosis.boards, diagnosis.faults.len());
    match diagnosis.strength {
        _ if diagnosis.has_unnamed => say!("evidence-one-more", boards = boards, count = count),
        Strength::Exact => say!("evidence-exact", boards = boards, count = count),
        Strength::SomeOrder => say!("evidence-some-order", boards = boards, count = count),
        Strength::Sometimes => say!("evidence-sometimes", boards = boards, count = count),
    }
}

/// The label of what gives a hint.
pub fn reveal(stage: Stage) -> Message {
    match stage {
        Stage::Board | Stage::Step => say!("reveal-step"),
        Stage::Cause => say!("reveal-cause"),
        Stage::Outline => say!("reveal-outline"),
        Stage::Fix => say!("reveal-fix"),
    }
}

/// A failing board in short, for while the hunt for a smaller one and its cause goes on.
pub fn first_failure(judge: &'static Judge, trial: &Trial) -> Message {
    let (right, got) = (judge.answer(&trial.case.board), &trial.got);
    let verdict = verdict_name(trial_id(trial));
    let heading =
        say!("first-failure", verdict = verdict, right = answer(&right), got = answer(got));
    join!(heading, "\n", trial.case.board.to_string().trim_end())
}

pub fn pattern(problem: &'static Problem, pattern: &Pattern) -> Message {
    let number = pattern.number.unwrap_or(0);
    let number = if pattern.id == "off-by" { format!("{number:+}") } else { number.to_string() };
    say!(format!("pattern-{}", pattern.id), number = number).about(problem)
}

pub fn faults(finding: &Finding) -> &[&'static str] {
    finding.diagnosis.as_ref().map_or(&[], |diagnosis| &diagnosis.faults)
}
