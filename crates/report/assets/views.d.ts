// Generated from src/view by `UPDATE_VIEWS=1 cargo test -p tiltcart-report typescript`.

export type Text = { en: string, ko: string, };

export type Format = "lines" | "numbers" | "strings";

export type Role = "wall" | "floor" | "hole" | "piece" | "goal" | "waypoint";

export type CellKind = { symbol: string, role: Role, 
/**
 * That of the piece that starts or ends here.
 */
colour: Colour | null, name: Text, };

export type Problem = { id: string, name: Text, format: Format, 
/**
 * The wall, the floor, and then the markers.
 */
symbols: Array<CellKind>, hasRim: boolean, 
/**
 * Whether play goes from the top left cell to the bottom right one, which have no markers.
 */
hasCorners: boolean, maxSide: number, example: string, };

export type Colour = "red" | "blue";

export type Board = { 
/**
 * Its problem's id.
 */
kind: string, rows: number, columns: number, 
/**
 * One for each cell, row by row.
 */
symbols: string, 
/**
 * In the judge's format.
 */
text: string, };

export type Token = { colour: Colour, letter: string, 
/**
 * The row and the column of each cell behind it, ending with its own.
 */
trail: Array<[number, number]>, dropped: boolean, };

export type Frame = { label: Text, tokens: Array<Token>, 
/**
 * The cells where a rule is broken.
 */
marks: Array<[number, number]>, };

export type Play = { board: Board, frames: Array<Frame>, };

export type JudgeOutput = { id: string, 
/**
 * Absent if that judge could not set the board.
 */
output: string | null, };

export type Solved = { 
/**
 * Its problem's id.
 */
kind: string, summary: Text, notes: Array<Text>, judges: Array<JudgeOutput>, 
/**
 * Absent if the board is too large to draw.
 */
play: Play | null, };

export type GameState = { frame: Frame, status: Array<Text>, };

export type Place = { line: number, column: number, };

export type Typo = { place: Place, en: string, ko: string, };

export type Request = { name: string, code: string, language: string, judge: string, 
/**
 * Which program, in a post that has several.
 */
block: number, seed: number, 
/**
 * Boards to run instead of a search.
 */
boards?: Array<string>, 
/**
 * The id of their problem.
 */
kind?: string, 
/**
 * Boards to try first.
 */
suspects?: Array<string>, 
/**
 * The last report's `standing`.
 */
standing?: string, };

export type Program = { text: string, language: string, extension: string, runsHere: boolean, 
/**
 * Absent if the text does not say.
 */
judge: string | null, 
/**
 * The one that it is most likely for, if anything points to one.
 */
likelyJudge: string | null, };

export type Stage = "board" | "step" | "cause" | "outline" | "fix";

export type Tone = "plain" | "good" | "bad" | "notice";

export type Mark = { line: number, 
/**
 * What comes before the marked part, that part, and what follows.
 */
pieces: [string, string, string], label: Text | null, };

export type Part = { "type": "heading", tone: Tone, text: Text, } | { "type": "paragraph", text: Text, } | { "type": "item", text: Text, } | { "type": "warning", text: Text, } | { "type": "error", text: Text, } | { "type": "input", board: Board, } | { "type": "example", input: string, output: string, } | { "type": "answers", right: Text, got: Text, } | { "type": "output", text: Text, lines: Array<string>, isCut: boolean, } | { "type": "source", marks: Array<Mark>, } | { "type": "cause", text: Text, marks: Array<Mark>, } | { "type": "play", play: Play, } | { "type": "moments", play: Play, } | { "type": "heat", board: Board, counts: Array<number>, } | { "type": "diff", lines: Array<string>, };

export type Early = { parts: Array<Part>, 
/**
 * A given board's result follows those before it. Any other takes their place.
 */
isGiven: boolean, };

export type Section = { stage: Stage, parts: Array<Part>, };

export type Report = { verdict: string, sections: Array<Section>, judge: Text | null, judgeId: string, 
/**
 * Whether neither the user nor the file named the problem.
 */
assumed: boolean, boards: number, 
/**
 * Failing boards for the next hunt to try first.
 */
suspects: Array<string>, 
/**
 * What is wrong, for the next hunt to tell what has got better.
 */
standing: string, canFix: boolean, canReplay: boolean, 
/**
 * Whether it failed to build for a reason that may be the browser's alone.
 */
didNotBuild: boolean, 
/**
 * Whether it uses something that the page is known to lack.
 */
needsCommand: boolean, };

export type Starter = { language: string, extension: string, text: string, };

export type Statement = { title: Text, parts: Array<Part>, starters: Array<Starter>, };

export type Edit = { line: number, old: string, new: string, };

export type Fix = { parts: Array<Part>, edits: Array<Edit>, };

export type Replay = { board: Board, 
/**
 * The board before any move.
 */
start: Frame, 
/**
 * The program's lines.
 */
source: Array<string>, 
/**
 * Those that were taken up are in that order. A parent comes before its children.
 */
positions: Array<Position>, 
/**
 * Empty if the program could not be followed.
 */
lines: Array<Line>, 
/**
 * In the order in which they began.
 */
held: Array<Stay>, landmarks: Array<Landmark>, 
/**
 * What the replay leaves out, and why.
 */
notes: Array<Text>, words: ReplayWords, };

export type Position = { parent: number | null, depth: number, 
/**
 * Its label is the move that led here.
 */
frame: Frame, 
/**
 * Each piece's cell, in short.
 */
cells: string, tone: Tone, 
/**
 * A word or two for the tree, if something goes wrong here.
 */
flag: Text | null, about: Array<Text>, 
/**
 * Its first place among the replay's lines, if it was taken up.
 */
firstLine: number | null, branches: Array<Branch>, };

export type Branch = { name: Text, tone: Tone, 
/**
 * What became of it, in a word or two.
 */
fate: Text, text: Text, 
/**
 * The test that turned it away.
 */
marks: Array<Mark>, 
/**
 * The place among the replay's lines where that shows.
 */
line: number | null, };

export type Line = { 
/**
 * In the source, from 1.
 */
number: number, 
/**
 * Names with their values.
 */
values: Array<[string, string]>, truth: boolean | null, position: number | null, followsGap: boolean, };

export type Landmark = { label: Text, line: number, 
/**
 * What to say there, if its position does not.
 */
text: Text | null, };

export type Stay = { 
/**
 * What stays, if the replay shows it.
 */
position: number | null, 
/**
 * From which of the replay's lines, and until which.
 */
lines: [number, number], };

export type ReplayWords = { title: Text, keys: Text, previousPosition: Text, previousLine: Text, nextLine: Text, nextPosition: Text, slider: Text, tree: Text, 
/**
 * "Queue" or "Call stack".
 */
held: Text, empty: Text, why: Text, seeLine: Text, isTrue: Text, isFalse: Text, gap: Text, };
