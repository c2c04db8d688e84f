function solution(maps) {
  const rows = maps.length;
  const columns = maps[0].length;
  const dy = [-1, 1, 0, 0];
  const dx = [0, 0, -1, 1];
  const visited = maps.map((row) => row.map(() => false));
  const queue = [[0, 0, 1]];
  while (queue.length > 0) {
    const [y, x, cells] = queue.shift();
    visited[y][x] = true;
    if (y === rows - 1 && x === columns - 1) return cells;
    for (let way = 0; way < 4; way++) {
      const ny = y + dy[way];
      const nx = x + dx[way];
      if (ny < 0 || ny >= rows || nx < 0 || nx >= columns) continue;
      if (maps[ny][nx] === 1 && !visited[ny][nx]) {
        queue.push([ny, nx, cells + 1]);
      }
    }
  }
  return -1;
}
