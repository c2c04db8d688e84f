//! Each slip has its mending among the edits, with all else left as it was.

use std::path::Path;

use tiltcart_languages::{Language, Source};

use super::ranked;

#[test]
fn each_kind_of_slip_can_be_undone() {
    for (path, right, slips) in [
        (
            "a.py",
            "dx, dy = 1, 2\nx = dx  +  dy  # kept\n",
            &[("+  dy", "+  dx"), ("+", "-"), ("2", "3")][..],
        ),
        (
            "a.py",
            "for a in b:\n    if a: continue\n    if c: return 1\n",
            &[
                ("continue", "return -1"),
                (
                    "    if a: continue\n    if c: return 1\n",
                    "    if c: return 1\n    if a: continue\n",
                ),
            ],
        ),
        (
            "a.py",
            "def f(s, a):\n    s.add(a)\n    f(s, 1)\n    s.discard(a)\n",
            &[("    s.discard(a)\n", "")],
        ),
        ("a.py", "def f(s):\n    s[0] = 1\n    g(s.copy())\n", &[(".copy()", "")]),
        (
            "a.js",
            "function f(v, i) {\n\tv[i] = true;\n\tf(v, 2);\n\tv[i] = false;\n}",
            &[("\tv[i] = false;\n", "")],
        ),
        (
            "a.c",
            "int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};\nchar a[11][11];",
            &[("1, -1, 0", "1, 1, 0"), ("[11][11]", "[8][8]")],
        ),
        (
            "a.java",
            "class A { int f(int n, int m) { return g[n][m] + g[n][m]; } }",
            &[("[n][m]", "[n][n]")],
        ),
        (
            "a.cpp",
            "bool end;\nvoid f() {\n  bool old_end = end;\n  if (a) end = true;\n  f();\n  end = old_end;\n}",
            &[(
                "  bool old_end = end;\n  if (a) end = true;\n  f();\n  end = old_end;",
                "  if (a) end = true;\n  f();\n  end = false;",
            )],
        ),
    ] {
        for (old, new) in slips {
            assert!(right.contains(old), "{old}");
            let wrong = Source::new(
                path.into(),
                Language::of(Path::new(path)).unwrap(),
                &right.replace(old, new),
            );
            assert!(
                ranked(&wrong, None).iter().any(|edit| edit.apply(&wrong) == right),
                "{path}: {new}"
            );
        }
    }
}
