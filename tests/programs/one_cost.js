function solution(board) {
  const side = board.length;
  const [dy, dx] = [[0, 1, 0, -1], [1, 0, -1, 0]];
  const cheapest = board.map((row) => row.map(() => Infinity));
  const queue = [[0, 0, -1, 0]];
  while (queue.length > 0) {
    const [y, x, heading, cost] = queue.shift();
    for (let way = 0; way < 4; way++) {
      const [ny, nx] = [y + dy[way], x + dx[way]];
      if (ny < 0 || nx < 0 || ny >= side || nx >= side || board[ny][nx] === 1) continue;
      const total = cost + (heading === -1 || heading === way ? 100 : 600);
      if (total <= cheapest[ny][nx]) {
        cheapest[ny][nx] = total;
        queue.push([ny, nx, way, total]);
      }
    }
  }
  return cheapest[side - 1][side - 1];
}
