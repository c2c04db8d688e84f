// What the tests share: a server, and the things that a visitor does.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { serve } from "../scripts/server.mjs";

export const ROOT = path.join(import.meta.dirname, "../..");
export const read = (file: string) => fs.readFileSync(path.join(ROOT, file), "utf8");
/** Its answer is 2. */
export const BOARD = "4 5\n#####\n#R..#\n#B#O#\n#####\n";
/** A right program, and the same with one mistake that has a fix. JavaScript starts soonest. */
export const RIGHT = read("examples/marbles_bfs.js").replace("${nry},${nrx}", "${nry},${nrx},${nby},${nbx}");
export const WRONG = RIGHT.replace("redSteps > blueSteps", "redSteps < blueSteps");

/** `TILTCART` names a command that is built already, as a first build can outlast a test. */
const [COMMAND, ...FIRST_WORDS] = process.env.TILTCART
  ? [process.env.TILTCART]
  : ["cargo", "run", "--quiet", "--"];

/** What the command reports of a program. */
export function commandReport(name: string, code: string, ...flags: string[]) {
  const file = path.join(fs.mkdtempSync(path.join(os.tmpdir(), "tiltcart")), name);
  fs.writeFileSync(file, code);
  const { stdout } = spawnSync(COMMAND, [...FIRST_WORDS, "hunt", "--json", ...flags, file], {
    cwd: ROOT,
    encoding: "utf8",
  });
  fs.rmSync(path.dirname(file), { recursive: true });
  return JSON.parse(stdout);
}

export const test = base.extend<{ site: Awaited<ReturnType<typeof serve>>; hasOfflineCopy: boolean }>({
  hasOfflineCopy: [true, { option: true }],
  site: [
    async ({ page, context, hasOfflineCopy }, use) => {
      const site = await serve();
      if (!hasOfflineCopy)
        await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
      const faults: string[] = [];
      // Firefox counts what a test has had refused or blocked on purpose as the page's error.
      const provoked = /^Loading Worker from|^Content-Security-Policy: .*\/leak /;
      page.on("pageerror", (error) => provoked.test(String(error)) || faults.push(String(error)));
      page.on("dialog", (dialog) => faults.push(dialog.message()));
      context.on("requestfinished", (request) => {
        if (request.url().startsWith("http") && !request.url().startsWith(site.address))
          faults.push(request.url());
      });
      await page.goto(site.address);
      await ready(page);
      await use(site);
      site.close();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const ready = (page: Page) => page.locator("body.ready").waitFor();
export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).first().click();
export const editor = (page: Page) => page.locator("#editor .cm-content");
/** The program that is open, as it is saved. The editor itself draws only the lines in view. */
export const draft = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage[localStorage["tiltcart-2-open-program"]] ?? "{}"));
/** One field of every saved program or board, sorted. */
export const saved = (page: Page, field: "code" | "text") =>
  page.evaluate(
    (field) =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(`tiltcart-2-${field === "code" ? "program" : "board"}-`))
        .map((key): string => JSON.parse(localStorage[key])[field])
        .sort(),
    field,
  );

export async function reload(page: Page) {
  await page.reload();
  await ready(page);
}

/** By keys, as `fill` does nothing to a number field in Firefox. */
export async function setNumber(page: Page, id: string, value: number) {
  await page.locator(`#${id}`).selectText();
  await page.keyboard.type(String(value));
  await page.keyboard.press("Tab");
}

/** Pastes over the whole of the editor. */
export async function paste(page: Page, text: string) {
  await editor(page).press("ControlOrMeta+a");
  await editor(page).evaluate((target, text) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    target.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
  }, text);
}

/** Types at the end of the editor. */
export async function append(page: Page, text: string) {
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.type(text);
}

export async function drop(page: Page, name: string, bytes: Buffer) {
  await editor(page).evaluate(
    (target, { name, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, bytes: [...bytes] },
  );
}

export async function load(page: Page, name: string, code: string) {
  await page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(code) });
  await expect(page.locator("#name")).toHaveText(name);
}

/** Opens every hint before the fix. */
export async function reveal(page: Page) {
  const next = page.locator("#report .offers button.primary");
  while ((await next.count()) > 0) await next.click();
}

/** The hint that is on show. */
export const panel = (page: Page) => page.locator("#report .panel:visible");
export const stage = (page: Page) => page.locator("#report svg.board");

export async function verdict(page: Page) {
  await page.locator("#stop").waitFor({ state: "hidden", timeout: 200_000 });
  return (await page.locator("#report").getAttribute("data-verdict")) ?? page.locator("#status").innerText();
}

export async function hunt(page: Page, name: string, code: string) {
  await load(page, name, code);
  await page.locator("#hunt").click();
  return verdict(page);
}

/** Runs a program for 13460 on `BOARD` alone, which is far quicker than a hunt. */
export async function runOnce(page: Page, name: string, code: string) {
  await load(page, name, code);
  await page.locator("#judge").selectOption("13460");
  await page.locator("#boards-tab").click();
  await page.locator("#board-text").fill(BOARD);
  await page.locator("#run").click();
  return verdict(page);
}
