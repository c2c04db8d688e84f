#!/usr/bin/env python3
# Exits with 42 if standard input is exactly one board, and otherwise with 43.
import re
import sys


def fault(text: str) -> str:
    found = re.fullmatch(r"([3-9]|10) ([3-9]|10)\n((?:[#.ORB]+\n)+)", text)
    if not found:
        return "not a size from 3 to 10 each way, and then lines of # . O R B"
    rows, columns, board = int(found[1]), int(found[2]), found[3].split()
    if [len(row) for row in board] != [columns] * rows:
        return "the board is not of that size"
    if set(board[0] + board[-1] + "".join(row[0] + row[-1] for row in board)) != {"#"}:
        return "the edge is not all wall"
    return "" if all(text.count(piece) == 1 for piece in "RBO") else "not one each of R, B and O"


cause = fault(sys.stdin.buffer.read().decode("latin-1"))
print(cause, file=sys.stderr)
sys.exit(43 if cause else 42)
