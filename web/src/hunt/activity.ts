// Does the engine's slow work one piece at a time, with its progress and the Stop button.
import { find } from "../dom";
import type { Engine } from "../engine/client";
import type { Text } from "../views";
import { explain, say, show } from "../words";

interface Work {
  /** Whether it has taken its program. Until then it waits for the files that are being opened. */
  hasProgram: boolean;
}

/** Slow work, which gives what to do with its result. */
type Task = () => Promise<() => void>;

export class Activity {
  private readonly progress = find("progress", "progress");
  /** Stands for the work under way, so that work which has been stopped cannot report. */
  private work?: Work;
  /** What has been asked of the report and is not done, by name. The first is under way. */
  private readonly asked = new Map<string, Task>();

  constructor(
    private readonly engine: Engine,
    private readonly filesOpened: () => Promise<void>,
  ) {
    find("button", "stop").addEventListener("click", () => this.stop(say("web-stopped")));
  }

  /** Does this in place of any other work. */
  begin(task: Task): void {
    if (this.work) this.cancel();
    void this.perform(task);
  }

  /** Does this after the other work, unless that includes something of the same name. */
  queue(name: string, task: Task): void {
    if (!this.asked.has(name)) this.asked.set(name, task);
    this.performAsked();
  }

  /** Drops the work on a program that another has replaced. */
  forgetProgram(): void {
    if (this.work?.hasProgram || this.asked.size > 0) this.cancel();
    if (!this.work) this.tell("");
  }

  tell(text: Text | string): void {
    show(find("p", "status"), text);
    this.progress.removeAttribute("value");
  }

  showDownload(done: number, total: number): void {
    if (!this.work) return;
    if (done >= total) return this.tell(say("phase-building"));
    const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
    this.tell(say("web-downloading", { done: megabytes(done), total: megabytes(total) }));
    this.progress.value = done / total;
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
      await this.filesOpened();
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

  /** Unlike a stop, this leaves the language's runtime running for the next hunt. */
  private cancel(): void {
    this.engine.cancel();
    this.abandon("");
  }

  private stop(text: Text | string): void {
    this.engine.stop();
    this.abandon(text);
  }

  private abandon(text: Text | string): void {
    this.asked.clear();
    find("p", "queued").hidden = true;
    this.finish(text);
  }

  private finish(text: Text | string): void {
    this.work = undefined;
    this.setBusy(false);
    this.tell(text);
  }

  private setBusy(isBusy: boolean): void {
    const [hunt, stop] = [find("button", "hunt"), find("button", "stop")];
    const others = [find("button", "run-examples"), find("button", "run-own")];
    const hadFocus = (isBusy ? [hunt, ...others] : [stop]).some((own) => own === document.activeElement);
    [hunt.disabled, stop.hidden, this.progress.hidden] = [isBusy, !isBusy, !isBusy];
    for (const other of others) other.hidden = isBusy;
    find("div", "report").ariaBusy = String(isBusy);
    if (hadFocus) (isBusy ? stop : hunt).focus();
  }
}
