const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const [rows, columns] = words.slice(0, 2).map(Number);
const board = words.slice(2).map((row) => [...row]);

let answer = -1;
console.log(answer);
