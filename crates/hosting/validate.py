#!/usr/bin/env python3
# Exits with 42 if standard input is exactly one board, and otherwise with 43.
from __future__ import annotations

import re
import sys

SIDES = range(1)
WALL = ""
FLOOR = ""
MARKERS = ""
RIM = 0
GAP = ""
MIN_CELLS = 1
IS_SQUARE = False
HAS_OPEN_CORNERS = False
HAS_ROUTE = False


def corners_are_joined(board: list[str]) -> bool:
    unseen = {(y, x) for y, row in enumerate(board) for x, cell in enumerate(row) if cell != WALL}
    stack = [(0, 0)]
    while stack:
        y, x = stack.pop()
        near = {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)} & unseen
        unseen -= near
        stack.extend(near)
    return (len(board) - 1, len(board[0]) - 1) not in unseen


def flaw(board: list[str]) -> str:
    cells = "".join(board)
    edge = board[0] + board[-1] + "".join(row[0] + row[-1] for row in board)
    if len(cells) < MIN_CELLS or (IS_SQUARE and len(board) != len(board[0])):
        return "the board has too few cells, or is not square"
    if RIM and set(edge) != {WALL}:
        return "the edge is not all wall"
    if HAS_OPEN_CORNERS and WALL in (cells[0], cells[-1]):
        return "the first cell or the last is a wall"
    if HAS_ROUTE and not corners_are_joined(board):
        return "there is no route"
    return "" if all(cells.count(own) == 1 for own in MARKERS) else f"not one each of {MARKERS}"


def fault(text: str) -> str:
    cell = f"[{re.escape(WALL + FLOOR + MARKERS)}]"
    found = re.fullmatch(rf"([1-9]\d*) ([1-9]\d*)\n((?:{cell}(?:{GAP}{cell})*\n)+)", text)
    if not found or int(found[1]) not in SIDES or int(found[2]) not in SIDES:
        return f"not a size from {SIDES[0]} to {SIDES[-1]} each way, and then lines of {cell}"
    board = found[3].replace(" ", "").split()
    if [len(row) for row in board] != [int(found[2])] * int(found[1]):
        return "the board is not of that size"
    return flaw(board)


cause = fault(sys.stdin.buffer.read().decode("latin-1"))
print(cause, file=sys.stderr)
sys.exit(43 if cause else 42)
