// Starts and stops hunts, and shows what they find.
import { button, copyable, download, element, find, option } from "../dom";
import { Engine } from "../engine/client";
import { ProblemPane } from "../problems/view";
import { programs } from "../storage/saved";
import type { Early, Part, Program, Report, Request, Text } from "../views";
import { language, say } from "../words";
import { Activity } from "./activity";
import { Fixes } from "./fixes";
import { judgeOptions, ProgramForm } from "./form";
import { drawn, type Hints, offerHints } from "./hints";
import { blameIn, NO_BLAME } from "./marks";
import { OwnBoard } from "./own-board";
import { isRevision } from "./revision";
import { Panels } from "./panels";
import { replayPanel } from "./replay";
import type { Actions } from "./report";

/** The workflow that publishes the page sets this to its own repository. */
const REPOSITORY = import.meta.env.VITE_REPOSITORY as string | undefined;
const MAX_SUSPECTS = 50;

const TONES: Record<string, string> = { passed: "good", inconclusive: "notice", build_error: "notice" };

/** What the view of the boards does for this one. */
interface Neighbour {
  keep(text: string, kind: string): void;
  open(text: string, kind: string): void;
}

type Given = Pick<Request, "boards" | "kind">;

function offerCommand(program: Program, request: Request): HTMLElement[] {
  const judge = request.judge || program.judge;
  const install = `cargo install --locked ${REPOSITORY ? `--git ${REPOSITORY} tiltcart` : "--path ."}`;
  return [
    element("p", "", say("web-use-command")),
    ...(REPOSITORY ? [] : [element("p", "", say("web-from-clone"))]),
    copyable(`${install}\ntiltcart hunt Main.${program.extension}${judge ? ` --judge ${judge}` : ""}\n`),
  ];
}

export class HuntView {
  readonly form: ProgramForm;
  private readonly engine = new Engine();
  private readonly activity = new Activity(this.engine, () => this.form.opening);
  private readonly report = find("div", "report");
  private readonly actions: Actions;
  private readonly fixes: Fixes;
  private readonly problem: ProblemPane;
  private readonly own: OwnBoard;
  /** The boards that earlier versions of the program failed, the latest first. */
  private suspects: string[] = [];
  /** What was wrong with the last version, for the next report to say what has got better. */
  private last?: { code: string; standing?: string };
  /** The problem that the last hunt held this program to. */
  private huntedFor = "";
  private hunted?: Request;
  /** The results that the present hunt has told early. */
  private early: Part[] = [];

  constructor(boards: Neighbour) {
    const tell = (text: Text | string) => this.activity.tell(text);
    this.form = new ProgramForm(this.engine, {
      replaced: () => this.forgetProgram(),
      changed: () => {
        this.fixes.textChanged();
        this.showStaleness();
        if (this.form.fields.judge) this.showProblem();
      },
      inferred: () => this.showProblem(),
      tell,
    });
    this.fixes = new Fixes(this.form, tell);
    this.own = new OwnBoard((text, kind) => boards.keep(text, kind));
    this.problem = new ProblemPane({
      choose: (judge) => this.form.chooseJudge(judge),
      start: (program) => this.form.load(program),
    });
    this.showProblem();
    this.actions = {
      openBoard: (text, kind) => boards.open(text, kind),
      goToLine: (line) => this.form.editor.goToLine(line),
    };
    this.engine.listener = {
      progress: tell,
      downloaded: (done, total) => this.activity.showDownload(done, total),
      found: (result) => this.hunted ?? this.showEarly(result),
    };
    find("button", "hunt").addEventListener("click", () => this.hunt());
    find("button", "run-examples").addEventListener("click", () => void this.runExamples());
    find("button", "run-own").addEventListener("click", () => this.runOwnField());
    find("section", "hunt-view").addEventListener("keydown", (event) => this.press(event));
  }

  runOwnBoard(text: string, kind: string): void {
    this.own.show(text);
    this.hunt({ boards: [text], kind });
  }

