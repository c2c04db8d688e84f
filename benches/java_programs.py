"""Runs public Java programs on the JDK and through the page's compiler, and compares them.

It needs `cargo build --release` and `cargo build -p tiltcart-java --example compile`, and the
folder that fetch_programs.py fills. Read the programs first: the JDK runs them with your rights.
"""

import argparse
import json
import re
import subprocess
import tempfile
import threading
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from public_programs import HALVES, Program, listed

ROOT = Path(__file__).parent.parent
SEEDS = 3
SECONDS = 2
DONE = "\x01tiltcart done "


@dataclass
class Case:
    program: Program
    path: Path
    shape: str
    boards: list[str]


def boards(binary: Path, judge: str, scratch: Path) -> list[str]:
    """The judge's test sets, the smallest board first."""
    for seed in range(SEEDS):
        folder = scratch / judge / str(seed)
        words = ["testset", "--judge", judge, "--seed", str(seed), "-o", str(folder)]
        if not folder.exists():
            subprocess.run([binary, *words], capture_output=True, check=True)
    texts = {path.read_text() for path in (scratch / judge).glob("*/*.in")}
    return sorted(
        (text for text in texts if len(text) < 25_000), key=lambda text: (len(text), text)
    )


def adapted(path: Path, number: int) -> str:
    """In a package of its own, and with no class that is tied to a file's name."""
    text = path.read_bytes().decode("utf-8-sig", "replace").replace("\r\n", "\n")
    text = re.sub(r"(?m)^\s*?package [^;\n]*;", "", text)
    text = re.sub(r"(?m)^([ \t]*)public +((final +)?class )", r"\1\2", text)
    return f"package v{number}; {text}"


def build(cases: list[Case], scratch: Path) -> set[int]:
    """The cases that javac takes."""
    left = set(range(len(cases)))
    # The driver starts only if there is a program beside the variants.
    entries = "public static void main(String[] a) {}"
    entries += " void solution(int[][] a) {} void solution(String[] a) {}"
    (scratch / "Idle.java").write_text(f"class Idle {{ {entries} }}")
    while True:
        flags = ["-encoding", "UTF-8", "-XDrawDiagnostics", "-Xmaxerrs", "9999", "-d", "classes"]
        files = [ROOT / "crates/languages/src/java/Driver.java", *(cases[n].path for n in left)]
        javac = ["javac", "-XDshould-stop.ifError=FLOW", *flags, "Idle.java", *map(str, files)]
        errors = subprocess.run(javac, cwd=scratch, capture_output=True, text=True).stderr
        blamed = {int(n) for n in re.findall(r"(?m)^p(\d+)\.java:.*compiler\.err", errors)}
        if not blamed:
            return left
        left -= blamed


def summary(ending: object, printed: str, errors: str) -> list[object]:
    """How a run ended, what it printed, and its exception with the program's own line."""
    found = re.search(
        r"(?ms)^([\w.]+(?:Exception|Error))\b.*?\((?:p\d+|Main)\.java:(\d+)\)", errors
    )
    # An object's own hash is arbitrary, and the package is ours.
    printed = re.sub(r"@[0-9a-f]{1,8}\b|\bv\d+\.", "", printed)
    return [ending, printed, list(found.groups()) if found and ending else None]


def on_jdk(case: Case, number: int, scratch: Path) -> list[list[object]]:
    """A summary for each board, up to the first that it does not finish."""
    flags = [
        "-Xmx1g",
        "-XX:-OmitStackTraceInFastThrow",
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
    ]
    java = ["java", *flags, "-DONLINE_JUDGE=true", "-cp", "classes", "tiltcart.Driver"]
    results: list[list[object]] = []

    with (scratch / "errors").open("w") as sink, (scratch / "errors").open() as errors:
        pipe = subprocess.PIPE
        words = [*java, "serve", case.shape, "classes"]
        driver = subprocess.Popen(
            words, cwd=scratch, stdin=pipe, stdout=pipe, stderr=sink, text=True
        )
        assert driver.stdin and driver.stdout
        for board in case.boards:
            (scratch / "tiltcart-input.txt").write_text(board)
            timer = threading.Timer(SECONDS, driver.kill)
            timer.start()
            print(f"run {number}", file=driver.stdin, flush=True)
            lines = []
            while (line := driver.stdout.readline()) and DONE not in line:
                lines.append(line)
            timer.cancel()
            if not line:
                break
            last, status = line.split(DONE)
            results.append(summary(int(status), "".join(lines) + last, errors.read()))
        driver.kill()
        driver.wait()
    return results


