// The page's handle on the engine: a Worker that thinks, and a sandbox in which programs run.
import { DownloadError, QUIET_LIMIT } from "../fetching";
import frameScript from "../sandbox/frame.js?raw";
import type { Early, Fix, Program, Replay, Report, Request, Text } from "../views";
import type { News, Question, Topic } from "./protocol";
import EngineWorker from "./worker?worker";

/** The sandbox's Workers inherit this, so they can load and reach nothing. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

export interface Listener {
  progress(text: Text): void;
  downloaded(done: number, total: number): void;
  found(result: Early): void;
}

export class Engine {
  listener?: Listener;
  private parts?: { worker: Worker; frame: HTMLIFrameElement };
  private asked = 0;
  /** How many cancellations the Worker has yet to confirm. Its news is of the old work until then. */
  private cancelling = 0;
  private readonly waiting = new Map<number, { resolve(json: string): void; reject(cause: Error): void }>();

  inspect(request: Request): Promise<Program[]> {
    return this.ask({ type: "inspect" }, request);
  }

  /** Fetches and starts a program's runtime before it is hunted, unless the user is saving data. */
  warmUp(program: Program): void {
    if (!(navigator as { connection?: { saveData?: boolean } }).connection?.saveData)
      this.parts?.worker.postMessage({ type: "warm-up", program } satisfies Question);
  }

  hunt(request: Request): Promise<Report> {
    return this.ask({ type: "hunt" }, request);
  }

  fix(request: Request): Promise<Fix> {
    return this.ask({ type: "fix" }, request);
  }

  /** Or else why there is none. */
  replay(request: Request): Promise<Replay | Text> {
    return this.ask({ type: "replay" }, request);
  }

  handout(request: Request, format: "html" | "md", language: string): Promise<string> {
    return this.ask({ type: "handout", format, language }, request);
  }

  /** Ends the hunt, or what has been asked of its report, which then never answers. */
  cancel(): void {
    this.cancelling += this.parts ? 1 : 0;
    this.parts?.worker.postMessage({ type: "cancel" } satisfies Question);
  }

  /** Ends everything at once, however busy. The next question starts it all again. */
  stop(cause = new Error("stopped")): void {
    this.parts?.worker.terminate();
    this.parts?.frame.remove();
    [this.parts, this.cancelling] = [undefined, 0];
    for (const question of this.waiting.values()) question.reject(cause);
    this.waiting.clear();
  }

  private async ask<Answer>(topic: Topic, request: Request): Promise<Answer> {
    const id = this.asked++;
    (this.parts ??= this.start()).worker.postMessage({ ...topic, id, request } satisfies Question);
    return JSON.parse(
      await new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject })),
    ) as Answer;
  }

  private start(): { worker: Worker; frame: HTMLIFrameElement } {
    const [worker, frame, { port1, port2 }] = [
      new EngineWorker(),
      document.createElement("iframe"),
      new MessageChannel(),
    ];
    // Without `allow-same-origin` it has an origin of its own, with no storage and no way to the page.
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`;
    frame.hidden = true;
    frame.addEventListener("load", () => frame.contentWindow?.postMessage(null, "*", [port1]), {
      once: true,
    });
    document.body.append(frame);
    worker.postMessage(
      { type: "start", base: new URL("./", location.href).href, sandbox: port2 } satisfies Question,
      [port2],
    );
    const fail = (cause: Error) => worker === this.parts?.worker && this.stop(cause);
    // A Worker's own script has no time limit, but the Worker speaks as soon as it runs.
    const timer = setTimeout(() => fail(new DownloadError("the engine did not arrive")), QUIET_LIMIT);
    worker.addEventListener("message", ({ data }: MessageEvent<News>) => {
      clearTimeout(timer);
      if (worker === this.parts?.worker) this.receive(data);
    });
    worker.addEventListener("error", ({ message }) =>
      fail(message ? new Error(message) : new DownloadError("the engine did not load")),
    );
    return { worker, frame };
  }

  private receive(news: News): void {
    switch (news.type) {
      case "progress":
        return this.cancelling ? undefined : this.listener?.progress(news.text);
      case "downloaded":
        return this.listener?.downloaded(news.done, news.total);
      case "found":
        return this.cancelling ? undefined : this.listener?.found(news.result);
      case "cancelled":
        return void this.cancelling--;
      case "failure":
        return this.stop(news.isDownload ? new DownloadError(news.cause) : new Error(news.cause));
      case "answer":
        this.waiting.get(news.id)?.resolve(news.json);
        this.waiting.delete(news.id);
    }
  }
}
