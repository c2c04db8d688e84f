// Writes the whole page to dist/.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { build } from "vite";
import { writeLicences } from "./licences.mjs";
import { buildModules } from "./modules.mjs";
import { packRuntimes } from "./runtimes.mjs";

const crates = buildModules();
packRuntimes();
writeLicences(crates);
await build({ logLevel: "warn" });

const within = (/** @type {string} */ folder) =>
  fs.readdirSync(`dist/${folder}`).map((name) => `${folder}/${name}`);
const shell = ["./", ...within("assets")];
const version = createHash("sha256")
  .update(fs.readFileSync("dist/index.html"))
  .update(shell.join())
  .digest("hex")
  .slice(0, 12);
const files = JSON.stringify({ version, shell, runtimes: within("runtimes") });
fs.writeFileSync("dist/offline.js", `const FILES = ${files};\n${fs.readFileSync("src/offline.js", "utf8")}`);
