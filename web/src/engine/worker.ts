// The engine's Worker, in which the Rust crates hunt.
import init, { Hunt, inspect } from "../../generated/hunt";
import { Host } from "./host";
import type { News, Question } from "./protocol";

const tell = (news: News) => postMessage(news);
const loaded = init();
let host: Host;
/** The last hunt, whose report a search for its fix starts from. */
let last: { request: string; hunt: Hunt } | undefined;

async function answer(type: "inspect" | "hunt" | "fix", request: string): Promise<string> {
  await loaded;
  if (type === "inspect") return inspect(request);
  if (type === "hunt" || last?.request !== request) {
    last?.hunt.free();
    host.dropFolders();
    last = { request, hunt: new Hunt(request, host) };
  }
  return type === "hunt" ? last.hunt.run() : last.hunt.fix();
}

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  if (data.type === "start") return void (host = new Host(data.sandbox, data.base, tell));
  answer(data.type, JSON.stringify(data.request)).then(
    (json) => tell({ type: "answer", id: data.id, json }),
    (error: unknown) =>
      tell({ type: "failure", id: data.id, cause: error instanceof Error ? error.message : String(error) }),
  );
});
