// Runs a JavaScript program for tiltcart. The protocol is in docs/drivers.md.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const { Readable } = require("stream");
const util = require("util");
const vm = require("vm");

const INPUT = "tiltcart-input.txt";
const NO_ENTRY = 3;
const EXIT = Symbol("process.exit");
const [mode, shape, program, home] = process.argv.slice(2);
const requireFromHome = createRequire(path.join(home, program));

/**
 * Stands in for a test runner: any property or call of it gives itself.
 * @type {any}
 */
const inert = new Proxy(function () {}, {
  get: (target, key) => (key === Symbol.toPrimitive ? () => "" : key === "then" ? undefined : inert),
  apply: () => inert,
});

/** Compiles the file, which adapt.rs has made into the body of a function. */
function load(file = program) {
  const names = "tiltcart, require, process, console, module, exports, __filename, __dirname";
  const code = `(function (${names}) { ${fs.readFileSync(file, "utf8")} })`;
  return new vm.Script(code, { filename: program, lineOffset: -1 });
}

/** One run of the program, with its own input and output. */
class Run {
  constructor() {
    this.pending = "";
    this.isMuted = false;
    /** @type {number | undefined} */
    this.status = undefined;
    /** @type {Readable | undefined} */
    this.stream = undefined;
    /** @type {number | undefined} */
    this.descriptor = undefined;
  }

  /** @param {unknown} text */
  print(text) {
    if (!this.isMuted && this.status === undefined) this.pending += text;
    if (this.pending.length > 1 << 16 || mode !== "serve") this.flush();
    return true;
  }

  flush() {
    let bytes = Buffer.from(this.pending);
    this.pending = "";
    while (bytes.length > 0) bytes = bytes.subarray(fs.writeSync(1, bytes));
  }

  /** @param {number} status */
  end(status) {
    if (mode !== "serve") process.exit(status);
    this.status ??= status;
  }

  /** @param {any} error */
  fail(error) {
    if (error === EXIT) return;
    const lines = String(error?.stack ?? error).split("\n");
    fs.writeSync(2, lines.filter((line) => !/node:|driver\.cjs/.test(line)).join("\n") + "\n");
    this.end(1);
  }

  /** Node's `fs`, with every name for standard input leading to the board. */
  files() {
    /** @param {any} file */
    const redirect = (file) => (file === 0 || /^(\.*\/)*dev\/stdin$/.test(file) ? INPUT : file);
    const files = Object.create(fs);
    for (const name of /** @type {const} */ (["readFileSync", "readFile", "openSync", "createReadStream"])) {
      /** @type {(file: any, ...rest: any[]) => unknown} */
      const value = (file, ...rest) => Reflect.apply(fs[name], fs, [redirect(file), ...rest]);
      Object.defineProperty(files, name, { value });
    }
    /** @type {(file: number, buffer: Buffer, ...rest: any[]) => number} */
    const readSync = (file, buffer, ...rest) =>
      fs.readSync(file === 0 ? (this.descriptor ??= fs.openSync(INPUT, "r")) : file, buffer, ...rest);
    return Object.defineProperty(files, "readSync", { value: readSync });
  }

  /** Node's `process` as a judge shows it, which is on Linux. */
  process() {
    const stdout = { write: (/** @type {unknown} */ text) => this.print(text), on() {}, once() {}, removeListener() {} };
    const exit = (status = 0) => {
      if (!this.isMuted) this.end(status);
      throw EXIT;
    };
    const stdin = () =>
      mode === "serve"
        ? (this.stream ??= Object.assign(Readable.from([fs.readFileSync(INPUT)], { objectMode: false }), { fd: 0 }))
        : process.stdin;
    return Object.create(process, {
      platform: { value: "linux" },
      argv: { value: [process.argv[0], program] },
      stdout: { value: stdout },
      stdin: { get: stdin },
      exit: { value: exit },
    });
  }

