// A drawing as plain data, which need not be a whole board yet, and the edits to it.
import { problemOf, problems, symbolFor } from "../problems/list";
import type { Grid, Problem } from "../views";

/** crates/web/src/boards.rs draws no larger board either. */
const MAX_SIDE = 60;

export function isPiece(kind: string, symbol: string | undefined): boolean {
  return ![undefined, symbolFor(kind, "wall"), symbolFor(kind, "floor")].includes(symbol);
}

/** In the judge's format. */
export function textOf({ kind, rows, columns, symbols }: Grid): string {
  const lines = Array.from({ length: rows }, (_, row) => symbols.slice(row * columns, (row + 1) * columns));
  const { format } = problemOf(kind);
  if (format === "lines") return `${rows} ${columns}\n${lines.join("\n")}\n`;
  return `${JSON.stringify(format === "strings" ? lines : lines.map((line) => [...line].map(Number)))}\n`;
}

/**
 * The drawing whose text this is, but for its spacing. Any other text is the reader's to judge. A grid
 * with no markers could be several problems', so it is taken only for the likely one's.
 */
export function gridOf(text: string, likelyKind: string): Grid | undefined {
  const likely = problemOf(likelyKind);
  return [likely, ...problems().filter(({ hasCorners }) => !hasCorners)]
    .map((problem) => gridFor(problem, text))
    .find(Boolean);
}

function gridFor({ id: kind, format, symbols }: Problem, text: string): Grid | undefined {
  const letters = symbols.map(({ symbol }) => symbol).join("");
  const row = format === "numbers" ? `\\[[${letters},\\s]+\\]` : `[${letters}]+`;
  const cells = (text.replace(/^\s*\d+ +\d+ *\r?\n/, "").match(new RegExp(row, "g")) ?? []).map((line) =>
    line.replace(/[[\],\s]/g, ""),
  );
  const grid: Grid = { kind, rows: cells.length, columns: cells[0]?.length ?? 0, symbols: cells.join("") };
  if (!grid.symbols || Math.max(grid.rows, grid.columns) > MAX_SIDE) return undefined;
  const bare = (spaced: string) => spaced.replace(/\s/g, "");
  const isSame = [bare(text), `${grid.rows}${grid.columns}${bare(text)}`].includes(bare(textOf(grid)));
  return isSame && cells.every((line) => line.length === grid.columns) ? grid : undefined;
}

export function withCell(grid: Grid, index: number, symbol: string): Grid {
  return { ...grid, symbols: grid.symbols.slice(0, index) + symbol + grid.symbols.slice(index + 1) };
}

function depth(index: number, rows: number, columns: number): number {
  const [row, column] = [Math.floor(index / columns), index % columns];
  return Math.min(row, column, rows - 1 - row, columns - 1 - column);
}

/**
 * The drawing at another size, with its wall round it if it had one. A piece that falls outside moves
 * to the nearest free cell. Gives nothing if there is none.
 */
export function resized(
  old: Grid,
  rows: number,
  columns: number,
): { grid: Grid; hasMoved: boolean } | undefined {
  const { kind } = old;
  const [wall, floor] = [symbolFor(kind, "wall"), symbolFor(kind, "floor")];
  const isWalled =
    problemOf(kind).hasRim &&
    [...old.symbols].every((symbol, index) => symbol === wall || depth(index, old.rows, old.columns) > 0);
  const rim = isWalled ? 1 : 0;
  const inside = Array.from({ length: rows * columns }, (_, index) => index).filter(
    (index) => depth(index, rows, columns) >= rim,
  );
  const cells = Array<string>(rows * columns).fill(wall);
  for (const index of inside) cells[index] = floor;

  const outside: { symbol: string; row: number; column: number }[] = [];
  [...old.symbols].forEach((symbol, index) => {
    const [row, column] = [Math.floor(index / old.columns), index % old.columns];
    if (depth(index, old.rows, old.columns) < rim) return;
    if (row < rows - rim && column < columns - rim) cells[row * columns + column] = symbol;
    else if (isPiece(kind, symbol)) outside.push({ symbol, row, column });
  });

  for (const { symbol, row, column } of outside) {
    const distance = (index: number) =>
      Math.abs(Math.floor(index / columns) - row) + Math.abs((index % columns) - column);
    const nearest = inside.toSorted((one, other) => distance(one) - distance(other));
    const free =
      nearest.find((index) => cells[index] === floor) ?? nearest.find((index) => cells[index] === wall);
    if (free === undefined) return undefined;
    cells[free] = symbol;
  }
  return { grid: { kind, rows, columns, symbols: cells.join("") }, hasMoved: outside.length > 0 };
}
