/** In bytes: the stack that holds a C program's arrays. Its calls go on the browser's own. */
export const STACK = 64 << 20;

/** Experiments run on small boards, where few searches go deeper than this. */
const DEPTH = 64;
const LEAST = 1 << 20;

/**
 * A stack that is just large enough for edited copies of a program, given the compiler's list of frames.
 * It lies below the program's data, so a piece that an edit sends off the board crosses all of it before it crashes.
 */
export function stackForExperiments(frames: string): number {
  const bytes = [...frames.matchAll(/\t(\d+)\t/g)].reduce((sum, [, size]) => sum + Number(size), 0);
  return Math.min(STACK, LEAST * Math.ceil(1 + (DEPTH * bytes) / LEAST));
}
