// Links, which carry a board and perhaps a program in their fragment.
import { NO_PROGRAM, pick, type ProgramFields } from "./fields";

const VERSION = "1";

export interface Link {
  board: string;
  /** The board's problem, which a grid of 0 and 1 does not show. Older links have none. */
  kind?: string;
  program: ProgramFields;
  /** Whether its end is missing. */
  isCut: boolean;
}

/** Counted after decoding, as a messenger may encode the same link another way. */
const lengthOf = (values: string[]): number => values.join("").length;

export function makeLink(board: string, kind: string, program?: ProgramFields): string {
  const filled = Object.entries({ board, ...program }).filter(([, value]) => value);
  // The length comes first, where a cut spares it.
  const length = String(lengthOf(filled.map(([, value]) => value)));
  const fields = new URLSearchParams([["v", VERSION], ["length", length], ["kind", kind], ...filled]);
  return new URL(`#${fields}`, location.href).href;
}

export function readLink(fragment: string): Link | "newer" | undefined {
  const fields = Object.fromEntries(new URLSearchParams(fragment));
  if (fields.v === undefined) return undefined;
  if (fields.v && fields.v !== VERSION) return "newer";
  const [board, program] = [fields.board ?? "", pick(NO_PROGRAM, fields)];
  const length = lengthOf([board, ...Object.values(program)]);
  // Older links have no length, but a cut often falls within an escape or a character.
  const endsBadly = /%[\da-f]?$/i.test(fragment) || endsWithinCharacter(fragment);
  return {
    board,
    kind: fields.kind,
    program,
    isCut: length === 0 || length < Number(fields.length) || endsBadly,
  };
}

function endsWithinCharacter(fragment: string): boolean {
  try {
    decodeURIComponent(/(%[c-f][\da-f])(%[89ab][\da-f]){0,3}$/i.exec(fragment)?.[0] ?? "");
    return false;
  } catch {
    return true;
  }
}
