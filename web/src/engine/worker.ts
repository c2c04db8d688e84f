// The engine's Worker, in which the Rust crates hunt.
import init, { Hunt, inspect } from "../../generated/hunt";
import module from "../../generated/hunt_bg.wasm?url";
import sizes from "../../generated/modules.json";
import { DownloadError, fetchCounting } from "../fetching";
import { Host } from "./host";
import type { News, Question, Topic } from "./protocol";

const tell = (news: News) => postMessage(news);
const fail = (error: unknown) =>
  tell({ type: "failure", cause: String(error), isDownload: error instanceof DownloadError });
const loaded = loadModule();
// It may fail before the first question arrives, and that question then reports it.
loaded.catch(() => undefined);
let host: Host;
/** The last hunt, whose report its fix, its replay and its handouts start from. */
let last: { request: string; hunt: Hunt } | undefined;
/** Settles when the work so far has ended, as a hunt does one thing at a time. */
let idle: Promise<unknown> = Promise.resolve();
let cancellations = 0;

async function loadModule(): Promise<void> {
  let done = 0;
  const count = (bytes: number) => tell({ type: "downloaded", done: (done += bytes), total: sizes.hunt });
  count(0);
  const blob = await fetchCounting(module, count);
  await init({ module_or_path: await blob.arrayBuffer() });
}

async function answer(topic: Topic, request: string): Promise<string> {
  await loaded;
  if (topic.type === "inspect") return inspect(request);
  // After Stop, this Worker is a new one, and has to hunt again first.
  if (topic.type === "hunt" || last?.request !== request) {
    last?.hunt.free();
    host.dropFolders();
    last = { request: "", hunt: new Hunt(request, host) };
    const report = await last.hunt.run();
    // Only now, as one that was cancelled has no report.
    last.request = request;
    if (topic.type === "hunt") return report;
  }
  if (topic.type === "handout") return last.hunt.handout(topic.format, topic.language);
  return topic.type === "fix" ? last.hunt.fix() : last.hunt.replay();
}

function cancel(): void {
  cancellations++;
  host.setRefusing(true);
  idle = idle.then(() => {
    host.setRefusing(false);
    tell({ type: "cancelled" });
  });
}

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  if (data.type === "start") return void (host = new Host(data.sandbox, data.base, tell, fail));
  if (data.type === "warm-up") return host.warmUp(data.program);
  if (data.type === "cancel") return cancel();
  const before = cancellations;
  const isWanted = () => data.type === "inspect" || cancellations === before;
  const respond = async () => {
    if (isWanted())
      tell({ type: "answer", id: data.id, json: await answer(data, JSON.stringify(data.request)) });
  };
  const done = (data.type === "inspect" ? respond() : idle.then(respond)).catch(
    (error: unknown) => isWanted() && fail(error),
  );
  if (data.type !== "inspect") idle = done;
});
