#!/usr/bin/env python3
# Dijkstra's search over a cell and whether the road runs level there.
from __future__ import annotations

from heapq import heappop, heappush


def solution(board: list[list[int]]) -> int:
    last = len(board) - 1
    done = set()
    heap = [(0, 0, 0, True), (0, 0, 0, False)]
    while heap:
        cost, y, x, is_level = heappop(heap)
        if y == x == last:
            return cost
        key = (y, x, is_level)
        if key in done:
            continue
        done.add(key)
        for row, column in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]:
            if 0 <= row <= last and 0 <= column <= last and board[row][column] == 0:
                price = 100 if (row == y) == is_level else 600
                heappush(heap, (cost + price, row, column, row == y))
    return -1
