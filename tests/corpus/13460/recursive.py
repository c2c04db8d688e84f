N, M = map(int, input().split())
board = []
for i in range(N):
    row = input()
    board.append(row)
    if "R" in row:
        red = [i, row.index("R")]
    if "B" in row:
        blue = [i, row.index("B")]
dx, dy = [1, -1, 0, 0], [0, 0, 1, -1]
answer = 11
depth_of = {}


def slide(ball, d):
    x, y = ball
    while board[x + dx[d]][y + dy[d]] != "#":
        x += dx[d]
        y += dy[d]
        if board[x][y] == "O":
            break
    return [x, y]


def dfs(red, blue, depth):
    global answer
    if depth > 10 or board[blue[0]][blue[1]] == "O":
        return
    if board[red[0]][red[1]] == "O":
        answer = min(answer, depth)
        return
    key = tuple(red + blue)
    if depth_of.get(key, 99) <= depth:
        return
    depth_of[key] = depth
    for d in range(4):
        r = slide(red, d)
        b = slide(blue, d)
        if r == b and board[r[0]][r[1]] != "O":
            if abs(r[0] - red[0]) + abs(r[1] - red[1]) > abs(b[0] - blue[0]) + abs(b[1] - blue[1]):
                r = [r[0] - dx[d], r[1] - dy[d]]
            else:
                b = [b[0] - dx[d], b[1] - dy[d]]
        dfs(r, b, depth + 1)


dfs(red, blue, 0)
print(answer if answer <= 10 else -1)
