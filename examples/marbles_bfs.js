// Baekjoon 13460. It has one mistake.
const [, ...board] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const directions = [[-1, 0], [1, 0], [0, -1], [0, 1]];

function find(symbol) {
  const y = board.findIndex((row) => row.includes(symbol));
  return [y, board[y].indexOf(symbol)];
}

function roll(y, x, dy, dx) {
  let steps = 0;
  while (board[y][x] !== "O" && board[y + dy][x + dx] !== "#") {
    [y, x, steps] = [y + dy, x + dx, steps + 1];
  }
  return [y, x, steps];
}

function search() {
  const queue = [[...find("R"), ...find("B"), 0]];
  const seen = new Set();
  for (const [ry, rx, by, bx, tilts] of queue) {
    if (tilts === 10) break;
    for (const [dy, dx] of directions) {
      let [nry, nrx, redSteps] = roll(ry, rx, dy, dx);
      let [nby, nbx, blueSteps] = roll(by, bx, dy, dx);
      if (board[nby][nbx] === "O") continue;
      if (board[nry][nrx] === "O") return tilts + 1;
      if (nry === nby && nrx === nbx) {
        if (redSteps > blueSteps) [nry, nrx] = [nry - dy, nrx - dx];
        else [nby, nbx] = [nby - dy, nbx - dx];
      }
      const key = `${nry},${nrx}`;
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push([nry, nrx, nby, nbx, tilts + 1]);
    }
  }
  return -1;
}

console.log(search());
