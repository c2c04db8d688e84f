// Hands tasks to the Workers of one runtime, and replaces any that overruns its time.
import type { Files, FromWorker, Reply, Task, ToWorker } from "./protocol";

/** Several tasks go in one message, so that a Worker seldom waits for its next. */
const BATCH = 16;
const TICK = 40;
const START_LIMIT = 120_000;
/** A task that is no longer wanted may run on for this long, as a new Worker costs about as much. */
const ABANDONED_LIMIT = 2500;

/** Its `files` are replaced, never changed, so a Worker's copy is current if it is the same object. */
export interface Folder {
  files: Files;
}

export class Job {
  isSettled = false;
  readonly result: Promise<string | undefined>;
  readonly deadline: number;
  private resolve?: (json?: string) => void;
  reject?: (cause: string) => void;

  constructor(
    readonly task: Task,
    readonly folder: Folder,
  ) {
    this.deadline = performance.now() + (task.wanted ?? Infinity);
    this.result = new Promise((resolve, reject) => ([this.resolve, this.reject] = [resolve, reject]));
  }

  settle(reply?: Reply): void {
    if (reply?.files) this.folder.files = { ...this.folder.files, ...reply.files };
    // Rust's JSON reader refuses half of a surrogate pair.
    for (const [name, text] of Object.entries(reply?.output ?? {}))
      if (reply) reply.output[name] = text.toWellFormed();
    this.resolve?.(reply && JSON.stringify({ ...reply, files: undefined }));
    this.isSettled = true;
  }

  drop(): void {
    this.reject?.("cancelled");
    this.isSettled = true;
  }
}

interface Slot {
  id: string;
  port: MessagePort;
  isReady: boolean;
  files?: Files;
  /** The first is running, and has been since `since`. */
  jobs: Job[];
  since: number;
  wasLate: boolean;
}

interface Kit {
  script: Blob;
  runtime: Record<string, Blob>;
}

export class Pool {
  private queue: Job[] = [];
  private slots: Slot[] = [];
  private kit?: Kit;
  private isLoading = false;
  private isDue = false;
  private timer = 0;

  /** A Worker is stopped `grace` milliseconds after its task's limit. */
  constructor(
    private readonly sandbox: MessagePort,
    private readonly size: number,
    private readonly grace: number,
    private readonly load: () => Promise<Kit>,
    private readonly report: (error: unknown) => void,
  ) {}

  submit(task: Task, folder: Folder): Job {
    const job = new Job(task, folder);
    this.queue.push(job);
    this.timer ||= setInterval(() => this.watch(), TICK);
    this.start();
    // Later, so that tasks which come together go together.
    if (!this.isDue) queueMicrotask(() => ((this.isDue = false), this.dispatch()));
    this.isDue = true;
    return job;
  }

  /** Fetches the runtime and starts the Workers, unless that has been done. */
  start(): void {
    if (this.isLoading) return;
    this.isLoading = true;
    this.load().then(
      (kit) => ((this.kit = kit), this.dispatch()),
      (error: unknown) => {
        // If nobody is waiting yet, the first task tries again.
        this.isLoading = false;
        if (this.pending().some((job) => !job.task.isWarmUp)) this.report(error);
        this.fail(String(error));
        this.queue = [];
      },
    );
  }

  dropTasks(): void {
    for (const job of this.pending()) if (!job.task.isWarmUp) job.drop();
  }

  private dispatch(): void {
    this.queue = this.queue.filter((job) => !job.isSettled);
    for (const slot of this.slots) {
      const [first] = this.queue;
      if (!first || !slot.isReady || slot.jobs.length > 0) continue;
      const most = Math.min(Math.ceil(this.queue.length / this.slots.length), BATCH);
      const other = this.queue.findIndex((job, index) => index === most || job.folder !== first.folder);
      Object.assign(slot, {
        jobs: this.queue.splice(0, other < 0 ? most : other),
        since: performance.now(),
        wasLate: false,
      });
      const files = slot.files === first.folder.files ? undefined : (slot.files = first.folder.files);
      slot.port.postMessage({ tasks: slot.jobs.map((job) => job.task), files } satisfies ToWorker);
    }
    // One at a time, as the first is wanted soonest.
    if (this.kit && this.slots.length < this.size && this.slots.every((slot) => slot.isReady))
      this.spawn(this.kit);
  }

  private spawn({ script, runtime }: Kit): void {
    const { port1, port2 } = new MessageChannel();
    const slot: Slot = {
      id: String(Math.random()),
      port: port1,
      isReady: false,
      jobs: [],
      since: performance.now(),
      wasLate: false,
    };
    this.sandbox.postMessage({ id: slot.id, script }, [port2]);
    port1.postMessage({ runtime } satisfies ToWorker);
    port1.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(slot, data);
    this.slots.push(slot);
  }

  private receive(slot: Slot, news: FromWorker): void {
    if ("failure" in news) return this.fail(news.failure);
    Object.assign(slot, { isReady: true, since: performance.now(), wasLate: false });
    if ("reply" in news) {
      slot.jobs.shift()?.settle(news.reply);
      if (news.reply.isSpent) return this.retire(slot);
      if (!news.isLast) return;
      this.queue.unshift(...slot.jobs.splice(0));
    }
    this.dispatch();
  }

  private retire(slot: Slot): void {
    this.sandbox.postMessage({ id: slot.id });
    slot.port.onmessage = null;
    this.slots = this.slots.filter((other) => other !== slot);
    this.queue.unshift(...slot.jobs);
    this.dispatch();
  }

  private pending(): Job[] {
    return [...this.queue, ...this.slots.flatMap((slot) => slot.jobs)];
  }

  private fail(cause: string): void {
    for (const job of this.pending()) job.reject?.(cause);
  }

  private watch(): void {
    const [now, pending] = [performance.now(), this.pending()];
    for (const job of pending) if (now > job.deadline) job.settle();
    for (const slot of this.slots) {
      const [job] = slot.jobs;
      const milliseconds = now - slot.since;
      if (!slot.isReady && milliseconds > START_LIMIT) this.fail("a Worker did not start");
      if (!job) continue;
      const isLate =
        milliseconds > Math.min(job.task.limit, job.isSettled ? ABANDONED_LIMIT : Infinity) + this.grace;
      // Late on two ticks, as this thread may have been too busy to see a reply that came in time.
      if (isLate && slot.wasLate) {
        slot.jobs.shift()?.settle({ ending: "timeout", status: 0, output: {}, milliseconds });
        this.retire(slot);
      }
      slot.wasLate = isLate;
    }
    if (pending.length === 0) this.timer = (clearInterval(this.timer), 0);
  }
}
