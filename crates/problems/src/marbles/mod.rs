//! Marble Escape: tilt a board until red drops into the hole, and blue does not.

mod boards;
mod effort;
mod faults;
mod hosted;
mod model;
mod rules;
mod stops;

use tiltcart_core::Colour;
use tiltcart_problem::{
    Allowance, Entry, Judge, Landmark, Layout, Likeness, Motion, Output, PieceKind, Problem, Signs,
};

use crate::pairs::{BLUE_NAMES, RED_NAMES};
use crate::sites::BAEKJOON;

const CAP: usize = 10;

pub static MARBLES: Problem = Problem {
    id: "tilt",
    layout: Layout {
        hole: Some(b'O'),
        markers: b"RBO",
        rim: 1,
        ..Layout::plain(b'.', b'#', 3..=10)
    },
    pieces: &[
        PieceKind {
            start: Landmark::Symbol(b'R'),
            goal: None,
            parks: false,
            colour: Colour::Red,
            names: RED_NAMES,
        },
        PieceKind {
            start: Landmark::Symbol(b'B'),
            goal: None,
            parks: false,
            colour: Colour::Blue,
            names: BLUE_NAMES,
        },
    ],
    motion: Motion::Slide,
    has_tracks: false,
    rules: &rules::Tilting,
    judges: &JUDGES,
    usual_judge: 1,
    entry: Entry::Main,
    series_titles: &["구슬탈출", "째로탈출", "marbleescape", "beadescape"],
    likeness,
    supply: boards::SUPPLY,
    faults: &faults::FAULTS,
    hosted: hosted::HOSTED,
    words: [
        concat!(include_str!("../pairs/en.ftl"), include_str!("en.ftl")),
        concat!(include_str!("../pairs/ko.ftl"), include_str!("ko.ftl")),
    ],
};

/// The limits of the last two were not established, so those of 13460 stand in.
static JUDGES: [Judge; 4] = [
    Judge { output: Output::YesOrNo, impossible: 0, ..judge("13459", &[], false) },
    judge("13460", &["구슬탈출2", "째로탈출2", "marbleescape2", "beadescape2"], false),
    Judge {
        output: Output::CountAndPlan,
        ..judge("15644", &["구슬탈출3", "째로탈출3", "marbleescape3", "beadescape3"], true)
    },
    Judge {
        cap: None,
        ..judge("15653", &["구슬탈출4", "째로탈출4", "marbleescape4", "beadescape4"], true)
    },
];

const fn judge(id: &'static str, titles: &'static [&'static str], is_assumed: bool) -> Judge {
    Judge {
        id,
        problem: &MARBLES,
        site: &BAEKJOON,
        titles,
        cap: Some(CAP),
        output: Output::Count,
        impossible: -1,
        allowance: Allowance { seconds: 2, memory: Some(512), is_assumed },
    }
}

/// Other problems have `R` and `B` too, among more colours. A draft may have `0` or `o` for the hole.
fn likeness(signs: &Signs) -> Likeness {
    let (has, foreign) = (|symbols| signs.has_all(symbols), signs.other_capitals("RBOUDL"));
    let has_hole = has("O") || has("0") || has("o");
    let has_board = has("O#")
        || (has("O") && foreign == 0)
        || (has_hole && foreign <= 1 && (has("#") || has(".")));
    let has_symbol = has("#") || has("O");
    // One symbol alone may be a debug print's.
    let is_function =
        if signs.reads_input { signs.has_solution && !has_symbol } else { !has("#O") };
    match () {
        () if has("RB") && has_board => Likeness::Plain,
        () if is_function && signs.tokens.contains("maze") => Likeness::Contrary,
        () if has_symbol => Likeness::Faint,
        () => Likeness::Unknown,
    }
}
