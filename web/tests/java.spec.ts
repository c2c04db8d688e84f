import { expect } from "@playwright/test";
import { commandReport, hunt, press, read, reload, reveal, runOnce, test, verdict } from "./visitor";

const RIGHT = read("tests/corpus/13460/Escape.java");
const WRONG = RIGHT.replace("(red - blue) * way > 0", "(red - blue) * way < 0");
const inMain = (body: string) =>
  `import java.util.*;\npublic class Main {\n  public static void main(String[] words) {\n    ${body}\n  }\n}\n`;

test("a wrong program gets the command's board and cause, a replay, and a fix that passes", async ({
  page,
  site,
}) => {
  const command = commandReport("Main.java", WRONG, "--judge", "13460");
  expect(site.requests.filter((path) => path.includes("java_bg"))).toEqual([]);
  expect(await hunt(page, "13460.java", WRONG)).toBe(command.verdict);
  expect((await page.locator("#report .input pre").first().innerText()).trim()).toBe(command.input.trim());
  await reveal(page);
  const line = WRONG.split("\n")[command.causes[0].line - 1];
  await expect(page.locator("#editor .wrong-line")).toHaveText([line.trim()]);
  await page.getByRole("button", { name: /^Watch my/ }).click();
  await expect(page.locator("#report .tree")).toBeVisible({ timeout: 60_000 });
  await press(page, "Show a fix");
  await page.locator("#apply").click({ timeout: 200_000 });
  await page.locator("#hunt").click();
  expect(await verdict(page)).toBe("passed");
  await expect(page.locator("#report")).toContainText("compiler of its own");
});

test("a solution with objects passes, and then runs offline", async ({ page, site }) => {
  const program = read("tests/corpus/250134/Points.java");
  expect(await hunt(page, "Solution.java", program)).toBe("passed");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();
  await reload(page);
  expect(await runOnce(page, "Main.java", RIGHT)).toBe("passed");
});

test("a crash has the JDK's exception, on the user's line", async ({ page }) => {
  expect(
    await runOnce(page, "Main.java", inMain("new Scanner(System.in).next();\n    new Stack<>().pop();")),
  ).toBe("crash");
  await expect(page.locator("#report")).toContainText(/EmptyStackException\s+at Main.main\(Main.java:5\)/);
});

test("a compile error is the program's, and what the page lacks is not", async ({ page }) => {
  const report = page.locator("#report");
  expect(await hunt(page, "Main.java", inMain("int cells = 1L;"))).toBe("build_error");
  await expect(report).toContainText("possible lossy conversion from long to int");
  await expect(report).toContainText("compiler of its own");
  await expect(page.locator("#editor .wrong-line")).toHaveText(["int cells = 1L;"]);

  expect(await hunt(page, "Other.java", inMain("new Random().nextInt();"))).toBe("build_error");
  await expect(report).toContainText("does not have java.util.Random");
  await expect(report).toContainText("says nothing of the program");
  await expect(report.locator("pre").last()).toContainText("tiltcart hunt Main.java");
});

test("a search that fills the memory does not take the tab with it", async ({ page }) => {
  const body =
    "new Scanner(System.in).next();\n    for (Queue<int[][]> all = new LinkedList<>();;) all.add(new int[9][9]);";
  expect(await runOnce(page, "Main.java", inMain(body))).toBe("inconclusive");
  await expect(page.locator("#report")).toContainText("ran out of the browser's memory");
});
