// Runs Clang or llvm-ar from the npm package on real files, so that building the grammars for
// WebAssembly needs no C compiler on the machine. Usage: node llvm.mjs clang|ar ARGUMENT...
import fs from "node:fs";
import path from "node:path";
import { commands, Exit } from "@yowasp/clang";

const [tool, ...words] = process.argv.slice(2);
/** @type {import("@yowasp/clang").Tree} */
const files = {};

/** @param {string} folder @returns {import("@yowasp/clang").Tree} */
function sources(folder) {
  const entries = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() || /\.[ch]$/.test(entry.name));
  const read = (/** @type {fs.Dirent} */ entry) =>
    (entry.isDirectory() ? sources : fs.readFileSync)(path.join(folder, entry.name));
  return Object.fromEntries(entries.map((entry) => [entry.name, read(entry)]));
}

const outputIndex = tool === "ar" ? 1 : words.indexOf("-o") + 1 || -1;
/** The tools see only their own file system, so each path is copied into it under a short name. */
const inside = words.map((word, index) => {
  const name = index === outputIndex ? "output" : `input${index}`;
  const stat = fs.statSync(word, { throwIfNoEntry: false });
  if (!stat) return index === outputIndex ? name : word;
  if (stat.isDirectory() || word.endsWith(".c")) {
    files[name] = sources(stat.isDirectory() ? word : path.dirname(word));
    return stat.isDirectory() ? name : `${name}/${path.basename(word)}`;
  }
  const own = index === outputIndex ? name : path.basename(word);
  files[own] = fs.readFileSync(word);
  return own;
});

/** @param {NodeJS.WriteStream} stream */
const to = (stream) => (/** @type {Uint8Array | null} */ bytes) =>
  void (bytes && stream.write(bytes.slice()));
try {
  const options = {
    stdout: to(process.stdout),
    stderr: to(process.stderr),
    decodeASCII: false,
    fetchProgress() {},
  };
  const result = await commands[tool === "ar" ? "ar" : "clang"](inside, files, options);
  if (result?.output instanceof Uint8Array) fs.writeFileSync(words[outputIndex], result.output);
} catch (error) {
  if (!(error instanceof Exit)) throw error;
  process.exitCode = error.code;
}
