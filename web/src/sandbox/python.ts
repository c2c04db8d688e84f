// Runs Python with Pyodide.
import type * as Pyodide from "pyodide";
import glue from "../../../crates/languages/src/python/browser.py?raw";
import type { Ending, Files } from "../engine/protocol";
import { importFrom, isStackOverflow, Output, RUNTIME, serve, WRITTEN_FILES } from "./serve";

const INPUT = "/work/tiltcart-input.txt";
const MAX_MEMORY = 1 << 30;
const SIGINT = 2;

interface Internals {
  _module: { HEAP8: Int8Array };
}
type Config = NonNullable<Parameters<typeof Pyodide.loadPyodide>[0]>;

serve(async (runtime) => {
  // Pyodide refuses a Worker that has this, and the sandbox can start no other kind.
  Object.assign(globalThis, { importScripts: undefined });
  const { loadPyodide } = await importFrom<typeof Pyodide>(runtime, "pyodide.mjs");
  const { default: createPyodideModule } = await importFrom<{ default: Config["createPyodideModule"] }>(
    runtime,
    "pyodide.asm.mjs",
  );
  const pyodide = await loadPyodide({
    indexURL: RUNTIME,
    createPyodideModule,
    jsglobals: {},
    env: { ONLINE_JUDGE: "true" },
  });
  const { FS } = pyodide;

  let [output, deadline] = [new Output(), Infinity];
  let [stoppedFor, installed]: [Ending | undefined, Files | undefined] = [undefined, undefined];
  const writer = (name: string) => ({
    write: (bytes: Uint8Array) => (output.write(name, bytes), bytes.length),
  });
  pyodide.setStdout(writer("printed"));
  pyodide.setStderr(writer("errors"));
  const memory = () => (pyodide as unknown as Internals)._module.HEAP8.length;
  // Python polls this as it would a signal's flag. Shared memory needs headers, so a getter stands in.
  const signal = {
    get 0() {
      stoppedFor ??=
        performance.now() > deadline ? "timeout" : memory() > MAX_MEMORY ? "out-of-memory" : undefined;
      return stoppedFor && deadline < Infinity ? SIGINT : 0;
    },
    set 0(_) {},
  };
  FS.mkdirTree("/work/variants");
  FS.chdir("/work");
  FS.unlink("/dev/stdin");
  FS.symlink(INPUT, "/dev/stdin");
  const run = pyodide.runPython(`${glue}\nrun`) as (
    folder: number,
    command: string,
    variant: string,
  ) => number;
  pyodide.setInterruptBuffer(signal as unknown as Int32Array);

  return ({ folder, words, input, limit, variant }, files, given) => {
    if (files !== installed)
      for (const [name, text] of Object.entries((installed = files))) FS.writeFile(name, text);
    FS.writeFile(INPUT, input);
    [output, deadline, stoppedFor] = [given, performance.now() + limit, undefined];
    let status = 1;
    try {
      status = run(
        folder,
        words.slice(words.findIndex((word) => word.endsWith("driver.py"))).join("\n"),
        variant == null ? "" : `variants/${variant}`,
      );
    } catch (error) {
      // Being stopped raises an exception anywhere. Anything else has broken the interpreter.
      if (!(stoppedFor && error instanceof pyodide.ffi.PythonError))
        return { ending: isStackOverflow(error) ? "stack" : "feature", isSpent: true };
    } finally {
      deadline = Infinity;
    }
    for (const name of WRITTEN_FILES.filter((name) => FS.analyzePath(name).exists)) {
      output.write(name, FS.readFile(name));
      FS.unlink(name);
    }
    if (stoppedFor) delete output.texts.errors;
    const lacksFeature =
      /can't start new thread|Errno 52|emscripten|Pyodide/.test(output.texts.errors ?? "") && status !== 0;
    return {
      ending: stoppedFor ?? (lacksFeature ? "feature" : "exit"),
      status,
      isSpent: memory() > MAX_MEMORY / 2,
    };
  };
});
