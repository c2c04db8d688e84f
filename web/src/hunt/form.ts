// The editor and the choices round it, which together make a hunt's request.
import { judges } from "../../generated/boards";
import { element, find, option } from "../dom";
import type { Engine } from "../engine/client";
import { HistoryDialog, type Summary } from "../history-dialog";
import { NO_PROGRAM, type ProgramFields } from "../storage/fields";
import { programs } from "../storage/saved";
import type { Program, Request, Text } from "../views";
import { explain, inEach, say, show } from "../words";
import { type Change, Editor } from "./editor";
import { EXAMPLES } from "./examples";
import { textOf } from "./files";
import { successor } from "./revision";

const LANGUAGES = {
  py: "Python",
  js: "JavaScript",
  c: "C",
  cpp: "C++",
  java: "Java",
  kt: "Kotlin",
  rs: "Rust",
};
const TYPING_PAUSE = 400;
const PREVIEW_LINES = 3;

interface Listeners {
  /** Another program has taken this one's place. */
  replaced(): void;
  changed(): void;
  /** Something new is known of its problem. */
  inferred(): void;
  tell(text: Text | string): void;
}

export function judgeOptions(): HTMLOptionElement[] {
  return judges().map((id) => option(id, say(`judge-${id}`)));
}

function summarise({ name, code, judge }: ProgramFields): Summary {
  const lines = code.trimEnd().split("\n");
  const title = inEach((language) =>
    [
      name || say("web-history-untitled")[language],
      judge,
      say("web-history-lines", { value: lines.length })[language],
    ]
      .filter(Boolean)
      .join(" · "),
  );
  const start = lines.filter((line) => line.trim()).slice(0, PREVIEW_LINES);
  return { title, preview: element("code", "", start.map((line) => line.slice(0, 100)).join("\n")) };
}

export class ProgramForm {
  readonly editor: Editor;
  /** Settles once every file that was opened is in the editor. */
  opening = Promise.resolve();
  /** The problem that the code points to, even if that is only a guess. */
  likelyJudge = "";
  private name = "";
  private block = "";
  private inferredJudge = "";
  private pause = 0;
  /** The programs that others have replaced on this visit, the latest first. */
  private readonly earlier: ProgramFields[] = [];
  private readonly language = find("select", "language");
  private readonly judge = find("select", "judge");
  private readonly blocks = find("select", "block");

  constructor(
    private readonly engine: Engine,
    private readonly listeners: Listeners,
  ) {
    const saved = programs.current;
    this.editor = new Editor(find("div", "editor"), saved.code, {
      edited: (change, isUndo) => this.edited(change, isUndo),
    });
    const automatic = () => option("", say("web-automatic"));
    this.language.append(
      automatic(),
      ...Object.entries(LANGUAGES).map(([extension, name]) => option(extension, name)),
    );
    this.judge.append(automatic(), ...judgeOptions());
    for (const choice of [this.language, this.judge]) choice.addEventListener("change", () => this.save());
    this.blocks.addEventListener("change", () => {
      this.block = this.blocks.value;
      this.save();
    });
    this.describe(saved);
    this.inferSoon();
    this.offerSources();
  }

  get fields(): ProgramFields {
    const { name, block, language, judge } = this;
    return { name, code: this.editor.text, language: language.value, judge: judge.value, block };
  }

  get request(): Request {
    const seed = Math.trunc(
      Math.min(Math.abs(find("input", "seed").valueAsNumber || 0), Number.MAX_SAFE_INTEGER),
    );
    return { ...this.fields, block: Number(this.block), seed };
  }

  /** The problem that was chosen or has been inferred, or "". */
  get knownJudge(): string {
    return this.judge.value || this.inferredJudge;
  }

  /** Opens another program. */
  load(fields: ProgramFields): void {
    const old = this.editor.text;
    this.editor.replace(fields.code);
    this.begin(fields);
    if (old.trim() && old !== this.editor.text) this.listeners.tell(say("web-history-kept"));
  }

  /** Changes this program's text, and keeps what it was in the history. */
  revise(code: string): void {
    this.editor.amend(code);
    programs.open(this.fields);
    this.changed();
  }

  open(file: File): void {
    this.opening = this.opening
      .then(() => this.read(file))
      .catch((error: unknown) => this.listeners.tell(explain(error)));
  }

  chooseJudge(id: string): void {
    this.judge.value = id;
    this.save();
  }

  /** Shows what is inferred of the program, and gives that. */
  async infer(): Promise<Program | undefined> {
    const request = this.request;
    const found = request.code.trim() ? await this.engine.inspect(request) : [];
    const program = found[request.block] ?? found.at(-1);
    if (request.code === this.editor.text) {
      this.showInferred(found, program);
      this.likelyJudge = program?.likelyJudge ?? "";
      this.listeners.inferred();
    }
    return program;
  }

