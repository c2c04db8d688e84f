// Runs a JavaScript program for tiltcart. The protocol is in docs/drivers.md.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const { Readable, Writable } = require("stream");
const util = require("util");
const vm = require("vm");

const INPUT = "tiltcart-input.txt";
const NO_ENTRY = 3;
const EXIT = Symbol("process.exit");
const [mode, shape, program, home] = process.argv.slice(2);
const requireFromHome = createRequire(path.join(home, program));
/** What Node adds to the language's own globals. An older Node lacks some. */
const NODE_GLOBALS = `AbortController Buffer TextDecoder TextEncoder URL clearImmediate clearInterval clearTimeout
  performance queueMicrotask setImmediate setInterval setTimeout structuredClone`.split(/\s+/).filter((name) => name in globalThis);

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
    /** Whether the file has begun to test itself, after which an error is no fault of the solution's. */
    this.isTesting = false;
    /** @type {Function[]} */
    this.exitListeners = [];
    this.onEnd = () => {};
    this.flushTrace = () => {};
  }

  /** What runtime.cjs needs to write a trace. A served run unwinds after its end, which is not traced. */
  trace() {
    return {
      write: (/** @type {string} */ text) => this.status ?? fs.appendFileSync("tiltcart-trace.txt", text),
      atEnd: (/** @type {() => void} */ flush) => (mode === "serve" ? (this.flushTrace = flush) : process.on("exit", flush)),
      stop: () => process.exit(0),
    };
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
    this.flushTrace();
    this.status ??= status;
    this.onEnd();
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
    // Through `print`, so that all output stays in order.
    for (const name of /** @type {const} */ (["writeSync", "writeFileSync", "appendFileSync"])) {
      /** @type {(file: any, data: any, ...rest: any[]) => unknown} */
      const value = (file, data, ...rest) =>
        (file === 1 || file === "/dev/stdout") && typeof data === "string"
          ? this.print(data) && Buffer.byteLength(data)
          : (this.flush(), Reflect.apply(fs[name], fs, [file, data, ...rest]));
      Object.defineProperty(files, name, { value });
    }
    /** @type {(file: any, options: any) => unknown} */
    const readFile = (file, options) => fs.promises.readFile(redirect(file), options);
    return Object.defineProperties(files, { readSync: { value: readSync }, promises: { value: { ...fs.promises, readFile } } });
  }

  /** Node's `process` as a judge shows it, which is on Linux. */
  process() {
    /** @type {(chunk: unknown, encoding: unknown, done: () => void) => void} */
    const write = (chunk, encoding, done) => (this.print(chunk), done());
    const stdout = Object.assign(new Writable({ decodeStrings: false, write }), { fd: 1 });
    /** @type {(event: string, listener: Function) => unknown} */
    const on = (event, listener) => /^(exit|beforeExit)$/.test(event) && this.exitListeners.push(listener);
    const exit = (status = 0) => {
      for (const listener of this.exitListeners.splice(0)) listener(status);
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
      ...(mode === "serve" && { on: { value: on }, once: { value: on } }),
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
      this.isTesting ||= /^(fs|readline)/.test(bare);
      if (bare === "fs") return this.files();
      if (bare === "fs/promises") return this.files().promises;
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
    const globals = { ...runners, ...Object.fromEntries(NODE_GLOBALS.map((name) => [name, Reflect.get(globalThis, name)])) };
    const context = mode === "serve" ? vm.createContext(globals) : undefined;
    if (context) context.global = context;
    if (!context) Object.assign(globalThis, runners);
    const main = context ? script.runInContext(context) : script.runInThisContext();
    const file = path.resolve(program);
    /** @type {{solution?: Function, standIn: Function, meta: object, trace: object}} */
    const hooks = {
      standIn: (/** @type {unknown[]} */ ...values) => (this.isMuted ? void (this.isTesting = true) : hooks.solution?.(...values)),
      meta: { url: require("url").pathToFileURL(file).href, dirname: path.dirname(file) },
      trace: this.trace(),
    };
    const isMain = shape === "stdin" ? module : undefined;
    const loadFile = () => main(hooks, Object.assign(requireFor, { main: isMain }), shown, output, module, module.exports, file, path.dirname(file));
    if (shape === "stdin") return void loadFile()?.catch?.((/** @type {unknown} */ error) => this.fail(error));

    this.callSolution(loadFile, hooks, context).catch((error) => this.fail(error));
  }

  /**
   * @param {() => unknown} loadFile
   * @param {{solution?: Function}} hooks
   * @param {vm.Context | undefined} context
   */
  async callSolution(loadFile, hooks, context) {
    this.isMuted = true;
    try {
      await loadFile();
    } catch (error) {
      if (error !== EXIT && !this.isTesting) return mode === "check" ? this.end(0) : this.fail(error);
    }
    this.isMuted = false;
    if (!hooks.solution || mode === "check") return this.end(hooks.solution ? 0 : NO_ENTRY);
    const text = fs.readFileSync(INPUT, "utf8");
    const result = await hooks.solution(context ? vm.runInContext(text, context) : JSON.parse(text));
    this.print(`\x01tiltcart return ${util.inspect(result).replace(/\s+/g, " ").slice(0, 200)}\n`);
    this.end(0);
  }

  /** Waits until Node has nothing left to do, which is when a process would end. */
  async settle() {
    /** @type {NodeJS.Timeout | undefined} */
    let timer;
    // Work that outlives the program's exit must not run into the next board, so the driver ends too.
    this.onEnd = () => {
      timer ??= setTimeout(() => (this.flush(), process.exit(this.status)), 50).unref();
    };
    if (this.status !== undefined) this.onEnd();
    setImmediate(() => {});
    await new Promise((resolve) => process.once("beforeExit", resolve));
    try {
      for (const listener of this.exitListeners.splice(0)) listener(0);
    } catch (error) {
      this.fail(error);
    }
    if (this.descriptor !== undefined) fs.closeSync(this.descriptor);
    this.end(0);
    clearTimeout(timer);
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
