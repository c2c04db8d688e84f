//! Each slip has its mend among the edits, and a named fault's own repair comes first.

use std::path::Path;

use tiltcart_hunt::Subject;
use tiltcart_languages::{Language, Source, spliced};

use super::{Lead, ranked};

pub fn example(path: &str, text: &str) -> Source {
    Source::new(path.into(), Language::of(Path::new(path)).unwrap(), text)
}

/// The place of the right program among the edits of the wrong one.
fn rank(
    path: &str,
    right: &str,
    slips: &[(&str, &str)],
    judge: &str,
    faults: &[&'static str],
) -> Option<usize> {
    let wrong = slips.iter().fold(right.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    });
    let source = example(path, &wrong);
    let edits = ranked(
        &source,
        &Lead { judge: tiltcart_problems::judge(judge).unwrap(), faults, explanation: None },
    );
    edits.iter().position(|edit| spliced(source.text(), &edit.replacements) == right)
}

#[test]
fn a_list_of_open_cells_becomes_a_test_for_the_wall() {
    let (right, slip) = ("if maps[y][x] != 'X': f()\n", ("!= 'X'", "in ('O', target)"));
    assert!(rank("a.py", right, &[slip], "159993", &["exit-blocks"]).is_some_and(|own| own < 3));
}

#[test]
fn a_fixed_layer_becomes_the_one_that_is_handed_on() {
    let right = "y = x = used = 0\nq = [(y, x, used)]\nwhile q:\n    for d in ds:\n        if not seen[y][x][used]:\n            seen[y][x][used] = 1\n            q.append((y, x, used))\n";
    let found = rank("a.py", right, &[("[used]", "[0]")], "2206", &["one-mark-for-a-cell"]);
    assert!(found.is_some_and(|own| own < 3), "{found:?}");
}

#[test]
fn a_scan_whose_two_loops_run_to_one_side_is_mended_first() {
    let right =
        "n, m = f()\nx = n - m\nfor i in range(n):\n    for j in range(m):\n        g(i, j)\n";
    let found = rank("a.py", right, &[("range(m)", "range(n)")], "2178", &[]);
    assert!(found.is_some_and(|own| own < 2), "{found:?}");
}

