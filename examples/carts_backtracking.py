"""Moving the carts, by backtracking over all 16 joint moves.

It is wrong on purpose, in two ways that are easy to miss. Try: tiltcart hunt THIS_FILE
"""

from __future__ import annotations

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
NEVER = 99

Cell = tuple[int, int]


def solution(maze: list[list[int]]) -> int:
    codes = {(r, c): code for r, row in enumerate(maze) for c, code in enumerate(row)}
    place = {code: cell for cell, code in codes.items()}
    visited = [{place[1]}, {place[2]}]
    arrived = [False, False]

    def step(cart: int, cell: Cell, way: Cell) -> Cell | None:
        if arrived[cart]:
            return cell
        ahead = (cell[0] + way[0], cell[1] + way[1])
        return None if codes.get(ahead, 5) == 5 or ahead in visited[cart] else ahead

    def search(red: Cell, blue: Cell, turns: int) -> int:
        if all(arrived):
            return turns
        best = NEVER
        for red_way in STEPS:
            for blue_way in STEPS:
                next_red, next_blue = step(0, red, red_way), step(1, blue, blue_way)
                if next_red is None or next_blue is None or (next_red, next_blue) == (blue, red):
                    continue
                visited[0].add(next_red)
                visited[1].add(next_blue)
                arrived[:] = next_red == place[3], next_blue == place[4]
                best = min(best, search(next_red, next_blue, turns + 1))
                arrived[:] = False, False
                visited[0].discard(next_red)
                visited[1].discard(next_blue)
        return best

    return search(place[1], place[2], 0) % NEVER
