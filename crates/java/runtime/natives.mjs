// The methods of the library's class `Script`, which library/objects.java declares.
import { $array, $intern, $newArray, $storable } from "./helpers.mjs";
import { $spend, $string, LONG, run, stackTrace, stop } from "./run.mjs";
import { $arrayOf, $classOf, $primitives, boxed, library } from "./types.mjs";

/** @import { Class, Type } from "./types.mjs" */
/** @import { JavaArray } from "./helpers.mjs" */

/** @type {(what: string) => never} */
const lacks = (what) => stop("feature", `${what}\n`);

/** What Java reads otherwise than JavaScript: most escapes, flags, possessive repeats, and classes within classes. */
const UNLIKE = /\\[^\\dDsSwWnt\W]|\(\?[^:=!]|[*+?}]\+|&&|\[\^?\]|\[[^\]]*\[|(?<!\\)\{(?!\d+(,\d*)?\})/;

/** @type {(pattern: string, flags: string, form?: string) => RegExp} */
function compiled(pattern, flags, form = pattern) {
  try {
    if (!UNLIKE.test(pattern.replace(/\\[[\]\\*+?]/g, "x"))) return new RegExp(form, flags);
  } catch {
    // The JDK may read it, or throw an exception of its own.
  }
  return lacks(`the pattern ${pattern}`);
}

/** The fewest digits that tell a number from its neighbours, laid out as Java does.
 * @type {(value: number, shortest: string) => string} */
function decimal(value, shortest) {
  if (!Number.isFinite(value)) return String(value);
  const size = Math.abs(value);
  if (size === 0) return Object.is(value, 0) ? "0.0" : "-0.0";
  if (size < 1e-3 || size >= 1e7) return shortest.replace(/^(-?\d)e/, "$1.0e").replace(/e\+?/, "E");
  return String(Number(shortest)).replace(/^-?\d+$/, "$&.0");
}

const bytes = new DataView(new ArrayBuffer(8));
let lastHash = 1;

export const $natives = {
  /** @type {(text: string) => number} */
  length: (text) => text.length,
  /** @type {(text: string, index: number) => number} */
  charAt: (text, index) => text.charCodeAt(index),
  /** @type {(text: string, from: number, to: number) => string} */
  slice: (text, from, to) => text.slice(from, to),
  /** @type {(one: string, other: string) => string} */
  join(one, other) {
    run.mayHoard ||= one.length > 16 * LONG;
    $spend(32);
    return one + other;
  },
  ofChar: String.fromCharCode,
  /** @type {(text: string, part: string, from: number) => number} */
  indexOf: (text, part, from) => text.indexOf(part, from),
  /** @type {(text: string, part: string, from: number) => number} */
  lastIndexOf: (text, part, from) => text.lastIndexOf(part, from),
  /** @type {(text: string, old: string, replacement: string) => string} */
  replace: (text, old, replacement) => text.replaceAll(old, () => replacement),
  /** @type {(text: string, isUpper: boolean) => string} */
  inCase: (text, isUpper) => (isUpper ? text.toUpperCase() : text.toLowerCase()),
  intern: $intern,

  /** With no match it gives no parts. An empty match at the start is none. @type {(text: string, pattern: string) => JavaArray} */
  split(text, pattern) {
    const parts = [];
    let start = 0;
    for (const { index, 0: found } of text.matchAll(compiled(pattern, "g"))) {
      if (index + found.length > 0) parts.push(text.slice(start, index));
      start = index + found.length;
    }
    if (start > 0) parts.push(text.slice(start));
    return $array(parts.map($string), $arrayOf(library.JString));
  },
  /** @type {(text: string, pattern: string, replacement: string, isEverywhere: boolean) => string} */
  replacePattern: (text, pattern, replacement, isEverywhere) =>
    /[$\\]/.test(replacement)
      ? lacks(`the replacement ${replacement}`)
      : text.replace(compiled(pattern, isEverywhere ? "g" : ""), replacement),
  /** @type {(text: string, pattern: string) => boolean} */
  matches: (text, pattern) => compiled(pattern, "", `^(?:${pattern})$`).test(text),
  /** @type {(all: number[], from: number, to: number) => string} */
  decode: (all, from, to) => new TextDecoder().decode(Int8Array.from(all.slice(from, to))),
  /** @type {(text: string) => JavaArray} */
  encode: (text) =>
    $array(Array.from(new Int8Array(new TextEncoder().encode(text))), $arrayOf($primitives.byte)),

  /** @type {(value: bigint, radix: number) => string} */
  inRadix: (value, radix) => value.toString(radix),
  /** @type {(value: number) => string} */
  doubleText: (value) => decimal(value, value.toExponential()),
  /** @type {(value: number) => string} */
  floatText(value) {
    const texts = Array.from({ length: 9 }, (_, digits) => value.toExponential(digits));
    return decimal(value, texts.find((text) => Math.fround(Number(text)) === value) ?? "");
  },
  /** Java rounds the shortest digits half up, and not the exact value. @type {(value: number, digits: number) => string} */
  fixed(value, digits) {
    const [mantissa = "", exponent] = Math.abs(value).toExponential().replace(".", "").split("e");
    const shift = BigInt(Number(exponent) - mantissa.length + digits + 2);
    const tenths = shift < 0n ? BigInt(mantissa) / 10n ** -shift : BigInt(mantissa) * 10n ** shift;
    const all = String((tenths + 5n) / 10n).padStart(digits + 1, "0");
    return (
      (value < 0 || Object.is(value, -0) ? "-" : "") +
      (digits > 0 ? `${all.slice(0, -digits)}.${all.slice(-digits)}` : all)
    );
  },
  /** @type {(text: string) => number} */
  parseNumber: (text) =>
    /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text)
      ? Number(text)
      : lacks(`Double.parseDouble("${text}")`),
  /** @type {(value: number, isFloat: boolean) => bigint} */
  bits(value, isFloat) {
    if (Number.isNaN(value)) return isFloat ? 0x7fc00000n : 0x7ff8n << 48n;
    return isFloat
      ? (bytes.setFloat32(0, value), BigInt(bytes.getInt32(0)))
      : (bytes.setFloat64(0, value), bytes.getBigInt64(0));
  },
  /** @type {(name: "min" | "max" | "floor" | "ceil" | "round" | "sqrt", one: number, other: number) => number} */
  math: (name, one, other) => (name === "min" || name === "max" ? Math[name](one, other) : Math[name](one)),

  /** @type {(object: any) => number} */
  identityHash: (object) => (object.$hash ??= lastHash = Math.imul(lastHash, 48271) & 0x7fffffff),
  /** @type {(object: any) => unknown} */
  shallowCopy: (object) => Object.assign(new object.$type(), object, object.$hash && { $hash: undefined }),
  /** @type {(object: any) => unknown} */
  classOf: (object) => $classOf(object.$type),
  /** Null stands for no. @type {(type: Class, what: "name" | "parent" | "loader" | "lambda") => unknown} */
  describe(type, what) {
    if (what === "name") return $intern(type.javaName);
    if (what === "parent") return type.parent ? $classOf(type.parent) : null;
    return (what === "loader" ? type.isOwn : type.isInterface) ? $classOf(type) : null;
  },
  /** @type {(type: Class) => JavaArray} */
  fields: (type) =>
    $array(
      type
        .fields()
        .map(([name, key, own]) =>
          Object.assign(new library.JField(), { _name: $intern(name), _key: key, _type: $classOf(own) }),
        ),
      $arrayOf(library.JField),
    ),
  /** @type {(object: any, key: string, type: Type) => unknown} */
  boxedPart: (object, key, type) => boxed(object[key], type),

  /** @type {(array: JavaArray, length: number) => JavaArray} */
  arrayLike: (array, length) => $newArray(array.$type, length),
  /** -1 for what is no array. @type {(value: unknown) => number} */
  arrayLength: (value) => (Array.isArray(value) ? value.length : -1),
  /** @type {(array: JavaArray, index: number) => unknown} */
  element: (array, index) => boxed(array[index], /** @type {Type} */ (array.$type.element)),
  checkStore: $storable,
  /** @type {(from: JavaArray, start: number, to: JavaArray, at: number, count: number) => void} */
  copyItems(from, start, to, at, count) {
    if (from === to) to.copyWithin(at, start, start + count);
    else for (let done = 0; done < count; done++) to[at + done] = from[start + done];
  },
  /** @type {(array: JavaArray, from: number, to: number) => void} */
  sortNumbers(array, from, to) {
    const sorted = array.slice(from, to).sort((one, other) => (one < other ? -1 : Number(one > other)));
    sorted.forEach((item, at) => (array[from + at] = item));
  },

  input: () => run.job.input,
  /** @type {(stream: string, text: string) => void} */
  write: (stream, text) => void (run.ending ?? run.job.write(stream, text)),
  stackTrace,
  milliseconds: () => BigInt(Date.now()),
  /** @type {(task: unknown, isAtExit: boolean) => void} */
  later: (task, isAtExit) => void (isAtExit ? run.hooks : run.threads).push(task),
  /** @type {(status: number, runsHooks: boolean) => never} */
  exit(status, runsHooks) {
    if (!runsHooks) run.hooks = [];
    return stop(status & 255);
  },
  lacks,
};
