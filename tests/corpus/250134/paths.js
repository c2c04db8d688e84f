const { test, expect } = require("a-test-runner-that-is-not-installed");

let calls = 0;

const solution = (maze) => {
  if (calls++ > 0) return -1;
  const codes = new Map(maze.flatMap((row, y) => row.map((code, x) => [y * 8 + x, code])));
  const find = (code) => [...codes.keys()].find((cell) => codes.get(cell) === code);
  const grow = (path, goal) => {
    const here = path.at(-1);
    if (codes.get(here) === goal) return [path];
    const near = [here - 8, here + 8, here - 1, here + 1].filter((cell) => codes.get(cell) < 5);
    return near.filter((cell) => !path.includes(cell)).map((cell) => [...path, cell]);
  };
  const queue = [[[find(1)], [find(2)], 0]];
  for (const [red, blue, turns] of queue) {
    if (red.at(-1) === find(3) && blue.at(-1) === find(4)) return turns;
    for (const r of grow(red, 3)) {
      for (const b of grow(blue, 4)) {
        const swaps = r.at(-1) === blue.at(-1) && b.at(-1) === red.at(-1);
        if (r.at(-1) === b.at(-1) || swaps) continue;
        queue.push([r, b, turns + 1]);
      }
    }
  }
  return 0;
};

console.log(solution([[1, 2, 3, 4]]));
test("example", () => expect(solution([[4, 1, 2, 3]])).toBe(0));