  private offerSources(): void {
    const [file, examples] = [find("input", "file"), find("select", "examples")];
    find("button", "open").addEventListener("click", () => file.click());
    const openChosen = () => {
      if (file.files?.[0]) this.open(file.files[0]);
      file.value = "";
    };
    file.addEventListener("change", openChosen);
    // One may have been chosen while the page was starting.
    openChosen();
    examples.append(option("", say("web-example-choose")), ...EXAMPLES.map(({ id }) => option(id, say(id))));
    examples.addEventListener("change", () => {
      const example = EXAMPLES.find(({ id }) => id === examples.value);
      examples.value = "";
      if (example) this.load({ ...NO_PROGRAM, name: example.name, code: example.code });
    });
    const history = new HistoryDialog(programs, summarise, (fields) => this.load(fields));
    find("button", "program-history").addEventListener("click", () => history.show());
  }

  private async read(file: File): Promise<void> {
    const code = await textOf(file);
    // A notebook's JSON is no use in an editor, so its program takes its place.
    const [program] = /\.ipynb$/i.test(file.name)
      ? await this.engine.inspect({ ...NO_PROGRAM, name: file.name, code, block: 0, seed: 0 })
      : [];
    const old = this.predecessor;
    this.load(
      program
        ? successor(old, `${program.text.trim()}\n`, `${file.name}.${program.extension}`)
        : successor(old, code, file.name),
    );
    this.tellOfJudge(old);
  }

  /** What a new text takes the place of. The editor may have been cleared just to make way for it. */
  private get predecessor(): ProgramFields {
    const { code, language, judge } = programs.current;
    return code.trim() || language || judge ? programs.current : (this.earlier[0] ?? NO_PROGRAM);
  }

  /** Whether a chosen problem carried over is a guess, so the user is told which way it went. */
  private tellOfJudge({ judge: value }: ProgramFields): void {
    if (!value || !this.editor.text.trim()) return;
    if (this.judge.value === value) this.listeners.tell(say("web-judge-kept", { value }));
    else this.listeners.tell(say("web-judge-dropped", { value }));
  }

  private edited(change: Change, isUndo: boolean): void {
    if (change === "most") programs.keep();
    if (change === "part" || change === "most") return this.save();
    const [old, code] = [this.predecessor, this.editor.text];
    const known = [...this.earlier, ...programs.entries.map(({ fields }) => fields)].find(
      (fields) => fields.code === code,
    );
    if (isUndo && known) return this.begin(known);
    // Pasting a program again brings back its name and choices, unless later ones carry over.
    const next = successor(old, code);
    this.begin(known && !next.judge && !next.language ? known : next);
    this.tellOfJudge(old);
  }

  /** Starts afresh with the editor's text, and these choices. */
  private begin(choices: ProgramFields): void {
    if (programs.current.code.trim()) this.earlier.unshift(programs.current);
    this.describe(choices);
    programs.open(this.fields);
    this.listeners.replaced();
    this.changed();
  }

  private describe({ name, language, judge, block }: ProgramFields): void {
    this.name = name;
    this.block = /^[1-9]\d{0,3}$/.test(block) ? block : "";
    show(find("span", "name"), name);
    for (const [choice, value] of [
      [this.language, language],
      [this.judge, judge],
    ] as const) {
      choice.value = value;
      if (choice.selectedIndex < 0) choice.value = "";
    }
    this.showInferred([]);
  }

  private showInferred(found: Program[], program?: Program): void {
    this.inferredJudge = program?.judge ?? "";
    for (const [choice, value] of [
      [this.language, program?.language],
      [this.judge, program?.judge],
    ] as const) {
      const label = value && !choice.value ? say("web-inferred", { value }) : say("web-automatic");
      if (choice.options[0]) show(choice.options[0], label);
    }
    this.blocks.replaceChildren(
      ...found.map((one, index) => option(index ? String(index) : "", `${index + 1}: ${one.language}`)),
    );
    if (program) this.blocks.selectedIndex = found.indexOf(program);
    find("label", "block-field").hidden = found.length < 2;
    if (program) void this.editor.colourAs(program.extension);
  }

  private save(): void {
    programs.edit(this.fields);
    this.changed();
  }

  private changed(): void {
    this.listeners.changed();
    this.inferSoon();
  }

  private inferSoon(): void {
    clearTimeout(this.pause);
    const prepare = async () => {
      const program = await this.infer();
      if (program) this.engine.warmUp(program);
    };
    // If this fails, so will a hunt, and that says why.
    this.pause = setTimeout(() => void prepare().catch(() => undefined), TYPING_PAUSE);
  }
}
