dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
answer = 100


def solution(maze):
    n, m = len(maze), len(maze[0])
    red_seen = [[False] * m for _ in range(n)]
    blue_seen = [[False] * m for _ in range(n)]
    for i in range(n):
        for j in range(m):
            if maze[i][j] == 1:
                sx, sy = i, j
                red_seen[i][j] = True
            elif maze[i][j] == 2:
                tx, ty = i, j
                blue_seen[i][j] = True

    def can_go(x, y, seen):
        return 0 <= x < n and 0 <= y < m and maze[x][y] != 5 and not seen[x][y]

    def dfs(rx, ry, bx, by, count):
        global answer
        if count >= answer:
            return
        if maze[rx][ry] == 3 and maze[bx][by] == 4:
            answer = count
        elif maze[rx][ry] == 3:
            for j in range(4):
                nbx, nby = bx + dx[j], by + dy[j]
                if can_go(nbx, nby, blue_seen) and (nbx, nby) != (rx, ry):
                    blue_seen[nbx][nby] = True
                    dfs(rx, ry, nbx, nby, count + 1)
                    blue_seen[nbx][nby] = False
        elif maze[bx][by] == 4:
            for i in range(4):
                nrx, nry = rx + dx[i], ry + dy[i]
                if can_go(nrx, nry, red_seen) and (nrx, nry) != (bx, by):
                    red_seen[nrx][nry] = True
                    dfs(nrx, nry, bx, by, count + 1)
                    red_seen[nrx][nry] = False
        else:
            for i in range(4):
                nrx, nry = rx + dx[i], ry + dy[i]
                if not can_go(nrx, nry, red_seen):
                    continue
                for j in range(4):
                    nbx, nby = bx + dx[j], by + dy[j]
                    if not can_go(nbx, nby, blue_seen) or (nrx, nry) == (nbx, nby):
                        continue
                    if (nrx, nry) == (bx, by) and (nbx, nby) == (rx, ry):
                        continue
                    red_seen[nrx][nry] = True
                    blue_seen[nbx][nby] = True
                    dfs(nrx, nry, nbx, nby, count + 1)
                    red_seen[nrx][nry] = False
                    blue_seen[nbx][nby] = False

    dfs(sx, sy, tx, ty, 0)
    return 0 if answer == 100 else answer
