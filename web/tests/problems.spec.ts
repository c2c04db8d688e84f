import { expect } from "@playwright/test";
import { draft, load, press, saved, test, verdict } from "./visitor";

test("a problem is read in either language, and started without losing what was open", async ({ page }) => {
  await load(page, "mine.py", "print('my own work')");
  await page.locator("#judge").selectOption("13460");
  await expect(page.locator("#statement")).toContainText("at most 10 tilts");
  await expect(page.locator("#statement svg.board")).toHaveCount(4);
  await page.locator("#judge").selectOption("250134");
  await page.locator("#other-language").click();
  await expect(page.locator("#statement")).toContainText("solution(maze) 함수");
  await press(page, "JavaScript");
  expect(await draft(page)).toMatchObject({ name: "250134.js", judge: "250134" });
  expect(await saved(page, "code")).toContain("print('my own work')");
  await page.locator("#hunt").click();
  expect(await verdict(page)).toBe("wrong_answer");
});
