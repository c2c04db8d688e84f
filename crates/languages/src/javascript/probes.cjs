// What the probes in a traced JavaScript program call. The format is in docs/drivers.md.
// eslint-disable-next-line no-unused-vars -- the program that follows uses it
const tiltcartProbes = (() => {
  const fs = require("fs");
  const file = fs.openSync("tiltcart-trace.txt", "w");
  const MAX_VALUE = 2222;
  let eventsLeft = 11111;
  /** @type {Map<number, string>} */
  const latest = new Map();
  /** @type {Set<number>} */
  const tooLarge = new Set();

  /** @param {any} value */
  function size(value) {
    const lengths = [];
    for (let part = value; Array.isArray(part); part = part[0]) lengths.push(part.length);
    return { "#": value?.size === undefined ? lengths : [value.size] };
  }

  /** @type {(this: any, key: string, value: any) => unknown} */
  function asPlain(key, value) {
    if (value instanceof Set || value instanceof Map) return size(value);
    if (ArrayBuffer.isView(value)) return Array.from(/** @type {any} */ (value));
    // A link to a parent would drag the whole path along.
    const isLink = key !== "" && !Array.isArray(this) && typeof value === "object" && value !== null && key in value;
    return isLink ? undefined : typeof value === "bigint" ? Number(value) : value;
  }

  /** @type {(variable: number, get: () => unknown) => string} */
  function change(variable, get) {
    let text = "null";
    try {
      if (!tooLarge.has(variable)) text = JSON.stringify(get(), asPlain) ?? "null";
      if (text.length > MAX_VALUE) tooLarge.add(variable);
      if (tooLarge.has(variable)) text = JSON.stringify(size(get()));
    } catch {
      // The variable is not set yet, or it contains itself.
    }
    if (latest.get(variable) === text) return "";
    latest.set(variable, text);
    return `\t${variable} ${text}`;
  }

  /** @param {() => string} event */
  function write(event) {
    if (eventsLeft-- > 0) fs.writeSync(file, `${event()}\n`);
  }

  return {
    /** @type {(site: number, variables: [number, () => unknown][]) => boolean} */
    at: (site, variables) => (write(() => site + variables.map(([id, get]) => change(id, get)).join("")), true),
    /** @type {<T>(site: number, value: T) => T} */
    outcome: (site, value) => (write(() => `${site}${value ? "+" : ""}`), value),
    /** @type {<T>(site: number, variable: number, value: T) => T} */
    put: (site, variable, value) => (write(() => site + change(variable, () => value)), value),
    leave: () => eventsLeft > 0 && fs.writeSync(file, "-\n"),
  };
})();
