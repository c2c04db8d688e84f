// Steps through a replay. The web page and the handouts both use it, and it works nothing out:
// every position, line and sentence comes ready from src/hunt/replay/view.rs.

/** @typedef {import("./views.d.ts").Replay} Replay */
/** @typedef {import("./views.d.ts").Position} Position */
/** @typedef {import("./views.d.ts").Line} Line */
/** @typedef {import("./views.d.ts").Text} Text */

/**
 * @typedef {object} Host What differs between the page and a handout.
 * @property {Element} [picture] The board. Without it, the host places the caption and the tree itself.
 * @property {(position: number | null) => void} showPosition Draws a position on it, or the start.
 * @property {(line: Line, held: number[], taken: number[]) => void} [showLine] Told of the present line,
 *   the positions in the queue or on the stack, and those that have been taken up so far.
 * @property {(element: Element, text: Text, attribute?: string) => void} show Words an element.
 */

/** So many lines of source are shown on each side of the present one. */
const CONTEXT = 3;
const MAX_HELD = 12;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Scrolls a list alone, where `scrollIntoView` would move the page too. @param {HTMLElement} list @param {HTMLElement} row */
function keepInView(list, row) {
  const top = row.offsetTop - list.scrollTop;
  if (top < 0 || top + row.offsetHeight > list.clientHeight)
    list.scrollTop = row.offsetTop - list.clientHeight / 2;
}

export class Viewer {
  /** @param {Replay} replay @param {Host} host */
  constructor(replay, host) {
    this.replay = replay;
    this.host = host;
    this.line = 0;
    /** @type {number | null | undefined} */
    this.position = undefined;
    /** The positions that were taken up, by their numbers, each with its row of the tree. @type {Map<number, HTMLButtonElement>} */
    this.rows = new Map();
    this.slider = Object.assign(make("input", ""), {
      type: "range",
      min: "0",
      max: String(replay.lines.length - 1),
    });
    this.caption = make("figcaption", "");
    this.tree = make("div", "tree");
    this.note = make("div", "about");
    this.about = make("div", "about");
    this.code = make("div", "code");
    this.values = make("p", "values");
    this.held = make("p", "held");
    this.moves = make("div", "moves");
    this.element = make("div", "replay", ...this.layOut());
    this.element.tabIndex = -1;
    for (const part of host.picture
      ? [this.element]
      : [this.element, this.tree])
      part.addEventListener("keydown", (event) => this.press(event));
    this.slider.addEventListener("input", () =>
      this.goTo(this.slider.valueAsNumber),
    );
    this.goTo(replay.positions[0]?.firstLine ?? 0);
  }

  /** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {string} className @param {Text} text */
  worded(tag, className, text) {
    const made = make(tag, className);
    this.host.show(made, text);
    return made;
  }

  /** @param {Text} label @param {() => void} action @param {string} [sign] What stands on it, if not the label. */
  button(label, action, sign) {
    const made = sign
      ? make("button", "", sign)
      : this.worded("button", "small", label);
    if (sign)
      for (const attribute of ["aria-label", "title"])
        this.host.show(made, label, attribute);
    made.type = "button";
    made.addEventListener("click", action);
    return made;
  }

  layOut() {
    const { words, landmarks, notes, positions } = this.replay;
    this.host.show(this.slider, words.slider, "aria-label");
    this.host.show(this.tree, words.tree, "aria-label");
    this.tree.role = "group";
    this.tree.append(...this.rowsBelow(null));
    this.note.ariaLive = this.about.ariaLive = "polite";
    const [back, forward] = [
      this.button(words.previousPosition, () => this.stepPosition(-1), "«"),
      this.button(words.nextPosition, () => this.stepPosition(1), "»"),
    ];
    for (const part of [back, forward, this.tree, this.held])
      part.hidden = positions.length === 0;
    const controls = [
      back,
      this.button(words.previousLine, () => this.goTo(this.line - 1), "‹"),
      this.slider,
      this.button(words.nextLine, () => this.goTo(this.line + 1), "›"),
      forward,
    ];
    const { picture } = this.host;
    const figure = picture && make("figure", "", this.caption, picture);
    return [
      make(
        "div",
        "landmarks",
        ...landmarks.map(({ label, line }) =>
          this.button(label, () => this.goTo(line)),
        ),
      ),
      ...(figure ? [make("div", "scene", figure, this.tree)] : []),
      make("div", "controls", ...controls),
      this.code,
      this.values,
      this.held,
      this.note,
      this.about,
      this.moves,
      ...notes.map((note) => this.worded("p", "aside", note)),
      this.worded("p", "aside keys", words.keys),
    ];
  }

