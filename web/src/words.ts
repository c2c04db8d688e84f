// Shows the catalogue's messages in the reader's language, and switches between the two.
import { message } from "../generated/boards";
import type { Text } from "./views";

export let language: keyof Text = navigator.languages.find((tag) => /^(en|ko)\b/.test(tag))?.startsWith("ko")
  ? "ko"
  : "en";

/** For each element, the messages that it shows: by attribute, or under "" as its text. */
const shown = new WeakMap<Element, Map<string, Text>>();

export function say(id: string, values: Record<string, string | number> = {}): Text {
  const strings = Object.entries(values).map(([name, value]) => [name, String(value)]);
  return JSON.parse(message(id, JSON.stringify(Object.fromEntries(strings)))) as Text;
}

/** A message whose values depend on the language. */
export function inEach(make: (language: keyof Text) => string): Text {
  return { en: make("en"), ko: make("ko") };
}

/** The message that a Rust function threw, or a general one for any other error. */
export function explain(error: unknown): Text {
  const isMessage = typeof error === "string" && error.startsWith("{");
  return isMessage ? (JSON.parse(error) as Text) : say("web-broken", { cause: String(error) });
}

/** Always as text, never as markup. */
export function show(element: Element, text: Text | string, attribute = ""): void {
  const both = typeof text === "string" ? inEach(() => text) : text;
  shown.set(element, (shown.get(element) ?? new Map<string, Text>()).set(attribute, both));
  if (attribute) element.setAttribute(attribute, both[language]);
  else element.textContent = both[language];
}

export function setLanguage(chosen: keyof Text): void {
  document.documentElement.lang = language = chosen;
  for (const element of document.querySelectorAll("*")) {
    for (const [attribute, text] of shown.get(element) ?? []) show(element, text, attribute);
  }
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
