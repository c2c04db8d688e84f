// A play on a board, to step through.
import { button, element } from "./dom";
import { Picture } from "./picture";
import type { Play } from "./views";
import { say, show } from "./words";

export function stepper(play: Play, start = 0): HTMLElement {
  const [picture, label, controls] = stepperParts(play, start);
  return element("div", "stepper", [element("figure", "", [label, picture]), controls]);
}

export function stepperParts({ board, frames }: Play, start: number): [SVGElement, HTMLElement, HTMLElement] {
  const last = frames.length - 1;
  const [picture, label] = [new Picture(board, frames[0]), element("figcaption", "label")];
  const slider = Object.assign(element("input", ""), { type: "range", min: "0", max: String(last) });

  function goTo(move: number): void {
    slider.valueAsNumber = move;
    show(slider, say("web-step-position", { move: slider.value, moves: last }), "aria-label");
    const frame = frames[slider.valueAsNumber];
    if (!frame) return;
    picture.show(frame);
    show(label, frame.label);
  }
  goTo(start);
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));

  const step = (id: string, by: number) => button(say(id), () => goTo(slider.valueAsNumber + by), "small");
  const controls = element("div", "row", [step("page-back", -1), slider, step("page-forward", 1)]);
  controls.hidden = last === 0;
  return [picture.element, label, controls];
}
