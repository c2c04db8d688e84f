// The pane with the problem: its statement, its examples, and code to start from.
import { judges, statement } from "../../generated/boards";
import { button, element, find } from "../dom";
import { drawParts } from "../hunt/report";
import type { ProgramFields } from "../storage/fields";
import type { Board, Statement } from "../views";
import { say } from "../words";

/** From this width on, the pane has a column of its own. hunt.css has the same figure. */
const WIDE = "(min-width: 70rem)";

interface Listeners {
  choose(judge: string): void;
  start(program: ProgramFields): void;
}

export class ProblemPane {
  /** The problem on show, or "" for the list of them all. */
  judge?: string;
  examples: Board[] = [];
  private readonly body = find("div", "statement");
  private readonly folder = find("button", "fold");

  constructor(private readonly listeners: Listeners) {
    this.folder.addEventListener("click", () => this.setOpen(this.folder.ariaExpanded !== "true"));
    const wide = matchMedia(WIDE);
    wide.addEventListener("change", () => this.setOpen(wide.matches));
    this.setOpen(wide.matches);
  }

  setOpen(isOpen: boolean): void {
    this.folder.ariaExpanded = String(isOpen);
    find("div", "problem-body").hidden = !isOpen;
  }

  /** Says whether that is another problem than before. */
  show(judge: string): boolean {
    if (judge === this.judge) return false;
    const found = JSON.parse(statement(judge)) as Statement | null;
    const hadFocus = this.body.contains(document.activeElement);
    this.judge = judge;
    this.examples = found?.parts.flatMap((part) => (part.type === "play" ? [part.play.board] : [])) ?? [];
    this.body.replaceChildren(...(found ? this.drawStatement(judge, found) : this.drawList()));
    this.body.scrollTop = 0;
    if (hadFocus) this.body.focus({ preventScroll: true });
    return true;
  }

  private drawList(): HTMLElement[] {
    const choice = (id: string) => button(say(`judge-${id}`), () => this.listeners.choose(id), "small");
    return [
      element("h2", "", say("web-title")),
      element("p", "", say("web-lead")),
      element("div", "problems", judges().map(choice)),
    ];
  }

  private drawStatement(judge: string, { title, parts, starters }: Statement): HTMLElement[] {
    const starter = ({ language, extension, text }: Statement["starters"][number]) => {
      const program = { name: `${judge}.${extension}`, code: text, language: "", judge, block: "" };
      return button(language, () => this.listeners.start(program), "small");
    };
    return [
      element("h2", "", title),
      ...drawParts(parts),
      element("h3", "", say("web-starters")),
      element("div", "row", starters.map(starter)),
      element("p", "aside", say("web-starters-note")),
    ];
  }
}
