//! What a step, a cause and a replay claim is true. docs/steps.md lists the claims.
//!
//! Each claim is held against the rules, against notes that the program itself writes, and against
//! the lines and values that Python's own tracer sees. None of those owes anything to the probes.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::Duration;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use tiltcart_hunt::{Explanation, Options, Phase, Verdict};
use tiltcart_languages::{Language, Source};
use tiltcart_problem::Board;
use tiltcart_trace::replay::replay;

use crate::claims::causes::Claim;
use crate::claims::watched::Watched;
use crate::claims::{replays, steps};
use crate::common::library::{self, judge_of};

const MARBLES: &str = include_str!("logged/marbles.py");
const CARTS: &str = include_str!("logged/carts.py");
const TABLES: &str = include_str!("logged/carts_in_tables.py");
const APART: &str = include_str!("logged/carts_apart.py");

/// How many wrong mutants of each program are checked, and how many of those must get a step.
const MUTANTS: usize = 20;
const MIN_STEPS: usize = 12;

/// The slips that are made, each also the other way round.
const SLIPS: [(&str, &str); 19] = [
    (" and ", " or "),
    (" == ", " != "),
    (" >= ", " > "),
    (" > ", " < "),
    (" < ", " <= "),
    ("-= ", "+= "),
    ("dy[", "dx["),
    ("continue", "break"),
    ("continue", "pass"),
    (" + 1", " + 2"),
    ("(a, b", "(a, a"),
    ("c, d)", "c, b)"),
    ("[c][d]", "[a][d]"),
    ("[a][b]", "[a][d]"),
    ("reds", "blues"),
    ("10", "9"),
    ("(4)", "(3)"),
    ("discard", "add"),
    ("-1", "0"),
];

fn mutants(program: &str) -> Vec<String> {
    let part = program.find("differ between here").unwrap()..program.find("# and here").unwrap();
    let mut all = Vec::new();
    for (old, new) in SLIPS.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]) {
        for (at, _) in program.match_indices(old).filter(|found| part.contains(&found.0)) {
            let line = program[program[..at].rfind('\n').unwrap() + 1..].lines().next().unwrap();
            if !line.contains("note") {
                all.push([&program[..at], new, &program[at + old.len()..]].concat());
            }
        }
    }
    all.shuffle(&mut ChaCha8Rng::seed_from_u64(17));
    all
}

/// What a hunt makes of a wrong program. With no board given, it must give a wrong answer.
fn explain(text: &str, boards: &[Board]) -> Option<Explanation> {
    let source = Source::new("a.py".into(), Language::labelled("python")?, text);
    let judge = if text.contains("def solution") { judge_of("250134") } else { judge_of("13460") };
    // A mutant that loops or crashes is given up as soon as that is known.
    let is_unwanted = std::cell::Cell::new(false);
    let options = Options {
        search_time: Duration::from_secs(2),
        board_time: Duration::from_secs(1),
        boards,
        found: &|_, trial| is_unwanted.set(boards.is_empty() && !trial.grade.is_wrong_answer()),
        watch: &|phase, _| {
            let is_over = is_unwanted.get() || matches!(phase, Phase::Timing | Phase::Waiting);
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        },
        ..library::options(judge)
    };
    let Verdict::Failed(finding) = library::hunt(&source, &source, &options).ok()?.verdict else {
        return None;
    };
    finding.explanation
}

