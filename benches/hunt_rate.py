"""Compares the boards a second of `tiltcart hunt` with a process for each board, and with oj.
It also times how soon a wrong program's counterexample appears.

Run it from the repository's root after `cargo build --release`. The row for oj needs
`pip install online-judge-tools setuptools`.
"""

import json
import os
import pty
import random
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mutants import hunt, mutate

TILTCART = str(Path("target/release/tiltcart").resolve())
CORPUS = Path("tests/corpus/13460").resolve()
CORES = os.cpu_count() or 1
FIRST_BOARD_PROGRAMS = [
    "13460/bfs.py",
    "13460/queue.c",
    "13460/levels.js",
    "250134/paths.js",
    "250134/half_turns.js",
]
GENERATE = [TILTCART, "generate", "tilt", "--size", "7x7", "--json"]


def hunt_rate(*target: str | Path) -> float:
    """Counts the whole command's time, with its build and start-up."""
    start = time.perf_counter()
    command = [TILTCART, "hunt", "--json", "--time-limit", "10", *target]
    boards: int = json.loads(subprocess.check_output(command))["boards"]
    return boards / (time.perf_counter() - start)


def loop_rate(command: list[str], boards: list[str]) -> float:
    def run(board: str) -> None:
        subprocess.run(command, input=board, text=True, capture_output=True, check=True)

    start = time.perf_counter()
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(run, boards))
    return len(boards) / (time.perf_counter() - start)


def oj_rate(oj: str, command: list[str], board: str, scratch: Path) -> float:
    """oj gets the cheapest generator there is, and tiltcart as its reference."""
    (scratch / "board").write_text(board)
    attempts = 200
    arguments = [oj, "generate-input", "--hack-actual", shlex.join(command), "--jobs", str(CORES)]
    arguments += ["--hack-expected", shlex.join([TILTCART, "solve", "--judge", "13460"])]
    start = time.perf_counter()
    with subprocess.Popen(
        [*arguments, "cat board", "1"],
        cwd=scratch,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        # It goes on until it finds a failure, and a right program has none.
        tried = (line for line in process.stdout or [] if "hack..." in line)
        count = sum(1 for _ in zip(range(attempts), tried, strict=False))
        elapsed = time.perf_counter() - start
        process.kill()
    if count < attempts:
        sys.exit("oj stopped early")
    return count / elapsed


def first_board_time(program: Path, judge: str) -> float:
    """Seconds until a row of a failing board is on a terminal."""
    start, (screen, terminal) = time.perf_counter(), pty.openpty()
    termios.tcsetwinsize(terminal, (40, 100))
    command = [TILTCART, "hunt", "--judge", judge, str(program)]
    with subprocess.Popen(command, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        while not re.search(rb"###|\[\[\d", os.read(screen, 1 << 16)):
            pass
        elapsed = time.perf_counter() - start
        process.terminate()
    os.close(screen)
    return elapsed


def report_first_boards(scratch: Path) -> None:
    """Each program is broken at random, and counts if hunt finds it wrong."""
    print("\n| Program | Median seconds to the first board | Most |\n|---|---|---|")
    for name in FIRST_BOARD_PROGRAMS:
        right = CORPUS.parent / name
        dice, path, judge = random.Random(0), scratch / right.name, right.parent.name
        times: list[float] = []
        while len(times) < 9:
            path.write_text(mutate(right.read_text(), dice)[0])
            if hunt(TILTCART, path, judge, "--show", "board")["verdict"] == "wrong_answer":
                times.append(first_board_time(path, judge))
        print(f"| {name} | {statistics.median(times):.2f} | {max(times):.2f} |")


def report(name: str, ours: float, theirs: float) -> None:
    print(f"| {name} | {ours:,.0f} | {theirs:,.0f} | {ours / theirs:.1f}× |")


def report_walks(scratch: Path) -> None:
    """The peer gets an open 7x7 maze, as its time is all in starting."""
    python = Path("crates/problems/src/maze/programs/bfs.py")
    java = CORPUS.parent / "2178/Passage.java"
    subprocess.run(["javac", "-d", scratch, java], check=True)
    boards = ["7 7\n" + "1111111\n" * 7] * 200
    for name, file, command in (
        ("Python", python, [sys.executable, str(python)]),
        ("Java", java, ["java", "-cp", str(scratch), java.stem]),
    ):
        rates = hunt_rate("--judge", "2178", file), loop_rate(command, boards)
        report(f"{name} for 2178, a process a board", *rates)


def main() -> None:
    # hunt starts Node without it, and so should its peer.
    os.environ.pop("NODE_EXTRA_CA_CERTS", None)
    lines = subprocess.check_output([*GENERATE, "--count", "200"], text=True).splitlines()
    boards = [json.loads(line)["board"] for line in lines]
    print("| Program, and peer | hunt, boards/s | Peer, boards/s | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        java = CORPUS / "Escape.java"
        subprocess.run(["javac", "-encoding", "UTF-8", "-d", scratch, java], check=True)
        python = [sys.executable, str(CORPUS / "bfs.py")]
        executable = Path(scratch) / "queue"
        subprocess.run(["gcc", "-O2", "-o", executable, CORPUS / "queue.c"], check=True)
        rates = {}
        for name, file, command in (
            ("Python", "bfs.py", python),
            ("Java", "Escape.java", ["java", "-cp", scratch, "baekjoon.gold.Escape"]),
            ("JavaScript", "levels.js", ["node", str(CORPUS / "levels.js")]),
            ("C", "queue.c", [str(executable)]),
        ):
            rates[name] = hunt_rate(CORPUS / file)
            report(f"{name}, a process a board", rates[name], loop_rate(command, boards))
        subprocess.run(["gcc", "-O2", "-static", "-o", executable, CORPUS / "queue.c"], check=True)
        as_command = hunt_rate("--judge", "13460", "--", executable)
        report("C, hunt with a process a board", rates["C"], as_command)
        if oj := shutil.which("oj"):
            report("Python, oj", rates["Python"], oj_rate(oj, python, boards[0], Path(scratch)))
        report_walks(Path(scratch))
        report_first_boards(Path(scratch))


if __name__ == "__main__":
    main()
