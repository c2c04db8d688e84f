// Making and finding elements.
import type { Text } from "./views";
import { say, show } from "./words";

type Tags = HTMLElementTagNameMap;

export function element<Tag extends keyof Tags>(
  tag: Tag,
  className: string,
  content: Text | string | Node[] = [],
): Tags[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  if (Array.isArray(content)) made.append(...content);
  else show(made, content);
  return made;
}

export function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: Node[]
): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function find<Tag extends keyof Tags>(tag: Tag, id: string): Tags[Tag] {
  const found = document.querySelector<Tags[Tag]>(`${tag}#${id}`);
  if (!found) throw new Error(`index.html has no ${tag}#${id}`);
  return found;
}

export function button(label: Text | string, action: () => unknown, className = ""): HTMLButtonElement {
  const made = element("button", className, label);
  made.type = "button";
  made.addEventListener("click", () => void action());
  return made;
}

export function option(value: string, label: Text | string): HTMLOptionElement {
  return Object.assign(element("option", "", label), { value });
}

/** Copies some text and says so on its button. Where that is not allowed, it selects `holder`. */
export async function copy(
  text: string,
  source: HTMLButtonElement,
  label: Text,
  holder: HTMLElement,
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    show(source, say("web-copied"));
    setTimeout(() => show(source, label), 1500);
  } catch {
    getSelection()?.selectAllChildren(holder);
  }
}

/** Text to be pasted elsewhere, with a button that copies it. */
export function copyable(text: string, ...more: Node[]): HTMLElement {
  const holder = element("pre", "", text.trimEnd());
  const copier: HTMLButtonElement = button(
    say("web-copy"),
    () => copy(text, copier, say("web-copy"), holder),
    "small",
  );
  return element("div", "copyable", [holder, element("div", "row", [copier, ...more])]);
}

/** Offers a file to save. */
export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(element("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
