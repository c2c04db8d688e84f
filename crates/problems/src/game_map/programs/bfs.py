#!/usr/bin/env python3
# A breadth-first search, which crosses a cell off as it queues it.
from __future__ import annotations

from collections import deque


def solution(maps: list[list[int]]) -> int:
    unseen = {(y, x) for y, row in enumerate(maps) for x, cell in enumerate(row) if cell == 1}
    unseen.remove((0, 0))
    queue = deque([(0, 0, 1)])
    while queue:
        y, x, cells = queue.popleft()
        if (y, x) == (len(maps) - 1, len(maps[0]) - 1):
            return cells
        for row, column in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]:
            if (row, column) in unseen:
                unseen.remove((row, column))
                queue.append((row, column, cells + 1))
    return -1
