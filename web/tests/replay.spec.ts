import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { hunt, press, read, RIGHT, runOnce, stage, test } from "./visitor";

const currentLine = (page: Page) => page.locator(".current-line, #replay .code .current");

async function findTheRefusal(page: Page) {
  await press(page, "Go to the wrong step");
  await expect(currentLine(page)).toContainText("seen.has(key)");
  await expect(page.locator(".line-values, #replay .values")).toContainText('key = "1,2"');
  await expect(page.locator(".tree [aria-current=true]")).toContainText("shortest play lost");
  const missed = page.locator(".replay details[open]");
  await expect(missed.locator("summary")).toHaveText("downturned away");
  await expect(missed.locator("mark")).toHaveText("seen.has(key)");
}

test("hints come one at a time, and the replay is the same in a saved report", async ({
  page,
  browserName,
}, info) => {
  const markup = "// </script><img src=x onerror=alert(1)>\n";
  expect(await hunt(page, "a.js", read("examples/marbles_bfs.js") + markup)).toBe("wrong_answer");
  const report = page.locator("#report");
  await expect(report).not.toContainText(/First wrong step|likel|Show a fix/i);
  await expect(page.locator("#editor .wrong-line")).toHaveCount(0);
  await press(page, "Show the wrong step");
  await expect(report).toContainText("From the start, it should tilt down.");
  await expect(report).not.toContainText(/likel|missed-move/i);
  await press(page, "Show the cause");
  await expect(report).toContainText("Likely mistake");

  await press(page, "Watch my search");
  await findTheRefusal(page);

  // Playwright sees no download in a stock Firefox.
  if (browserName === "firefox") return;
  await page.getByRole("tab").first().click();
  const saving = page.waitForEvent("download");
  await press(page, "Save the report (HTML)");
  const file = info.outputPath("report.html");
  await (await saving).saveAs(file);
  const savingText = page.waitForEvent("download");
  await press(page, "Save it for a question (Markdown)");
  expect(fs.readFileSync(await (await savingText).path(), "utf8")).toContain("## First wrong step");

  await page.goto(pathToFileURL(file).href);
  await page.getByText("Watch my search").click();
  await findTheRefusal(page);
  await expect(page.locator(".replay .layer.shown")).toHaveCount(1);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a right program is stepped through by keys, with its board and its queue", async ({ page }) => {
  expect(await runOnce(page, "a.js", RIGHT)).toBe("passed");
  await press(page, "Watch my search");
  const [caption, board] = [page.locator(".stage figcaption code"), stage(page)];
  await expect(caption).toHaveText("R(1,1) B(2,1)", { timeout: 100_000 });
  await expect(page.locator(".replay .landmarks button, .tree b")).toHaveCount(0);
  const first = await currentLine(page).textContent();
  await page.keyboard.press("ArrowRight");
  await expect(currentLine(page)).not.toHaveText(first ?? "");

  await page.locator(".tree button", { hasText: "right" }).first().click();
  await expect(board).toHaveAttribute("aria-label", /red at row 1, column 3/i);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".replay .held")).toContainText("R(1,3) B(2,1)");
  await expect(board.locator(".waiting.red")).not.toHaveCount(0);
  const ticks = await board.locator(".taken.red").count();
  await page.keyboard.press("ArrowDown");
  await expect(board.locator(".taken.red")).toHaveCount(ticks + 1);
  await expect(caption).toHaveText("R(1,3) B(2,1)");
  await expect(page.locator(".replay .held")).not.toContainText("R(1,3) B(2,1)");
});
