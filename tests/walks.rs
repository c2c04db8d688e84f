//! The problems in which one walker steps from cell to cell, and programs that are too slow for them.

use serde_json::Value;

use crate::common::{BRIEFLY, Desk, has, run};

const GAME_MAP: &str = include_str!("../crates/problems/src/game_map/programs/bfs.py");
const MAZE: &str = include_str!("../crates/problems/src/maze/programs/bfs.py");
const LEVER: &str = include_str!("../crates/problems/src/lever/programs/bfs.py");
const TWO_LEGS: &str = include_str!("programs/two_legs.js");
const RELAY: &str = include_str!("programs/relay.js");
const ONE_COST: &str = include_str!("programs/one_cost.js");
const ONE_MARK: &str = include_str!("../examples/2206_wall.py");
const LATE_MARK: &str = include_str!("../examples/1844_game_map.js");

struct Hunted {
    report: Value,
    source: String,
}

fn hunt(name: &str, source: &str, edits: &[(&str, &str)], flags: &[&str]) -> Option<Hunted> {
    let edit = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    };
    let source = edits.iter().fold(source.to_owned(), edit);
    has(if name.contains(".py") { "python3" } else { "node" }).then(|| {
        let arguments = [&[name, "--json"], BRIEFLY, flags].concat();
        Hunted { report: Desk::new().write(name, &source).hunt(&arguments).json(), source }
    })
}

impl Hunted {
    fn says(&self, words: &str) -> bool {
        self.report["causes"].to_string().contains(words)
    }

    #[track_caller]
    fn assert_blames(&self, code: &str) {
        let line = self.report["causes"][0]["line"].as_u64().unwrap_or(1) as usize;
        assert!(self.source.lines().nth(line - 1).unwrap().contains(code), "{}", self.report);
    }
}

#[test]
fn boards_are_solved_checked_and_drawn_once_their_problem_is_named() {
    let desk = Desk::new();
    desk.write("wall", "2 4\n0101\n0010\n").write("track", "[[0,0,0],[0,0,0],[0,0,0]]");
    desk.write("lever", "SEOOL\nXXXXX\nXXXXX\nXXXXX\nXXXXX");
    let shown = [&["wall"][..], &["wall", "--problem", "2206"], &["lever", "--lang", "ko"]]
        .map(|words| desk.run(&[&["solve"], words].concat()).transcript());
    insta::assert_snapshot!(shown.join("\n"));
    let track = |words: &[&str]| desk.run(&[words, &["--problem", "67259", "--json"]].concat());
    assert_eq!(track(&["solve", "track"]).json()["cost"], 900);
    assert_eq!(track(&["solve", "track", "--max-moves", "4"]).code, 2);
    assert_eq!(track(&["check", "track", "RRDD"]).json()["status"], "shortest");
    assert_eq!(track(&["check", "track", "RDRD"]).json()["status"], "not_shortest");
    assert_eq!(desk.run(&["render", "wall", "--problem", "2206", "-o", "a.svg"]).code, 0);
    assert!(desk.read("a.svg").contains("solved in 4 moves (5 cells)"));
}

#[test]
fn a_million_cells_are_solved() {
    let board = format!("1000 1000\n{}", format!("{}\n", "0".repeat(1000)).repeat(1000));
    assert_eq!(run(&["solve", "--judge", "2206"], &board).stdout, "1999\n");
}

#[test]
fn validate_refuses_what_only_the_whole_board_shows() {
    for (judge, text, cause) in [
        ("2178", "2 2\n10\n01\n", "always has a route"),
        ("2206", "1 2\n01\n", "wall at row 0, column 1"),
        ("1844", "[[1]]\n", "at least 2 cells"),
        ("67259", "[[0,0,0,0],[0,0,0,0],[0,0,0,0]]\n", "as many rows as columns"),
    ] {
        let output = run(&["validate", "--judge", judge, "-"], text);
        assert!(output.code != 0 && output.transcript().contains(cause), "{}", output.transcript());
    }
}

#[test]
fn a_right_program_with_no_name_is_known_and_passes() {
    for (judge, source) in [("1844", GAME_MAP), ("2178", MAZE), ("159993", LEVER)] {
        let Some(Hunted { report, .. }) = hunt("a.py", source, &[], &[]) else { return };
        assert!(report["judge"] == judge && report["verdict"] == "passed", "{report}");
        assert!(report["warning_ids"].is_null(), "{report}");
    }
}

