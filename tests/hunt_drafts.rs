//! A first draft, with several faults or a hopeless approach, is led on one step at a time.

use serde_json::Value;
use tiltcart_hunt::Options;
use tiltcart_languages::{Language, Source};
use tiltcart_report::hunt::{Hunted, Standing};
use tiltcart_trace::{Clause, Reason, Slip, Suspect};

use crate::common::library::{examine, judge_of, options};
use crate::common::{BRIEFLY, Desk, corpus, has};

type Edit = (&'static str, &'static str);

const BFS: &str = "13460/bfs.py";
const WRONG_STEP_BACK: Edit = ("b[1] - dx)", "b[1] - dy)");
const WRONG_COUNT: Edit = ("len(path) + 1", "len(path) + 21");
const BLUE_IGNORED: Edit = ("            if b == 위치[\"O\"]:\n                continue\n", "");

fn hunt(text: &str, judge: &str, flags: &[&str]) -> Value {
    let words = [&["a.py", "--judge", judge, "--json"], flags, BRIEFLY].concat();
    Desk::new().write("a.py", text).hunt(&words).json()
}

/// The code and the words of the first cause.
fn first_cause<'a>(text: &'a str, report: &'a Value) -> (&'a str, &'a str) {
    let cause = &report["causes"][0];
    let line = cause["line"].as_u64().and_then(|line| text.lines().nth(line as usize - 1));
    (line.unwrap_or_default().trim(), cause["text"].as_str().unwrap_or_default())
}

fn examined(name: &str, text: &str) -> tiltcart_hunt::Report {
    let source =
        Source::new(std::env::temp_dir().join(name), Language::of(name.as_ref()).unwrap(), text);
    examine(&source, &options(judge_of(name.split('/').next().unwrap())))
}

#[test]
fn an_edit_is_judged_by_its_moves_in_every_language() {
    for (name, edit) in [
        (BFS, WRONG_STEP_BACK),
        ("13460/Balls.java", ("r.x == b.x &&", "r.x != b.x &&")),
        ("13460/dfs.cpp", ("red) > abs", "red) < abs")),
        ("250134/paths.js", (" || swaps", "")),
        ("250134/masks.c", ("(r != blue || b != red)", "1")),
    ] {
        let Some(text) = corpus(name, &[edit]) else { continue };
        let report = examined(name, &text);
        let causes = &report.explanation().unwrap().causes;
        let mut shifts = causes.iter().filter_map(|cause| cause.support?.moves);
        assert!(shifts.any(|own| own.wrong > 0 && own.mended > 0), "{name}: {causes:#?}");
    }
}

#[test]
fn a_wrong_move_leads_although_another_fault_spoils_every_answer() {
    let Some(text) = corpus(BFS, &[WRONG_STEP_BACK, WRONG_COUNT]) else { return };
    let report = hunt(&text, "13460", &[]);
    assert_eq!(first_cause(&text, &report).0, "b = (b[0] - dy, b[1] - dy)", "{report}");
    let parts = report["wrong_parts"].as_array().unwrap();
    assert!(parts[0] == "meeting" && parts.contains(&"answer".into()), "{report}");
}

#[test]
fn the_right_moves_give_the_missing_clause() {
    if !has("python3") {
        return;
    }
    let text = include_str!("logged/marbles.py").replace("if a == c and b == d:", "if a == c:");
    let text = text.replace("seen = set()", "seen = {(*cells[\"R\"], *cells[\"B\"])}");
    let report = examined("13460/a.py", &text);
    let analysis = &report.explanation().unwrap().analysis;
    let test = text.find("a == c:").unwrap();
    let cause = &report.explanation().unwrap().causes[0];
    assert!(cause.quote.span.start == test && cause.slip == Some(Slip::MissingClause), "{cause:?}");
    let fork = analysis.forks.iter().find(|own| own.span.start == test).unwrap();
    let wanted = Clause::Compare(["b", "d"].map(String::from), std::cmp::Ordering::Equal, true);
    assert!(fork.conditions.iter().any(|own| own.clause == wanted), "{fork:?}");
}

#[test]
fn forcing_the_test_that_parts_the_marbles_puts_the_move_right() {
    let Some(text) = corpus(BFS, &[("if r == b:", "if r == b and dy == 0:")]) else { return };
    let board = tiltcart_problems::board("#####/#R#O#/#B#.#/#...#/#####").unwrap();
    let source = Source::new(BFS.into(), Language::labelled("python").unwrap(), &text);
    let report = examine(&source, &Options { boards: &[board], ..options(judge_of("13460")) });
    let suspects = &report.explanation().unwrap().analysis.suspects;
    let is_switched = |own: &Suspect| {
        text[own.quote.span.start..].starts_with("r == b")
            && matches!(own.reason, Reason::Switched { outcome: false, .. })
    };
    assert!(suspects.iter().any(is_switched), "{suspects:?}");
}

