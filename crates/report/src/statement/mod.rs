//! The five problems, in tiltcart's own words.

mod latex;
pub mod package;

use std::io;
use std::sync::Arc;

use tiltcart_core::{Judge, Kind, Limits, Puzzle};
use tiltcart_hosting::{Allowance, Sample, plain_input, samples, starters};

use crate::outline::{self, Listing, Outline, Part, Tone};
use crate::{Message, Plan, Writer, terms, view};

/// How a maze reaches a program.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// As the argument of `solution`.
    Function,
    /// On standard input, or through a grader.
    Hosted,
}

fn title(judge: Judge) -> Message {
    say!(format!("statement-title-{judge}"))
}

/// The rules, the input and output, and the limits.
fn text(judge: Judge, form: Form) -> Outline {
    let (kind, heading) =
        (terms::kind_id(judge.kind()), |id: &'static str| Part::Heading(Tone::Plain, say!(id)));
    let mut out = vec![Part::Paragraph(say!(format!("statement-{kind}-story")))];
    out.extend((1..=4).map(|rule| Part::Item(say!(format!("statement-{kind}-rule-{rule}")))));
    out.extend([
        Part::Paragraph(say!(format!("statement-task-{judge}"))),
        heading("statement-input"),
    ]);
    let (input, output): (&[&'static str], _) = match (judge.kind(), form) {
        (Kind::Tilt, _) => (
            &["statement-tilt-input", "statement-tilt-promise"],
            say!(format!("statement-output-{judge}")),
        ),
        (_, Form::Function) => {
            (&["statement-carts-argument", "statement-carts-codes"], say!("statement-carts-return"))
        }
        (_, Form::Hosted) => (
            &["statement-carts-input", "statement-carts-codes", "statement-carts-grader"],
            say!("statement-carts-print"),
        ),
    };
    out.extend(input.iter().map(|&id| Part::Paragraph(say!(id))));
    let Allowance { seconds, memory } = Allowance::of(judge);
    out.extend([
        heading("statement-output"),
        Part::Paragraph(output),
        heading("statement-limits"),
        Part::Paragraph(say!("statement-allowance", seconds = seconds, memory = memory)),
    ]);
    out
}

/// The play to draw for an example: a shortest one, or else the one that its lesson tells of.
fn play_of(puzzle: &Puzzle) -> Plan {
    let losing: &[&str] = if puzzle.kind() == Kind::Tilt { &["R"] } else { &["RR", "LL"] };
    let words: Vec<_> = losing.iter().map(ToString::to_string).collect();
    let shortest = Plan::shortest(puzzle, &Limits::new()).solved();
    shortest
        .or_else(|| Plan::parse(puzzle.kind(), &words).ok())
        .unwrap_or_else(|| Plan::empty(puzzle.kind()))
}

fn lesson(judge: Judge, sample: &Sample) -> Message {
    let is_uncapped = sample.lesson == "eleven" && judge.max_moves().is_none();
    say!(format!("statement-lesson-{}{}", sample.lesson, if is_uncapped { "-counts" } else { "" }))
}

fn whole(judge: Judge, form: Form) -> Outline {
    let mut out = text(judge, form);
    for (number, sample) in (1_usize..).zip(samples(judge)) {
        let puzzle = &sample.puzzle;
        let input = if form == Form::Hosted { plain_input(puzzle) } else { puzzle.to_string() };
        out.extend([
            Part::Heading(Tone::Plain, say!("statement-example", number = number)),
            Part::Example { input, output: terms::judge_output(judge, puzzle) },
            Part::Paragraph(lesson(judge, &sample)),
            Part::Play(Arc::new(puzzle.clone()), play_of(puzzle)),
        ]);
    }
    out
}

/// Writes a statement to a terminal.
pub fn write(out: &mut Writer, judge: Judge) -> io::Result<()> {
    out.line(crate::writer::paint(crate::writer::BOLD, title(judge)))?;
    whole(judge, Form::Function)
        .into_iter()
        .try_for_each(|part| outline::terminal::write(out, part, Listing::default()))
}

/// A statement for the page, with the code to start from.
pub fn view(judge: Judge) -> view::Statement {
    let starter = |own: &tiltcart_hosting::Starter| view::Starter {
        language: own.language,
        extension: own.extension,
        text: own.text,
    };
    view::Statement {
        title: title(judge).into(),
        parts: outline::page::parts(whole(judge, Form::Function), Listing::default()),
        starters: starters(judge).iter().map(starter).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;
    use crate::playback::Playback;

    #[test]
    fn every_statement_has_all_its_words() {
        for (&judge, form) in
            Judge::ALL.iter().flat_map(|judge| [(judge, Form::Function), (judge, Form::Hosted)])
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
            let puzzle = samples(judge).swap_remove(2).puzzle;
            Playback::new(&puzzle, &play_of(&puzzle)).illegal_move.map(|own| own.id)
        };
        assert_eq!(
            [Judge::Boj13460, Judge::Programmers250134].map(broken),
            [Some("blue-drops"), Some("swap")]
        );
    }
}
