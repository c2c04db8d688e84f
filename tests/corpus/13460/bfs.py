import sys
from collections import deque

input = sys.stdin.readline
n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
위치 = {board[y][x]: (y, x) for y in range(n) for x in range(m)}


def roll(y, x, dy, dx):
    steps = 0
    while board[y][x] != "O" and board[y + dy][x + dx] != "#":
        y, x, steps = y + dy, x + dx, steps + 1
    return (y, x), steps


def bfs():
    queue = deque([(위치["R"], 위치["B"], "")])
    seen = {위치["R"] + 위치["B"]}
    while queue:
        red, blue, path = queue.popleft()
        if len(path) >= 10:
            break
        for name, dy, dx in (("R", 0, 1), ("D", 1, 0), ("L", 0, -1), ("U", -1, 0)):
            (r, red_steps), (b, blue_steps) = roll(*red, dy, dx), roll(*blue, dy, dx)
            if b == 위치["O"]:
                continue
            if r == 위치["O"]:
                print(len(path) + 1)
                exit()
            if r == b:  # 더 많이 구른 구슬이 뒤에 있었다
                if red_steps > blue_steps:
                    r = (r[0] - dy, r[1] - dx)
                else:
                    b = (b[0] - dy, b[1] - dx)
            if r + b not in seen:
                seen.add(r + b)
                queue.append((r, b, path + name))
    print(-1)


bfs()