#[test]
fn each_edit_of_a_fix_has_its_own_board_and_its_cause() {
    let Some(text) = corpus(BFS, &[WRONG_STEP_BACK, (">= 10", "> 10")]) else { return };
    let report = hunt(&text, "13460", &["--fix"]);
    let edits = report["fix"]["edits"].as_array().unwrap_or_else(|| panic!("{report}"));
    assert_eq!(edits.len(), 2, "{report}");
    for (edit, cause) in edits.iter().zip(report["causes"].as_array().unwrap()) {
        assert_eq!(edit["lines"][0], cause["line"], "{report}");
    }
    assert!(edits[0]["input"].is_string() && edits[0]["input"] != edits[1]["input"], "{report}");
}

#[test]
fn the_next_hunt_says_what_got_better_and_what_is_next() {
    let Some(before) = corpus(BFS, &[WRONG_STEP_BACK, BLUE_IGNORED]) else { return };
    let after = corpus(BFS, &[BLUE_IGNORED]).unwrap();
    let progress = |before: &str, after: &str| {
        let hunted = Hunted {
            before: Standing::of(&examined(BFS, before)),
            result: Ok(examined(BFS, after)),
            ..Hunted::failed(BFS, tiltcart_hunt::HuntError::Interrupted)
        };
        let mut line = Vec::new();
        hunted.json(&mut line).unwrap();
        serde_json::from_slice::<Value>(&line).unwrap()["progress"].to_string()
    };
    let news = progress(&before, &after);
    assert!(
        news.contains("right in all four directions") && news.contains("Next: who drops"),
        "{news}"
    );
    assert_eq!(progress(&after, &before), "null");
}

#[test]
fn an_edit_of_several_lines_is_counted_once_and_says_what_is_amiss() {
    let edits = [("r + b not in", "r not in"), ("seen.add(r + b)", "seen.add(r)")];
    let Some(text) = corpus(BFS, &edits) else { return };
    let causes = hunt(&text, "13460", &[])["causes"].to_string();
    assert_eq!(causes.matches("failing boards that were tried").count(), 1, "{causes}");
    assert!(causes.contains("changes this line too"), "{causes}");
    assert!(causes.contains("leave out a part of the position"), "{causes}");
}

const RED_ALONE: &str = "\
n, m = map(int, input().split())
rows = [input() for _ in range(n)]
start = [(y, x) for y in range(n) for x in range(m) if rows[y][x] == 'R'][0]
todo, costs = [start], {start: 0}
answer = -1
while todo and answer < 0:
    y, x = todo.pop(0)
    for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
        a, b = y, x
        while rows[a + dy][b + dx] != '#' and rows[a][b] != 'O':
            a, b = a + dy, b + dx
        if rows[a][b] == 'O':
            answer = costs[y, x] + 1
        elif (a, b) not in costs:
            costs[a, b] = costs[y, x] + 1
            todo.append((a, b))
print(answer)
";

#[test]
fn an_approach_that_cannot_work_is_named_with_a_board_and_an_outline() {
    if !has("python3") {
        return;
    }
    let walked = RED_ALONE.replace("while rows[a + dy]", "if rows[a + dy]");
    for (text, id) in [(RED_ALONE, "one-piece"), (&*walked, "cell-by-cell")] {
        let report = hunt(text, "13460", &[]);
        assert!(
            report["approach"]["id"] == id && report["approach"]["input"].is_string(),
            "{report}"
        );
        assert_eq!(first_cause(text, &report).0, "todo.append((a, b))");
        assert!(report["outline"][0].as_str().unwrap().contains("blue's"), "{report}");
    }
    assert!(hunt(RED_ALONE, "13460", &["--show", "cause"])["outline"].is_null());
}

