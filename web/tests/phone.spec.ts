import { expect, type Page } from "@playwright/test";
import { BOARD, editor, load, press, reveal, test, verdict, WRONG } from "./visitor";

/** The elements that reach past the screen, or whose own text is cut, outside what scrolls. */
const cutOff = (page: Page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll(
        "body *:not(svg *, pre, pre *, #editor *, .entry code, select, option, input, textarea)",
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
  for (const view of ["boards", "hunt"]) {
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

test("a swipe over the drawing scrolls, a tap paints, and a held finger drags", async ({
  page,
  context,
  browserName,
}) => {
  test.skip(browserName === "firefox", "Only Chromium takes a made-up swipe.");
  const [field, browser] = [page.locator("#board-text"), await context.newCDPSession(page)];
  const cell = (place: string) => page.locator(`#grid [aria-label^="${place}:"]`);
  async function swipe(place: string, [across, down]: number[], isHeld = false) {
    await page.evaluate(() => scrollTo(0, 0));
    const box = await cell(place).boundingBox();
    if (!box) throw new Error("The cell is not in view.");
    const touch = (type: "touchStart" | "touchMove", share: number) => {
      const [x, y] = [box.x + box.width * (0.5 + across * share), box.y + box.height * (0.5 + down * share)];
      return browser.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    };
    const started = touch("touchStart", 0);
    if (isHeld) await page.locator("#grid.held").waitFor();
    await Promise.all([started, touch("touchMove", 0.5)]);
    await touch("touchMove", 1);
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await page.locator("#boards-tab").click();
  await field.fill(BOARD);

  await swipe("2, 3", [1, 0], true);
  await expect(field).toHaveValue(BOARD.replace("#R..#", "#R###"));
  await cell("2, 4").tap();
  await expect(field).toHaveValue(BOARD.replace("#R..#", "#R#.#"));
  await field.fill(BOARD);
  await swipe("3, 2", [2, -1], true);
  await expect(field).toHaveValue("4 5\n#####\n#R.B#\n#.#O#\n#####\n");
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await field.fill(BOARD);
  for (const place of ["2, 3", "3, 2", "4, 4"]) {
    await swipe(place, [0, -3]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(field).toHaveValue(BOARD);
  }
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
  for (const part of ["#report svg.board", ".replay .controls", ".replay .code .current"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 320, height: 568 });
  for (const language of ["ko", "en"]) {
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    for (const control of [
      "#program-history",
      "#history-close",
      "#fold",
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
