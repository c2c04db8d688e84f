// Edits a board as a text and as a drawing. The text is what is kept, and the drawing follows it.
import marbles from "../../../examples/marbles.txt?raw";
import carts from "../../../examples/carts.txt?raw";
import { element, find } from "../dom";
import { HistoryDialog, type Summary } from "../history-dialog";
import { Picture } from "../picture";
import { problemOf, problems } from "../problems/list";
import type { BoardFields } from "../storage/fields";
import { boards } from "../storage/saved";
import type { Grid } from "../views";
import { inEach, say, show } from "../words";
import { Drawing } from "./drawing";
import { gridOf, resized, textOf } from "./grid";
import { read, type Reading } from "./reading";
import { TextField } from "./text-field";
import { UndoStack, type Way } from "./undo";

/** For any other problem, its statement's first example serves. */
const EXAMPLES: Record<string, string> = { tilt: marbles, carts };
const PREVIEW_LETTERS = 120;

function summarise({ text, kind }: BoardFields): Summary {
  const grid = gridOf(text, kind);
  const puzzle = problemOf(grid?.kind ?? kind).name;
  if (!grid) return { title: puzzle, preview: element("code", "", text.trim().slice(0, PREVIEW_LETTERS)) };
  const title = inEach((language) => `${puzzle[language]} · ${grid.rows}×${grid.columns}`);
  return { title, preview: new Picture(grid).element };
}

export class BoardEditor {
  readonly kind = find("select", "kind");
  readonly size = [find("input", "rows"), find("input", "columns")] as const;
  private fields: BoardFields = { text: "", kind: "" };
  private reading?: Reading;
  private readonly steps = new UndoStack<BoardFields>();
  /** The last text of each puzzle on this visit. */
  private readonly lastOf = new Map<string, string>();
  private readonly drawing = new Drawing((grid, stroke) => this.draw(grid, stroke));
  private readonly field = new TextField((text, burst) => (burst ? this.edit(text, burst) : this.open(text)));

  constructor(private readonly changed: (reading: Reading) => void) {
    this.kind.append(
      ...problems().map(({ id, name }) => Object.assign(element("option", "", name), { value: id })),
    );
    this.kind.addEventListener("change", () => this.switchTo(this.kind.value));
    for (const side of this.size) side.addEventListener("change", () => this.resize());
    find("button", "board-undo").addEventListener("click", () => this.step("undo"));
    find("button", "board-redo").addEventListener("click", () => this.step("redo"));
    const history = new HistoryDialog(boards, summarise, (fields) => this.open(fields.text, fields.kind));
    find("button", "board-history").addEventListener("click", () => history.show());
  }

  get text(): string {
    return this.fields.text;
  }

  /** Shows the board of the last visit. */
  start(): void {
    this.show(boards.current.text ? boards.current : { text: marbles, kind: "tilt" });
  }

  /** Shows another board, and leaves this one in the history. */
  open(text: string, kind = this.fields.kind): void {
    if (text !== this.text) this.steps.record(this.fields);
    this.show({ text, kind });
    this.keep();
  }

  /** Puts this board in the history as it stands, where no later edit changes it. */
  keep(): void {
    // An entry from format 1 has no kind, and is the same board all the same.
    const isSame = ({ text, kind }: BoardFields) =>
      text === this.text && ["", this.fields.kind].includes(kind);
    boards.open(boards.entries.find((entry) => isSame(entry.fields))?.fields ?? this.fields);
  }

  step(way: Way): void {
    const isFirst = !this.steps.canRedo;
    const fields = this.steps[way](this.fields);
    if (!fields) return;
    // An edit after undoing ends the way back, so the board that the undoing starts from is kept.
    if (isFirst) boards.keep();
    this.show(fields);
    boards.edit(this.fields);
  }

  private edit(text: string, group?: object): void {
    // What changes nothing is no step, and leaves the way to redo open.
    if (text === this.text) return;
    this.steps.record(this.fields, group);
    this.show({ ...this.fields, text });
    boards.edit(this.fields);
  }

  private draw(grid: Grid, stroke?: object): void {
    const old = this.reading?.grid;
    if (old && textOf(old) === textOf(grid)) return;
    // Drawing rewrites the text, which may have had a title or notes.
    if (old && textOf(old) !== this.text) boards.keep();
    this.edit(textOf(grid), stroke);
  }

  private resize(): void {
    const old = this.reading?.grid;
    if (!old || !this.size.every((side) => side.reportValidity())) return;
    const result = resized(old, this.size[0].valueAsNumber, this.size[1].valueAsNumber);
    if (!result) return show(find("p", "drawing-status"), say("web-resize-no-room"));
    // A smaller size cuts walls off.
    if (result.grid.rows < old.rows || result.grid.columns < old.columns) boards.keep();
    this.draw(result.grid);
    if (result.hasMoved) show(find("p", "drawing-status"), say("web-resize-moved"));
  }

  private switchTo(kind: string): void {
    const saved = boards.entries.find(
      ({ fields }) => (fields.kind || gridOf(fields.text, "")?.kind) === kind,
    );
    this.open(
      this.lastOf.get(kind) || (saved?.fields.text ?? EXAMPLES[kind] ?? problemOf(kind).example),
      kind,
    );
  }

  private show({ text, kind }: BoardFields): void {
    const old = this.reading;
    const { board, grid, typo, lack } = (this.reading = read(text, kind));
    this.fields = { text, kind: board?.solved.kind ?? grid?.kind ?? problemOf(kind).id };
    this.lastOf.set(this.fields.kind, text);
    this.kind.value = this.fields.kind;
    if (grid) {
      this.drawing.show(grid);
      [this.size[0].valueAsNumber, this.size[1].valueAsNumber] = [grid.rows, grid.columns];
    }
    // A drawing that is not the text's would overwrite it. It stays in view, so that the page does not jump.
    const isOutdated =
      !grid && !board && this.drawing.grid.rows > 0 && this.drawing.grid.kind === this.fields.kind;
    Object.assign(find("div", "canvas"), { inert: !grid, hidden: !grid && !isOutdated });
    show(find("p", "drawing-status"), lack ?? (isOutdated ? say("web-drawing-locked") : ""));
    // A button that is really disabled would keep the focus and swallow the keys that redo.
    find("button", "board-undo").ariaDisabled = String(!this.steps.canUndo);
    find("button", "board-redo").ariaDisabled = String(!this.steps.canRedo);
    this.changed(this.reading);
    this.field.show(text, typo);
    old?.board?.handle.free();
  }
}
