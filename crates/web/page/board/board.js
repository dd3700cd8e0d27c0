// A board on the screen: the program's picture, with a grid of cells to point at, drag from and walk
// with the keyboard. It knows nothing of moves.

import { html, picture, svg } from "../shell/dom.js";
import { Figures } from "./figures.js";

/**
 * @typedef {import("./types.js").Cell} Cell
 * @typedef {import("./types.js").Drawing} Drawing
 *
 * @typedef {object} User What becomes of pointing.
 * @property {(id: string) => void} point
 * @property {(id: string) => boolean} canLift
 * @property {(id: string) => string} lift Gives the cell whose figure is carried.
 * @property {(from: string, to: string | null) => void} drop `to` is null beside the board.
 * @property {(id: string | null) => void} hover
 * @property {() => void} cancel
 *
 * @typedef {object} Accent What a cell shows beyond the picture.
 * @property {string} [kind] A class, such as `target`.
 * @property {string} [words] For a screen reader.
 * @property {{text: string, kind: string}} [badge]
 */

/** A pointer that has gone less far is still clicking. */
const DRAG_PIXELS = 5;
const MARKS = {
  last: "last move",
  chosen: "chosen",
  target: "within reach",
  winning: "marked",
  check: "in danger",
};

export class Board {
  /** @type {Drawing | null} */
  drawing = null;
  figures = new Figures();
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  #ground = html("div", { class: "ground" });
  #grid = html("div", { class: "cells", role: "grid", "aria-label": "Board" });
  #arrows = svg("svg", { class: "arrows", "aria-hidden": "true" });
  squares = html("div", { class: "squares" }, this.#ground, this.#grid);
  element = html("div", { class: "board" }, this.squares);

  /** @param {User} user */
  constructor(user) {
    this.user = user;
    this.squares.append(this.figures.element, this.#arrows);
    const grid = this.#grid;
    grid.addEventListener("click", (event) => {
      const id = idOf(event.target);
      if (id) user.point(id);
    });
    grid.addEventListener("pointerdown", (event) => this.#press(event));
    grid.addEventListener("pointerover", ({ pointerType, target }) => {
      if (pointerType === "mouse") user.hover(idOf(target));
    });
    grid.addEventListener("pointerleave", () => user.hover(null));
    // The arrow keys then stay with the list of moves, for whoever uses a mouse.
    grid.addEventListener("mousedown", (event) => event.preventDefault());
    grid.addEventListener("keydown", (event) => this.#key(event));
  }

  /**
   * @param {Drawing} drawing
   * @param {string[]} falling The cells into which a new figure drops from the top.
   */
  show(drawing, falling = []) {
    const before = this.drawing;
    const shape = (/** @type {Drawing | null} */ it) => it?.cells.map(({ id }) => id).join();
    const isSameShape = shape(before) === shape(drawing);
    this.drawing = drawing;
    if (!isSameShape) this.#build(drawing);
    const ground = picture(drawing.picture);
    this.figures.take(ground, drawing, isSameShape ? before : null, falling);
    this.#ground.replaceChildren(ground);
    this.accent(new Map());
    this.arrow([]);
  }

  /** @param {string} id */
  cell(id) {
    return this.drawing?.cells.find((cell) => cell.id === id);
  }

  /** @param {Map<string, Accent>} accents By cell. */
  accent(accents) {
    for (const { id, name, figure, mark } of this.drawing?.cells ?? []) {
      const element = /** @type {HTMLElement} */ (this.#cells.get(id));
      const { kind, words, badge } = accents.get(id) ?? {};
      const classes = [kind, mark && `mark-${mark}`, figure && "full"];
      element.className = [...classes, this.user.canLift(id) && "loose"].filter(Boolean).join(" ");
      const content = figure ?? (name ? "empty" : "not in play");
      element.ariaLabel = [name, content, mark && MARKS[mark], words].filter(Boolean).join(", ");
      element.ariaSelected = `${kind === "chosen"}`;
      const badges = badge ? [html("span", { class: `badge ${badge.kind}` }, badge.text)] : [];
      element.replaceChildren(...badges);
    }
  }

  /** @param {string[]} ids The cells that it passes. One alone gets a ring. */
  arrow(ids) {
    const points = ids.map((id) => this.figures.place(id)).map(({ x, y }) => [x + 0.5, y + 0.5]);
    const [tip, last] = points.toReversed();
    if (!tip) return this.#arrows.replaceChildren();
    const [x, y] = tip;
    // A ring would pass for a nought or a disc.
    const frame = { x: x - 0.45, y: y - 0.45, width: 0.9, height: 0.9, rx: 0.1 };
    if (!last) return this.#arrows.replaceChildren(svg("rect", frame));
    const angle = Math.atan2(y - last[1], x - last[0]);
    const neck = [x - 0.42 * Math.cos(angle), y - 0.42 * Math.sin(angle)];
    const transform = `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`;
    this.#arrows.replaceChildren(
      svg("polyline", { points: points.with(-1, neck).join(" ") }),
      svg("path", { d: "M0 0l-.43-.26v.52z", transform }),
    );
  }

  /** Puts the keyboard's focus where it last was on the board. */
  focus() {
    [...this.#cells.values()].find((cell) => cell.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** @param {Drawing} drawing */
  #build({ width, cells, left, top, bottom }) {
    const hadFocus = this.#grid.contains(document.activeElement);
    const height = cells.length / width;
    const cell = (/** @type {Cell} */ { id }) =>
      html("div", { role: "gridcell", tabindex: -1, "data-cell": id });
    const elements = cells.map(cell);
    this.#cells = new Map(cells.map(({ id }, at) => [id, elements[at]]));
    const row = (/** @type {number} */ down) => elements.slice(down * width, (down + 1) * width);
    const rows = Array.from({ length: height }, (_, at) =>
      html("div", { role: "row" }, ...row(at)),
    );
    this.#grid.replaceChildren(...rows);
    row(height - 1)[0].tabIndex = 0;
    this.#arrows.setAttribute("viewBox", `0 0 ${width} ${height}`);

    const edges = Object.entries({ left, top, bottom }).filter(([, labels]) => labels.length);
    for (const old of this.element.querySelectorAll(".labels")) old.remove();
    for (const [edge, labels] of edges) {
      const spans = labels.map((label) => html("span", {}, label));
      this.element.append(
        html("div", { class: `labels ${edge}`, "aria-hidden": "true" }, ...spans),
      );
    }
    this.element.style.setProperty("--columns", `${width}`);
    this.element.style.setProperty("--rows", `${height}`);
    if (hadFocus) this.focus();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const id = idOf(event.target);
    if (!id || !this.drawing || event.altKey || event.ctrlKey || event.metaKey) return;
    const { width, cells } = this.drawing;
    const { x, y } = this.figures.place(id);
    /** @param {number} across @param {number} down */
    const go = (across, down) => {
      const next = across >= 0 && across < width && cells[down * width + across];
      if (!next) return;
      for (const [other, cell] of this.#cells) cell.tabIndex = other === next.id ? 0 : -1;
      this.#cells.get(next.id)?.focus();
    };
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowLeft: () => go(x - 1, y),
      ArrowRight: () => go(x + 1, y),
      ArrowUp: () => go(x, y - 1),
      ArrowDown: () => go(x, y + 1),
      Home: () => go(0, y),
      End: () => go(width - 1, y),
      Enter: () => this.user.point(id),
      " ": () => this.user.point(id),
      Escape: () => this.user.cancel(),
    };
    if (!Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]();
  }

  /** Follows a pointer from the moment that it goes down on a figure. @param {PointerEvent} down */
  #press(down) {
    const from = idOf(down.target);
    if (down.button === 2) this.user.cancel();
    if (!from || down.button !== 0 || !down.isPrimary || !this.user.canLift(from)) return;
    const gesture = new AbortController();
    const { signal } = gesture;
    let lifted = "";
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const distance = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      if (event.pointerId !== down.pointerId || (!lifted && distance < DRAG_PIXELS)) return;
      if (!lifted) {
        // With the pointer captured, the click that ends a drag goes to no cell.
        this.#grid.setPointerCapture(down.pointerId);
        lifted = this.user.lift(from);
      }
      const { x, y } = this.#inSquares(event);
      this.figures.carry(lifted, { x: x - 0.5, y: y - 0.5 });
    };
    /** @param {PointerEvent} event */
    const release = (event) => {
      if (event.pointerId !== down.pointerId) return;
      gesture.abort();
      if (lifted) this.user.drop(from, event.type === "pointerup" ? this.#under(event) : null);
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
  }

  /** Where a pointer is, in squares from the top left. @param {PointerEvent} event */
  #inSquares({ clientX, clientY }) {
    const box = this.#grid.getBoundingClientRect();
    const side = box.width / (this.drawing?.width ?? 1);
    return { x: (clientX - box.left) / side, y: (clientY - box.top) / side };
  }

  /** @param {PointerEvent} event */
  #under(event) {
    const { x, y } = this.#inSquares(event);
    const { width = 0, cells = [] } = this.drawing ?? {};
    return (x >= 0 && x < width && cells[Math.floor(y) * width + Math.floor(x)]?.id) || null;
  }
}

/** @param {EventTarget | null} target */
function idOf(target) {
  const cell = target instanceof Element && target.closest("[data-cell]");
  return cell ? cell.getAttribute("data-cell") : null;
}
