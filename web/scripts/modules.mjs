// Builds the Rust crates into the page's WebAssembly modules.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const TARGET = "wasm32-unknown-unknown";

/** @typedef {{name: string, version: string, license: string | null, source: string | null, manifest_path: string}} Crate */

/** @param {string} program @param {string[]} words @param {Record<string, string>} [variables] */
function run(program, words, variables) {
  const env = { ...process.env, ...variables };
  return execFileSync(program, words, {
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 1 << 26,
  });
}

/** Gives the crates that went into them. @returns {Crate[]} */
export function buildModules() {
  if (!fs.existsSync(run("rustc", ["--print", "target-libdir", "--target", TARGET]).trim()))
    run("rustup", ["target", "add", TARGET]);
  /** @type {{packages: Crate[], target_directory: string}} */
  const { packages, target_directory: target } = JSON.parse(
    run("cargo", ["metadata", "--locked", "--format-version", "1", "--filter-platform", TARGET]),
  );
  const crate = (/** @type {string} */ name) =>
    /** @type {Crate} */ (packages.find((one) => one.name === name));

  const tools = path.join(target, "web-tools");
  fs.mkdirSync(tools, { recursive: true });

  // Quoted, as the paths may have spaces. The cc crate splits these as a shell would.
  const headers = JSON.stringify(
    path.join(path.dirname(crate("tree-sitter-language").manifest_path), "wasm/include"),
  );
  const variables = {
    CC_wasm32_unknown_unknown: shim(tools, "clang"),
    AR_wasm32_unknown_unknown: shim(tools, "ar"),
    CFLAGS_wasm32_unknown_unknown: `-I ${headers} -include stddef.h -Dstatic_assert=_Static_assert`,
    CC_SHELL_ESCAPED_FLAGS: "1",
  };
  /** For the bars that show their downloads. @type {Record<string, number>} */
  const sizes = {};
  for (const name of ["boards", "hunt", "java"]) {
    run(
      "cargo",
      [
        "build",
        "--locked",
        "-p",
        "tiltcart-web",
        "--profile",
        "web",
        "--target",
        TARGET,
        "--no-default-features",
        "--features",
        name,
      ],
      variables,
    );
    const module = path.join(target, TARGET, "web/tiltcart_web.wasm");
    const bindings = "run --locked -p tiltcart-web --no-default-features --example bindings".split(" ");
    run("cargo", [...bindings, module, "generated", name]);
    sizes[name] = fs.statSync(`generated/${name}_bg.wasm`).size;
  }
  fs.writeFileSync("generated/modules.json", JSON.stringify(sizes));
  const used = run("cargo", [
    "tree",
    "-p",
    "tiltcart-web",
    "--target",
    TARGET,
    "--edges",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  ]).split("\n");
  return packages.filter(
    (one) => one.source && used.some((line) => line.startsWith(`${one.name} v${one.version}`)),
  );
}

/** Writes a program that starts one of llvm.mjs's tools. @param {string} folder @param {string} tool */
function shim(folder, tool) {
  // Each run is short, so optimising Clang itself would take longer than it saves.
  const command = `node --liftoff-only "${path.resolve("scripts/llvm.mjs")}" ${tool}`;
  const [name, text] =
    process.platform === "win32"
      ? [`${tool}.cmd`, `@${command} %*\r\n`]
      : [tool, `#!/bin/sh\nexec ${command} "$@"\n`];
  fs.writeFileSync(path.join(folder, name), text, { mode: 0o755 });
  return path.join(folder, name);
}