  private press(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
    event.preventDefault();
    if (event.target instanceof HTMLTextAreaElement) this.runOwnField();
    else if (event.shiftKey) void this.runExamples();
    else this.hunt();
  }

  private runOwnField(): void {
    const board = this.own.take(this.form.knownJudge);
    if (board) return this.runOwnBoard(board.text, board.kind);
    this.problem.setOpen(true);
    this.own.focus();
  }

  private async runExamples(): Promise<void> {
    // The text may have been pasted just now. If the engine fails, the hunt says why.
    await this.form.opening.then(() => this.form.infer()).catch(() => undefined);
    const { examples } = this.problem;
    if (examples[0]) return this.hunt({ boards: examples.map(({ text }) => text), kind: examples[0].kind });
    this.activity.tell(say("web-examples-need-problem"));
    find("select", "judge").focus();
  }

  private showProblem(): void {
    const { knownJudge, likelyJudge } = this.form;
    if (this.problem.show(knownJudge || this.huntedFor || likelyJudge))
      this.own.followProblem(this.problem.examples[0]);
  }

  /** Searches for a failing board, or runs just the given ones. */
  private hunt(given: Given = {}): void {
    this.clearReport();
    this.activity.begin(async () => {
      const { last, suspects } = this;
      const standing = last && isRevision(last.code, this.form.request.code) ? last.standing : undefined;
      const request = { ...this.form.request, ...given, suspects, standing };
      if (!request.code.trim()) return () => this.activity.tell(say("web-no-program"));
      programs.keep();
      this.form.editor.fixLineNumbers();
      const program = await this.form.infer();
      if (program?.runsHere === false) return () => this.referToCommand(program, request);
      const report = await this.engine.hunt(request);
      return () => this.showReport(report, request, program);
    });
  }

  private forgetProgram(): void {
    this.activity.forgetProgram();
    this.fixes.forget();
    this.huntedFor = "";
    this.clearReport();
  }

  private clearReport(): void {
    delete this.report.dataset.verdict;
    delete this.report.dataset.boards;
    [this.hunted, this.early] = [undefined, []];
    this.report.replaceChildren();
    this.form.editor.mark(NO_BLAME);
    this.showStaleness();
  }

  private showStaleness(): void {
    const [then, now] = [this.hunted, this.form.request];
    const fields = ["code", "language", "judge", "block"] as const;
    find("p", "stale").hidden = !then || fields.every((field) => then[field] === now[field]);
  }

  private showEarly({ parts, isGiven }: Early): void {
    this.early = isGiven ? [...this.early, ...parts] : parts;
    const panels = new Panels(this.report);
    panels.add({ name: say("web-so-far"), ...drawn(this.early, "board", panels, this.actions) });
  }

  /** Opens a report with its first panel, which is named for the verdict. */
  private conclude(verdict: string, parts: Part[], [before, after]: [Node[], Node[]]): Panels {
    const panels = new Panels(this.report);
    const { content, scene } = drawn(parts, "board", panels, this.actions);
    const body = panels.add({
      name: say(`verdict-${verdict.replace("_", "-")}`),
      tone: TONES[verdict] ?? "bad",
      content: [...before, ...content, ...after],
      scene,
      selected: () => this.form.editor.mark(blameIn(parts)),
    });
    this.report.dataset.verdict = verdict;
    // On a phone the report is below the editor.
    const { top } = body.getBoundingClientRect();
    if (top < 0 || top > innerHeight * 0.8) this.report.scrollIntoView();
    return panels;
  }

