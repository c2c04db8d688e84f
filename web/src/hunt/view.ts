// Starts and stops hunts, and shows what they find.
import { button, copyable, download, element, find, option } from "../dom";
import { Engine } from "../engine/client";
import { programs } from "../storage/saved";
import type { Part, Program, Report, Request, Text } from "../views";
import { explain, language, say, show } from "../words";
import { Fixes } from "./fixes";
import { judgeOptions, ProgramForm } from "./form";
import { drawHints } from "./hints";
import { blameIn, NO_BLAME } from "./marks";
import { drawReplay } from "./replay";
import { type Actions, drawParts } from "./report";

/** The workflow that publishes the page sets this to its own repository. */
const REPOSITORY = import.meta.env.VITE_REPOSITORY as string | undefined;
const MAX_SUSPECTS = 50;

interface Work {
  /** Whether it has taken its program. Until then it waits for the files that are being opened. */
  hasProgram: boolean;
}

/** Slow work, which gives what to do with its result. */
type Task = () => Promise<() => void>;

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
  private readonly report = find("div", "report");
  private readonly progress = find("progress", "progress");
  private readonly actions: Actions;
  private readonly fixes: Fixes;
  /** The boards that earlier versions of the program failed, the latest first. */
  private suspects: string[] = [];
  /** What was wrong with the last version, for the next report to say what has got better. */
  private standing?: string;
  private hunted?: Request;
  /** Stands for the work under way, so that work which has been stopped cannot report. */
  private work?: Work;
  /** What has been asked of the report and is not done, by name. The first is under way. */
  private readonly asked = new Map<string, Task>();

  constructor(openBoard: Actions["openBoard"]) {
    this.form = new ProgramForm(this.engine, {
      replaced: () => this.forgetProgram(),
      changed: () => {
        this.fixes.textChanged();
        this.showStaleness();
      },
      hunt: () => this.hunt(),
      tell: (text) => this.tell(text),
    });
    this.fixes = new Fixes(this.form, (text) => this.tell(text));
    this.actions = { openBoard, goToLine: (line) => this.form.editor.goToLine(line) };
    this.engine.listener = {
      progress: (text) => this.tell(text),
      downloaded: (done, total) => this.work && this.showDownload(done, total),
      found: (parts) => this.hunted ?? this.report.replaceChildren(...drawParts(parts, this.actions)),
    };
    find("button", "hunt").addEventListener("click", () => this.hunt());
    find("button", "stop").addEventListener("click", () => this.stop(say("web-stopped")));
  }

  /** Searches for a failing board, or runs just this one. */
  hunt(board?: string, kind?: string): void {
    this.clearReport();
    if (this.work) this.stop("");
    void this.perform(async () => {
      const request = { ...this.form.request, board, kind, suspects: this.suspects, standing: this.standing };
      if (!request.code.trim()) return () => this.tell(say("web-no-program"));
      programs.keep();
      const program = await this.form.infer();
      if (program?.runsHere === false) return () => this.referToCommand(program, request);
      const report = await this.engine.hunt(request);
      return () => this.showReport(report, request, program);
    });
  }

  /** The engine does one thing at a time, so a fix, a replay and the files to save wait their turn. */
  private ask(name: string, task: Task): void {
    if (!this.asked.has(name)) this.asked.set(name, task);
    this.performAsked();
  }

  private performAsked(): void {
    find("p", "queued").hidden = this.asked.size < 2;
    const [first] = this.asked;
    if (!first || this.work) return;
    const [name, task] = first;
    void this.perform(async () => {
      const conclude = await task();
      return () => {
        this.asked.delete(name);
        conclude();
        this.performAsked();
      };
    });
  }

  /** Does some slow work with the Stop button on, and then what it gives, unless it was stopped. */
  private async perform(slow: Task): Promise<void> {
    const work: Work = (this.work = { hasProgram: false });
    this.setBusy(true);
    this.tell(say("phase-building"));
    try {
      await this.form.opening;
      if (work !== this.work) return;
      work.hasProgram = true;
      const conclude = await slow();
      if (work !== this.work) return;
      this.finish("");
      conclude();
    } catch (error) {
      if (work === this.work) this.stop(explain(error));
    }
  }

  private stop(text: Text | string): void {
    this.engine.stop();
    this.asked.clear();
    find("p", "queued").hidden = true;
    this.finish(text);
  }

  private forgetProgram(): void {
    if (this.work?.hasProgram || this.asked.size > 0) this.stop("");
    if (!this.work) this.tell("");
    this.fixes.forget();
    this.standing = undefined;
    this.clearReport();
  }

  private clearReport(): void {
    delete this.report.dataset.verdict;
    delete this.report.dataset.boards;
    this.hunted = undefined;
    this.report.replaceChildren();
    this.form.editor.mark(NO_BLAME);
    this.showStaleness();
  }

  private showDownload(done: number, total: number): void {
    if (done >= total) return this.tell(say("phase-building"));
    const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
    this.tell(say("web-downloading", { done: megabytes(done), total: megabytes(total) }));
    this.progress.value = done / total;
  }

  private finish(text: Text | string): void {
    this.work = undefined;
    this.setBusy(false);
    this.tell(text);
  }

  private setBusy(isBusy: boolean): void {
    const [hunt, stop] = [find("button", "hunt"), find("button", "stop")];
    const hadFocus = document.activeElement === (isBusy ? hunt : stop);
    [hunt.disabled, stop.hidden, this.progress.hidden] = [isBusy, !isBusy, !isBusy];
    this.report.ariaBusy = String(isBusy);
    if (hadFocus) (isBusy ? stop : hunt).focus();
  }

  private tell(text: Text | string): void {
    show(find("p", "status"), text);
    this.progress.removeAttribute("value");
  }

  private showStaleness(): void {
    const [then, now] = [this.hunted, this.form.request];
    const fields = ["code", "language", "judge", "block"] as const;
    find("p", "stale").hidden = !then || fields.every((field) => then[field] === now[field]);
  }

  private conclude(verdict: string, content: Node[]): void {
    this.report.replaceChildren(...content);
    this.report.dataset.verdict = verdict;
    const { top } = this.report.getBoundingClientRect();
    if (top < 0 || top > innerHeight * 0.6) this.report.scrollIntoView({ block: "start" });
  }

  private showReport(report: Report, request: Request, program?: Program): void {
    this.hunted = request;
    this.standing = report.standing;
    this.suspects = [...new Set([...report.suspects, ...this.suspects])].slice(0, MAX_SUSPECTS);
    const mark = (parts: Part[]) =>
      request.code === this.form.editor.text && this.form.editor.mark(blameIn(parts));
    const opening = report.sections.flatMap(({ stage, parts }) => (stage === "board" ? parts : []));
    const hints = {
      sections: report.sections.filter(({ stage }) => stage !== "board"),
      given: mark,
      findFix: report.canFix
        ? (holder: HTMLElement) => this.findFix(request, program?.text ?? request.code, holder)
        : undefined,
    };
    const replay: HTMLElement = element("div", "report hint", [
      button(say("reveal-replay"), () => this.showReplay(request, replay)),
    ]);
    const savers = [
      button(say("web-save-html"), () => this.save(request, "html"), "small"),
      button(say("web-save-markdown"), () => this.save(request, "md"), "small"),
    ];
    const isOwnJavacsWord =
      program?.extension === "java" &&
      !report.needsCommand &&
      ["passed", "build_error"].includes(report.verdict);
    this.report.dataset.boards = String(report.boards);
    this.conclude(report.verdict, [
      ...this.drawJudge(report, request),
      ...drawParts(opening, this.actions),
      ...(report.didNotBuild ? [element("p", "", say("web-build-differs"))] : []),
      ...(report.needsCommand && program ? offerCommand(program, request) : []),
      ...(isOwnJavacsWord ? [element("p", "aside", say("web-own-javac"))] : []),
      drawHints(hints, this.actions),
      ...(report.canReplay ? [replay] : []),
      element("div", "row handouts", savers),
    ]);
    mark(opening);
    this.showStaleness();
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
      this.hunt(request.board, request.kind);
    });
    const label = element("label", "", [
      element("span", "", say(isOpen ? "web-ask-judge" : "web-change-judge")),
      choice,
    ]);
    return [element("div", "warning assumed", [element("p", "", judge), label])];
  }

  private referToCommand(program: Program, request: Request): void {
    this.conclude("build_error", [
      element("h3", "notice", say("verdict-build-error")),
      element("p", "", say("web-needs-command", { language: program.language })),
      ...offerCommand(program, request),
    ]);
  }

  private showReplay(request: Request, holder: HTMLElement): void {
    this.ask("replay", async () => {
      const replay = await this.engine.replay(request);
      return () => {
        holder.replaceChildren(...("lines" in replay ? drawReplay(replay) : [element("p", "", replay)]));
        holder.querySelector<HTMLElement>(".replay")?.focus({ preventScroll: true });
        holder.scrollIntoView({ block: "start" });
      };
    });
  }

  private save(request: Request, format: "html" | "md"): void {
    this.ask(format, async () => {
      const text = await this.engine.handout(request, format, language);
      return () => download(`${request.name || "tiltcart"}.${format}`, text);
    });
  }

  private findFix(request: Request, program: string, holder: HTMLElement): void {
    this.ask("fix", async () => {
      const { parts, edits } = await this.engine.fix(request);
      return () => {
        holder.replaceChildren(...drawParts(parts, this.actions));
        if (edits.length > 0) holder.append(this.fixes.offer(request.code, program, edits));
        holder.scrollIntoView({ block: "nearest" });
      };
    });
  }
}
