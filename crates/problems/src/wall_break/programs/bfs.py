#!/usr/bin/env python3
# A breadth-first search over a cell and how many walls are broken.
from collections import deque


def fewest_cells() -> int:
    height, width = map(int, input().split())
    # The board is one flat list, with a border that counts as two walls.
    border = "2" * (width + 1)
    cells = list(map(int, border + "".join(input() + "2" for _ in range(height)) + border))
    seen = [bytearray(len(cells)) for _ in range(2)]
    queue = deque([(width + 1, 0, 1)])
    while queue:
        cell, broken, count = queue.popleft()
        if cell == height * (width + 1) + width - 1:
            return count
        for step in (cell - width - 1, cell + width + 1, cell - 1, cell + 1):
            after = broken + cells[step]
            if after < 2 and not seen[after][step]:
                seen[after][step] = 1
                queue.append((step, after, count + 1))
    return -1


print(fewest_cells())
