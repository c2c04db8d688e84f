// Drives the picture's own clock, so that the page and the SVG show just the same frames.
const picture = /** @type {SVGSVGElement} */ (document.querySelector("svg"));
const [back, play, forward] = document.querySelectorAll("p button");
const steps = [...document.querySelectorAll("#steps button")];
const last = steps.length - 1;
const leadIn = Number(document.body.dataset.leadIn);
const secondsAMove = Number(document.body.dataset.seconds);

// Times are in moves. The picture runs on until `time` reaches `target`.
let time = 0;
let target = 0;
let isPlaying = false;
let lastFrame = performance.now();

function show() {
  picture.setCurrentTime((leadIn + time) * secondsAMove);
  play.textContent = play.getAttribute(isPlaying ? "data-pause" : "data-play");
  steps.forEach((step, moves) => step.setAttribute("aria-current", String(moves === Math.ceil(time))));
}

/** @param {number} moves */
function jump(moves) {
  time = target = Math.min(Math.max(moves, 0), last);
  isPlaying = false;
  show();
}

function stepForward() {
  jump(isPlaying ? Math.floor(time) : target);
  target = Math.min(time + 1, last);
}

function stepBack() {
  jump((isPlaying ? Math.ceil(time) : target) - 1);
}

function toggle() {
  if (isPlaying) {
    target = Math.ceil(time);
  } else {
    if (time === last) time = 0;
    target = last;
  }
  isPlaying = !isPlaying && time < target;
  show();
}

/** @param {number} now */
function frame(now) {
  if (time < target) {
    time = Math.min(time + Math.max(now - lastFrame, 0) / 1000 / secondsAMove, target);
    isPlaying &&= time < target;
    show();
  }
  lastFrame = now;
  requestAnimationFrame(frame);
}

/** @type {Record<string, () => void>} */
const keys = { ArrowLeft: stepBack, ArrowRight: stepForward, " ": toggle, Home: () => jump(0), End: () => jump(last) };
document.addEventListener("keydown", (event) => {
  if (event.key in keys && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
});
back.addEventListener("click", stepBack);
forward.addEventListener("click", stepForward);
play.addEventListener("click", toggle);
steps.forEach((step, moves) => step.addEventListener("click", () => jump(moves)));

picture.pauseAnimations();
window.addEventListener("load", show);
requestAnimationFrame(frame);
