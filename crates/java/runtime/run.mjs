// The state of one run, and the ways in which it ends.
import { $is, library } from "./types.mjs";

/**
 * An exit status, or a limit of the page's.
 * @typedef {number | "timeout" | "stack" | "memory" | "feature"} Ending
 *
 * @typedef {object} Job
 * @property {string} file The name that a stack trace gives the program.
 * @property {string} input
 * @property {number} limit In milliseconds.
 * @property {(stream: string, text: string) => void} write Adds to "printed", "errors" or a file.
 */

/** How many rounds of loops go by between looks at the clock. */
const FUEL = 2000;
/**
 * A script cannot ask how much memory it holds, and running out kills the tab. So a run is stopped once it has asked for
 * this many bytes, if it has something that could hold them all: a long array or string, or objects that link up.
 */
const MAX_BYTES = 768 << 20;
export const LONG = 1 << 16;
const MAX_FRAMES = 8;

/** Unwinds a run that has ended. No `catch` of Java's takes it. */
class Stop {}

export const run = {
  /** @type {Job} */
  job: { file: "", input: "", limit: 0, write() {} },
  deadline: Infinity,
  /** @type {Ending | undefined} */
  ending: undefined,
  spent: 0,
  mayHoard: false,
  /** @type {any[]} */
  threads: [],
  /** @type {any[]} */
  hooks: [],
};

/** Ends the run. What the `finally` blocks write as it unwinds is dropped. @type {(ending: Ending, reason?: string) => never} */
export function stop(ending, reason = "") {
  if (run.ending === undefined) {
    run.job.write("errors", reason);
    Object.assign(run, { deadline: Infinity, spent: 0 });
    for (const hook of run.hooks.splice(0)) hook.run$();
    Object.assign(run, { ending, deadline: 0 });
  }
  throw Object.assign(new Stop(), { isShown: reason !== "" });
}

export const $tick = () => (performance.now() > run.deadline ? stop("timeout") : FUEL);

/** @type {(bytes: number) => void} */
export function $spend(bytes) {
  if ((run.spent += bytes) > MAX_BYTES) run.spent = run.mayHoard ? stop("memory") : 0;
}

/** @type {(text: string) => any} */
export function $string(text) {
  const string = new library.JString();
  string._text = text;
  if (text.length > LONG) run.mayHoard = true;
  return string;
}

/** @type {(name: string, message?: string) => never} */
export function raise(name, message) {
  throw new library[`J${name}`]().new$JString(message === undefined ? null : $string(message));
}

/** The engine finds a null by itself. Its other errors are no exceptions of Java's. @type {(error: any) => any} */
export const $thrown = (error) =>
  error instanceof TypeError && /\bnull\b/.test(error.message)
    ? new library.JNullPointerException().new$()
    : error;

/** Adds a line to the stack trace of an exception that leaves a method. @type {(error: any, method: string, line: number) => any} */
export function $passing(error, method, line) {
  const own = $thrown(error);
  if ((own.frames ??= []).length < MAX_FRAMES) own.frames.push(`\tat ${method}(${run.job.file}:${line})\n`);
  return own;
}

/** @type {(error: any) => string} */
export const stackTrace = (error) =>
  `${error.toString$()._text}\n${error.frames?.join("") ?? ""}${error._cause ? `Caused by: ${stackTrace(error._cause)}` : ""}`;

/** Does a part of the run, and ends the run if that throws. @type {(work: () => void) => void} */
export function guarded(work) {
  try {
    work();
  } catch (caught) {
    const error = $thrown(caught);
    const frames = error.frames?.join("") ?? "";
    if (error instanceof Stop) return void (Reflect.get(error, "isShown") && run.job.write("errors", frames));
    if ($is(error, library.JThrowable)) return guarded(() => stop(1, stackTrace(error)));
    const isStack = /call stack|too much recursion/i.test(String(error));
    const isMemory = /out of memory|allocation|invalid (array|string) length/i.test(String(error));
    guarded(() =>
      isStack ? stop("stack", frames) : isMemory ? stop("memory") : stop("feature", `${error}\n${frames}`),
    );
  }
}
