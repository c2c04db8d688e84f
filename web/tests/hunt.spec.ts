import { expect } from "@playwright/test";
import { commandReport, hunt, load, paste, read, reveal, setNumber, test, verdict, WRONG } from "./visitor";

for (const name of ["carts_backtracking.py", "marbles_bfs.js", "marbles_bfs.cpp"]) {
  test(`${name} gets the command's counterexample and line`, async ({ page }) => {
    const command = commandReport(name, read(`examples/${name}`), "--seed", "7");
    await setNumber(page, "seed", 7);
    expect(await hunt(page, name, read(`examples/${name}`))).toBe(command.verdict);
    expect((await page.locator("#report .input pre").first().innerText()).trim()).toBe(command.input.trim());
    await reveal(page);
    await expect(page.locator("#report [aria-labelledby=tab-1] > .source").first()).toContainText(
      String(command.step.line),
    );
    await expect(page.locator("#editor .wrong-line").first()).toBeAttached();
  });
}

test("a right C program passes", async ({ page }) => {
  expect(await hunt(page, "13460.c", read("tests/corpus/13460/queue.c"))).toBe("passed");
  await expect(page.locator("#report")).toContainText(/with answers of up to \d+ /);
});

test("a pasted program's assumed problem is said, and can be changed in the report", async ({ page }) => {
  await paste(page, WRONG.replace(/^\/\/.*\n/gm, ""));
  await page.locator("#hunt").click();
  expect(await verdict(page)).toBe("wrong_answer");
  await expect(page.locator("#report .assumed")).toContainText("13460 (Marble Escape 2), assumed");
  await page.locator("#report .assumed select").selectOption("15653");
  expect(await verdict(page)).toBe("wrong_answer");
  await expect(page.locator("#judge")).toHaveValue("15653");
  await expect(page.locator("#report .panel > :first-child")).toContainText("15653");
  await expect(page.locator("#report .assumed")).toHaveCount(0);
});

test("where the problem is in doubt, any can be chosen, even the one that was assumed", async ({ page }) => {
  const choice = page.locator("#report .assumed select");
  await paste(page, 'console.log(require("fs").readFileSync(0, "utf8").length);');
  await page.locator("#hunt").click();
  expect(await verdict(page)).toBe("inconclusive");
  await expect(choice).toHaveValue("");
  await choice.selectOption("13460");
  expect(await verdict(page)).toBe("wrong_answer");
  await expect(page.locator("#judge")).toHaveValue("13460");
});

test("a syntax error comes first, on the user's own line, and is not put down to the browser", async ({
  page,
}) => {
  for (const [name, code, line] of [
    ["a.py", "n = input()\nif n = 1:\n    print(n)\n", "if n = 1:"],
    ["a.js", "function solution(maze) {\n  return maze +* 2;\n}\n", "return maze +* 2;"],
    ["a.c", "int main() {\n  int n = ;\n  return n;\n}\n", "int n = ;"],
  ]) {
    expect(await hunt(page, name, code), name).toBe("build_error");
    await expect(page.locator("#editor .wrong-line")).toHaveText([line]);
    await expect(page.locator("#report .panel > h3:first-child + .source code")).toHaveText(line);
    await expect(page.locator("#report")).not.toContainText(/may build|tiltcart|driver/i);
  }
});

test("Kotlin and Rust get the command to run instead", async ({ page, site }) => {
  expect(await hunt(page, "Main.kt", "fun main() {\n  println(readln())\n}\n")).toBe("build_error");
  await expect(page.locator("#report")).toContainText("Kotlin cannot run in a browser");
  await expect(page.locator("#report pre")).toContainText("tiltcart hunt Main.kt");
  await paste(page, 'use std::io;\nfn main() {\n  let mut line = String::new();\n  println!("{line}");\n}\n');
  await page.locator("#hunt").click();
  await expect(page.locator("#report")).toContainText("Rust cannot run in a browser");
  expect(site.requests.filter((path) => path.startsWith("runtimes/"))).toEqual([]);
});

test("a timeout is shown with its board, while its cause is still being looked for", async ({ page }) => {
  await load(page, "13460.js", 'require("fs").readFileSync(0); for (;;);');
  await page.locator("#hunt").click();
  await page.waitForFunction(() => document.querySelector("#report .stage svg"), null, { timeout: 200_000 });
  await expect(page.locator("#report:not([data-verdict]) h3").first()).toContainText("Timeout");
  expect(await verdict(page)).toBe("timeout");
  await expect(page.locator("#report .stage svg").first()).toBeInViewport();
  await expect(page.locator("#report .input pre").first()).toContainText("###");
});

test("Stop ends an endless loop, and the next hunt works", async ({ page }) => {
  await load(page, "13460.js", 'require("fs").readFileSync(0); for (;;);');
  await page.locator("#hunt").click();
  await page.waitForTimeout(3000);
  await page.locator("#stop").click();
  await expect(page.locator("#status")).toHaveText("Stopped.", { timeout: 1000 });
  expect(await hunt(page, "next.js", read("examples/marbles_bfs.js"))).toBe("wrong_answer");
});
