// Packs the languages' runtimes for the page. They are compressed here, as a static host may not.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { gzipSync } from "node:zlib";

const RUNTIMES = {
  python: [
    "node_modules/pyodide",
    "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json",
  ],
  javascript: ["node_modules/@jitl/quickjs-wasmfile-release-sync/dist", "emscripten-module.wasm"],
  java: ["generated", "java_bg.wasm"],
  clang: [
    "node_modules/@yowasp/clang/gen",
    "bundle.js llvm.core.wasm llvm.core2.wasm llvm.core3.wasm llvm.core4.wasm llvm-resources.tar",
  ],
};
const PUBLIC = "generated/public";

/**
 * Clang's file system copies a whole file on each write to it, which for precompiled headers comes to
 * 25 GB. This gives a file room to grow.
 * @param {string} bundle
 */
function withQuickWrites(bundle) {
  const copying =
    /const newData = new Uint8Array\(Math\.max\(this\.file\.data\.length, offset \+ contents\.length\)\);\s*newData\.set\(this\.file\.data\);/;
  if (!copying.test(bundle))
    throw new Error("@yowasp/clang has changed. See whether it still needs withQuickWrites.");
  return bundle.replace(
    copying,
    `const file = this.file, size = Math.max(file.data.length, offset + contents.length);
    if (file.room?.buffer !== file.data.buffer || size > file.room.length)
      (file.room = new Uint8Array(2 * size)).set(file.data);
    const newData = file.room.subarray(0, size);`,
  );
}

export function packRuntimes() {
  fs.mkdirSync(`${PUBLIC}/runtimes`, { recursive: true });
  const stale = new Set(fs.readdirSync(`${PUBLIC}/runtimes`).map((name) => `runtimes/${name}`));
  /** @param {string} folder @param {string} name */
  function pack(folder, name) {
    const original = fs.readFileSync(`${folder}/${name}`);
    const bytes = name === "bundle.js" ? Buffer.from(withQuickWrites(original.toString())) : original;
    // Not `.gz`, which some hosts would unpack on the way.
    const path = `runtimes/${name}.${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.bin`;
    if (!stale.delete(path)) fs.writeFileSync(`${PUBLIC}/${path}`, gzipSync(bytes));
    return { name, path, size: fs.statSync(`${PUBLIC}/${path}`).size };
  }
  const packed = Object.entries(RUNTIMES).map(([runtime, [folder, names]]) => [
    runtime,
    names.split(" ").map((name) => pack(folder, name)),
  ]);
  for (const path of stale) fs.rmSync(`${PUBLIC}/${path}`);
  fs.writeFileSync("generated/runtimes.json", JSON.stringify(Object.fromEntries(packed)));
}
