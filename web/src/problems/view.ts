// Shows a problem's statement, and opens its starter code in the editor.
import { statement } from "../../generated/boards";
import { button, element, find } from "../dom";
import { judgeOptions } from "../hunt/form";
import { drawParts } from "../hunt/report";
import type { ProgramFields } from "../storage/fields";
import type { Statement } from "../views";

export function startProblems(open: (program: ProgramFields) => void): void {
  const choice = find("select", "problem");
  function draw(): void {
    const judge = choice.value;
    const { title, parts, starters } = JSON.parse(statement(judge)) as Statement;
    const starter = ({ language, extension, text }: Statement["starters"][number]) =>
      button(language, () =>
        open({ name: `${judge}.${extension}`, code: text, language: "", judge, block: "" }),
      );
    find("div", "starters").replaceChildren(...starters.map(starter));
    // A statement quotes no line and has no board to open.
    const actions = { goToLine: () => undefined, openBoard: () => undefined };
    find("div", "statement").replaceChildren(element("h2", "", title), ...drawParts(parts, actions));
  }
  choice.append(...judgeOptions());
  choice.value = "13460";
  choice.addEventListener("change", draw);
  // Only once it is wanted, as its examples have to be solved and drawn.
  new IntersectionObserver(([seen], observer) => {
    if (!seen?.isIntersecting) return;
    observer.disconnect();
    draw();
  }).observe(choice);
}
