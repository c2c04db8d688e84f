import fs from "node:fs";
import { expect } from "@playwright/test";
import { BOARD, load, press, reveal, RIGHT, setNumber, test, verdict, WRONG } from "./visitor";

test.beforeEach(async ({ page }) => {
  await page.locator("#boards-tab").click();
  await page.locator("#board-text").fill(BOARD);
});

test("a pasted board is answered for each judge, or refused with its place", async ({ page }) => {
  await expect(page.locator("#answer dd")).toHaveText(["1", "2", "2 RD", "2"]);
  await page.locator("#board-text").fill("maze = [[1, 2, 3, 4]]");
  await expect(page.locator("#answer dd")).toHaveText(["2"]);
  await page.locator("#board-text").fill("maze = [[1, 2, 3, 7]]");
  await expect(page.locator("#board-typo")).toContainText("Line 1, column 19");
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

test("playing takes the arrow keys at once, and hides the solution", async ({ page }) => {
  await expect(page.getByText("2 RD")).toBeVisible();
  await page.getByText("Play it yourself").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".game-status")).toContainText("Solved");
  await expect(page.locator("#answer")).toBeHidden();
});

test("a board is made to order", async ({ page }) => {
  for (const [id, value] of Object.entries({ rows: 7, columns: 8, moves: 9 }))
    await setNumber(page, id, value);
  await press(page, "Make a board");
  await expect(page.locator("#answer dd").nth(1)).toHaveText("9");
  await expect(page.locator("#board-text")).toHaveValue(/^7 8\n/);
});

test("a problem that the page knows only from the engine's list is read, drawn and made", async ({
  page,
}) => {
  await page.locator("#board-text").fill('solution(["R..D", "....", "..G."])');
  await expect(page.locator("#answer dt")).toHaveText(["169199"]);
  await expect(page.locator("#answer dd")).toHaveText(["2"]);
  await expect(page.locator("#brushes label")).toHaveText([/Obstacle/, /Floor/, /Robot/, /Goal/]);
  await page.locator("#grid button").nth(3).click();
  await expect(page.locator("#board-text")).toHaveValue('["R...","....","..G."]\n');
  await expect(page.locator("#answer dd")).toHaveText(["-1"]);
  for (const [id, value] of Object.entries({ rows: 6, columns: 7, moves: 5 }))
    await setNumber(page, id, value);
  await press(page, "Make a board");
  await expect(page.locator("#answer dd")).toHaveText(["5"]);
});

test("a board is saved as a picture", async ({ page, browserName }) => {
  test.skip(browserName === "firefox", "Playwright sees no download in a stock Firefox.");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save a picture")]);
  expect(fs.readFileSync(await saved.path()).toString("latin1", 1, 4)).toBe("PNG");
});

test("running a program names each rule that the board breaks", async ({ page }) => {
  await load(page, "13460.js", RIGHT);
  await page.locator("#hunt-tab").click();
  await page.locator("#judge").selectOption("13460");
  await page.locator("#boards-tab").click();
  for (const [board, rule] of [
    ["#####\n#R.B.\n#.O.#\n#####", "has none at row 1, column 4"],
    ["######\n#RROB#\n######", "one R (Red marble), and this one has 2"],
    ["#####\n#R.O#\n#####", "one B (Blue marble), and this one has 0"],
    ["###########\n#R..O....B#\n###########", "3 to 10 rows and columns, and this one is 3×11"],
    ["[[1,2,3,4]]", "not for Baekjoon 13460"],
  ]) {
    await page.locator("#board-text").fill(board);
    await page.locator("#run").click();
    await expect(page.locator("#breaches .item")).toHaveCount(1);
    await expect(page.locator("#breaches")).toContainText(rule);
  }
});

test("a failure on the user's own board is explained as a hunt's is", async ({ page }) => {
  await load(page, "13460.js", WRONG);
  await page.locator("#board-text").fill("4 6\n######\n#RB..#\n###O##\n######");
  await page.locator("#run").click();
  expect(await verdict(page)).toBe("wrong_answer");
  await reveal(page);
  await expect(page.locator("#report .beside [aria-pressed=true]")).toBeVisible();
  await expect(page.locator("#editor .wrong-line").first()).toBeAttached();
});
