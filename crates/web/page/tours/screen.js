// Tours: set a board up, and then watch a method look for a knight's tour, or try it by hand.

import { Stage } from "../lab/stage.js";
import { button, enable, html, useStyle } from "../shell/dom.js";
import {
  blame,
  form,
  isAbort,
  Message,
  menuField,
  switchField,
  textField,
} from "../shell/fields.js";
import { asRequest } from "../shell/picker.js";
import { record } from "../shell/router.js";
import { Work } from "../shell/work.js";
import { TourBoard } from "./board.js";

/** @import { Walk } from "./board.js" */

const VIEWS = { board: "Set up", watch: "Watch", hand: "By hand" };
/** @type {[string, string][]} */
const METHODS = [
  ["warnsdorff", "Warnsdorff's rule"],
  ["backtrack", "Backtracking, by that rule"],
  ["plain", "Plain backtracking"],
  ["auto", "Whatever finds a tour"],
];
/** @type {[string, string][]} */
const TIES = [
  ["", "As usual"],
  ["order", "The first, clockwise"],
  ["random", "At random"],
];
const SEARCH_TIME = "5s";

/**
 * @param {HTMLElement} view
 * @param {import("../shell/router.js").Visit} visit
 */
export async function open(view, { flags, signal }) {
  await useStyle("lab/lab.css");
  await new Tours(view, flags, signal).show({ isStep: false }, flags);
}

