import fs from "node:fs";
import { expect } from "@playwright/test";
import { BOARD, draft, load, press, ready, test } from "./visitor";

test.beforeEach(async ({ page }) => {
  await page.locator("#boards-tab").click();
  await page.locator("#board-text").fill(BOARD);
});

test("a pasted board is answered for each judge, or refused with its place", async ({ page }) => {
  await expect(page.locator("#answer dd")).toHaveText(["1", "2", "2 RD", "2"]);
  await page.locator("#board-text").fill("maze = [[1, 2, 3, 4]]");
  await expect(page.locator("#answer dd")).toHaveText(["2"]);
  await page.locator("#board-text").fill("maze = [[1, 2, 3, 7]]");
  await expect(page.locator("#answer")).toContainText("Line 1, column 19");
});

test("a board is drawn by mouse and by keyboard", async ({ page }) => {
  await press(page, "2, 3: Floor");
  await expect(page.locator("#answer dd").nth(1)).toHaveText("-1");
  await page.getByRole("button", { name: "2, 4: Floor" }).focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");
  await expect(page.locator("#board-text")).toHaveValue(BOARD);
});

test("a board is played by keys and swipes, with undo", async ({ page }) => {
  await page.getByText("Play it yourself").click();
  const field = page.locator(".field");
  await field.press("ArrowRight");
  await field.press("u");
  await field.press("ArrowDown");
  await expect(page.locator(".game-status")).not.toContainText("Solved");
  await field.press("ArrowRight");
  await field.dragTo(field, { sourcePosition: { x: 60, y: 40 }, targetPosition: { x: 60, y: 120 } });
  await expect(page.locator(".game-status")).toContainText("Solved, in the best possible");
});

test("a board is made to order, and saved as a picture", async ({ page }) => {
  for (const [id, value] of [
    ["rows", "7"],
    ["columns", "8"],
    ["moves", "9"],
  ])
    await page.locator(`#${id}`).fill(value);
  await press(page, "Make a board");
  await expect(page.locator("#answer dd").nth(1)).toHaveText("9");
  await expect(page.locator("#board-text")).toHaveValue(/^7 8\n/);
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save a picture")]);
  expect(fs.readFileSync(await saved.path()).toString("latin1", 1, 4)).toBe("PNG");
});

test("a link carries the program only when asked", async ({ page }) => {
  await load(page, "a.py", "print('비밀')");
  const fields = async () => {
    await page.locator("#share").click();
    return Object.fromEntries(
      new URLSearchParams(new URL(await page.locator("#link").innerText()).hash.slice(1)),
    );
  };
  expect(await fields()).toEqual({ v: "1", board: BOARD });
  await page.locator("#with-program").check();
  expect(await fields()).toEqual({ v: "1", board: BOARD, name: "a.py", code: "print('비밀')" });
});

test("version 1 of the draft and of links opens, and a link runs and replaces nothing", async ({
  page,
  site,
}) => {
  const stored = {
    name: "a.py",
    code: "print(1)",
    language: "py",
    judge: "15653",
    board: "[[1,2,3,4]]",
    reader: "en",
  };
  await page.evaluate((text) => localStorage.setItem("tiltcart-draft-1", text), JSON.stringify(stored));
  await page.reload();
  await ready(page);
  await expect(page.locator("#judge")).toHaveValue("15653");
  await expect(page.locator("#board-text")).toHaveValue("[[1,2,3,4]]");

  await page.goto(`${site.address}#v=1&board=%23RO%23&code=print%282%29&name=b.py&language=py&judge=13459`);
  await expect(page.locator("#notice")).toContainText("carries a program");
  expect(await draft(page)).toEqual(stored);
  await press(page, "Open it");
  expect(await draft(page)).toEqual({
    ...stored,
    name: "b.py",
    code: "print(2)",
    judge: "13459",
    board: "#RO#",
  });
  expect(site.requests.filter((path) => path.startsWith("runtimes/"))).toEqual([]);

  await page.goto(`${site.address}#v=2&board=x`);
  await expect(page.locator("#notice")).toContainText("newer version");
});

test.describe("on a Korean phone", () => {
  test.use({ locale: "ko-KR", viewport: { width: 360, height: 740 }, hasTouch: true });

  test("both views are in Korean, fit the width, and name every control", async ({ page }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    for (const view of ["boards", "hunt"]) {
      await page.locator(`#${view}-tab`).tap();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      const outline = await page.locator("body").ariaSnapshot();
      expect(outline).toMatch(/button "[가-힣]/);
      expect(outline).not.toMatch(
        /- (button|combobox|textbox|spinbutton|slider|radio|checkbox)\b(?! ")|web-/,
      );
    }
  });
});
