// The review of a game: a graph of the chances, how each side played, and what was wrong with a move.

import { button, download, html, picture } from "../shell/dom.js";

/**
 * @typedef {{name: string, sign: string, verdict: string, suggestion: string}} Fault
 *
 * @typedef {object} Review
 * @property {string} graph
 * @property {string[]} sides How each played.
 * @property {{standing: string, fault: Fault | null}[]} moves
 * @property {string} saved The game's file, with the review in it.
 */

export class ReviewPanel {
  #graph = html("div", { class: "chances" });
  #cursor = html("div", { class: "cursor" });
  #sides = html("div", { class: "help" });
  #words = html("div", { class: "findings", role: "status" });
  /** @type {Review | null} */
  #review = null;
  #ply = 0;
  #file = "";

  /** @param {(ply: number) => void} onJump */
  constructor(onJump) {
    // The keyboard has the list of moves, and the button for the next fault.
    this.#graph.addEventListener("click", ({ clientX }) => {
      const { left, width } = this.#graph.getBoundingClientRect();
      onJump(Math.round(((clientX - left) / width) * (this.#review?.moves.length ?? 0)));
    });
    this.next = button("Next fault", () => {
      const plies = (this.#review?.moves ?? []).flatMap(({ fault }, at) => (fault ? [at + 1] : []));
      onJump(plies.find((ply) => ply > this.#ply) ?? plies[0]);
    });
    const save = button("Save the review", () => download(this.#file, this.#review?.saved ?? ""));
    const actions = html("div", { class: "actions" }, this.next, save);
    const parts = [this.#graph, this.#sides, actions, this.#words];
    const attributes = { class: "review stack", "aria-label": "Review", tabindex: -1 };
    this.element = html("section", attributes, ...parts);
  }

  /**
   * @param {Review | null} review
   * @param {import("../board/types.js").State} state
   */
  show(review, { ply, sides, extension }) {
    const isNew = review !== this.#review;
    [this.#review, this.#ply, this.#file] = [review, ply, `review.${extension}`];
    this.element.hidden = !review;
    if (!review) return;
    if (isNew) {
      this.#graph.replaceChildren(picture(review.graph), this.#cursor);
      const line = (/** @type {string} */ words, /** @type {number} */ at) =>
        html("p", {}, html("strong", {}, `${sides[at].name}: `), words);
      this.#sides.replaceChildren(...review.sides.map(line));
      this.next.hidden = review.moves.every(({ fault }) => !fault);
    }
    this.#cursor.style.left = `${(100 * ply) / review.moves.length}%`;
    const { standing = "", fault = null } = review.moves[ply - 1] ?? {};
    const advice = fault
      ? [html("strong", { class: fault.name }, `${fault.verdict} `), fault.suggestion]
      : [];
    this.#words.replaceChildren(html("p", { class: "lead" }, standing), html("p", {}, ...advice));
  }
}
