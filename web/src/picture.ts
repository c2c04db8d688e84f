// Draws a board and its pieces. Red is a disc marked R, and blue a diamond marked B.
import { shape } from "./dom";
import { problemOf } from "./problems/list";
import type { Cell, Colour, Frame, Grid, CellKind, Token } from "./views";
import { inEach, say, show } from "./words";

/** The largest side of a cell in pixels, for a problem with small boards and for any other. */
const CELL = { small: 56, other: 36 };

function piece(colour: Colour, isGoal = false, name: string = colour): SVGElement {
  const reach = isGoal ? 0.41 : 0.32;
  const corner = reach * 1.15;
  const outline =
    colour === "red"
      ? shape("circle", { r: reach })
      : shape("path", { d: `M0 ${-corner}L${corner} 0 0 ${corner} ${-corner} 0z` });
  const letter = shape("text", { y: 12, transform: "scale(0.01)" }, new Text(name.charAt(0).toUpperCase()));
  return shape("g", { class: `${isGoal ? "goal" : "piece"} ${colour}` }, outline, letter);
}

function place(figure: SVGElement, [row, column]: Cell, shift = 0, scale = 1): SVGElement {
  figure.style.transform = `translate(${column + shift}px, ${row + shift}px) scale(${scale})`;
  return figure;
}

function tile(className: string, text: string, box: Record<string, number>): SVGElement {
  const label = shape("text", { y: 12, transform: "scale(0.01)" }, new Text(text));
  return shape("g", { class: className }, shape("rect", box), label);
}

/** What a cell's symbol looks like, round the origin. */
export function symbolFigure({ role, colour, symbol = "" }: Partial<CellKind> = {}): SVGElement[] {
  if (role === "wall") return [shape("rect", { class: "wall", x: -0.5, y: -0.5, width: 1, height: 1 })];
  if (role === "hole") return [shape("circle", { class: "hole", r: 0.4 })];
  if (role === "waypoint")
    return [tile("waypoint", symbol, { x: -0.36, y: -0.36, width: 0.72, height: 0.72, rx: 0.12 })];
  // A digit says nothing of whose cell it is.
  return colour ? [piece(colour, role === "goal", /\d/.test(symbol) ? colour : symbol)] : [];
}

/** Rows and columns count from 0, as they do in a program. */
function axes({ rows, columns }: Grid): SVGElement {
  const numbers = (count: number, at: (index: number) => { x: number; y: number }) =>
    Array.from({ length: count }, (_, index) => shape("text", at(index), new Text(String(index))));
  return shape(
    "g",
    { class: "axes", transform: "scale(0.01)" },
    ...numbers(columns, (column) => ({ x: 100 * column, y: -62 })),
    ...numbers(rows, (row) => ({ x: -76, y: 100 * row + 11 })),
  );
}

export class Picture {
  readonly element: SVGElement;
  private readonly search = shape("g", {});
  private readonly trails = shape("g", {});
  private readonly pieces = shape("g", {});
  private readonly marks = shape("g", {});

  /** With no frame, the pieces are where the grid's symbols put them. */
  constructor(
    private readonly grid: Grid,
    frame?: Frame,
  ) {
    const { rows, columns } = grid;
    const problem = problemOf(grid.kind);
    const lines = (count: number, line: (at: number) => string) =>
      Array.from({ length: count + 1 }, (_, at) => line(at - 0.5)).join("");
    const rules = lines(rows, (at) => `M-.5 ${at}h${columns}`) + lines(columns, (at) => `M${at} -.5v${rows}`);
    const cells = [...grid.symbols].flatMap((symbol, index) => {
      const own = problem.symbols.find((known) => known.symbol === symbol);
      const figures = frame && own?.role === "piece" ? [] : symbolFigure(own);
      return figures.map((figure) => place(figure, [Math.floor(index / columns), index % columns]));
    });
    if (problem.hasCorners) cells.push(place(piece("red", true, "G"), [rows - 1, columns - 1]));
    if (problem.hasCorners && !frame) cells.push(piece("red", false, "S"));
    const attributes = {
      class: "board",
      role: "img",
      viewBox: `-1 -1 ${columns + 0.55} ${rows + 0.55}`,
      width: (columns + 0.55) * (problem.maxSide > 6 ? CELL.other : CELL.small),
    };
    this.element = shape(
      "svg",
      attributes,
      shape("rect", { class: "floor", x: -0.5, y: -0.5, width: columns, height: rows }),
      shape("path", { class: "rules", d: rules }),
      axes(grid),
      ...cells,
      this.trails,
      this.pieces,
      this.search,
      this.marks,
    );
    show(this.element, problem.name, "aria-label");
    if (frame) this.show(frame);
  }