class Tours {
  /** The flags of the puzzle. */
  puzzle = {
    size: textField("Size", { value: "8x8" }),
    start: textField("Start", { placeholder: "Any" }),
    holes: textField("Holes", { placeholder: "None" }),
    closed: switchField("Finish one jump from the start"),
  };
  search = { method: menuField("Method", METHODS), tie_break: menuField("Ties", TIES) };
  methods = html(
    "div",
    { class: "stack" },
    this.search.method.element,
    this.search.tie_break.element,
  );
  message = new Message();
  standing = html("p", { class: "standing", role: "status" });
  /** A press waits for the answer to the one before, so that none is lost. */
  #pressed = Promise.resolve();
  board = new TourBoard((name) => {
    this.#pressed = this.#pressed.then(() => this.#press(name));
  });
  exits = switchField("Show the exits", { value: "true" });
  placing = menuField("A click", [
    ["start", "sets the start"],
    ["hole", "makes or fills a hole"],
  ]);
  undo = button("Undo", () => this.#walkOn(this.moves.slice(0, -1)));
  again = button("Start again", () => this.#walkOn([]));
  hint = button("Hint", () => this.#hint());
  /** The squares of the walk by hand, after a start that is given. @type {string[]} */
  moves = [];

  /**
   * @param {HTMLElement} host
   * @param {Record<string, string>} flags
   * @param {AbortSignal} signal
   */
  constructor(host, flags, signal) {
    this.fields = { ...this.puzzle, ...this.search };
    for (const [flag, field] of Object.entries(this.fields))
      if (flags[flag]) field.value = flags[flag];
    this.view = Object.hasOwn(VIEWS, flags.view) ? flags.view : "board";
    this.moves = flags.moves?.split(" ") ?? [];
    this.work = new Work(signal);
    this.stage = new Stage(signal, (place) => record({ ...this.#flags(), ...place }));
    this.tabs = Object.entries(VIEWS).map(([view, name]) =>
      button(name, () => {
        this.view = view;
        this.show();
      }),
    );
    this.byHand = html(
      "div",
      { class: "row actions" },
      this.exits.element,
      this.hint,
      this.undo,
      this.again,
    );
    const bar = html("div", { class: "row" }, this.standing, this.placing.element, this.byHand);
    this.table = html("div", { class: "card stack tour-table" }, bar, this.board.element);
    const result = html("div", { class: "result" }, this.table, this.stage.element);
    host.classList.add("lab");
    host.append(
      html("h1", { class: "spoken" }, "Tours"),
      html("div", { class: "split" }, this.#form(), result),
    );
    this.exits.control.addEventListener("change", () => this.show({ isStep: false }));
  }

  #form() {
    const { size, start, holes, closed } = this.puzzle;
    const element = form(
      () => this.show(),
      html("div", { class: "views", role: "group", "aria-label": "View" }, ...this.tabs),
      html("div", { class: "row" }, size.element, start.element),
      holes.element,
      closed.element,
      this.methods,
      this.work.element,
      this.message.element,
    );
    element.className = "card stack";
    element.addEventListener("change", ({ target }) => {
      if ([size, start, holes].some((field) => field.control === target)) this.moves = [];
      this.show();
    });
    return element;
  }

  /** @param {Record<string, import("../shell/picker.js").AnyField>} fields */
  #values(fields) {
    return Object.fromEntries(Object.entries(fields).map(([flag, field]) => [flag, field.value]));
  }

  #flags() {
    return { ...this.#values(this.fields), view: this.view, moves: this.moves.join(" ") };
  }

  /** @param {Record<string, string>} more */
  #request(more) {
    return asRequest({ ...this.#values(this.puzzle), ...more });
  }

  /**
   * Shows what the fields and the view say.
   * @param {{isStep: boolean}} history
   * @param {import("../lab/stage.js").Place} place
   */
  async show(history = { isStep: true }, { step } = {}) {
    const { view } = this;
    record({ ...this.#flags(), step }, history);
    for (const [at, name] of Object.keys(VIEWS).entries())
      this.tabs[at].ariaPressed = `${name === view}`;
    for (const field of [...Object.values(this.fields), this.message]) field.say();
    this.stage.clear();
    this.methods.hidden = view !== "watch";
    try {
      if (view !== "watch" || !(await this.#watch(step))) await this.#draw();
    } catch (error) {
      if (isAbort(error)) return;
      // The size is no flag, so its messages name none.
      blame(error, { ...this.fields, moves: this.message }, this.#suspect(`${error}`));
    }
  }

  /** @param {string} message */
  #suspect(message) {
    const { size, start } = this.puzzle;
    if (/size|board may/i.test(message)) return size;
    return start.value && message.includes(start.value) ? start : this.message;
  }

  /**
   * @param {string | undefined} step
   * @returns {Promise<boolean>} Whether there is anything to watch.
   */
  async #watch(step) {
    const request = this.#request({
      ...this.#values(this.search),
      time: SEARCH_TIME,
      draw: "html",
    });
    const { picture, reason } = await this.work.run("tour", request, { label: "Searching" });
    this.failure = reason;
    if (!picture) return false;
    this.table.hidden = true;
    await this.stage.show(picture, { step });
    return true;
  }

  async #draw() {
    const isByHand = this.view === "hand";
    const request = this.#request({ moves: isByHand ? this.moves.join(" ") : "" });
    this.walk = /** @type {Walk} */ (await this.work.run("tour/walk", request));
    this.board.show(this.walk, isByHand && Boolean(this.exits.value));
    this.table.hidden = false;
    this.byHand.hidden = !isByHand;
    this.placing.element.hidden = isByHand;
    for (const control of [this.undo, this.again]) enable(control, this.moves.length > 0);
    enable(this.hint, !this.walk.complete);
    this.standing.textContent =
      {
        board: "Set the board up. Then watch a search, or try it by hand.",
        watch: `No tour was found: ${this.failure}.`,
        hand: standing(this.walk, Boolean(this.puzzle.closed.value)),
      }[this.view] ?? "";
  }

  /** @param {string} name */
  async #press(name) {
    if (!this.walk) return;
    if (this.view === "hand") return this.#jump(name, this.walk);
    const { start, holes } = this.puzzle;
    const isStart = this.walk.squares[0] === name;
    const before = this.walk.board.squares.flatMap((it) => (it.isHole ? [it.name] : []));
    const isPlacingHole = this.placing.value === "hole";
    const dug = isPlacingHole && !before.includes(name) ? [name] : [];
    holes.value = [...before.filter((hole) => hole !== name), ...dug].join(" ");
    if (isStart) start.value = "";
    else if (!isPlacingHole) start.value = name;
    await this.#walkOn([]);
  }

  /**
   * A square of the walk takes it back to there. The program judges any other.
   * @param {string} name
   * @param {Walk} walk
   */
  async #jump(name, { squares }) {
    if (squares.includes(name))
      return this.#walkOn(this.moves.slice(0, this.moves.indexOf(name) + 1));
    const moves = [...this.moves, name];
    try {
      await this.work.run("tour/walk", this.#request({ moves: moves.join(" ") }));
      await this.#walkOn(moves);
    } catch (error) {
      if (error instanceof Error && !isAbort(error))
        this.standing.textContent = `${error.message}.`;
    }
  }

  /** @param {string[]} moves */
  #walkOn(moves) {
    this.moves = moves;
    return this.show({ isStep: this.view !== "hand" });
  }

  async #hint() {
    const request = this.#request({ moves: this.moves.join(" "), time: SEARCH_TIME });
    try {
      const { complete, squares, reason } = await this.work.run("tour", request);
      const next = complete && squares[this.walk?.squares.length ?? 0];
      this.board.suggest(next);
      this.standing.textContent = next
        ? `A tour ${this.moves.length > 0 ? "goes on with" : "can start on"} ${next}.`
        : `No tour was found from here: ${reason}.`;
    } catch (error) {
      this.message.say(error);
    }
  }
}

/**
 * How a walk by hand stands.
 * @param {Walk} walk
 * @param {boolean} mustClose
 */
function standing({ board, squares, choices, complete, closed }, mustClose) {
  const total = board.squares.filter(({ isHole }) => !isHole).length;
  if (closed) return `All ${total} squares, and one more jump leads home: a closed tour!`;
  if (complete)
    return `All ${total} squares${mustClose ? ", but the walk does not close." : ": a tour!"}`;
  if (squares.length === 0) return "Choose a square to begin on.";
  const count = `${squares.length} of ${total} squares.`;
  if (choices.length === 0) return `${count} The knight is stuck: press a number to go back there.`;
  return `${count} From ${squares.at(-1)}: ${choices.map(([name]) => name).join(", ")}.`;
}
