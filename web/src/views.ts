// The shapes of what the Rust crates send, which are generated from crates/report/src/view.
import type { Board } from "../../crates/report/assets/views";

export type * from "../../crates/report/assets/views";
export type Cell = [row: number, column: number];
/** A board as it is being drawn, which may have no text yet. */
export type Grid = Omit<Board, "text">;
