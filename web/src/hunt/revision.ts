// Decides which choices a new text takes over from the program that it replaces. A revision keeps them.
// Another program must not, as it would be held to a problem that it is not for.
import { judges } from "../../generated/boards";
import { NO_PROGRAM, type ProgramFields } from "../storage/fields";

/** A text with fewer pairs of words, such as starter code, only holds the place of a program to come. */
const MIN_PAIRS = 60;
/** The share of the shorter text's pairs that a revision has too. Unrelated programs share far less. */
const MIN_SHARED = 0.5;
const EXTENSIONS = /(\.[a-z+]+)+$/i;

/** Each word with the next, so that spacing, punctuation and the order of functions do not count. */
function pairsIn(code: string): Set<string> {
  const words = code.match(/[\p{L}\p{N}_]+/gu) ?? [];
  return new Set(words.slice(1).map((word, index) => `${words[index]} ${word}`));
}

export function isRevision(old: string, code: string): boolean {
  const [one, other] = [pairsIn(old), pairsIn(code)];
  const shared = [...one].filter((pair) => other.has(pair)).length;
  return shared > 0 && shared >= MIN_SHARED * Math.min(one.size, other.size);
}

/** A program for 13460 becomes one for 15653 by a line or two, and then only that number tells. */
function namesAnotherProblem(old: ProgramFields, next: ProgramFields): boolean {
  const names = ({ name, code }: ProgramFields, id: string) =>
    new RegExp(`\\D${id}\\D`).test(` ${name} ${code} `);
  return judges().some((id) => id !== old.judge && names(next, id) && !names(old, id));
}

/** The fields of `code`, which takes the place of `old`. It has a `name` if it comes from a file. */
export function successor(old: ProgramFields, code: string, name = ""): ProgramFields {
  const next = { ...NO_PROGRAM, name, code };
  if (!old.code.trim()) return { ...next, language: name ? "" : old.language, judge: old.judge };
  if (!code.trim() || namesAnotherProblem(old, next)) return next;
  if (pairsIn(old.code).size < MIN_PAIRS) return { ...next, judge: old.judge };
  if (!isRevision(old.code, code)) return next;
  // The old name may tell the problem, but not the language: C may have become C++, or left its post.
  if (!name) return { ...old, code, name: old.name.replace(EXTENSIONS, "") };
  return name === old.name ? { ...old, code } : { ...next, judge: old.judge };
}
