// Runs a C or C++ executable, as a new instance for each board.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { isStackOverflow, type Result, serve, WRITTEN_FILES } from "./serve";
import { STACK } from "./stack";

/** What Linux would send for the same fault. */
const SIGNALS = { abort: 6, division: 8, segmentation: 11 };
/** An allocation that fails with this much in use has met the limit of 1 GiB. */
const NEARLY_FULL = STACK + (400 << 20);

interface Exports {
  memory: WebAssembly.Memory;
  _start(): unknown;
  __stack_pointer: { value: number };
}

/** A file whose writes go straight to a function, as the shim's own copies itself on each. */
class Sink extends File {
  constructor(private readonly write: (bytes: Uint8Array) => void) {
    super([]);
  }

  override path_open() {
    return { ret: 0, fd_obj: new ConsoleStdout(this.write) as unknown as OpenFile };
  }
}

function crash(error: unknown, { memory, __stack_pointer: stack }: Exports): Result {
  if (isStackOverflow(error) || stack.value <= 0 || stack.value > STACK) return { ending: "stack" };
  if (memory.buffer.byteLength > NEARLY_FULL) return { ending: "memory" };
  if (!(error instanceof WebAssembly.RuntimeError)) return { ending: "feature" };
  const isAbort = /unreachable/i.test(error.message);
  return {
    ending: "signal",
    status: isAbort ? SIGNALS.abort : /zero/.test(error.message) ? SIGNALS.division : SIGNALS.segmentation,
  };
}

const modules = new WeakMap<Uint8Array, WebAssembly.Module>();

serve(() =>
  Promise.resolve(({ words: [path = ""], input, variant }, files, output) => {
    const bytes = files[path.replace("/work/", "")] as Uint8Array<ArrayBuffer>;
    const module = modules.get(bytes) ?? new WebAssembly.Module(bytes);
    modules.set(bytes, module);
    const board = new File(new TextEncoder().encode(input));
    const writer = (name: string) => (part: Uint8Array) => output.write(name, part);
    const folder = new Map<string, File>([
      ["tiltcart-input.txt", board],
      ...WRITTEN_FILES.map((name) => [name, new Sink(writer(name))] as const),
    ]);
    const descriptors = [
      new OpenFile(board),
      new ConsoleStdout(writer("printed")),
      new ConsoleStdout(writer("errors")),
      new PreopenDirectory(".", folder),
      new PreopenDirectory("/dev", new Map([["stdin", board]])),
    ];
    const system = new WASI(
      ["program"],
      [`TILTCART_VARIANT=${variant ?? 0}`, "ONLINE_JUDGE=true"],
      descriptors,
      { debug: false },
    );
    let exports: Exports | undefined;
    try {
      exports = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system.wasiImport })
        .exports as unknown as Exports;
      return { ending: "exit", status: system.start({ exports }) };
    } catch (error) {
      return exports ? crash(error, exports) : { ending: "memory", isSpent: true };
    }
  }),
);