/// Checks all that is said of a program, and gives the names of the reasons among that.
fn check(
    text: &str,
    about: &str,
    Explanation { analysis, evidence, .. }: &Explanation,
) -> BTreeSet<String> {
    let Some(evidence) = evidence else { return BTreeSet::new() };
    let (step, replay) = (analysis.step.as_ref().ok(), replay(evidence));
    let own = evidence.calibration.len();
    let recording_of = |suspect: &&tiltcart_trace::Suspect| {
        suspect.grounds.as_ref().map_or(own, |grounds| grounds.recording)
    };
    for (number, recording) in evidence.recordings().enumerate() {
        let suspects: Vec<_> =
            analysis.suspects.iter().filter(|own| recording_of(own) == number).collect();
        let own_step = step.filter(|step| step.grounds.recording == number);
        let replay = replay.as_ref().filter(|_| number == own);
        if suspects.is_empty() && own_step.is_none() && replay.is_none() {
            continue;
        }
        let mut quotes: Vec<_> = suspects.iter().map(|suspect| suspect.quote.clone()).collect();
        quotes.extend(own_step.map(|step| step.quote.clone()));
        quotes.extend(replay.into_iter().flat_map(replays::quotes));
        let run = Watched::new(text, &recording.board, quotes);
        let about = format!("{about}\n{}\n{step:?}", recording.board);
        assert!(own_step.is_none_or(|step| steps::is_true(step, &run)), "{about}");
        for suspect in suspects {
            let code = run.code(run.line(&suspect.quote.span));
            assert!(Claim { suspect, run: &run, step }.is_true(), "{about}\n{code}: {suspect:?}");
        }
        replay.inspect(|replay| replays::check(replay, &run, &about));
    }
    // A reason's kind and its part, as in `Decision(Refuses)`.
    let names = |suspect: &tiltcart_trace::Suspect| {
        let reason = format!("{:?}", suspect.reason);
        let words = reason.split(|sign: char| !sign.is_ascii_alphabetic());
        words.take(2).map(String::from).collect::<Vec<_>>()
    };
    analysis.suspects.iter().flat_map(names).collect()
}

fn check_mutants(program: &str) {
    if !crate::common::has("python3") {
        return;
    }
    let wrong = mutants(program).into_iter().filter_map(|text| Some((explain(&text, &[])?, text)));
    let mut steps = 0;
    for (explanation, text) in wrong.take(MUTANTS) {
        let changed = text.lines().zip(program.lines()).find(|lines| lines.0 != lines.1);
        check(&text, &format!("{changed:?}"), &explanation);
        steps += usize::from(explanation.analysis.step.is_ok());
    }
    assert!(steps >= MIN_STEPS, "only {steps} mutants get a step");
}

#[test]
fn every_claim_about_a_marble_mutant_is_true() {
    check_mutants(MARBLES);
}

#[test]
fn every_claim_about_a_cart_mutant_is_true() {
    check_mutants(CARTS);
}

/// Each program with its edits, a board if a hunt would not end on one, and the reasons that it must get.
macro_rules! reasons {
    ($($name:ident: $program:ident, $edits:expr, $board:literal => $reasons:literal;)*) => {$(
        #[test]
        fn $name() {
            check_reasons($program, &$edits, $board, $reasons);
        }
    )*};
}

fn check_reasons(program: &str, edits: &[(&str, &str)], board: &str, reasons: &str) {
    if !crate::common::has("python3") {
        return;
    }
    let text = edits.iter().fold(program.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    });
    let explanation = explain(&text, tiltcart_problems::board(board).as_slice()).unwrap();
    let seen = check(&text, "", &explanation);
    assert!(reasons.split(' ').all(|reason| seen.contains(reason)), "{seen:?}");
}

const BLUE_TEST: &str = "if grid[c][d] == \"O\":\n                continue";