  private showReport(report: Report, request: Request, program?: Program): void {
    [this.hunted, this.huntedFor] = [request, report.judgeId];
    this.last = { code: request.code, standing: report.standing };
    this.suspects = [...new Set([...report.suspects, ...this.suspects])].slice(0, MAX_SUSPECTS);
    const opening = report.sections.flatMap(({ stage, parts }) => (stage === "board" ? parts : []));
    const hints: Hints = {
      sections: report.sections.filter(({ stage }) => stage !== "board"),
      shown: (parts) => this.form.editor.mark(blameIn(parts)),
      findFix: report.canFix
        ? (found) => this.findFix(request, program?.text ?? request.code, found)
        : undefined,
    };
    const savers = [
      button(say("web-save-html"), () => this.save(request, "html"), "small"),
      button(say("web-save-markdown"), () => this.save(request, "md"), "small"),
    ];
    const isOwnJavacsWord =
      program?.extension === "java" &&
      !report.needsCommand &&
      ["passed", "build_error"].includes(report.verdict);
    const after = [
      ...(report.didNotBuild ? [element("p", "", say("web-build-differs"))] : []),
      ...(report.needsCommand && program ? offerCommand(program, request) : []),
      ...(request.boards && report.verdict === "passed" ? [element("p", "", say("web-given-only"))] : []),
      ...(isOwnJavacsWord ? [element("p", "aside", say("web-own-javac"))] : []),
      ...(hints.sections.length > 0 ? [element("p", "aside", say("web-hint-lead"))] : []),
      element("div", "row handouts", savers),
    ];
    this.report.dataset.boards = String(report.boards);
    const panels = this.conclude(report.verdict, opening, [this.drawJudge(report, request), after]);
    offerHints(hints, panels, this.actions);
    if (report.canReplay) this.offerReplay(request, panels);
    this.showStaleness();
    this.showProblem();
  }

  /** The problem that the program was held to. An assumed one can be changed on the spot. */
  private drawJudge({ verdict, judge, judgeId, assumed }: Report, request: Request): HTMLElement[] {
    if (!judge) return [];
    if (!assumed) return [element("p", "aside", judge)];
    const choice = Object.assign(element("select", "", judgeOptions()), { value: judgeId });
    // With no verdict, the user may mean the very problem that was assumed, so none is picked yet.
    const isOpen = verdict === "inconclusive";
    if (isOpen) {
      choice.prepend(Object.assign(option("", say("web-pick-judge")), { disabled: true }));
      choice.value = "";
    }
    choice.addEventListener("change", () => {
      this.form.chooseJudge(choice.value);
      this.hunt({ boards: request.boards, kind: request.kind });
    });
    const label = element("label", "", [
      element("span", "", say(isOpen ? "web-ask-judge" : "web-change-judge")),
      choice,
    ]);
    return [element("div", "warning assumed", [element("p", "", judge), label])];
  }

  private referToCommand(program: Program, request: Request): void {
    const reason = element("p", "", say("web-needs-command", { language: program.language }));
    this.conclude("build_error", [], [[reason], offerCommand(program, request)]);
  }

  private offerReplay(request: Request, panels: Panels): void {
    const task = async () => {
      const replay = await this.engine.replay(request);
      return () => {
        offer.remove();
        const none = (why: Text) => ({ name: say("web-hint-replay"), content: [element("p", "", why)] });
        const body = panels.reveal("lines" in replay ? replayPanel(replay, this.form.editor) : none(replay));
        body.querySelector<HTMLElement>(".replay")?.focus({ preventScroll: true });
      };
    };
    const offer = button(say("reveal-replay"), () => this.activity.queue("replay", task));
    panels.offers.append(offer);
  }

  private save(request: Request, format: "html" | "md"): void {
    this.activity.queue(format, async () => {
      const text = await this.engine.handout(request, format, language);
      return () => download(`${request.name || "tiltcart"}.${format}`, text);
    });
  }

  private findFix(request: Request, program: string, found: (parts: Part[], more: Node[]) => void): void {
    this.activity.queue("fix", async () => {
      const { parts, edits } = await this.engine.fix(request);
      return () => found(parts, edits.length > 0 ? [this.fixes.offer(request.code, program, edits)] : []);
    });
  }
}