#[test]
fn each_kind_of_slip_can_be_undone() {
    let sums = "dx, dy = 1, 2\nx = dx  +  dy  # kept\n";
    let tests = "for a in b:\n    if a: continue\n    if c: return 1\n";
    let arrays = "int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};\nchar a[11][11];";
    let copy =
        "for a in b:\n    for c in d:\n        if c: continue\n        e = list(f)\n        g(e)\n";
    let search = "while q:\n    t = q.pop(0)\n    for d in ds:\n        if d: print(t + 1)\n        q.append(d)\nprint(-1)\n";
    let roll = "while b[y][x] != 'O' and b[y + dy][x + dx] != '#':\n    y += dy\n    x += dx\n";
    for (path, right, slip) in [
        ("a.py", sums, ("+  dy", "+  dx")),
        ("a.py", sums, ("+", "-")),
        ("a.py", sums, ("2", "3")),
        (
            "a.py",
            tests,
            (
                "    if a: continue\n    if c: return 1\n",
                "    if c: return 1\n    if a: continue\n",
            ),
        ),
        (
            "a.py",
            copy,
            (
                "    for c in d:\n        if c: continue\n        e = list(f)\n",
                "    e = list(f)\n    for c in d:\n        if c: continue\n",
            ),
        ),
        (
            "a.py",
            "for a in b:\n    e = copy(f)\n    if e: continue\n    for c in d:\n        e = copy(f)\n        g(e)\n",
            ("        e = copy(f)\n", ""),
        ),
        (
            "a.py",
            "if m[by + 1] != 'O' and m[ry + 1] != 'O': f()\nif m[by - 1] != 'O' and m[ry - 1] != 'O': f(ry)\n",
            (
                " and m[ry + 1] != 'O': f()\nif m[by - 1] != 'O' and m[ry - 1] != 'O'",
                ": f()\nif m[by - 1] != 'O'",
            ),
        ),
        (
            "a.py",
            "if a:\n    bx -= dx\n    by -= dy\nf(rx, ry, bx, by)\n",
            ("bx -= dx\n    by", "rx -= dx\n    ry"),
        ),
        ("a.py", search, ("pop(0)", "pop()")),
        (
            "a.py",
            "q, t = [], 1\nwhile q:\n    for d in ds:\n        print(t)\n        q.append(d)\nprint(-1)\n",
            ("\nprint(-1)", ""),
        ),
        ("a.py", roll, ("b[y][x]", "b[y + dy][x + dx]")),
        ("a.py", roll, ("'O'", "0")),
        (
            "a.py",
            "def f():\n    if a:\n        b = 1\n    return b\n",
            ("if a:\n        b = 1", "# if a:\n    #     b = 1"),
        ),
        ("a.py", "if rx == bx:\n    if ry < by: f()\ng(ry, by)\n", ("ry < by", "rx < bx")),
        (
            "a.py",
            "def f(s, a):\n    s.add(a)\n    f(s, 1)\n    s.discard(a)\n",
            ("    s.discard(a)\n", ""),
        ),
        (
            "a.c",
            "void f(int n) { for (int r = n - 2; r >= 1; r--) g(r); }",
            ("n - 2; r >= 1; r--", "1; r < n - 1; r++"),
        ),
        ("a.py", "for r in reversed(range(n)): g(r)\n", ("reversed(range(n))", "range(n)")),
        ("a.cpp", "void f() { a = q.front(); q.pop_front(); }", ("front", "back")),
        ("a.java", "class A { void f() { to[r] = from[r].clone(); } }", (".clone()", "")),
        (
            "a.py",
            "def f():\n    if a:\n        return b\n    g()\n",
            ("if a:\n        return", "# if a:\n    #     return"),
        ),
        ("a.c", arrays, ("1, -1, 0", "1, 1, 0")),
        ("a.c", arrays, ("[11][11]", "[8][8]")),
        ("a.c", "int best = -1;\nint main() { printf(\"%d\", best); }", (" = -1", "")),
        (
            "a.java",
            "class A { int f(int n, int m) { return g[n][m] + g[n][m]; } }",
            ("[n][m]", "[n][n]"),
        ),
    ] {
        assert!(rank(path, right, &[slip], "13460", &[]).is_some(), "{right}{slip:?}");
    }
}

#[test]
fn a_word_that_breaks_the_pattern_of_its_copies_is_tried_early_and_names_its_model() {
    let block =
        |(test, way)| format!("    if {test}:\n        roll(red, {way}); roll(blue, {way})\n");
    let tests = [("ry < by", "up"), ("ry > by", "down"), ("rx < bx", "left"), ("rx > bx", "right")];
    let directions = format!("def tilt():\n{}", tests.map(block).concat());
    let pieces = "def f():\n    while g[a][b] != '#': a += dy; h(a, b)\n    while g[c][d] != '#': c += dy; h(c, d)\n";
    for (right, (old, new)) in
        [(&*directions, ("rx > bx", "rx < bx")), (pieces, ("h(c, d)", "h(a, d)"))]
    {
        let source = example("a.py", &right.replace(old, new));
        let judge = tiltcart_problems::judge("13460").unwrap();
        let edits = ranked(&source, &Lead { judge, faults: &[], explanation: None });
        let mend =
            edits.iter().take(12).find(|edit| spliced(source.text(), &edit.replacements) == right);
        assert!(
            matches!(mend.and_then(super::Edit::slip), Some(tiltcart_trace::Slip::UnlikeCopy(..))),
            "{new}"
        );
    }
}

#[test]
fn an_or_within_an_and_stays_one_clause() {
    let source = example("a.c", "void f() { if (a && (b || c) && d) g(); }");
    let lead =
        Lead { judge: tiltcart_problems::judge("2206").unwrap(), faults: &[], explanation: None };
    let program = super::code::Program::new(&source, &lead);
    let condition = source.nodes().find_map(|node| source.condition_of(node)).unwrap();
    let clauses: Vec<_> =
        program.conjuncts(condition).into_iter().map(|own| source.text_of(own)).collect();
    assert_eq!(clauses, ["a", "(b || c)", "d"]);
}