reasons! {
    eleven_tilts: MARBLES, [(">= 10", "> 10")], "" => "Cap";
    no_cap: MARBLES, [("tilts >= 10", "not n")], "" => "Cap";
    red_alone_is_marked: MARBLES, [("(a, b, c, d) not", "(a, b) not"), ("add((a, b, c, d", "add((a, b")], "" => "Refuses SharedKey Line";
    a_drop_ends_the_round: MARBLES, [("continue", "break")], "" => "Leaves";
    three_directions: MARBLES, [("range(4)", "range(3)")], "" => "ListsMoves";
    the_wrong_marble_steps_back: MARBLES, [("red_steps > blue", "red_steps < blue")], "" => "Cell Orders Contrast";
    a_roll_passes_the_hole: MARBLES, [("!= \"O\" and", "!= \"0\" and")], "" => "NeverTrue";
    a_roll_stops_short: MARBLES, [("!= \"#\"", "!= \"#\" and steps < 2")], "" => "EndsSlide";
    start_letters_stop_a_roll: MARBLES, [("!= \"#\"", "in \".O\"")], "" => "StopsAtLetter";
    a_column_is_compared_with_a_row: MARBLES, [("b == d:", "b == c:")], "" => "MixedAxes";
    the_queue_is_a_stack: MARBLES, [("popleft", "pop"), ("tilts >= 10", "tilts >= 99")], "" => "TakesNewest";
    marbles_are_never_parted: MARBLES, [("if a == c and b == d:", "if n < 0:")], "" => "NeverParted";
    the_win_is_never_tested: MARBLES, [
        ("            if grid[a][b] == \"O\":\n                note(\"wins\", ry, rx, by, bx, way)\n                return tilts + 1\n", ""),
    ], "" => "NoWinTest";
    the_win_is_tested_in_vain: MARBLES, [("if grid[a][b] == \"O\":", "if grid[ry][rx] == \"#\":")], "" => "MissesWin NeverPasses";
    a_small_board_is_given_up: MARBLES, [("    seen = set()\n", "    seen = set()\n    if n < 4:\n        return -1\n")], "" => "Shortcut";
    a_roll_down_has_the_wrong_bound: MARBLES, [
        ("    while grid[y][x] != \"O\" and", "    while y + dy[way] < m and grid[y][x] != \"O\" and"),
    ], "" => "MixedAxes";
    zero_for_no_way: MARBLES, [("return -1", "return 0")], "" => "Answer";
    a_flag_is_set_once: MARBLES, [
        ("        for way", "        lost = False\n        for way"),
        (BLUE_TEST, "if grid[c][d] == \"O\":\n                lost = True\n            if lost:\n                continue"),
    ], "" => "SetsOnce Writes Within";
    a_result_is_overwritten: MARBLES, [
        ("if grid[a][b] == \"O\":", "if end == 1:"),
        (BLUE_TEST, "end = 0\n            if grid[c][d] == \"O\":\n                end = 2\n            if grid[a][b] == \"O\":\n                end = 1\n            if end == 2:\n                continue"),
    ], "" => "Overwrite AcceptsWin";
    a_roll_is_stuck_at_a_letter: MARBLES, [
        ("        y += dy[way]\n        x += dx[way]\n", "        if grid[y + dy[way]][x + dx[way]] in \".O\":\n            y, x = y + dy[way], x + dx[way]\n"),
    ], "####/#.O#/#RB#/####" => "Loops StopsAtLetter";
    a_roll_never_ends: MARBLES, [("y += dy[way]", "y += 0")], "####/#.O#/#RB#/####" => "Loops";
    an_index_is_too_large: MARBLES, [("if grid[c][d]", "c += n\n            if grid[c][d]")], "####/#.O#/#RB#/####" => "Crashes Line";
    a_pair_of_cells_is_marked: CARTS, [
        ("    def steps(", "    pairs = set()\n\n    def steps("),
        ("                reds.add(", "                if (a, b, c, d) in pairs:\n                    continue\n                pairs.add((a, b, c, d))\n                reds.add("),
    ], "" => "SharedKey";
    carts_swap: CARTS, [("(a, b) == (by, bx) and (c, d) == (ry, rx)", "turns > 99")], "" => "NoGuard";
    carts_meet_on_the_first_turn: CARTS, [("a == c and b == d", "a == c and b == d and turns")], "" => "LetsThrough";
    a_mark_stays: CARTS, [("reds.discard((a, b))", "pass")], "" => "NotUndone Finds";
    rows_for_columns: TABLES, [(" * m + ", " * n + ")], "" => "SharedKey";
    starts_are_not_marked: TABLES, [("blue_x] = True", "blue_x] = False")], "" => "LetsThrough";
    flags_are_cleared: TABLES, [("blue_home = was", "blue_home = False, False")], "" => "UndoesWrongly";
    a_table_is_not_copied: TABLES, [("reds[:]", "reds")], "" => "Shares";
    a_jump_skips_the_undoing: TABLES, [
        ("                blues[c * m + d] = True\n", ""),
        ("if (a, b) == (c, d)", "blues[c * m + d] = True\n                if (a, b) == (c, d)"),
    ], "" => "SkipsUndo";
    carts_are_searched_apart: APART, [], "" => "OnePiece";
}
