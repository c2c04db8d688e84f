//! Each problem, in tiltcart's own words.

mod latex;
pub mod package;
mod starters;

use std::io;

use tiltcart_core::Limits;
use tiltcart_problem::{Board, Entry, Judge, Plan, Problems, State, judges_of};

pub use self::starters::starters;
use crate::outline::{self, Listing, Outline, Part, Tone};
use crate::writer::{BOLD, paint};
use crate::{Message, Writer, terms, view};

/// How a board reaches a program.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// As its own judge passes it.
    Original,
    /// On standard input, or through a grader.
    Hosted,
}

/// The memory in MB that a package allows, where its judge's limit is not known.
const USUAL_MEMORY: u64 = 512;

fn memory(judge: &Judge) -> usize {
    judge.allowance.memory.unwrap_or(USUAL_MEMORY) as usize
}

fn title(judge: &Judge) -> Message {
    say!(format!("statement-title-{judge}")).about(judge.problem)
}

/// Lists every judge that has a statement.
///
/// # Errors
/// If it cannot be written.
pub fn list(out: &mut Writer, problems: Problems) -> io::Result<()> {
    judges_of(problems).try_for_each(|judge| out.line(terms::judge_name(judge)))
}

/// The rules, the input and output, and the limits.
fn text(judge: &Judge, form: Form) -> Outline {
    let problem = judge.problem;
    let heading = |id: &'static str| Part::Heading(Tone::Plain, say!(id));
    let paragraph = |text: Message| Part::Paragraph(text.about(problem));
    let rule = |number| Part::Item(say!(format!("statement-rule-{number}")).about(problem));
    let mut out = vec![paragraph(say!("statement-story"))];
    out.extend((1..=problem.hosted.rules).map(rule));
    out.extend([paragraph(say!(format!("statement-task-{judge}"))), heading("statement-input")]);
    let (lines, printed) = (say!("statement-lines"), say!(format!("statement-output-{judge}")));
    let (input, grader, output) = match (problem.entry, form) {
        (Entry::Main, _) => (lines, None, printed),
        (_, Form::Original) => (say!("statement-argument"), None, say!("statement-return")),
        (Entry::Solution { parameter, .. }, Form::Hosted) => {
            (lines, Some(say!("statement-grader", parameter = parameter)), printed)
        }
    };
    out.extend([input, say!("statement-symbols")].into_iter().chain(grader).map(paragraph));
    let seconds = judge.allowance.seconds as usize;
    out.extend([
        heading("statement-output"),
        paragraph(output),
        heading("statement-limits"),
        paragraph(say!("statement-allowance", seconds = seconds, memory = memory(judge))),
    ]);
    out
}

/// The play to draw for an example: a shortest one, or else one that shows why there is none.
fn play_of(board: &Board) -> Plan {
    let (problem, shortest) = (board.problem(), State::start(board).shortest(&Limits::new()));
    let play = shortest.solved().or_else(|| problem.rules.why_no_win(board).plan);
    play.unwrap_or(Plan::empty(problem))
}

/// Each example's number, board and lesson.
fn examples(judge: &Judge) -> impl Iterator<Item = (usize, Board, Message)> {
    (1..).zip(judge.problem.hosted.samples).map(|(number, sample)| {
        let (problem, id) = (judge.problem, format!("statement-lesson-{}", sample.lesson));
        let lesson = say!(format!("{id}-{}", judge.id)).about(problem).or(id);
        (number, Board::of_rows(problem, sample.rows), lesson)
    })
}

fn whole(judge: &Judge, form: Form) -> Outline {
    let mut out = text(judge, form);
    let entry = if form == Form::Hosted { Entry::Main } else { judge.problem.entry };
    for (number, board, lesson) in examples(judge) {
        out.extend([
            Part::Heading(Tone::Plain, say!("statement-example", number = number)),
            Part::Example { input: entry.input(&board), output: judge.answer(&board) },
            Part::Paragraph(lesson),
            Part::Play(board.clone(), play_of(&board)),
        ]);
    }
    out
}

/// Writes a statement to a terminal.
pub fn write(out: &mut Writer, judge: &'static Judge) -> io::Result<()> {
    out.line(paint(BOLD, title(judge)))?;
    whole(judge, Form::Original)
        .into_iter()
        .try_for_each(|part| outline::terminal::write(out, part, Listing::default()))
}

/// A statement for the page, with the code to start from.
pub fn view(judge: &'static Judge) -> view::Statement {
    view::Statement {
        title: title(judge).into(),
        parts: outline::page::parts(whole(judge, Form::Original), Listing::default()),
        starters: starters(judge.problem),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;
    use crate::playback::Playback;

    #[test]
    fn every_statement_has_all_its_words() {
        for (judge, form) in tiltcart_problem::judges_of(tiltcart_problems::PROBLEMS)
            .flat_map(|judge| [(judge, Form::Original), (judge, Form::Hosted)])
        {
            for part in whole(judge, form) {
                if let Part::Paragraph(text) | Part::Item(text) | Part::Heading(_, text) = part {
                    assert!(text.exists() && text.text(Language::Ko) != text.english(), "{text:?}");
                }
            }
        }
    }

    #[test]
    fn an_example_with_no_win_shows_the_rule_that_stops_it() {
        let broken = |judge| {
            let (_, board, _) = examples(tiltcart_problems::judge(judge).unwrap()).nth(2).unwrap();
            Playback::new(&board, &play_of(&board)).illegal_move.map(|own| own.id)
        };
        assert_eq!(["13460", "250134"].map(broken), [Some("blue-drops"), Some("swap")]);
    }
}