#[test]
fn a_program_that_only_resembles_a_wrong_one_is_asked_about() {
    let Some(Hunted { report, .. }) = hunt("a.py", MAZE, &[("0, 1)]", "0, 0)]")], &[]) else {
        return;
    };
    assert!(report["verdict"] == "inconclusive" && report["judge"].is_null(), "{report}");
    assert_eq!(report["likely_judges"], serde_json::json!(["2178"]));
}

#[test]
fn one_entry_for_a_cell_is_named_and_given_layers() {
    for (name, source, fault, table) in [
        ("2206.py", ONE_MARK, "one-mark-for-a-cell", "visited"),
        ("67259.js", ONE_COST, "one-cost-for-a-cell", "cheapest"),
    ] {
        // The mended program would take long on a million cells, so only the other is mended.
        let flags: &[&str] = if name == "2206.py" { &[] } else { &["--fix"] };
        let Some(hunted) = hunt(name, source, &[], flags) else { continue };
        let report = &hunted.report;
        assert!(report["diagnoses"][0]["id"] == fault, "{report}");
        assert!(report["found_at"].as_u64() <= Some(500), "{report}");
        assert_eq!(report["step"]["kind"], "missed-move", "{report}");
        hunted.assert_blames(table);
        assert!(hunted.says("so line"), "{report}");
        assert!(flags.is_empty() || report["fix"].is_object(), "{report}");
    }
}

#[test]
fn a_second_search_is_followed_from_the_lever() {
    let edit = ("maps[y][x] !== \"X\"", "maps[y][x] !== \"X\" && maps[y][x] !== \"S\"");
    let Some(hunted) = hunt("a.js", TWO_LEGS, &[edit], &[]) else { return };
    assert_eq!(hunted.report["step"]["kind"], "missed-move", "{}", hunted.report);
    hunted.assert_blames("!== \"S\"");
}

#[test]
fn a_late_mark_is_counted_and_mended() {
    let Some(hunted) = hunt("1844.js", LATE_MARK, &[], &["--fix"]) else { return };
    let report = &hunted.report;
    // There are 35 shortest routes to the cell beside the goal of an open 5x5 board.
    assert!(report["verdict"] == "timeout" && report["work"]["times"] == 35, "{report}");
    hunted.assert_blames("visited[y][x] = true");
    assert!(report["fix"]["diff"].as_str().unwrap().contains("+        visited[ny][nx] = true;"));
}

#[test]
fn a_mark_that_is_only_made_at_the_start_is_added() {
    let edits =
        [("    visited[y][x] = true;\n", ""), ("  while (", "  visited[0][0] = true;\n  while (")];
    let Some(hunted) = hunt("1844.js", LATE_MARK, &edits, &["--fix", "--board-time-limit", "1"])
    else {
        return;
    };
    let diff = hunted.report["fix"]["diff"].as_str().unwrap_or_default();
    assert!(diff.contains("+        visited[ny][nx] = true;"), "{}", hunted.report);
}

#[test]
fn a_mark_that_does_nothing_is_blamed() {
    let edit = ("seen[y][x] = true;", "seen[y][x] === true;");
    let Some(hunted) = hunt("a.js", TWO_LEGS, &[edit], &["--board-time-limit", "1"]) else {
        return;
    };
    hunted.assert_blames("=== true");
}

#[test]
fn a_search_that_begins_in_a_stray_cell_is_traced_to_where_that_came_from() {
    let edit = ("return here;", "return queue[queue.length - 1];");
    let Some(hunted) = hunt("159993.js", RELAY, &[edit], &[]) else { return };
    hunted.assert_blames("queue.length - 1");
    assert!(hunted.says("A later search begins at"), "{}", hunted.report);
}

#[test]
fn a_start_that_is_the_goal_is_named_from_its_one_board() {
    let early = "if y == n - 1 and x == m - 1:\n            return cells\n        for";
    let late = "if walls <= 1 and (ny, nx) == (n - 1, m - 1):\n                return cells + 1";
    let test = "if walls <= 1 and not";
    let edits = [
        ("[False] * m for", "[False, False] * m for"),
        ("visited[ny][nx]", "visited[ny][2 * nx + walls]"),
        (early, "for"),
        (test, &format!("{late}\n            {test}")),
    ];
    let Some(Hunted { report, .. }) = hunt("2206.py", ONE_MARK, &edits, &["--fix"]) else { return };
    assert_eq!(report["diagnoses"][0]["id"], "start-is-goal", "{report}");
    assert!(report["step"]["text"].as_str().unwrap().starts_with("The start is"), "{report}");
    assert!(report["fix"]["diff"].as_str().unwrap().contains("return 1"), "{report}");
}

