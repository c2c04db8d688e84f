from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
visited = [[False] * m for _ in range(n)]


def search() -> int:
    queue = deque([(0, 0, 0, 1)])
    visited[0][0] = True
    while queue:
        y, x, broken, cells = queue.popleft()
        if y == n - 1 and x == m - 1:
            return cells
        for dy, dx in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            ny, nx = y + dy, x + dx
            if not (0 <= ny < n and 0 <= nx < m):
                continue
            walls = broken + int(grid[ny][nx])
            if walls <= 1 and not visited[ny][nx]:
                visited[ny][nx] = True
                queue.append((ny, nx, walls, cells + 1))
    return -1


print(search())
