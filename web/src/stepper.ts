// One or more plays on a board, stepped through together.
import { button, element } from "./dom";
import { Picture } from "./picture";
import type { Board, Frame, Text } from "./views";
import { say, show } from "./words";

export interface Track {
  title?: Text;
  frames: Frame[];
}

export function stepper(board: Board, tracks: Track[], start = 0): HTMLElement {
  const last = Math.max(...tracks.map((track) => track.frames.length - 1));
  const views = tracks.map((track) => ({
    ...track,
    picture: new Picture(board, track.frames[0]),
    label: element("span", "label"),
  }));
  const slider = Object.assign(element("input", ""), { type: "range", min: "0", max: String(last) });

  function goTo(move: number): void {
    slider.valueAsNumber = move;
    show(slider, say("web-step-position", { move: slider.value, moves: last }), "aria-label");
    for (const { frames, picture, label } of views) {
      const frame = frames[slider.valueAsNumber] ?? frames.at(-1);
      if (!frame) continue;
      picture.show(frame);
      show(label, frame.label);
    }
  }
  goTo(start);
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));

  const figures = views.map(({ title, picture, label }) =>
    element("figure", "", [
      element("figcaption", "", title ? [element("b", "", title), label] : [label]),
      picture.element,
    ]),
  );
  const step = (id: string, by: number) => button(say(id), () => goTo(slider.valueAsNumber + by), "small");
  const controls = element("div", "row", [step("page-back", -1), slider, step("page-forward", 1)]);
  controls.hidden = last === 0;
  return element("div", "stepper", [element("div", "figures", figures), controls]);
}
