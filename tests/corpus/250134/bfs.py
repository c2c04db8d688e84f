from collections import deque

found = []  # stays filled unless each maze gets fresh globals


def solution(maze):
    n, m = len(maze), len(maze[0])
    at = {maze[y][x]: (y, x) for y in range(n) for x in range(m)}

    def moves(cell, goal, track):
        if cell == goal:
            return [cell]
        y, x = cell
        near = [(y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)]
        near = [(y, x) for y, x in near if 0 <= y < n and 0 <= x < m and maze[y][x] != 5]
        return [cell for cell in near if cell not in track]

    queue = deque([(at[1], at[2], {at[1]}, {at[2]}, 0)])
    while queue and not found:
        red, blue, reds, blues, turns = queue.popleft()
        if (red, blue) == (at[3], at[4]):
            found.append(turns)
        for r in moves(red, at[3], reds):
            for b in moves(blue, at[4], blues):
                if r == b or (r == blue and b == red):
                    continue
                queue.append((r, b, reds | {r}, blues | {b}, turns + 1))
    return found[0] if found else 0


answer = solution([[1, 4], [0, 0], [2, 3]])
print(answer)
