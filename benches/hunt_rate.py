"""Compares the boards a second of `tiltcart hunt` with a process for each board, and with oj.

Run it from the repository's root after `cargo build --release`. The last row needs
`pip install online-judge-tools setuptools`.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TILTCART = str(Path("target/release/tiltcart").resolve())
CORPUS = Path("tests/corpus/13460").resolve()
CORES = os.cpu_count() or 1
GENERATE = [TILTCART, "generate", "tilt", "--size", "7x7", "--json"]


def hunt_rate(program: Path) -> float:
    """Counts the whole command's time, with its build and start-up."""
    start = time.perf_counter()
    command = [TILTCART, "hunt", "--json", "--time-limit", "10", str(program)]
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


def report(name: str, ours: float, theirs: float) -> None:
    print(f"| {name} | {ours:,.0f} | {theirs:,.0f} | {ours / theirs:.0f}× |")


def main() -> None:
    lines = subprocess.check_output([*GENERATE, "--count", "200"], text=True).splitlines()
    boards = [json.loads(line)["board"] for line in lines]
    print("| Program, and peer | hunt, boards/s | Peer, boards/s | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        java = CORPUS / "Escape.java"
        subprocess.run(["javac", "-encoding", "UTF-8", "-d", scratch, java], check=True)
        python = [sys.executable, str(CORPUS / "bfs.py")]
        rates = {}
        for name, file, command in (
            ("Python", "bfs.py", python),
            ("Java", "Escape.java", ["java", "-cp", scratch, "baekjoon.gold.Escape"]),
            ("JavaScript", "levels.js", ["node", str(CORPUS / "levels.js")]),
        ):
            rates[name] = hunt_rate(CORPUS / file)
            report(f"{name}, a process a board", rates[name], loop_rate(command, boards))
        if oj := shutil.which("oj"):
            report("Python, oj", rates["Python"], oj_rate(oj, python, boards[0], Path(scratch)))


if __name__ == "__main__":
    main()
