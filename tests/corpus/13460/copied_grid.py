from collections import deque

n, m = map(int, input().split())
start = [list(input()) for _ in range(n)]
moves = [(0, 1), (0, -1), (1, 0), (-1, 0)]


def tilt(grid, dy, dx):
    new = [row[:] for row in grid]
    dropped = ""
    changed = True
    while changed:
        changed = False
        for y in range(1, n - 1):
            for x in range(1, m - 1):
                if new[y][x] in "RB" and new[y + dy][x + dx] in ".O":
                    if new[y + dy][x + dx] == "O":
                        dropped += new[y][x]
                    else:
                        new[y + dy][x + dx] = new[y][x]
                    new[y][x] = "."
                    changed = True
    return new, dropped


def solve():
    q = deque()
    q.append((start, 0))
    seen = set()
    while q:
        grid, count = q.popleft()
        if count >= 10:
            return -1
        for dy, dx in moves:
            after, dropped = tilt(grid, dy, dx)
            if "B" in dropped:
                continue
            if dropped == "R":
                return count + 1
            if str(after) not in seen:
                seen.add(str(after))
                q.append((after, count + 1))
    return -1


print(solve())
