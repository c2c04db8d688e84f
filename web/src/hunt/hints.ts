// Gives a report's hints one at a time: the wrong step, then the cause, then the fix.
import { button, element } from "../dom";
import type { Part, Section } from "../views";
import { say } from "../words";
import { type Actions, drawParts } from "./report";

export interface Hints {
  sections: Section[];
  /** Told of all the parts that have been given, each time that there are more. */
  given(parts: Part[]): void;
  /** Looks for a fix, if there can be one, and draws it in `holder`. */
  findFix?: (holder: HTMLElement) => void;
}

/** The button for the first hint. Each gives way to its hint, and to the button for the next. */
export function drawHints(hints: Hints, actions: Actions): HTMLElement {
  const { sections, findFix } = hints;
  const all = element("div", "report hints");
  function offer(index: number): void {
    const holder = element("div", "report hint");
    const section = sections[index];
    if (section) {
      const reveal = () => {
        holder.replaceChildren(...drawParts(section.parts, actions));
        hints.given(sections.slice(0, index + 1).flatMap((own) => own.parts));
        offer(index + 1);
        holder.focus();
      };
      holder.append(button(say(`reveal-${section.stage}`), reveal, "primary"));
    } else if (findFix) holder.append(button(say("reveal-fix"), () => findFix(holder)));
    else return;
    holder.tabIndex = -1;
    all.append(holder);
  }
  if (sections.length > 0) all.append(element("p", "aside", say("web-hint-lead")));
  offer(0);
  return all;
}
