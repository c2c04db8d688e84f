//! Holds every driver to the protocol in docs/drivers.md, in every mode that it has.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tiltcart_core::Kind;

use super::{Ending, Quota, Worker, Workspace};
use crate::HuntError;
use crate::program::{Source, build};

/// Each counts its calls in a global, prints `hi`, and exits with 7 if the first number is 5.
/// Otherwise its result is that number times ten, plus the calls so far.
const FUNCTIONS: [(&str, &str); 5] = [
    (
        "a.py",
        "calls = []\ndef solution(maze):\n    calls.append(1)\n    print('hi')\n    if maze[0][0] == 5: exit(7)\n    return maze[0][0] * 10 + len(calls)",
    ),
    (
        "a.js",
        "function solution(maze) { console.log('hi'); if (maze[0][0] == 5) process.exit(7); globalThis.calls = (globalThis.calls ?? 0) + 1; return maze[0][0] * 10 + calls; }",
    ),
    (
        "a.java",
        "class A { static int calls; int solution(int[][] maze) { System.out.println(\"hi\"); if (maze[0][0] == 5) System.exit(7); return maze[0][0] * 10 + ++calls; } }",
    ),
    (
        "a.c",
        "#include <stdio.h>\n#include <stdlib.h>\nint calls; int solution(int **maze, size_t rows, size_t columns) { puts(\"hi\"); if (maze[0][0] == 5) exit(7); return maze[0][0] * 10 + ++calls; }",
    ),
    (
        "a.cpp",
        "#include \"fallback/bits/stdc++.h\"\n#define int long long\nint calls; int solution(std::vector<std::vector<signed>> &maze) { std::cout << \"hi\\n\"; if (maze[0][0] == 5) exit(7); return maze[0][0] * 10 + ++calls; }",
    ),
];
const PROGRAMS: [(&str, &str); 4] = [
    (
        "a.py",
        "calls = globals().get('calls', 0) + 1\nn = int(input())\nprint('hi')\nif n == 5: exit(7)\nprint(n * 10 + calls, end='')",
    ),
    (
        "a.js",
        "const n = +require('fs').readFileSync(0); console.log('hi'); if (n == 5) process.exit(7); globalThis.calls = (globalThis.calls ?? 0) + 1; process.stdout.write(`${n * 10 + calls}`);",
    ),
    (
        "a.java",
        "class A { static int calls; static long big = 1L << 40; public static void main(String[] a) { int n = new java.util.Scanner(System.in).nextInt(); System.out.println(\"hi\"); if (n == 5) System.exit(7); System.out.print(n * 10 + ++calls); System.out.close(); } }",
    ),
    (
        "a.c",
        "#include <stdio.h>\nint calls, n; int main(void) { scanf(\"%d\", &n); puts(\"hi\"); if (n == 5) return 7; printf(\"%d\", n * 10 + ++calls); }",
    ),
];

#[test]
fn every_driver_conforms() {
    let functions = FUNCTIONS.map(|program| (Kind::Carts, program));
    for (kind, (name, text)) in
        functions.into_iter().chain(PROGRAMS.map(|program| (Kind::Tilt, program)))
    {
        let (folder, interrupted) = (tempfile::tempdir().unwrap(), AtomicBool::new(false));
        std::fs::write(folder.path().join(name), text).unwrap();
        let workspace = Workspace::new(&interrupted).unwrap();
        let built = match build(&Source::read(&folder.path().join(name)).unwrap(), kind, &workspace)
        {
            Err(HuntError::MissingTool { name, .. }) if std::env::var("CI").is_err() => {
                let _ = writeln!(
                    std::io::stderr(),
                    "SKIPPED: a test needs {name}, which is not installed"
                );
                continue;
            }
            built => Arc::new(built.unwrap()),
        };
        let mut worker = Worker::new(&built, &workspace).unwrap();
        for (may_serve, number) in
            [(true, 1), (true, 2), (true, 5), (true, 3), (false, 4), (false, 5)]
        {
            let board = if kind == Kind::Carts {
                format!("[[{number},0],[0,0]]\n")
            } else {
                format!("{number}\n")
            };
            let run = worker
                .run(&board, may_serve, Quota::shared(Duration::from_mins(1)), &|| false)
                .unwrap()
                .unwrap();
            let result = (number != 5).then(|| format!("{number}1"));
            let (printed, returned) =
                if kind == Kind::Carts { (None, result) } else { (result, None) };
            let expected = (
                Ending::Exit(if number == 5 { 7 } else { 0 }),
                format!("hi\n{}", printed.unwrap_or_default()),
                returned,
            );
            assert_eq!(
                (run.ending, run.printed.replace('\r', ""), run.returned),
                expected,
                "{name} {kind:?} {may_serve} {}",
                run.errors
            );
        }
    }
}
