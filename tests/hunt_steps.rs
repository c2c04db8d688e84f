//! A wrong program is shown its first wrong step in its own code.

use serde_json::Value;
use tiltcart_core::{Puzzle, carts, tilt};

use crate::common::{Desk, corpus};

type Edit = (&'static str, &'static str);

/// The report on a corpus program with one edit, and that program's text.
fn hunt(name: &str, edit: Edit) -> Option<(Value, String)> {
    let source = corpus(name, &[edit])?;
    Some((Desk::new().write(name, &source).hunt(&[name, "--json"]).json(), source))
}

fn line_at<'a>(source: &'a str, place: &Value) -> &'a str {
    place["line"]
        .as_u64()
        .and_then(|line| source.lines().nth(line as usize - 1))
        .unwrap_or_default()
}

/// Whether a step's plan is a play that the rules allow on its board.
fn is_legal(step: &Value) -> bool {
    match step["input"].as_str().unwrap().parse().unwrap() {
        Puzzle::Tilt(board) => {
            let plan: tilt::Plan = step["plan"].as_str().unwrap().parse().unwrap();
            board.replay(&plan).violation().is_none()
        }
        Puzzle::Carts(maze) => {
            let routes = [0, 1].map(|cart| step["plan"][cart].as_str().unwrap());
            let plan = carts::Plan::parse(routes).unwrap();
            maze.replay(&plan).violation().is_none()
        }
    }
}

macro_rules! steps {
    ($($test:ident: $file:literal, $edit:expr, $kind:literal, $line:literal;)*) => {$(
        #[test]
        fn $test() {
            let Some((report, source)) = hunt($file, $edit) else { return };
            let step = &report["step"];
            assert!(step["kind"] == $kind && line_at(&source, step).contains($line), "{report}");
            assert!(is_legal(step), "{step}");
            assert!(matches!(report["causes"].as_array().map(Vec::len), Some(1..=3)), "{report}");
        }
    )*};
}

steps! {
    tuples_in_a_queue: "13460/bfs.py", ("b[1] - dx)", "b[1] - dy)"), "illegal-move", "b[1] - dy)";
    lists_in_calls: "13460/recursive.py", ("depth > 10", "depth > 9"), "wrong-ending", "print(answer";
    packed_cells_level_by_level: "13460/levels.js", ("hole) continue", "hole) break"), "missed-move", "hole) break";
    objects_with_x_first: "13460/Balls.java", ("if (map[b.y][b.x] == 'O') continue;", ""), "wrong-ending", "return now.count + 1";
    nearly_every_move_wrong: "13460/Balls.java", ("r.x == b.x &&", "r.x != b.x &&"), "illegal-move", "late.";
    structs_in_calls: "250134/backtrack.cpp", ("if (r == b) continue;", ""), "illegal-move", "search(r, b";
    whole_tracks: "250134/paths.js", (" || swaps", ""), "illegal-move", "queue.push";
    a_track_never_marked: "250134/bfs.py", ("reds | {r}", "reds"), "illegal-move", "queue.append";
    decimal_cells: "250134/Carts.java", ("r == blue && b", "r == blue || b"), "missed-move", "r == blue || b";
    a_padded_maze: "250134/masks.c", ("(r != blue || b != red)", "r != blue"), "missed-move", "r != blue";
}

#[test]
fn a_tilt_is_named_by_what_the_program_was_trying() {
    let Some((report, _)) = hunt("13460/bfs.py", ("b[1] - dx)", "b[1] - dy)")) else { return };
    let step = &report["step"];
    let Ok(Puzzle::Tilt(board)) = step["input"].as_str().unwrap().parse() else { panic!("{step}") };
    let plan = [&step["plan"], &step["move"]].map(|part| part.as_str().unwrap()).concat();
    // The slip is in stepping blue back, so red is where that tilt really takes it.
    let replay = board.replay(&plan.parse().unwrap());
    let red = replay
        .end()
        .marbles()
        .iter()
        .find(|marble| marble.colour == tiltcart_core::Colour::Red)
        .unwrap();
    assert_eq!(step["got"][0], serde_json::json!([red.cell.row, red.cell.column]), "{step}");
}

