"""Breaks the right programs in tests/corpus at random, and counts how many hunt explains and mends.

Run it from the repository's root after `cargo build --release`. Each mutant changes one token or
drops one line. Those that do not build, or still pass, or only run out of time, are not counted.
"""

import argparse
import json
import random
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

SWAPS = [
    group.split()
    for group in (
        "< <= > >=",
        "== !=",
        "=== !==",
        "&& ||",
        "and or",
        "+ -",
        "+= -=",
        "continue break",
        "True False",
        "true false",
        "0 1",
        "3 4 5",
        "9 10 11",
    )
]
TOKEN = re.compile(r"\w+|[<>=!+\-&|]+")
DROPPABLE = re.compile(r"^\s*(if .*(continue|break);|[\w.]+(\[.*\] = \w+|\.add\(.*\));?)$")


def mutate(text: str, dice: random.Random) -> tuple[str, int, str]:
    """The mutant, the line that changed, and what changed."""
    lines = text.split("\n")
    while True:
        number = dice.randrange(len(lines))
        line = lines[number]
        tokens = list(TOKEN.finditer(line))
        if not tokens or re.match(r"\s*(#|//|import|from|using|package)", line):
            continue
        if DROPPABLE.match(line) and dice.random() < 0.15:
            lines[number] = ""
            return "\n".join(lines), number + 1, f"dropped {line.strip()}"
        token = dice.choice(tokens)
        old = token.group()
        others = [new for group in SWAPS if old in group for new in group if new != old]
        # Names that differ in one letter, such as dx and dy, are the ones that people mix up.
        names = sorted(set(re.findall(r"\b[A-Za-z]\w*", text))) if old.isalpha() else []
        others = others or [
            new
            for new in names
            if len(new) == len(old) and sum(map(str.__ne__, new, old)) == 1 and len(old) < 5
        ]
        if others:
            new = dice.choice(others)
            lines[number] = line[: token.start()] + new + line[token.end() :]
            return "\n".join(lines), number + 1, f"{old} -> {new} in {line.strip()}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="*", type=Path)
    parser.add_argument("--each", type=int, default=3, help="wrong mutants of each program")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--fix", action="store_true")
    parser.add_argument("--keep", type=Path, help="a folder for the mutants")
    parser.add_argument("--binary", default="target/release/tiltcart")
    args = parser.parse_args()
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for program in args.programs or sorted(Path("tests/corpus").glob("*/*.*")):
            dice, judge = random.Random(f"{args.seed} {program.name}"), program.parent.name
            goal = counts["wrong"] + args.each
            while counts["wrong"] < goal:
                text, line, change = mutate(program.read_text(), dice)
                path = (args.keep or Path(scratch)) / f"{judge}_{counts['wrong']}_{program.name}"
                path.write_text(text)
                command = [args.binary, "hunt", str(path), "--judge", judge, "--json"]
                command += ["--time-limit", "2", "--board-time-limit", "0.5"]
                done = subprocess.run(command + ["--fix"] * args.fix, capture_output=True)
                report: dict[str, Any] = json.loads(done.stdout)
                if report["verdict"] not in ("wrong_answer", "crash"):
                    continue
                place = report.get("step") or report.get("crash") or {}
                counts["wrong"] += 1
                counts["with a line"] += bool(place)
                counts["with a line or a name"] += bool(place or report["diagnoses"])
                counts["at the changed line, or next to it"] += abs(place.get("line", -9) - line) < 2
                counts["mended"] += "fix" in report
                shown = f"{place.get('kind', 'crash')} at {place['line']}" if place else ""
                outcome = shown or report.get("no_step", "")[21:60]
                print(path.name, f"{line}: {change[:70]} |", outcome, "| mended" * ("fix" in report))
    for name, count in counts.items():
        print(f"{name}: {count} ({count / counts['wrong']:.0%})")


if __name__ == "__main__":
    main()
