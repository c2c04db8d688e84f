const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [N, M] = input[0].split(" ").map(Number);
const board = input.slice(1).map((line) => line.split(""));
const directions = [{ x: 1, y: 0 }, { x: -1, y: 0 }, { x: 0, y: 1 }, { x: 0, y: -1 }];

const locate = (letter) => {
  for (let y = 0; y < N; y++) for (let x = 0; x < M; x++) if (board[y][x] === letter) return { x, y };
};

function move(ball, other, dir) {
  let { x, y } = ball;
  while (board[y + dir.y][x + dir.x] !== "#") {
    if (x + dir.x === other.x && y + dir.y === other.y) break;
    x += dir.x;
    y += dir.y;
    if (board[y][x] === "O") return { x: -1, y: -1 };
  }
  return { x, y };
}

let answer = -1;
const queue = [{ red: locate("R"), blue: locate("B"), count: 1 }];
const visited = {};
search: while (queue.length) {
  const { red, blue, count } = queue.shift();
  if (count > 10) break;
  for (const dir of directions) {
    let nextRed, nextBlue;
    if (red.x * dir.x + red.y * dir.y > blue.x * dir.x + blue.y * dir.y) {
      nextRed = move(red, blue, dir);
      nextBlue = move(blue, nextRed, dir);
    } else {
      nextBlue = move(blue, red, dir);
      nextRed = move(red, nextBlue, dir);
    }
    if (nextBlue.x === -1) continue;
    if (nextRed.x === -1) {
      answer = count;
      break search;
    }
    const key = [nextRed.x, nextRed.y, nextBlue.x, nextBlue.y].join();
    if (visited[key]) continue;
    visited[key] = true;
    queue.push({ red: nextRed, blue: nextBlue, count: count + 1 });
  }
}
console.log(answer);
