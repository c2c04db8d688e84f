// What passes between the page, the engine's Worker, and the Workers in the sandbox.
import type { Early, Program, Request, Text } from "../views";

export type Topic =
  | { type: "inspect" | "hunt" | "fix" | "replay" }
  | { type: "handout"; format: "html" | "md"; language: string };
export type Question =
  | { type: "start"; base: string; sandbox: MessagePort }
  | { type: "cancel" }
  | { type: "warm-up"; program: Program }
  | (Topic & { id: number; request: Request });
export type News =
  | { type: "answer"; id: number; json: string }
  | { type: "failure"; cause: string; isDownload: boolean }
  | { type: "cancelled" }
  | { type: "progress"; text: Text }
  | { type: "downloaded"; done: number; total: number }
  | { type: "found"; result: Early };

/** A build's files, by their paths within /work. */
export type Files = Record<string, string | Uint8Array>;

/** One command, as a real machine would run it. Times are in milliseconds. */
export interface Task {
  folder: number;
  words: string[];
  input: string;
  limit: number;
  variant?: number | null;
  isAlone?: boolean;
  /** Whether nobody waits for it. */
  isWarmUp?: boolean;
  /** For how long its result is wanted. */
  wanted?: number | null;
}

/** The last four are limits of the browser's, which say nothing of the program. */
export type Ending =
  "exit" | "signal" | "timeout" | "out-of-memory" | "stack" | "memory" | "speed" | "feature";

export interface Reply {
  ending: Ending;
  status: number;
  /** By name: `printed`, `errors`, and any files that the program wrote. */
  output: Record<string, string>;
  milliseconds: number;
  /** What a compiler made. */
  files?: Files;
  /** Whether its Worker is unfit for another task. */
  isSpent?: boolean;
}

export type ToWorker = { runtime: Record<string, Blob> } | { tasks: Task[]; files?: Files };
export type FromWorker = { ready: true } | { failure: string } | { reply: Reply; isLast: boolean };
