// Shows the catalogue's messages in the reader's language, and switches between the two.
import { withCode } from "../../crates/report/assets/replay.js";
import { message } from "../generated/boards";
import { DownloadError } from "./fetching";
import type { Text } from "./views";

/** index.html has chosen it already, to say that the page is starting. */
export let language: keyof Text = document.documentElement.lang === "ko" ? "ko" : "en";

/** For each element, what draws its messages again: by attribute, or under "" for its content. */
const shown = new WeakMap<Element, Map<string, () => void>>();

/** An error that has its own words for the reader. */
export class Refusal extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}

export function say(id: string, values: Record<string, string | number> = {}): Text {
  const strings = Object.entries(values).map(([name, value]) => [name, String(value)]);
  return JSON.parse(message(id, JSON.stringify(Object.fromEntries(strings)))) as Text;
}

/** A message whose values depend on the language. */
export function inEach(make: (language: keyof Text) => string): Text {
  return { en: make("en"), ko: make("ko") };
}

/** An error in the reader's words. An exception's own text goes only to the console. */
export function explain(error: unknown): Text {
  if (error instanceof Refusal) return error.text;
  // The Rust functions throw their messages as JSON.
  if (typeof error === "string" && error.startsWith("{")) return JSON.parse(error) as Text;
  console.error(error);
  return say(error instanceof DownloadError ? "web-download-failed" : "web-broken");
}

function keepDrawn(element: Element, attribute: string, draw: () => void): void {
  shown.set(element, (shown.get(element) ?? new Map<string, () => void>()).set(attribute, draw));
  draw();
}

/** Always as text, never as markup. */
export function show(element: Element, text: Text | string, attribute = ""): void {
  keepDrawn(element, attribute, () => {
    const words = typeof text === "string" ? text : text[language];
    if (attribute) element.setAttribute(attribute, words);
    else element.textContent = words;
  });
}

/** As `show`, with what stands between backticks set as code. */
export function showWithCode(element: Element, text: Text): void {
  keepDrawn(element, "", () => element.replaceChildren(...withCode(text[language])));
}

export function setLanguage(chosen: keyof Text): void {
  document.documentElement.lang = language = chosen;
  for (const element of document.querySelectorAll("*")) shown.get(element)?.forEach((draw) => draw());
}

/** Fills in the messages that index.html names. */
export function fillPage(): void {
  for (const [source, attribute] of [
    ["data-say", ""],
    ["data-label", "aria-label"],
  ] as const) {
    for (const element of document.querySelectorAll(`[${source}]`))
      show(element, say(element.getAttribute(source) ?? ""), attribute);
  }
}
