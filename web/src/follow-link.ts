// Opens the link in the address. A link runs nothing, and what was open stays in the history.
import type { BoardsView } from "./boards/view";
import { button, element, find } from "./dom";
import type { ProgramForm } from "./hunt/form";
import { leaveLink } from "./navigation";
import { type Link, readLink } from "./storage/link";
import { say } from "./words";

function notify(id: string, choices: Record<string, () => void> = {}): void {
  const notice = find("div", "notice");
  const buttons = Object.entries({ ...choices, "web-close": () => undefined }).map(([label, action]) =>
    button(say(label), () => (notice.replaceChildren(), action()), "small"),
  );
  notice.replaceChildren(element("p", "", say(id)), ...buttons);
}

export function followLink(form: ProgramForm, boards: BoardsView): void {
  function open({ board, kind, program }: Link): void {
    const own = form.fields;
    if (board) boards.open(board, kind);
    if (program.code) form.load(program);
    leaveLink(program.code ? "hunt" : "boards");
    if (program.code && own.code.trim() && own.code !== form.fields.code)
      notify("web-link-program", { "web-link-back": () => form.load(own) });
  }

  const link = readLink(location.hash.slice(1));
  find("div", "notice").replaceChildren();
  if (!link) return;
  if (link === "newer") return notify("web-link-newer");
  if (!link.isCut) return open(link);
  // Half a board may read as a smaller one, so it opens only on request.
  notify("web-link-cut", link.board || link.program.code ? { "web-link-open": () => open(link) } : {});
}