/// A fault, a file's name, the right program, and the slips that give it the fault.
type Faulty<'a> = (&'static str, &'a str, &'a str, &'a [(&'a str, &'a str)]);

const OF_MARBLES: &[Faulty] = &[
    ("move-limit", "a.py", "for a in b:\n    if c < d or n >= 10: break\n", &[(">= 10", "> 10")]),
    (
        "move-limit",
        "a.py",
        "while q:\n    if n > 9:\n        break\n    for d in ds:\n        f(d)\n",
        &[
            ("    if n > 9:\n        break\n", ""),
            ("f(d)\n", "f(d)\n    if n > 9:\n        break\n"),
        ],
    ),
    (
        "rear-marble-first",
        "a.c",
        "void f() { if (ry < by) u(); if (ry > by) d(); if (rx < bx) l(); if (rx > bx) r(); }",
        &[("rx < bx) l", "rx > bx) l"), ("rx > bx) r", "rx < bx) r")],
    ),
    (
        "blue-drop-ends-search",
        "a.js",
        "function f() {\n  nextDirection:\n  for (const d of ds) {\n    while (a) {\n      if (b) continue nextDirection;\n    }\n  }\n}",
        &[("  nextDirection:\n", ""), ("continue nextDirection", "return -1")],
    ),
    (
        "blue-drop-ends-search",
        "a.py",
        "def f():\n    for d in ds:\n        is_lost = False\n        while a:\n            if b:\n                is_lost = True\n                break\n        if is_lost:\n            continue\n",
        &[
            ("        is_lost = False\n", ""),
            (
                "is_lost = True\n                break\n        if is_lost:\n            continue",
                "return -1",
            ),
        ],
    ),
    (
        "red-only-visited",
        "a.py",
        "seen = set()\nif (rx, ry, bx, by) not in seen:\n    seen.add((rx, ry, bx, by))\nf(bx, by)\n",
        &[(", bx, by)", ")")],
    ),
    (
        "separate-visited",
        "a.java",
        "class A {\n  boolean[][][][] red = new boolean[n][m][n][m];\n  void f(int bx, int by) {\n    if (red[rx][ry][bx][by]) return;\n    red[rx][ry][bx][by] = true;\n  }\n}",
        &[
            (
                "[][][][] red = new boolean[n][m][n][m];",
                "[][] red = new boolean[n][m];\n  boolean[][] blue = new boolean[n][m];",
            ),
            ("[bx][by])", " && blue[bx][by])"),
            ("[bx][by] = true;", " = true;\n    blue[bx][by] = true;"),
        ],
    ),
    (
        "start-cells-block",
        "a.c",
        "void f() {\n  for (;;)\n    if (a[i][j] == 'R') {\n      r = i;\n      a[i][j] = '.';\n    }\n}",
        &[(" {\n      r = i;\n      a[i][j] = '.';\n    }", " r = i;")],
    ),
    ("start-cells-block", "a.py", "while a[y][x] != '#': x += 1\n", &[("!= '#'", "in '.O'")]),
];

