// The page's two formats: the draft that survives a reload, and links. docs/page.md describes both.

/** A later format gets another key, so that no version of the page overwrites another's draft. */
const DRAFT_KEY = "tiltcart-draft-1";
const LINK_VERSION = "1";
const EMPTY = { name: "", code: "", language: "", judge: "", board: "", reader: "" };

export type Draft = typeof EMPTY;
export type Link = Omit<Draft, "reader">;

function strings(get: (field: string) => unknown): Draft {
  const fields = Object.keys(EMPTY).map((field) => [field, typeof get(field) === "string" ? get(field) : ""]);
  return Object.fromEntries(fields) as Draft;
}

export function readDraft(): Draft {
  try {
    const stored = JSON.parse(localStorage.getItem(DRAFT_KEY) ?? "{}") as Record<string, unknown>;
    return strings((field) => stored[field]);
  } catch {
    return EMPTY;
  }
}

/** Changes only these fields, as another tab may have changed the rest. Says whether it could. */
export function saveDraft(changes: Partial<Draft>): boolean {
  try {
    localStorage.setItem(DRAFT_KEY, JSON.stringify({ ...readDraft(), ...changes }));
    dispatchEvent(new Event("draft"));
    return true;
  } catch {
    return false;
  }
}

export function makeLink(fields: Partial<Link>): string {
  const filled = Object.entries(fields).filter(([, value]) => value);
  return new URL(`#${new URLSearchParams([["v", LINK_VERSION], ...filled])}`, location.href).href;
}

export function readLink(): Link | "newer" | undefined {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("v")) return undefined;
  return fields.get("v") === LINK_VERSION ? strings((field) => fields.get(field)) : "newer";
}