  /** Writes a number in each cell that has one, on a colour that is as strong as the number is high. */
  showHeat(counts: number[]): this {
    const [most, { columns }] = [Math.max(...counts), this.grid];
    const heat = (count: number, index: number) => {
      const box = { x: -0.5, y: -0.5, width: 1, height: 1, opacity: 0.1 + (0.6 * count) / most };
      return count
        ? [place(tile("heat", String(count), box), [Math.floor(index / columns), index % columns])]
        : [];
    };
    for (const figure of this.element.querySelectorAll(".piece, .goal, .waypoint")) figure.remove();
    this.marks.replaceChildren(...counts.flatMap(heat));
    show(this.element, say("work-map"), "aria-label");
    return this;
  }

  /**
   * Numbers the cells of the positions that are held, in their order, and ticks those of the ones that have
   * been taken up. Red's signs are on a cell's left, and blue's on its right.
   */
  showSearch(held: Frame[], taken: Frame[]): void {
    const signs = (frames: Frame[], draw: (token: Token, x: number, order: number) => SVGElement) => {
      const drawn = new Map<string, SVGElement>();
      frames.forEach(({ tokens }, order) => {
        for (const token of tokens) {
          const cell = token.trail.at(-1) ?? [0, 0];
          const key = `${token.colour} ${cell.join()}`;
          if (!drawn.has(key))
            drawn.set(key, place(draw(token, token.colour === "red" ? -1 : 1, order), cell));
        }
      });
      return [...drawn.values()];
    };
    const tick = ({ colour }: Token, side: number) =>
      shape("path", { class: `taken ${colour}`, d: `M${0.29 * side - 0.12} .3l.09 .1 .16-.2` });
    const badge = ({ colour }: Token, side: number, order: number) => {
      const box = { x: -0.3, y: -0.3, width: 0.6, height: 0.6, rx: colour === "red" ? 0.3 : 0.06 };
      const numbered = tile(`waiting ${colour}`, String(order + 1), box);
      return shape("g", {}, shape("g", { transform: `translate(${0.27 * side} -.27) scale(.75)` }, numbered));
    };
    this.search.replaceChildren(...signs(taken, tick), ...signs(held, badge));
  }

  show({ tokens, marks }: Frame): void {
    const isSame =
      tokens.length === this.pieces.children.length &&
      tokens.every((token, index) => this.pieces.children[index]?.classList.contains(token.colour));
    // The same elements stay where they can, so that they glide.
    if (!isSame)
      this.pieces.replaceChildren(...tokens.map((token) => piece(token.colour, false, token.letter)));
    const cell = (token: Token): Cell => token.trail.at(-1) ?? [0, 0];
    const side = (token: Token) => (token.colour === "red" ? -1 : 1);
    tokens.forEach((token, index) => {
      const isShared = tokens.some((other) => other !== token && String(cell(other)) === String(cell(token)));
      const figure = this.pieces.children[index] as SVGElement;
      place(
        figure,
        cell(token),
        isShared ? side(token) * 0.17 : 0,
        (token.dropped ? 0.75 : 1) * (isShared ? 0.85 : 1),
      );
    });
    // Side by side, so that neither hides the other.
    const trail = (token: Token) => {
      const shift = side(token) * 0.09;
      return shape("polyline", {
        class: `trail ${token.colour}`,
        points: token.trail.map(([row, column]) => `${column + shift},${row + shift}`).join(" "),
      });
    };
    this.trails.replaceChildren(...tokens.map(trail));
    this.marks.replaceChildren(
      ...marks.map((mark) =>
        place(shape("rect", { class: "mark", x: -0.46, y: -0.46, width: 0.92, height: 0.92, rx: 0.1 }), mark),
      ),
    );
    const where = inEach((language) => {
      const each = tokens.map((token) =>
        say("web-piece-at", {
          piece: say(`web-${token.colour}`)[language],
          row: cell(token)[0],
          column: cell(token)[1],
        }),
      );
      return each.map((text) => text[language]).join("; ");
    });
    show(this.element, where, "aria-label");
  }
}
