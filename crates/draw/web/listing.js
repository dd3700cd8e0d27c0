// Pseudocode, with the current lines lit.

import { html } from "./dom.js";

/** @typedef {{lines: string[], notes: string[]}} ListingData */

export class Listing {
  /** @param {ListingData} data */
  constructor({ lines, notes }) {
    this.lines = lines.map((line) => {
      const indent = line.length - line.trimStart().length;
      const item = html("li", {}, line.trim());
      item.style.setProperty("--indent", `${indent / 2}ch`);
      return item;
    });
    this.element = html(
      "section",
      { class: "listing", "aria-label": "Pseudocode", tabindex: 0 },
      html("ol", {}, ...this.lines),
      ...notes.map((note) => html("p", { class: "note" }, note)),
    );
  }

  /** @param {number[]} lit */
  light(lit) {
    for (const [number, line] of this.lines.entries()) {
      line.ariaCurrent = lit.includes(number) ? "step" : null;
    }
    const first = this.lines[lit[0]];
    // `scrollIntoView` would also scroll a phone's page away from the tree.
    if (first) this.element.scrollTop = first.offsetTop - this.element.clientHeight / 2;
  }
}
