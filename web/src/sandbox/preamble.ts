// The standard headers that a C++ program begins with, which can be compiled once and used again.

/** Lines that cannot change what a later header means. A `#define` can, so it ends the preamble. */
const HARMLESS = /\s+|\/\/.*|\/\*[^]*?\*\/|#define _CRT_SECURE_NO_\w+.*|#pragma warning.*/;
const INCLUDE = /#\s*include\s*<[\w+./]+>/;
const START = new RegExp(`${HARMLESS.source}|(${INCLUDE.source})`, "gy");

/** Its `#include` lines, in order. */
export function preamble(program: string): string[] {
  return [...program.matchAll(START)].flatMap(([, include]) => (include ? [include] : []));
}
