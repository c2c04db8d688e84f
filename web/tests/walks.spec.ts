import { expect } from "@playwright/test";
import { hunt, press, read, ready, reveal, test } from "./visitor";

test("a late mark is counted on a heat map", async ({ page }) => {
  expect(await hunt(page, "1844.js", read("examples/1844_game_map.js"))).toBe("timeout");
  await reveal(page);
  await expect(page.locator("#report")).toContainText("35 times, and once is enough");
  await expect(page.locator("#report .heat")).toHaveCount(25);
  await expect(page.locator("#editor .wrong-line").first()).toContainText("visited[y][x] = true");
});

test("one mark for both states of a cell is explained", async ({ page }) => {
  expect(await hunt(page, "2206.py", read("examples/2206_wall.py"))).toBe("wrong_answer");
  await reveal(page);
  await expect(page.locator("#report")).toContainText("for a walker with a wall broken");
});

test("a walk is picked from the list, with its examples drawn and its starter code", async ({ page }) => {
  await page.getByRole("button", { name: /159993/ }).click();
  await expect(page.locator("#statement svg.board .waypoint").first()).toBeVisible();
  await press(page, "Python");
  await expect(page.locator("#editor")).toContainText("def solution(maps)");
});

test("a link says which problem a grid of digits is for", async ({ page, site }) => {
  for (const [kind, answer] of [
    ["wall-break", "5 cells"],
    ["racetrack", "900"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${site.address}#v=1&kind=${kind}&board=${encodeURIComponent("3 3\n000\n010\n000\n")}`);
    await ready(page);
    await expect(page.locator("#answer")).toContainText(answer);
  }
});
