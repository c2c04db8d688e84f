// Frames come only when the visit asks for them, so that it does not depend on the machine.
let pendingFrame;
let now = 0;
performance.now = () => now;
window.requestAnimationFrame = (callback) => (pendingFrame = callback);

// The visit: after each action it notes the step, the play button, and where red is drawn.
window.addEventListener("load", async () => {
  const settle = () => new Promise((resolve) => setTimeout(resolve, 50));
  const press = (key) => () => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const click = (selector) => () => document.querySelector(selector).click();
  const actions = [
    ["nothing", () => {}, 5000],
    ["right", press("ArrowRight"), 5000],
    ["next", click("#forward"), 5000],
    ["left", press("ArrowLeft"), 5000],
    ["play for 1 s", click("#play"), 1000],
    ["pause", press(" "), 5000],
    ["play", press(" "), 5000],
    ["back", click("#back"), 5000],
    ["home", press("Home"), 5000],
    ["third step", click("#steps :nth-child(4)"), 5000],
  ];
  const notes = [];
  for (const [name, act, wait] of actions) {
    await settle();
    act();
    pendingFrame((now += wait));
    const { e: x, f: y } = document.querySelector(".piece").transform.animVal[0].matrix;
    const [step, button] = ["[aria-current=true]", "#play"].map((part) => document.querySelector(part).textContent);
    notes.push(`${name}: [${step}] [${button}] red at ${Math.round(x)},${Math.round(y)}`);
  }
  document.body.append(Object.assign(document.createElement("pre"), { textContent: notes.join("\n") }));
});
