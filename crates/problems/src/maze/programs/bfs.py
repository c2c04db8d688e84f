#!/usr/bin/env python3
# A breadth-first search, which crosses a cell off as it queues it.
from collections import deque

height, width = map(int, input().split())
unseen = {(y, x) for y in range(height) for x, cell in enumerate(input()) if cell == "1"}
unseen.remove((0, 0))
queue = deque([(0, 0, 1)])
while queue:
    y, x, cells = queue.popleft()
    if (y, x) == (height - 1, width - 1):
        print(cells)
        break
    for row, column in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]:
        if (row, column) in unseen:
            unseen.remove((row, column))
            queue.append((row, column, cells + 1))
