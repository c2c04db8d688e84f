import { expect } from "@playwright/test";
import type { Section } from "../src/views";
import { hunt, reload, reveal, test } from "./visitor";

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
