// The judge calls it.
// eslint-disable-next-line no-unused-vars
function solution(maze) {
  const ways = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const cells = maze.flatMap((row, y) => row.map((code, x) => ({ y, x, code })));
  const carts = [1, 2].map((code) => cells.find((cell) => cell.code === code)).map((cell) => [cell.y, cell.x]);
  const seen = [new Set([carts[0].join()]), new Set([carts[1].join()])];
  const same = (a, b) => a[0] === b[0] && a[1] === b[1];
  const home = (who) => maze[carts[who][0]][carts[who][1]] === 3 + who;
  let best = 99;

  function play(who, redWas, turns) {
    if (turns >= best) return;
    if (who === 0 && home(0) && home(1)) {
      best = turns;
      return;
    }
    const from = carts[who];
    const parked = home(who);
    for (const [dy, dx] of parked ? [[0, 0]] : ways) {
      const to = [from[0] + dy, from[1] + dx];
      if ((maze[to[0]]?.[to[1]] ?? 5) === 5) continue;
      if (!parked && seen[who].has(to.join())) continue;
      if (who === 1 && same(to, carts[0])) continue;
      if (who === 1 && same(to, redWas) && same(carts[0], from)) continue;
      carts[who] = to;
      seen[who].add(to.join());
      play(1 - who, from, turns + who);
      seen[who].delete(to.join());
      carts[who] = from;
    }
  }

  play(0, null, 0);
  return best === 99 ? 0 : best;
}
