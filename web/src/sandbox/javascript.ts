// Runs JavaScript. The browser's own engine cannot limit a program's memory, and running out kills the
// tab, so a program runs in QuickJS. That is far slower than Node, so one that proves slow without
// using more memory moves to the browser's engine.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSHandle } from "quickjs-emscripten-core";
import node from "../../../crates/languages/src/javascript/browser.cjs?raw";
import type { Ending } from "../engine/protocol";
import { isStackOverflow, type Output, type Result, serve } from "./serve";

const PROGRAM = "tiltcart_program.js";
const PARAMETERS = "tiltcart, require, process, console, module, exports, __filename, __dirname";
/** In WebAssembly's pages of 64 KiB: 16 MiB, and 768 MiB. */
const PAGES = { initial: 256, maximum: 12_288 };
/** In bytes. With more, the browser's own stack would run out first. */
const STACK = 300_000;
/** For how many milliseconds a run is watched in QuickJS, and one that decides a verdict. */
const WATCHED = { usual: 300, alone: 2000 };
/** After moving this many times, a program starts in the browser's engine. */
const TRUSTED_MOVES = 3;

interface Job {
  source: string;
  mode: string;
  shape: string;
  input: string;
  output: Output;
}
type End = number | Ending;

const resultOf = (end: End): Result =>
  typeof end === "number" ? { ending: "exit", status: end } : { ending: end };
const evaluate = (text: string): unknown => (0, eval)(text);

async function inBrowser({ source, mode, shape, input, output }: Job): Promise<Result> {
  const before = Object.getOwnPropertyDescriptors(globalThis);
  let end: End | undefined;
  const host = {
    write: (name: string, text: string) => end ?? output.write(name, text),
    end: (how: End) => (end ??= how),
  };
  const start = evaluate(`(() => { ${node}\nreturn runProgram; })()`) as (
    ...values: unknown[]
  ) => () => boolean;
  const pause = setTimeout.bind(globalThis);
  try {
    const next = start(evaluate(`${source}\n//# sourceURL=${PROGRAM}`), mode, shape, input, host);
    do await new Promise((resume) => pause(resume));
    while (end === undefined && next());
  } finally {
    for (const name of Object.keys(globalThis).filter((name) => !(name in before)))
      Reflect.deleteProperty(globalThis, name);
    Object.defineProperties(globalThis, before);
  }
  return resultOf(end ?? 0);
}

serve(async (runtime) => {
  const wasmMemory = new WebAssembly.Memory(PAGES);
  const wasmBinary = await runtime["emscripten-module.wasm"]?.arrayBuffer();
  const quick = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmBinary, wasmMemory, locateFile: (name) => name }),
  );
  const hasGrown = () => wasmMemory.buffer.byteLength > PAGES.initial << 16;
  const moves = new Map<string, number>();

  /** It gives "speed" with no growth if the program should move. */
  function inQuickJs({ source, mode, shape, input, output }: Job, limit: number, watched: number): End {
    const [begun, engine] = [performance.now(), quick.newRuntime({ maxStackSizeBytes: STACK })];
    const [context, handles] = [engine.newContext(), [] as QuickJSHandle[]];
    let end: End | undefined;
    engine.setInterruptHandler(() => {
      if (performance.now() - begun > (hasGrown() ? limit : Math.min(limit, watched))) end ??= "speed";
      return end !== undefined;
    });
    const keep = (handle: QuickJSHandle) => (handles.push(handle), handle);
    const value = (result: ReturnType<typeof context.evalCode>) => {
      if (!result.error) return keep(result.value);
      const { name, message, stack } = (context.dump(keep(result.error)) ?? {}) as Record<
        string,
        string | undefined
      >;
      if (end === undefined) output.write("errors", `${name}: ${message}\n${stack}`);
      end ??= name === "SyntaxError" ? 1 : "memory";
      return context.undefined;
    };
    const host = keep(context.newObject());
    context.setProp(
      host,
      "write",
      keep(
        context.newFunction(
          "write",
          (name, text) => void (end ?? output.write(context.getString(name), context.getString(text))),
        ),
      ),
    );
    context.setProp(
      host,
      "end",
      keep(context.newFunction("end", (how) => void (end ??= context.dump(how) as End))),
    );
    const start = value(
      context.evalCode(`(() => { ${node}\nreturn runProgram; })()`, "node", { type: "global" }),
    );
    const main = value(context.evalCode(source, PROGRAM, { type: "global" }));
    const texts = [mode, shape, input].map((text) => keep(context.newString(text)));
    const next = value(context.callFunction(start, context.undefined, main, ...texts, host));
    while (end === undefined) {
      engine.executePendingJobs().dispose();
      if (end === undefined && !context.dump(value(context.callFunction(next, context.undefined)))) end ??= 0;
    }
    // A Worker that has grown is replaced, which frees far more quickly.
    if (!hasGrown()) [...handles, context, engine].forEach((owned) => owned.dispose());
    return end;
  }

  return async ({ folder, words, input, limit, variant, isAlone }, files, output) => {
    const [mode = "", shape = ""] = words.slice(words.findIndex((word) => word.endsWith("driver.cjs")) + 1);
    // The adapted text has one line of its own on top, which joins the user's first.
    const body = String(files[variant == null ? PROGRAM : `variants/${variant}`]).replace("\n", " ");
    const [job, key] = [
      { source: `(function (${PARAMETERS}) { ${body} })`, mode, shape, input, output },
      `${folder} ${variant}`,
    ];
    const watched = isAlone ? WATCHED.alone : WATCHED.usual;
    try {
      if ((moves.get(key) ?? 0) < TRUSTED_MOVES) {
        const end = inQuickJs(job, limit, watched);
        if (hasGrown() || end !== "speed" || limit <= watched)
          return { ...resultOf(end), isSpent: hasGrown() };
      }
      for (const name of Object.keys(output.texts)) output.texts[name] = "";
      const result = await inBrowser(job);
      moves.set(key, (moves.get(key) ?? 0) + 1);
      return result;
    } catch (error) {
      return { ending: isStackOverflow(error) ? "stack" : "feature", isSpent: true };
    }
  };
});
