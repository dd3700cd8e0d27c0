// A search, played back step by step. Nothing shows of the steps to come.

import { fill, html } from "./dom.js";
import { Listing } from "./listing.js";
import { Player } from "./player.js";
import { TreeView } from "./tree.js";

/**
 * @typedef {object} Step
 * @property {number} node
 * @property {Record<string, string>} labels What the step writes at its node.
 * @property {string} text
 * @property {number[]} pruned
 * @property {[node: number, text: string][]} tags Shown at this step only: UCB values.
 * @property {number[]} lines Of the pseudocode.
 */

/** Earlier steps than these drop out of the log. */
const LOGGED_STEPS = 100;

export class Steps {
  /**
   * @param {import("./tree.js").TreeData} tree
   * @param {Step[]} steps
   * @param {import("./listing.js").ListingData | null} listing
   */
  constructor(tree, steps, listing) {
    this.steps = steps;
    this.tree = new TreeView(tree);
    fill(this.tree.picture, { role: "img", "aria-label": "The tree, as far as it is searched" });
    this.listing = listing && new Listing(listing);
    this.log = html("ol", { class: "log", "aria-label": "The steps so far", tabindex: 0 });
    this.player = new Player(steps.length, (count) => this.#show(count));
    const side = html("div", { class: "side" }, this.listing?.element ?? "", this.log);
    const { viewport } = this.tree;
    this.element = html("div", { class: "stage" }, viewport.element, this.player.element, side);
    this.player.goTo(0);
  }

  /** @param {number} count How many steps have been made. */
  #show(count) {
    const { tree } = this;
    const step = count > 0 ? this.steps[count - 1] : null;
    const isFinished = count === this.steps.length;
    const path = isFinished ? [] : tree.path(step?.node ?? null);
    for (const [id, { labels, seen, cut }] of this.#replay(count).entries()) {
      tree.label(id, labels);
      const open = path.includes(id);
      tree.mark(id, { seen, cut, open, current: id === path[0], root: id === 0 });
    }
    tree.tag(step?.tags ?? []);
    tree.picture.classList.toggle("finished", isFinished);
    tree.viewport.follow(path.length > 0 ? tree.nodes[path[0]] : null);
    this.listing?.light(step?.lines ?? []);
    this.#showLog(count);
    return step ? this.#sentence(step) : "Step with → and ←, or PageDown and PageUp.";
  }

  /**
   * Replaying from the start makes going back as simple as going forward.
   * @param {number} count
   */
  #replay(count) {
    const states = this.tree.nodes.map(() => ({ labels: {}, seen: false, cut: false }));
    for (const { node, labels, pruned } of this.steps.slice(0, count)) {
      Object.assign(states[node].labels, labels);
      states[node].seen = true;
      states[node].cut = false;
      for (const child of pruned) states[child].cut = true;
    }
    return states;
  }

  /** @param {number} count */
  #showLog(count) {
    const first = Math.max(0, count - LOGGED_STEPS);
    const made = this.steps.slice(first, count);
    this.log.start = first + 1;
    this.log.replaceChildren(...made.map((step) => html("li", {}, this.#sentence(step))));
    this.log.scrollTop = this.log.scrollHeight;
  }

  /** @param {Step} step */
  #sentence({ node, text }) {
    return `${this.tree.nodes[node].name}: ${text}`;
  }
}