def on_page(cases: list[Case], known: list[Any]) -> list[Any]:
    """For each case, why it was refused or else its runs."""
    words = [ROOT / "target/debug/examples/compile", *(case.path for case in cases)]
    built = json.loads(subprocess.run(words, capture_output=True, check=True).stdout)
    compiled = [built["programs"][str(case.path)] for case in cases]
    runs = [
        {"script": own["script"], "shape": case.shape, "inputs": case.boards[: len(jdk or [])]}
        for case, own, jdk in zip(cases, compiled, known)
        if "script" in own
    ]
    job = json.dumps({"library": built["library"], "runs": runs, "limit": 1000 * SECONDS})
    node = ["node", str(ROOT / "crates/java/tests/run.mjs")]
    results = iter(json.loads(subprocess.check_output(node, input=job, text=True)))
    return [own.get("refusal") or next(results) for own in compiled]


def verdict(jdk: Any, page: Any) -> tuple[str, str]:
    """How the two compare, and the details."""
    if jdk is None:
        return ("refused by both", "") if isinstance(page, str) else ("DIFFERS", "javac refuses it")
    if isinstance(page, str):
        return ("declined" if "not on the page" in page else "DIFFERS"), page
    for wanted, run in zip(jdk, page):
        if run["ending"] == "feature":
            return "declined", run["errors"]
        if isinstance(run["ending"], int) and summary(**run) != wanted:
            return "DIFFERS", f"{summary(**run)} for {wanted}"[:400]
    limits = Counter(run["ending"] for run in page if isinstance(run["ending"], str))
    return ("same, but some boards meet a limit", str(dict(limits))) if limits else ("same", "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=HALVES, default="open")
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/tiltcart")
    parser.add_argument(
        "--keep", type=Path, help="a folder that keeps the boards and the JDK's results"
    )
    args = parser.parse_args()
    programs = [own for own in listed("programs/java") if own.half == args.half]
    with tempfile.TemporaryDirectory() as name:
        scratch, cases = Path(name), []
        kept = (args.keep or scratch) / f"{args.half}.json"
        sets = {
            judge: boards(args.binary, judge, kept.parent)
            for judge in {own.judge for own in programs}
        }
        for number, program in enumerate(programs):
            path, first = scratch / f"p{number}.java", sets[program.judge][0]
            path.write_text(adapted(program.file(args.folder), number), "utf-8")
            shape = (
                "strings" if first.startswith('["') else "numbers" if first[0] == "[" else "stdin"
            )
            cases.append(Case(program, path, shape, sets[program.judge]))
        if kept.exists():
            known = json.loads(kept.read_text())
        else:
            taken = build(cases, scratch)
            known = [
                on_jdk(case, n, scratch) if n in taken else None for n, case in enumerate(cases)
            ]
            kept.write_text(json.dumps(known))
        verdicts = [verdict(jdk, page) for jdk, page in zip(known, on_page(cases, known))]
    for case, (kind, details) in zip(cases, verdicts):
        if details and args.half == "open":
            print(case.program.name, kind, details)
    runs = [run for own in known for run in own or []]
    print(dict(Counter(kind for kind, _ in verdicts)))
    crashes = sum(bool(run[2]) for run in runs)
    print(f"{len(programs)} programs, {len(runs)} runs, {crashes} with an exception")


if __name__ == "__main__":
    main()
