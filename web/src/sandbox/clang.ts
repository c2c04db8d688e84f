// Takes GCC's command lines, and builds for WebAssembly with Clang.
import type * as Clang from "@yowasp/clang";
import type { Files } from "../engine/protocol";
import { preamble } from "./preamble";
import { importFrom, serve } from "./serve";
import { STACK, stackForExperiments } from "./stack";

const FOR_COMPILING = [
  "-fno-exceptions",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
  "-fno-color-diagnostics",
  "-ferror-limit=0",
  "-fstack-usage",
];
const forLinking = (stack: number) => [
  "-lwasi-emulated-process-clocks",
  `-Wl,--stack-first,-z,stack-size=${stack},--max-memory=${1 << 30},--export=__stack_pointer,--strip-all`,
];
/** Where the compiler lists each function with the size of its frame. */
const FRAMES = "program.su";
/** The executables that hold edited copies, as crates/languages/src/c/variants.rs names them. */
const EXPERIMENTS = /^(variants|alone)/;

/** The first dialect that a C++ build tries, and nearly always the last. */
const USUAL_DIALECT = "-std=gnu++17";
const PRECOMPILING = [
  USUAL_DIALECT,
  ..."-O2 -w -idirafter fallback -x c++-header headers.h -o headers.pch -fpch-instantiate-templates".split(
    " ",
  ),
];
/** Clang would refuse it for a copy that is built with less optimisation. */
const PRECOMPILED = "-include-pch headers.pch -Xclang -fno-validate-pch".split(" ");

interface Headers {
  lines: string[];
  /** None if they did not compile. The program's own build then says why. */
  files?: Files;
}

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

  let headers: Headers = { lines: [] };

  async function precompile(lines: string[], files: Files): Promise<Headers> {
    const own = { "headers.h": lines.join("\n") };
    try {
      const quietly = { stdout: null, stderr: null, decodeASCII: false };
      const made = await commands["clang++"](
        [...PRECOMPILING, ...FOR_COMPILING],
        tree({ ...files, ...own }),
        quietly,
      );
      return { lines, files: { ...own, "headers.pch": made?.["headers.pch"] as Uint8Array } };
    } catch {
      return { lines };
    }
  }

  /** Parsing the standard headers is most of a build, and a hunt builds several copies of a program. */
  async function headersFor(flags: string[], files: Files): Promise<Files | undefined> {
    const program = files["tiltcart_program.cpp"];
    if (typeof program !== "string" || !flags.includes(USUAL_DIALECT) || flags.includes("-include")) return;
    // Only the program itself is optimised. Its copies begin with tiltcart's own code.
    if (flags.includes("-O2")) {
      const lines = preamble(program);
      const isCovered =
        headers.lines.length > 0 && headers.lines.every((line, index) => line === lines[index]);
      if (!isCovered) headers = lines.length > 0 ? await precompile(lines, files) : { lines };
    }
    return headers.lines.every((line) => program.includes(line)) ? headers.files : undefined;
  }

  return async ({ words: [tool, ...flags] }, files, output) => {
    const write = (bytes: Uint8Array | null) => void (bytes && output.write("errors", bytes));
    const made = flags[flags.indexOf("-o") + 1] ?? "";
    try {
      const precompiled = await headersFor(flags, files);
      const frames = EXPERIMENTS.test(made) ? (files[FRAMES] as Uint8Array | undefined) : undefined;
      const stack = frames ? stackForExperiments(new TextDecoder().decode(frames)) : STACK;
      const all = [
        ...(precompiled ? PRECOMPILED : []),
        ...flags,
        ...(flags.includes("-c") ? FOR_COMPILING : forLinking(stack)),
      ];
      const result = await commands[tool === "gcc" ? "clang" : "clang++"](
        all,
        tree({ ...files, ...precompiled }),
        {
          stdout: write,
          stderr: write,
          decodeASCII: false,
        },
      );
      const kept = [made, FRAMES].filter((name) => result?.[name]);
      return {
        ending: "exit",
        files: Object.fromEntries(kept.map((name) => [name, result?.[name] as Uint8Array])),
      };
    } catch (error) {
      return error instanceof Exit ? { ending: "exit", status: 1 } : { ending: "feature", isSpent: true };
    }
  };
});
