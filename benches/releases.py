"""Times the command beside the newest release, taking turns so that both meet the same machine.

Run it from the repository's root after `cargo build --release`. It builds the release once, under
`target/releases`.
"""

import json
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

TILTCART = Path("target/release/tiltcart").resolve()
RELEASE = "9f48120"
CORPUS = Path("tests/corpus")
# One slip each, as (program, right text, wrong text).
WRONG = [
    ("13460/bfs.py", "b[1] - dx)", "b[1] - dy)"),
    ("250134/bfs.py", "r == b or ", ""),
    ("13460/levels.js", "hole) continue", "hole) break"),
    ("250134/paths.js", " || swaps", ""),
    ("13460/Balls.java", "if (map[b.y][b.x] == 'O') continue;", ""),
    ("250134/Carts.java", "r == blue && b", "r == blue || b"),
    ("13460/queue.c", "if (sunk[1])", "if (sunk[1] && !sunk[0])"),
    ("250134/masks.c", "(r != blue || b != red)", "r != blue"),
    ("13460/dfs.cpp", "red) > abs", "red) < abs"),
    ("250134/backtrack.cpp", "if (r == b) continue;", ""),
]


def release(commit: str) -> Path:
    folder = Path("target/releases", commit).resolve()
    binary = folder / "target/release/tiltcart"
    if not binary.exists():
        folder.mkdir(parents=True, exist_ok=True)
        files = subprocess.check_output(["git", "archive", commit])
        subprocess.run(["tar", "-x"], input=files, cwd=folder, check=True)
        subprocess.run(["cargo", "build", "--release", "--bin", "tiltcart"], cwd=folder, check=True)
    return binary


def seconds(command: Sequence[str | Path]) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def medians(commands: list[list[str | Path]], rounds: int) -> list[float]:
    times = [[seconds(command) for command in commands] for _ in range(rounds)]
    return [statistics.median(own) for own in zip(*times, strict=True)]


def large_board() -> str:
    dice = random.Random(0)
    cells = list("RBO") + dice.choices("#.", [1, 3], k=100 * 100 - 3)
    dice.shuffle(cells)
    return "".join(
        "".join(cells[start : start + 100]) + "\n" for start in range(0, len(cells), 100)
    )


def report_starts(scratch: Path, binaries: list[Path]) -> None:
    (scratch / "large").write_text(large_board())
    print("| `solve`, in ms | Now | Released |\n|---|--:|--:|")
    for name, board in (
        ("A judge's board", "examples/marbles.txt"),
        ("100×100", scratch / "large"),
    ):
        times = medians([[binary, "solve", "--json", board] for binary in binaries], 300)
        print(f"| {name} |", " | ".join(f"{1000 * own:.1f}" for own in times), "|")


def report_explanations(scratch: Path, binaries: list[Path]) -> None:
    print("\n| Wrong program, in s | Now | Released | Ratio |\n|---|--:|--:|--:|")
    rows = []

    def print_row(name: str, now: float, released: float) -> None:
        print(f"| {name} | {now:.1f} | {released:.1f} | {now / released:.2f} |", flush=True)

    for name, right, wrong in WRONG:
        path = scratch / name
        path.parent.mkdir(exist_ok=True)
        path.write_text((CORPUS / name).read_text().replace(right, wrong))
        rows.append(medians([[binary, "hunt", path] for binary in binaries], 3))
        print_row(f"`{name}`", *rows[-1])
    print_row("Median", *map(statistics.median, zip(*rows, strict=True)))
    print_row("Total", *map(sum, zip(*rows, strict=True)))


def report_rates(binaries: list[Path]) -> None:
    print("\n| Right program, in boards/s | Now | Released |\n|---|--:|--:|")
    for name in ("13460/queue.c", "13460/two_queues.cpp", "13460/bfs.py"):
        rates = []
        for binary in binaries:
            start = time.perf_counter()
            report = subprocess.check_output([binary, "hunt", "--json", CORPUS / name])
            rates.append(json.loads(report)["boards"] / (time.perf_counter() - start))
        print(f"| `{name}` |", " | ".join(f"{rate:,.0f}" for rate in rates), "|", flush=True)


def main() -> None:
    binaries = [TILTCART, release(RELEASE)]
    with tempfile.TemporaryDirectory() as scratch:
        report_starts(Path(scratch), binaries)
        report_explanations(Path(scratch), binaries)
    report_rates(binaries)


if __name__ == "__main__":
    main()
