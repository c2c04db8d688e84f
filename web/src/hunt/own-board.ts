// The field for a board of the user's own, under the problem.
import { read, type Reading } from "../boards/reading";
import { element, find } from "../dom";
import { boards } from "../storage/saved";
import type { Board, Text } from "../views";
import { say } from "../words";

export class OwnBoard {
  private readonly field = find("textarea", "own-board");
  private readonly objections = find("div", "own-objections");
  private kind = "";

  /** `keep` puts a board in the history. */
  constructor(private readonly keep: (text: string, kind: string) => void) {
    this.field.addEventListener("input", () => this.objections.replaceChildren());
    this.field.addEventListener("change", () => this.field.value.trim() && keep(this.field.value, this.kind));
  }

  /** Shows the user's last board for an example's problem. The example shows the format until there is one. */
  followProblem(example?: Board): void {
    this.field.placeholder = example?.text ?? "";
    if (!example || example.kind === this.kind || document.activeElement === this.field) return;
    const isOfOtherProblem = this.kind !== "" || !this.field.value.trim();
    this.kind = example.kind;
    const last = boards.entries.find(({ fields }) => fields.kind === example.kind);
    if (isOfOtherProblem) this.show(last?.fields.text ?? "");
  }

  show(text: string): void {
    this.field.value = text;
    this.objections.replaceChildren();
  }

  /** The board, if that judge could set it. If not, the field says why. */
  take(judge: string): { text: string; kind: string } | undefined {
    const text = this.field.value;
    const { board, typo, lack }: Reading = text.trim()
      ? read(text, this.kind)
      : { lack: say("web-own-empty") };
    const objections = board ? (JSON.parse(board.handle.breaches(judge)) as Text[]) : [typo ?? lack ?? ""];
    board?.handle.free();
    this.objections.replaceChildren(...objections.map((objection) => element("p", "", objection)));
    if (!board || objections.length > 0) return;
    // Ctrl+Enter runs it without leaving the field, so with no change event.
    this.keep(text, board.solved.kind);
    return { text, kind: board.solved.kind };
  }

  focus(): void {
    this.field.focus();
    this.objections.scrollIntoView({ block: "nearest" });
  }
}
