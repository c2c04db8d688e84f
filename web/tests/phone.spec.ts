import { expect, type Page } from "@playwright/test";
import { editor, load, press, reveal, test, verdict, WRONG } from "./visitor";

/** The elements that reach past the screen, or whose own text is cut, outside what scrolls. */
const cutOff = (page: Page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll(
        "body *:not(svg *, pre, pre *, #editor *, .tree, .tree *, .code, .code *, .entry code, select, option, input, textarea)",
      ),
    ]
      .filter((one) => one.checkVisibility())
      .filter((one) => {
        const { left, right } = one.getBoundingClientRect();
        return (
          left < 0 ||
          right > document.documentElement.clientWidth + 1 ||
          (one.scrollWidth > one.clientWidth + 1 && one.clientWidth > 0)
        );
      })
      .map((one) => one.outerHTML.slice(0, 80)),
  );

test.use({ locale: "ko-KR", viewport: { width: 360, height: 640 }, hasTouch: true });

test("the views are in Korean and name every control", async ({ page }) => {
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  for (const view of ["problems", "boards", "hunt"]) {
    await page.locator(`#${view}-tab`).click();
    const outline = await page.locator("body").ariaSnapshot();
    expect(outline).toMatch(/button "[가-힣]/);
    expect(outline).not.toMatch(/- (button|combobox|textbox|spinbutton|slider|radio|checkbox)\b(?! ")|web-/);
  }
  await expect(page.getByRole("button", { name: "반례 찾기" })).toHaveCount(1);
});

test("the editor's placeholder follows the language", async ({ page }) => {
  await page.locator("#other-language").click();
  await expect(editor(page)).toContainText("Paste or type");
  await page.locator("#other-language").click();
  await load(page, "a.py", "print(1)");
  await load(page, "empty.py", "");
  await expect(editor(page)).toContainText("여기에 코드를");
});

test("the button and a fix's progress are in view, and nothing is cut off at 320 px", async ({ page }) => {
  await expect(page.locator("#hunt")).toBeInViewport({ ratio: 1 });
  await load(page, "백준_13460_구슬_탈출_2_다시_풀어_본_최종_진짜_최종.js", WRONG);
  await page.locator("#hunt").click();
  expect(await verdict(page)).toBe("wrong_answer");
  await expect(page.locator("#report h3").first()).toBeInViewport();
  await reveal(page);
  await press(page, "수정안 보기");
  await expect(page.locator("#progress")).toBeInViewport();
  await expect(page.locator("#apply")).toBeInViewport({ timeout: 200_000 });
  await press(page, "내 탐색 따라가기");
  await press(page, "처음 틀리는 곳으로");

  await page.setViewportSize({ width: 320, height: 568 });
  for (const language of ["ko", "en"]) {
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    for (const control of [
      "#program-history",
      "#history-close",
      "#problems-tab",
      "#boards-tab",
      "#playing",
      "#hunt-tab",
    ]) {
      await page.locator(control).click();
      expect(await cutOff(page), `${language}, after ${control}`).toEqual([]);
    }
    await page.locator("#other-language").click();
  }
});