#[test]
fn a_cost_that_is_added_up_in_a_list_is_marked_where_it_enters_the_table() {
    let edits = [
        ("const total = cost +", "const next = [ny, nx, way, cost];\n      next[3] +="),
        ("[ny, nx, way, total]", "next"),
        ("total", "next[3]"),
    ];
    let Some(hunted) = hunt("67259.js", ONE_COST, &edits, &[]) else { return };
    let marker = hunted.source.lines().position(|line| line.contains("[nx] = next[3]")).unwrap();
    assert!(hunted.says(&format!("Line {} wrote it", marker + 1)), "{}", hunted.report);
}

#[test]
fn a_move_that_gets_the_wrong_price_is_named() {
    let Some(hunted) = hunt("67259.js", ONE_COST, &[("100 : 600", "100 : 500")], &[]) else {
        return;
    };
    hunted.assert_blames("100 : 500");
    assert!(hunted.says("costs 600, but the program adds 500"), "{}", hunted.report);
}

/// A right search for 2206, with a helper, chained comparisons and an arm for each kind of cell.
const TWO_ARMS: &str = "\
from collections import deque
n, m = map(int, input().split())
rows = [input() for _ in range(n)]
walls = [[cell == '1' for cell in row] for row in rows]
seen = [[[False, False] for _ in range(m)] for _ in range(n)]
def is_inside(y, x):
    if 0 <= y < n and 0 <= x < m:
        return True
    return False
def search():
    todo = deque([(0, 0, 0, 1)])
    while todo:
        y, x, broken, count = todo.popleft()
        if (y, x) == (n - 1, m - 1):
            return count
        for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
            a = y + dy
            b = x + dx
            if not is_inside(a, b):
                continue
            if not walls[a][b] and not seen[a][b][broken]:
                seen[a][b][broken] = True
                todo.append((a, b, broken, count + 1))
            elif walls[a][b] and not broken:
                todo.append((a, b, 1, count + 1))
    return -1
print(search())
";

#[test]
fn a_slip_is_explained_through_the_usual_ways_to_write_a_walk() {
    let one_mark = ("seen[a][b][broken]", "seen[a][b][0]");
    let by_clearing = [
        ("[False, False]", "[1, 1]"),
        ("not seen[a][b][broken]", "seen[a][b][0] == 1"),
        ("seen[a][b][broken] = True", "seen[a][b][0] = 0"),
    ];
    let cases: [(&[(&str, &str)], _, _); 4] = [
        (&[("0 <= y", "0 < y")], "0 < y < n", "depends on this"),
        (&[("x < m", "x < n")], "0 <= x < n", "column with the number of rows"),
        (&[one_mark], "not seen[a][b][0]", "in more than one state"),
        (&by_clearing, "seen[a][b][0] == 1", "in more than one state"),
    ];
    for (edits, code, words) in cases {
        let Some(hunted) = hunt("2206.py", TWO_ARMS, edits, &[]) else { return };
        hunted.assert_blames(code);
        assert!(hunted.says(words), "{words}: {}", hunted.report);
    }
}

#[test]
fn a_search_is_followed_although_it_is_skipped_where_the_goal_is_walled_in() {
    let edits = [
        (
            "    unseen = {",
            "    if len(maps) > 2 and not any(maps[-2][-1:] + maps[-1][-2:-1]):\n        return -1\n    unseen = {",
        ),
        ("popleft", "pop"),
    ];
    let Some(hunted) = hunt("1844.py", GAME_MAP, &edits, &[]) else { return };
    assert!(hunted.says("That is a stack"), "{}", hunted.report);
}

#[test]
fn mixed_axes_are_named_although_the_step_is_about_the_answer() {
    if !has("python3") {
        return;
    }
    let edits = [
        ("x < m", "x < n"),
        ("            return count\n", "            break\n"),
        ("    return -1\n", "    return count\n"),
    ];
    let text = edits.iter().fold(TWO_ARMS.to_owned(), |text, (old, new)| text.replace(old, new));
    let desk = Desk::new();
    desk.write("2206.py", text).write("board", "2 3\n000\n000\n");
    let report = desk.hunt(&["2206.py", "--judge", "2206", "--board", "board", "--json"]).json();
    assert_eq!(report["step"]["kind"], "wrong-ending", "{report}");
    assert!(report["causes"].to_string().contains("column with the number of rows"), "{report}");
}
