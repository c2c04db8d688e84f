#!/usr/bin/env python3
# Takes any shortest plan. Call: validate_output.py INPUT ANSWER FEEDBACK_FOLDER < OUTPUT
from __future__ import annotations

import sys
from pathlib import Path


def wins(board: list[str], plan: str) -> bool:
    cells, width = "".join(board), len(board[0])
    hole, marbles = cells.index("O"), [cells.index("R"), cells.index("B")]
    for letter in plan:
        if hole in marbles or letter not in "UDLR":
            return False
        step = {"U": -width, "D": width, "L": -1, "R": 1}[letter]
        # Red gets a second go, in case blue was in its way.
        for own in (0, 1, 0):
            while marbles[own] != hole:
                ahead = marbles[own] + step
                if cells[ahead] == "#" or (ahead == marbles[1 - own] and ahead != hole):
                    break
                marbles[own] = ahead
    return marbles[0] == hole and marbles[1] != hole


def fault(board: list[str], fewest: str, words: list[str]) -> str:
    if words[:1] != [fewest]:
        return f"the first line should be {fewest}"
    if fewest == "-1":
        return "" if len(words) == 1 else "nothing should follow -1"
    is_right = len(words) == 2 and len(words[1]) == int(fewest) and wins(board, words[1])
    return "" if is_right else f"the rest is not one winning plan of {fewest} tilts"


test, answer = (Path(name).read_text().split() for name in sys.argv[1:3])
output = [word.decode("latin-1") for word in sys.stdin.buffer.read().split()]
cause = fault(test[2:], answer[0], output)
if cause:
    Path(sys.argv[3], "judgemessage.txt").write_text(cause + "\n")
sys.exit(43 if cause else 42)
