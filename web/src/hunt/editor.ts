// The code editor.
import { indentWithTab, isolateHistory, redo } from "@codemirror/commands";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, type ChangeDesc, Compartment, type Extension, Prec, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { element } from "../dom";
import type { Line, Mark } from "../views";
import { say, show } from "../words";
import { type Blame, marks, NO_BLAME, setBlame, setCurrent } from "./marks";

const cpp = async () => (await import("@codemirror/lang-cpp")).cpp();
const SYNTAXES: Record<string, () => Promise<Extension>> = {
  py: async () => (await import("@codemirror/lang-python")).python(),
  js: async () => (await import("@codemirror/lang-javascript")).javascript(),
  java: async () => (await import("@codemirror/lang-java")).java(),
  c: cpp,
  cpp,
};

/** The colours are in style.css, which knows light from dark. */
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.string, tags.character], class: "string" },
  { tag: [tags.number, tags.bool], class: "number" },
  { tag: tags.comment, class: "comment" },
]);

/** Marks a change that the page made, and not the user. */
const byPage = Annotation.define<true>();
/** Replacing less text than this is typing: an input method rewrites each syllable as it grows. */
const MIN_PROGRAM = 5;

/** How much of the text an edit replaced. A program pasted into an empty editor replaces all. */
export type Change = "part" | "most" | "all";

function changeIn({ changes, startState, state }: ViewUpdate): Change {
  const old = startState.doc.toString();
  let left = "";
  changes.iterGaps((from, _, length) => (left += old.slice(from, from + length)));
  if (!old.trim()) return state.doc.toString().trim().length < MIN_PROGRAM ? "part" : "all";
  if (old.trim().length < MIN_PROGRAM || left.length >= old.length / 2) return "part";
  return left.trim() ? "most" : "all";
}

interface Listeners {
  /** `isUndo` holds for a redo too. */
  edited(change: Change, isUndo: boolean): void;
}

export class Editor {
  private readonly view: EditorView;
  private readonly syntax = new Compartment();
  private extension = "";
  /** The text that a report's lines refer to, and how it has changed since. */
  private hunted?: { doc: Text; changes: ChangeDesc };

  constructor(parent: HTMLElement, doc: string, listeners: Listeners) {
    const extensions = [
      minimalSetup,
      lineNumbers(),
      marks,
      this.syntax.of([]),
      indentUnit.of("    "),
      syntaxHighlighting(COLOURS),
      placeholder(() => element("span", "", say("web-placeholder"))),
      // Mod-Enter is the page's key, so it must add no line.
      Prec.high(keymap.of([{ key: "Mod-Enter", run: () => true }, indentWithTab])),
      // CodeMirror leaves this one out on Windows.
      keymap.of([{ key: "Mod-Shift-z", run: redo, preventDefault: true }]),
      // The page opens a dropped file, so the editor must not insert it too.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorView.updateListener.of((update) => {
        if (this.hunted) this.hunted.changes = this.hunted.changes.composeDesc(update.changes.desc);
        const isUsers = !update.transactions.some((change) => change.annotation(byPage));
        const isUndo = update.transactions.some((one) => one.isUserEvent("undo") || one.isUserEvent("redo"));
        if (update.docChanged && isUsers) listeners.edited(changeIn(update), isUndo);
      }),
    ];
    this.view = new EditorView({ parent, doc, extensions });
    show(this.view.contentDOM, say("web-program"), "aria-label");
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** As one step that Undo takes back. */
  replace(text: string): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      effects: setBlame.of(NO_BLAME),
      annotations: [isolateHistory.of("full"), byPage.of(true)],
    });
    this.reveal(0);
  }

  /** As `replace`, but only what differs is changed, so that undoing it is an edit like any other. */
  amend(text: string): void {
    const old = this.text;
    let [from, kept] = [0, 0];
    const most = Math.min(old.length, text.length);
    while (from < most && old[from] === text[from]) from++;
    while (from + kept < most && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    this.view.dispatch({
      changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
      effects: setBlame.of(NO_BLAME),
      annotations: [isolateHistory.of("full"), byPage.of(true)],
    });
    this.reveal(from);
  }

  /** From now on, lines are numbered as in the present text, however it is edited. */
  fixLineNumbers(): void {
    this.hunted = { doc: this.view.state.doc, changes: this.view.state.changes().desc };
  }

  mark({ chief, others }: Blame): void {
    const moved = (marks: Mark[]) =>
      marks.flatMap((mark) => this.whereIs(mark.line).map((line) => ({ ...mark, line })));
    const blame = { chief: moved(chief), others: moved(others) };
    this.view.dispatch({ effects: setBlame.of(blame) });
    if (blame.chief[0]) this.reveal(this.start(blame.chief[0].line));
  }

  /** Shows the line that a replay is at. */
  showCurrent(line: Line): void {
    const [number] = this.whereIs(line.number);
    if (!number) return this.mark(NO_BLAME);
    this.view.dispatch({ effects: setCurrent.of({ ...line, number }) });
    const { top, bottom } = this.view.lineBlockAt(this.start(number));
    const { scrollTop, clientHeight } = this.view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight * 0.85) this.reveal(this.start(number));
  }

  goToLine(line: number): void {
    const anchor = this.start(this.whereIs(line)[0] ?? line);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }

  async colourAs(extension: string): Promise<void> {
    if (extension === this.extension) return;
    this.extension = extension;
    // Without its colours, as on a bad connection, the editor still works.
    const syntax = (await SYNTAXES[extension]?.().catch(() => undefined)) ?? [];
    if (extension === this.extension) this.view.dispatch({ effects: this.syntax.reconfigure(syntax) });
  }

  /** Only the editor scrolls, as on a phone the page would jump away from the report. */
  private reveal(position: number): void {
    const { scrollDOM } = this.view;
    scrollDOM.scrollTop = this.view.lineBlockAt(position).top - scrollDOM.clientHeight / 2;
  }

  /** The present number of a report's line, or none if the line is gone. */
  private whereIs(line: number): number[] {
    if (!this.hunted || line > this.hunted.doc.lines) return [];
    const [{ from, to }, { changes }] = [this.hunted.doc.line(line), this.hunted];
    const [start, end] = [changes.mapPos(from, 1), changes.mapPos(to, -1)];
    return start < end || from === to ? [this.view.state.doc.lineAt(start).number] : [];
  }

  private start(line: number): number {
    return this.view.state.doc.line(Math.min(line, this.view.state.doc.lines)).from;
  }
}
