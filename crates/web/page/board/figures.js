// The layer in which figures stand, slide, drop and are carried.

import { html, picture, svg } from "../shell/dom.js";

/**
 * @typedef {import("./types.js").Drawing} Drawing
 * @typedef {{x: number, y: number}} Point In squares from the top left.
 */

const SLIDE = { duration: 170, easing: "ease-out" };
const DROP = { duration: 240, easing: "ease-in" };

/**
 * A figure apart from its board, such as a captured one.
 * @param {import("./types.js").Piece} piece
 */
export function pieceImage({ name, picture: source }) {
  return html("span", { class: "piece", role: "img", "aria-label": name }, picture(source));
}

export class Figures {
  element = svg("svg", { class: "figure-layer", "aria-hidden": "true" });
  /** @type {Map<string, Point>} */
  #places = new Map();
  /** @type {Map<string, SVGElement>} */
  #figures = new Map();
  /** Where each figure is that has been taken off its own square. @type {Map<string, Point>} */
  #carried = new Map();
  /** @type {SVGElement | null} */
  #ghost = null;
  /** The side of a square, in the picture's units. */
  #side = 1;

  /**
   * Takes the figures out of a picture, and moves in those that are new since `before`.
   * @param {SVGSVGElement} source
   * @param {Drawing} drawing
   * @param {Drawing | null} before
   * @param {string[]} falling
   */
  take(source, drawing, before, falling) {
    const { width, cells } = drawing;
    const groups = /** @type {SVGElement[]} */ ([...source.querySelectorAll("[data-square]")]);
    this.element.setAttribute("viewBox", source.getAttribute("viewBox") ?? "");
    this.element.replaceChildren(...groups);
    this.#side = source.viewBox.baseVal.width / width;
    this.#figures = new Map(groups.map((group) => [group.dataset.square ?? "", group]));
    this.#places = new Map(cells.map(({ id }, at) => [id, { x: at % width, y: (at / width) | 0 }]));
    if (before && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#animate(drawing, before, falling);
    }
    this.#carried.clear();
  }

  /** @param {string} id */
  place(id) {
    return this.#places.get(id) ?? { x: 0, y: 0 };
  }

  /**
   * Shows a cell's figure somewhere else, above the others.
   * @param {string} id
   * @param {Point} point
   */
  carry(id, point) {
    const figure = this.#figures.get(id);
    if (!figure) return;
    if (!this.#carried.has(id)) this.element.append(figure);
    this.#carried.set(id, point);
    figure.style.translate = this.#offset(id, point);
  }

  /** Whether a figure is off its square. */
  get isCarrying() {
    return this.#carried.size > 0;
  }

  /** Puts every figure back on its square. */
  putBack() {
    for (const id of this.#carried.keys()) this.#figures.get(id)?.style.removeProperty("translate");
    this.#carried.clear();
  }

  /**
   * A faint figure, where a click would put it.
   * @param {{id: string, source: string} | null} ghost
   */
  haunt(ghost) {
    this.#ghost?.remove();
    if (!ghost) return;
    const { x, y } = this.place(ghost.id);
    const corner = this.element.viewBox.baseVal;
    const transform = `translate(${corner.x + x * this.#side} ${corner.y + y * this.#side})`;
    this.#ghost = svg("g", { class: "ghost", transform }, ...picture(ghost.source).childNodes);
    this.element.append(this.#ghost);
  }

  /**
   * A new figure comes from the nearest square that one like it has left. So castling, a sliding
   * tile and a move taken back all look right, and no rule is known here.
   * @param {Drawing} drawing
   * @param {Drawing} before
   * @param {string[]} falling
   */
  #animate({ cells }, before, falling) {
    const left = new Set(before.cells.filter((old, at) => old.figure && !cells[at].figure));
    for (const [at, { id, figure }] of cells.entries()) {
      const element = this.#figures.get(id);
      if (!element || figure === before.cells[at].figure) continue;
      const here = this.place(id);
      const start = (/** @type {string} */ from) => this.#carried.get(from) ?? this.place(from);
      const far = (/** @type {string} */ from) =>
        Math.hypot(start(from).x - here.x, start(from).y - here.y);
      const [origin] = [...left]
        .filter((old) => old.figure === figure)
        .sort((a, b) => far(a.id) - far(b.id));
      if (origin) {
        left.delete(origin);
        this.element.append(element);
        element.animate({ translate: [this.#offset(id, start(origin.id)), "0 0"] }, SLIDE);
      } else if (falling.includes(id)) {
        element.animate({ translate: [this.#offset(id, { ...here, y: 0 }), "0 0"] }, DROP);
      } else {
        element.animate({ opacity: [0.2, 1] }, SLIDE);
      }
    }
  }

  /** @param {string} id @param {Point} point */
  #offset(id, point) {
    const { x, y } = this.place(id);
    return `${(point.x - x) * this.#side}px ${(point.y - y) * this.#side}px`;
  }
}
