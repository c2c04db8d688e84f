//! An outline as data for the web page to draw.

use super::{Listing, Outline, Part};
use crate::playback::Playback;
use crate::view;

pub fn parts(outline: Outline, listing: Listing) -> Vec<view::Part> {
    let marks = |marks: Vec<_>| marks.into_iter().map(|mark| listing.marked(mark)).collect();
    let part = |part| match part {
        Part::Heading(tone, text) => view::Part::Heading { tone, text: text.into() },
        Part::Paragraph(text) | Part::Detail(text) => view::Part::Paragraph { text: text.into() },
        Part::Item(text) => view::Part::Item { text: text.into() },
        Part::Warning(text) => view::Part::Warning { text: text.into() },
        Part::Error(text) => view::Part::Error { text: text.into() },
        Part::Input(board) => view::Part::Input { board: (&board).into() },
        Part::Example { input, output } => view::Part::Example { input, output },
        Part::Answers { right, got } => {
            view::Part::Answers { right: right.into(), got: got.into() }
        }
        Part::Output { heading, lines, is_cut } => {
            view::Part::Output { text: heading.into(), lines, is_cut }
        }
        Part::Source(own) => view::Part::Source { marks: marks(own) },
        Part::Cause(own, text) => view::Part::Cause { text: text.into(), marks: marks(own) },
        Part::Play(board, plan) => {
            view::Part::Play { play: (&Playback::new(&board, &plan)).into() }
        }
        Part::Moments(board, frames) => view::Part::Moments {
            play: view::Play {
                board: (&board).into(),
                frames: frames.into_iter().map(Into::into).collect(),
            },
        },
        Part::Heat(board, counts) => view::Part::Heat { board: (&board).into(), counts },
        Part::Diff(diff) => {
            view::Part::Diff { lines: diff.lines().skip(2).map(Into::into).collect() }
        }
    };
    outline.into_iter().map(part).collect()
}