const OF_CARTS: &[Faulty] = &[
    (
        "swap",
        "a.cpp",
        "void f() {\n  for (auto red : next(at.red)) for (auto blue : next(at.blue)) {\n    if (same(red, blue)) continue;\n    if (same(red, at.blue) && same(at.red, blue)) continue;\n  }\n}",
        &[("    if (same(red, at.blue) && same(at.red, blue)) continue;\n", "")],
    ),
    (
        "leaves-goal",
        "a.c",
        "int WALL = 5;\nvoid f(int ry, int rx, int by, int bx) {\n  int nry = ry + (m[ry][rx] == 3 ? 0 : dy), nrx = rx + (m[ry][rx] == 3 ? 0 : dx);\n  int nby = by + (m[by][bx] == 4 ? 0 : ey), nbx = bx + (m[by][bx] == 4 ? 0 : ex);\n  if (m[nry][nrx] != WALL && m[nby][nbx] != WALL) f(nry, nrx, nby, nbx);\n}",
        &[
            ("(m[ry][rx] == 3 ? 0 : ", ""),
            ("(m[by][bx] == 4 ? 0 : ", ""),
            ("y),", "y,"),
            ("dx);", "dx;"),
            ("ex);", "ex;"),
        ],
    ),
    (
        "row-stride",
        "a.py",
        "n, m = 1, 2\nf(r[0] * m + r[1], m * by + bx, n)\nv |= 1 << (y * m + x)\n",
        &[("* m", "* n"), ("m * by", "n * by")],
    ),
    (
        "arrival-flags-reset",
        "a.cpp",
        "bool redEnd;\nvoid f() {\n  bool oldRedEnd = redEnd;\n  if (a) redEnd = true;\n  f();\n  redEnd = oldRedEnd;\n}",
        &[("  bool oldRedEnd = redEnd;\n", ""), ("= oldRedEnd", "= false")],
    ),
    (
        "arrival-flags-reset",
        "a.cpp",
        "bool redEnd;\nvoid f() {\n  bool oldRedEnd = redEnd;\n  if (a) redEnd = true;\n  f();\n  redEnd = oldRedEnd;\n}",
        &[("  bool oldRedEnd = redEnd;\n", ""), ("redEnd = oldRedEnd", "if (a) redEnd = false")],
    ),
    (
        "shared-visited",
        "a.js",
        "function f(v, i) {\n\tv[i] = true;\n\tf(v, 2);\n\tv[i] = false;\n}",
        &[("\tv[i] = false;\n", "")],
    ),
    (
        "shared-visited",
        "a.py",
        "def f(s):\n    g([row[:] for row in s])\n",
        &[("[row[:] for row in s]", "s[:]")],
    ),
    (
        "pair-visited",
        "a.py",
        "for a in b:\n    f(a)\n    q.append(a)\n",
        &[
            ("for a", "seen = set()\nfor a"),
            (
                "    f(a)\n    q.",
                "    if a not in seen:\n        seen.add(a)\n        f(a)\n        q.",
            ),
        ],
    ),
    (
        "may-revisit",
        "a.py",
        "def f():\n    if red_end and blue_end: return\n    if (not red_end and rv[nr]) or (not blue_end and bv[nb]): return\n    rv[nr] = bv[nb] = True\n",
        &[("(not red_end and rv[nr]) or (not blue_end and bv[nb])", "rv[nr] and bv[nb]")],
    ),
    (
        "start-not-visited",
        "a.py",
        "if m[i][j] == 1:\n    r = i\n    rv[i][j] = 1\nif m[i][j] == 2:\n    b = i\n    bv[i][j] = 1\nif not rv[ry][rx] and not bv[by][bx]:\n    rv[ry][rx] = bv[by][bx] = 1\n",
        &[("    rv[i][j] = 1\n", ""), ("    bv[i][j] = 1\n", "")],
    ),
];

#[test]
fn a_named_faults_own_repair_is_among_the_first_and_reads_as_the_rest_does() {
    let all = [("13460", OF_MARBLES), ("250134", OF_CARTS)].into_iter();
    let faulty =
        all.flat_map(|(judge, programs)| programs.iter().map(move |program| (judge, program)));
    let ranks = faulty.map(|(judge, &(fault, path, right, slips))| {
        (fault, path, rank(path, right, slips, judge, &[fault]))
    });
    let late: Vec<_> = ranks.filter(|found| found.2.is_none_or(|place| place > 8)).collect();
    assert_eq!(late, []);
}

#[test]
fn naming_a_fault_brings_its_repair_forward() {
    let &(_, path, right, slips) = OF_CARTS.iter().find(|own| own.0 == "row-stride").unwrap();
    let [named, other] =
        ["row-stride", "no-following"].map(|fault| rank(path, right, slips, "250134", &[fault]));
    assert!(named.unwrap() < other.unwrap(), "{named:?} {other:?}");
}
