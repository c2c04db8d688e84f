import { expect } from "@playwright/test";
import type { Section } from "../src/views";
import { hunt, paste, reload, reveal, test, verdict } from "./visitor";

const LINES = ["let first = 1;", "let second = 2;", "let step = 3;"];

const marks = (line: number) => [{ line, pieces: ["let ", LINES[line - 1].slice(4), ""], label: null }];
const cause = (line: number) => ({
  type: "cause",
  text: { en: `Change \`<b>${line}</b>\` here.`, ko: `여기서 \`<b>${line}</b>\` 부분을 고치세요.` },
  marks: marks(line),
});

test("causes are listed and marked in order, and lead to their lines", async ({ page }) => {
  // The engine's answer is made up, so that this does not depend on which causes the tracer finds.
  const sections = [
    { stage: "step", parts: [{ type: "source", marks: marks(3) }] },
    { stage: "cause", parts: [cause(2), cause(1)] },
  ] as Section[];
  await page.addInitScript((sections) => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (question, transfer) {
      if (question?.type !== "hunt") return send.call(this, question, transfer as Transferable[]);
      const json = JSON.stringify({ verdict: "wrong_answer", sections, suspects: [] });
      const data = { type: "answer", id: question.id, json };
      setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })));
    };
  }, sections);
  await reload(page);
  expect(await hunt(page, "a.js", LINES.join("\n"))).toBe("wrong_answer");
  await reveal(page);

  const items = page.locator("#report ol > li");
  await expect(items.locator("p")).toHaveText(["Change <b>2</b> here.", "Change <b>1</b> here."]);
  await expect(page.locator("#editor .wrong-line")).toHaveText([LINES[1]]);
  await expect(page.locator("#editor .suspect-line")).toHaveText([LINES[0], LINES[2]]);
  await page.locator("#other-language").click();
  await expect(items.locator("p").first()).toContainText("고치세요");
  await expect(items.locator("p code")).toHaveText(["<b>2</b>", "<b>1</b>"]);

  await items.first().locator(".source code").click();
  await page.keyboard.type("!");
  await expect(page.locator("#editor .cm-line").nth(1)).toHaveText(`!${LINES[1]}`);
});

test("after a revision is pasted, the report says what has got better and what is next", async ({ page }) => {
  const program = (stepBack: string) => `
const [, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const find = (letter) => rows.flatMap((row, y) => (row.includes(letter) ? [y, row.indexOf(letter)] : []));
function roll(y, x, dy, dx) {
  let steps = 0;
  for (; rows[y][x] !== "O" && rows[y + dy][x + dx] !== "#"; steps++) [y, x] = [y + dy, x + dx];
  return [y, x, steps];
}
function search() {
  const [queue, seen] = [[[...find("R"), ...find("B"), 0]], new Set()];
  for (const [ry, rx, by, bx, tilts] of queue) {
    if (tilts === 10) break;
    for (const [dy, dx] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      let [a, b, red] = roll(ry, rx, dy, dx);
      let [c, d, blue] = roll(by, bx, dy, dx);
      if (rows[a][b] === "O") return tilts + 1;
      if (rows[c][d] === "O") continue;
      if (a === c && b === d && red > blue) [a, b] = [a - dy, b - dx];
      else if (a === c && b === d) [c, d] = [c - dy, d - ${stepBack}];
      if (!seen.has([a, b, c, d].join())) queue.push([a, b, c, d, tilts + 1]);
      seen.add([a, b, c, d].join());
    }
  }
  return -1;
}
console.log(search());`;
  expect(await hunt(page, "13460.js", program("dy"))).toBe("wrong_answer");
  await expect(page.locator("#report")).not.toContainText("Better than before");
  await paste(page, program("dx"));
  await page.locator("#hunt").click();
  expect(await verdict(page)).toBe("wrong_answer");
  await expect(page.locator("#report")).toContainText("Rolls are now right in all four directions");
  await expect(page.locator("#report")).toContainText("Next: who drops.");
});
