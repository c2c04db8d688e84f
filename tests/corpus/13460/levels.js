const file = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const lines = require("fs").readFileSync(file).toString().trim().split("\n");
main(lines);

function main([size, ...rows]) {
  const width = Number(size.split(" ")[1]);
  const cells = rows.join("");
  const hole = cells.indexOf("O");
  const roll = (cell, step) => (cell === hole || cells[cell + step] === "#" ? cell : roll(cell + step, step));
  const seen = new Set();
  let level = [[cells.indexOf("R"), cells.indexOf("B")]];
  for (let count = 1; count <= 10; count++) {
    const next = [];
    for (const [red, blue] of level) {
      for (const step of [-width, -1, width, 1]) {
        let [r, b] = [roll(red, step), roll(blue, step)];
        if (b === hole) continue;
        if (r === hole) {
          console.log(count);
          process.exit();
        }
        if (r === b && (red - blue) * step < 0) r -= step;
        else if (r === b) b -= step;
        if (seen.has(`${r},${b}`)) continue;
        seen.add(`${r},${b}`);
        next.push([r, b]);
      }
    }
    level = next;
  }
  console.log(-1);
}
