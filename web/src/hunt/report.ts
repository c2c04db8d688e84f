// Draws the parts of a report.
import { button, copyable, element } from "../dom";
import { stepper } from "../stepper";
import type { Mark, Part, Text } from "../views";
import { say, show, showWithCode } from "../words";
import { firstFrame, type PicturePart } from "./scenes";

export interface Actions {
  goToLine(line: number): void;
  openBoard(text: string, kind: string): void;
}

/** A report has these. A statement quotes no line, and draws its own pictures. */
interface Surroundings extends Actions {
  /** The picture that is on the board at first. */
  lead?: PicturePart;
  draw(part: PicturePart): void;
}

export function drawParts(parts: Part[], around?: Surroundings): HTMLElement[] {
  const causes = element("ol", "causes");
  const boardOf = (part: Part) => ("board" in part ? part.board : "play" in part ? part.play.board : null);
  const boards = new Set([...parts, around?.lead].map((part) => (part ? boardOf(part)?.text : "")));
  // A panel that is all about its own picture needs no button to bring that back.
  const isPlain = around?.lead !== undefined && [...boards].filter(Boolean).length === 1;
  const shower = (part: PicturePart) =>
    isPlain && (part === around.lead || part.type === "input")
      ? []
      : [button(say("web-draw-this"), () => around?.draw(part), "small")];
  const drawn = parts.flatMap((part) => {
    const made = draw(part, shower, around);
    if (part.type !== "cause") return [made];
    // The list stands where its first item does.
    causes.append(made);
    return causes.children.length === 1 ? [causes] : [];
  });
  return parts.filter((part) => part.type === "answers").length > 1 ? foldPasses(drawn) : drawn;
}

/** Of several boards' results, those that passed show only their headings. */
function foldPasses(drawn: HTMLElement[]): HTMLElement[] {
  let fold: HTMLElement | undefined;
  return drawn.flatMap((own, index) => {
    if (own.matches("h3.good") && drawn[index + 1]?.matches(".input")) {
      fold = element("div", "report");
      return [element("details", "", [element("summary", "", [own]), fold])];
    }
    if (!own.matches(".input, .answers, .printed")) fold = undefined;
    fold?.append(own);
    return fold ? [] : [own];
  });
}

function draw(part: Part, shower: (part: PicturePart) => Node[], actions?: Actions): HTMLElement {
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
        () => actions?.openBoard(part.board.text, part.board.kind),
        "small",
      );
      return element("div", "input", [copyable(part.board.text, open, ...shower(part))]);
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
      return element("div", "printed", [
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
      return actions ? element("div", "row", shower(part)) : stepper(part.play, firstFrame(part.play));
    case "moments":
    case "heat":
      return element("div", "row", shower(part));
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

function prose(tag: "p" | "span" | "em", className: string, text: Text): HTMLElement {
  const made = element(tag, className);
  showWithCode(made, text);
  return made;
}

function source(marks: Mark[], actions?: Actions): HTMLElement {
  return element(
    "div",
    "source",
    marks.map((mark) => quote(mark, actions)),
  );
}

function quote({ line, pieces: [before, marked, after], label }: Mark, actions?: Actions): HTMLElement {
  const number = button(String(line), () => actions?.goToLine(line), "small");
  show(number, say("web-go-to-line", { line }), "aria-label");
  const code = element("code", "", [
    document.createTextNode(before.trimStart()),
    element("mark", "", marked),
    document.createTextNode(after),
  ]);
  // The end of a drag that selects the code is a click too.
  code.addEventListener("click", () => {
    if (getSelection()?.type !== "Range") actions?.goToLine(line);
  });
  return element("div", "", [number, code, ...(label ? [prose("em", "", label)] : [])]);
}
