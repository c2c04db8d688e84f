// What every Worker in the sandbox shares: taking tasks, and keeping a program's output.
import type { Files, FromWorker, Reply, Task, ToWorker } from "../engine/protocol";

/** A batch that has taken this many milliseconds is handed back, so that others can share it. */
const BATCH_TIME = 25;
/** How much of the start and of the end of long output is kept. */
const KEPT = 1 << 15;
const MAX_FILE = 1 << 25;
export const WRITTEN_FILES = ["tiltcart-trace.txt", "tiltcart-output.txt"];

export type Result = Pick<Reply, "ending"> & Partial<Reply>;
export type Run = (task: Task, files: Files, output: Output) => Result | Promise<Result>;

export class Output {
  readonly texts: Record<string, string> = {};
  private readonly decoder = new TextDecoder();

  write(name: string, part: string | Uint8Array): void {
    const text =
      (this.texts[name] ?? "") +
      (typeof part === "string" ? part : this.decoder.decode(part, { stream: true }));
    if (WRITTEN_FILES.includes(name))
      this.texts[name] = text.length > MAX_FILE ? text.slice(0, MAX_FILE) : text;
    else if (name === "printed" || name === "errors")
      this.texts[name] = text.length > 4 * KEPT ? `${text.slice(0, KEPT)}...\n...${text.slice(-KEPT)}` : text;
  }
}

/** `start` is given the runtime's files, and gives the function that runs a task. */
export function serve(start: (runtime: Record<string, Blob>) => Promise<Run>): void {
  let [run, files]: [Run | undefined, Files] = [undefined, {}];

  async function obey(order: ToWorker, tell: (news: FromWorker) => void): Promise<void> {
    if ("runtime" in order) {
      run = await start(order.runtime);
      return tell({ ready: true });
    }
    files = order.files ?? files;
    const batchStart = performance.now();
    for (const task of order.tasks) {
      const [begun, output] = [performance.now(), new Output()];
      const result = await run?.(task, files, output);
      const reply: Reply = {
        ending: "feature",
        status: 0,
        output: output.texts,
        milliseconds: performance.now() - begun,
        ...result,
      };
      const isLast =
        task === order.tasks.at(-1) || reply.isSpent === true || performance.now() > batchStart + BATCH_TIME;
      tell({ reply, isLast });
      if (isLast) break;
    }
  }

  addEventListener(
    "message",
    ({ ports: [port] }) => {
      if (!port) return;
      const tell = (news: FromWorker) => port.postMessage(news);
      port.onmessage = ({ data }: MessageEvent<ToWorker>) =>
        obey(data, tell).catch((error: unknown) => tell({ failure: String(error) }));
    },
    { once: true },
  );
}

/** The made-up address of a runtime's files. */
export const RUNTIME = "file:///runtime/";

/** Loads one of a runtime's modules. The sandbox has no network, so `fetch` reads the runtime. */
export async function importFrom<Module>(runtime: Record<string, Blob>, name: string): Promise<Module> {
  globalThis.fetch = (address) => {
    const file = runtime[(address instanceof Request ? address.url : String(address)).replace(RUNTIME, "")];
    return file
      ? Promise.resolve(new Response(file, { headers: { "Content-Type": "application/wasm" } }))
      : Promise.reject(new TypeError("no network"));
  };
  const text = (await runtime[name]?.text())?.replaceAll("import.meta.url", JSON.stringify(RUNTIME + name));
  return import(
    /* @vite-ignore */ URL.createObjectURL(new Blob([text ?? ""], { type: "text/javascript" }))
  ) as Promise<Module>;
}

/** Whether an error is the browser's own stack running out. Firefox has a name of its own for that. */
export function isStackOverflow(error: unknown): boolean {
  return /call stack|too much recursion/i.test(String(error));
}
