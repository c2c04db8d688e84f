import { expect, type Page } from "@playwright/test";
import { withEdits } from "../src/hunt/margin";
import { append, draft, editor, hunt, press, reveal, saved, test, verdict, WRONG } from "./visitor";

async function applyFix(page: Page) {
  await press(page, "Show a fix");
  await page.locator("#apply").click({ timeout: 200_000 });
}

test("a fix applies in an indented block, and is undone exactly after edits and a hunt", async ({ page }) => {
  const post = `1. My answer:\n\n${`\`\`\`js\n${WRONG}\`\`\``.replace(/^(?=.)/gm, "   ")}\n\n`;
  expect(await hunt(page, "13460.md", post)).toBe("wrong_answer");
  await reveal(page);
  const marked = await page.locator("#editor .wrong-part").first().textContent();
  expect(await page.locator("#report mark").allTextContents()).toContain(marked);
  await applyFix(page);
  const fixed: string = (await draft(page)).code;
  const changed = fixed.split("\n").filter((line, index) => line !== post.split("\n")[index]);
  expect(changed).toEqual([`   ${(await page.locator("#report .diff ins").textContent())?.slice(1)}`]);
  await expect(page.locator("#stale")).toBeVisible();
  await press(page, "Undo");
  expect((await draft(page)).code).toBe(post);

  await press(page, "Apply");
  await editor(page).press("ControlOrMeta+z");
  await expect(page.locator("#undo-fix")).toBeHidden();
  await editor(page).press("ControlOrMeta+Shift+KeyZ");
  await expect(page.locator("#apply")).toHaveText("Undo");
  await append(page, "Thanks!");
  await page.locator("#hunt").click();
  expect(await verdict(page)).toBe("passed");
  await press(page, "Undo the fix");
  expect((await draft(page)).code).toBe(post);
  expect(await saved(page, "code")).toContain(`${fixed}Thanks!`);
  await expect(page.locator("#undo-fix")).toBeHidden();
});

test("a replay and a report that are asked for during a fix wait for it", async ({ page, browserName }) => {
  expect(await hunt(page, "13460.js", WRONG)).toBe("wrong_answer");
  await reveal(page);
  const files: string[] = [];
  page.on("download", (file) => files.push(file.suggestedFilename()));
  // In one go, so that the fix cannot be over first.
  const isSaid = await page.evaluate(() => {
    for (const label of ["Show a fix", "Save the report", "Watch my", "Save the report", "Save it for"])
      [...document.querySelectorAll("button")].find((one) => one.textContent.startsWith(label))?.click();
    return document.querySelector("#queued")?.checkVisibility();
  });
  expect(isSaid).toBe(true);
  expect(await verdict(page)).toBe("wrong_answer");
  await expect(page.locator(".replay")).toBeVisible();
  await page.getByRole("tab", { name: "Fix" }).click();
  await expect(page.locator("#apply")).toBeVisible();
  await expect(page.locator("#queued")).toBeHidden();
  // Playwright sees no download in a stock Firefox.
  if (browserName !== "firefox") await expect.poll(() => files).toEqual(["13460.js.html", "13460.js.md"]);
});

test("edits take the margin of a quoted block, and are refused where they do not fit", () => {
  const [post, program] = ["> ```\n> a\n>\n> b\u00a0c\n> ```", "\na\n\nb c\n"];
  const edits = [
    { line: 3, old: "", new: "  new\n" },
    { line: 4, old: "b c\n", new: "d\ne\n" },
  ];
  expect(withEdits(post, program, edits)).toBe("> ```\n> a\n>   new\n>\n> d\n> e\n> ```");
  expect(withEdits(post.replace("> b", "> xb"), program, edits)).toBeUndefined();
  expect(withEdits("a\nb", "a\nb", [{ line: 2, old: "b", new: "c" }])).toBe("a\nc");
});