#[test]
fn an_exit_status_gets_the_line_that_returns_it() {
    let Some((report, source)) = hunt("13460/enqueue.c", ("return 0;", "return -1;")) else {
        return;
    };
    assert_eq!(line_at(&source, &report["crash"]).trim(), "return -1;", "{report}");
}

#[test]
fn a_crash_gets_its_line_and_values() {
    for (name, edit, line, variable, value) in [
        (
            "13460/Balls.java",
            ("[10][10][10][10]", "[8][8][8][8]"),
            "!visited",
            "visited",
            "8x8x8x8",
        ),
        ("250134/bfs.py", ("0 <= x < m", "0 <= x <= m"), "x <= m", "m", ""),
    ] {
        let Some((report, source)) = hunt(name, edit) else { continue };
        let crash = &report["crash"];
        assert!(line_at(&source, crash).contains(line), "{report}");
        assert!(
            crash["values"][variable].as_str().is_some_and(|seen| seen.contains(value)),
            "{report}"
        );
    }
}

#[test]
fn a_crash_does_not_give_the_size_that_a_queue_once_had() {
    let start = "queue = deque([(위치[\"R\"], 위치[\"B\"], \"\")])";
    let edit = (start, "queue = deque()\n    queue.append((위치[\"R\"], 위치[\"B\"]))");
    let Some((report, source)) = hunt("13460/bfs.py", edit) else { return };
    assert!(report["crash"]["values"]["queue"].is_null(), "{report}");
    let mut causes = report["causes"].as_array().unwrap().iter();
    assert!(causes.any(|own| line_at(&source, own).contains("queue.append((위치")), "{report}");
}

#[test]
fn an_answer_that_depends_on_the_order_of_directions_is_shown() {
    if !crate::common::has("python3") {
        return;
    }
    let example = include_str!("../examples/carts_backtracking.py");
    let report = Desk::new().write("a.py", example).hunt(&["a.py", "--json"]).json();
    let answers = report["order"]["answers"].as_array().unwrap();
    assert_ne!(answers[0], answers[1]);
    // A program that only lacks a rule is wrong alike in every order.
    let no_swap_rule = hunt("250134/backtrack.cpp", ("if (r == blue && b == red) continue;", ""));
    assert!(no_swap_rule.is_none_or(|(report, _)| report["order"].is_null()));
}

#[test]
fn a_wrong_cap_is_the_first_cause_also_where_the_queue_is_a_bare_array() {
    let Some((report, source)) = hunt("13460/queue.c", ("[4] < 10", "[4] < 11")) else { return };
    assert!(line_at(&source, &report["causes"][0]).contains("[4] < 11"), "{report}");
}

#[test]
fn a_key_that_two_positions_share_is_blamed_where_it_is_made() {
    if crate::common::has("node") {
        let source = include_str!("../examples/marbles_bfs.js");
        let report = Desk::new().write("a.js", source).hunt(&["a.js", "--json"]).json();
        assert!(line_at(source, &report["causes"][0]).contains("const key ="), "{report}");
    }
}

#[test]
fn no_step_is_shown_where_no_variable_holds_the_position() {
    if crate::common::has("python3") {
        let source = "def solution(maze):\n    return len(maze) + len(maze[0])\n";
        let report = Desk::new().write("250134.py", source).hunt(&["250134.py", "--json"]).json();
        assert!(report["step"].is_null() && report["no_step"].is_string(), "{report}");
        assert_eq!(report["causes"][0]["line"], 2, "{report}");
    }
}

#[test]
fn an_experiment_finds_a_cause_that_lies_before_the_search() {
    let Some((report, source)) = hunt("13460/recursive.py", ("[0, 0, 1, -1]", "[0, 0, 1, 1]"))
    else {
        return;
    };
    let cause = &report["causes"][0];
    assert!(line_at(&source, cause).contains("[0, 0, 1, 1]"), "{report}");
    assert!(cause["text"].as_str().unwrap().contains("small edit"), "{cause}");
}

