function walk(maps, origin, letter) {
  const seen = maps.map((row) => [...row].map(() => false));
  const queue = [origin];
  for (const here of queue) {
    const [row, column, count] = here;
    if (maps[row][column] === letter) return here;
    for (const [down, right] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const [y, x] = [row + down, column + right];
      if (y < 0 || x < 0 || y >= maps.length || x >= maps[0].length) continue;
      if (maps[y][x] === "X" || seen[y][x]) continue;
      seen[y][x] = true;
      queue.push([y, x, count + 1]);
    }
  }
  return null;
}

function solution(maps) {
  const top = maps.findIndex((row) => row.includes("S"));
  const lever = walk(maps, [top, maps[top].indexOf("S"), 0], "L");
  const exit = lever && walk(maps, lever, "E");
  return exit ? exit[2] : -1;
}
