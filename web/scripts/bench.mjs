// Measures the built page beside the command. It needs `npm run build`,
// `cargo build --release` and Linux's `taskset`.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumPath } from "./browsers.mjs";
import { serve } from "./server.mjs";

const inRoot = (/** @type {string} */ file) => path.join(import.meta.dirname, "../..", file);
const site = await serve();
const browser = await chromium.launch({ executablePath: chromiumPath() });

/** How long a visitor is taken to look at their program before pressing Hunt. */
const PAUSE = 10_000;
const COMMAND = inRoot("target/release/tiltcart");
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bench"));

/**
 * Hunts a file in a newly loaded page, with one piece of its text replaced if asked.
 * @param {import("@playwright/test").Page} page
 * @param {string} file
 */
async function hunt(page, file, from = "", to = "") {
  const copy = path.join(scratch, file.replaceAll("/", "-"));
  fs.writeFileSync(copy, fs.readFileSync(inRoot(file), "utf8").replace(from, to));
  await page.goto(site.address);
  await page.locator("body.ready").waitFor();
  await page.locator("input[type=file]").setInputFiles(copy);
  await page.waitForTimeout(PAUSE);
  const start = performance.now();
  const since = () => (performance.now() - start) / 1000;
  await page.locator("#hunt").click();
  const patiently = { timeout: 200_000, polling: 50 };
  await page.waitForFunction('document.querySelector("#report > *")', null, patiently);
  const first = since();
  const report = page.locator("#report[data-verdict]");
  const boards = Number(await report.getAttribute("data-boards", patiently));
  return { copy, boards, first, seconds: since() };
}

// The offline copy is fetched only once the page is usable, so it does not count.
const first = await browser.newPage({ serviceWorkers: "block" });
await first.goto(site.address);
await first.locator("body.ready").waitFor();
const sizes = site.requests.map(
  (name) => gzipSync(fs.readFileSync(inRoot(`web/dist/${name || "index.html"}`))).length,
);
console.log(`Before it is usable: ${Math.round(sizes.reduce((sum, size) => sum + size) / 1000)} kB, gzipped`);
await first.close();
const java = fs.readdirSync(inRoot("web/dist/runtimes")).filter((name) => name.startsWith("java_"));
const javaBytes = fs.statSync(inRoot(`web/dist/runtimes/${java[0]}`)).size;
console.log(`Fetched for Java: ${Math.round(javaBytes / 1000)} kB, gzipped`);

const page = await browser.newPage();
console.log("| Program | Failing board | Explained | The command | Ratio |\n|---|--:|--:|--:|--:|");
for (const [file, ...edit] of [
  ["tests/corpus/13460/bfs.py", ">= 10", "> 10"],
  ["tests/corpus/13460/bfs.py", "red_steps > blue_steps", "red_steps < blue_steps"],
  ["tests/corpus/13460/bfs.py", "b[1] - dx", "b[1] - dy"],
  ["examples/carts_backtracking.py"],
  ["examples/marbles_bfs.js"],
  ["examples/marbles_bfs.cpp"],
  ["tests/corpus/13460/queue.c", "if (sunk[1])", "if (sunk[1] && !sunk[0])"],
  ["tests/corpus/13460/Escape.java", "* way > 0", "* way < 0"],
  ["tests/corpus/2178/Passage.java", "x >= columns", "x >= rows"],
]) {
  const { copy, first, seconds } = await hunt(page, file, ...edit);
  const start = performance.now();
  spawnSync(COMMAND, ["hunt", "--json", copy]);
  const native = (performance.now() - start) / 1000;
  const times = [first, seconds, native].map((time) => `${time.toFixed(1)} s`).join(" | ");
  console.log(`| ${file} ${edit.at(1) ?? ""} | ${times} | ${(seconds / native).toFixed(1)}× |`);
}

for (const file of [
  "tests/corpus/13460/bfs.py",
  "tests/corpus/13460/levels.js",
  "tests/corpus/13460/queue.c",
  "tests/corpus/13460/Escape.java",
]) {
  const ours = await hunt(page, file);
  const words = ["-c", "0", COMMAND, "hunt", "--json", inRoot(file)];
  const start = performance.now();
  const { boards } = JSON.parse(execFileSync("taskset", words, { encoding: "utf8" }));
  const rates = [ours.boards / ours.seconds, (boards * 1000) / (performance.now() - start)];
  console.log(
    `${file}: ${rates.map(Math.round).join(" boards/s, against ")}: ${(rates[0] / rates[1]).toFixed(2)}×`,
  );
}
await browser.close();
site.close();
fs.rmSync(scratch, { recursive: true });
