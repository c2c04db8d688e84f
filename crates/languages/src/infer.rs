//! Tells which judge a program is for.

use itertools::Itertools;
use tiltcart_core::{Judge, Kind};
use unicode_normalization::UnicodeNormalization;

use tiltcart_hunt::{Basis, Subject};

use crate::Source;

/// The judge that a program's path or text points to, and why. With no such clue it is taken for a
/// marble program, whose behaviour has to decide.
pub fn infer_judge(source: &Source) -> (Judge, Basis) {
    let names: Vec<String> =
        source.path.iter().rev().map(|name| name.to_string_lossy().nfc().collect()).collect();
    let text: String = [&source.context, source.text()].concat().nfc().collect();
    let is_marble_symbol = |literal: &str| matches!(literal.trim_matches(['"', '\'']), "#" | "O");
    let mentions_marbles =
        source.strings(source.root()).any(|literal| is_marble_symbol(source.text_of(literal)));
    let has_function = source.has_function("solution");
    let is_carts = has_function && !mentions_marbles;
    // A folder's name may be about other files in it.
    let fits = |judge: &Judge| {
        if judge.kind() == Kind::Carts {
            !mentions_marbles || has_function
        } else {
            !(is_carts && text.contains("maze"))
        }
    };
    let named = |text: &str| {
        Some(numbers(text)).filter(|found| !found.is_empty()).unwrap_or_else(|| titles(text))
    };
    let in_path =
        names.iter().map(|name| named(name)).find(|found| !found.is_empty()).unwrap_or_default();
    let only = |found: Vec<Judge>| found.into_iter().filter(fits).exactly_one().ok();
    let in_series =
        names.iter().take(2).any(|name| SERIES.iter().any(|title| squeezed(name).contains(title)));
    None.or_else(|| Some((only(in_path)?, Basis::Path)))
        .or_else(|| Some((only(named(&text))?, Basis::Text)))
        .or_else(|| {
            (in_series && mentions_marbles).then_some((Judge::Boj13459, Basis::SeriesTitle))
        })
        .or_else(|| is_carts.then_some((Judge::Programmers250134, Basis::Shape)))
        .unwrap_or((Judge::Boj13460, Basis::Behaviour))
}

const SERIES: [&str; 4] = ["구슬탈출", "째로탈출", "marbleescape", "beadescape"];

fn numbers(text: &str) -> Vec<Judge> {
    let digits = text.split(|letter: char| !letter.is_ascii_digit());
    digits.filter_map(|number| Judge::from_id(number.trim_start_matches('0'))).unique().collect()
}

fn squeezed(text: &str) -> String {
    text.to_lowercase()
        .replace(|letter: char| letter.is_whitespace() || "_-+\u{200B}".contains(letter), "")
}

fn titles(text: &str) -> Vec<Judge> {
    let text = squeezed(text);
    let sequel = |number: u8| {
        let mut after_titles = SERIES.iter().flat_map(|title| text.split(title).skip(1));
        after_titles.any(|rest| {
            rest.split(|letter: char| !letter.is_ascii_digit()).next() == Some(&number.to_string())
        })
    };
    let is_carts = text.contains("수레움직이기") || text.contains("movingthecarts");
    let found = [
        (sequel(2), Judge::Boj13460),
        (sequel(3), Judge::Boj15644),
        (sequel(4), Judge::Boj15653),
        (is_carts, Judge::Programmers250134),
    ];
    found.into_iter().filter_map(|(is_there, judge)| is_there.then_some(judge)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn infer(path: &str, text: &str) -> Option<(&'static str, Basis)> {
        let source = Source::example(path, text);
        let (judge, basis) = infer_judge(&source);
        (basis != Basis::Behaviour).then_some((judge.id(), basis))
    }

    #[test]
    fn the_nearest_name_decides() {
        let marbles = "if cell == 'O': pass";
        let decomposed: String = "/백준/구슬\u{2005}탈출 3.py".nfd().collect();
        assert_eq!(infer("/15653/13460/Main.py", marbles), Some(("13460", Basis::Path)));
        assert_eq!(infer("/13460/boj_15653_구슬탈출.py", marbles), Some(("15653", Basis::Path)));
        assert_eq!(infer(&decomposed, marbles), Some(("15644", Basis::Path)));
        assert_eq!(infer("/구슬 탈출.py", marbles), Some(("13459", Basis::SeriesTitle)));
        assert_eq!(infer("/a.py", "# acmicpc.net/problem/13459"), Some(("13459", Basis::Text)));
        assert_eq!(
            infer("/13460/a.py", "def solution(maze): pass"),
            Some(("250134", Basis::Shape))
        );
    }

    #[test]
    fn doubt_is_left_to_behaviour() {
        for path in ["/a.py", "/134600.py", "/13459_13460.py"] {
            assert_eq!(infer(path, "def solution(): return '#'"), None, "{path}");
        }
    }
}
