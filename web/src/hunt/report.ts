// Draws the parts of a report.
import { button, copyable, element } from "../dom";
import { Picture } from "../picture";
import { stepper } from "../stepper";
import type { Mark, Part, Text } from "../views";
import { say, show, showWithCode } from "../words";

export interface Actions {
  goToLine(line: number): void;
  openBoard(text: string, kind: string): void;
}

export function drawParts(parts: Part[], actions: Actions): HTMLElement[] {
  const causes = element("ol", "causes");
  return parts.flatMap((part) => {
    const drawn = draw(part, actions);
    if (part.type !== "cause") return [drawn];
    // The list stands where its first item does.
    causes.append(drawn);
    return causes.children.length === 1 ? [causes] : [];
  });
}

function draw(part: Part, actions: Actions): HTMLElement {
  switch (part.type) {
    case "heading":
      return element("h3", part.tone, part.text);
    case "paragraph":
    case "item":
      return prose("p", part.type, part.text);
    case "warning":
      return element("p", "warning", [element("b", "", say("warning-label")), prose("span", "", part.text)]);
    case "error":
      return element("pre", "error", part.text);
    case "input": {
      const open = button(
        say("web-open-board"),
        () => actions.openBoard(part.board.text, part.board.kind),
        "small",
      );
      return element("div", "input", [new Picture(part.board).element, copyable(part.board.text, open)]);
    }
    case "example": {
      const figure = (label: string, content: HTMLElement) =>
        element("figure", "", [element("figcaption", "", say(label)), content]);
      return element("div", "example", [
        figure("statement-input", copyable(part.input)),
        figure("statement-output", element("pre", "", part.output)),
      ]);
    }
    case "answers":
      return element("dl", "answers", [
        element("div", "", [element("dt", "", say("right-answer")), element("dd", "", part.right)]),
        element("div", "", [element("dt", "", say("your-answer")), element("dd", "", part.got)]),
      ]);
    case "output":
      return element("div", "", [
        element("p", "", part.text),
        element("pre", "output", [
          ...(part.isCut ? [element("div", "aside", say("earlier-lines"))] : []),
          document.createTextNode(part.lines.join("\n")),
        ]),
      ]);
    case "source":
      return source(part.marks, actions);
    case "cause":
      return element("li", "", [source(part.marks, actions), prose("p", "", part.text)]);
    case "play":
      // A play that breaks a rule is there to show that move.
      return stepper(
        part.play,
        Math.max(
          0,
          part.play.frames.findIndex((frame) => frame.marks.length > 0),
        ),
      );
    case "moments": {
      const { board, frames } = part.play;
      const figures = frames.map((frame) =>
        element("figure", "", [element("figcaption", "", frame.label), new Picture(board, frame).element]),
      );
      return element("div", "figures", figures);
    }
    case "heat":
      return element("div", "figures", [new Picture(part.board).showHeat(part.counts).element]);
    case "diff":
      return element(
        "pre",
        "diff",
        part.lines.map((line) =>
          element(line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span", "", line),
        ),
      );
  }
}

function prose(tag: "p" | "span", className: string, text: Text): HTMLElement {
  const made = element(tag, className);
  showWithCode(made, text);
  return made;
}

function source(marks: Mark[], actions: Actions): HTMLElement {
  return element(
    "div",
    "source",
    marks.map((mark) => quote(mark, actions)),
  );
}

function quote({ line, pieces: [before, marked, after], label }: Mark, actions: Actions): HTMLElement {
  const number = button(String(line), () => actions.goToLine(line), "small");
  show(number, say("web-go-to-line", { line }), "aria-label");
  const code = element("code", "", [
    document.createTextNode(before.trimStart()),
    element("mark", "", marked),
    document.createTextNode(after),
  ]);
  // The end of a drag that selects the code is a click too.
  code.addEventListener("click", () => {
    if (getSelection()?.type !== "Range") actions.goToLine(line);
  });
  return element("div", "", [number, code, ...(label ? [element("em", "", label)] : [])]);
}
