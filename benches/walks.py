"""Times `solve` on 1000x1000 boards beside a plain C++ search, and the whole explanation of a wrong
walk beside that of a wrong marble program in the same language.

Run it from the repository's root after `cargo build --release`.
"""

import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

TILTCART = str(Path("target/release/tiltcart").resolve())
PROBLEMS = Path("crates/problems/src")
CORPUS = Path("tests/corpus")
SIDE = 1000
ROUNDS = 5

# Each is a right program, its judge, and one slip.
Slip = tuple[Path, str, str, str]
PAIRS: dict[str, tuple[Slip, Slip]] = {
    "Python": (
        (PROBLEMS / "maze/programs/bfs.py", "2178", "(y, x - 1), ", ""),
        (CORPUS / "13460/bfs.py", "13460", "red_steps > blue_steps", "red_steps < blue_steps"),
    ),
    "C++": (
        (PROBLEMS / "wall_break/programs/bfs.cpp", "2206", "[y][x][after]", "[y][x][0]"),
        (CORPUS / "13460/two_queues.cpp", "13460", "time <= 10", "time < 10"),
    ),
    "Java": (
        (CORPUS / "2178/Passage.java", "2178", "way < 4", "way < 2"),
        (CORPUS / "13460/Escape.java", "13460", "(red - blue) * way > 0", "(red - blue) * way < 0"),
    ),
}


def timed(command: list[str | Path], board: Path | None = None) -> tuple[float, bytes]:
    with (board or Path(__file__)).open("rb") as given:
        start = time.perf_counter()
        printed = subprocess.run(command, stdin=given, capture_output=True, check=False).stdout
    return time.perf_counter() - start, printed


def board_text(walls: float) -> str:
    dice = random.Random(0)
    cells = ["1" if dice.random() < walls else "0" for _ in range(SIDE * SIDE)]
    cells[0] = cells[-1] = "0"
    rows = ("".join(cells[start : start + SIDE]) for start in range(0, SIDE * SIDE, SIDE))
    return f"{SIDE} {SIDE}\n" + "\n".join(rows) + "\n"


def report_solving(scratch: Path) -> None:
    print("| Walls | solve | Plain C++ | Ratio |\n|---|--:|--:|--:|")
    plain, board = scratch / "plain", scratch / "board"
    subprocess.run(["g++", "-O2", "-o", plain, PAIRS["C++"][0][0]], check=True)
    for walls in (0.0, 0.15, 0.3):
        board.write_text(board_text(walls))
        commands: list[list[str | Path]] = [[TILTCART, "solve", "--judge", "2206"], [plain]]
        runs = [[timed(command, board) for command in commands] for _ in range(3 * ROUNDS)]
        if any(ours[1] != theirs[1] for ours, theirs in runs):
            raise SystemExit("the answers differ")
        ours, theirs = (statistics.median(run[side][0] for run in runs) for side in (0, 1))
        times = f"{ours * 1000:.0f} ms | {theirs * 1000:.0f} ms"
        print(f"| {walls:.0%} | {times} | {theirs / ours:.1f}× |")


def explaining_time(scratch: Path, slip: Slip) -> float:
    right, judge, old, new = slip
    wrong = scratch / right.name
    wrong.write_text(right.read_text().replace(old, new))
    seconds, printed = timed([TILTCART, "hunt", "--json", "--judge", judge, wrong])
    if b'"causes"' not in printed:
        raise SystemExit(f"{right} is not explained")
    return seconds


def report_explaining(scratch: Path) -> None:
    print("\n| Language | A walk | Marbles | Ratio |\n|---|--:|--:|--:|")
    for language, slips in PAIRS.items():
        runs = [[explaining_time(scratch, slip) for slip in slips] for _ in range(ROUNDS)]
        walk, marbles = (statistics.median(run[side] for run in runs) for side in (0, 1))
        print(f"| {language} | {walk:.1f} s | {marbles:.1f} s | {walk / marbles:.2f}× |")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        report_solving(Path(scratch))
        report_explaining(Path(scratch))


if __name__ == "__main__":
    main()
