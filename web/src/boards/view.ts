// Solves, plays, makes, saves and shares the board that is being edited.
import { Generator } from "../../generated/boards";
import { copy, download, element, find } from "../dom";
import { stepper } from "../stepper";
import type { ProgramFields } from "../storage/fields";
import { makeLink } from "../storage/link";
import { programs } from "../storage/saved";
import type { Solved, Text } from "../views";
import { explain, language, say, show } from "../words";
import { BoardEditor } from "./editor";
import { type Game, game } from "./game";
import type { Reading } from "./reading";
import { wayOf } from "./undo";

const GENERATING_TIME = 15_000;
/** While one of these has the focus, the user is editing the board, even if a game is on. */
const EDITING = "#canvas, #board-text, #rows, #columns, #board-undo, #board-redo";

interface Neighbour {
  program(): ProgramFields;
  /** The program's problem, or "" if that is not known. */
  judge(): string;
  run(board: string, kind: string): void;
}

export class BoardsView {
  private board: Reading["board"];
  private game?: Game;
  /** Stands for the search for a new board, which any other change calls off. */
  private search?: object;
  private readonly editor = new BoardEditor((reading) => this.show(reading));

  constructor(private readonly neighbour: Neighbour) {
    find("fieldset", "mode").addEventListener("change", () => this.showPlay());
    addEventListener("keydown", (event) => this.press(event));
    find("button", "generate").addEventListener("click", () => void this.generate());
    // A board that is put to any use is worth keeping, even the example or a draft.
    const onUse = (control: HTMLElement, use: () => unknown) =>
      control.addEventListener("click", () => (this.editor.keep(), use()));
    onUse(find("button", "run"), () => this.run());
    onUse(find("button", "save"), () => this.savePicture());
    onUse(find("button", "share"), () => this.share());
    // A click follows the change, and comes too when the mode is chosen again.
    onUse(find("input", "playing"), () => setTimeout(() => this.game?.focus()));
    this.editor.start();
  }

  open(text: string, kind?: string): void {
    this.editor.open(text, kind);
  }

  private show({ board }: Reading): void {
    [this.board, this.search] = [board, undefined];
    for (const id of ["board-status", "link"]) show(find("p", id), "");
    find("div", "breaches").replaceChildren();
    if (board) this.showAnswer(board.solved);
    else find("div", "answer").replaceChildren(element("p", "aside", say("web-no-answer")));
    this.showPlay();
  }

  private showAnswer({ summary, notes, judges }: Solved): void {
    const outputs = judges.map(({ id, output }) =>
      element("div", "", [
        element("dt", "", id),
        element("dd", output ? "" : "aside", output ?? say("web-outside-limits")),
      ]),
    );
    find("div", "answer").replaceChildren(
      element("h3", "", summary),
      ...notes.map((note) => element("p", "", note)),
      element("dl", "answers", outputs),
    );
  }

  private showPlay(): void {
    const play = this.board?.solved.play;
    this.game =
      this.board && play && find("input", "playing").checked ? game(this.board.handle, play) : undefined;
    find("div", "play").replaceChildren(...(play ? [this.game?.element ?? stepper(play)] : []));
    find("div", "answer").hidden = Boolean(this.game);
    find("fieldset", "mode").hidden = !play;
    find("div", "uses").hidden = !this.board;
  }

  /** Gives each key to the game or to the editor, and never to both. */
  private press(event: KeyboardEvent): void {
    if (find("section", "boards-view").hidden || find("dialog", "history").open) return;
    const isIn = (controls: string) => event.target instanceof Element && event.target.closest(controls);
    const way = wayOf(event);
    if (!way) {
      if (!isIn("input:not(#playing), textarea, select, #grid")) this.game?.press(event);
    } else {
      // The browser's own undo would change the board's text from anywhere.
      event.preventDefault();
      if (this.game && !isIn(EDITING)) this.game.press(event);
      else this.editor.step(way);
    }
  }

  private run(): void {
    const breaches = JSON.parse(this.board?.handle.breaches(this.neighbour.judge()) ?? "[]") as Text[];
    const holder = find("div", "breaches");
    holder.replaceChildren();
    if (breaches.length === 0) return this.neighbour.run(this.editor.text, this.editor.kind.value);
    holder.append(element("p", "", say("web-breach")), ...breaches.map((text) => element("p", "item", text)));
    holder.scrollIntoView({ block: "nearest" });
  }

  private async generate(): Promise<void> {
    const [status, moves] = [find("p", "board-status"), find("input", "moves")];
    const { kind, size } = this.editor;
    if (![...size, moves].every((field) => field.reportValidity())) return;
    const [search, end] = [(this.search = {}), performance.now() + GENERATING_TIME];
    let generator: Generator | undefined;
    try {
      generator = new Generator(
        kind.value,
        size[0].valueAsNumber,
        size[1].valueAsNumber,
        moves.valueAsNumber,
        Math.random() * 2 ** 32,
      );
      show(status, say("web-generating"));
      while (search === this.search) {
        const text = generator.advance();
        if (text) return this.open(text);
        if (performance.now() > end) return show(status, say("web-generate-failed"));
        await new Promise((resume) => setTimeout(resume));
      }
    } catch (error) {
      show(status, explain(error));
    } finally {
      generator?.free();
    }
  }

  private savePicture(): void {
    const name = find("select", "picture").value;
    try {
      download(name, this.board?.handle.picture(name, language).slice() ?? "");
    } catch (error) {
      show(find("p", "link"), explain(error));
    }
  }

  private share(): void {
    const board = this.board?.solved.play?.board.text ?? this.editor.text;
    const program = find("input", "with-program").checked ? this.neighbour.program() : undefined;
    if (program) programs.keep();
    const link = makeLink(board, this.editor.kind.value, program);
    show(find("p", "link"), link);
    void copy(link, find("button", "share"), say("web-share"), find("p", "link"));
  }
}
