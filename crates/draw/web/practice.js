// A tree to work by hand. With a key the page checks the work; without, it gives the text to hand in.

import { Answers } from "./answers.js";
import { button, html } from "./dom.js";

/**
 * @typedef {object} Blank One thing to fill in.
 * @property {number} node
 * @property {import("./answers.js").Part} part
 * @property {string} name What messages call it.
 * @property {string[]} right Each answer that is right.
 * @property {string} why
 *
 * @typedef {object} PracticeData
 * @property {string[]} questions
 * @property {boolean} prunes
 * @property {Blank[]} key In the order of the search. Empty on a sheet that is to be handed in.
 * @property {number | null} sheet That sheet's number.
 */

/** Two decimal places will do for a mean. */
const TOLERANCE = 0.00501;

export class Practice {
  /**
   * @param {import("./tree.js").TreeData} tree
   * @param {PracticeData} data
   */
  constructor(tree, { questions, prunes, key, sheet }) {
    this.key = key;
    this.sheet = sheet;
    this.answers = new Answers(tree, prunes, () => this.#report(null, ""));
    this.storageKey = JSON.stringify([questions, tree.nodes]);
    const saved = storage()?.getItem(this.storageKey);
    if (saved) this.answers.load(JSON.parse(saved));
    this.help = prunes
      ? "Fill in the window with which each node is entered (i for ∞) and the value that it returns. Click a branch to prune it."
      : "Fill in the value of each node.";
    this.story = html("p", { class: "story", role: "status" });
    const actions = sheet === null ? this.#checking() : this.#handingIn();
    const controls = html("div", { class: "controls" }, ...actions);
    const side = html(
      "div",
      { class: "side questions", tabindex: 0 },
      ...questions.map((question) => html("p", {}, question)),
      this.answers.choices,
    );
    this.element = html(
      "div",
      { class: "stage practice" },
      this.answers.tree.viewport.element,
      html("div", { class: "player" }, this.story, controls),
      side,
    );
    this.#report(null, "");
  }

  #checking() {
    const clear = () => {
      this.answers.load();
      this.#report(null, "");
    };
    return [
      button("Check", () => this.#check(), { class: "primary" }),
      button("Show the next", () => this.#reveal()),
      button("Start again", clear),
    ];
  }

  #handingIn() {
    const save = () => {
      const text = [`sheet: ${this.sheet}`, ...this.answers.lines(), ""].join("\n");
      const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
      html("a", { href, download: `answer-${this.sheet}.txt` }).click();
    };
    return [button("Save my answer", save, { class: "primary" })];
  }

  /** @param {Blank} blank */
  #given({ node, part }) {
    return this.answers.get(node, part);
  }

  #wrong() {
    return this.key.filter((blank) => !blank.right.some((it) => same(this.#given(blank), it)));
  }

  /** Work that is not yet done is no slip, and its answer is not given away. */
  #check() {
    const wrong = this.#wrong();
    if (wrong.length === 0) return this.#report(null, "✓ All of it is right.", "right");
    const isWritten = (/** @type {Blank} */ blank) =>
      !["", "searched"].includes(this.#given(blank));
    const reached = this.key.findLastIndex(isWritten);
    const slip = wrong.find((blank) => this.#given(blank) && this.key.indexOf(blank) <= reached);
    if (slip) return this.#report(slip, `✗ The first slip: ${slip.name}. ${slip.why}`, "wrong");
    const next = wrong.find((blank) => blank.part !== "pruned" && blank.part !== "cutoff");
    const rest = next ? `Still to do: ${next.name}.` : "The cutoffs are still to do.";
    this.#report(next ?? null, `No slip so far. ${rest}`);
  }

  #reveal() {
    const [blank] = this.#wrong();
    if (!blank) return this.#check();
    this.answers.set(blank.node, blank.part, blank.right[0]);
    this.#report(blank, blank.why);
  }

  /**
   * @param {Blank | null} blank The place to point at.
   * @param {string} text
   * @param {string} verdict
   */
  #report(blank, text, verdict = "") {
    const { tree } = this.answers;
    storage()?.setItem(this.storageKey, JSON.stringify(this.answers.save()));
    this.story.textContent = text || this.help;
    this.story.dataset.verdict = text ? verdict : "none";
    for (const id of tree.nodes.keys()) tree.mark(id, { current: id === blank?.node });
    this.element.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    if (!blank) return;
    tree.viewport.follow(tree.nodes[blank.node]);
    const field = this.answers.field(blank.node, blank.part);
    if (field && verdict === "wrong") field.ariaInvalid = "true";
  }
}

/** Keeps the work through a reload. A page in a sandboxed frame may have none. */
function storage() {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

/**
 * @param {string} given
 * @param {string} right
 */
function same(given, right) {
  const [ours, theirs] = [numbers(given), numbers(right)];
  const isNear = (/** @type {number} */ value, /** @type {number} */ place) =>
    value === ours[place] || Math.abs(value - ours[place]) <= TOLERANCE;
  return given === right || (ours.length === theirs.length && theirs.every(isNear));
}

/**
 * Reads `3`, `≤2`, `-inf`, `7/3` or `(3, 2)`. What is no number becomes NaN, which equals nothing.
 * @param {string} text
 */
function numbers(text) {
  const plain = text.replace(/^[≤≥<>=]+|[()]/g, "").replace(/[−–]/g, "-");
  return plain.split(",").map((item) => {
    const [above, below = "1", ...more] = item
      .replace(/∞|i(nf(inity)?)?|oo/i, "Infinity")
      .split("/");
    return above.trim() && more.length === 0 ? Number(above) / Number(below) : Number.NaN;
  });
}
