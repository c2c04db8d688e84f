// Puts the replay's viewer on the page, with the page's own pictures and choice of language.
import { Viewer } from "../../../crates/report/assets/replay.js";
import { element } from "../dom";
import { Picture } from "../picture";
import type { Replay } from "../views";
import { show, showWithCode } from "../words";

export function drawReplay(replay: Replay): HTMLElement[] {
  const picture = new Picture(replay.board, replay.start);
  const viewer = new Viewer(replay, {
    picture: picture.element,
    showPosition: (index) =>
      picture.show((index === null ? undefined : replay.positions[index])?.frame ?? replay.start),
    show: (target, text, attribute) =>
      attribute ? show(target, text, attribute) : showWithCode(target, text),
  });
  return [element("h3", "", replay.words.title), viewer.element];
}
