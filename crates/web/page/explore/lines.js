// The values of a position's moves as the search deepens: on the board, and the best with their lines.

import { button, html } from "../shell/dom.js";
import { isAbort, Message } from "../shell/fields.js";
import { asRequest } from "../shell/picker.js";
import { look } from "../shell/settings.js";
import { Work } from "../shell/work.js";

/**
 * @typedef {import("../board/hand.js").Value & {names: string[]}} Value
 * @typedef {object} Found The answer of `explore`.
 * @property {string} scored_for
 * @property {Value[]} moves
 * @property {number | null} depth
 * @property {number} nodes
 * @property {boolean} is_exact
 */

const SHOWN = 5;
const [FIRST_LOOK, LONG_LOOK] = ["8s", "50s"];
const HASH_MIB = 96;

export class Lines {
  /** @type {Found | null} */
  #found = null;
  /** @type {Record<string, unknown> | null} */
  #request = null;
  #summary = html("p", { class: "help" });
  #verdict = html("p", { class: "spoken", role: "status" });
  #list = html("ol", { class: "lines", "aria-label": "The best moves" });
  #message = new Message();
  #deeper = button("Search longer", () => this.#run(LONG_LOOK), { hidden: "" });

  /**
   * @param {AbortSignal} signal
   * @param {import("../board/hand.js").Hand} hand
   * @param {(codes: string[]) => void} onLine
   */
  constructor(signal, hand, onLine) {
    this.hand = hand;
    this.onLine = onLine;
    this.work = new Work(signal, () => {
      this.#rest();
      this.#deeper.focus();
    });
    const foot = html("div", { class: "foot" }, this.work.element, this.#deeper);
    this.element = html("div", { class: "values" }, this.#summary, this.#list, foot);
    this.element.append(this.#message.element, this.#verdict);
  }

  /** @param {Record<string, string> | null} flags Those of a position that has moves. */
  search(flags) {
    const request = flags && { ...asRequest(flags), ...look(), hash: HASH_MIB };
    if (JSON.stringify(request) !== JSON.stringify(this.#request)) {
      [this.#request, this.#found] = [request, null];
      this.work.stop();
      if (request) this.#run(FIRST_LOOK);
    }
    this.element.hidden = !request;
    this.draw();
  }

  draw() {
    const { moves = [], depth, nodes = 0, is_exact, scored_for } = this.#found ?? {};
    const best = moves.filter(({ label }) => label !== "?").slice(0, SHOWN);
    this.hand.value(moves);
    this.hand.suggest(best[0]?.line[0]);
    const count = new Intl.NumberFormat("en", { notation: "compact" }).format(nodes);
    const parts = [`For ${scored_for}`, is_exact ? "all proven" : depth && `depth ${depth}`];
    const summary = [...parts, `${count} nodes`].filter(Boolean).join(" · ");
    this.#summary.textContent = this.#found ? summary : "Searching";

    const rows = [...this.#list.children];
    const focused = rows.findIndex((row) => row.contains(document.activeElement));
    this.#list.replaceChildren(...best.map((value) => this.#row(value)));
    this.#list.children[focused]?.querySelector("button")?.focus();
  }

  /** @param {Value} value */
  #row({ line, names, label, words, outcome }) {
    const step = (/** @type {string} */ name, /** @type {number} */ at) => {
      const spoken = { "aria-label": `${name} ${words}` };
      return button(name, () => this.onLine(line.slice(0, at + 1)), at ? { tabindex: -1 } : spoken);
    };
    const badge = html("span", { class: `badge ${outcome}`, title: `It ${words}` }, label);
    const row = html("li", {}, badge, html("span", { class: "line" }, ...names.map(step)));
    row.addEventListener("pointerenter", () => this.hand.suggest(line[0]));
    row.addEventListener("pointerleave", () => this.hand.suggest(this.#found?.moves[0].line[0]));
    return row;
  }

  /** @param {string} time */
  async #run(time) {
    /** A longer search begins again, and is not shown until it has caught up. */
    const known = this.#found?.nodes ?? 0;
    const onPartial = (/** @type {Found} */ found) => {
      if (found.nodes < known && !found.is_exact) return;
      this.#found = found;
      this.draw();
    };
    this.#deeper.hidden = true;
    this.#message.say();
    try {
      const request = { ...this.#request, time };
      onPartial(await this.work.run("explore", request, { label: "Searching", onPartial }));
    } catch (error) {
      if (isAbort(error)) return;
      this.#message.say(error);
    }
    this.#rest();
  }

  #rest() {
    this.#deeper.hidden = Boolean(this.#found?.is_exact);
    const best = this.#found?.moves[0];
    this.#verdict.textContent = best ? `The best move, ${best.names[0]}, ${best.words}.` : "";
  }
}