#[test]
fn a_copy_for_each_direction_is_not_taken_for_the_position_in_hand() {
    if crate::common::has("g++") {
        let source = include_str!("../examples/marbles_bfs.cpp");
        let report = Desk::new().write("a.cpp", source).hunt(&["a.cpp", "--json"]).json();
        assert!(line_at(source, &report["step"]).contains("-= dy[way]"), "{report}");
    }
}

#[test]
fn code_that_is_commented_out_points_to_the_code_beside_it() {
    let edit = ("if (r == b) continue;", "// if (r == b) continue;\n");
    let Some((report, source)) = hunt("250134/backtrack.cpp", edit) else { return };
    let causes = report["causes"].as_array().unwrap();
    assert!(report["causes"].to_string().contains("small edit"), "{report}");
    for cause in causes {
        let line = line_at(&source, cause).trim();
        assert!(!line.is_empty() && !line.starts_with("//"), "{report}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
fn undefined_behaviour_is_the_cause_and_edits_that_disturb_it_are_not() {
    if !crate::common::has("gcc") {
        return;
    }
    let source = "\
#include <stdio.h>
int main(void) {
    int rows, columns, tilts[2] = {1, 1};
    scanf(\"%d %d\", &rows, &columns);
    // int spare = 0;
    int best = tilts[rows] == 123456789;
    printf(\"%d\\n\", best);
}
";
    let report = Desk::new().write("13460.c", source).hunt(&["13460.c", "--json"]).json();
    let causes = report["causes"].as_array().unwrap();
    assert!(causes[0]["text"].as_str().unwrap().contains("out of bounds"), "{report}");
    assert!(causes.iter().all(|cause| cause["line"] == 6), "{report}");
}

/// A depth-first search with `{blue}` where blue drops, and a `return` after its loop over moves.
const BEST_OF_FOUR: &str = "\
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
def find(symbol):
    return next((r, c) for r in range(n) for c in range(m) if grid[r][c] == symbol)
def roll(r, c, dr, dc):
    steps = 0
    while grid[r][c] != 'O' and grid[r + dr][c + dc] != '#':
        r, c, steps = r + dr, c + dc, steps + 1
    return r, c, steps
best, seen = 11, {}
def search(rr, rc, br, bc, count):
    global best
    if count >= 10 or seen.get((rr, rc, br, bc), 11) <= count:
        return
    seen[rr, rc, br, bc] = count
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        nrr, nrc, red = roll(rr, rc, dr, dc)
        nbr, nbc, blue = roll(br, bc, dr, dc)
        if grid[nbr][nbc] == 'O':
            {blue}
        if grid[nrr][nrc] == 'O':
            if count + 1 < best:
                best = count + 1
            continue
        if (nrr, nrc) == (nbr, nbc):
            if red > blue:
                nrr, nrc = nrr - dr, nrc - dc
            else:
                nbr, nbc = nbr - dr, nbc - dc
        search(nrr, nrc, nbr, nbc, count + 1)
    if best == 11:
        return -1
search(*find('R'), *find('B'), 0)
print(best if best < 11 else -1)
";

fn best_of_four(blue: &str) -> Option<(Value, String)> {
    let source = crate::common::has("python3").then(|| BEST_OF_FOUR.replace("{blue}", blue))?;
    Some((Desk::new().write("13460.py", &source).hunt(&["13460.py", "--json"]).json(), source))
}

#[test]
fn a_jump_after_the_loop_over_moves_is_not_what_cut_it_short() {
    let Some((report, source)) = best_of_four("break") else { return };
    assert!(line_at(&source, &report["step"]).contains("grid[nbr][nbc] == 'O'"), "{report}");
}

#[test]
fn a_test_that_only_keeps_the_best_win_does_not_decide_one() {
    let Some((report, source)) = best_of_four("if (nrr, nrc) != (nbr, nbc): continue") else {
        return;
    };
    let causes = report["causes"].as_array().unwrap().iter();
    let mut deciding = causes.filter(|cause| cause["text"].as_str().unwrap().contains("for a win"));
    assert!(line_at(&source, deciding.next().unwrap()).contains("grid[nrr][nrc]"), "{report}");
}
