//! Moving the carts: two carts step at once to their goals, and never back onto their own tracks.

mod boards;
mod effort;
mod faults;
mod hosted;
mod model;
mod rules;

use tiltcart_core::Colour;
use tiltcart_problem::{
    Entry, Judge, Landmark, Layout, Likeness, Motion, Output, PieceKind, Problem, Rows, Signs,
};

use crate::pairs::{BLUE_NAMES, RED_NAMES};
use crate::sites::{PROGRAMMERS, PROGRAMMERS_ALLOWANCE};

pub static CARTS: Problem = Problem {
    id: "carts",
    layout: Layout { markers: b"1234", ..Layout::plain(b'0', b'5', 1..=4) },
    pieces: &[
        PieceKind {
            start: Landmark::Symbol(b'1'),
            goal: Some(Landmark::Symbol(b'3')),
            parks: true,
            colour: Colour::Red,
            names: RED_NAMES,
        },
        PieceKind {
            start: Landmark::Symbol(b'2'),
            goal: Some(Landmark::Symbol(b'4')),
            parks: true,
            colour: Colour::Blue,
            names: BLUE_NAMES,
        },
    ],
    motion: Motion::Step,
    has_tracks: true,
    rules: &rules::Driving,
    judges: &[Judge {
        id: "250134",
        problem: &CARTS,
        site: &PROGRAMMERS,
        titles: &["수레움직이기", "movingthecarts"],
        cap: None,
        output: Output::Count,
        impossible: 0,
        allowance: PROGRAMMERS_ALLOWANCE,
    }],
    usual_judge: 0,
    entry: Entry::Solution { parameter: "maze", rows: Rows::Numbers },
    series_titles: &[],
    likeness,
    supply: boards::SUPPLY,
    faults: &faults::FAULTS,
    hosted: hosted::HOSTED,
    words: [
        concat!(include_str!("../pairs/en.ftl"), include_str!("en.ftl")),
        concat!(include_str!("../pairs/ko.ftl"), include_str!("ko.ftl")),
    ],
};

/// Other problems have any one of the three signs: the name `maze`, its codes, and words for carts.
fn likeness(signs: &Signs) -> Likeness {
    const WORDS: [&[&str]; 4] = [&["red", "blue"], &["빨", "파"], &["cart"], &["수레"]];
    let (has_maze, tests) = (signs.tokens.contains("maze"), |code| signs.tested.contains(code));
    let has_codes = ["1", "2", "3", "4", "5"].into_iter().all(|code| signs.tokens.contains(code))
        && (tests("5") || (tests("3") && tests("4")));
    let has_words = WORDS.iter().any(|all| all.iter().all(|word| signs.text.contains(word)));
    let count = [has_maze, has_codes, has_words].into_iter().filter(|&sign| sign).count();
    // A maze of numbers has no use for these, though one alone may be a debug print's.
    let has_letters = signs.has_all("#") || signs.has_all("O");
    let is_function =
        if signs.reads_input { signs.has_solution && !has_letters } else { !signs.has_all("#O") };
    match () {
        () if count >= 2 && (has_codes || !has_letters) => Likeness::Plain,
        () if has_letters && !signs.has_solution => Likeness::Contrary,
        () if has_maze && is_function => Likeness::Signature,
        () => Likeness::Unknown,
    }
}
