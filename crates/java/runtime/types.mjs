// Java's types and classes at run time.

/**
 * A primitive type, an array type, or a class, which is also the function that makes its objects.
 * @typedef {object} Type
 * @property {string} javaName
 * @property {string} [box] For a primitive, the class that boxes it.
 * @property {string} [code] For a primitive, its letter in an array's name.
 * @property {unknown} zero
 * @property {Type} [element]
 * @property {Type} [array]
 * @property {Set<string>} supertypes
 *
 * @typedef {object} Description
 * @property {string} javaName
 * @property {Class | null} parent
 * @property {string[]} supertypes
 * @property {boolean} isOwn Whether it is the program's.
 * @property {boolean} isInterface
 * @property {() => [name: string, key: string, type: Type][]} fields
 *
 * @typedef {{reset?: () => void, initialise?: () => void, isReady: boolean, prototype: object}} Statics
 * @typedef {Type & Omit<Description, "supertypes"> & Statics & (new () => any)} Class
 */

/** The library's classes, by their names in the script. @type {any} */
export const library = {};

/** @type {(javaName: string, box: string, code: string, zero: unknown) => [string, Type]} */
const primitive = (javaName, box, code, zero) => [
  javaName,
  { javaName, box, code, zero, supertypes: new Set() },
];
export const $primitives = /** @type {Record<"byte" | "int", Type>} */ (
  Object.fromEntries([
    primitive("boolean", "JBoolean", "Z", false),
    primitive("byte", "JByte", "B", 0),
    primitive("short", "JShort", "S", 0),
    primitive("char", "JCharacter", "C", 0),
    primitive("int", "JInteger", "I", 0),
    primitive("long", "JLong", "J", 0n),
    primitive("float", "JFloat", "F", 0),
    primitive("double", "JDouble", "D", 0),
  ])
);
const ARRAY_SUPERTYPES = new Set(["java.lang.Object", "java.lang.Cloneable", "java.io.Serializable"]);

/** @type {(element: Type) => Type} */
export const $arrayOf = (element) =>
  (element.array ??= {
    javaName: `[${element.code ?? (element.element ? element.javaName : `L${element.javaName};`)}`,
    zero: null,
    element,
    supertypes: ARRAY_SUPERTYPES,
  });

/** A class within a method is defined anew on each call, so classes are compared by name.
 * @type {(own: Type, wanted: Type) => boolean} */
const isSubtype = (own, wanted) =>
  own === wanted ||
  (wanted.element
    ? own.element !== undefined && isSubtype(own.element, wanted.element)
    : own.supertypes.has(wanted.javaName));

/** @type {(value: any, type: Type) => boolean} */
export const $is = (value, type) => value?.$type !== undefined && isSubtype(value.$type, type);

/** The classes with static state that have been defined since this was last emptied. @type {Class[]} */
export const defined = [];

/** @type {(own: Class, description: Description, members: object, statics: object) => void} */
export function $define(own, description, members, statics) {
  own.prototype = Object.assign(Object.create(description.parent?.prototype ?? {}), members, { $type: own });
  Object.assign(own, description, statics, {
    zero: null,
    supertypes: new Set(description.supertypes),
    isReady: false,
  });
  if (own.reset) defined.push(own);
}

/** Each type's `Class` object, by name. @type {Map<string, unknown>} */
export const mirrors = new Map();

/** @type {(type: Type) => unknown} */
export function $classOf(type) {
  if (!mirrors.has(type.javaName))
    mirrors.set(type.javaName, Object.assign(new library.JClass(), { _type: type }));
  return mirrors.get(type.javaName);
}

/** @type {(value: unknown, type: Type) => unknown} */
export const boxed = (value, { box, javaName }) => (box ? library[box][`valueOf$${javaName}`](value) : value);