#[test]
fn a_cause_gives_the_rule_and_what_its_line_does_instead() {
    let two_queues = [
        (
            "deque([(위치[\"R\"], 위치[\"B\"], \"\")])",
            "deque([(위치[\"R\"], \"\")])\n    blues = deque([위치[\"B\"]])",
        ),
        (
            "while queue:\n        red, blue, path = queue.popleft()",
            "while blues:\n        red, path = queue.popleft()\n        blue = blues.popleft()",
        ),
        (
            "            if b == 위치[\"O\"]:\n                continue\n            if r == 위치[\"O\"]:",
            "            if r == 위치[\"O\"] != b:",
        ),
        (
            "queue.append((r, b, path + name))",
            "queue.append((r, path + name))\n                if b != 위치[\"O\"]:\n                    blues.append(b)",
        ),
    ];
    let short_scan = [(
        "위치 = {board[y][x]: (y, x) for y in range(n) for x in range(m)}",
        "위치 = {board[y][x]: (y, x) for y in range(n) for x in range(m)} | {\"R\": (1, 1)}\nfor y in range(n):\n    for x in range(min(n, m)):\n        if board[y][x] == \"R\":\n            위치[\"R\"] = (y, x)",
    )];
    let by_columns = [("red_steps > blue_steps", "(red[1] < blue[1]) == (dy + dx > 0)")];
    let cases: [(&[Edit], _, _); 4] = [
        (&two_queues, "queue.append((r, path", "two queues pair cells of different moves"),
        (&short_scan, "for x in range(min", "never gets to"),
        (&by_columns, "if (red[1] < blue[1])", "compares columns, which are equal here"),
        (
            &[("popleft", "pop"), (">= 10:\n            break", ">= 10:\n            continue")],
            "red, blue, path =",
            "That is a stack",
        ),
    ];
    for (edits, code, words) in cases {
        let Some(text) = corpus(BFS, edits) else { return };
        let report = hunt(&text, "13460", &[]);
        let (line, sentence) = first_cause(&text, &report);
        assert!(line.starts_with(code) && sentence.contains(words), "{words}: {report}");
    }
}

#[test]
fn a_walk_whose_first_moves_come_before_its_search_is_followed() {
    if !has("python3") {
        return;
    }
    let text = "\
def solution(board):
    size = len(board)
    least = [[10 ** 9] * size for _ in board]
    todo = [(y, x, 100, y) for y, x in ((0, 1), (1, 0)) if not board[y][x]]
    for y, x, cost, way in todo:
        if cost >= least[y][x]:
            continue
        least[y][x] = cost
        for dy, dx in (0, -1), (-1, 0), (1, 0), (0, 1):
            a = y + dy
            b = x + dx
            if 0 <= a < size and 0 <= b < size and not board[a][b]:
                todo.append((a, b, cost + (100 if abs(dy) == way else 600), abs(dy)))
    return least[-1][-1]
";
    let report = hunt(text, "67259", &[]);
    let (line, sentence) = first_cause(text, &report);
    assert_eq!(report["step"]["kind"], "missed-move", "{report}");
    assert!(line == "if cost >= least[y][x]:" && sentence.contains("heading"), "{report}");
}

#[test]
fn a_mark_is_said_to_keep_the_first_way_only_if_it_is_for_the_very_position() {
    if !has("python3") {
        return;
    }
    let depth_first = "\
def solution(maps):
    steps = [[0] * len(row) for row in maps]
    def go(y, x, count):
        if steps[y][x]:
            return
        steps[y][x] = count
        for a, b in (y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x):
            if 0 <= a < len(maps) and 0 <= b < len(maps[0]) and maps[a][b]:
                go(a, b, count + 1)
    go(0, 0, 1)
    return steps[-1][-1] or -1
";
    let report = hunt(depth_first, "1844", &[]);
    assert_eq!(report["approach"]["id"], "first-arrival", "{report}");
    assert!(!report["causes"].to_string().contains("two positions"), "{report}");

    // A tilt that moves nothing comes back to the start at a higher count, and leaves a mark.
    let text = include_str!("logged/marbles.py")
        .replace("(a, b, c, d) not in", "(a, b) not in")
        .replace("seen.add((a, b, c, d))", "seen.add((a, b))");
    let report = hunt(&text, "13460", &[]);
    assert!(report["approach"].is_null(), "{report}");
    assert!(first_cause(&text, &report).1.contains("two positions"), "{report}");
}

#[test]
fn a_drop_that_is_kept_in_a_flag_is_no_short_roll_although_no_answer_is_right() {
    let edits = [
        (
            "board[y][x] != \"O\" and board[y + dy][x + dx] != \"#\"",
            "board[y + dy][x + dx] not in \"#O\"",
        ),
        ("if b == 위치[\"O\"]:", "if board[b[0] + dy][b[1] + dx] == \"O\":"),
        ("if r == 위치[\"O\"]:", "if board[r[0] + dy][r[1] + dx] == \"O\":"),
        ("print(len(path) + 1)", "print([len(path)])"),
    ];
    let Some(text) = corpus(BFS, &edits) else { return };
    let report = hunt(&text, "13460", &[]);
    assert!(
        report["verdict"] == "wrong_answer" && report["step"]["kind"] != "illegal-move",
        "{report}"
    );
}
