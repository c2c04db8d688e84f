// What compiled code calls, apart from the library.
import { $spend, $string, $thrown, LONG, raise, run, stop } from "./run.mjs";
import { $is, library } from "./types.mjs";

export { $passing, $spend, $string, $thrown, $tick } from "./run.mjs";
export { $arrayOf, $classOf, $define, $is, $primitives } from "./types.mjs";

/** @import { Class, Type } from "./types.mjs" */
/** @typedef {any[] & {$type: Type}} JavaArray */

/** About how many bytes an array takes, and each of its items. */
const [ARRAY_BYTES, ITEM_BYTES] = [48, 8];
/** The engine keeps a longer array as a dictionary. */
const MAX_LENGTH = 1 << 25;

/** @type {(items: any[], type: Type) => JavaArray} */
export function $array(items, type) {
  $spend(ARRAY_BYTES + ITEM_BYTES * items.length);
  const array = /** @type {JavaArray} */ (items);
  array.$type = type;
  return array;
}

/** @type {(type: Type, lengths: number[], depth: number) => JavaArray} */
function filled(type, lengths, depth) {
  const [element, items] = [/** @type {Type} */ (type.element), new Array(lengths[depth])];
  for (let at = 0; at < items.length; at++)
    items[at] = depth + 1 < lengths.length ? filled(element, lengths, depth + 1) : element.zero;
  return $array(items, type);
}

/** @type {(type: Type, ...lengths: number[]) => JavaArray} */
export function $newArray(type, ...lengths) {
  let count = 1;
  for (const length of lengths)
    count *= length < 0 ? raise("NegativeArraySizeException", String(length)) : length;
  if (count >= LONG) run.mayHoard = lengths.some((length) => length > MAX_LENGTH) ? stop("memory") : true;
  return filled(type, lengths, 0);
}

/** @type {(array: JavaArray) => JavaArray} */
export const $copy = (array) => $array(array.slice(), array.$type);

/** For an element that is null, or beyond the ends. @type {(array: JavaArray, index: number) => null} */
export const $missing = (array, index) =>
  array[index] === null
    ? null
    : raise("ArrayIndexOutOfBoundsException", `Index ${index} out of bounds for length ${array.length}`);

/** @type {(array: JavaArray, value: any) => unknown} */
export const $storable = (array, value) =>
  value === null || $is(value, /** @type {Type} */ (array.$type.element))
    ? value
    : raise("ArrayStoreException", value.$type.javaName);

/** @type {(value: any, type: Type) => unknown} */
export const $cast = (value, type) =>
  value === null || $is(value, type)
    ? value
    : raise("ClassCastException", `class ${value.$type.javaName} cannot be cast to class ${type.javaName}`);

/** @type {(value: unknown) => unknown} */
export const $notNull = (value) => value ?? raise("NullPointerException");

/** @type {(value: number | bigint) => number | bigint} */
export const $divisor = (value) => value || raise("ArithmeticException", "/ by zero");

/** @type {(value: number) => number} */
export const $toInt = (value) => Math.min(Math.max(value, -(2 ** 31)), 2 ** 31 - 1) | 0;

/** @type {(value: number) => bigint} */
export const $toLong = (value) =>
  value >= 2 ** 63 ? 2n ** 63n - 1n : BigInt(Math.trunc(Math.max(value, -(2 ** 63))) || 0);

/** Going by way of a double would round twice, so the low bits become one sticky bit. @type {(value: bigint) => number} */
export function $longToFloat(value) {
  if (value < 0n) return -$longToFloat(-value);
  return Math.fround(Number(value > 2n ** 53n && value & 2047n ? (value & ~2047n) | 2048n : value));
}

/** The strings that literals stand for. @type {Map<string, unknown>} */
const interned = new Map();

/** @type {(text: string) => unknown} */
export function $intern(text) {
  if (!interned.has(text)) interned.set(text, $string(text));
  return interned.get(text);
}

/** @type {(value: any) => string} */
export const $show = (value) => value?.toString$()?._text ?? "null";

/** Runs a class's static code, after its superclass's. @type {(own: Class) => Class} */
export function $load(own) {
  if (own.isReady) return own;
  own.isReady = true;
  if (own.parent) $load(own.parent);
  try {
    own.initialise?.();
  } catch (caught) {
    const error = $thrown(caught);
    throw $is(error, library.JException)
      ? new library.JExceptionInInitializerError().new$JThrowable(error)
      : error;
  }
  return own;
}

/** @type {(object: object, name: string, ordinal: number) => object} */
export const $constant = (object, name, ordinal) =>
  Object.assign(object, { _name: $intern(name), _ordinal: ordinal });

/** @type {(constants: any[], name: any, type: Type) => unknown} */
export const $constantNamed = (constants, { _text }, type) =>
  constants.find((own) => own._name._text === _text) ??
  raise("IllegalArgumentException", `No enum constant ${type.javaName.replaceAll("$", ".")}.${_text}`);

/** Closes a resource while an exception passes, which any other then gives way to. @type {(resource: any) => null} */
export function $abandon(resource) {
  try {
    resource?.close$();
  } catch (error) {
    if (!$is($thrown(error), library.JThrowable)) throw error;
  }
  return null;
}
