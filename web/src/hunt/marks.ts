// The editor's marks on the lines that a report blames, and on the line that a replay is at.
import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { element } from "../dom";
import type { Line, Mark, Part } from "../views";
import { say } from "../words";
import { marginOf } from "./margin";

export interface Blame {
  /** Where to look first. */
  chief: Mark[];
  others: Mark[];
}

export const NO_BLAME: Blame = { chief: [], others: [] };

/** The likeliest cause comes before the other causes, and those before the wrong step. */
export function blameIn(parts: Part[]): Blame {
  const causes = parts.filter((part) => part.type === "cause");
  const step = parts.find((part) => part.type === "source");
  const [chief = [], ...others] = [...causes, ...(step ? [step] : [])].map((part) => part.marks);
  return { chief, others: others.flat() };
}

function decorate(doc: Text, { line, pieces }: Mark, style: "wrong" | "suspect"): Range<Decoration>[] {
  if (line > doc.lines) return [];
  const { from, text } = doc.line(line);
  const [before, marked] = pieces;
  const whole = Decoration.line({ class: `${style}-line` }).range(from);
  // The quote of a long line is cut, and then only its start can be compared.
  const margin = marginOf(text, pieces.join("")) ?? (text.startsWith(before + marked) ? "" : undefined);
  if (margin === undefined || !marked) return [whole];
  const start = from + margin.length + before.length;
  return [whole, Decoration.mark({ class: `${style}-part` }).range(start, start + marked.length)];
}

/** A line's values, under it. */
class Values extends WidgetType {
  constructor(private readonly line: Line) {
    super();
  }

  toDOM(): HTMLElement {
    const { truth, values } = this.line;
    return element("div", "line-values", [
      ...(truth === null ? [] : [element("b", "", say(truth ? "replay-true" : "replay-false"))]),
      ...values.map(([name, value]) => element("span", "", `${name} = ${value}`)),
    ]);
  }
}

function decorateCurrent(doc: Text, line: Line): Range<Decoration>[] {
  const { from, to } = doc.line(line.number);
  return [
    Decoration.line({ class: "current-line" }).range(from),
    Decoration.widget({ widget: new Values(line), block: true, side: 1 }).range(to),
  ];
}

/** Each of these takes the place of all the marks so far. */
export const setBlame = StateEffect.define<Blame>();
export const setCurrent = StateEffect.define<Line>();

export const marks = StateField.define({
  create: () => Decoration.none,
  provide: (field) => EditorView.decorations.from(field),
  update(old, { effects, changes, newDoc }) {
    const current = effects.find((effect) => effect.is(setCurrent))?.value;
    if (current) return Decoration.set(decorateCurrent(newDoc, current), true);
    const blame = effects.find((effect) => effect.is(setBlame))?.value;
    if (!blame) return old.map(changes);
    const others = blame.others.filter((mark) => !blame.chief.some((chief) => chief.line === mark.line));
    const ranges = [
      ...blame.chief.flatMap((mark) => decorate(newDoc, mark, "wrong")),
      ...others.flatMap((mark) => decorate(newDoc, mark, "suspect")),
    ];
    return Decoration.set(ranges, true);
  },
});
