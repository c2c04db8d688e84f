function steps(maps, from, to) {
  const seen = maps.map((row) => [...row].map(() => false));
  const top = maps.findIndex((row) => row.includes(from));
  const queue = [[top, maps[top].indexOf(from), 0]];
  for (const [row, column, count] of queue) {
    if (maps[row][column] === to) return count;
    for (const [down, right] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const [y, x] = [row + down, column + right];
      if (y < 0 || x < 0 || y >= maps.length || x >= maps[0].length || seen[y][x]) continue;
      if (maps[y][x] !== "X") {
        seen[y][x] = true;
        queue.push([y, x, count + 1]);
      }
    }
  }
  return -1;
}

function solution(maps) {
  const [first, second] = [steps(maps, "S", "L"), steps(maps, "L", "E")];
  return first < 0 || second < 0 ? -1 : first + second;
}
