// The parts of a report that are pictures. They take turns on the report's one board.
import { button, element } from "../dom";
import { Picture } from "../picture";
import { stepperParts } from "../stepper";
import type { Part, Play, Stage } from "../views";
import { say } from "../words";

export type PicturePart = Extract<Part, { type: "input" | "play" | "moments" | "heat" }>;

/** A board, and the words and controls that stand beside it. */
export interface Scene {
  picture: Element;
  beside: Element[];
}

/** The picture that a hint opens with. A cause's own boards are only further examples of it. */
export function leadPicture(parts: Part[], stage: Stage): PicturePart | undefined {
  const first = (...types: Part["type"][]) =>
    parts.find((part): part is PicturePart => types.includes(part.type));
  return first("moments", "heat") ?? (stage === "cause" ? undefined : (first("play") ?? first("input")));
}

/** A play that breaks a rule is there to show that move. */
export function firstFrame({ frames }: Play): number {
  return Math.max(
    0,
    frames.findIndex((frame) => frame.marks.length > 0),
  );
}

export function sceneOf(part: PicturePart): Scene {
  switch (part.type) {
    case "input":
      return { picture: new Picture(part.board).element, beside: [] };
    case "heat": {
      const { element: picture } = new Picture(part.board).showHeat(part.counts);
      return { picture, beside: [element("figcaption", "", say("work-map"))] };
    }
    case "play": {
      const [picture, ...beside] = stepperParts(part.play, firstFrame(part.play));
      return { picture, beside };
    }
    case "moments":
      return moments(part.play);
  }
}

/** A button for each moment. The last is the one that the hint is about. */
function moments({ board, frames }: Play): Scene {
  const picture = new Picture(board, frames.at(-1));
  const choices: HTMLButtonElement[] = frames.map((frame, index) =>
    button(frame.label, () => (picture.show(frame), markChosen(index)), "small"),
  );
  const markChosen = (chosen: number): void =>
    choices.forEach((choice, index) => (choice.ariaPressed = String(index === chosen)));
  markChosen(frames.length - 1);
  return { picture: picture.element, beside: choices };
}
