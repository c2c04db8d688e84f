import { spawnSync } from "node:child_process";
import { expect } from "@playwright/test";
import { draft, hunt, load, press, read, ROOT, test, verdict } from "./visitor";

for (const name of ["carts_backtracking.py", "marbles_bfs.js", "marbles_bfs.cpp"]) {
  test(`${name} gets the command's counterexample and line`, async ({ page }) => {
    const words = ["run", "--quiet", "--", "hunt", "--json", "--seed", "7", `examples/${name}`];
    const command = JSON.parse(spawnSync("cargo", words, { cwd: ROOT, encoding: "utf8" }).stdout);
    await page.locator("#seed").fill("7");
    expect(await hunt(page, name, read(`examples/${name}`))).toBe(command.verdict);
    expect((await page.locator("#report .input pre").first().innerText()).trim()).toBe(command.input.trim());
    await expect(page.locator("#report .source").first()).toContainText(String(command.step.line));
    await expect(page.locator("#editor .wrong-line").first()).toBeAttached();
  });
}

test("a right C program passes", async ({ page }) => {
  expect(await hunt(page, "13460.c", read("tests/corpus/13460/queue.c"))).toBe("passed");
});

test("a fix is applied, undone, and passes", async ({ page }) => {
  const right = read("examples/marbles_bfs.js").replace("${nry},${nrx}", "${nry},${nrx},${nby},${nbx}");
  const wrong = right.replace("redSteps > blueSteps", "redSteps < blueSteps");
  expect(await hunt(page, "13460.js", wrong)).toBe("wrong_answer");
  await press(page, "Show a fix");
  await page.locator("#apply").click({ timeout: 200_000 });
  await expect(page.locator("#report .diff ins")).toHaveCount(1);
  await expect(page.locator("#stale")).toBeVisible();
  await press(page, "Undo");
  expect((await draft(page)).code).toBe(wrong);
  await press(page, "Apply");
  await page.locator("#hunt").click();
  expect(await verdict(page)).toBe("passed");
});

test("Java gets the command to run instead", async ({ page, site }) => {
  expect(await hunt(page, "Main.java", read("tests/corpus/13460/Escape.java"))).toBe("build_error");
  await expect(page.locator("#report")).toContainText("Java cannot run in a browser");
  await expect(page.locator("#report pre")).toContainText("tiltcart hunt Main.java");
  expect(site.requests.filter((path) => path.startsWith("runtimes/"))).toEqual([]);
});

test("Stop ends an endless loop, and the next hunt works", async ({ page }) => {
  await load(page, "13460.js", 'require("fs").readFileSync(0); for (;;);');
  await page.locator("#hunt").click();
  await page.waitForTimeout(3000);
  await page.locator("#stop").click();
  await expect(page.locator("#status")).toHaveText("Stopped.", { timeout: 1000 });
  expect(await hunt(page, "next.js", read("examples/marbles_bfs.js"))).toBe("wrong_answer");
});

test("after one visit it works offline, with the draft", async ({ page, site }) => {
  const code = read("examples/marbles_bfs.js");
  expect(await hunt(page, "a.js", code)).toBe("wrong_answer");
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.close();
  await page.reload();
  await page.locator("#hunt").click();
  expect(await verdict(page)).toBe("wrong_answer");
  expect((await draft(page)).code).toBe(code);
});
