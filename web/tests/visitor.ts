// What the tests share: a server, and the things that a visitor does.
import fs from "node:fs";
import path from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { serve } from "../scripts/server.mjs";

export const ROOT = path.join(import.meta.dirname, "../..");
export const read = (file: string) => fs.readFileSync(path.join(ROOT, file), "utf8");
/** Its answer is 2. */
export const BOARD = "4 5\n#####\n#R..#\n#B#O#\n#####\n";

export const test = base.extend<{ site: Awaited<ReturnType<typeof serve>> }>({
  site: [
    async ({ page, context }, use) => {
      const site = await serve();
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(String(error)));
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
export const draft = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("tiltcart-draft-1") ?? "{}"));

export async function load(page: Page, name: string, code: string) {
  await page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(code) });
  await expect(page.locator("#name")).toHaveText(name);
}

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
