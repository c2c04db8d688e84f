#!/usr/bin/env python3
# A breadth-first search over a cell and whether the lever is pulled.
from __future__ import annotations

from collections import deque


def solution(maps: list[str]) -> int:
    cells = {(y, x): symbol for y, row in enumerate(maps) for x, symbol in enumerate(row)}
    y, x = next(cell for cell, symbol in cells.items() if symbol == "S")
    seen = {(y, x, False)}
    queue = deque([(y, x, False, 0)])
    while queue:
        y, x, is_pulled, steps = queue.popleft()
        if cells[y, x] == "E" and is_pulled:
            return steps
        for row, column in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]:
            if cells.get((row, column), "X") != "X":
                after = (row, column, is_pulled or cells[row, column] == "L")
                if after not in seen:
                    seen.add(after)
                    queue.append((*after, steps + 1))
    return -1
