// The board of a tour, with a square to press for each of its own. The arrow keys move among them.

import { WalkView } from "../draw/walk.js";
import { shadow } from "../lab/stage.js";
import { html } from "../shell/dom.js";

/**
 * @typedef {{name: string, isHole: boolean, x: number, y: number}} Square
 *
 * @typedef {object} Walk The answer of `tour/walk`.
 * @property {string[]} squares
 * @property {[square: string, exits: number][]} choices
 * @property {boolean} complete
 * @property {boolean} closed
 * @property {{svg: string, side: number, columns: number, squares: Square[]}} board
 */

export class TourBoard {
  element = html("div");
  #drawing = html("div");
  #grid = html("div", { class: "grid", role: "grid", "aria-label": "The board" });
  #frame = html("div", { class: "frame" }, this.#drawing, this.#grid);
  /** @type {HTMLElement[]} */
  #cells = [];
  #columns = 0;
  #focused = 0;
  /** @type {Square[]} */
  #squares = [];

  /** @param {(square: string) => void} onPress */
  constructor(onPress) {
    shadow(this.element, "draw/tour.css", "tours/board.css").then((it) => it.append(this.#frame));
    this.#grid.addEventListener("click", ({ target }) => {
      const at = this.#cells.indexOf(/** @type {HTMLElement} */ (target));
      if (at < 0) return;
      this.#focus(at);
      onPress(this.#squares[at].name);
    });
    this.#grid.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * @param {Walk} walk
   * @param {boolean} showsExits
   */
  show({ board, squares, choices, closed }, showsExits) {
    const places = new Map(board.squares.map(({ name }, at) => [name, at]));
    const place = (/** @type {string} */ name) => places.get(name) ?? 0;
    const view = new WalkView(board);
    view.show(squares.map(place), closed);
    view.mark(showsExits ? choices.map(([name, exits]) => [place(name), exits]) : [], []);
    view.picture.ariaHidden = "true";
    this.#drawing.replaceChildren(view.picture);
    this.#lay(board, view.picture.viewBox.baseVal);

    const says = new Map(squares.map((name, at) => [name, at ? `square ${at + 1}` : "the start"]));
    for (const [name, exits] of showsExits ? choices : []) says.set(name, `exits: ${exits}`);
    for (const [at, { name, isHole }] of board.squares.entries()) {
      const state = isHole ? "a hole" : says.get(name);
      this.#cells[at].ariaLabel = state ? `${name}, ${state}` : name;
    }
    this.suggest("");
  }

  /** @param {string} name The square to frame. */
  suggest(name) {
    for (const [at, cell] of this.#cells.entries()) {
      cell.classList.toggle("suggested", this.#squares[at].name === name);
    }
  }

  /**
   * The cells stay while the size does, and so does the keyboard's focus.
   * @param {Walk["board"]} board
   * @param {DOMRect} box The picture's.
   */
  #lay({ squares, columns, side }, { width, height }) {
    this.#squares = squares;
    if (columns === this.#columns && squares.length === this.#cells.length) return;
    this.#columns = columns;
    this.#focused = 0;
    this.#cells = squares.map((_, at) => html("div", { role: "gridcell", tabindex: at ? -1 : 0 }));
    const rows = Array.from({ length: squares.length / columns }, (_, row) =>
      html("div", { role: "row" }, ...this.#cells.slice(row * columns, (row + 1) * columns)),
    );
    this.#grid.replaceChildren(...rows);
    const margin = 100 * (squares[0].x - side / 2);
    this.#grid.style.inset = `${margin / height}% ${margin / width}%`;
    this.#frame.style.setProperty("--shape", `${width / height}`);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const [at, columns] = [this.#focused, this.#columns];
    const to = {
      ArrowLeft: at % columns > 0 ? at - 1 : at,
      ArrowRight: (at + 1) % columns > 0 ? at + 1 : at,
      ArrowUp: at - columns,
      ArrowDown: at + columns,
    }[event.key];
    if (event.altKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") this.#cells[at].click();
    else if (to === undefined) return;
    else if (this.#cells[to]) this.#focus(to);
    event.preventDefault();
  }

  /** @param {number} at */
  #focus(at) {
    this.#cells[this.#focused].tabIndex = -1;
    this.#focused = at;
    this.#cells[at].tabIndex = 0;
    this.#cells[at].focus();
  }
}
