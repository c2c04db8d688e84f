"""Counts how hunt does on a folder of public programs, against their labels in programs/.

Run it from the repository's root after `cargo build --release`. The programs run with your own
rights, so read them first. Of the held-out half it prints only totals, so that no work is
fitted to it. With an older release, programs for a judge that it lacks are left out.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from public_programs import HALVES, Program, listed

FAILURES = ("wrong_answer", "crash", "timeout")
# Enough for every board that is aimed at a known fault, and several times as many others.
RIGHT_BOARDS = "3000"


def hunt(program: Program, args: argparse.Namespace) -> dict[str, Any]:
    words = [args.binary, "hunt", program.file(args.folder), "--json"]
    if program.verdict != "other-problem":
        words += ["--judge", program.judge]
    if not program.lines:
        words += ["--max-boards", RIGHT_BOARDS]
    elif args.fix:
        words += ["--fix"]
    if args.reports:
        words += ["--report", args.reports / program.name, "--force"]
    printed = subprocess.run(words, capture_output=True, check=False).stdout
    report: dict[str, Any] = json.loads(printed or "{}")
    return report


def merits(program: Program, report: dict[str, Any]) -> dict[str, bool]:
    is_failed = report.get("verdict") in FAILURES
    is_slow = "too-slow" in report.get("warning_ids", [])
    if program.verdict == "right":
        is_passed = report.get("verdict") == "passed"
        return {"passed": is_passed, "accused": is_failed, "called slow": is_slow}
    if program.verdict == "other-problem":
        is_declined = "other-problem" in report.get("warning_ids", [])
        return {"declined": is_declined, "accused": is_failed}
    shown = [cause["line"] in program.lines for cause in report.get("causes", [])]
    return {
        "caught": is_failed or (is_slow and program.verdict == "slow"),
        "has a step": "step" in report,
        "cause first": any(shown[:1]),
        "cause within three": any(shown),
        "mended": "fix" in report,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=HALVES, default="open")
    parser.add_argument("--only", nargs="+", default=[""], help="the starts of programs' names")
    parser.add_argument("--fix", action="store_true")
    parser.add_argument("--wrong", action="store_true", help="leave out the right programs")
    parser.add_argument("--reports", type=Path, help="a folder for the open half's reports")
    parser.add_argument("--binary", default="target/release/tiltcart")
    args = parser.parse_args()
    if args.half != "open" and args.reports:
        parser.error("the held-out half's reports are not to be read")
    known = subprocess.run([args.binary, "statement"], capture_output=True, check=True).stdout
    programs = [
        program
        for program in listed()
        if program.half == args.half
        and program.name.startswith(tuple(args.only))
        and (program.lines or not args.wrong)
        and (program.verdict == "other-problem" or program.judge.encode() in known.split())
    ]
    if missing := [program.name for program in programs if not program.file(args.folder).exists()]:
        sys.exit(f"{args.folder} lacks {', '.join(missing)}; fetch_programs.py fetches them")
    counts: dict[str, Counter[str]] = {}
    for program in programs:
        found = merits(program, hunt(program, args))
        group = "first drafts" if program.draft else program.verdict
        counts.setdefault(group, Counter()).update({"programs": True} | found)
        if args.half == "open":
            print(program.name, *(name for name in found if found[name]), sep=", ", flush=True)
    for group, count in counts.items():
        print(f"{group}:", ", ".join(f"{name} {number:d}" for name, number in count.items()))


if __name__ == "__main__":
    main()