  /** A row for each child of a position, each followed by its own. @param {number | null} parent @returns {HTMLElement[]} */
  rowsBelow(parent) {
    return this.replay.positions.flatMap((own, index) => {
      const { firstLine } = own;
      if (own.parent !== parent || firstLine === null) return [];
      const flag = own.flag ? [this.worded("b", own.tone, own.flag)] : [];
      const row = make(
        "button",
        "",
        make("i", "", String(index + 1)),
        this.worded("span", "", own.frame.label),
        ...flag,
      );
      Object.assign(row, { type: "button", title: own.cells, tabIndex: -1 });
      row.style.setProperty("--depth", String(own.depth));
      row.addEventListener("click", () => this.goTo(firstLine));
      this.rows.set(index, row);
      return [row, ...this.rowsBelow(index)];
    });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      ArrowLeft: () => this.goTo(this.line - 1),
      ArrowRight: () => this.goTo(this.line + 1),
      ArrowUp: () => this.stepPosition(-1),
      ArrowDown: () => this.stepPosition(1),
      Home: () => this.goTo(0),
      End: () => this.goTo(Infinity),
    };
    const action = keys[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  /** To the next position that is taken up, or the last before this line. @param {1 | -1} by */
  stepPosition(by) {
    const firsts = this.replay.positions.flatMap((own) => own.firstLine ?? []);
    const others = firsts.filter((first) => (first - this.line) * by > 0);
    if (this.rows.size === 0) this.goTo(this.line + by);
    else this.goTo(by > 0 ? Math.min(...others) : Math.max(...others));
  }

  /** @param {number} wanted */
  goTo(wanted) {
    const { lines, positions, source, words } = this.replay;
    this.slider.valueAsNumber = this.line = Math.max(
      0,
      Math.min(wanted, lines.length - 1),
    );
    const line = lines[this.line];
    if (!line) return;

    const first = Math.max(
      1,
      Math.min(line.number - CONTEXT, source.length - 2 * CONTEXT),
    );
    const texts = source.slice(first - 1, first + 2 * CONTEXT);
    // A phone has no room for a margin that every line shares.
    const margin = Math.min(
      ...texts.map((text) => text.search(/\S/)).filter((start) => start >= 0),
    );
    const row = (/** @type {string} */ text, /** @type {number} */ index) =>
      make(
        "div",
        first + index === line.number ? "current" : "",
        make("i", "", String(first + index)),
        text.slice(margin),
      );
    this.code.replaceChildren(...texts.map(row));
    this.slider.ariaValueText = `${line.number}: ${source[line.number - 1]?.trim()}`;
    this.values.replaceChildren(
      ...(line.truth === null
        ? []
        : [this.worded("b", "", line.truth ? words.isTrue : words.isFalse)]),
      ...line.values.map(([name, value]) =>
        make("code", "", `${name} = ${value}`),
      ),
      ...(line.followsGap ? [this.worded("span", "aside", words.gap)] : []),
    );

    const held = this.replay.held.filter(
      (stay) => stay.lines[0] <= this.line && this.line < stay.lines[1],
    );
    const named = held
      .flatMap((stay) => positions[stay.position ?? -1]?.cells ?? [])
      .slice(0, MAX_HELD);
    this.held.replaceChildren(
      this.worded("span", "aside", words.held),
      ...named.map((cells) => make("code", "", cells)),
      ...(held.length > named.length
        ? [make("span", "", `+${held.length - named.length}`)]
        : []),
      ...(held.length === 0 ? [this.worded("span", "", words.empty)] : []),
    );
    this.note.replaceChildren(
      ...this.replay.landmarks.flatMap(({ line, text }) =>
        text && line === this.line ? [this.worded("p", "warning", text)] : [],
      ),
    );
    for (const [index, own] of this.rows)
      own.classList.toggle(
        "later",
        (positions[index]?.firstLine ?? 0) > this.line,
      );
    if (line.position !== this.position) this.showPosition(line.position);
    this.host.showLine?.(
      line,
      held.flatMap((stay) => stay.position ?? []),
      [...this.rows.keys()].filter(
        (index) => (positions[index]?.firstLine ?? 0) <= this.line,
      ),
    );
  }

  /** @param {number | null} index */
  showPosition(index) {
    const hadFocus = [this.tree, this.moves].some((part) =>
      part.contains(document.activeElement),
    );
    const own = index === null ? undefined : this.replay.positions[index];
    this.position = index;
    this.host.showPosition(index);
    this.caption.replaceChildren(
      ...(own && index !== null
        ? [make("b", "", String(index + 1)), make("code", "", own.cells)]
        : ["\u00a0"]),
    );
    this.about.replaceChildren(
      ...(own?.about ?? []).map((text) =>
        this.worded("p", own?.flag ? "warning" : "", text),
      ),
    );
    const branches = own?.branches ?? [];
    this.moves.replaceChildren(
      ...(branches.length > 0
        ? [this.worded("p", "aside", this.replay.words.why)]
        : []),
      ...branches.map((branch) => this.drawBranch(branch)),
    );
    for (const [number, row] of this.rows) {
      row.ariaCurrent = String(number === index);
      row.tabIndex = number === (index ?? 0) ? 0 : -1;
    }
    const row = index === null ? undefined : this.rows.get(index);
    if (row) keepInView(this.tree, row);
    // The keys go on working, though what had the focus is gone.
    if (hadFocus) (row ?? this.element).focus({ preventScroll: true });
  }

  /** @param {import("./views.d.ts").Branch} branch */
  drawBranch({ name, fate, tone, text, marks, line }) {
    const quotes = marks.map(
      ({ line, pieces: [before, marked, after], label }) =>
        make(
          "div",
          "",
          make("span", "aside", String(line)),
          make("code", "", before.trimStart(), make("mark", "", marked), after),
          ...(label ? [this.worded("em", "", label)] : []),
        ),
    );
    const details = make(
      "details",
      "",
      make(
        "summary",
        tone,
        this.worded("b", "", name),
        this.worded("span", "", fate),
      ),
      this.worded("p", "", text),
      ...(quotes.length > 0 ? [make("div", "source", ...quotes)] : []),
      ...(line === null
        ? []
        : [this.button(this.replay.words.seeLine, () => this.goTo(line))]),
    );
    details.open = tone !== "plain";
    return details;
  }
}

/** Some text with what stands between backticks set as code. @param {string} text */
export function withCode(text) {
  return text
    .split(/`([^`]+)`/)
    .flatMap((piece, index) =>
      index % 2 ? make("code", "", piece) : piece || [],
    );
}

/** In a handout, the picture has a layer for the start and one for each position. */
export function startHandout() {
  const picture = /** @type {Element} */ (
    document.querySelector("#replay svg")
  );
  const layers = [...picture.querySelectorAll(".layer")];
  const language = document.documentElement.lang === "ko" ? "ko" : "en";
  const viewer = new Viewer(
    JSON.parse(document.querySelector("#replay-data")?.textContent ?? ""),
    {
      picture,
      showPosition: (position) =>
        layers.forEach((layer, index) =>
          layer.classList.toggle("shown", index === (position ?? -1) + 1),
        ),
      show: (element, text, attribute) =>
        attribute
          ? element.setAttribute(attribute, text[language])
          : element.replaceChildren(...withCode(text[language])),
    },
  );
  document.querySelector("#replay")?.append(viewer.element);
}
