// Starts the page.
import init from "../generated/boards";
import module from "../generated/boards_bg.wasm?url";
import sizes from "../generated/modules.json";
import { BoardsView } from "./boards/view";
import { find } from "./dom";
import { fetchCounting } from "./fetching";
import { followLink } from "./follow-link";
import { HuntView } from "./hunt/view";
import { goTo, startNavigation } from "./navigation";
import { migrate, saveReader } from "./storage/saved";
import { shared } from "./storage/store";
import { fillPage, language, setLanguage } from "./words";

async function loadModule(): Promise<void> {
  const progress = find("progress", "starting-progress");
  const blob = await fetchCounting(module, (bytes) => (progress.value += bytes / sizes.boards));
  await init({ module_or_path: await blob.arrayBuffer() });
}

function acceptDrops(hunt: HuntView): void {
  // A file dropped beside the editor would otherwise take the page's place.
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    goTo("hunt");
    for (const file of files) hunt.form.open(file);
  });
}

async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register("offline.js");
  // Firefox ends a worker that hears nothing for 30 seconds, and its files may take longer to arrive.
  setInterval(() => registration.installing?.postMessage(null), 10_000);
}

function start(): void {
  fillPage();
  find("button", "other-language").addEventListener("click", () => {
    setLanguage(language === "en" ? "ko" : "en");
    saveReader(language);
  });
  shared.watch = (isUnsaved) => (find("p", "unsaved").hidden = !isUnsaved);
  migrate();

  const hunt = new HuntView({
    keep: (text, kind) => boards.open(text, kind),
    open(text, kind) {
      boards.open(text, kind);
      goTo("boards");
    },
  });
  const boards = new BoardsView({
    program: () => hunt.form.fields,
    judge: () => hunt.form.knownJudge,
    run(board, kind) {
      goTo("hunt");
      hunt.runOwnBoard(board, kind);
    },
  });
  startNavigation();
  followLink(hunt.form, boards);
  addEventListener("hashchange", () => followLink(hunt.form, boards));
  acceptDrops(hunt);

  find("button", "hunt").disabled = false;
  document.body.classList.add("ready");
  // Without a service worker, as on plain HTTP, the page only loses its offline copy.
  keepOffline().catch(() => undefined);
}

// index.html says that the page did not start, on any error before it is ready.
loadModule().then(start).catch(reportError);
