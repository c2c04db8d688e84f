import { expect, type Page } from "@playwright/test";
import {
  BOARD,
  editor,
  hunt,
  load,
  panel,
  paste,
  press,
  RIGHT,
  saved,
  stage,
  test,
  verdict,
  WRONG,
} from "./visitor";

test.use({ viewport: { width: 1366, height: 650 } });

/** Keeps the report's text each time that it changes, as an early result may not stay long. */
async function record(page: Page) {
  await page.evaluate(() => {
    const [report, texts] = [document.querySelector("#report") as HTMLElement, [] as string[]];
    Object.assign(window, { texts });
    new MutationObserver(() => texts.push(report.textContent)).observe(report, {
      childList: true,
    });
  });
  return () => page.evaluate(() => Reflect.get(window, "texts").filter(Boolean));
}

test("the problem, the one board, each hint and its line are in view together", async ({ page }) => {
  expect(await hunt(page, "13460.js", WRONG)).toBe("wrong_answer");
  for (const hint of ["Show the wrong step", "Show the cause"]) {
    await press(page, hint);
    await expect(stage(page)).toHaveCount(1);
    const parts = [
      stage(page),
      panel(page).locator("h3"),
      page.locator(".wrong-line"),
      page.locator("#statement h2"),
    ];
    for (const part of parts) await expect(part.first()).toBeInViewport({ ratio: 0.3 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);

  await page.getByRole("tab", { name: "Cause" }).press("ArrowLeft");
  await expect(panel(page)).toContainText("First wrong step");
  const wrong = await stage(page).getAttribute("aria-label");
  await page.getByRole("button", { name: "by the rules" }).press("Enter");
  await expect(stage(page)).not.toHaveAttribute("aria-label", wrong ?? "");
});

test("a hint that is opened after an edit still marks its own line", async ({ page }) => {
  expect(await hunt(page, "13460.js", WRONG)).toBe("wrong_answer");
  await press(page, "Show the wrong step");
  await editor(page).press("ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await press(page, "Show the cause");
  await expect(page.locator(".wrong-line").first()).toContainText("redSteps < blueSteps");
});

test("one key runs the last failing board first, even while a hunt goes on", async ({ page, site }) => {
  expect(await hunt(page, "13460.js", WRONG)).toBe("wrong_answer");
  const board = await page.locator("#report .input pre").first().innerText();
  await paste(page, RIGHT);
  const texts = await record(page);
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.locator("#report:not([data-verdict]) h3")).toContainText("Passed on this");
  expect((await texts())[0]).toContain("The last failing board is run again first.");
  expect((await texts())[0]).toContain(board);

  const requests = site.requests.length;
  await paste(page, WRONG);
  await page.keyboard.press("ControlOrMeta+Enter");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.locator("#report")).toHaveAttribute("data-verdict", "wrong_answer", { timeout: 100_000 });
  expect(site.requests.slice(requests)).toEqual([]);
});

test("the examples run in one press, once the problem is known", async ({ page }) => {
  await load(page, "a.js", "console.log(require('fs').readFileSync(0).length);");
  await press(page, "Run examples");
  await expect(page.locator("#status")).toHaveText("Choose the problem first.");
  await paste(page, RIGHT);
  await press(page, "Run examples");
  await expect(panel(page)).toContainText("Boards passed: 4 of 4.", { timeout: 100_000 });
  await expect(panel(page).locator("details:not([open])")).toHaveCount(4);
});

test("a board of one's own runs in one press, or says why not, and is kept", async ({ page }) => {
  await load(page, "13460.js", RIGHT);
  for (const [text, objection] of [
    ["", "Type or paste a board"],
    ["#####\n#R?O#\n#####", "Line 2, column 3"],
    ["[[1,2,3,4]]", "not for Baekjoon 13460"],
  ]) {
    await expect(page.locator("#statement")).toContainText("at most 10 tilts");
    await page.locator("#own-board").fill(text);
    await press(page, "Run my board");
    await expect(page.locator("#own-objections")).toContainText(objection);
  }
  await page.locator("#own-board").fill(BOARD);
  await press(page, "Run my board");
  expect(await verdict(page)).toBe("passed");
  expect(await saved(page, "text")).toContain(BOARD);
});
