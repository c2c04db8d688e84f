// Finds the system's Chromium.
import fs from "node:fs";
import path from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

export function chromiumPath() {
  const onPath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => NAMES.map((name) => path.join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find((file) => fs.existsSync(file));
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return found;
}
