import { expect } from "@playwright/test";
import { draft, drop, editor, load, paste, press, read, RIGHT, test, WRONG } from "./visitor";

const CHOICES = { language: "js", judge: "15653" };

test.beforeEach(async ({ page }) => {
  await load(page, "mine.js", WRONG);
  await page.locator("#language").selectOption(CHOICES.language);
  await page.locator("#judge").selectOption(CHOICES.judge);
});

test("a revision keeps the user's choices, however it arrives", async ({ page }) => {
  const clear = async () => {
    await editor(page).press("ControlOrMeta+a");
    await page.keyboard.press("Delete");
  };
  const ways: [object, (code: string) => Promise<unknown>][] = [
    [{ name: "mine.js" }, (code) => load(page, "mine.js", code)],
    [{ name: "mine" }, (code) => paste(page, code)],
    [{ name: "mine" }, (code) => clear().then(() => paste(page, code))],
    [{ name: "second.js", language: "" }, (code) => drop(page, "second.js", Buffer.from(code))],
  ];
  for (const [index, [fields, arrive]] of ways.entries()) {
    const code = `${RIGHT}// Try ${index}\n`;
    await arrive(code);
    await expect.poll(() => draft(page)).toMatchObject({ ...CHOICES, ...fields, code });
    await expect(page.locator("#judge")).toHaveValue("15653");
    await expect(page.locator("#status")).toHaveText("The problem is still 15653.");
  }
});

test("a program that is pasted over its post keeps the problem in the post's name", async ({ page }) => {
  const code = WRONG.replaceAll("13460", "");
  await load(page, "15644.md", `My answer:\n\n\`\`\`js\n${code}\`\`\`\n`);
  await paste(page, code);
  await expect(page.locator("#language :checked")).toHaveText("Automatic: JavaScript");
  await expect(page.locator("#judge :checked")).toHaveText("Automatic: 15644");
});

test("an earlier version that is pasted again gets the latest choice", async ({ page }) => {
  await paste(page, RIGHT);
  await page.locator("#judge").selectOption("13459");
  await paste(page, WRONG);
  await expect(page.locator("#judge")).toHaveValue("13459");
});

test("another program, or one that names another problem, is not held to the choice", async ({ page }) => {
  for (const code of [read("tests/corpus/250134/paths.js"), `// 15644\n${RIGHT}`]) {
    await paste(page, code);
    await expect(page.locator("#judge")).toHaveValue("");
    await expect(page.locator("#status")).toContainText("no longer set to 15653");
    await page.keyboard.press("ControlOrMeta+z");
    expect(await draft(page)).toMatchObject({ ...CHOICES, name: "mine.js", code: WRONG });
  }
  await load(page, "boj15644.js", RIGHT);
  await expect(page.locator("#judge")).toHaveValue("");
});

test("a program that is pasted over starter code is for that problem", async ({ page }) => {
  await page.locator("#judge").selectOption("15644");
  await press(page, "Java");
  await paste(page, read("tests/corpus/13460/levels.js").replaceAll("13460", ""));
  expect(await draft(page)).toMatchObject({ name: "", language: "", judge: "15644" });
});
