// Moves between the views. Each is an entry in the tab's history, so Back and reload keep it.
import { find } from "./dom";

const VIEWS = ["hunt", "boards"] as const;
export type View = (typeof VIEWS)[number];

function currentView(): View {
  return VIEWS.find((view) => view === (history.state as { view?: unknown } | null)?.view) ?? "hunt";
}

function draw(): void {
  for (const view of VIEWS) {
    find("section", `${view}-view`).hidden = view !== currentView();
    find("button", `${view}-tab`).setAttribute("aria-current", String(view === currentView()));
  }
}

export function goTo(view: View): void {
  if (view === currentView()) return;
  history.pushState({ view }, "");
  draw();
  scrollTo(0, 0);
}

/** Takes a link out of the address, so that a reload does not open it again over later work. */
export function leaveLink(view: View = currentView()): void {
  history.replaceState({ view }, "", location.pathname + location.search);
  draw();
}

export function startNavigation(): void {
  for (const view of VIEWS) find("button", `${view}-tab`).addEventListener("click", () => goTo(view));
  addEventListener("popstate", draw);
  draw();
}
