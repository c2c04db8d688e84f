// Puts a replay on the workbench: its lines in the editor, and its search on the report's board.
import { Viewer } from "../../../crates/report/assets/replay.js";
import { element } from "../dom";
import { Picture } from "../picture";
import type { Frame, Replay } from "../views";
import { say, show, showWithCode } from "../words";
import type { Editor } from "./editor";
import type { Panel } from "./panels";

export function replayPanel(replay: Replay, editor: Editor): Panel {
  const picture = new Picture(replay.board, replay.start);
  const frames = (indexes: number[]): Frame[] => indexes.flatMap((own) => replay.positions[own]?.frame ?? []);
  const viewer = new Viewer(replay, {
    showPosition: (index) => picture.show(frames(index === null ? [] : [index])[0] ?? replay.start),
    showLine(line, held, taken) {
      picture.showSearch(frames(held), frames(taken));
      editor.showCurrent(line);
    },
    show: (target, text, attribute) =>
      attribute ? show(target, text, attribute) : showWithCode(target, text),
  });
  const legend = element("p", "aside legend", [
    element("span", "waiting", replay.words.held),
    element("span", "taken", say("web-taken")),
  ]);
  legend.hidden = replay.positions.length === 0;
  return {
    name: say("web-hint-replay"),
    content: [viewer.element],
    scene: { picture: picture.element, beside: [viewer.caption, viewer.tree, legend] },
    selected: () => viewer.goTo(viewer.line),
  };
}
