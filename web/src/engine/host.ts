// What crates/web/src/runner.rs calls: folders of files, and commands that run in the sandbox.
import allHeaders from "../../../crates/languages/src/cpp/stdc++.h?raw";
import { fetchCounting } from "../fetching";
import clang from "../sandbox/clang?worker&url";
import java from "../sandbox/java?worker&url";
import javascript from "../sandbox/javascript?worker&url";
import { preamble } from "../sandbox/preamble";
import python from "../sandbox/python?worker&url";
import wasi from "../sandbox/wasi?worker&url";
import type { Early, Program, Text } from "../views";
import { download, type RuntimeName } from "./download";
import { type Folder, type Job, Pool } from "./pool";
import type { News, Task } from "./protocol";

/** The engine mostly waits while programs run, so they get every core. Each Python takes about 100 MB. */
const WORKERS = Math.min(navigator.hardwareConcurrency, 4);

const TOOLS: Record<string, string> = { py: "python3", js: "node", java: "java", c: "gcc", cpp: "g++" };
/** Builds of a program's own headers, which C++ keeps precompiled, and of `EXERCISE`. */
const WARM_UPS: Record<string, string> = {
  c: "gcc -O2 -o program.wasm tiltcart_program.c",
  cpp: "g++ -O2 -std=gnu++17 -idirafter fallback -c -o program.o tiltcart_program.cpp",
};
/** The browser compiles each part of Clang when it is first called, and this calls most of them. */
const EXERCISE = `
int seen[9][9], queue_[81];
static int roll(const char *row, int at, int step) { while (row[at + step] != '#') at += step; return at; }
int main(int count, char **rows) {
  int head = 0, tail = 1;
  for (; head < tail; head++)
    for (int way = 0; way < 4; way++) {
      int y = queue_[head] / 9, x = roll(rows[y], queue_[head] % 9, way % 2 ? 1 : -1);
      if (seen[y][x] || x > count) continue;
      seen[y][x] = 1, queue_[tail++] = y * 9 + x;
    }
  return tail;
}`;
const WARM_UP_LIMIT = 120_000;

export class Host {
  private readonly folders = new Map<number, Folder>();
  private readonly jobs = new WeakMap<Promise<unknown>, Job>();
  private readonly tools: Record<string, Pool>;
  private readonly executables: Pool;
  private lastFolder = 0;
  /** The last word on a download that has not ended. */
  private download?: News;
  private isPrecompiling = false;
  private isRefusing = false;
  /** What the last warm-up built, as most edits leave that the same. */
  private warmedFor?: string;

  constructor(
    sandbox: MessagePort,
    base: string,
    private readonly tell: (news: News) => void,
    fail: (error: unknown) => void,
  ) {
    const progress = (done: number, total: number) => {
      const news = { type: "downloaded", done, total } as const;
      this.download = done < total ? news : undefined;
      tell(news);
    };
    const load = async (script: string, runtime?: RuntimeName) => ({
      script: await fetchCounting(script),
      runtime: runtime
        ? await download(runtime, base, progress).finally(() => (this.download = undefined))
        : {},
    });
    // The page hears of a failed download directly, as its kind would be lost on the way through Rust.
    const pool = (script: string, runtime: RuntimeName | undefined, size: number, grace: number) =>
      new Pool(sandbox, size, grace, () => load(script, runtime), fail);
    const compiler = pool(clang, "clang", 1, 0);
    const jdk = pool(java, "java", WORKERS, 1000);
    // Python stops itself at the limit, and is slow to start again, so it gets longest to do so.
    this.tools = {
      python3: pool(python, "python", WORKERS, 2000),
      node: pool(javascript, "javascript", WORKERS, 200),
      javac: jdk,
      java: jdk,
      gcc: compiler,
      "g++": compiler,
    };
    this.executables = pool(wasi, undefined, WORKERS, 20);
  }

  /** Gets ready for a hunt of this program, and runs none of it. */
  warmUp({ extension, text }: Program): void {
    this.tools[TOOLS[extension] ?? ""]?.start();
    const words = WARM_UPS[extension]?.split(" ");
    const program = [...preamble(text), EXERCISE].join("\n");
    if (!words || this.isPrecompiling || this.warmedFor === extension + program) return;
    this.executables.start();
    const files = { [`tiltcart_program.${extension}`]: program, "fallback/bits/stdc++.h": allHeaders };
    const task = { folder: 0, words, input: "", limit: WARM_UP_LIMIT, isWarmUp: true };
    [this.isPrecompiling, this.warmedFor] = [true, extension + program];
    const done = () => (this.isPrecompiling = false);
    this.tools["g++"]?.submit(task, { files }).result.then(done, done);
  }

  progress(text: string): void {
    this.tell({ type: "progress", text: JSON.parse(text) as Text });
  }

  found(result: string): void {
    this.tell({ type: "found", result: JSON.parse(result) as Early });
  }

  /** While this is on, every task fails, and that ends the hunt that asked for it. */
  setRefusing(isRefusing: boolean): void {
    this.isRefusing = isRefusing;
    if (isRefusing) for (const pool of [...Object.values(this.tools), this.executables]) pool.dropTasks();
  }

  concurrency(): number {
    return WORKERS;
  }

  newFolder(): number {
    return ++this.lastFolder;
  }

  dropFolders(): void {
    this.folders.clear();
  }

  write(number: number, name: string, text: string): void {
    const folder = this.folder(number);
    folder.files = { ...folder.files, [name]: text };
  }

  /** Gives the reply as JSON, or nothing if it stops being wanted first. */
  submit(json: string): Promise<string | undefined> {
    const task = JSON.parse(json) as Task;
    // A download that began before the hunt may have stalled, and would then never show.
    if (this.download) this.tell(this.download);
    const job = (this.tools[task.words[0] ?? ""] ?? this.executables).submit(task, this.folder(task.folder));
    if (this.isRefusing) job.drop();
    this.jobs.set(job.result, job);
    return job.result;
  }

  cancel(result: Promise<unknown>): void {
    this.jobs.get(result)?.settle();
  }

  private folder(number: number): Folder {
    const folder = this.folders.get(number) ?? { files: {} };
    this.folders.set(number, folder);
    return folder;
  }
}
