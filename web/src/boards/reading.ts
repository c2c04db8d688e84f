// What a text turns out to be: a board, a drawing that is not complete yet, or a typo.
import { Board, checkDrawing } from "../../generated/boards";
import type { Grid, Solved, Text, Typo } from "../views";
import { explain, inEach, say } from "../words";
import { gridOf } from "./grid";

export interface Reading {
  board?: { handle: Board; solved: Solved };
  /** Absent if it is too large to draw, or has a typo. */
  grid?: Grid;
  /** Why the drawing is no board yet. */
  lack?: Text;
  typo?: Text & Partial<Typo>;
}

function lackOf({ kind, rows, columns, symbols }: Grid): Text | undefined {
  try {
    checkDrawing(kind, rows, columns, symbols);
    return undefined;
  } catch (error) {
    const cause = explain(error);
    return inEach((language) => say("web-drawing-incomplete", { cause: cause[language] })[language]);
  }
}

export function read(text: string, likelyKind: string): Reading {
  const grid = gridOf(text, likelyKind);
  const lack = grid && lackOf(grid);
  if (lack) return { grid, lack };
  try {
    const handle = new Board(text, likelyKind);
    const solved = JSON.parse(handle.view()) as Solved;
    return { board: { handle, solved }, grid: solved.play?.board };
  } catch (error) {
    return { typo: explain(error) };
  }
}
