// Takes GCC's command lines, and builds for WebAssembly with Clang.
import type * as Clang from "@yowasp/clang";
import type { Files } from "../engine/protocol";
import { importFrom, serve } from "./serve";
import { STACK } from "./stack";

const FOR_COMPILING = [
  "-fno-exceptions",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
  "-fno-color-diagnostics",
  "-ferror-limit=0",
];
const FOR_LINKING = [
  "-lwasi-emulated-process-clocks",
  `-Wl,--stack-first,-z,stack-size=${STACK},--max-memory=${1 << 30},--export=__stack_pointer,--strip-all`,
];

function tree(files: Files): Clang.Tree {
  const root: Clang.Tree = {};
  for (const [path, content] of Object.entries(files)) {
    const names = path.split("/");
    const folder = names.slice(0, -1).reduce((outer, name) => (outer[name] ??= {}) as Clang.Tree, root);
    folder[names.at(-1) ?? ""] = content;
  }
  return root;
}

serve(async (runtime) => {
  const { commands, Exit } = await importFrom<typeof Clang>(runtime, "bundle.js");
  await commands.clang(undefined, {}, { fetchProgress() {} });

  return async ({ words: [tool, ...flags] }, files, output) => {
    const write = (bytes: Uint8Array | null) => void (bytes && output.write("errors", bytes));
    const made = flags[flags.indexOf("-o") + 1] ?? "";
    try {
      const all = [...flags, ...(flags.includes("-c") ? FOR_COMPILING : FOR_LINKING)];
      const result = await commands[tool === "gcc" ? "clang" : "clang++"](all, tree(files), {
        stdout: write,
        stderr: write,
        decodeASCII: false,
      });
      return { ending: "exit", files: { [made]: result?.[made] as Uint8Array } };
    } catch (error) {
      return error instanceof Exit ? { ending: "exit", status: 1 } : { ending: "feature", isSpent: true };
    }
  };
});
