// Lays a report out as one board, a tab for each hint that is open, and the buttons for more.
import { button, element } from "../dom";
import type { Text } from "../views";
import { say, show } from "../words";
import type { Scene } from "./scenes";

export interface Panel {
  name: Text;
  /** A class for its tab. */
  tone?: string;
  content: Node[];
  /** Without one, the board stays as the panel before it has it. */
  scene?: Scene;
  /** Marks its lines in the editor. */
  selected?(): void;
}

interface Opened extends Panel {
  tab: HTMLButtonElement;
  body: HTMLElement;
}

export class Panels {
  readonly offers = element("div", "row offers");
  private readonly stage = element("figure", "stage");
  private readonly tabs = element("div", "tabs");
  private readonly opened: Opened[] = [];

  constructor(private readonly report: HTMLElement) {
    this.tabs.role = "tablist";
    show(this.tabs, say("web-hints"), "aria-label");
    this.tabs.addEventListener("keydown", (event) => this.press(event));
    report.replaceChildren(this.stage, this.tabs, this.offers);
  }

  /** Opens a panel, and gives its element. */
  add(panel: Panel): HTMLElement {
    const index = this.opened.length;
    const tab = button(panel.name, () => this.select(index), panel.tone);
    const body = element("div", "report panel", panel.content);
    Object.assign(tab, { role: "tab", id: `tab-${index}` });
    Object.assign(body, { role: "tabpanel", tabIndex: 0 }).setAttribute("aria-labelledby", tab.id);
    this.opened.push({ ...panel, scene: panel.scene ?? this.opened.at(-1)?.scene, tab, body });
    this.tabs.append(tab);
    this.offers.before(body);
    this.select(index);
    return body;
  }

  /** Opens a panel that the user has asked for. */
  reveal(panel: Panel): HTMLElement {
    const body = this.add(panel);
    body.focus({ preventScroll: true });
    // On a phone the report is below the editor.
    if (this.report.getBoundingClientRect().bottom > innerHeight) this.report.scrollIntoView();
    return body;
  }

  draw(scene?: Scene): void {
    this.stage.hidden = !scene;
    this.stage.replaceChildren(...(scene ? [scene.picture, element("div", "beside", scene.beside)] : []));
  }

  private select(chosen: number): void {
    this.opened.forEach(({ tab, body }, index) => {
      Object.assign(tab, { ariaSelected: String(index === chosen), tabIndex: index === chosen ? 0 : -1 });
      body.hidden = index !== chosen;
    });
    this.draw(this.opened[chosen]?.scene);
    this.opened[chosen]?.selected?.();
  }

  private press(event: KeyboardEvent): void {
    const [now, count] = [this.opened.findIndex(({ tab }) => tab === event.target), this.opened.length];
    const next = { ArrowLeft: now + count - 1, ArrowRight: now + 1, Home: 0, End: count - 1 }[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    this.select(next % count);
    this.opened[next % count]?.tab.focus();
  }
}
