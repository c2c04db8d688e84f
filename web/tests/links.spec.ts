import { expect, type Page } from "@playwright/test";
import { BOARD, draft, editor, load, press, reload, saved, test } from "./visitor";

async function share(page: Page) {
  await page.locator("#share").click();
  return page.locator("#link").innerText();
}

test.beforeEach(async ({ page }) => {
  await load(page, "a.py", "print('비밀')");
  await page.locator("#boards-tab").click();
  await page.locator("#board-text").fill(BOARD);
});

test("a link carries the program only when asked", async ({ page }) => {
  const fields = async () =>
    Object.fromEntries(new URLSearchParams(new URL(await share(page)).hash.slice(1)));
  const always = { v: "1", kind: "tilt", board: BOARD };
  expect(await fields()).toEqual({ ...always, length: "28" });
  await page.locator("#with-program").check();
  expect(await fields()).toEqual({ ...always, length: "43", name: "a.py", code: "print('비밀')" });
});

test("a link of the first release opens whole, runs nothing and loses nothing", async ({ page, site }) => {
  await page.goto(`${site.address}#v=1&board=%23RO%23&code=print%282%29&name=b.py&language=py&judge=13459`);
  await expect(editor(page)).toHaveText("print(2)");
  expect(await draft(page)).toMatchObject({ name: "b.py", language: "py", judge: "13459" });
  await expect(page.locator("#board-text")).toHaveValue("#RO#");
  await press(page, "Go back to mine");
  await reload(page);
  await expect(editor(page)).toHaveText("print('비밀')");
  expect(await saved(page, "code")).toEqual(["print('비밀')", "print(2)"]);
  expect(await saved(page, "text")).toEqual(["#RO#", BOARD]);
  await expect(page.locator("#report")).toBeEmpty();
  await expect(page.locator("#stop")).toBeHidden();

  await page.goto(`${site.address}#v=2&board=x`);
  await expect(page.locator("#notice")).toContainText("newer version");
});

test("a link that is cut anywhere says so, and opens only on request", async ({ page, site }) => {
  await page.locator("#with-program").check();
  const fragment = new URL(await share(page)).hash;
  await page.locator("#board-text").fill("[[1,2,3,4]]");
  const cuts = Array.from({ length: fragment.length - 2 }, (_, end) => fragment.slice(0, end + 2));
  // The last two have no length, as the first release made them.
  const silent = await page.evaluate(
    async (cuts) => {
      const silent = [];
      for (const cut of cuts) {
        await new Promise((changed) => ((onhashchange = changed), (location.hash = cut)));
        if (!document.querySelector("#notice")?.textContent.includes("cut short")) silent.push(cut);
      }
      return silent;
    },
    [...cuts, "#v=1&code=print%28%27%EB%B9", "#v=1&board=%23RO%23%0"],
  );
  expect(silent).toEqual([]);
  await expect(page.locator("#board-text")).toHaveValue("[[1,2,3,4]]");
  await press(page, "Open what is left");
  await expect(page.locator("#board-text")).toHaveValue(/^#RO#/);

  await page.goto(site.address + fragment);
  await expect(page.locator("#board-text")).toHaveValue(BOARD);
  await expect(page.locator("#notice")).toBeEmpty();
});

test("Back, Forward and reload keep the view", async ({ page }) => {
  await reload(page);
  await expect(page.locator("#boards-view")).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page.locator("#hunt-view")).toBeVisible();
  await page.evaluate(() => history.forward());
  await expect(page.locator("#boards-view")).toBeVisible();
});
