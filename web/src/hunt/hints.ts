// Gives a report's hints one at a time: the wrong step, then the cause, then the fix.
import { button } from "../dom";
import type { Part, Section, Stage } from "../views";
import { say } from "../words";
import type { Panel, Panels } from "./panels";
import { type Actions, drawParts } from "./report";
import { leadPicture, type Scene, sceneOf } from "./scenes";

export interface Hints {
  sections: Section[];
  /** Told of all the parts up to the hint that is on show. */
  shown(parts: Part[]): void;
  /** Looks for a fix, if there can be one. It calls `found` with what to show. */
  findFix?: (found: (parts: Part[], more: Node[]) => void) => void;
}

/** Some parts as a panel's words, and the picture that it opens with. */
export function drawn(parts: Part[], stage: Stage, panels: Panels, actions: Actions) {
  const lead = leadPicture(parts, stage);
  const scene: Scene | undefined = lead && sceneOf(lead);
  const content = drawParts(parts, { ...actions, lead, draw: (part) => panels.draw(sceneOf(part)) });
  return { content, scene };
}

/** Offers the first hint. Each offer gives way to the next. */
export function offerHints(hints: Hints, panels: Panels, actions: Actions): void {
  const { sections, findFix } = hints;
  function panelOf({ stage, parts }: Section, count: number): Panel {
    const selected = () => hints.shown(sections.slice(0, count).flatMap((own) => own.parts));
    return { name: say(`web-hint-${stage}`), ...drawn(parts, stage, panels, actions), selected };
  }
  function offer(index: number): void {
    const section = sections[index];
    if (section) {
      const reveal = () => {
        next.remove();
        offer(index + 1);
        panels.reveal(panelOf(section, index + 1));
      };
      const next = button(say(`reveal-${section.stage}`), reveal, "primary");
      panels.offers.prepend(next);
    } else if (findFix) {
      const found = (parts: Part[], more: Node[]) => {
        next.remove();
        const body = panels.reveal(panelOf({ stage: "fix", parts }, index));
        body.append(...more);
      };
      const next = button(say("reveal-fix"), () => findFix(found));
      panels.offers.prepend(next);
    }
  }
  offer(0);
}
