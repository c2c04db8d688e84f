// Loads compiled programs and runs them, as the command's Driver.java does on a JVM.
import * as helpers from "./helpers.mjs";
import { $natives } from "./natives.mjs";
import { $string, guarded, run, stop } from "./run.mjs";
import { $arrayOf, $primitives, defined, library, mirrors } from "./types.mjs";

/** @import { Class } from "./types.mjs" */
/** @import { Ending, Job } from "./run.mjs" */
/**
 * @typedef {object} Program
 * @property {Record<string, (board: unknown) => string>} entries By the shape of the board: "stdin", "numbers" or "strings".
 * @property {boolean} hasLinks Whether an object of its own can hold another of its class.
 * @property {Class[]} classes
 */

/** @type {Class[]} */
let libraryClasses = [];

/** @type {(script: string, more: object) => any} */
function evaluate(script, more) {
  const given = { ...helpers, $natives, ...more };
  return new Function(...Object.keys(given), script)(...Object.values(given));
}

/** Comes first, and once. @param {string} script */
export function loadLibrary(script) {
  evaluate(script, { $publish: (/** @type {object} */ classes) => Object.assign(library, classes) });
  libraryClasses = defined.splice(0);
  // An array is an `Object` too.
  for (const [name, value] of Object.entries(library.JObject.prototype))
    if (name !== "$type") Object.defineProperty(Array.prototype, name, { value });
}

/** @type {(script: string) => Program} */
export const load = (script) => ({ ...evaluate(script, library), classes: defined.splice(0) });

/** @type {(shape: string, input: string) => unknown} */
function board(shape, input) {
  const rows = shape === "stdin" ? [] : JSON.parse(input);
  if (shape !== "numbers") return helpers.$array(rows.map($string), $arrayOf(library.JString));
  const row = $arrayOf($primitives.int);
  return helpers.$array(
    rows.map((/** @type {number[]} */ own) => helpers.$array(own, row)),
    $arrayOf(row),
  );
}

/** Runs a program on one board, with fresh static state. @type {(program: Program, shape: string, job: Job) => Ending} */
export function execute(program, shape, job) {
  const deadline = performance.now() + job.limit;
  Object.assign(run, {
    job,
    deadline,
    ending: undefined,
    spent: 0,
    mayHoard: program.hasLinks,
    threads: [],
    hooks: [],
  });
  mirrors.clear();
  for (const own of [...libraryClasses, ...program.classes]) (own.reset?.(), (own.isReady = false));
  guarded(() => {
    const result = program.entries[shape]?.(board(shape, job.input));
    if (shape === "stdin") for (const thread of run.threads) thread.run$();
    else job.write("printed", `\u0001tiltcart return ${result}\n`);
    stop(0);
  });
  return run.ending ?? "feature";
}