  /** @param {vm.Script} script */
  start(script) {
    const shown = this.process();
    /** @type {Console | undefined} */
    let full;
    const log = (/** @type {unknown[]} */ ...values) => void this.print(util.format(...values) + "\n");
    const output = new Proxy(console, {
      get: (_, key) => (key === "log" ? log : Reflect.get((full ??= new Console(shown.stdout, process.stderr)), key)),
    });
    const module = { exports: {} };
    /** @param {string} name */
    const requireFor = (name) => {
      const bare = name.replace(/^node:/, "");
      if (bare === "fs") return this.files();
      // The judge runs on Linux, and the board has its line endings.
      if (bare === "os") return { ...require("os"), EOL: "\n" };
      if (bare === "process") return shown;
      if (bare === "console") return output;
      if (shape === "stdin") return requireFromHome(name);
      try {
        return /^(test|assert)/.test(bare) || name.startsWith(".") && /test|spec/i.test(name) ? inert : requireFromHome(name);
      } catch {
        return inert;
      }
    };
    const runners = { describe: inert, it: inert, test: inert, expect: inert };
    const globals = { ...runners, Buffer, URL, TextDecoder, structuredClone, performance, queueMicrotask, setImmediate, setTimeout };
    const context = mode === "serve" ? vm.createContext(globals) : undefined;
    if (!context) Object.assign(globalThis, runners);
    const main = context ? script.runInContext(context) : script.runInThisContext();
    const file = path.resolve(program);
    /** @type {{solution?: Function, standIn: Function, meta: object}} */
    const hooks = {
      standIn: (/** @type {unknown[]} */ ...values) => (this.isMuted ? undefined : hooks.solution?.(...values)),
      meta: { url: require("url").pathToFileURL(file).href, dirname: path.dirname(file) },
    };
    const isMain = shape === "stdin" ? module : undefined;
    const loadFile = () => main(hooks, Object.assign(requireFor, { main: isMain }), shown, output, module, module.exports, file, path.dirname(file));
    if (shape === "stdin") return void loadFile()?.catch?.((/** @type {unknown} */ error) => this.fail(error));

    this.isMuted = true;
    try {
      loadFile()?.catch?.(() => {});
    } catch {
      // A test at the end of the file may fail, now that `solution` does nothing.
    }
    this.isMuted = false;
    if (!hooks.solution || mode === "check") return this.end(hooks.solution ? 0 : NO_ENTRY);
    const text = fs.readFileSync(INPUT, "utf8");
    const result = hooks.solution(context ? vm.runInContext(text, context) : JSON.parse(text));
    this.print(`\x01tiltcart return ${util.inspect(result).replace(/\s+/g, " ").slice(0, 200)}\n`);
    this.end(0);
  }

  /** Waits until the program has read its input and its timers have run. */
  async settle() {
    const isBusy = () =>
      (this.stream?.readableFlowing && !this.stream.readableEnded) ||
      process.getActiveResourcesInfo().some((kind) => /^(Timeout|FSReq)/.test(kind));
    for (let quiet = 0; quiet < 3; quiet = this.status === undefined && isBusy() ? 0 : quiet + 1) {
      await new Promise(setImmediate);
    }
    this.stream?.destroy();
    if (this.descriptor !== undefined) fs.closeSync(this.descriptor);
    this.end(0);
  }
}

async function main() {
  let run = new Run();
  process.on("uncaughtException", (error) => run.fail(error));
  process.on("unhandledRejection", (error) => run.fail(error));
  let script = load();
  if (mode !== "serve") return mode === "check" && shape === "stdin" ? undefined : run.start(script);
  const buffer = Buffer.alloc(32);
  for (let length, loaded = "run"; (length = fs.readSync(0, buffer)) > 0; ) {
    const request = buffer.toString("latin1", 0, length).trim();
    run = new Run();
    try {
      if (request !== "ready" && request !== loaded) {
        script = load(request === "run" ? program : path.join(__dirname, "variants", request.slice(4)));
        loaded = request;
      }
      if (request !== "ready") run.start(script);
    } catch (error) {
      run.fail(error);
    }
    await run.settle();
    run.pending += `\x01tiltcart done ${run.status}\n`;
    run.flush();
  }
}

main();
